# Model-labelled. It is Wednesday at 6 pm. commands.yaml explains the fields.
lengths:
  - {say: [Set a timer for 1 hour 40, Timer for an hour and forty, Set a timer for 100 minutes], says: [1 hour and 40 minutes], keeps: true}
  - {say: [Set a timer for 4 1/2 minutes, Set a timer for 4½ minutes, "Set a timer for 4,5 minutes", Start a four minute thirty timer], says: [4 minutes and 30 seconds], keeps: true}
  - {say: [Set a timer for three and a quarter hours], says: [3 hours and 15 minutes], keeps: true}
  - {say: [Set a forty second timer], says: [40 seconds], keeps: true}
  - {say: [Set a timer for seven million hours, Remind me in 900000000000 weeks to stretch], says: [too long]}
  - {say: [Set a timer for fife minutes], says: [For how long], asks: true}
  - say: [Set a timer for 10 minutes 7 8]
levels:
  - {say: ["Set the thermostat to 20,5", Set the thermostat to twenty point five, Thermostat to twenty and a half], does: {climate.thermostat: {temperature: 20.5}}}
  - {say: [Dim the hall and the office to 20], does: {light.hall: {brightness: 51}, light.desk_lamp: {brightness: 51}}}
  - {say: [Dim the living room to 20], does: {light.floor_lamp: {brightness: 51}}}
  - {say: [Make the floor lamp warm white], does: {light.floor_lamp: {color_temp_kelvin: 2700}}, says: [to warm white.]}
days:
  - {say: [Wake me at 6 Monday through Friday, Set an alarm for 6 on school days, Set a workday alarm for 6], says: [every weekday at 6 am], keeps: true}
  - {say: [Wake me at 6 every day except Saturday and Sunday], says: [every weekday at 6 am], keeps: true}
  - {say: [Wake me at 9 Friday to Sunday], says: ["every Friday, Saturday and Sunday"], keeps: true}
  - {say: [Remind me on Monday and Friday at 9 am to stretch], says: [on Monday at 9 am and on Friday at 9 am], keeps: true}
  - {say: [Remind me to stretch on Wednesday at 9 am], says: [11 March], keeps: true}
  - {say: ["Set an alarm for 9:15 today"], says: ["9:15 pm"], keeps: true}
a stretch of time is no level:
  - {say: [Turn the reading lamp on at 7 and off at 9], says: [on the Reading Lamp at 7 pm, off the Reading Lamp at 9 pm], keeps: true}
  - {say: [Turn on the patio light at 7 until 9], says: [on the Patio Light at 7 pm], keeps: true}
  - say: [Reading lamp on from 7 to 9, The office one]
a length is no hesitation:
  - {say: [Set a noodle timer for one minute, Start an egg timer for a minute], says: [1 minute], keeps: true}
  - say: [Turn on the reading lamp no wait, "Turn the reading lamp on, hang on", Turn the reading lamp on no wait]
