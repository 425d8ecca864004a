# The same file in en/ explains the format.
setting.level about.brightest_pct: ["<never> (por encima de|[a] más de)", <never> ... encima, brillo máximo de, limita (el brillo|la luz|las luces)]
setting.level about.dimmest_pct: ["<never> (por debajo de|[a] menos de)", <never> ... debajo, brillo mínimo de]
setting.level about.glow_pct: [(brillo|resplandor) (nocturno|de noche)]
setting.hold about.shortest_hold: ["(mantén|deja) (las luces|la luz|ellos) [encendidas|encendida] (a el menos|por lo menos|como mínimo)", espera mínima]
setting.hold about.longest_hold: ["(mantén|deja) (las luces|la luz|ellos) [encendidas|encendida] como (mucho|máximo)", espera máxima]
setting.night about.night_start: [la noche (empieza|comienza), (empieza|comienza) la noche]
setting.night about.night_end: [la noche (termina|acaba), (termina|acaba) la noche]
