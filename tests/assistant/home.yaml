# An invented home. Apart from `name`, `area`, `aliases` and `exposed`, an entity's keys are the
# `_attr_` values of its class in script/simulated_house/devices.
# Every indoor area has a satellite.
floors:
  Downstairs: [Kitchen, Living Room, Hall, Garage]
  Upstairs: [Bedroom, Guest Room, Office, Bathroom]
outdoors: [Garden]
people: {Robin: home, Priya: not_home}

entities:
  light.kitchen: {name: Kitchen Light, area: Kitchen}
  light.worktop: {name: Worktop Strip, area: Kitchen, color_mode: hs}
  light.floor_lamp: {name: Floor Lamp, area: Living Room, is_on: true, color_mode: color_temp}
  light.reading_lamp: {name: Reading Lamp, area: Living Room, aliases: [Anglepoise]}
  light.hall: {name: Hall Light, area: Hall, is_on: true}
  light.garage: {name: Garage Light, area: Garage, color_mode: onoff}
  light.bedside: {name: Bedside Lamp, area: Bedroom}
  light.guest_bedside: {name: Bedside Lamp, area: Guest Room}
  light.desk_lamp: {name: Desk Lamp, area: Office, is_on: true}
  light.bathroom: {name: Bathroom Light, area: Bathroom}
  light.patio: {name: Patio Light, area: Garden, color_mode: onoff}
  light.terrarium: {name: Terrarium Light, area: Living Room, is_on: true, exposed: false}
  switch.coffee: {name: Coffee Machine, area: Kitchen}
  switch.tree: {name: Christmas Tree, area: Living Room}
  switch.freezer: {name: Freezer Socket, area: Garage, is_on: true}
  fan.ceiling: {name: Ceiling Fan, area: Bedroom, percentage: 50}
  fan.extractor: {name: Extractor, area: Bathroom}
  humidifier.bedroom: {name: Humidifier, area: Bedroom, device_class: humidifier}
  lock.front: {name: Front Door, area: Hall}
  lock.back: {name: Back Door, area: Kitchen, is_locked: false}
  lock.safe: {name: Strongbox, area: Office, exposed: false}
  alarm_control_panel.house: {name: House Alarm, area: Hall}
  cover.garage: {name: Garage Door, area: Garage, device_class: garage}
  cover.blinds: {name: Bedroom Blinds, area: Bedroom, device_class: blind, current_cover_position: 100}
  cover.curtains: {name: Curtains, area: Living Room, device_class: curtain}
  cover.awning: {name: Awning, area: Garden, device_class: awning}
  valve.sprinklers: {name: Lawn Sprinklers, area: Garden}
  valve.drip: {name: Drip Irrigation, area: Garden}
  valve.mains: {name: Mains Water, area: Garage, current_valve_position: 100}
  vacuum.dusty: {name: Dusty, area: Living Room}
  lawn_mower.mower: {name: Mower, area: Garden}
  climate.thermostat:
    name: Thermostat
    area: Hall
    hvac_mode: heat
    hvac_modes: ["off", heat]
    current_temperature: 18
    target_temperature: 19
  climate.office:
    name: Office AC
    area: Office
    hvac_mode: "off"
    hvac_modes: ["off", cool]
    current_temperature: 23
    target_temperature: 22
  media_player.tv: {name: TV, area: Living Room, device_class: tv, source_list: [HDMI 1, Netflix]}
  media_player.kitchen:
    name: Kitchen Speaker
    area: Kitchen
    device_class: speaker
    state: playing
    media_title: Blue in Green
  sensor.bedroom: {name: Bedroom Temperature, area: Bedroom, device_class: temperature, native_value: 17, native_unit_of_measurement: °C}
  sensor.humidity: {name: Bathroom Humidity, area: Bathroom, device_class: humidity, native_value: 66, native_unit_of_measurement: "%"}
  sensor.co2: {name: Office CO2, area: Office, device_class: carbon_dioxide, native_value: 840, native_unit_of_measurement: ppm}
  sensor.lock_battery: {name: Front Door Battery, area: Hall, device_class: battery, native_value: 9, native_unit_of_measurement: "%"}
  sensor.car_battery: {name: Car Battery, area: Garage, device_class: battery, native_value: 74, native_unit_of_measurement: "%"}
  sensor.washer: {name: Washing Machine, area: Garage, native_value: spinning}
  binary_sensor.window: {name: Office Window, area: Office, device_class: window, is_on: true}
  binary_sensor.leak: {name: Sink Leak Sensor, area: Kitchen, device_class: moisture}
  binary_sensor.person: {name: Doorbell Person, area: Garden}
  binary_sensor.kitchen: {name: Kitchen Motion, area: Kitchen, device_class: motion}
  binary_sensor.office: {name: Office Occupancy, area: Office, device_class: occupancy}
  weather.home:
    name: Home Weather
    condition: cloudy
    native_temperature: 8
    humidity: 81
    days:
      - [cloudy, 10, 4, 10]
      - [sunny, 15, 6, 0]
      - [rainy, 12, 7, 90]
      - [snowy, 1, -4, 60]
      - [cloudy, 7, 2, 20]
  calendar.family:
    name: Family
    supported_features: 1
    agenda:
      - [0, "20:00", Choir, null]
      - [1, "09:15", Optician, High Street]
      - [3, "13:00", Lunch with Morgan, null]
  todo.shopping: {name: Shopping List, open: [Rice, Lemons]}
  todo.tasks: {name: Personal Tasks, open: [Book the boiler service]}
  todo.hardware: {name: Hardware Store, open: [Wood glue]}

scenes:
  Movie Night: {light.floor_lamp: "off", cover.curtains: closed}
  Bedtime: {light.hall: "off"}
  Welcome: {lock.front: unlocked}
scripts:
  Wake Up: [{action: switch.turn_on, target: {entity_id: switch.coffee}}]
  Let The Cleaner In: [{action: lock.unlock, target: {entity_id: lock.front}}]
