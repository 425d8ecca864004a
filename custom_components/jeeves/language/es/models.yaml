# The same file in en/ explains the format.
claims:
  - "[*] (he|se (ha|han)) (encendido|prendido|apagado|puesto|ajustado|bloqueado|desbloqueado|abierto|cerrado|añadido|agregado|quitado|activado|desactivado|programado|cancelado|enviado|subido|bajado) [*]"
  - "[*] (voy a|acabo de) (enciende|prende|apaga|bloquea|desbloquea|abre|cierra|añade|agrega|activa|desactiva|programa|recuerda) [*]"
  - "[vale|listo|claro] [ya] (encendieron|prendieron|apagaron|cerraron|abrí|bloquearon|desbloquearon|activaron|desactivaron) [*]"
  - "[*] (ya|ahora) (está|están) (encendida|encendido|encendidas|apagada|apagado|apagadas|abierta|cerrada|bloqueada|desbloqueada) [*]"
  - "[vale|claro] (hecho|listo|(encendiendo|apagando|abriendo|cerrando|bloqueando|desbloqueando) *)"
