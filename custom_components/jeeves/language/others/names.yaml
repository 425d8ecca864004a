# Words in names, in languages that have no folder. en/names.yaml explains the sections.
hall: 'corridoio ingresso eteinen korytarz przedpokoj'
bathroom: 'badrum bagno kylpyhuone lazienka'
outdoor: 'giardino piha'
bedroom: >-
  ^camera$ camera_(?:da_letto|matrimoniale|d[ei]*) cameretta sovrum sovevaerelse soverom makuuhuone sypialnia quarto
kitchen: 'cucina kok kokken keittio kuchnia cozinha'
office: 'ufficio kontor tyohuone biuro gabinet'
living: 'soggiorno vardagsrum stue olohuone'
garage: 'autotalli garaz'
dining: 'pranzo'
somebodys_room: '*s_(?:rum|rom)$'
outside_door: 'ytterdorr'
no_room_door: 'finestra'
night_lamp: 'nattlampa'
way_in: >-
  porta portone cancello basculante apriporta portao *dorr garageport brama furtka drzwi *ovi portti
lock: 'serratura fechadura'
a_garage: 'garagem garaz autotalli'
beside: 'luce'
shutting: 'chiudi'
