lists:
  synonyms:
    [customer/client, store/shop, employee/staff member, supplier/vendor, salary/wage, quantity/qty, teacher/instructor,
     doctor/physician, average/avg, number/no, amount/amt, department/dept, cancelled/canceled, color/colour]
  kindred:
    [origin/country/region/nation/country of origin, country/nation, region/area/zone/territory, city/town, state/province,
     location/place, category/type/kind/class/genre, segment/sector, subcategory/sub category/sub-category, movie/film,
     car/vehicle/automobile/auto, product/item/goods, company/firm/business/manufacturer/maker, customer/buyer/consumer,
     employee/worker/staff, student/pupil, song/track, author/writer, title/name, order/purchase, mode/method,
     ship/shipping/shipment/delivery, revenue/sales/turnover/income, gross/revenue/earnings/box office/boxoffice/takings,
     profit/earnings, cost/expense/spend/spending, price/cost, budget/cost, quantity/units/volume, discount/markdown,
     worldwide/global/world-wide/world wide/ww/international, rating/score, weight/mass, speed/velocity,
     running time/run time/runtime/length/duration, duration/length, mpg/mileage/fuel economy/fuel efficiency/miles per gallon,
     horsepower/hp/power/horse power, temperature/temp, population/inhabitants, gender/sex, release/released/launch]
