lists:
  synonyms: [工资/薪资/薪水]
