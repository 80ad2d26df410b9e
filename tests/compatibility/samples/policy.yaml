# Every key of version 1.
version: 1
rules:
  - {when: {role: [intern, temp]}, block: [trip_count], block_sensitivity: [secret]}
  - {unless: {role: director}, mask_sensitivity: {personal: phone}}
  - {when: {role: temp}, mask: [plate]}
  - {when: {role: intern}, mask: {plate: {expr: "SUBSTRING(value, 1, 1) || '?'"}}}
  - {when: {role: intern}, rows: {fleet.power: [新能源]}}
  - {when: {role: temp}, rows: {power: {user: power}}}
  - {when: {role: director}, rows: all, means: {流水: tips}}
exempt: [zones]
