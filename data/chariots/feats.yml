name: Feats
kind: feat
entries:
  charioteer:
    name: Charioteer
    summary: >-
      This feat needs proficiency with land vehicles. From a chariot, you have advantage in melee against creatures
      smaller than it. Your proficiency bonus adds to ram and blade damage, and lowers the threshold of a chariot that
      you attack. It adds to Dexterity saves against a Ram DC, and is doubled if you are proficient in those saves.
    text: |
      **Prerequisite:** proficiency with land vehicles.

      - **Melee.** From a chariot, your melee attack rolls have advantage on creatures smaller than
        the chariot.
      - **Damage.** Each type of damage that you deal with a chariot, by [[ramming|ramming]] or with
        [[scything-blades|scything blades]], can gain your [[core/proficiency-bonus|proficiency bonus]].
      - **Weak points.** When you attack a chariot directly, ignore as much of its
        [[damage-threshold|damage threshold]] as your proficiency bonus.
      - **Reflexes.** You can add your proficiency bonus to Dexterity saves against a [[ram-dc]]. If
        you are already proficient in Dexterity saves, you double your proficiency bonus for that save instead.
    rulings:
      feat-melee:
        name: Unstable cancels the advantage
        text: >-
          Above base speed the feat's advantage and [[unstable]] cancel, unless you are harnessed, or
          the chariot is Stable and clear of difficult terrain. The feat gives no free attack, so a driver
          who attacks is not steering.
      feat-damage:
        name: Which damage gains the bonus
        text: >-
          The feat names ramming and blades, but not spikes. Only the driver's feat counts. The bonus hurts
          only the target, and adds nothing where there are no dice to roll.
        readings:
          every-type:
            name: Spikes gain it too
            text: >-
              Add the bonus once to the ram's damage, and once to the damage of each part that adds to a ram,
              such as spikes or blades. Work out a part's share of the dice before you add it.
          ram-and-blades:
            name: Only the ram and blades gain it
            text: Add the bonus once to the ram's damage and once to the blades' damage, but not to the spikes'.
      feat-threshold:
        name: A lower threshold, not extra damage
        text: >-
          For any attack or ram that you aim at the chariot itself, even on foot, subtract your
          proficiency bonus from its threshold, to no less than 0. The damage does not change.
      feat-save:
        name: Twice the bonus in all
        text: >-
          With Dexterity save proficiency you add your bonus twice, not three times. The benefit
          covers Dexterity saves for rams, falls and [[fragile]], but not [[mounting|mounting]], which is a check.
