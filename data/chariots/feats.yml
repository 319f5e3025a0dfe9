name: Feats
kind: feat
entries:
  charioteer:
    name: Charioteer
    summary: Advantage in melee from a chariot, and your proficiency bonus on ram damage, against thresholds and on Ram DC saves.
    text: |
      **Prerequisite:** proficiency with land vehicles.

      - **Melee.** From a chariot, your melee attack rolls have advantage on creatures smaller than
        the chariot.
      - **Damage.** Each type of damage that you deal with a chariot, by [[ramming|ramming]] or with
        [[scything-blades|scything blades]], can gain your [[core/proficiency-bonus|proficiency bonus]].
      - **Weak points.** When you attack a chariot directly, ignore as much of its
        [[damage-threshold|damage threshold]] as your proficiency bonus.
      - **Reflexes.** Your Dexterity saves against a [[ram-dc]] can gain your proficiency bonus. If
        you are already proficient in Dexterity saves, the bonus is doubled.
    rulings:
      feat-melee:
        name: Unstable cancels the advantage
        text: >-
          Above base speed the feat's advantage and [[unstable]] cancel, unless you are harnessed or
          the chariot is Stable. The feat gives no free attack, so a driver who attacks is not steering.
      feat-damage:
        name: The driver's bonus, up to three times
        text: >-
          Only the driver's feat counts. Add the bonus once each to the bludgeoning, the blades and
          the spikes, after halving the spikes. It hurts only the target, and adds nothing when there
          are no momentum dice.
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
