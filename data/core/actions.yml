name: Actions
kind: term
entries:
  dash:
    name: Dash
    summary: This action gives you extra movement equal to your speed for this turn.
  disengage:
    name: Disengage
    summary: This action stops your movement from provoking opportunity attacks for the rest of the turn.
  dodge:
    name: Dodge
    summary: >-
      This action gives disadvantage to attackers that you can see, and gives you advantage on Dexterity
      saves.
    text: |
      It lasts until your next turn starts. You lose it if you are [[incapacitated]] or your speed
      drops to 0.
  ready:
    name: Ready
    summary: Spend your action to name a trigger, then use your reaction to act when it happens.
    aliases: [readied action, hold an action]
    text: |
      The trigger must come before your next turn starts.
  object-interaction:
    name: Object Interaction
    summary: >-
      You can handle one object for free on your turn, as you move or act. Handling a second takes your
      action.
  opportunity-attack:
    name: Opportunity Attack
    summary: >-
      When a hostile creature that you can see leaves your reach, you can use your reaction to make one
      melee attack against it.
    aliases: [attack of opportunity, AoO]
    text: |
      A creature provokes none if it takes the [[disengage]] action, teleports, or is moved without
      using its own movement, action or reaction.
  concentration:
    name: Concentration
    summary: >-
      If you take damage while concentrating on a spell, you must pass a Constitution save to keep the spell
      going.
    text: |
      The DC is 10 or half the damage, whichever is higher, and each source of damage takes its own
      save. The spell also ends if you are [[incapacitated]], die, or cast another that needs
      concentration.
