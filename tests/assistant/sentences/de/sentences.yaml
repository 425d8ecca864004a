# Model-labelled. The home is named in English, as many are.
commands:
  - say:
      - Mach das Licht im Flur aus
      - Flurlicht ausschalten
      - Machen Sie bitte das Hall Light aus
      - Könnten Sie das Flurlicht ausmachen?
      - Machst du das Licht im Flur aus?
      - Wäre es möglich, das Licht im Flur auszuschalten?
      - Ich gehe ins Bett, mach das Licht im Flur aus
    does: {light.hall: "off"}
    says: [Hall Light ausgeschaltet]
  - say: [Schalte ein Licht im Bad ein, Badlicht an, Im Badezimmer das Licht einschalten]
    does: {light.bathroom: "on"}
  - say: [Mach das Licht im Flur aus und im Bad an]
    does: {light.hall: "off", light.bathroom: "on"}
  - say: ["Stell die Heizung auf 21,5 Grad", Heizung auf einundzwanzig Komma fünf Grad stellen, Dreh die Heizung um zweieinhalb Grad hoch]
    does: {climate.thermostat: {temperature: 21.5}}
    says: ["21,5"]
  - say: [Rollos im Schlafzimmer runter, Mach das Rollo im Schlafzimmer zu, Schlafzimmerrollo zumachen]
    does: {cover.blinds: closed}
  - say: [Fahr die Markise aus]
    does: {cover.awning: open}
  - say: [Schlafzimmerrollo auf dreißig Prozent]
    does: {cover.blinds: {current_position: 30}}
  - say: [Schließ die Hintertür ab, Hintertür zuschließen, Sperr bitte mal eben noch schnell die Hintertür zu]
    does: {lock.back: locked}
  - say: [Schließ die Haustür auf, Haustür aufsperren]
    says: ["Soll ich Front Door aufschließen?"]
    asks: true
  - say: [Mach Worktop Strip blau, Worktop Strip auf Blau]
    does: {light.worktop: "on"}
    says: [Blau]
  - say: [Halt die Musik an, Musik pausieren]
    does: {media_player.kitchen: paused}
  - say: ["Schreib Milch, Eier und Butter auf die Einkaufsliste"]
    does: {todo.shopping: "5"}

what never acts:
  - say:
      - Schließ die Haustür nicht auf
      - Ich habe das Flurlicht ausgemacht
      - Soll ich das Flurlicht ausmachen?
      - Robin hat gesagt, mach das Flurlicht aus
      - Ich werde das Flurlicht selbst ausschalten
      - Mach das Flurlicht aus, nein, doch nicht
      - Willst du wirklich das Flurlicht ausmachen
      - Wenn das Garagentor offen ist, mach das Garagenlicht an
  - {say: [Flurlicht ausgeschaltet], asks: true}

questions, times and sums:
  - {say: ["Ist das Licht im Flur noch an?"], says: ["Ja, Hall Light ist an"]}
  - {say: ["Wie warm ist es im Schlafzimmer?"], says: [17 Grad]}
  - {say: ["Regnet es übermorgen?"], says: [am Freitag wird es regnerisch]}
  - {say: ["Was steht morgen an?"], says: ["Optician um 9:15 Uhr"]}
  - {say: ["Wo ist Priya?"], says: [Priya ist unterwegs]}
  - {say: ["Was ist zweihundertfünfzig geteilt durch vier?"], says: ["62,5"]}
  - {say: [Weck mich um halb sieben], says: ["6:30 Uhr"], keeps: true}
  - {say: [Stell den Wecker auf fünf vor halb acht], says: ["7:25 Uhr"], keeps: true}
  - {say: [Wecker für dreiviertel sechs werktags], says: ["jeden Werktag um 5:45 Uhr"], keeps: true}
  - {say: [Weck mich Samstagmorgen um Viertel nach neun], says: ["am Samstag um 9:15 Uhr"], keeps: true}
  - {say: [Stell einen Nudeltimer auf anderthalb Minuten], says: [nudel, 1 Minute und 30 Sekunden], keeps: true}
  - {say: ["Erinnere mich daran, den Müll um acht rauszubringen"], says: ["um 20 Uhr: den Müll rauszubringen"], keeps: true}
  - {say: [Erinnere mich am 3. Mai um 15 Uhr an den Zahnarzt], says: ["3. Mai um 15 Uhr: Zahnarzt"], keeps: true}
  - {say: ["Merk dir, mein Fahrrad steht im Keller"], says: [dein Fahrrad], keeps: true}
  - {say: ["Wo steht mein Fahrrad?"], says: [im Keller]}
  - say: ["Immer wenn das Fenster im Büro aufgeht, mach das Flurlicht an"]
    says: ["Immer wenn Office Window aufgeht, Hall Light einschalten"]
    asks: true
  - say: [Mach bei Sonnenuntergang das Gartenlicht an, Mach das Gartenlicht jeden Tag bei Sonnenuntergang an]
    says: [Sonnenuntergang, Patio Light einschalten]
    asks: true
  - {say: [Trag morgen um 15 Uhr Friseur in den Kalender ein], does: {calendar.family: "off"}, says: [Friseur]}

a rule's device is left alone:
  - say:
      - Lösch die Regel mit dem Fernseher
      - Deaktiviere die Regel für das Flurlicht
      - Schalte die Regeln für das Flurlicht aus
      - Ändere die Regel für das Flurlicht auf 20 Prozent
    says: [So etwas habe ich nicht]
  - {say: [Regel die Heizung auf 20 Grad], does: {climate.thermostat: {temperature: 20}}}

an evening with children:
  - say: ["Schreibtischlampe aus, jetzt wird geschlafen", "Mach die Schreibtischlampe aus, ich bin fertig mit Basteln"]
    does: {light.desk_lamp: "off"}
  - {say: ["Nimm den Rice wieder runter, wir haben noch welche"], does: {todo.shopping: "1"}}
  - {say: [Stell einen Timer für die Nudeln auf neun Minuten], keeps: true}
  - {say: [Gib den Nudeln noch zwei Minuten], says: [11 Minuten]}
  - {say: ["Erinnere Ben jeden Tag um 18 Uhr daran, die Katze zu füttern"], says: ["alle jeden Tag um 18 Uhr: Ben, die Katze"], keeps: true}
  - {say: ["Ben hat Schuhgröße 32, merk dir das"], keeps: true}
  - {say: [Mach jeden Tag bei Sonnenuntergang das Flurlicht an], says: [bei Sonnenuntergang], asks: true}
  - {say: ["Gute Nacht, schlaf schön"], says: [Gute Nacht]}
