recap:
  - wat (heb ik|hebben we) ... (gedaan|gezegd|gevraagd|besproken)
  - (wat (deed ik|deden we)|wat is er ... gebeurd|wat gebeurde er|waar (was ik|waren we))
usually: [meestal, normaal, normaal gesproken, normaal gezien, gewoonlijk, doorgaans, gemiddeld]
activity.sleeping: [slaap, slapen, sliep, geslapen, naar bed, in bed, bedtijd]
activity.waking: [opstaan, opgestaan, wakker, (sta|staan|stond) ... op]
activity.cooking: [kook, koken, gekookt]
activity.eating: [eet, eten, gegeten, ontbijt, ontbijten]
activity.working: [werk, werken, gewerkt]
activity.watching: [gekeken, tv (kijken|gekeken)]
activity.bathing: [douche, douchen, gedoucht, in bad]
spend: [doorgebracht, besteed, (was|zat) ik, (waren|zaten) we, gezeten]
