# Weather
weather.general:
  - (weather|forecast|forecasts|weather (forecast|report|conditions)|conditions|outlook|climate today)
  - (like|nice|pleasant|bad|good) (outside|out|out there)
  - (nice|good|beautiful|lovely|sunny|rainy) day
  - be (nice|fine|pleasant)
  - how is it (outside|out there|out)
  - how is it looking (outside|out there|out)
  - (doing|look like|looking like) (outside|out there)
  - (picnic|beach|barbecue) weather
  - (pollen|pollen count|air pressure outside|dew point|wind chill|heat index)
  - (flood|weather|heat|frost|storm) (warning|warnings|alert|alerts|watch|advisory)
  - (the sky|the skies|(will it|is it going to) be like)
  - (cold|warm) (front|snap|spell)
  - climate (in|like|for)
  - (hang|put) (the washing|the laundry) out
weather.general~: [be like, the whether]
weather.rain:
  [rain, raining, rainy, rains, rained, rainfall, shower, showers, drizzle, precipitation, umbrella,
   raincoat, rain (coat|boots|jacket), wellies, be (wet|dry), pouring, brolly, downpour,
   wet weather, stay dry, get wet, drizzling]
weather.snow: [snow, snowing, snowy, snowfall, sleet, blizzard, hail, shovel]
weather.sun:
  [sunny, sun, sunshine, sunglasses, sunscreen, sunblock, sun cream, clear (sky|skies), be clear, uv]
weather.cloud: [cloud, clouds, cloudy, overcast]
weather.fog: [fog, foggy, mist, misty]
weather.storm:
  [storm, storms, stormy, thunder, thunderstorm, thunderstorms, lightning, hurricane, tornado]
weather.wind: [wind, winds, windy, breezy, gusts, wind speed, how (fast|strong|hard) is the wind]
weather.clothes:
  [jacket, jackets, coat, coats, sweater, sweaters, jumper, jumpers, gloves, scarf, scarves, shorts, layers, hat, hats, boots, sandals, wear, dress]
weather.temperature:
  [hot, cold, chilly, be (warm|cool), heatwave, the high, highs,
   lows, how high will it, "how (hot|warm) will it [get|be]", temps]
weather.frost:
  [freezing, frost, frosty, icy, below zero, (will it|it going to) freeze, the low,
   how (cold|low) (is it getting|will it (get|go|be)|is it going to (get|go|be))]
weather.temperature most.up:
  [(warmest|hottest) day, "day is [the] (warmest|hottest)",
   "be [the] (warmest|hottest)"]
weather.temperature most.down:
  [(coldest|coolest) day, "day is [the] (coldest|coolest)",
   "be [the] (coldest|coolest)"]
weather.humidity: [humid, muggy]
sun.sunrise: [sunrise, sun (rise|come up), dawn, get light]
sun.sunset: [sunset, sun (set|go down), dusk, get dark]
outside about.outside: [outside, outdoors, out there]
be.it outside: [is it out]

# Calendars and the day
calendar: [calendar, calendars, schedule, agenda, diary, planner, itinerary]
calendar.event:
  - (event|events|appointment|appointments|plans|planned|scheduled|booked|happening|engagements|commitments)
  - (going on|coming up|lined up|in store|have <we> got (on|anything on|planned))
  - (am i|are we) (doing|up to)
  - (do i|do we) have (on|anything)
  - anything on
  - (have|do) (i|we) (got|have) (going on|planned|coming up)
  - on the (books|docket|cards)
  - in the diary
  - (attending|invited to|attendees)
  - pencil in
  - (block|blocked) (out|off)
  - how busy
  - (free|spare) (time|slot|slots)
calendar.event subject:
  [meeting, meetings, birthday, birthdays, party, concert, class, classes, lesson, visit, visiting,
   holiday, holidays, (date|breakfast|lunch|dinner) with, a date, anniversary, interview,
   conference, wedding]
calendar.free_time:
  [(am i|are we) (free|busy|available), (am i|are we) (booked|tied up|doing anything),
   do (i|we) (have|need) to be (anywhere|somewhere)]
briefing:
  - (my|the|our) day (look|looking|ahead)
  - (how|what) is (my|the|our) day
  - (brief me|briefing|morning briefing|daily briefing|plan my day|run through my day)
  - my (morning|afternoon|evening|week|weekend) look
  - (about|read [back]) my day
  - (how|what) is (my|our) (week|weekend|morning|afternoon|evening)

# Lists
list: [list, lists, checklist, "(i|we) [have] listed", (first|last|next) item]
list.tasks:
  [to do, to dos, task, tasks, chore, chores, errand, errands, jobs, things to do, honey do]
list.shopping: [shopping, grocery, groceries, supermarket, (grocery|food) (store|shop|shopping)]
list.shopping need_to:
  [do (i|we) (need|have) to (buy|get|pick up),
   (do (i|we) need|is needed) (from|at) the (store|shop|shops|supermarket), (left|is there) to buy,
   (anything|something|(i|we) (have|need)) to buy]
need_to:
  [do (i|we) (need|have) to, should (i|we) (do|buy|get), what to (do|buy), (i|we) have to do,
   (need|needs) doing, left to do, what do (i|we) need, (i|we) still (need|have) to, get done,
   still to do]
