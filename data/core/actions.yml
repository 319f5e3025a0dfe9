name: Actions
kind: term
entries:
  dash:
    name: Dash
    summary: An action that gives extra movement equal to your speed for this turn.
  disengage:
    name: Disengage
    summary: An action that stops your movement from provoking opportunity attacks for the rest of the turn.
  dodge:
    name: Dodge
    summary: An action that gives attackers you can see disadvantage, and you advantage on Dexterity saves.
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
    summary: Handle one object for free on your turn, as you move or act. A second takes your action.
  opportunity-attack:
    name: Opportunity Attack
    summary: Use your reaction for one melee attack on a hostile creature you can see as it leaves your reach.
    aliases: [attack of opportunity, AoO]
    text: |
      A creature provokes none if it takes the [[disengage]] action, teleports, or is moved without
      using its own movement, action or reaction.
  concentration:
    name: Concentration
    summary: Take damage while concentrating on a spell, and you must pass a Constitution save to keep it.
    text: |
      The DC is 10 or half the damage, whichever is higher, and each source of damage takes its own
      save. The spell also ends if you are [[incapacitated]], die, or cast another that needs
      concentration.
