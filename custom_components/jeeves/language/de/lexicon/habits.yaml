# en/lexicon/habits.yaml explains this file.
recap:
  - was (habe ich|haben wir) ... (gemacht|getan|gesagt|gefragt|besprochen)
  - was (ist ... passiert|war ... los)
  - wo (war ich|waren wir)
  - worüber haben wir ... (gesprochen|geredet)
usually: [normalerweise, meistens, meist, gewöhnlich, üblicherweise, sonst, im (schnitt|durchschnitt), in der regel, übliche]
activity.sleeping: [schlafe, schlafen, geschlafen, in das bett, zu bett, im bett, schlafenszeit]
activity.waking: [(stehe|stehen) ... auf, aufgestanden, aufgewacht, wache ... auf, aufstehen]
activity.cooking: [koch, gekocht]
activity.eating: [esse, essen, gegessen, frühstücke, frühstücken]
activity.working: [arbeite, arbeiten, gearbeitet]
activity.watching: [ferngesehen, fernsehen, (sehe|schau) ... fern]
activity.bathing: [dusche, duschen, geduscht, bade, baden, gebadet]
spend: [verbracht, verbringe, verbringen, (war ich|waren wir)]
spend~: [habe ich, haben wir]
