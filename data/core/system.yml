name: 5e core terms
short_name: 5e core
summary: The vehicle systems lean on these ordinary fifth-edition rules.
order: 4
image: core/emblem.svg
sources:
  srd:
    name: System Reference Document 5.1
    by: Wizards of the Coast LLC
    url: https://dnd.wizards.com/resources/systems-reference-document
    note: >-
      It supplies the core terms, the draft animals, and the cost and weight of each drawn vehicle. We have reworded
      it.
    license: >-
      This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by Wizards of the Coast LLC
      and available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the
      Creative Commons Attribution 4.0 International License available at
      https://creativecommons.org/licenses/by/4.0/legalcode.
synonyms:
  - [draft, draught, team, steed]
  - [maneuver, manoeuvre]
  - [maneuverability, manoeuvrability]
  - [armor, armour]
  - [defense, defence]
  - [wagon, waggon]
  - [armored, armoured]
  - [full cover, total cover]
  - [mount, board]
  - [crash, collision, wreck]
  - [mud, sand, snow, difficult terrain]
