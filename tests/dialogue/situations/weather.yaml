# Model-labelled. test_situations.py explains the fields. It is Wednesday 4 March 2026, at 6 pm.
several days:
  - ["What's the weather this weekend?", {has: [Saturday, snowy, Sunday], lacks: Friday}]
  - ["What's the forecast for the next three days?", {has: [sunny, rainy], lacks: Sunday}]
  - ["Will it rain this week?", {has: Friday, lacks: [Saturday, sunny]}]
  - ["Will it be foggy this weekend?", {has: "No,"}]
  - ["What is the warmest day this week?", {has: [Tomorrow, "15"], lacks: Friday}]
  - ["Which day will be the coldest this week?", {has: Saturday, lacks: Friday}]
what is not forecast:
  - ["When will it be foggy?", {has: None is forecast}]
  - ["What's the weather on the 20th of March?", {has: no forecast}]
  - ["What was the weather yesterday?", {has: no forecast}]
a service without forecasts still has the present:
  - ["When will it rain?", {given: {weather.home: {days: []}}, has: no forecast}]
  - ["What's the weather like?", {has: cloudy and 8 degrees}]
wind and humidity are said when asked for:
  - ["How windy is it?", {given: {weather.home: {native_wind_speed: 24, native_wind_speed_unit: km/h}}, has: 24 km/h}]
  - ["How humid is it outside?", {has: 81% humidity, lacks: wind}]
  - ["What's the weather like?", {lacks: [wind, humidity]}]
no weather is exposed:
  - ["Will it rain tomorrow?", {hide: [weather.home], has: No weather is exposed}]
