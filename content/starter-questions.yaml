# These questions are model-written and model-checked.
kind: questions
title: General knowledge
lang: en
description: Nine categories of questions for teenagers anywhere in the world.
categories:
  - name: Tech
    questions:
      - question: How many bits make one byte?
        answers: [4, 8, 10, 16]
        correct: 8
        explanation: That is enough for 256 different patterns of ones and zeros.
      - question: Who invented the World Wide Web?
        answers: [Linus Torvalds, Steve Wozniak, Tim Berners-Lee, Bill Gates]
        correct: Tim Berners-Lee
        explanation: It was proposed in 1989 to help scientists at CERN share documents.
      - question: Which element are most computer chips built on?
        answers: [Copper, Carbon, Silicon, Zinc]
        correct: Silicon
        explanation: It is refined from quartz, grown into crystals and sliced into wafers.
      - question: Which three colours of light does a phone screen mix?
        answers: ['Red, white, black', 'Red, green, blue', 'Red, yellow, blue', 'Cyan, pink, yellow']
        correct: Red, green, blue
        explanation: All three shining together at full strength look white to our eyes.
      - question: What is the binary number 101 in decimal?
        answers: [3, 5, 6, 9]
        correct: 5
        explanation: From left to right, the three places are worth four, two and one.
      - question: What is a fake message that tries to steal your password called?
        answers: [Phishing, Pinging, Modding, Caching]
        correct: Phishing
        explanation: If a message rushes you to log in, go to the real site yourself instead.
      - question: What carries the signal along a fibre-optic cable?
        answers: [Sound, Heat, Light, Electrons]
        correct: Light
        explanation: The pulses stay inside strands of glass about as thin as a human hair.
      - question: Which language sets the colours and layout of web pages?
        answers: [Bash, C++, CSS, SQL]
        correct: CSS
        explanation: One style sheet can change the look of every page on a whole website.
      - question: In which country was the QR code invented?
        answers: [Japan, Germany, India, Canada]
        correct: Japan
        explanation: It was designed in 1994 to keep track of car parts in factories.
      - question: Which wireless technology is named after a Viking king?
        answers: [WiMAX, Zigbee, Wi-Fi, Bluetooth]
        correct: Bluetooth
        explanation: Its logo joins the runes for the initials of King Harald of Denmark.
      - question: What does a GPS receiver pick up signals from?
        answers: [Routers, Pylons, Buoys, Satellites]
        correct: Satellites
        explanation: It works out where it is from how long each signal took to arrive.
      - question: Which part of a computer forgets its data when the power goes off?
        answers: [ROM, Hard disk, RAM, SSD]
        correct: RAM
        explanation: That is why unsaved work can vanish if the battery suddenly runs out.
      - question: Which animal is the mascot of Linux?
        answers: [Fox, Parrot, Camel, Penguin]
        correct: Penguin
        explanation: The mascot is called Tux and was drawn by Larry Ewing in 1996.
      - question: Who published a program for Babbage's Analytical Engine in 1843?
        answers: [Alan Turing, Ada Lovelace, George Boole, Grace Hopper]
        correct: Ada Lovelace
        explanation: The notes suggested that such a machine might one day compose music.
      - question: Which unit measures electrical resistance?
        answers: [Amp, Watt, Ohm, Volt]
        correct: Ohm
        explanation: Divide the voltage by the current to find a component's resistance.
      - question: Which metal gives its name to the usual smartphone battery?
        answers: [Lithium, Lead, Nickel, Zinc]
        correct: Lithium
        explanation: It is the lightest metal, which helps pack lots of energy into little weight.
      - question: Which system turns a website's name into an IP address?
        answers: [PDF, DNS, USB, FTP]
        correct: DNS
        explanation: It works like a contacts list, so nobody has to remember the numbers.
      - question: Which of these amounts of data is the largest?
        answers: [Megabyte, Terabyte, Gigabyte, Kilobyte]
        correct: Terabyte
        explanation: Each step up this ladder of units is about a thousand times the last.
      - question: What is scrambling data so that only a key unlocks it called?
        answers: [Rendering, Formatting, Compression, Encryption]
        correct: Encryption
        explanation: It protects your messages on their way to any https web address.
      - question: Which programming language is named after a comedy show?
        answers: [Ruby, Python, Fortran, Java]
        correct: Python
        explanation: Guido van Rossum, its Dutch creator, was a fan of the BBC series.
      - question: Which video game is about fitting falling blocks into rows?
        answers: [Tetris, Pong, Pac-Man, Asteroids]
        correct: Tetris
        explanation: Alexey Pajitnov made it in Moscow, with four squares in every piece.
      - question: In which country did the M-Pesa mobile money service launch in 2007?
        answers: [Nigeria, Brazil, Kenya, Peru]
        correct: Kenya
        explanation: It let people send money by text message, with no bank account needed.
      - question: What was the first artificial satellite called?
        answers: [Explorer 1, Vostok 1, Voyager 1, Sputnik 1]
        correct: Sputnik 1
        explanation: Radio amateurs around the world listened to its beeps in October 1957.
      - question: Which part of a computer carries out program instructions?
        answers: [Monitor, Heat sink, Battery, Processor]
        correct: Processor
        explanation: Its billions of tiny switches, called transistors, fit on one small chip.
      - question: Which single symbol is one dot in Morse code?
        answers: [E, T, S, A]
        correct: E
        explanation: The most common letter in English was given the shortest signal.
      - question: Which file format stores pictures as shapes that stay sharp at any size?
        answers: [SVG, BMP, GIF, JPEG]
        correct: SVG
        explanation: It describes lines and curves with numbers instead of a grid of pixels.
      - question: Which device turns movement into electricity?
        answers: [Generator, Capacitor, Resistor, Fuse]
        correct: Generator
        explanation: Spinning a magnet inside a coil of wire makes a current flow in the coil.
      - question: What does sonar use to find objects under water?
        answers: [X-rays, Radio waves, Sound waves, Laser beams]
        correct: Sound waves
        explanation: The longer the echo takes to come back, the further off the object is.
      - question: What is a step-by-step method for solving a problem called?
        answers: [Domain, Cursor, Variable, Algorithm]
        correct: Algorithm
        explanation: The word comes from al-Khwarizmi, a scholar in ninth-century Baghdad.
      - question: What does open-source software let anyone do?
        answers: [Study and change its code, Go online without a signal, Read other users' files, Avoid every virus]
        correct: Study and change its code
        explanation: Its licence also allows people to share their improved versions.
  - name: Nature
    questions:
      - question: Which is the heaviest animal alive?
        answers: [Elephant, Blue whale, Hippo, Orca]
        correct: Blue whale
        explanation: It feeds almost entirely on krill, swallowing tonnes of them in a day.
      - question: How many hearts does an octopus have?
        answers: [1, 2, 3, 8]
        correct: 3
        explanation: Two pump blood through the gills and one serves the rest of the body.
      - question: Which gas do plants take in to make sugar?
        answers: [Hydrogen, Nitrogen, Carbon monoxide, Carbon dioxide]
        correct: Carbon dioxide
        explanation: Much of a tree's wood is built from material it took out of the air.
      - question: Which of these mammals lays eggs?
        answers: [Wombat, Sloth, Otter, Platypus]
        correct: Platypus
        explanation: The only other living mammals that do so are the spiny echidnas.
      - question: On which island do lemurs live naturally?
        answers: [Sri Lanka, Tasmania, Borneo, Madagascar]
        correct: Madagascar
        explanation: Cut off from other primates, they evolved into about a hundred species.
      - question: What do giant pandas mostly eat?
        answers: [Berries, Fish, Eucalyptus, Bamboo]
        correct: Bamboo
        explanation: An enlarged wrist bone works like a thumb to help them grip the stems.
      - question: What is a shark's skeleton made of?
        answers: [Chitin, Cartilage, Bone, Keratin]
        correct: Cartilage
        explanation: The same light, bendy tissue gives your ears and nose their shape.
      - question: How many legs does a spider have?
        answers: [6, 8, 10, 12]
        correct: 8
        explanation: Scorpions and adult ticks have as many, because all are arachnids.
      - question: Which of these is an amphibian?
        answers: [Gecko, Newt, Turtle, Eel]
        correct: Newt
        explanation: Its young hatch in water and breathe through feathery gills.
      - question: Which tree grows from an acorn?
        answers: [Maple, Beech, Oak, Elm]
        correct: Oak
        explanation: Jays and squirrels plant many by burying acorns and never returning.
      - question: Which bird can hover and fly backwards?
        answers: [Hummingbird, Woodpecker, Albatross, Swallow]
        correct: Hummingbird
        explanation: Its wings sweep in a figure of eight, often dozens of times a second.
      - question: In which of these animals does the male carry the young in a pouch?
        answers: [Seahorse, Pelican, Kangaroo, Opossum]
        correct: Seahorse
        explanation: The female places her eggs in the pouch, where they grow until birth.
      - question: Why are flamingos pink?
        answers: [Their food, Sunburn, Cold water, Their blood]
        correct: Their food
        explanation: Chicks hatch grey or white and gain colour from algae and tiny shrimps.
      - question: Which kingdom do mushrooms belong to?
        answers: [Plants, Fungi, Animals, Protists]
        correct: Fungi
        explanation: Most of the organism is a hidden web of threads in soil or wood.
      - question: What is the largest living rodent?
        answers: [Coypu, Beaver, Capybara, Marmot]
        correct: Capybara
        explanation: This South American swimmer can weigh as much as an adult human.
      - question: Which of these can truly fly, rather than glide?
        answers: [Flying squirrel, Colugo, Sugar glider, Fruit bat]
        correct: Fruit bat
        explanation: Its wings are thin skin stretched between very long finger bones.
      - question: What is stored in a camel's hump?
        answers: [Fat, Air, Salt, Water]
        correct: Fat
        explanation: The hump shrinks and flops over when food has been scarce for a while.
      - question: Which land animal is the fastest sprinter?
        answers: [Cheetah, Lion, Greyhound, Ostrich]
        correct: Cheetah
        explanation: Its claws grip like running spikes while its long tail helps it steer.
      - question: What do honeybees share through their waggle dance?
        answers: [The queen's age, The hive's size, When rain is due, Where food is]
        correct: Where food is
        explanation: The dance's angle shows which way to fly compared with the Sun.
      - question: Which part of a flower makes pollen?
        answers: [Anther, Ovary, Stigma, Sepal]
        correct: Anther
        explanation: It sits on top of a thin stalk, where visiting insects brush against it.
      - question: Which rock forms when lava cools?
        answers: [Marble, Slate, Basalt, Limestone]
        correct: Basalt
        explanation: As it shrinks it can crack into tall columns, often with six sides.
      - question: Which cloud brings thunderstorms?
        answers: [Stratus, Cirrus, Cumulonimbus, Altostratus]
        correct: Cumulonimbus
        explanation: Its top can spread into an anvil shape more than ten kilometres up.
      - question: What is the largest living lizard?
        answers: [Green iguana, Gila monster, Nile monitor, Komodo dragon]
        correct: Komodo dragon
        explanation: It lives on a few Indonesian islands and can grow to three metres long.
      - question: Where do wild polar bears live?
        answers: [Antarctica, Patagonia, The Arctic, The Himalayas]
        correct: The Arctic
        explanation: Under their pale fur the skin is black, with a thick layer of blubber below.
      - question: What do we call an animal that is active mainly at night?
        answers: [Arboreal, Nocturnal, Migratory, Diurnal]
        correct: Nocturnal
        explanation: Many have a mirror-like layer in the eye that makes the most of dim light.
      - question: Which butterfly migrates from Canada to Mexico in its millions?
        answers: [Monarch, Blue morpho, Birdwing, Peacock]
        correct: Monarch
        explanation: The journey back north is shared between several generations.
      - question: What are the main builders of a coral reef?
        answers: [Tiny animals, Drifting sand, Lava flows, Tree roots]
        correct: Tiny animals
        explanation: Each polyp, a relative of the jellyfish, makes a hard cup to live in.
      - question: Which trees grow in salty mud along tropical coasts?
        answers: [Cedars, Mangroves, Baobabs, Redwoods]
        correct: Mangroves
        explanation: Their tangled roots shelter young fish and soften the force of storms.
      - question: What is a narwhal's tusk?
        answers: [A rib, A horn, A whisker, A tooth]
        correct: A tooth
        explanation: It grows in a spiral through the upper lip, mostly in males.
      - question: What is the main cause of ocean tides?
        answers: [Melting sea ice, The trade winds, The Moon's gravity, Earthquakes]
        correct: The Moon's gravity
        explanation: Most coasts get two high tides a day, as the Earth turns beneath the pull.
  - name: Sports
    questions:
      - question: How many players does a football (soccer) team start with?
        answers: [9, 11, 13, 15]
        correct: 11
        explanation: A match cannot go on if either side has fewer than seven players.
      - question: Which sport is played with a shuttlecock?
        answers: [Lacrosse, Badminton, Squash, Padel]
        correct: Badminton
        explanation: A traditional shuttlecock has 16 feathers fixed into a cork base.
      - question: In which country was judo created?
        answers: [Thailand, China, Mongolia, Japan]
        correct: Japan
        explanation: Jigoro Kano founded it in 1882, and its name means the gentle way.
      - question: How many rings are on the Olympic flag?
        answers: [4, 5, 6, 7]
        correct: 5
        explanation: They are linked to show athletes from across the world coming together.
      - question: About how long is a marathon?
        answers: [21 km, 36 km, 42 km, 50 km]
        correct: 42 km
        explanation: The exact distance used today was first run at the 1908 London Games.
      - question: What colour jersey does the overall Tour de France leader wear?
        answers: [Pink, Green, Rainbow, Yellow]
        correct: Yellow
        explanation: It matched the pages of the newspaper that organised the race.
      - question: Which country hosted the first men's football World Cup?
        answers: [Brazil, Uruguay, Argentina, Italy]
        correct: Uruguay
        explanation: Only 13 teams took part in 1930, and the hosts won the final.
      - question: How many legal balls make an over in Test cricket today?
        answers: [4, 6, 8, 10]
        correct: 6
        explanation: Wides and no-balls do not count, so the bowler must deliver them again.
      - question: Which word means a score of zero in tennis?
        answers: [Let, Deuce, Duck, Love]
        correct: Love
        explanation: From there, the points in a game go to 15, then 30 and then 40.
      - question: Which country did sprinter Usain Bolt run for?
        answers: [Canada, Barbados, Jamaica, Bahamas]
        correct: Jamaica
        explanation: He won both the 100 m and the 200 m at three Olympics in a row.
      - question: Which national rugby team is called the All Blacks?
        answers: [New Zealand, Australia, Tonga, Fiji]
        correct: New Zealand
        explanation: Before matches they perform a haka, a ceremonial Māori challenge.
      - question: How many points is a basketball free throw worth?
        answers: [1, 2, 3, 4]
        correct: 1
        explanation: It is awarded after a foul, and no defender may try to block it.
      - question: Which chess piece moves in an L shape?
        answers: [Knight, Bishop, Rook, Queen]
        correct: Knight
        explanation: Each move takes it to a square of the opposite colour from the last.
      - question: In which sport do players sweep the ice in front of a stone?
        answers: [Bobsleigh, Bandy, Luge, Curling]
        correct: Curling
        explanation: Sweeping makes the granite stone travel further and straighter.
      - question: What comes first in a standard triathlon?
        answers: [Kayaking, Swimming, Cycling, Running]
        correct: Swimming
        explanation: The clock keeps ticking while athletes change kit between the stages.
      - question: In golf, what is one stroke under par on a hole?
        answers: [Bogey, Eagle, Albatross, Birdie]
        correct: Birdie
        explanation: Par is the number of strokes that an expert is expected to need.
      - question: Which martial art from Brazil blends kicks, dance and music?
        answers: [Kung fu, Aikido, Karate, Capoeira]
        correct: Capoeira
        explanation: Enslaved Africans and their descendants developed it; players form a ring.
      - question: In which South Asian sport does a raider tag rivals and dash back?
        answers: [Carrom, Gilli-danda, Kabaddi, Polo]
        correct: Kabaddi
        explanation: By tradition, the raider keeps chanting the game's name on one breath.
      - question: Which sport uses the foil, the épée and the sabre?
        answers: [Dressage, Kendo, Fencing, Archery]
        correct: Fencing
        explanation: Each has its own rules about which parts of the body count as a target.
      - question: Which city held the first modern Olympic Games?
        answers: [Paris, Rome, Stockholm, Athens]
        correct: Athens
        explanation: The swimming races at those 1896 Games took place in the open sea.
      - question: In which event is the Fosbury flop used?
        answers: [High jump, Pole vault, Diving, Long jump]
        correct: High jump
        explanation: Dick Fosbury won gold in 1968 by going over head first and backwards.
      - question: Which Olympic pool race starts with everyone in the water?
        answers: [Breaststroke, Backstroke, Freestyle, Butterfly]
        correct: Backstroke
        explanation: Flags above the pool warn them when the wall is five metres away.
      - question: Which sport has a defensive player called a libero, in a different shirt?
        answers: [Netball, Basketball, Volleyball, Water polo]
        correct: Volleyball
        explanation: The libero plays in the back row and is not allowed to block.
      - question: What colour is the centre of an Olympic archery target?
        answers: [Gold, Red, Black, White]
        correct: Gold
        explanation: Archers using recurve bows aim at it from a distance of 70 metres.
      - question: Who won the 1960 Olympic marathon barefoot?
        answers: [Mamo Wolde, Kip Keino, Abebe Bikila, Emil Zátopek]
        correct: Abebe Bikila
        explanation: He won again four years later, that time wearing running shoes.
      - question: In which sport did Nadia Comăneci score a perfect 10 in 1976?
        answers: [Dressage, Diving, Skating, Gymnastics]
        correct: Gymnastics
        explanation: The scoreboard was not built for such a mark, so it showed 1.00.
      - question: What does the winter biathlon combine with skiing?
        answers: [Shooting, Sledging, Climbing, Skating]
        correct: Shooting
        explanation: Each missed target costs either extra time or a lap of a penalty loop.
      - question: How many events are in a heptathlon?
        answers: [5, 7, 8, 10]
        correct: 7
        explanation: It is spread over two days, with every result turned into points.
      - question: What may sepak takraw players NOT use to hit the ball?
        answers: [Head, Feet, Hands, Knees]
        correct: Hands
        explanation: This South-East Asian net game was first played with a woven rattan ball.
      - question: Which Paralympic sport uses a ball with bells inside?
        answers: [Goalball, Wheelchair rugby, Boccia, Para badminton]
        correct: Goalball
        explanation: All players wear eyeshades, and the crowd stays silent so they can listen.
  - name: History
    questions:
      - question: Which people built Machu Picchu?
        answers: [Aztec, Maya, Inca, Olmec]
        correct: Inca
        explanation: Its finest walls are cut so exactly that they stand without mortar.
      - question: Which volcano buried Pompeii?
        answers: [Vesuvius, Hekla, Vulcano, Etna]
        correct: Vesuvius
        explanation: The ash of AD 79 preserved streets, paintings and even loaves of bread.
      - question: Who was the first person in space?
        answers: [Neil Armstrong, Alexei Leonov, Yuri Gagarin, John Glenn]
        correct: Yuri Gagarin
        explanation: His flight in April 1961 circled the Earth in less than two hours.
      - question: Who became South Africa's president in 1994?
        answers: [Thabo Mbeki, Nelson Mandela, Desmond Tutu, Kwame Nkrumah]
        correct: Nelson Mandela
        explanation: He had walked free four years earlier, after 27 years in prison.
      - question: Which script did the Rosetta Stone help scholars to read?
        answers: [Linear B, Hieroglyphs, Maya glyphs, Runes]
        correct: Hieroglyphs
        explanation: It carries the same decree in Greek, which they could already read.
      - question: In which year did the Berlin Wall fall?
        answers: [1961, 1975, 1989, 1999]
        correct: 1989
        explanation: East and West Germany became one country less than a year later.
      - question: Who founded the Mongol Empire?
        answers: [Genghis Khan, Attila the Hun, Tamerlane, Kublai Khan]
        correct: Genghis Khan
        explanation: Born Temüjin, he united the tribes of the steppe under his rule in 1206.
      - question: Which empire did Mansa Musa rule?
        answers: [Mali, Benin, Aksum, Kush]
        correct: Mali
        explanation: He gave away so much gold on his 1324 pilgrimage that its value fell.
      - question: Which Mughal emperor had the Taj Mahal built?
        answers: [Akbar, Aurangzeb, Babur, Shah Jahan]
        correct: Shah Jahan
        explanation: The white marble building is a tomb for his wife, Mumtaz Mahal.
      - question: Whose tomb did Howard Carter's team find in 1922?
        answers: [Khufu, Nefertiti, Cleopatra, Tutankhamun]
        correct: Tutankhamun
        explanation: The young king's treasures had lain there for over 3,000 years.
      - question: Which Chinese dynasty made the Terracotta Army?
        answers: [Tang, Qin, Song, Ming]
        correct: Qin
        explanation: Farmers digging a well in 1974 came upon the life-size clay soldiers.
      - question: Who brought printing with metal type to Europe in about 1450?
        answers: [Galileo, Michelangelo, Copernicus, Gutenberg]
        correct: Gutenberg
        explanation: Printers in Korea had already made books with metal type by 1377.
      - question: Gandhi marched to the sea in 1930 against a tax on what?
        answers: [Salt, Tea, Cotton, Rice]
        correct: Salt
        explanation: He walked for 24 days, and crowds joined him along the way.
      - question: Which building did crowds storm in Paris on 14 July 1789?
        answers: [The Sorbonne, The Panthéon, The Bastille, The Louvre]
        correct: The Bastille
        explanation: Only seven prisoners were inside; the crowd had come for gunpowder.
      - question: Who led the first team to reach the South Pole?
        answers: [Robert Scott, James Cook, Roald Amundsen, Robert Peary]
        correct: Roald Amundsen
        explanation: The five Norwegians got there with skis and dog sledges in 1911.
      - question: Who discovered penicillin in 1928?
        answers: [Edward Jenner, Louis Pasteur, Dorothy Hodgkin, Alexander Fleming]
        correct: Alexander Fleming
        explanation: A stray mould had killed the bacteria around it in a laboratory dish.
      - question: What did the Sumerians usually write on?
        answers: [Palm leaves, Sheets of paper, Silk scrolls, Clay tablets]
        correct: Clay tablets
        explanation: They pressed a cut reed into the surface to make wedge-shaped marks.
      - question: Which empire captured Constantinople in 1453?
        answers: [Spanish, Persian, Russian, Ottoman]
        correct: Ottoman
        explanation: Mehmed II had ships hauled over land to get round a harbour chain.
      - question: Which country gave women the vote in national elections in 1893?
        answers: [France, New Zealand, Japan, Switzerland]
        correct: New Zealand
        explanation: Kate Sheppard led the campaign, with a petition over 270 metres long.
      - question: Which country won independence from France in 1804?
        answers: [Senegal, Vietnam, Cuba, Haiti]
        correct: Haiti
        explanation: It was founded by people who had risen up and freed themselves from slavery.
      - question: Who is known in South America as El Libertador?
        answers: [Simón Bolívar, Pancho Villa, Diego Rivera, Hernán Cortés]
        correct: Simón Bolívar
        explanation: Born in Caracas in 1783, he led several countries out of Spanish rule.
      - question: Who spent about 30 years travelling in the 1300s?
        answers: [Ibn Sina, Omar Khayyam, Saladin, Ibn Battuta]
        correct: Ibn Battuta
        explanation: He left Tangier on a pilgrimage at 21 and told of going as far as China.
      - question: Which seafarers reached Newfoundland about 1,000 years ago?
        answers: [Portuguese, Vikings, Romans, Phoenicians]
        correct: Vikings
        explanation: Tree rings show that they were cutting wood there in the year 1021.
      - question: Which empire built the temple of Angkor Wat?
        answers: [Mongol, Khmer, Gupta, Majapahit]
        correct: Khmer
        explanation: Begun in the 1100s as a Hindu temple, it later became a Buddhist one.
      - question: In which year did the Second World War end?
        answers: [1918, 1939, 1945, 1952]
        correct: 1945
        explanation: The United Nations came into being in October of the same year.
      - question: Which disease was declared wiped out worldwide in 1980?
        answers: [Smallpox, Cholera, Measles, Malaria]
        correct: Smallpox
        explanation: Health workers traced each outbreak and vaccinated everyone nearby.
      - question: Which city grew on the site of the Aztec capital?
        answers: [Havana, Mexico City, Panama City, Lima]
        correct: Mexico City
        explanation: Tenochtitlan stood on an island in a lake, reached by long causeways.
      - question: Where did Rosa Parks refuse to give up her seat in 1955?
        answers: [In a cinema, On a plane, On a bus, In a café]
        correct: On a bus
        explanation: Her arrest began a boycott in Montgomery that lasted more than a year.
      - question: Which general took elephants over the Alps?
        answers: [Hannibal, Xerxes, Leonidas, Spartacus]
        correct: Hannibal
        explanation: He set out from Spain in 218 BC to surprise Rome from the north.
      - question: Who led Ming fleets across the Indian Ocean?
        answers: [Yi Sun-sin, Zheng He, Confucius, Sun Tzu]
        correct: Zheng He
        explanation: His seven voyages in the early 1400s reached as far as East Africa.
  - name: Geography
    questions:
      - question: Which is the largest ocean?
        answers: [Pacific, Atlantic, Indian, Arctic]
        correct: Pacific
        explanation: It covers more of the globe than all the land put together.
      - question: What is the capital of Australia?
        answers: [Canberra, Sydney, Perth, Darwin]
        correct: Canberra
        explanation: It was planned from scratch after a design contest held in 1911–12.
      - question: In which country is Mount Kilimanjaro?
        answers: [Tanzania, Uganda, Ethiopia, Zambia]
        correct: Tanzania
        explanation: Africa's highest peak is a volcano that rises almost 5,900 metres.
      - question: Which mountains run down the west of South America?
        answers: [Urals, Andes, Atlas, Rockies]
        correct: Andes
        explanation: They rose as an ocean plate slid beneath the edge of the continent.
      - question: Which river flows through Cairo?
        answers: [Nile, Congo, Tigris, Niger]
        correct: Nile
        explanation: Its Blue and White branches meet far upstream, at Khartoum.
      - question: Which country's flag is not a rectangle or a square?
        answers: [Qatar, Nepal, Sri Lanka, Bhutan]
        correct: Nepal
        explanation: Its two stacked pennants carry a white moon and a white sun.
      - question: Which is the largest hot desert?
        answers: [Sahara, Thar, Kalahari, Gobi]
        correct: Sahara
        explanation: Most of it is bare rock and gravel rather than dunes of sand.
      - question: Which is the deepest lake in the world?
        answers: [Superior, Victoria, Titicaca, Baikal]
        correct: Baikal
        explanation: This Siberian lake is over 1,600 metres deep and has its own kind of seal.
      - question: What is the main language of Brazil?
        answers: [Portuguese, Italian, Spanish, French]
        correct: Portuguese
        explanation: Well over a hundred Indigenous languages are spoken there as well.
      - question: Which country completely surrounds Lesotho?
        answers: [Mozambique, Namibia, South Africa, Botswana]
        correct: South Africa
        explanation: The whole of this mountain kingdom is over 1,000 metres above the sea.
      - question: Which canal links the Mediterranean and the Red Sea?
        answers: [Kiel, Corinth, Panama, Suez]
        correct: Suez
        explanation: Opened in 1869, it saves ships the long voyage around Africa.
      - question: Which city lies on both sides of the Bosporus?
        answers: [Beirut, Istanbul, Ankara, Athens]
        correct: Istanbul
        explanation: Its commuters cross between Europe and Asia by ferry, bridge and tunnel.
      - question: Which line lies at 0° latitude?
        answers: [The Prime Meridian, The Arctic Circle, The Equator, The Date Line]
        correct: The Equator
        explanation: Day and night there last about twelve hours each, all year round.
      - question: Which is the largest island that is not a continent?
        answers: [Greenland, Borneo, Honshu, Sumatra]
        correct: Greenland
        explanation: About four-fifths of it lies under an enormous sheet of ice.
      - question: Which of these countries has no sea coast?
        answers: [Colombia, Paraguay, Ecuador, Chile]
        correct: Paraguay
        explanation: Its barges reach the Atlantic by travelling down the Paraná River.
      - question: What is the capital of Canada?
        answers: [Calgary, Vancouver, Ottawa, Toronto]
        correct: Ottawa
        explanation: In cold winters, part of its Rideau Canal becomes a giant skating rink.
      - question: In which country is the rock-cut city of Petra?
        answers: [Iraq, Oman, Tunisia, Jordan]
        correct: Jordan
        explanation: The Nabataeans carved its tombs straight into pink sandstone cliffs.
      - question: Which river pours over Victoria Falls?
        answers: [Zambezi, Okavango, Limpopo, Orange]
        correct: Zambezi
        explanation: The local name, Mosi-oa-Tunya, means the smoke that thunders.
      - question: Java and Sumatra are part of which country?
        answers: [Philippines, Thailand, Indonesia, Malaysia]
        correct: Indonesia
        explanation: Its thousands of islands stretch across three different time zones.
      - question: What do contour lines on a map join?
        answers: [Areas of equal rainfall, Roads of equal length, Towns of equal size, Points of equal height]
        correct: Points of equal height
        explanation: The closer together the lines are, the steeper the slope will be.
      - question: What is a ring of coral islands around a lagoon called?
        answers: [Peninsula, Isthmus, Delta, Atoll]
        correct: Atoll
        explanation: The word comes from Dhivehi, the language spoken in the Maldives.
      - question: Which river flows through Vienna and Budapest?
        answers: [Volga, Danube, Rhine, Seine]
        correct: Danube
        explanation: It rises in Germany's Black Forest and ends in the Black Sea.
      - question: What carved Norway's fjords?
        answers: [Volcanoes, Strong winds, Glaciers, Meteorites]
        correct: Glaciers
        explanation: The sea later flooded the deep, U-shaped valleys that were left behind.
      - question: Which country has Ulaanbaatar as its capital?
        answers: [Laos, Kazakhstan, Uzbekistan, Mongolia]
        correct: Mongolia
        explanation: Winter nights in this high, inland city often fall below −30 °C.
      - question: In which country is Angel Falls?
        answers: [Peru, Colombia, Venezuela, Ecuador]
        correct: Venezuela
        explanation: The water drops from a flat-topped mountain of a kind called a tepui.
      - question: Which mountains lie between France and Spain?
        answers: [Apennines, Carpathians, Pyrenees, Alps]
        correct: Pyrenees
        explanation: The tiny country of Andorra sits high up among their peaks.
      - question: Which river delta covers much of Bangladesh?
        answers: [Mekong, Ganges, Yangtze, Indus]
        correct: Ganges
        explanation: The Brahmaputra feeds it too, and tigers live in its coastal forests.
      - question: Which city is the capital of Ghana?
        answers: [Dakar, Accra, Kumasi, Lagos]
        correct: Accra
        explanation: It stands on the Gulf of Guinea, very close to 0° longitude.
      - question: Why do swimmers float so easily in the Dead Sea?
        answers: [It is very still, It is very salty, It is very deep, It is very warm]
        correct: It is very salty
        explanation: Water flows in but leaves only by evaporating, so minerals build up.
      - question: In which month does summer begin in Argentina?
        answers: [June, September, March, December]
        correct: December
        explanation: The southern half of the Earth is then tilted towards the Sun.
  - name: Books
    questions:
      - question: Who wrote Frankenstein?
        answers: [Mary Shelley, H. G. Wells, Bram Stoker, Emily Brontë]
        correct: Mary Shelley
        explanation: She began it at 18; the title names the scientist, not his creature.
      - question: Who wrote Things Fall Apart?
        answers: [Chinua Achebe, Wole Soyinka, Nuruddin Farah, Ben Okri]
        correct: Chinua Achebe
        explanation: The 1958 novel follows Okonkwo as colonial rule reaches his Igbo village.
      - question: What does Don Quixote mistake for giants?
        answers: [Windmills, Haystacks, Church towers, Oak trees]
        correct: Windmills
        explanation: His squire, Sancho Panza, tries in vain to tell him what they are.
      - question: Who tells the tales in One Thousand and One Nights?
        answers: [Aladdin, Ali Baba, Scheherazade, King Shahryar]
        correct: Scheherazade
        explanation: She breaks off at dawn each day, leaving the king eager for the rest.
      - question: On which London street does Sherlock Holmes live?
        answers: [Fleet Street, Baker Street, Downing Street, Abbey Road]
        correct: Baker Street
        explanation: Number 221B did not exist when Arthur Conan Doyle wrote the stories.
      - question: In which city is Romeo and Juliet mostly set?
        answers: [Verona, Florence, Rome, Venice]
        correct: Verona
        explanation: Shakespeare took the plot from a poem based on older Italian tales.
      - question: How many lines does a haiku usually have in English?
        answers: [2, 3, 5, 14]
        correct: 3
        explanation: The Japanese form traditionally includes a word that hints at the season.
      - question: Which animals take charge in Animal Farm?
        answers: [Pigs, Hens, Goats, Horses]
        correct: Pigs
        explanation: George Orwell's fable shows how those who win power can be spoilt by it.
      - question: Who is the hero of The Hobbit?
        answers: [Bilbo, Aragorn, Samwise, Frodo]
        correct: Bilbo
        explanation: Tolkien jotted down its first line while he was marking exam papers.
      - question: In which city did Anne Frank write her diary?
        answers: [Brussels, Vienna, Prague, Amsterdam]
        correct: Amsterdam
        explanation: She hid for two years in rooms behind her father's business.
      - question: Which island is Odysseus trying to get home to?
        answers: [Sicily, Crete, Rhodes, Ithaca]
        correct: Ithaca
        explanation: In Homer's poem, the voyage back from Troy takes him ten years.
      - question: Who wrote One Hundred Years of Solitude?
        answers: [Jorge Luis Borges, Vargas Llosa, Isabel Allende, García Márquez]
        correct: García Márquez
        explanation: It follows seven generations of one family in the town of Macondo.
      - question: What kind of animal is Sun Wukong in Journey to the West?
        answers: [Monkey, Dragon, Tiger, Crane]
        correct: Monkey
        explanation: He can shrink his magic staff to needle size and keep it in his ear.
      - question: Whom does Rama set out to rescue in the Ramayana?
        answers: [Draupadi, Radha, Sita, Parvati]
        correct: Sita
        explanation: The Sanskrit epic is retold in dance and puppetry across much of Asia.
      - question: Who wrote Pride and Prejudice?
        answers: [Anne Brontë, George Eliot, Jane Austen, Virginia Woolf]
        correct: Jane Austen
        explanation: An early version of the novel was called First Impressions.
      - question: Which flower does the Little Prince care for on his planet?
        answers: [A tulip, A rose, An orchid, A lily]
        correct: A rose
        explanation: The author, Antoine de Saint-Exupéry, was a pilot like his narrator.
      - question: What is Captain Nemo's submarine called?
        answers: [Nautilus, Pequod, Beagle, Argo]
        correct: Nautilus
        explanation: Jules Verne imagined it running on electricity as long ago as 1870.
      - question: Who created the Moomins?
        answers: [Astrid Lindgren, Johanna Spyri, Tove Jansson, Selma Lagerlöf]
        correct: Tove Jansson
        explanation: She wrote the books in Swedish and drew all the pictures herself.
      - question: In West African tales, what creature is the trickster Anansi?
        answers: [Jackal, Spider, Hare, Tortoise]
        correct: Spider
        explanation: The Akan stories crossed the Atlantic and are still told in the Caribbean.
      - question: Who wrote The Ugly Duckling?
        answers: [Jacob and Wilhelm Grimm, Hans Christian Andersen, Jean de La Fontaine, Charles Perrault]
        correct: Hans Christian Andersen
        explanation: The Danish writer, a shoemaker's son, saw his own life in the tale.
      - question: Which detective did Agatha Christie create?
        answers: [Auguste Dupin, Philip Marlowe, Jules Maigret, Hercule Poirot]
        correct: Hercule Poirot
        explanation: The neat little Belgian first appeared in 1920, in her first novel.
      - question: Who wrote War and Peace?
        answers: [Maxim Gorky, Ivan Turgenev, Leo Tolstoy, Anton Chekhov]
        correct: Leo Tolstoy
        explanation: It follows several Russian families through the wars with Napoleon.
      - question: What is Bagheera in The Jungle Book?
        answers: [A wolf, A panther, A bear, A crocodile]
        correct: A panther
        explanation: Rudyard Kipling wrote these Indian tales while living in snowy Vermont.
      - question: Who wrote The Hunger Games?
        answers: [Veronica Roth, Philip Pullman, Rick Riordan, Suzanne Collins]
        correct: Suzanne Collins
        explanation: Its heroine, Katniss, is named after a water plant with edible roots.
      - question: Which poet won the 1913 Nobel Prize in Literature?
        answers: [Rumi, Ghalib, Tagore, Neruda]
        correct: Tagore
        explanation: His songs became the national anthems of both India and Bangladesh.
      - question: Who wrote The Tale of Genji?
        answers: [Haruki Murakami, Matsuo Bashō, Murasaki Shikibu, Sei Shōnagon]
        correct: Murasaki Shikibu
        explanation: She served at Japan's imperial court about a thousand years ago.
      - question: What is a book that tells its own author's life story?
        answers: [Anthology, Bibliography, Encyclopaedia, Autobiography]
        correct: Autobiography
        explanation: The word is built from the Greek for self, life and writing.
      - question: '"As quiet as a mouse" is an example of what?'
        answers: [Oxymoron, Onomatopoeia, Pun, Simile]
        correct: Simile
        explanation: This kind of comparison announces itself with the word like or as.
      - question: How do the children first reach Narnia in the 1950 novel?
        answers: [By a mirror, By a wardrobe, By a tornado, By a rabbit hole]
        correct: By a wardrobe
        explanation: C. S. Lewis said that it all began with a picture of a faun in the snow.
      - question: Which miser is visited by ghosts in A Christmas Carol?
        answers: [Fagin, Scrooge, Micawber, Pickwick]
        correct: Scrooge
        explanation: Charles Dickens wrote the whole story in about six weeks in 1843.
  - name: Music
    questions:
      - question: How many keys does a standard piano have?
        answers: [64, 76, 88, 96]
        correct: 88
        explanation: There are 52 white ones and 36 black, spanning just over seven octaves.
      - question: In which country did reggae begin?
        answers: [Cuba, Nigeria, Trinidad, Jamaica]
        correct: Jamaica
        explanation: It grew out of two earlier styles, ska and rocksteady, in the late 1960s.
      - question: Which city were the Beatles from?
        answers: [London, Glasgow, Liverpool, Leeds]
        correct: Liverpool
        explanation: They played nearly 300 times in a cellar there called the Cavern Club.
      - question: Who composed the Ninth Symphony that ends with Ode to Joy?
        answers: [Beethoven, Haydn, Brahms, Mozart]
        correct: Beethoven
        explanation: He was almost completely deaf by its first performance in 1824.
      - question: Which instrument made Ravi Shankar famous?
        answers: [Sarod, Bansuri, Tabla, Sitar]
        correct: Sitar
        explanation: Extra strings beneath its frets ring on their own as the others are played.
      - question: What does forte tell a musician to do?
        answers: [Play faster, Play smoothly, Play softly, Play loudly]
        correct: Play loudly
        explanation: It is Italian for strong, and is written in the score as a single f.
      - question: Which is the highest of these singing voices?
        answers: [Alto, Tenor, Bass, Soprano]
        correct: Soprano
        explanation: Its name comes from the Italian word sopra, which means above.
      - question: How many strings does a standard violin have?
        answers: [3, 4, 5, 6]
        correct: 4
        explanation: From lowest to highest, they are tuned to the notes G, D, A and E.
      - question: Which of these is a woodwind instrument?
        answers: [Cornet, Trombone, Saxophone, Tuba]
        correct: Saxophone
        explanation: Its body is metal, but the sound comes from a vibrating reed.
      - question: On which continent did the didgeridoo originate?
        answers: [South America, Asia, Africa, Australia]
        correct: Australia
        explanation: Aboriginal makers use tree trunks that termites have hollowed out.
      - question: What were Caribbean steelpans famously made from?
        answers: [Oil drums, Ship anchors, Church bells, Roof tiles]
        correct: Oil drums
        explanation: Each note is a separate patch of metal, hammered until it is in tune.
      - question: Who composed The Four Seasons violin concertos?
        answers: [Verdi, Vivaldi, Paganini, Puccini]
        correct: Vivaldi
        explanation: The music imitates birdsong, a barking dog and chattering teeth.
      - question: Which country was the pop group ABBA from?
        answers: [Norway, Sweden, Finland, Denmark]
        correct: Sweden
        explanation: The name is made from the initials of the four members' first names.
      - question: In which city did hip-hop begin in the 1970s?
        answers: [Detroit, Los Angeles, New York, Atlanta]
        correct: New York
        explanation: DJs in the Bronx used two turntables to stretch out drum breaks.
      - question: Which dance grew up in Buenos Aires and Montevideo?
        answers: [Salsa, Flamenco, Samba, Tango]
        correct: Tango
        explanation: Its typical sound comes from the bandoneon, a kind of concertina.
      - question: What kind of instrument is the West African djembe?
        answers: [Drum, Rattle, Flute, Harp]
        correct: Drum
        explanation: It is carved from one piece of wood and played with bare hands.
      - question: Who composed the ballet Swan Lake?
        answers: [Tchaikovsky, Stravinsky, Chopin, Prokofiev]
        correct: Tchaikovsky
        explanation: One dancer usually plays both the white swan and the black swan.
      - question: What does a metronome help a musician to keep?
        answers: [A true pitch, A steady beat, A straight back, An even volume]
        correct: A steady beat
        explanation: At a setting of 60, it clicks exactly once in every second.
      - question: How many lines does a standard musical stave have?
        answers: [4, 5, 6, 8]
        correct: 5
        explanation: Notes too high or too low to fit are given short ledger lines.
      - question: Who was the original lead singer of Queen?
        answers: [Paul McCartney, David Bowie, Freddie Mercury, Mick Jagger]
        correct: Freddie Mercury
        explanation: He was born Farrokh Bulsara on the island of Zanzibar in 1946.
      - question: Which country is the group BTS from?
        answers: [South Korea, The Philippines, Japan, Singapore]
        correct: South Korea
        explanation: Its seven members made their debut in 2013, and its fans are called ARMY.
      - question: What does singing a cappella mean?
        answers: [Without a conductor, Without words, Without instruments, Without rehearsing]
        correct: Without instruments
        explanation: The phrase comes from Italian and means "in the style of the chapel".
      - question: Which instrument did jazz star Louis Armstrong play?
        answers: [Clarinet, Double bass, Piano, Trumpet]
        correct: Trumpet
        explanation: He grew up in New Orleans and was just as famous for his gravelly voice.
      - question: Which country is home to gamelan orchestras?
        answers: [Indonesia, Morocco, Pakistan, Peru]
        correct: Indonesia
        explanation: Each set of gongs and metal bars is tuned to be played together.
      - question: Who pioneered Afrobeat?
        answers: [Hugh Masekela, Fela Kuti, Salif Keita, Bob Marley]
        correct: Fela Kuti
        explanation: With drummer Tony Allen, he mixed highlife, jazz and Yoruba rhythms.
      - question: What does a sharp sign do to a note?
        answers: [Shortens it, Raises it, Lowers it, Repeats it]
        correct: Raises it
        explanation: The change is one semitone, the step from one piano key to the next.
      - question: Which country does mariachi music come from?
        answers: [Spain, Chile, Mexico, Portugal]
        correct: Mexico
        explanation: The bass line is played on a huge, round-backed guitar, the guitarrón.
      - question: Which instrument is played without being touched?
        answers: [Harpsichord, Ocarina, Celesta, Theremin]
        correct: Theremin
        explanation: Two antennas sense the player's hands, one for pitch and one for volume.
      - question: On which islands did the ukulele get its name?
        answers: [The Azores, Hawaii, The Bahamas, Fiji]
        correct: Hawaii
        explanation: It developed from small guitars that settlers brought from Madeira.
      - question: Which instrument usually gives an orchestra its tuning note?
        answers: [Oboe, Piccolo, Harp, Cello]
        correct: Oboe
        explanation: Its clear, piercing A is easy for all the other players to hear.
  - name: Food
    questions:
      - question: What is the main ingredient of guacamole?
        answers: [Spinach, Avocado, Green pepper, Cucumber]
        correct: Avocado
        explanation: A squeeze of lime juice helps to stop the dip from turning brown.
      - question: Which beans is tofu usually made from?
        answers: [Butter beans, Soya beans, Kidney beans, Broad beans]
        correct: Soya beans
        explanation: Their milk is curdled and pressed into blocks, rather as cheese is.
      - question: Which spice comes from a crocus flower?
        answers: [Turmeric, Saffron, Paprika, Cardamom]
        correct: Saffron
        explanation: Each flower gives only three red threads, which are picked by hand.
      - question: What is the main ingredient of hummus?
        answers: [Olives, Chickpeas, Lentils, Almonds]
        correct: Chickpeas
        explanation: They are mashed with lemon juice and garlic into a smooth dip.
      - question: Where does kimchi come from?
        answers: [Vietnam, Korea, India, Thailand]
        correct: Korea
        explanation: Families gather in late autumn to salt and season a winter's supply.
      - question: Which gas from yeast makes bread rise?
        answers: [Carbon dioxide, Oxygen, Methane, Carbon monoxide]
        correct: Carbon dioxide
        explanation: Stretchy gluten in the dough traps the bubbles like tiny balloons.
      - question: On which continent were potatoes first farmed?
        answers: [North America, Africa, South America, Europe]
        correct: South America
        explanation: Highland farmers there still grow thousands of different kinds.
      - question: Which tree's seeds are made into chocolate?
        answers: [Cacao, Tamarind, Shea, Kola]
        correct: Cacao
        explanation: Its pods grow straight out of the trunk and the thickest branches.
      - question: What are raisins before they are dried?
        answers: [Plums, Grapes, Cherries, Figs]
        correct: Grapes
        explanation: Drying removes most of the water, so the sugar is far more concentrated.
      - question: Which herb goes into classic Genoese pesto?
        answers: [Mint, Parsley, Basil, Coriander]
        correct: Basil
        explanation: The sauce's name comes from an Italian verb that means to pound.
      - question: Which grain is the base of Spanish paella?
        answers: [Oats, Millet, Rice, Barley]
        correct: Rice
        explanation: The dish comes from Valencia and is named after its wide, shallow pan.
      - question: What is the dark wrapping on a sushi roll made from?
        answers: [Spinach, Tea leaves, Seaweed, Fish skin]
        correct: Seaweed
        explanation: Called nori, it is shredded and dried in sheets, much like paper.
      - question: Which Ethiopian flatbread is made from teff?
        answers: [Pitta, Naan, Lavash, Injera]
        correct: Injera
        explanation: It is soft and sour, and serves as both the plate and the spoon.
      - question: Which seeds are ground to make tahini?
        answers: [Sesame, Poppy, Sunflower, Pumpkin]
        correct: Sesame
        explanation: The plant's ripe pods split open by themselves and scatter the seeds.
      - question: Lack of which vitamin causes scurvy?
        answers: [D, K, A, C]
        correct: C
        explanation: Most mammals make their own, but we have to get ours from food.
      - question: What makes chillies taste hot?
        answers: [Capsaicin, Menthol, Tannin, Caffeine]
        correct: Capsaicin
        explanation: It triggers the nerves that sense heat, though birds barely notice it.
      - question: Which flavouring comes from an orchid?
        answers: [Ginger, Vanilla, Liquorice, Aniseed]
        correct: Vanilla
        explanation: On most farms, every single flower has to be pollinated by hand.
      - question: Which part of a tree is cinnamon?
        answers: [Bark, Leaf, Root, Seed]
        correct: Bark
        explanation: Thin strips curl up into quills as they dry after the harvest.
      - question: What is whisked with sugar to make meringue?
        answers: [Egg whites, Soft butter, Double cream, Egg yolks]
        correct: Egg whites
        explanation: Their proteins unfold and link up to hold air in a stiff foam.
      - question: Which country does the noodle soup pho come from?
        answers: [Malaysia, Japan, Vietnam, Nepal]
        correct: Vietnam
        explanation: Its broth simmers for hours, and it is often eaten for breakfast.
      - question: What is the North African tagine named after?
        answers: [Its main spice, A royal chef, A port city, Its cooking pot]
        correct: Its cooking pot
        explanation: A cone-shaped lid catches the steam and returns it to the stew.
      - question: Which spiky Asian fruit is famous for its strong smell?
        answers: [Papaya, Lychee, Persimmon, Durian]
        correct: Durian
        explanation: It is so pungent that some hotels and trains do not allow it.
      - question: What is ghee?
        answers: [Thick yoghurt, Chilli paste, Clarified butter, Coconut cream]
        correct: Clarified butter
        explanation: With its water and milk solids removed, it keeps well in hot weather.
      - question: Which vegetable makes borscht red?
        answers: [Beetroot, Carrot, Turnip, Radish]
        correct: Beetroot
        explanation: The soup is often served with a spoonful of soured cream on top.
      - question: What is raw fish soaked in to make ceviche?
        answers: [Olive oil, Soy sauce, Goat's milk, Lime juice]
        correct: Lime juice
        explanation: The acid turns the fish firm and white without the use of any heat.
      - question: Which taste is described by the word umami?
        answers: [Sour, Bitter, Sweet, Savoury]
        correct: Savoury
        explanation: Chemist Kikunae Ikeda traced it to glutamate in a broth in 1908.
      - question: Which of these ripens under the ground?
        answers: [Peanut, Pistachio, Walnut, Cashew]
        correct: Peanut
        explanation: After flowering, the plant pushes its young pods down into the soil.
      - question: Which region is jollof rice from?
        answers: [Polynesia, Central Asia, West Africa, Scandinavia]
        correct: West Africa
        explanation: It is cooked in one pot, in a spicy sauce of tomatoes and peppers.
      - question: Which sugar is found naturally in milk?
        answers: [Fructose, Maltose, Sucrose, Lactose]
        correct: Lactose
        explanation: Many adults make too little of the enzyme needed to digest it.
      - question: Which grain is East African ugali usually made from?
        answers: [Oats, Maize, Rye, Wheat]
        correct: Maize
        explanation: The flour is stirred into boiling water until it is stiff enough to shape.
  - name: General
    questions:
      - question: Which planet is the largest in the Solar System?
        answers: [Saturn, Uranus, Jupiter, Neptune]
        correct: Jupiter
        explanation: It has more than twice the mass of all the other planets put together.
      - question: Who painted the Mona Lisa?
        answers: [Johannes Vermeer, Claude Monet, Leonardo da Vinci, Michelangelo]
        correct: Leonardo da Vinci
        explanation: It is painted on a panel of poplar wood rather than on canvas.
      - question: What is the chemical symbol for gold?
        answers: [Go, Gd, Ag, Au]
        correct: Au
        explanation: The letters come from aurum, the Latin name for the metal.
      - question: How many sides does a hexagon have?
        answers: [5, 6, 7, 8]
        correct: 6
        explanation: Regular hexagons fit together with no gaps, as in a honeycomb.
      - question: What number is the Roman numeral L?
        answers: [5, 50, 100, 500]
        correct: 50
        explanation: Putting an X in front of it takes ten away, and an X after it adds ten.
      - question: What is the longest bone in the human body?
        answers: [Radius, Tibia, Humerus, Femur]
        correct: Femur
        explanation: It runs from hip to knee and makes up about a quarter of your height.
      - question: Which gas makes up most of the air?
        answers: [Nitrogen, Oxygen, Argon, Helium]
        correct: Nitrogen
        explanation: It is about 78% of dry air, and we breathe it back out unchanged.
      - question: What is the Japanese art of paper folding called?
        answers: [Bonsai, Ikebana, Origami, Kintsugi]
        correct: Origami
        explanation: Engineers borrow its folds to pack solar panels into spacecraft.
      - question: How many dots can a traditional braille cell hold?
        answers: [4, 6, 9, 12]
        correct: 6
        explanation: Louis Braille had worked out his system by the time he was 15.
      - question: Which metal is liquid at room temperature?
        answers: [Sodium, Mercury, Tin, Platinum]
        correct: Mercury
        explanation: It stays liquid down to about −39 °C, and its vapour is poisonous.
      - question: Which festival is known for throwing coloured powder?
        answers: [Holi, Hanukkah, Nowruz, Diwali]
        correct: Holi
        explanation: This Hindu celebration welcomes spring at the time of a full moon.
      - question: How many days are in a leap year?
        answers: [364, 365, 366, 367]
        correct: 366
        explanation: The Earth's trip around the Sun does not take a whole number of days.
      - question: Who painted The Starry Night in 1889?
        answers: [Van Gogh, Monet, Picasso, Rembrandt]
        correct: Van Gogh
        explanation: It is based on the view from his window in the south of France.
      - question: Which painter lived in the Blue House, now a museum in Mexico?
        answers: [Mary Cassatt, Joan Miró, Frida Kahlo, Paul Klee]
        correct: Frida Kahlo
        explanation: She took up painting in bed while recovering from a bus accident.
      - question: What does a light year measure?
        answers: [Distance, Brightness, Speed, Time]
        correct: Distance
        explanation: One of them comes to almost nine and a half trillion kilometres.
      - question: Which organ makes insulin?
        answers: [Spleen, Kidney, Liver, Pancreas]
        correct: Pancreas
        explanation: The hormone tells the body's cells to take in sugar from the blood.
      - question: What is the last letter of the Greek alphabet?
        answers: [Sigma, Upsilon, Zeta, Omega]
        correct: Omega
        explanation: Its name means big O, in contrast to omicron, the little O.
      - question: How many animals are in the Chinese zodiac?
        answers: [8, 10, 12, 14]
        correct: 12
        explanation: The cycle of years begins with the Rat and finishes with the Pig.
      - question: What do opposite faces of a standard dice add up to?
        answers: [6, 7, 8, 9]
        correct: 7
        explanation: There are three such pairs, so all the spots together come to 21.
      - question: Which of these words is a palindrome?
        answers: [Legal, Label, Lever, Level]
        correct: Level
        explanation: It reads the same in both directions, as kayak and radar do.
      - question: Who won Nobel Prizes in both physics and chemistry?
        answers: [Marie Curie, Albert Einstein, Lise Meitner, Niels Bohr]
        correct: Marie Curie
        explanation: She named the element polonium after Poland, where she was born.
      - question: What is the smallest prime number?
        answers: [0, 1, 2, 3]
        correct: 2
        explanation: A prime has exactly two factors, and this is the only even one.
      - question: Which element is diamond made of?
        answers: [Sulphur, Calcium, Boron, Carbon]
        correct: Carbon
        explanation: The soft graphite in a pencil is the same atoms, differently arranged.
      - question: Which of these scripts is written from right to left?
        answers: [Devanagari, Cyrillic, Thai, Arabic]
        correct: Arabic
        explanation: Most of its letters change shape with their position in the word.
      - question: What does a barometer measure?
        answers: [Humidity, Air pressure, Wind speed, Rainfall]
        correct: Air pressure
        explanation: A quickly falling reading often means that stormy weather is coming.
      - question: What is the currency of India?
        answers: [Rupee, Ringgit, Baht, Dinar]
        correct: Rupee
        explanation: Its symbol, ₹, was chosen in 2010 through a public competition.
      - question: What blocks the Sun during a solar eclipse?
        answers: [The Moon, A comet, Venus, Earth's shadow]
        correct: The Moon
        explanation: It is about 400 times narrower than the Sun, but about 400 times nearer.
      - question: Which colour is on the outer edge of a main rainbow?
        answers: [Blue, Green, Violet, Red]
        correct: Red
        explanation: In the fainter second bow of a double rainbow, the order is reversed.
      - question: Who made the print The Great Wave off Kanagawa?
        answers: [Hokusai, Hiroshige, Utamaro, Ai Weiwei]
        correct: Hokusai
        explanation: Mount Fuji appears in the distance, dwarfed by the curling water.
      - question: Where are the smallest bones in your body?
        answers: [In the wrist, In the ear, In the nose, In the toes]
        correct: In the ear
        explanation: The hammer, anvil and stirrup pass vibrations along in a tiny chain.
