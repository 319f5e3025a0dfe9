name: Land vehicles
short_name: Land vehicles
summary: These light rules cover any cart, wagon or carriage, from hauling to crashes and repairs.
order: 1
image: land-vehicles/emblem.svg
booklet: true
sources:
  soulforge:
    name: Land vehicle house rules
    by: Soulforge Adventures
    url: https://soulforgeadventures.com/gameinfo/mounts-vehicles/
    note: No author is named.
