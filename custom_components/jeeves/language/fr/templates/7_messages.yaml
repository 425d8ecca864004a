smart_home.announce about.addressed:
  "[{when:a_time}] <tell> {text}": Dis à Robin que le taxi est là
smart_home.announce:
  "[{when:a_time}] <announce> [{text}]": Annonce que le dîner est prêt
  "[{when:a_time}] fais savoir à {who} que {text}": Fais savoir à tout le monde qu'on part
  "envoie un message": Envoie un message
  "dis {text} (à|dans) {who}": Dis bonne nuit à Robin
  "appelle {who} pour {text}": Appelle les enfants pour le dîner
  "dis [que] {text} {who:everywhere}": Dis que le repas est prêt partout
