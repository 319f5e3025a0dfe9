/**
 * Everyday and tabletop English, for a reader who does not know the book's word. It holds no rule of any game.
 *
 * The words before a colon mean much the same as one another. Each of them also hints at the words after it,
 * which are broader or merely related. A hyphen joins the words of a phrase. Endings do not matter.
 */
export const THESAURUS = `
ac armor-class defense: armor
hp hit-points health hitpoints
max maximum highest cap limit top most upper
min minimum lowest least fewest
dc difficulty target-number tn: check save
xp exp experience: level
gm dm referee game-master dungeon-master narrator
pc player character adventurer hero: creature party
npc hireling henchman follower sidekick retainer companion: creature character
party group crew band squad: member
str strength
dex dexterity agility reflex
con constitution fortitude stamina
int intelligence
wis wisdom willpower
cha charisma
adv advantage
disadv disad disadvantage
dmg damage
init initiative turn-order goes-first: turn order
lvl level tier rank
prof proficiency proficient trained skilled
unskilled untrained novice amateur inexperienced beginner: proficiency
mod modifier bonus
aoo opportunity-attack attack-of-opportunity oa opp-attack free-attack free-swing parting-shot: provoke
aoe area-of-effect area blast explosion burst: effect
crit critical nat-20 natural-20
nat natural
fumble botch nat-1 natural-1: fail
save saving-throw
check test roll
stat statistic attribute score stat-block statblock profile
temp temporary
gp gold
sp silver
mph miles-per-hour: speed
homebrew house-rule made-up invented unofficial: ours house
official canon raw original: source published
ruling interpretation clarification errata
buff boost bonus benefit perk: advantage
debuff penalty drawback downside malus: disadvantage
stack cumulative add-up combine add-together: twice together both add
reroll roll-again retry try-again: again
rounding round-up round-down fraction
random randomly: roll table
chance odds probability likely likelihood percent
table chart
calculator calculate compute work-out figure-out formula
tracker track keep-track
cheat-sheet quick-reference summary overview recap
print printable pdf handout
author wrote writer credit publisher creator: source
license licence copyright: credit
feat talent perk
trait quirk feature characteristic quality property
class type kind category model variety sort
condition status

attack strike hit assault
stab slash swing punch kick hack thrust smack whack chop: melee attack weapon
shoot fire snipe: ranged attack weapon
throw hurl toss fling lob chuck: ranged
bow longbow shortbow crossbow sling arrow bolt archer archery: ranged weapon attack shoot
gun pistol rifle musket firearm blaster bullet: ranged weapon shoot
javelin dart: thrown ranged weapon
sword blade longsword shortsword greatsword rapier scimitar saber: melee weapon
axe greataxe battleaxe mace club hammer warhammer maul flail: melee weapon
dagger knife: light melee weapon
spear pike lance halberd glaive polearm whip: reach melee weapon
ballista catapult cannon trebuchet turret: siege weapon
ammo ammunition
unarmed fist barehanded: melee
melee hand-to-hand close-combat
fight combat battle encounter brawl skirmish: attack
enemy foe opponent hostile attacker rival: creature target
ally friend teammate buddy comrade: creature
ambush surprise off-guard unaware
hurt harm damage injure wound injury
smash bash batter wreck crush: damage hit destroy
destroy demolish ruin wreck obliterate total raze annihilate: damage
break snap crack shatter bust: damage
fragile flimsy brittle delicate frail: break
sturdy tough durable robust reinforced solid hardy: armor hit-points
die dead death kill slay perish fatal lethal: lose
survive live alive outlive: die death
unconscious knocked-out ko pass-out faint out-cold black-out: incapacitated
stun paralyze daze incapacitate petrify: incapacitated condition
downed dying bleeding-out: unconscious 0-hit-points
asleep sleep nap doze slumber: rest unconscious
heal cure mend recover restore regain: hit-points repair
potion elixir: heal magic item
resurrect revive raise-dead: death
grab grapple seize wrestle tackle pin clutch: hold
restrain entangle snare bind immobilize trap stuck: grapple
web net vine shackle manacle: restrained
shove push knock bump nudge barge: force move
trip knock-down knock-over topple: prone
prone lying lie-down lie-flat lay-down flat
stand-up get-up: prone
dodge evade duck sidestep avoid swerve get-out-of-the-way
block parry deflect: defense
protect shield guard defend shelter: cover armor
protection safe safety: cover armor resistance
hide sneak stealth conceal creep: cover unseen
flee escape run-away retreat get-away withdraw: disengage
chase pursue pursuit race
sprint dash gallop run double-move: speed
charge rush: ram move
ram run-over run-down trample plow plough mow-down flatten drive-into drive-over: hit collision
crash collide collision slam smash-into run-into crash-into bump-into: hit impact
immune immunity unaffected invulnerable: resistance
resist resistant resistance half-damage: immune
vulnerable vulnerability weakness
armor plating plate mail barding: ac
aim target
miss fail
fail flunk blow botch mess-up screw-up failure
succeed pass success make-it beat
win winner victory: finish
tie draw dead-heat: same
provoke trigger cause
ready hold-action prepare
help assist aid cooperate teamwork: together
react reaction interrupt
surrender yield give-up: morale
disarm: weapon drop
flank surround
bite claw maul gore sting peck: attack
swallow engulf devour eat
range reach: distance
line-of-sight los: see sight
deflect bounce shrug-off absorb soak: resistance threshold
sabotage disable cripple: damage break
accident mishap: crash fail
bloodied injured: half hit-points
friendly-fire: ally damage
nonlethal subdue: unconscious

spell magic cast caster spellcasting cantrip magical
wizard sorcerer warlock mage witch cleric druid bard: spell caster character
fighter barbarian rogue ranger paladin monk knight warrior thief: character
fireball: fire spell area
fire flame burn blaze ignite torch
cold frost freeze ice
lightning electric shock
thunder sonic
acid corrode
poison venom toxic toxin
psychic psionic mental mind telepathy psi
necrotic radiant: damage type
bludgeoning blunt
charm enchant mind-control dominate beguile
frighten fear scare afraid terrify spook panic intimidate fearsome scary
brave fearless courage bold: frightened
curse hex jinx
disease sick illness plague infection
teleport blink portal
summon conjure
invisible unseen: see
concentrate concentration focus: spell
dispel counterspell: magic end
undead zombie skeleton ghost vampire: creature
construct golem robot automaton animated mechanical machine
god deity divine holy
demon devil fiend
angel celestial
fairy fey faerie
slime ooze jelly
illusion illusory mirage phantom fake
transform polymorph shapeshift shapechange turn-into morph: form
disguise impersonate: appearance
enlarge grow: size
scry spy divine foresee predict: divination
ward abjure: protect
rune glyph sigil
ritual ceremony rite
mana spell-slot spell-point
artifact relic: magic item
attune: magic item
regenerate: regain hit-points
soul spirit
plane dimension realm
evil wicked unholy

see sight vision spot notice perceive perception look detect sense
hear listen sound noise
loud noisy: sound
quiet silent: stealth sound
smell scent sniff
blind cant-see: sight
dark darkness night unlit dim: light
lantern lamp torch candle: light
search investigate examine inspect
persuade convince negotiate bargain haggle diplomacy
lie deceive bluff trick deception
talk speak say tell language
order command instruct tell direct
steal rob theft pickpocket hijack
lock unlock pick-lock: door
track trail follow
forage hunt scavenge: food
food ration eat meal feed fodder hungry starve
water drink thirst
tired exhausted exhaustion fatigue weary worn-out tire
rest camp break downtime breather
overnight all-night: night rest
breathe breath suffocate drown choke: air
calm soothe tame: handling
train teach learn
promise vow oath swear pledge
quest mission job task
bond relationship friendship connection
thought mind
remember memory recall: know
knowledge lore
understand comprehend
message send signal communicate
warn alarm alert
clue hint evidence
explore scout survey reconnoiter
navigate lost: travel map
threaten coerce bully: intimidate
bribe: pay
reputation fame renown
leader captain chief boss commander officer
faction guild clan organization
law crime illegal arrest
stress sanity morale
luck fate fortune
medicine first-aid bandage doctor: heal
hack computer
beautiful pretty handsome attractive: charisma
ugly hideous
angry mad rage berserk: hostile
athletics acrobatics: check skill

move movement go travel
walk on-foot march hike trek: travel speed
travel journey trip voyage overland cross-country: distance day
speed fast quick quickly pace velocity swift rapid
fastest quickest top-speed full-speed max-speed maximum-speed flat-out: speed
accelerate speed-up go-faster faster gain-speed pick-up-speed acceleration: speed
slow slow-down brake decelerate slower: speed stop
stop halt pull-up brake standstill: slow
stationary parked stopped motionless standing-still not-moving at-rest idle immobile
start begin get-going set-off launch: first
turn corner steer veer swerve bend curve change-direction u-turn turn-around: maneuver
reverse backward back-up: move direction
maneuver stunt trick
drive steer pilot control handle operate: driver
driver pilot coachman teamster helmsman: drive
reins helm tiller: driver control
runaway out-of-control uncontrolled driverless no-driver nobody-driving bolt: driver
take-over replace substitute swap switch backup take-the-reins: change
jump leap hop vault spring dive
bail jump-off jump-out: jump leave
climb scale clamber scramble: ladder
fall drop tumble plummet fall-off fall-out thrown-off knocked-off
flip overturn tip tip-over capsize roll-over upside-down topple upend keel-over: prone
upright right-side-up: prone
crawl: prone
swim wade ford: water
fly flight airborne soar wing: air
hover levitate float: fly
dig burrow tunnel
board get-on get-in climb-on climb-aboard hop-on jump-on embark mount enter
dismount get-off get-out disembark exit leave step-off
ride aboard on-board onboard: passenger
passenger rider occupant: crew
cling hang hold-on hang-on dangle grip
squeeze cram crowd overcrowd cramped pack: capacity
fit room space hold accommodate: capacity
sit seat bench chair
pull haul tow drag draw tug
carry lift bear lug: capacity weight
cargo load freight goods luggage baggage loot supplies: weight
overload overweight too-heavy encumbered overburdened: weight capacity load
weight weigh how-heavy mass lb ton kg: heavy
hitch harness yoke hook-up attach tether
unhitch unhook detach cut-loose release unharness disconnect untie cut-free
tie rope chain strap lash fasten buckle secure belt: harness
skid slide slip drift
shake bumpy wobble jolt unsteady unstable rattle
steady stable smooth balance
agile nimble maneuverable: turn
clumsy sluggish unwieldy cumbersome
overtake outrun catch-up: race speed
straight direct: line
heading direction course
momentum inertia coast
land touch-down: fall
arrive reach get-to
approach closer: move
cross traverse go-through pass-through: enter
stay remain: keep
return come-back get-back: regain

mud swamp bog marsh mire muck: difficult-terrain
rubble rocky rough uneven gravel rock undergrowth off-road: difficult-terrain ground
snow ice sand dune: difficult-terrain
forest woods jungle: terrain
hill slope uphill downhill incline mountain steep: terrain
desert wasteland: sand
road street highway path trail track
ground terrain floor surface
river stream lake sea ocean: water
cliff ledge pit chasm gap: fall
obstacle barrier barricade obstruction hazard
wall tree boulder pillar fence gate building: obstacle object
weather rain storm wind fog blizzard
town city village settlement
shop store market merchant vendor: buy
inn tavern lodging
arena stadium circuit racetrack course lap: race
dungeon cave cavern underground
inside interior indoors within cabin enclosed
outside exterior outdoors external
roof top rooftop on-top
under underneath beneath below
behind rear back
front ahead forward
side flank edge
beside next-to adjacent alongside nearby near close
door hatch entrance doorway
window porthole opening slit
ladder stairs steps
wheel axle tire: part
engine motor: power
fuel coal gas: engine
vehicle transport conveyance
cart wagon carriage coach buggy caravan: vehicle
sled sledge sleigh: vehicle
ship boat vessel raft barge: vehicle
starship spaceship spacecraft shuttle: ship
car truck bike: vehicle
hull chassis frame body
deck platform
saddle tack bridle: mount
map layout diagram blueprint plan schematic
grid square hex tile battlemap: map feet space
box chest crate barrel container: object cargo
bag backpack sack pouch: gear
bed bunk furniture: comfort
house home building structure
castle fort stronghold
planet world moon
stone rock
plant vegetation
underwater submerged: water
sunlight daylight sun: light
smoke mist cloud: fog
trap snare: hazard

animal beast critter: creature
horse pony stallion mare steed: animal draft mount
mule donkey ass: animal draft
ox oxen bull cow cattle: animal draft
dog hound mastiff wolf: animal
camel elephant bear goat lizard: animal
bird eagle griffon pegasus: fly animal creature
bug insect beetle ant: animal
monster goblin orc kobold gnoll bandit troll guard cultist: creature enemy
giant ogre dragon: large huge creature
halfling gnome: small creature
human elf dwarf humanoid: medium creature
person people guy man woman folk: creature
prisoner captive slave hostage: creature
child kid baby young hatchling foal
breed species race stock pedigree
smart clever intelligent sentient
stupid dumb mindless
strong powerful mighty: strength
weak feeble: strength
aggressive vicious fierce savage
loyal obedient faithful

cost price buy purchase pay how-much-is how-much-for how-much-are worth fee afford
expensive pricey costly dear: cost price
cheap cheapest inexpensive budget discount: cost price
money coin currency cash gold: cost price
sell resell trade: price
hire rent wage salary: cost
free no-cost: cost
repair fix mend patch rebuild patch-up: restore
maintenance upkeep service: repair
build construct craft make design assemble create
upgrade enhancement improvement modification mod attachment add-on accessory customize: equipment
install fit attach equip add
equipment gear item kit
tool toolkit
material part spare lumber component: supplies
wood wooden timber
metal iron steel
worker carpenter mechanic smith craftsman: repair
flag banner standard pennant
spike barb spine
treasure loot reward
own owner possess belong

distance how-far mile range far
height how-high how-tall tall high
size how-big how-large dimension
big large huge enormous massive gargantuan: size
bigger larger: size
small little tiny: size
smaller: size
width how-wide wide
length long
depth how-deep deep
how-long duration time: minute hour
how-often frequency: once per
day daily per-day
week month year: day time
number count amount quantity total
half 50 halve
double twice 2-times
triple 3-times thrice
0 none nothing no
1 single alone solo only-one
2 pair couple both second
extra additional more another spare
several multiple many
few fewer short missing not-enough too-few lack insufficient
all every whole entire everyone everybody
nobody no-one unmanned empty: no
same identical equal matching
different mixed mix differ mismatched unlike
difference compare versus vs comparison better
together simultaneous at-once same-time
increase raise gain grow go-up improve
decrease reduce lower drop lessen shrink go-down: lose
level-up advance advancement progress: level
exceed over above beyond more-than higher
less-than below under
permanent forever for-good irreparable beyond-repair
temporary brief
automatic auto always guaranteed
optional variant alternative
require must need prerequisite requirement necessary mandatory
allow permit able legal
prevent forbid cancel negate ignore
choose pick select choice
change alter switch swap
end finish expire wear-off
continue keep-going carry-on persist
remove take-off get-rid
join recruit enlist new-member sign-up: add
leave quit depart abandon
share split divide
new fresh starter starting
normal usual default standard base basic regular ordinary
easy easier simple
hard harder difficult tricky
danger dangerous risk risky
mean meaning definition define stand-for
symbol mark icon sign asterisk
name called title
effect result outcome consequence
affect apply work-on
use wield
purpose point good-for: benefit
deliberate intentional on-purpose willing voluntary
accidental unintended
enough sufficient
exact precise
average typical
multiply times multiplier
subtract minus deduct
add plus sum
separate individual apart independent own
repeat again second-time
previous earlier prior
later afterward
immediately instantly right-away
last persist: duration
become turn-into
include contain count-as
list overview: table
example sample
advice recommend suggest tip
mistake error typo misprint
missing absent lack
unique one-of-a-kind rare
best greatest strongest: highest
worst weakest: lowest
biggest largest: size
smallest tiniest: size
heavy heavier heaviest: weight
lighter lightest: weight
slowest: speed
angle degree
`;
