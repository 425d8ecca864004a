# A room's settings.
setting.level about.brightest_pct:
  - "(jamais|ne <make_lights> jamais [la lumière|les lumières]) (à plus de|plus de|au dessus de|au delà de|plus fort que)"
  - (ne dépasse jamais|luminosité (maximale|maximum|max)|limite (la lumière|les lumières|la luminosité))
setting.level about.dimmest_pct:
  - "(jamais|ne <make_lights> jamais [la lumière|les lumières]) (à moins de|moins de|en dessous de|sous|plus bas que)"
  - luminosité (minimale|minimum)
setting.level about.glow_pct: [lueur (de nuit|nocturne)]
setting.hold about.shortest_hold: ["(laisse|garde) [toujours] (allumé|(la lumière|les lumières) allumé) au moins", (durée|maintien) (minimale|minimal|minimum)]
setting.hold about.longest_hold: ["(laisse|garde) [toujours] (allumé|(la lumière|les lumières) allumé) au (plus|maximum)", (durée|maintien) (maximale|maximal|maximum)]
setting.night about.night_start: [la nuit (commence|débute), (commence|début de) la nuit]
setting.night about.night_end: [la nuit (finit|se termine|s'arrête), (termine|fin de) la nuit]
