/**
 * Everyday and tabletop English, for a reader who does not know the book's word. It holds no rule of any game.
 *
 * The words before a colon mean much the same as one another, unless a comma parts them. Each of them also hints
 * at the words after the colon, which are broader or merely related. A hyphen joins the words of a phrase. Endings
 * do not matter.
 */
export const THESAURUS = `
ac armor-class defense: armor
hp hit-points health hitpoints
max maximum highest cap limit most upper
min minimum lowest least fewest
dc difficulty target-number tn: check save
xp exp experience: level
gm dm referee game-master gamemaster narrator
pc player character adventurer hero: creature party
npc non-player-character: character creature
hireling henchman follower sidekick retainer companion: npc
party group crew band squad team: member
str strength
dex dexterity agility reflex
con constitution fortitude stamina endurance
int intelligence intellect
wis wisdom, willpower: mind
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
aoe area-of-effect area: effect
crit critical nat-20 natural-20
nat natural
fumble botch nat-1 natural-1: fail
save saving-throw
check test roll
stat statistic attribute score: ability
stat-block statblock profile: statistic
temp temporary
gp gold
sp silver
cp copper
ft feet foot
mph miles-per-hour: speed
homebrew house-rule made-up unofficial: ours house
official canon raw original: source published
ruling interpretation clarification errata
buff boost bonus benefit perk: advantage
debuff nerf penalty drawback downside malus: disadvantage
stack cumulative add-up combine add-together: twice together both add
reroll roll-again retry try-again: again
round-up, round-down, fraction: rounding
random randomly: roll table
chance odds probability likely likelihood percent
table chart
calculator calculate compute work-out figure-out formula
tracker track keep-track
cheat-sheet crib-sheet quick-reference summary overview recap
print printable pdf handout
author wrote writer credit, publisher, creator: source
license licence copyright: credit
feat talent perk
trait quirk feature characteristic quality property
class type kind category variety sort
condition status
chargen character-creation
bbeg villain antagonist nemesis: enemy
tpk party-wipe: death
minion mook lackey underling goon: enemy
d100 percentile: dice
session game-night, one-shot, campaign: game play
scenario module adventure
oracle yes-or-no: question
gmless no-gm: solo
x-card lines-and-veils: safety
mini miniature token figurine
opposed contested: roll
cooldown recharge refresh: regain
respec retrain: change
rp roleplay role-play
ooc out-of-character
pvp player-versus-player
pregen premade pregenerated
prep preparation
sci-fi scifi science-fiction
d4, d6, d8, d10, d12, d20: dice
glossary terminology jargon: term

attack strike hit assault
stab thrust impale pierce: melee attack weapon
slash hack chop swing: melee attack weapon
punch smack whack, kick: unarmed melee attack
cut slice sever: slash
shoot fire snipe: ranged attack weapon
throw hurl toss fling lob chuck: ranged
bow longbow shortbow, crossbow, sling: ranged weapon
archer archery: bow ranged
arrow, bolt, bullet: ammunition ranged
gun firearm: ranged weapon shoot
pistol handgun revolver, rifle musket, shotgun: gun firearm weapon
blaster laser: gun energy weapon
javelin, dart: thrown ranged weapon
sword blade: melee weapon
longsword, shortsword, greatsword, rapier, scimitar saber, katana: sword weapon
axe hatchet greataxe battleaxe: melee weapon
club cudgel, mace, hammer warhammer maul, flail: melee weapon
dagger knife: light melee weapon
spear pike lance, halberd glaive polearm, whip: reach melee weapon
ballista, catapult trebuchet, cannon, turret: siege weapon
bomb grenade dynamite explosive
explode explosion blast burst blow-up detonate: area
missile rocket torpedo: weapon
ammo ammunition
dual-wield two-weapon off-hand
unarmed fist barehanded: melee
melee hand-to-hand close-combat
fight combat battle encounter brawl skirmish: attack
enemy foe opponent hostile attacker adversary: creature target
ally friend teammate buddy comrade: creature
ambush surprise off-guard unaware
backstab sneak-attack: surprise
hurt harm damage injure wound injury
blood gore bleed: wound
scar, bruise, gash: wound injury
maim mutilate dismember amputate: injury limb
behead decapitate: head kill
pain agony ache suffer
torture torment: pain
smash bash batter crush: damage hit destroy
destroy demolish ruin wreck obliterate raze annihilate: damage
break snap crack shatter bust: damage
tear rip shred rend
fragile flimsy brittle delicate frail: break
sturdy tough durable robust reinforced solid hardy: armor hit-points
die dead death perish
kill slay: death
fatal lethal deadly: death
murder assassinate: kill
massacre slaughter: kill
survive live alive outlive: death
unconscious knocked-out ko pass-out faint out-cold black-out: incapacitated
stun daze, paralyze: incapacitated condition
petrify turn-to-stone: condition
downed dying bleeding-out: unconscious 0-hit-points
asleep sleep nap doze slumber: rest unconscious
wake awake awaken rouse
heal cure mend recover restore regain: hit-points repair
resurrect revive raise-dead back-to-life: death
grab grapple seize wrestle tackle pin clutch: hold
restrain entangle snare bind immobilize stuck: grapple trap
web, net, vine: restrained
shackle manacle handcuff fetter: restrained chain
capture catch kidnap abduct: prisoner
rescue liberate set-free: save
shove push knock bump nudge knockback: force move
trip knock-down knock-over topple: prone
prone lying lie-down lie-flat lay-down
stand-up get-up: prone
dodge evade duck sidestep avoid get-out-of-the-way
block parry deflect: defense
protect shield guard defend shelter: cover armor
protection safe safety: cover armor resistance
hide sneak stealth conceal creep lurk: cover unseen
flee escape run-away retreat back-away back-off get-away withdraw: disengage
chase pursue pursuit
sprint dash gallop run double-move: speed
charge rush: ram move
ram run-over run-down trample plow mow-down drive-into drive-over: hit collision
crash collide collision slam smash-into run-into bump-into head-on: hit impact
immune immunity unaffected invulnerable: resistance
resist resistance half-damage withstand: immune
vulnerable vulnerability weakness
armor plating barding: ac
plate, mail chainmail, breastplate, helmet helm: armor
aim target
miss: fail
fail flunk botch mess-up screw-up failure
succeed pass success make-it
win winner victory triumph: finish
defeat beat overcome vanquish
tie draw dead-heat stalemate: same
provoke trigger cause
ready hold-action prepare
help assist aid cooperate teamwork: together
react reaction response, interrupt: action
counterattack retaliate riposte hit-back
surrender yield give-up: morale
disarm: weapon drop
flank surround
bite, claw talon, gore, sting, peck: attack
swallow engulf devour: eat
range reach: distance
line-of-sight los: see sight
bounce shrug-off, absorb soak: resistance threshold
sabotage disable cripple: damage break
accident mishap: crash fail
bloodied injured: half hit-points
friendly-fire: ally damage
nonlethal subdue: unconscious
war warfare conflict: battle
army troops legion military: soldier
invade raid, conquer, siege: attack war
truce ceasefire treaty: peace
duel single-combat: fight
point-blank close-range
full-auto autofire: burst fire
headshot called-shot: aim
unsheathe: draw weapon
sheath scabbard holster
buckler: shield
bulletproof kevlar: armor
fireproof: fire resistance
camouflage: hide
fracture broken-bone: injury
concussion: head injury
limp lame: leg injury
dizzy vertigo: dazed
frostbite hypothermia: cold exposure
heatstroke sunburn: heat exposure
hinder hamper impede
weaken enfeeble
strengthen fortify reinforce
tactic strategy

spell magic cast caster spellcasting magical
cantrip, incantation: spell
sorcery witchcraft arcane occult: magic
wizard mage magician, sorcerer, warlock, witch, druid, shaman: spell caster
cleric priest: religion caster
fighter warrior, barbarian, ranger, paladin, knight, monk, bard, rogue: character class
spellbook grimoire: spell book
wand, staff, rod, scroll, orb: magic item
potion elixir tonic: heal magic item
amulet talisman pendant: magic item
artifact relic: magic item
attune: magic item
fireball: fire spell area
fire flame burn blaze ignite scorch
cold frost freeze ice chill
hot heat warm: temperature
lightning electric shock zap
thunder sonic
acid corrode caustic
poison venom toxic toxin
antidote antitoxin remedy: cure poison
psychic psionic mental psi: mind
telepathy mind-reading: thought mind
telekinesis: move object mind
necrotic, radiant: damage type
necromancy: undead death
bludgeoning blunt
charm enchant beguile
mind-control dominate brainwash hypnotize: charm compel
curse hex jinx
bless boon
disease sick illness plague infection
fever, cough, vomit nausea: sick
teleport blink: portal
portal gateway rift: gate
summon conjure invoke
banish exorcise: dismiss
invisible unseen: see
concentrate focus: spell
dispel, counterspell, antimagic: magic end
backfire miscast: mishap spell
illusion illusory mirage phantom: fake
hallucinate delusion: illusion
transform polymorph shapeshift shapechange turn-into morph: form
mutate mutant deformed: change
disguise impersonate: appearance
enlarge grow expand: size
shrink: size small
scry clairvoyance: divination
foresee predict prophecy foretell: divination future
seer prophet fortune-teller: oracle
omen portent premonition: sign
ward abjure: protect
force-field: shield barrier
rune glyph sigil: symbol
ritual ceremony rite
sacrifice offering: ritual
mana spell-slot spell-point
regenerate regrow: regain hit-points
drain siphon leech
soul spirit
plane dimension realm
hell underworld, heaven, afterlife: plane
immortal undying ageless
incorporeal ethereal intangible
alchemy: potion
supernatural paranormal uncanny
corrupt taint defile
purify cleanse
god goddess deity divine
holy sacred hallowed: divine
religion faith worship pray: god
cult sect: religion
zealot fanatic, heretic: faith
evil wicked unholy sinister
enchanted enchantment: magic item
elemental element
pyromancy: fire magic
seance: spirit ritual
reincarnate rebirth reborn
miracle: divine
blasphemy sacrilege desecrate
atone penance redeem
compel geas: command
repel drive-off ward-off
aura emanation
eldritch otherworldly
superpower superhuman: power
time-travel: past future

undead, monster, humanoid: creature
zombie, skeleton, ghoul, vampire, mummy, lich: undead
ghost specter wraith phantom apparition: undead spirit
haunt, possessed: ghost
werewolf lycanthrope: shapechanger
construct golem automaton animated
demon devil fiend
angel celestial
fairy fey faerie fae pixie sprite
slime ooze jelly goo blob
goblin, orc, kobold, gnoll, troll: monster creature enemy
giant, ogre, dragon wyrm drake: large huge creature
halfling, gnome: small creature
human, elf elven, dwarf dwarven: humanoid ancestry
hag crone: witch
mermaid merfolk
genie djinn
abomination monstrosity aberration: monster
alien extraterrestrial xeno
bestiary: monster creature
animal beast critter wildlife fauna: creature
pet familiar: animal companion
horse pony stallion mare steed: animal draft mount
mule donkey ass: animal draft
ox oxen, bull cow cattle: animal draft livestock
sheep lamb, goat, pig boar hog, chicken: animal livestock
dog hound mastiff canine: animal
wolf wolves, fox, bear, deer stag, camel, elephant: animal
cat feline, lion, tiger, panther: animal
rat mouse mice rodent: vermin
snake serpent viper, lizard, crocodile alligator: reptile
frog toad: amphibian
ape monkey gorilla
eagle, hawk falcon, crow raven, owl, vulture: bird fly
griffon griffin, pegasus, bat: fly creature
bug insect: vermin
beetle, ant, bee, wasp, locust: insect
spider arachnid: web
worm maggot grub larva
shark, whale, eel, octopus, squid: sea aquatic
swarm horde, herd flock pack: group
lair den nest
predator carnivore: hunt prey
breed species race ancestry lineage heritage
corpse cadaver carcass remains: dead body
bone skeleton, skull: remains
arm, leg: limb
finger, palm, fist: hand
tooth teeth fang, tusk: bite
mouth jaw maw
tentacle tendril
horn antler
fur pelt: hide skin
shell carapace chitin: armor
guts entrails innards: organ
stomach belly
throat neck
brain: mind head
beard mustache: hair
scales scaly: skin
feather plumage: wing
hoof hooves, paw: foot
heart, lung, liver: organ
spit saliva drool
egg spawn offspring
parasite, leech, flea: vermin
crab, lobster: crustacean
rabbit hare, squirrel: animal
cannibal man-eater: flesh
habitat environment biome

person people guy folk: creature
man men male
woman women female lady
child children kid youth young
baby infant newborn hatchling: young
old elderly aged elder: age
family kin relative
father dad, mother mom: parent family
brother, sister, twin: sibling family
son, daughter: child family
husband, wife: spouse
marry marriage wedding
lover sweetheart romance: love
ancestor forebear
heir successor: inherit
king queen monarch emperor: ruler royal
prince princess: royal noble
noble aristocrat lord, baron, duke: title
leader captain chief boss commander officer
mayor governor, politician: leader official
peasant commoner villager serf
servant maid butler
guard sentry watchman
police cop sheriff constable: law guard
soldier trooper infantry: warrior
mercenary sellsword: soldier hire
thief thieves burglar robber pickpocket: criminal rogue
bandit brigand outlaw highwayman raider: criminal enemy
pirate buccaneer corsair: ship
thug ruffian gangster: criminal
assassin hitman killer murderer
spy informant espionage: agent
detective investigator
prisoner captive hostage inmate
slave thrall: captive
merchant trader vendor shopkeeper peddler dealer
innkeeper bartender barkeep: tavern
smith blacksmith: forge
craftsman artisan, carpenter, mason: craft repair
mechanic engineer technician: repair
worker laborer
doctor medic physician surgeon healer
scholar sage professor academic
scientist researcher
teacher mentor tutor instructor
student apprentice pupil
expert specialist veteran
sailor mariner seaman: crew
messenger courier herald
diplomat envoy ambassador emissary
minstrel bard musician, actor, jester: performer
beggar vagrant homeless: poor
hermit recluse loner
traveler wanderer nomad drifter, pilgrim: journey
stranger outsider foreigner
exile outcast refugee
patron employer client sponsor
reporter journalist: news
lawyer attorney, judge magistrate: law court
profession occupation career job
prostitute courtesan
farmer, shepherd herder: peasant
hunter trapper poacher
cook chef: food
tailor seamstress: clothing
herbalist apothecary: medicine
scribe clerk
bodyguard protector guardian
monk friar, nun, bishop: clergy
gravedigger undertaker: burial
astronaut spacer
settler colonist pioneer
citizen resident inhabitant
civilian bystander
victim casualty
suspect culprit perpetrator
orphan urchin: child
pregnant childbirth: birth

appearance looks-like description
beautiful pretty handsome attractive: appearance charisma
ugly hideous grotesque: appearance
fat plump obese stout: physique
thin skinny slender gaunt: physique
muscular brawny burly: strong physique
pale pallid
dirty filthy grimy
ragged tattered shabby
fancy elegant ornate lavish
tattoo, birthmark: mark
personality temperament demeanor disposition
habit mannerism quirk
flaw vice fault: weakness
want wish desire crave
goal motive motivation objective ambition agenda: want
belief ideal principle creed
emotion feeling mood
attitude: reaction disposition
happy glad cheerful joy
sad sorrow grief mourn gloomy
despair hopeless depressed
angry anger mad rage fury furious berserk: hostile
annoy irritate grumpy
frighten fear scare afraid terrify terror panic dread
creepy eerie spooky: horror
phobia: fear
nervous anxious worried uneasy
brave fearless courage bold: frightened
coward timid: fear
hate hatred loathe despise
love affection adore
jealous envy
greed avarice
proud pride arrogant vain
shame guilt regret remorse
revenge vengeance avenge grudge
mercy forgive pity compassion
friendly kindly amiable
cruel brutal ruthless sadistic
rude impolite
polite courteous manners etiquette
honest truthful sincere
sly cunning devious
suspicious distrust paranoid wary
careful cautious
reckless careless rash impulsive
stubborn obstinate
curious inquisitive nosy
confuse bewilder disorient
insane crazy madness insanity: sanity
stress strain trauma: sanity morale
obsess fixate compulsion
drunk intoxicated: alcohol
addict withdrawal: drug
smart clever intelligent
sentient sapient self-aware
stupid dumb foolish mindless
strong powerful mighty: strength
weak feeble: strength
aggressive vicious fierce savage violent
loyal obedient faithful devoted
alignment morality ethics
shy bashful reserved
lonely isolated
bored dull tedious
lazy idle sloth
generous charitable
selfish, stingy miserly: greed
humble modest
serious stern solemn
talkative chatty
eager enthusiastic excited
disgust revulsion
amaze astonish awe
embarrass humiliate: shame
trust rely depend
respect honor esteem
hobby pastime interest
bald, blond: hair
accent: voice speech
naked nude

see sight vision spot notice perceive look detect sense
watch observe: see
lookout keep-watch: guard
hear listen sound noise
eavesdrop overhear: listen
loud noisy: sound
quiet silent: stealth sound
deaf: hear
smell scent sniff odor stink stench
blind cant-see: sight
darkvision night-vision infravision: dark see
dark darkness unlit dim gloom shadow: light
glow shine bright illuminate: light
lantern lamp, torch, candle, flashlight: light
search investigate examine inspect
find discover locate
reveal expose uncover
seek look-for: search
persuade convince diplomacy talk-into
negotiate bargain haggle: persuade
lie deceive bluff trick deception
cheat swindle scam fraud: deceive
fake false counterfeit forgery
betray traitor treachery treason
seduce flirt: charm
lure bait tempt entice
distract diversion
threaten coerce bully intimidate
blackmail extort: threaten
insult mock taunt
argue quarrel dispute disagree
talk speak speech say tell conversation
language tongue dialect, translate: speak
shout yell scream shriek
roar howl growl: sound
whisper mutter murmur
cry weep sob
laugh joke funny humor
ask question inquire
interrogate: question
answer reply respond
beg plead
refuse reject deny
agree accept consent
accuse blame
order command instruct
promise vow oath swear pledge
message send signal communicate
warn alarm alert
rumor gossip hearsay: news
meet visit gathering
think thought mind
remember memory recall: know
forget amnesia: memory
knowledge lore information info
understand comprehend
identify recognize, appraise: know
train teach learn practice
study research
plan scheme plot strategy
dream nightmare: sleep
calm soothe pacify
tame domesticate: animal handling
encourage inspire rally: morale
steal rob theft pickpocket hijack
heist burglary break-in: steal
infiltrate sneak-in trespass
lock unlock pick-lock lockpick: door
pry force-open crowbar: open
shut close seal
track trail follow footprint
forage scavenge, hunt: food
explore scout survey reconnoiter
navigate lost: travel map
tired exhausted fatigue weary worn-out
rest camp break downtime breather
overnight all-night: night rest
breathe breath: air
suffocate choke strangle asphyxiate, drown: breath air
hungry hunger starve famine: food
thirst dehydrate: water
medicine first-aid bandage medkit: heal
athletics, acrobatics: check skill
give grant bestow gift
get obtain acquire receive
try attempt
wait delay postpone
wash bathe clean
sing song music, dance: perform
gamble bet wager
celebrate festival feast holiday
carouse revel: drink
boast brag
praise compliment flatter
apologize sorry
confess admit
greet hello welcome
mimic imitate
obey comply
disobey defy
guess estimate
deduce infer
explain describe
decipher decode decrypt: code
stalk tail: follow
patrol: guard
collect gather
spy-on snoop: observe
touch feel
taste flavor

society culture civilization
custom tradition
kingdom empire nation country realm
government politics regime: authority
faction guild organization order: group
clan tribe: family
gang mafia syndicate cartel: criminal
corporation company corp megacorp business
alliance coalition: ally
rival competitor, feud: enemy
rebel revolt uprising revolution mutiny
riot unrest protest
tyrant dictator oppress
conspiracy intrigue: plot
law legal justice
crime criminal illegal: law
arrest imprison detain: law
prison jail cell
trial verdict: court law
punish penalty sentence
execution gallows: death punish
smuggle contraband black-market: illegal
bounty wanted: reward
bribe: pay
reputation fame renown prestige notoriety
bond relationship friendship connection contact
contract deal agreement pact
duty obligation responsibility
cost price buy purchase pay how-much-is how-much-for how-much-are worth fee afford
expensive pricey costly: cost price
cheap cheapest inexpensive budget discount: cost price
money coin currency cash: gold cost price
sell resell: price trade
trade barter exchange commerce
hire rent, wage salary income: cost pay
free no-cost: cost
debt owe loan borrow lend
tax toll tariff tribute
rich wealth: money
poor poverty destitute: money
treasure loot hoard plunder: reward
reward prize
valuable precious
own owner possess belong
vote elect ballot
council senate parliament: government
embargo blockade: trade
heraldry crest emblem insignia
passport, visa: document
ransom: hostage pay
bank, treasury: money
lifestyle living-expenses: upkeep
profit earn revenue
contest competition tournament
taboo forbidden
scandal disgrace: reputation

move movement go travel
walk on-foot march hike trek: travel speed
travel journey trip voyage overland expedition: distance day
wander roam
speed fast quick pace velocity swift rapid
fastest quickest top-speed full-speed max-speed flat-out: speed
accelerate speed-up go-faster faster gain-speed pick-up-speed: speed
hurry haste: speed
slow slow-down brake decelerate: speed stop
stop halt pull-up brake standstill: slow
stationary parked stopped motionless standing-still not-moving idle immobile
start begin get-going set-off launch: first
turn corner steer veer swerve bend curve change-direction u-turn: maneuver
spin rotate
reverse backward back-up: move direction
maneuver stunt trick
drive steer pilot control handle operate: driver
driver pilot coachman teamster helmsman: drive
reins, helm tiller: driver control
runaway out-of-control uncontrolled driverless no-driver nobody-driving: driver
take-over replace substitute swap switch backup: change
jump leap hop vault spring
bail jump-off jump-out: jump leave
climb scale clamber scramble: ladder
rise ascend go-up
descend go-down
fall drop tumble plummet fall-off fall-out thrown-off knocked-off
collapse cave-in crumble
flip overturn tip-over capsize roll-over upside-down on-its-side topple upend: prone
upright right-side-up: prone
crawl: prone
swim, wade ford, dive, sink: water
fly flight airborne soar glide wing: air
hover levitate float: fly
dig burrow tunnel excavate
board get-on get-in climb-on hop-on jump-on embark mount enter
dismount get-off get-out disembark exit leave step-off
ride aboard on-board onboard: passenger
passenger rider occupant: crew
cling hang hold-on hang-on dangle grip
squeeze cram crowd overcrowd cramped: capacity
fit room space hold accommodate: capacity
sit seat bench chair
pull haul tow drag tug
carry lift lug: capacity weight
cargo load freight goods, luggage baggage: weight supplies
overload overweight too-heavy encumbered encumbrance overburdened: weight capacity load
weight weigh how-heavy mass, lb pound, ton, kg: heavy
hitch harness yoke hook-up attach tether
unhitch unhook detach cut-loose release unharness disconnect untie
tie strap lash fasten buckle secure: harness rope
skid slide slip drift
shake bumpy wobble jolt unsteady unstable rattle
steady stable smooth balance
agile nimble maneuverable: turn
clumsy sluggish unwieldy cumbersome
overtake outrun catch-up: race speed
straight direct: line
heading direction course
momentum inertia
land touch-down: fall
arrive reach get-to
approach closer: move
cross traverse go-through pass-through: enter
stay remain: keep
return come-back get-back: regain
vanish disappear
appear emerge
deliver bring fetch
escort accompany: protect

place location site
region area territory zone
wilderness wilds outdoors: terrain
swamp bog marsh mire fen wetland: difficult-terrain
mud muck, rubble debris, undergrowth: difficult-terrain
rocky rough uneven off-road: difficult-terrain ground
snow, ice, sand dune: difficult-terrain
forest woods woodland, jungle: terrain tree
hill slope uphill downhill incline steep: terrain
mountain peak summit: terrain
valley canyon gorge ravine
grassland prairie steppe meadow: plains
desert, wasteland badlands: terrain
arctic tundra glacier polar: cold
volcano lava magma
road street highway, path trail track: route
ground terrain floor surface
river stream creek, lake pond pool: water
sea ocean: water
coast shore beach
island isle
underwater submerged aquatic: water
cliff ledge precipice, pit hole, chasm gap crevasse: fall
obstacle barrier barricade obstruction: hazard
wall, tree, boulder, fence, gate: obstacle object
climate, wind gust: weather
rain downpour, snow blizzard, hail: weather
storm tempest, hurricane, tornado: weather wind
fog mist haze, cloud: weather
smoke fumes vapor gas
earthquake quake tremor, flood, drought, avalanche landslide: disaster
winter, summer, autumn: season
sunlight daylight sun: light
plant vegetation flora
bush shrub, flower, herb, moss: plant
mushroom fungus fungi mold spore
town city, village hamlet, colony: settlement
district neighborhood quarter, slum: city
shop store market bazaar: buy merchant
inn tavern pub bar, hotel: lodging
house home dwelling residence: building
building structure
hut cabin cottage shack, mansion manor: house
castle fort fortress stronghold citadel
tower spire
hideout headquarters hq base
temple church shrine chapel, altar: religion
monastery abbey convent
grave tomb crypt catacomb, graveyard cemetery: burial
funeral bury burial: death
library archive: book
school academy university college
hospital clinic infirmary medbay: medical
lab laboratory
factory workshop forge
warehouse storeroom storage
farm crop harvest
port harbor dock pier
arena stadium, circuit racetrack lap: race
dungeon, cave cavern grotto: underground
maze labyrinth
abandoned deserted derelict: ruin
room chamber
corridor hallway hall passage
cellar basement: underground
sewer drain
ceiling: roof height
pillar column
statue sculpture idol, monument: landmark
door doorway hatch entrance
window porthole opening slit
stairs steps staircase, ladder: climb
trap snare booby-trap: hazard
tripwire, pressure-plate: trap trigger
lever switch button: mechanism
inside interior indoors within enclosed
outside exterior outdoors external
roof top rooftop on-top
under underneath beneath below
behind rear back
front ahead forward
side flank edge
middle center
border boundary frontier
beside next-to adjacent alongside nearby near close
distant remote faraway
map layout floor-plan diagram blueprint plan schematic
grid square hex tile battlemap: map feet space
palace, throne: royal
barracks garrison: soldier
rampart battlement, moat: castle
kitchen galley, pantry: food
bedroom quarters dormitory
toilet latrine privy bathroom
fireplace hearth, campfire: fire
fountain, oasis, waterfall: water
garden orchard, grove: plant
alley lane: street
plaza courtyard
mine quarry: ore
elevator: lift
vent duct shaft
asylum sanatorium: hospital
sanctuary refuge haven
quicksand: hazard
sky overhead: air

vehicle transport conveyance
cart wagon, carriage coach buggy, caravan, chariot: vehicle
sled sledge sleigh: vehicle
ship boat vessel: vehicle
raft, barge, canoe, ferry: boat
car automobile, truck van, bike motorcycle: vehicle
aircraft airplane, helicopter, airship: vehicle fly
starship spaceship spacecraft shuttle: ship
wheel tire, axle: part
engine motor thruster: power
fuel gasoline gas, coal: engine
hull chassis frame body
deck platform
saddle, tack bridle: mount
planet world
moon satellite, asteroid meteor, comet: orbit space
galaxy, universe cosmos, nebula: star space
vacuum void decompression: space
zero-g weightless: gravity
ftl faster-than-light hyperspace warp: jump
spacesuit vacuum-suit eva: suit
oxygen atmosphere life-support: air
cryo cryosleep stasis hibernate
radiation radioactive fallout nuclear
tech technology
machine machinery mechanical device gadget
robot android bot, drone, mech: machine construct
ai artificial-intelligence: computer
hack, software program, terminal console: computer
internet cyberspace network
cyborg cybernetic cyberware implant augment prosthetic
sensor scanner radar: detect
radio comms phone: communicate
camera surveillance: security
battery, generator, reactor: power energy
malfunction glitch breakdown jam: fail
airlock: door hatch
hangar, spaceport starport: dock
cockpit: pilot bridge
escape-pod lifeboat
hologram: image illusion
nanite nanobot nanotech
gene genetic dna
blackout outage: power
distress-call sos mayday: signal
sail, mast, rigging: ship
shipwreck wreckage: wreck
stranded marooned castaway

object item thing
equipment gear item kit
inventory belongings possessions: gear
box chest crate, barrel keg: container object cargo
bag backpack sack pouch: gear container
bottle flask vial jar: container
cup goblet chalice mug
bed bunk: furniture comfort
tent, bedroll blanket: camp
rope cord, chain: tie
clothes clothing garment outfit attire
cloak cape, robe, coat jacket: clothing
boot shoe footwear
glove gauntlet
hat hood, crown circlet: head
glasses spectacles goggles
ring, necklace, bracelet: jewelry
gem jewel gemstone: treasure
diamond, ruby, emerald, pearl: gem
trinket bauble curio keepsake
book tome, diary journal: writing
letter note document: message
painting picture portrait: art
mirror reflection
flute, lute, drum, harp: instrument music
food ration eat meal feed fodder provisions
bread, meat, fruit: food
drink beverage: water
ale beer, wine, liquor whiskey booze: alcohol drink
drug narcotic, stim stimulant, pill: medicine
tool toolkit
material component ingredient, part spare: supplies
wood wooden timber lumber
iron steel, bronze brass, ore: metal
stone rock
cloth fabric silk wool
dirt soil earth
junk scrap trash garbage salvage
glue adhesive sticky
oil grease: slippery
rot decay spoil, rust: age
melt dissolve
wet damp soaked
extinguish put-out douse: fire
flag banner standard pennant
spike barb spine thorn
repair fix mend patch rebuild: restore
maintenance upkeep service: repair
build construct craft make design assemble create
upgrade enhancement improvement modification mod add-on accessory customize: equipment
install fit attach equip add
wear don put-on: equip
shovel spade, pickaxe: dig tool
telescope spyglass, binoculars: see
tinderbox, flint: fire
waterskin canteen: water
coffin casket sarcophagus: tomb
paper parchment, ink, quill pen: writing
inscription engraving carving
doll puppet: toy
color colour hue
red crimson scarlet

story tale narrative plot
quest mission job task errand
hook seed prompt idea: adventure
twist complication setback
backstory background history origin
legend myth folklore
theme tone genre
ending finale climax epilogue
event incident occurrence happen
secret hidden: mystery
puzzle riddle enigma
code cipher password
clue hint evidence
strange weird odd bizarre unusual
problem trouble
luck fortune: chance
fate destiny doom
unlucky bad-luck misfortune
disaster catastrophe calamity apocalypse
danger dangerous risk risky peril threat hazard
partial-success mixed-success: complication

distance how-far far, mile, km kilometer: range
height how-high how-tall tall high
size how-big how-large dimension
big large huge enormous massive gigantic gargantuan: size
bigger larger, biggest largest: size
small little tiny: size
smaller, smallest tiniest: size
width how-wide wide
length long
depth how-deep deep
how-long duration time: minute hour
how-often frequency: once per
day daily per-day
week, month, year annual: day time
dawn sunrise morning
dusk sunset twilight evening
night midnight nocturnal: dark
countdown timer deadline clock: time
ancient antique: old
number count amount quantity total
half 50 halve
double twice 2-times
triple 3-times thrice
0 none nothing no
1 single alone solo only-one
2 pair couple both second
extra additional more another spare
several multiple many
few fewer not-enough too-few lack insufficient shortage
run-out deplete use-up consume spend expend
all every whole entire everyone everybody
nobody no-one unmanned empty: no
unlimited infinite endless
same identical equal matching
similar alike resemble
copy duplicate clone replica
different mixed mix differ mismatched unlike
difference compare versus vs side-by-side comparison better
together simultaneous at-once same-time
increase raise gain grow go-up improve
decrease reduce lower drop lessen go-down: lose
worsen deteriorate
level-up advance advancement progress: level
exceed over above beyond more-than higher
less-than below under
permanent forever eternal for-good, irreparable: lasting
temporary brief
automatic auto always guaranteed
optional variant alternative
require must need prerequisite necessary mandatory
allow permit able legal
prevent forbid ban prohibit
cancel negate nullify ignore
choose pick select choice decide
change alter modify switch swap
end finish expire wear-off
continue keep-going carry-on persist
remove take-off get-rid discard
join recruit enlist new-member sign-up: add
leave quit depart abandon
share split divide
new fresh starter starting
normal usual default standard base basic regular ordinary common
easy easier simple
hard harder difficult tricky
mean meaning definition define stand-for
symbol mark icon sign, asterisk: meaning
name called title
nickname alias: name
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
separate individual apart independent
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
unique one-of-a-kind, rare scarce uncommon: rarity
major severe serious
minor slight trivial
best greatest strongest: highest
worst weakest: lowest
heavy heavier heaviest, lighter lightest: weight
slowest: speed
angle degree
sometimes occasionally
often frequently
sudden abrupt
gradual over-time
almost nearly approximately
opposite inverse reverse
except unless exception
important vital crucial
circle circular, sphere: radius
`;
