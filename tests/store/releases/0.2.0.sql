BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE browsers (
	cookie_hash VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	CONSTRAINT pk_browsers PRIMARY KEY (cookie_hash), 
	CONSTRAINT fk_browsers_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "browsers" VALUES('1daae61c35f9ecf498d6b056c4572e9bdbb7c52101f7b7bc8471b6a38566a4ad','4075dee57fd747c3b8efcdc4e4fa8bad');
INSERT INTO "browsers" VALUES('fef7eb22c145bc00c8a8d84fd635ad44b2d7d353b8f84560f18e4aac7e66300a','f521db98bab44b0cb88b9fae3d87b3b9');
INSERT INTO "browsers" VALUES('576eb2832c52666469ee763c2c00b870fa18fdd39735596188d528ba6f58b4dc','fbc58ffe458245f0a9776b16d4d51b1c');
INSERT INTO "browsers" VALUES('23f5926460e1dc0262954a84ef4b7a1d95ac42f325e3b774c68bc551c3a4725b','6b5c86b6958c44aa87b3d606dd2e2321');
INSERT INTO "browsers" VALUES('0e4704686d75b940716a6f987a7d3b26a3d3f6816e8ac4084832a7345dd766fa','62a446b28a4347e2a8937f9aa2bbe77d');
INSERT INTO "browsers" VALUES('2a89219fe6736f016fec30f727be062222897094adea084abed79f351fca0db3','ef42d8f1a45e40e198d112d2a9a69071');
INSERT INTO "browsers" VALUES('b3a869fc717eafd31de504beeb505cf5bafea6b598c04766048bee55cf8b161b','b67bfe8be9594aa189fa5281af4cade9');
CREATE TABLE checks (
	id VARCHAR NOT NULL, 
	class_id VARCHAR NOT NULL, 
	created_at DOUBLE NOT NULL, 
	clock_from DOUBLE NOT NULL, deck VARCHAR DEFAULT 'world' NOT NULL, name VARCHAR DEFAULT '' NOT NULL, asked JSON DEFAULT '[]' NOT NULL, seconds INTEGER, stage VARCHAR DEFAULT 'closed' NOT NULL, released BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_checks PRIMARY KEY (id), 
	CONSTRAINT fk_checks_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "checks" VALUES('6a8556e4e8c745cc9109e874c165848f','4f783b0edee845898db1ac51123febd4',1000094.0,1000094.0,'world','','[]',180,'open',0);
INSERT INTO "checks" VALUES('4654093efb5643708ad6e72c4aea7798','4f783b0edee845898db1ac51123febd4',1000097.0,1000097.0,'a347e1f434166708ec911252f780b09d','Test 1','[["spot", "cologne"], ["name", "gdansk"], ["spot", "valencia"], ["name", "cologne"], ["spot", "gdansk"], ["name", "valencia"]]',NULL,'draft',0);
CREATE TABLE class_decks (
	id VARCHAR NOT NULL, 
	class_id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	deck VARCHAR, 
	draft JSON NOT NULL, 
	created_at DOUBLE NOT NULL, 
	version INTEGER NOT NULL, 
	CONSTRAINT pk_class_decks PRIMARY KEY (id), 
	CONSTRAINT fk_class_decks_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "class_decks" VALUES('9c14da0d38de49558a8f94952283a372','4f783b0edee845898db1ac51123febd4','Week 3','a347e1f434166708ec911252f780b09d','{"doubts": [[4, "Valencia", "Valencia", ["g3625549", "g5405288", "g3650301", "g1680116"], "valencia", false], [5, "Lisbonn", "Lisbonn", ["lisbon", "g2644411", "g3174679", "g1706609", "g3040067"], "", false], [6, "Oberkleinhausen", "Oberkleinhausen", [], "", false]], "skipped": [], "dropped": [], "arranged": false, "parts": 1}',1000097.0,1);
CREATE TABLE classes (
	id VARCHAR NOT NULL, 
	code VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	"key" VARCHAR NOT NULL, 
	key_saved BOOLEAN NOT NULL, 
	projector VARCHAR NOT NULL, 
	settings JSON NOT NULL, 
	locked BOOLEAN NOT NULL, 
	paused BOOLEAN NOT NULL, 
	halted_at DOUBLE, 
	featured INTEGER, 
	guide VARCHAR, 
	shown_step INTEGER, 
	check_id VARCHAR, 
	practice_regions JSON NOT NULL, 
	tournament_id VARCHAR, 
	due_at DOUBLE, 
	created_at DOUBLE NOT NULL, 
	active_at DOUBLE NOT NULL, 
	version INTEGER NOT NULL, deck VARCHAR DEFAULT 'world' NOT NULL, race JSON DEFAULT '{}' NOT NULL, waiting_for INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_classes PRIMARY KEY (id), 
	CONSTRAINT uq_classes_code UNIQUE (code), 
	CONSTRAINT uq_classes_key UNIQUE ("key"), 
	CONSTRAINT uq_classes_projector UNIQUE (projector)
);
INSERT INTO "classes" VALUES('4f783b0edee845898db1ac51123febd4','PWKPT','5b Geography','FHJTBVWDHVNRWJJWWDXXKRHRDPHNDNMD',0,'XNJTDDCNPJKKTMHP','{"explorer": "scored"}',0,0,NULL,NULL,NULL,NULL,NULL,'[]','19308dd78beb469da6da7cd4a07336aa',1000097.5,1000094.0,1000097.0,37,'a347e1f434166708ec911252f780b09d','{}',0);
CREATE TABLE colleagues (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	"key" VARCHAR NOT NULL, 
	class_id VARCHAR NOT NULL, 
	CONSTRAINT pk_colleagues PRIMARY KEY (id), 
	CONSTRAINT uq_colleagues_key UNIQUE ("key"), 
	CONSTRAINT fk_colleagues_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "colleagues" VALUES('a6de99942c5e40319c754cdde82b41f4','Ms Cover','VTTNVRWVDTCCJPFPWJBVDMXFMRPKCXMC','4f783b0edee845898db1ac51123febd4');
CREATE TABLE deals (
	table_id VARCHAR NOT NULL, 
	round INTEGER NOT NULL, 
	deck JSON NOT NULL, 
	CONSTRAINT pk_deals PRIMARY KEY (table_id, round), 
	CONSTRAINT fk_deals_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "deals" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',0,'[["paris", "mexico-city"], ["buenos-aires", "warsaw"], ["vancouver", "delhi"], ["port-moresby", "dubai"], ["lagos", "mumbai"], ["yangon", "riga"], ["bangkok", "auckland"], ["athens", "tokyo"], ["jakarta", "johannesburg"], ["seoul", "prague"], ["tunis", "shanghai"], ["guatemala-city", "kuala-lumpur"], ["kingston", "rome"], ["san-francisco", "washington"], ["amsterdam", "montreal"], ["halifax", "seattle"], ["sao-paulo", "algiers"], ["osaka", "riyadh"], ["stockholm", "sapporo"], ["quito", "moscow"], ["beijing", "perth"], ["nairobi", "dublin"], ["suva", "cairo"], ["manila", "hong-kong"], ["karachi", "addis-ababa"], ["beirut", "phnom-penh"], ["zurich", "cape-town"], ["port-of-spain", "melbourne"], ["rio-de-janeiro", "los-angeles"], ["atlanta", "wellington"], ["toronto", "santiago"], ["bogota", "kinshasa"], ["barcelona", "havana"], ["hanoi", "budapest"], ["santo-domingo", "sydney"], ["dakar", "tijuana"], ["bucharest", "boston"], ["anchorage", "kyiv"], ["baghdad", "denver"], ["san-juan", "tehran"], ["berlin", "lima"], ["london", "new-york"]]');
INSERT INTO "deals" VALUES('30be8b60d84d45f19f6351782c093b95',0,'[["london", "san-juan"], ["dublin", "wellington"], ["beijing", "prague"], ["nairobi", "shanghai"], ["kuala-lumpur", "seoul"], ["los-angeles", "toronto"], ["barcelona", "moscow"], ["kingston", "paris"], ["washington", "cairo"], ["baghdad", "tunis"], ["jakarta", "havana"], ["dakar", "melbourne"], ["vancouver", "warsaw"], ["rome", "san-francisco"], ["quito", "new-york"], ["hong-kong", "stockholm"], ["zurich", "boston"], ["kinshasa", "sao-paulo"], ["santiago", "suva"], ["beirut", "manila"], ["sydney", "addis-ababa"], ["auckland", "bogota"], ["delhi", "port-moresby"], ["tehran", "tokyo"], ["halifax", "santo-domingo"], ["port-of-spain", "riyadh"], ["atlanta", "bangkok"], ["lima", "perth"], ["johannesburg", "tijuana"], ["phnom-penh", "osaka"], ["bucharest", "anchorage"], ["algiers", "budapest"], ["montreal", "denver"], ["rio-de-janeiro", "berlin"], ["sapporo", "athens"], ["guatemala-city", "mumbai"], ["dubai", "cape-town"], ["buenos-aires", "mexico-city"], ["lagos", "hanoi"], ["amsterdam", "yangon"], ["riga", "seattle"], ["karachi", "kyiv"]]');
INSERT INTO "deals" VALUES('30be8b60d84d45f19f6351782c093b95',1,'[["toronto", "melbourne"], ["kyiv", "port-moresby"], ["sydney", "jakarta"], ["wellington", "buenos-aires"], ["havana", "baghdad"], ["kuala-lumpur", "johannesburg"], ["bogota", "nairobi"], ["lima", "moscow"], ["riyadh", "los-angeles"], ["dakar", "warsaw"], ["tehran", "tijuana"], ["phnom-penh", "shanghai"], ["sao-paulo", "paris"], ["manila", "atlanta"], ["addis-ababa", "stockholm"], ["cairo", "sapporo"], ["amsterdam", "kingston"], ["zurich", "auckland"], ["hong-kong", "dubai"], ["dublin", "boston"], ["san-francisco", "santiago"], ["delhi", "kinshasa"], ["san-juan", "osaka"], ["bucharest", "cape-town"], ["beirut", "bangkok"], ["new-york", "guatemala-city"], ["mexico-city", "washington"], ["vancouver", "santo-domingo"], ["suva", "lagos"], ["denver", "halifax"], ["berlin", "rio-de-janeiro"], ["rome", "riga"], ["beijing", "algiers"], ["montreal", "mumbai"], ["port-of-spain", "anchorage"], ["tunis", "tokyo"], ["quito", "barcelona"], ["prague", "perth"], ["hanoi", "london"], ["seoul", "seattle"], ["yangon", "karachi"], ["athens", "budapest"]]');
INSERT INTO "deals" VALUES('6c99fab7a930488188025fa751537ba5',0,'[["santiago", "sydney"], ["tijuana", "tehran"], ["montreal", "kinshasa"], ["warsaw", "denver"], ["jakarta", "los-angeles"], ["guatemala-city", "dubai"], ["port-of-spain", "osaka"], ["london", "beirut"], ["amsterdam", "bangkok"], ["delhi", "rio-de-janeiro"], ["karachi", "lagos"], ["sapporo", "port-moresby"], ["tunis", "anchorage"], ["beijing", "johannesburg"], ["hanoi", "rome"], ["washington", "santo-domingo"], ["cairo", "bucharest"], ["kingston", "berlin"], ["algiers", "boston"], ["perth", "budapest"], ["moscow", "wellington"], ["dublin", "riga"], ["san-juan", "suva"], ["cape-town", "riyadh"], ["new-york", "barcelona"], ["athens", "sao-paulo"], ["melbourne", "prague"], ["seoul", "stockholm"], ["halifax", "vancouver"], ["manila", "san-francisco"], ["paris", "seattle"], ["nairobi", "mumbai"], ["lima", "havana"], ["tokyo", "addis-ababa"], ["mexico-city", "baghdad"], ["phnom-penh", "toronto"], ["dakar", "buenos-aires"], ["hong-kong", "atlanta"], ["zurich", "bogota"], ["shanghai", "yangon"], ["auckland", "quito"], ["kyiv", "kuala-lumpur"]]');
INSERT INTO "deals" VALUES('e56c7de8fb9844efa6e51dda78ea5711',0,'[["addis-ababa", "baghdad"], ["buenos-aires", "perth"], ["prague", "lagos"], ["wellington", "stockholm"], ["mexico-city", "tehran"], ["santo-domingo", "dublin"], ["kinshasa", "mumbai"], ["rome", "kuala-lumpur"], ["zurich", "lima"], ["hanoi", "san-juan"], ["berlin", "melbourne"], ["phnom-penh", "london"], ["beijing", "toronto"], ["tokyo", "algiers"], ["hong-kong", "riga"], ["auckland", "moscow"], ["beirut", "yangon"], ["sao-paulo", "denver"], ["kyiv", "tunis"], ["rio-de-janeiro", "riyadh"], ["anchorage", "warsaw"], ["quito", "boston"], ["suva", "montreal"], ["washington", "kingston"], ["los-angeles", "paris"], ["nairobi", "delhi"], ["osaka", "atlanta"], ["budapest", "sydney"], ["cape-town", "port-of-spain"], ["barcelona", "jakarta"], ["johannesburg", "bogota"], ["havana", "bucharest"], ["san-francisco", "manila"], ["athens", "seattle"], ["amsterdam", "dakar"], ["karachi", "sapporo"], ["cairo", "tijuana"], ["port-moresby", "santiago"], ["shanghai", "dubai"], ["bangkok", "new-york"], ["guatemala-city", "vancouver"], ["halifax", "seoul"]]');
INSERT INTO "deals" VALUES('3777a07dc8654d31a68571aafa711535',0,'[["warsaw", "g3111108"], ["g3089033", "g3104324"], ["g2519752", "seville"], ["brussels", "g3119841"], ["rotterdam", "g2911298"], ["g2820256", "g2521886"], ["g3121456", "g3128026"], ["berlin", "g2522258"], ["g2518878", "g3088171"], ["london", "g757026"], ["g3118514", "g765876"], ["g3105976", "g2825297"], ["g2516548", "g2944388"], ["g2517117", "g3121424"], ["g763166", "g2874545"], ["g2510693", "manchester"], ["frankfurt", "g2521978"], ["g2849483", "g3086586"], ["g2805615", "g759734"], ["g2910831", "g2935022"], ["g3108288", "g2513416"], ["g2516326", "g759412"], ["g3114472", "g3118150"], ["g2925177", "g2949186"], ["g3102014", "paris"], ["g2873891", "g3088825"], ["g3093133", "g3127461"], ["barcelona", "madrid"], ["g2519240", "g2892518"], ["g3113236", "krakow"], ["g3106672", "g760778"], ["g3098722", "g2861650"], ["g3081368", "g3083829"], ["g776069", "g3114965"], ["g2522013", "g3118532"], ["g2514256", "g2844588"], ["g3085450", "valencia"], ["g2832495", "munich"], ["g3117814", "cologne"], ["gdansk", "g2512989"], ["g769250", "g2935517"], ["g2879139", "g3100946"]]');
CREATE TABLE decks (
	"key" VARCHAR NOT NULL, 
	file VARCHAR NOT NULL, 
	CONSTRAINT pk_decks PRIMARY KEY ("key")
);
INSERT INTO "decks" VALUES('a347e1f434166708ec911252f780b09d','{"format":"cosmopolis-deck/1","id":"9c14da0d38de49558a8f94952283a372","name":"Week 3","regions":[{"id":"region-1","name":"Around Gda\u0144sk","unnamed":true,"cities":[{"id":"gdansk","name":"Gda\u0144sk","country":"PL","latitude":54.35,"longitude":18.65,"timezone":"Europe/Warsaw","population":487371,"capital":false,"focus":true},{"id":"g3088171","name":"Pozna\u0144","country":"PL","latitude":52.407,"longitude":16.93,"timezone":"Europe/Warsaw","population":536151,"capital":false,"focus":false},{"id":"g3102014","name":"Bydgoszcz","country":"PL","latitude":53.123,"longitude":18.008,"timezone":"Europe/Warsaw","population":330038,"capital":false,"focus":false},{"id":"g763166","name":"Olsztyn","country":"PL","latitude":53.784,"longitude":20.493,"timezone":"Europe/Warsaw","population":169793,"capital":false,"focus":false},{"id":"g3098722","name":"Gorz\u00f3w Wielkopolski","country":"PL","latitude":52.734,"longitude":15.225,"timezone":"Europe/Warsaw","population":114567,"capital":false,"focus":false},{"id":"g3085450","name":"S\u0142upsk","country":"PL","latitude":54.464,"longitude":17.029,"timezone":"Europe/Warsaw","population":98608,"capital":false,"focus":false},{"id":"g3089033","name":"Pi\u0142a","country":"PL","latitude":53.151,"longitude":16.738,"timezone":"Europe/Warsaw","population":75532,"capital":false,"focus":false}]},{"id":"region-2","name":"Around Berlin","unnamed":true,"cities":[{"id":"berlin","name":"Berlin","country":"DE","latitude":52.52,"longitude":13.41,"timezone":"Europe/Berlin","population":3426354,"capital":true,"focus":false},{"id":"g2911298","name":"Hamburg","country":"DE","latitude":53.551,"longitude":9.993,"timezone":"Europe/Berlin","population":1973896,"capital":false,"focus":false},{"id":"g2935022","name":"Dresden","country":"DE","latitude":51.051,"longitude":13.738,"timezone":"Europe/Berlin","population":564904,"capital":false,"focus":false},{"id":"g2879139","name":"Leipzig","country":"DE","latitude":51.34,"longitude":12.371,"timezone":"Europe/Berlin","population":504971,"capital":false,"focus":false},{"id":"g3083829","name":"Szczecin","country":"PL","latitude":53.429,"longitude":14.553,"timezone":"Europe/Warsaw","population":395513,"capital":false,"focus":false},{"id":"g2874545","name":"Magdeburg","country":"DE","latitude":52.131,"longitude":11.632,"timezone":"Europe/Berlin","population":244329,"capital":false,"focus":false},{"id":"g2844588","name":"Rostock","country":"DE","latitude":54.089,"longitude":12.14,"timezone":"Europe/Berlin","population":198293,"capital":false,"focus":false}]},{"id":"region-3","name":"Around Warsaw","unnamed":true,"cities":[{"id":"warsaw","name":"Warsaw","country":"PL","latitude":52.23,"longitude":21.01,"timezone":"Europe/Warsaw","population":1702139,"capital":true,"focus":false},{"id":"g3093133","name":"\u0141\u00f3d\u017a","country":"PL","latitude":51.771,"longitude":19.474,"timezone":"Europe/Warsaw","population":639890,"capital":false,"focus":false},{"id":"g765876","name":"Lublin","country":"PL","latitude":51.251,"longitude":22.57,"timezone":"Europe/Warsaw","population":336339,"capital":false,"focus":false},{"id":"g776069","name":"Bia\u0142ystok","country":"PL","latitude":53.133,"longitude":23.164,"timezone":"Europe/Warsaw","population":295683,"capital":false,"focus":false},{"id":"g760778","name":"Radom","country":"PL","latitude":51.403,"longitude":21.147,"timezone":"Europe/Warsaw","population":226794,"capital":false,"focus":false},{"id":"g3088825","name":"P\u0142ock","country":"PL","latitude":52.547,"longitude":19.706,"timezone":"Europe/Warsaw","population":127474,"capital":false,"focus":false},{"id":"g759412","name":"Siedlce","country":"PL","latitude":52.168,"longitude":22.29,"timezone":"Europe/Warsaw","population":77185,"capital":false,"focus":false}]},{"id":"region-4","name":"Around Frankfurt","unnamed":true,"cities":[{"id":"frankfurt","name":"Frankfurt","country":"DE","latitude":50.12,"longitude":8.68,"timezone":"Europe/Berlin","population":650000,"capital":false,"focus":false},{"id":"g2944388","name":"Bremen","country":"DE","latitude":53.076,"longitude":8.807,"timezone":"Europe/Berlin","population":546501,"capital":false,"focus":false},{"id":"g2910831","name":"Hannover","country":"DE","latitude":52.371,"longitude":9.733,"timezone":"Europe/Berlin","population":515140,"capital":false,"focus":false},{"id":"g2949186","name":"Bielefeld","country":"DE","latitude":52.033,"longitude":8.533,"timezone":"Europe/Berlin","population":331906,"capital":false,"focus":false},{"id":"g2873891","name":"Mannheim","country":"DE","latitude":49.489,"longitude":8.467,"timezone":"Europe/Berlin","population":307960,"capital":false,"focus":false},{"id":"g2892518","name":"Kassel","country":"DE","latitude":51.317,"longitude":9.5,"timezone":"Europe/Berlin","population":197230,"capital":false,"focus":false},{"id":"g2832495","name":"Siegen","country":"DE","latitude":50.875,"longitude":8.024,"timezone":"Europe/Berlin","population":107242,"capital":false,"focus":false}]},{"id":"region-5","name":"Around Cologne","unnamed":true,"cities":[{"id":"cologne","name":"Cologne","country":"DE","latitude":50.93,"longitude":6.95,"timezone":"Europe/Berlin","population":1024621,"capital":false,"focus":true},{"id":"london","name":"London","country":"GB","latitude":51.51,"longitude":-0.13,"timezone":"Europe/London","population":8961989,"capital":true,"focus":false},{"id":"paris","name":"Paris","country":"FR","latitude":48.85,"longitude":2.35,"timezone":"Europe/Paris","population":2138551,"capital":true,"focus":false},{"id":"brussels","name":"Brussels","country":"BE","latitude":50.85,"longitude":4.35,"timezone":"Europe/Brussels","population":1019022,"capital":true,"focus":false},{"id":"rotterdam","name":"Rotterdam","country":"NL","latitude":51.92,"longitude":4.48,"timezone":"Europe/Amsterdam","population":868135,"capital":false,"focus":false},{"id":"g2935517","name":"Dortmund","country":"DE","latitude":51.515,"longitude":7.466,"timezone":"Europe/Berlin","population":588462,"capital":false,"focus":false},{"id":"manchester","name":"Manchester","country":"GB","latitude":53.48,"longitude":-2.24,"timezone":"Europe/London","population":568996,"capital":false,"focus":false}]},{"id":"region-6","name":"Around Krak\u00f3w","unnamed":true,"cities":[{"id":"krakow","name":"Krak\u00f3w","country":"PL","latitude":50.06,"longitude":19.94,"timezone":"Europe/Warsaw","population":816614,"capital":false,"focus":false},{"id":"g3081368","name":"Wroc\u0142aw","country":"PL","latitude":51.103,"longitude":17.03,"timezone":"Europe/Warsaw","population":672545,"capital":false,"focus":false},{"id":"g3100946","name":"Cz\u0119stochowa","country":"PL","latitude":50.796,"longitude":19.124,"timezone":"Europe/Warsaw","population":248125,"capital":false,"focus":false},{"id":"g759734","name":"Rzesz\u00f3w","country":"PL","latitude":50.041,"longitude":21.999,"timezone":"Europe/Warsaw","population":198317,"capital":false,"focus":false},{"id":"g769250","name":"Kielce","country":"PL","latitude":50.87,"longitude":20.628,"timezone":"Europe/Warsaw","population":192468,"capital":false,"focus":false},{"id":"g3086586","name":"Rybnik","country":"PL","latitude":50.097,"longitude":18.542,"timezone":"Europe/Warsaw","population":142510,"capital":false,"focus":false},{"id":"g757026","name":"Tarn\u00f3w","country":"PL","latitude":50.014,"longitude":20.987,"timezone":"Europe/Warsaw","population":117799,"capital":false,"focus":false}]},{"id":"region-7","name":"Around Munich","unnamed":true,"cities":[{"id":"munich","name":"Munich","country":"DE","latitude":48.14,"longitude":11.58,"timezone":"Europe/Berlin","population":1505005,"capital":false,"focus":false},{"id":"g2825297","name":"Stuttgart","country":"DE","latitude":48.782,"longitude":9.177,"timezone":"Europe/Berlin","population":612663,"capital":false,"focus":false},{"id":"g2861650","name":"Nuremberg","country":"DE","latitude":49.454,"longitude":11.078,"timezone":"Europe/Berlin","population":515543,"capital":false,"focus":false},{"id":"g2925177","name":"Freiburg","country":"DE","latitude":47.996,"longitude":7.852,"timezone":"Europe/Berlin","population":237460,"capital":false,"focus":false},{"id":"g2849483","name":"Regensburg","country":"DE","latitude":49.015,"longitude":12.102,"timezone":"Europe/Berlin","population":151389,"capital":false,"focus":false},{"id":"g2805615","name":"W\u00fcrzburg","country":"DE","latitude":49.794,"longitude":9.951,"timezone":"Europe/Berlin","population":133731,"capital":false,"focus":false},{"id":"g2820256","name":"Ulm","country":"DE","latitude":48.398,"longitude":9.992,"timezone":"Europe/Berlin","population":120451,"capital":false,"focus":false}]},{"id":"region-8","name":"Around Vigo","unnamed":true,"cities":[{"id":"g3105976","name":"Vigo","country":"ES","latitude":42.233,"longitude":-8.723,"timezone":"Europe/Madrid","population":293642,"capital":false,"focus":false},{"id":"g3121424","name":"Gij\u00f3n","country":"ES","latitude":43.536,"longitude":-5.662,"timezone":"Europe/Madrid","population":271780,"capital":false,"focus":false},{"id":"g3119841","name":"A Coru\u00f1a","country":"ES","latitude":43.371,"longitude":-8.396,"timezone":"Europe/Madrid","population":250438,"capital":false,"focus":false},{"id":"g3118532","name":"Le\u00f3n","country":"ES","latitude":42.6,"longitude":-5.57,"timezone":"Europe/Madrid","population":124772,"capital":false,"focus":false},{"id":"g3114965","name":"Ourense","country":"ES","latitude":42.337,"longitude":-7.864,"timezone":"Europe/Madrid","population":105233,"capital":false,"focus":false},{"id":"g3117814","name":"Lugo","country":"ES","latitude":43.01,"longitude":-7.556,"timezone":"Europe/Madrid","population":98025,"capital":false,"focus":false},{"id":"g3113236","name":"Ponferrada","country":"ES","latitude":42.547,"longitude":-6.596,"timezone":"Europe/Madrid","population":68736,"capital":false,"focus":false}]},{"id":"region-9","name":"Around Madrid","unnamed":true,"cities":[{"id":"madrid","name":"Madrid","country":"ES","latitude":40.42,"longitude":-3.7,"timezone":"Europe/Madrid","population":3255944,"capital":true,"focus":false},{"id":"g3128026","name":"Bilbao","country":"ES","latitude":43.263,"longitude":-2.925,"timezone":"Europe/Madrid","population":347342,"capital":false,"focus":false},{"id":"g3106672","name":"Valladolid","country":"ES","latitude":41.655,"longitude":-4.724,"timezone":"Europe/Madrid","population":300618,"capital":false,"focus":false},{"id":"g3127461","name":"Burgos","country":"ES","latitude":42.341,"longitude":-3.702,"timezone":"Europe/Madrid","population":176418,"capital":false,"focus":false},{"id":"g3118150","name":"Logro\u00f1o","country":"ES","latitude":42.466,"longitude":-2.451,"timezone":"Europe/Madrid","population":151164,"capital":false,"focus":false},{"id":"g3111108","name":"Salamanca","country":"ES","latitude":40.969,"longitude":-5.664,"timezone":"Europe/Madrid","population":144825,"capital":false,"focus":false},{"id":"g2510693","name":"Talavera de la Reina","country":"ES","latitude":39.963,"longitude":-4.831,"timezone":"Europe/Madrid","population":88856,"capital":false,"focus":false}]},{"id":"region-10","name":"Around Barcelona","unnamed":true,"cities":[{"id":"barcelona","name":"Barcelona","country":"ES","latitude":41.39,"longitude":2.16,"timezone":"Europe/Madrid","population":1686208,"capital":false,"focus":false},{"id":"g3104324","name":"Zaragoza","country":"ES","latitude":41.656,"longitude":-0.877,"timezone":"Europe/Madrid","population":686986,"capital":false,"focus":false},{"id":"g2512989","name":"Palma","country":"ES","latitude":39.569,"longitude":2.65,"timezone":"Europe/Madrid","population":438234,"capital":false,"focus":false},{"id":"g3114472","name":"Pamplona","country":"ES","latitude":42.817,"longitude":-1.643,"timezone":"Europe/Madrid","population":208243,"capital":false,"focus":false},{"id":"g3108288","name":"Tarragona","country":"ES","latitude":41.119,"longitude":1.245,"timezone":"Europe/Madrid","population":141542,"capital":false,"focus":false},{"id":"g3118514","name":"Lleida","country":"ES","latitude":41.617,"longitude":0.622,"timezone":"Europe/Madrid","population":140797,"capital":false,"focus":false},{"id":"g3121456","name":"Girona","country":"ES","latitude":41.983,"longitude":2.825,"timezone":"Europe/Madrid","population":100266,"capital":false,"focus":false}]},{"id":"region-11","name":"Around Valencia","unnamed":true,"cities":[{"id":"valencia","name":"Valencia","country":"ES","latitude":39.47,"longitude":-0.38,"timezone":"Europe/Madrid","population":824340,"capital":false,"focus":true},{"id":"g2513416","name":"Murcia","country":"ES","latitude":37.987,"longitude":-1.13,"timezone":"Europe/Madrid","population":471982,"capital":false,"focus":false},{"id":"g2521978","name":"Alicante","country":"ES","latitude":38.345,"longitude":-0.481,"timezone":"Europe/Madrid","population":348901,"capital":false,"focus":false},{"id":"g2521886","name":"Almer\u00eda","country":"ES","latitude":36.838,"longitude":-2.46,"timezone":"Europe/Madrid","population":196851,"capital":false,"focus":false},{"id":"g2522258","name":"Albacete","country":"ES","latitude":38.994,"longitude":-1.856,"timezone":"Europe/Madrid","population":173050,"capital":false,"focus":false},{"id":"g2519752","name":"Castell\u00f3 de la Plana","country":"ES","latitude":39.986,"longitude":-0.049,"timezone":"Europe/Madrid","population":171857,"capital":false,"focus":false},{"id":"g2518878","name":"Denia","country":"ES","latitude":38.841,"longitude":0.106,"timezone":"Europe/Madrid","population":41733,"capital":false,"focus":false}]},{"id":"region-12","name":"Around Seville","unnamed":true,"cities":[{"id":"seville","name":"Seville","country":"ES","latitude":37.38,"longitude":-5.97,"timezone":"Europe/Madrid","population":686741,"capital":false,"focus":false},{"id":"g2514256","name":"M\u00e1laga","country":"ES","latitude":36.72,"longitude":-4.42,"timezone":"Europe/Madrid","population":592346,"capital":false,"focus":false},{"id":"g2519240","name":"C\u00f3rdoba","country":"ES","latitude":37.892,"longitude":-4.773,"timezone":"Europe/Madrid","population":325708,"capital":false,"focus":false},{"id":"g2517117","name":"Granada","country":"ES","latitude":37.188,"longitude":-3.607,"timezone":"Europe/Madrid","population":233532,"capital":false,"focus":false},{"id":"g2516326","name":"Jerez de la Frontera","country":"ES","latitude":36.686,"longitude":-6.136,"timezone":"Europe/Madrid","population":212879,"capital":false,"focus":false},{"id":"g2516548","name":"Huelva","country":"ES","latitude":37.266,"longitude":-6.94,"timezone":"Europe/Madrid","population":144258,"capital":false,"focus":false},{"id":"g2522013","name":"Algeciras","country":"ES","latitude":36.133,"longitude":-5.451,"timezone":"Europe/Madrid","population":121414,"capital":false,"focus":false}]}]}');
CREATE TABLE devices (
	class_id VARCHAR NOT NULL, 
	cookie_hash VARCHAR NOT NULL, 
	teaches BOOLEAN NOT NULL, 
	pupil_id VARCHAR, 
	confirmed_at DOUBLE, colleague_id VARCHAR, disowned_at DOUBLE, 
	CONSTRAINT pk_devices PRIMARY KEY (class_id, cookie_hash), 
	CONSTRAINT fk_devices_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT fk_devices_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE SET NULL
);
INSERT INTO "devices" VALUES('4f783b0edee845898db1ac51123febd4','7c94eb14f7c51f10de7b006bbeec3796835b5d8320b65b7bf91f00dee2225a3f',1,NULL,NULL,NULL,NULL);
INSERT INTO "devices" VALUES('4f783b0edee845898db1ac51123febd4','a48857860a873aa1f9129276076400c4dba914af80baabc454145a96f8974b55',0,'91ae957163f147ee9d18b112548c0967',1000094.0,NULL,NULL);
INSERT INTO "devices" VALUES('4f783b0edee845898db1ac51123febd4','081467d686650eec4a84744f2ec233819ce000fb52e657d611ade7f039560f21',0,'d79bb1ef54cc48acbbb64bf87b8f4e37',1000094.0,NULL,NULL);
INSERT INTO "devices" VALUES('4f783b0edee845898db1ac51123febd4','b9d8c41a14058bd4ea1d2476cc90215d3dda7858d4586e820373bfdc18871af2',0,'33eed250d97d4552968c47eb5408877d',1000094.0,NULL,NULL);
INSERT INTO "devices" VALUES('4f783b0edee845898db1ac51123febd4','2019f902945e7b96edec51ca72c3ce7ddb8f3a5d8916cb6b4dd6ce3b65e5d652',0,'eba2112f59c4464eb6500247accca510',1000094.0,NULL,NULL);
INSERT INTO "devices" VALUES('4f783b0edee845898db1ac51123febd4','642a0e36fe75ffa4778ac4f0d8fdd612e970b9ce541452ea7a1a4ade6407c509',0,'39c35375f28c4bcc83bc56d35f39b915',1000094.0,NULL,NULL);
INSERT INTO "devices" VALUES('4f783b0edee845898db1ac51123febd4','be5f816d1202071d7b235f21fc5d4c0faa58671f81af6684c4d52a441b6a0229',0,'eba2112f59c4464eb6500247accca510',1000096.0,NULL,NULL);
CREATE TABLE efforts (
	homework_id VARCHAR NOT NULL, 
	pupil_id VARCHAR NOT NULL, 
	cities JSON NOT NULL, 
	progress DOUBLE NOT NULL, 
	done_at DOUBLE, 
	CONSTRAINT pk_efforts PRIMARY KEY (homework_id, pupil_id), 
	CONSTRAINT fk_efforts_homework_id FOREIGN KEY(homework_id) REFERENCES homework (id) ON DELETE CASCADE, 
	CONSTRAINT fk_efforts_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE CASCADE
);
INSERT INTO "efforts" VALUES('f99b86540d47495fb1f7b57dddd146aa','91ae957163f147ee9d18b112548c0967','{"valencia": [0, 1, 0]}',0.0,NULL);
CREATE TABLE final_places (
	tournament_id VARCHAR NOT NULL, 
	pupil_id VARCHAR NOT NULL, 
	place INTEGER, 
	CONSTRAINT pk_final_places PRIMARY KEY (tournament_id, pupil_id), 
	CONSTRAINT fk_final_places_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE, 
	CONSTRAINT fk_final_places_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE CASCADE
);
INSERT INTO "final_places" VALUES('c5833d9367024c01b778e22135a3ee08','91ae957163f147ee9d18b112548c0967',1);
INSERT INTO "final_places" VALUES('c5833d9367024c01b778e22135a3ee08','d79bb1ef54cc48acbbb64bf87b8f4e37',5);
INSERT INTO "final_places" VALUES('c5833d9367024c01b778e22135a3ee08','33eed250d97d4552968c47eb5408877d',3);
INSERT INTO "final_places" VALUES('c5833d9367024c01b778e22135a3ee08','eba2112f59c4464eb6500247accca510',3);
INSERT INTO "final_places" VALUES('c5833d9367024c01b778e22135a3ee08','39c35375f28c4bcc83bc56d35f39b915',2);
CREATE TABLE homework (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	deck VARCHAR NOT NULL, 
	goal VARCHAR NOT NULL, 
	day VARCHAR NOT NULL, 
	zone VARCHAR NOT NULL, 
	class_id VARCHAR NOT NULL, 
	cities JSON NOT NULL, 
	amount INTEGER NOT NULL, 
	deadline DOUBLE NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT pk_homework PRIMARY KEY (id), 
	CONSTRAINT fk_homework_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "homework" VALUES('f99b86540d47495fb1f7b57dddd146aa','Week 3','a347e1f434166708ec911252f780b09d','cities','1970-01-20','Europe/Berlin','4f783b0edee845898db1ac51123febd4','["gdansk", "cologne", "valencia"]',2,1724400.0,1000097.0);
CREATE TABLE learners (
	id VARCHAR NOT NULL, 
	guide VARCHAR, 
	guide_steps JSON NOT NULL, 
	guided JSON NOT NULL, 
	met JSON NOT NULL, 
	streak INTEGER NOT NULL, 
	sitting JSON NOT NULL, 
	active_at DOUBLE NOT NULL, deck VARCHAR DEFAULT 'world' NOT NULL, race JSON DEFAULT '{}' NOT NULL, class_race JSON DEFAULT '{}' NOT NULL, bests JSON DEFAULT '{}' NOT NULL, 
	CONSTRAINT pk_learners PRIMARY KEY (id), 
	CONSTRAINT fk_learners_id FOREIGN KEY(id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "learners" VALUES('4075dee57fd747c3b8efcdc4e4fa8bad',NULL,'{}','[]','["addis-ababa", "algiers", "anchorage", "athens", "bangkok", "barcelona", "buenos-aires", "denver", "halifax", "hanoi", "jakarta", "kingston", "lagos", "los-angeles", "manila", "nairobi", "osaka", "paris", "perth", "phnom-penh", "port-moresby", "port-of-spain", "quito", "san-francisco", "santo-domingo", "seoul", "stockholm", "tijuana", "toronto", "tunis", "vancouver", "wellington", "yangon", "zurich"]',0,'{}',1000039.0,'world','{}','{}','{"pins": 0, "fish": 11}');
INSERT INTO "learners" VALUES('f521db98bab44b0cb88b9fae3d87b3b9',NULL,'{}','[]','["addis-ababa", "algiers", "anchorage", "athens", "bangkok", "barcelona", "buenos-aires", "denver", "halifax", "hanoi", "jakarta", "kingston", "lagos", "los-angeles", "manila", "nairobi", "osaka", "paris", "perth", "phnom-penh", "port-moresby", "port-of-spain", "quito", "san-francisco", "santo-domingo", "seoul", "stockholm", "tijuana", "toronto", "tunis", "vancouver", "wellington", "yangon", "zurich"]',0,'{}',1000039.0,'world','{}','{}','{"pins": 0, "fish": 9}');
INSERT INTO "learners" VALUES('6b5c86b6958c44aa87b3d606dd2e2321',NULL,'{}','[]','["addis-ababa", "anchorage", "bangkok", "dakar", "dublin", "guatemala-city", "jakarta", "kinshasa", "kuala-lumpur", "lagos", "manila", "montreal", "new-york", "paris", "port-of-spain", "san-juan", "santo-domingo", "seattle", "tijuana", "toronto", "washington", "zurich"]',0,'{}',1000094.0,'world','{}','{}','{"pins": 0, "rummy": 12}');
INSERT INTO "learners" VALUES('62a446b28a4347e2a8937f9aa2bbe77d',NULL,'{}','[]','["addis-ababa", "anchorage", "bangkok", "dakar", "dublin", "guatemala-city", "jakarta", "kinshasa", "kuala-lumpur", "lagos", "manila", "montreal", "new-york", "paris", "port-of-spain", "san-juan", "santo-domingo", "seattle", "tijuana", "toronto", "washington", "zurich"]',0,'{}',1000094.0,'world','{}','{}','{"pins": 0, "rummy": 9}');
INSERT INTO "learners" VALUES('b67bfe8be9594aa189fa5281af4cade9',NULL,'{}','[]','["tunis"]',0,'{"ends_at": 1000214.0, "regions": [], "hard": false, "asked": ["tunis"], "right": 1, "question": ["region", "tunis", ["baghdad", "tunis", "budapest", "zurich"], false], "marked": [true, "tunis", [], false], "missed": [], "cities": [], "homework": "", "since": 1000094.0}',1000094.0,'world','{}','{}','{}');
INSERT INTO "learners" VALUES('91ae957163f147ee9d18b112548c0967',NULL,'{}','[]','["berlin", "buenos-aires", "cairo", "delhi", "dublin", "guatemala-city", "hanoi", "jakarta", "london", "phnom-penh", "quito", "riyadh", "santo-domingo", "tunis", "valencia", "yangon"]',0,'{"ends_at": 1000217.0, "regions": [], "hard": false, "asked": ["valencia"], "right": 0, "question": ["spot", "valencia", ["g2522258", "g3104324", "g3108288", "valencia"], true], "marked": [false, "g2522258", [], false], "missed": ["valencia"], "cities": ["gdansk", "cologne", "valencia"], "homework": "f99b86540d47495fb1f7b57dddd146aa", "since": 1000097.0}',1000097.0,'a347e1f434166708ec911252f780b09d','{}','{}','{"pins": 0, "fish": 4}');
INSERT INTO "learners" VALUES('eba2112f59c4464eb6500247accca510',NULL,'{}','[]','["berlin", "buenos-aires", "cairo", "delhi", "dublin", "guatemala-city", "hanoi", "jakarta", "london", "phnom-penh", "quito", "riyadh", "santo-domingo", "tunis", "yangon"]',0,'{}',1000096.5,'world','{}','{}','{"pins": 0, "fish": 2}');
INSERT INTO "learners" VALUES('33eed250d97d4552968c47eb5408877d',NULL,'{}','[]','["berlin", "buenos-aires", "cairo", "delhi", "dublin", "guatemala-city", "hanoi", "jakarta", "london", "phnom-penh", "quito", "riyadh", "santo-domingo", "tunis", "yangon"]',0,'{}',1000096.5,'world','{}','{}','{"pins": 0, "fish": 2}');
INSERT INTO "learners" VALUES('39c35375f28c4bcc83bc56d35f39b915',NULL,'{}','[]','["berlin", "buenos-aires", "cairo", "delhi", "dublin", "guatemala-city", "hanoi", "jakarta", "london", "phnom-penh", "quito", "riyadh", "santo-domingo", "tunis", "yangon"]',0,'{}',1000096.5,'world','{}','{}','{"pins": 0, "fish": 3}');
INSERT INTO "learners" VALUES('d79bb1ef54cc48acbbb64bf87b8f4e37',NULL,'{}','[]','["berlin", "buenos-aires", "cairo", "delhi", "dublin", "guatemala-city", "hanoi", "jakarta", "london", "phnom-penh", "quito", "riyadh", "santo-domingo", "tunis", "yangon"]',0,'{}',1000096.5,'world','{}','{}','{"pins": 0, "fish": 4}');
CREATE TABLE members (
	id VARCHAR NOT NULL, 
	room_id VARCHAR NOT NULL, 
	person_id VARCHAR, 
	bot_level VARCHAR, 
	name VARCHAR NOT NULL, 
	chair INTEGER, 
	watching BOOLEAN NOT NULL, 
	removed BOOLEAN NOT NULL, 
	wants_rematch BOOLEAN NOT NULL, 
	joined_at DOUBLE NOT NULL, 
	away_since DOUBLE, 
	CONSTRAINT pk_members PRIMARY KEY (id), 
	CONSTRAINT fk_members_person_id FOREIGN KEY(person_id) REFERENCES people (id), 
	CONSTRAINT fk_members_room_id FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE, 
	CONSTRAINT uq_members_room_id_person_id UNIQUE (room_id, person_id)
);
INSERT INTO "members" VALUES('95b30bcbe40c4a6c801a959acd7f86b2','82498746eef04657bf1c33ae825d14b5','4075dee57fd747c3b8efcdc4e4fa8bad',NULL,'Cheery Hare',0,0,0,0,1000000.0,NULL);
INSERT INTO "members" VALUES('fa8009fead304bcfa089c4dab29a8c37','82498746eef04657bf1c33ae825d14b5','f521db98bab44b0cb88b9fae3d87b3b9',NULL,'Björn',1,0,0,0,1000000.0,NULL);
INSERT INTO "members" VALUES('2b12d90953424461a644d6c7d79833f1','82498746eef04657bf1c33ae825d14b5',NULL,'easy','Cosy Owl',2,0,0,0,1000000.0,NULL);
INSERT INTO "members" VALUES('fef8505499584445aff6de7a3bd1011b','82498746eef04657bf1c33ae825d14b5','fbc58ffe458245f0a9776b16d4d51b1c',NULL,'Frosty Orca',NULL,1,0,0,1000000.0,NULL);
INSERT INTO "members" VALUES('7ffc17100e9348b3bcb8fb3d8a3b32a8','c7d9ce440c0249a5b665a33682311145','6b5c86b6958c44aa87b3d606dd2e2321',NULL,'Dapper Tiger',0,0,0,0,1000039.0,NULL);
INSERT INTO "members" VALUES('3c38b5c0964743b7903a384cb300e6d2','c7d9ce440c0249a5b665a33682311145','62a446b28a4347e2a8937f9aa2bbe77d',NULL,'Björn',1,0,0,0,1000039.0,NULL);
INSERT INTO "members" VALUES('f499caf17af64012b77515beb160b856','c7d9ce440c0249a5b665a33682311145',NULL,'easy','Wise Otter',2,0,0,0,1000039.0,NULL);
INSERT INTO "members" VALUES('dc13111ea8e1442ebe3f5f9f03443add','c7d9ce440c0249a5b665a33682311145','ef42d8f1a45e40e198d112d2a9a69071',NULL,'Swift Crane',NULL,1,0,0,1000039.0,NULL);
CREATE TABLE memories (
	person_id VARCHAR NOT NULL, 
	city VARCHAR NOT NULL, 
	state JSON NOT NULL, 
	CONSTRAINT pk_memories PRIMARY KEY (person_id, city), 
	CONSTRAINT fk_memories_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "memories" VALUES('b67bfe8be9594aa189fa5281af4cade9','tunis','{"card": {"card_id": 0, "state": 1, "step": 1, "stability": 2.3065, "difficulty": 2.118103970459016, "due": "1970-01-12T13:58:14+00:00", "last_review": "1970-01-12T13:48:14+00:00"}, "due": 1000694.0, "last": 1000094.0, "run": 1, "run_since": 1000094.0}');
INSERT INTO "memories" VALUES('91ae957163f147ee9d18b112548c0967','valencia','{"card": {"card_id": 0, "state": 1, "step": 0, "stability": 0.212, "difficulty": 6.4133, "due": "1970-01-12T13:48:37+00:00", "last_review": "1970-01-12T13:48:17+00:00"}, "due": 1000117.0, "last": 1000097.0, "run": 0, "run_since": 1000097.0}');
CREATE TABLE moves (
	table_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	entry JSON NOT NULL, 
	made_at DOUBLE NOT NULL, 
	CONSTRAINT pk_moves PRIMARY KEY (table_id, number), 
	CONSTRAINT fk_moves_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "moves" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',0,0,'{"seat": 0, "do": "ready"}',1000000.0);
INSERT INTO "moves" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',1,0,'{"seat": 1, "do": "ready"}',1000000.0);
INSERT INTO "moves" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',2,0,'{"seat": 2, "do": "ready", "by": "bot"}',1000001.0);
INSERT INTO "moves" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',3,0,'{"seat": 1, "do": "ask", "whom": 2, "region": "pacific-asia"}',1000001.0);
INSERT INTO "moves" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',4,0,'{"seat": 1, "do": "keep", "city": "halifax"}',1000001.0);
INSERT INTO "moves" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',5,0,'{"seat": 2, "do": "play", "cities": ["athens", "tunis"], "by": "bot"}',1000003.0);
INSERT INTO "moves" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',6,0,'{"seat": 2, "do": "keep", "city": "algiers", "by": "bot"}',1000004.5);
INSERT INTO "moves" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',7,0,'{"seat": 0, "do": "play", "cities": ["yangon", "jakarta"]}',1000005.0);
INSERT INTO "moves" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',8,0,'{"seat": 0, "do": "keep", "city": "osaka"}',1000005.0);
INSERT INTO "moves" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',9,0,'{"seat": 1, "do": "ask", "whom": 2, "region": "pacific-asia"}',1000005.0);
INSERT INTO "moves" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',10,0,'{"seat": 1, "do": "keep", "city": "stockholm"}',1000005.0);
INSERT INTO "moves" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',11,0,'{"seat": 2, "do": "play", "cities": ["algiers"], "by": "bot"}',1000007.0);
INSERT INTO "moves" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',12,0,'{"seat": 2, "do": "keep", "city": "quito", "by": "bot"}',1000008.5);
INSERT INTO "moves" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',13,0,'{"seat": 0, "do": "ask", "whom": 1, "region": "pacific-asia"}',1000009.0);
INSERT INTO "moves" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',14,0,'{"seat": 1, "do": "play", "cities": ["paris", "stockholm"]}',1000009.0);
INSERT INTO "moves" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',15,0,'{"seat": 1, "do": "keep", "city": "perth"}',1000009.0);
INSERT INTO "moves" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',16,0,'{"seat": 2, "do": "play", "cities": ["buenos-aires", "quito"], "by": "bot"}',1000011.0);
INSERT INTO "moves" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',17,0,'{"seat": 2, "do": "keep", "city": "nairobi", "by": "bot"}',1000012.5);
INSERT INTO "moves" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',18,0,'{"seat": 0, "do": "ask", "whom": 2, "region": "caribbea"}',1000013.0);
INSERT INTO "moves" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',19,0,'{"seat": 0, "do": "keep", "city": "suva"}',1000013.0);
INSERT INTO "moves" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',20,0,'{"seat": 1, "do": "play", "cities": ["port-moresby", "perth"]}',1000013.0);
INSERT INTO "moves" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',21,0,'{"seat": 1, "do": "keep", "city": "manila"}',1000013.0);
INSERT INTO "moves" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',22,0,'{"seat": 2, "do": "play", "cities": ["lagos", "nairobi"], "by": "bot"}',1000015.0);
INSERT INTO "moves" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',23,0,'{"seat": 2, "do": "keep", "city": "addis-ababa", "by": "bot"}',1000016.5);
INSERT INTO "moves" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',24,0,'{"seat": 0, "do": "ask", "whom": 1, "region": "australasia"}',1000017.0);
INSERT INTO "moves" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',25,0,'{"seat": 0, "do": "keep", "city": "phnom-penh"}',1000017.0);
INSERT INTO "moves" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',26,0,'{"seat": 1, "do": "play", "cities": ["bangkok", "manila"]}',1000017.0);
INSERT INTO "moves" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',27,0,'{"seat": 1, "do": "keep", "city": "zurich"}',1000017.0);
INSERT INTO "moves" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',28,0,'{"seat": 2, "do": "play", "cities": ["addis-ababa"], "by": "bot"}',1000019.0);
INSERT INTO "moves" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',29,0,'{"seat": 2, "do": "keep", "city": "port-of-spain", "by": "bot"}',1000020.5);
INSERT INTO "moves" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',30,0,'{"seat": 0, "do": "play", "cities": ["phnom-penh"]}',1000021.0);
INSERT INTO "moves" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',31,0,'{"seat": 0, "do": "keep", "city": "los-angeles"}',1000021.0);
INSERT INTO "moves" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',32,0,'{"seat": 1, "do": "play", "cities": ["zurich"]}',1000021.0);
INSERT INTO "moves" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',33,0,'{"seat": 1, "do": "keep", "city": "wellington"}',1000021.0);
INSERT INTO "moves" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',34,0,'{"seat": 2, "do": "ask", "whom": 1, "region": "caribbea", "by": "bot"}',1000023.0);
INSERT INTO "moves" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',35,0,'{"seat": 0, "do": "play", "cities": ["vancouver", "los-angeles"]}',1000023.0);
INSERT INTO "moves" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',36,0,'{"seat": 0, "do": "keep", "city": "toronto"}',1000023.0);
INSERT INTO "moves" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',37,0,'{"seat": 1, "do": "play", "cities": ["wellington"]}',1000023.0);
INSERT INTO "moves" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',38,0,'{"seat": 1, "do": "keep", "city": "bogota"}',1000023.0);
INSERT INTO "moves" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',39,0,'{"seat": 2, "do": "ask", "whom": 1, "region": "pacific-north-america", "by": "bot"}',1000025.0);
INSERT INTO "moves" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',40,0,'{"seat": 2, "do": "keep", "city": "barcelona", "by": "bot"}',1000026.5);
INSERT INTO "moves" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',41,0,'{"seat": 0, "do": "ask", "whom": 1, "region": "atlantic-north-america"}',1000027.0);
INSERT INTO "moves" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',42,0,'{"seat": 1, "do": "ask", "whom": 0, "region": "south-america"}',1000027.0);
INSERT INTO "moves" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',43,0,'{"seat": 1, "do": "keep", "city": "hanoi"}',1000027.0);
INSERT INTO "moves" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',44,0,'{"seat": 2, "do": "play", "cities": ["barcelona"], "by": "bot"}',1000029.0);
INSERT INTO "moves" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',45,0,'{"seat": 2, "do": "keep", "city": "santo-domingo", "by": "bot"}',1000030.5);
INSERT INTO "moves" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',46,0,'{"seat": 0, "do": "ask", "whom": 2, "region": "western-europe"}',1000031.0);
INSERT INTO "moves" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',47,0,'{"seat": 0, "do": "keep", "city": "tijuana"}',1000031.0);
INSERT INTO "moves" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',48,0,'{"seat": 1, "do": "play", "cities": ["hanoi"]}',1000031.0);
INSERT INTO "moves" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',49,0,'{"seat": 1, "do": "keep", "city": "bucharest"}',1000031.0);
INSERT INTO "moves" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',50,0,'{"seat": 2, "do": "play", "cities": ["santo-domingo"], "by": "bot"}',1000033.0);
INSERT INTO "moves" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',51,0,'{"seat": 2, "do": "keep", "city": "anchorage", "by": "bot"}',1000034.5);
INSERT INTO "moves" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',52,0,'{"seat": 0, "do": "play", "cities": ["tijuana"]}',1000035.0);
INSERT INTO "moves" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',53,0,'{"seat": 0, "do": "keep", "city": "denver"}',1000035.0);
INSERT INTO "moves" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',54,0,'{"seat": 1, "do": "ask", "whom": 0, "region": "eastern-europe"}',1000035.0);
INSERT INTO "moves" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',55,0,'{"seat": 1, "do": "keep", "city": "san-juan"}',1000035.0);
INSERT INTO "moves" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',56,0,'{"seat": 2, "do": "play", "cities": ["san-francisco", "anchorage"], "by": "bot"}',1000037.0);
INSERT INTO "moves" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',57,0,'{"seat": 2, "do": "keep", "city": "lima", "by": "bot"}',1000038.5);
INSERT INTO "moves" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',58,0,'{"seat": 0, "do": "play", "cities": ["denver"]}',1000039.0);
INSERT INTO "moves" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',59,0,'{"seat": 0, "do": "keep", "city": "new-york"}',1000039.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',0,0,'{"seat": 0, "do": "ready"}',1000039.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',1,0,'{"seat": 1, "do": "ready"}',1000039.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',2,0,'{"seat": 2, "do": "ready", "by": "bot"}',1000040.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',3,0,'{"seat": 1, "do": "draw"}',1000040.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',4,0,'{"seat": 1, "do": "discard", "city": "baghdad"}',1000040.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',5,0,'{"seat": 2, "do": "play", "cities": ["dublin", "paris", "zurich"], "by": "bot"}',1000042.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',6,0,'{"seat": 0, "do": "play", "cities": ["toronto", "washington", "new-york"]}',1000042.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',7,0,'{"seat": 1, "do": "draw"}',1000042.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',8,0,'{"seat": 1, "do": "discard", "city": "vancouver"}',1000042.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',9,0,'{"seat": 2, "do": "play", "cities": ["kuala-lumpur", "jakarta", "manila"], "by": "bot"}',1000044.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',10,0,'{"seat": 0, "do": "play", "cities": ["dakar", "kinshasa", "addis-ababa"]}',1000044.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',11,0,'{"seat": 1, "do": "play", "cities": ["san-juan", "santo-domingo", "port-of-spain"]}',1000044.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',12,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000046.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',13,0,'{"seat": 2, "do": "discard", "city": "rome", "by": "bot"}',1000047.5);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',14,0,'{"seat": 0, "do": "draw"}',1000048.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',15,0,'{"seat": 0, "do": "discard", "city": "lima"}',1000048.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',16,0,'{"seat": 1, "do": "draw"}',1000048.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',17,0,'{"seat": 1, "do": "discard", "city": "santiago"}',1000048.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',18,0,'{"seat": 2, "do": "play", "cities": ["bangkok"], "by": "bot"}',1000050.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',19,0,'{"seat": 0, "do": "draw"}',1000050.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',20,0,'{"seat": 0, "do": "discard", "city": "phnom-penh"}',1000050.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',21,0,'{"seat": 1, "do": "draw"}',1000050.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',22,0,'{"seat": 1, "do": "discard", "city": "auckland"}',1000050.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',23,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000052.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',24,0,'{"seat": 2, "do": "discard", "city": "algiers", "by": "bot"}',1000053.5);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',25,0,'{"seat": 0, "do": "draw"}',1000054.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',26,0,'{"seat": 0, "do": "discard", "city": "tehran"}',1000054.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',27,0,'{"seat": 1, "do": "draw"}',1000054.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',28,0,'{"seat": 1, "do": "discard", "city": "rio-de-janeiro"}',1000054.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',29,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000056.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',30,0,'{"seat": 2, "do": "discard", "city": "delhi", "by": "bot"}',1000057.5);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',31,0,'{"seat": 0, "do": "play", "cities": ["montreal"]}',1000058.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',32,0,'{"seat": 1, "do": "draw"}',1000058.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',33,0,'{"seat": 1, "do": "discard", "city": "hong-kong"}',1000058.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',34,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000060.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',35,0,'{"seat": 2, "do": "discard", "city": "sapporo", "by": "bot"}',1000061.5);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',36,0,'{"seat": 0, "do": "draw"}',1000062.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',37,0,'{"seat": 0, "do": "discard", "city": "buenos-aires"}',1000062.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',38,0,'{"seat": 1, "do": "play", "cities": ["guatemala-city"]}',1000062.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',39,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000064.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',40,0,'{"seat": 2, "do": "discard", "city": "lagos", "by": "bot"}',1000065.5);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',41,0,'{"seat": 0, "do": "draw"}',1000066.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',42,0,'{"seat": 0, "do": "discard", "city": "amsterdam"}',1000066.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',43,0,'{"seat": 1, "do": "draw"}',1000066.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',44,0,'{"seat": 1, "do": "discard", "city": "barcelona"}',1000066.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',45,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000068.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',46,0,'{"seat": 2, "do": "discard", "city": "karachi", "by": "bot"}',1000069.5);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',47,0,'{"seat": 0, "do": "draw"}',1000070.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',48,0,'{"seat": 0, "do": "discard", "city": "baghdad"}',1000070.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',49,0,'{"seat": 1, "do": "play", "cities": ["tijuana", "anchorage", "seattle"]}',1000070.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',50,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000072.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',51,0,'{"seat": 2, "do": "discard", "city": "vancouver", "by": "bot"}',1000073.5);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',52,0,'{"seat": 0, "do": "draw"}',1000074.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',53,0,'{"seat": 0, "do": "discard", "city": "rome"}',1000074.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',54,0,'{"seat": 1, "do": "draw"}',1000074.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',55,0,'{"seat": 1, "do": "discard", "city": "lima"}',1000074.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',56,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000076.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',57,0,'{"seat": 2, "do": "discard", "city": "santiago", "by": "bot"}',1000077.5);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',58,0,'{"seat": 0, "do": "draw"}',1000078.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',59,0,'{"seat": 0, "do": "discard", "city": "phnom-penh"}',1000078.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',60,0,'{"seat": 1, "do": "draw"}',1000078.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',61,0,'{"seat": 1, "do": "discard", "city": "auckland"}',1000078.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',62,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000080.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',63,0,'{"seat": 2, "do": "discard", "city": "dubai", "by": "bot"}',1000081.5);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',64,0,'{"seat": 0, "do": "draw"}',1000082.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',65,0,'{"seat": 0, "do": "discard", "city": "tehran"}',1000082.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',66,0,'{"seat": 1, "do": "draw"}',1000082.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',67,0,'{"seat": 1, "do": "discard", "city": "rio-de-janeiro"}',1000082.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',68,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000084.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',69,0,'{"seat": 2, "do": "discard", "city": "algiers", "by": "bot"}',1000085.5);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',70,0,'{"seat": 0, "do": "draw"}',1000086.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',71,0,'{"seat": 0, "do": "discard", "city": "hong-kong"}',1000086.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',72,0,'{"seat": 1, "do": "draw"}',1000086.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',73,0,'{"seat": 1, "do": "discard", "city": "sapporo"}',1000086.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',74,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000088.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',75,0,'{"seat": 2, "do": "discard", "city": "buenos-aires", "by": "bot"}',1000089.5);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',76,0,'{"seat": 0, "do": "draw"}',1000090.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',77,0,'{"seat": 0, "do": "discard", "city": "beijing"}',1000090.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',78,0,'{"seat": 1, "do": "draw"}',1000090.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',79,0,'{"seat": 1, "do": "discard", "city": "amsterdam"}',1000090.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',80,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000092.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',81,0,'{"seat": 2, "do": "discard", "city": "delhi", "by": "bot"}',1000093.5);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',82,0,'{"seat": 0, "do": "play", "cities": ["lagos"]}',1000094.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',83,1,'{"seat": 0, "do": "ready"}',1000094.0);
INSERT INTO "moves" VALUES('30be8b60d84d45f19f6351782c093b95',84,1,'{"seat": 2, "do": "ready", "by": "bot"}',1000094.5);
INSERT INTO "moves" VALUES('6c99fab7a930488188025fa751537ba5',0,0,'{"seat": 0, "do": "ready"}',1000095.0);
INSERT INTO "moves" VALUES('6c99fab7a930488188025fa751537ba5',1,0,'{"seat": 4, "do": "ready"}',1000095.0);
INSERT INTO "moves" VALUES('6c99fab7a930488188025fa751537ba5',2,0,'{"seat": 2, "do": "ready"}',1000095.0);
INSERT INTO "moves" VALUES('6c99fab7a930488188025fa751537ba5',3,0,'{"seat": 1, "do": "ready"}',1000095.0);
INSERT INTO "moves" VALUES('6c99fab7a930488188025fa751537ba5',4,0,'{"seat": 3, "do": "ready"}',1000095.0);
INSERT INTO "moves" VALUES('6c99fab7a930488188025fa751537ba5',5,0,'{"seat": 1, "do": "ask", "whom": 4, "region": "caribbea"}',1000095.5);
INSERT INTO "moves" VALUES('6c99fab7a930488188025fa751537ba5',6,0,'{"seat": 1, "do": "keep", "city": "santo-domingo"}',1000095.5);
INSERT INTO "moves" VALUES('6c99fab7a930488188025fa751537ba5',7,0,'{"seat": 2, "do": "ask", "whom": 0, "region": "caribbea"}',1000095.5);
INSERT INTO "moves" VALUES('6c99fab7a930488188025fa751537ba5',8,0,'{"seat": 2, "do": "keep", "city": "cairo"}',1000095.5);
INSERT INTO "moves" VALUES('6c99fab7a930488188025fa751537ba5',9,0,'{"seat": 3, "do": "ask", "whom": 1, "region": "western-europe"}',1000095.5);
INSERT INTO "moves" VALUES('6c99fab7a930488188025fa751537ba5',10,0,'{"seat": 3, "do": "keep", "city": "berlin"}',1000095.5);
INSERT INTO "moves" VALUES('6c99fab7a930488188025fa751537ba5',11,0,'{"seat": 4, "do": "ask", "whom": 2, "region": "western-europe"}',1000095.5);
INSERT INTO "moves" VALUES('6c99fab7a930488188025fa751537ba5',12,0,'{"seat": 4, "do": "keep", "city": "algiers"}',1000095.5);
INSERT INTO "moves" VALUES('6c99fab7a930488188025fa751537ba5',13,0,'{"seat": 0, "do": "play", "cities": ["jakarta", "hanoi"]}',1000095.5);
INSERT INTO "moves" VALUES('6c99fab7a930488188025fa751537ba5',14,0,'{"seat": 0, "do": "keep", "city": "perth"}',1000095.5);
INSERT INTO "moves" VALUES('6c99fab7a930488188025fa751537ba5',15,0,'{"seat": 1, "do": "play", "cities": ["guatemala-city", "santo-domingo"]}',1000095.5);
INSERT INTO "moves" VALUES('6c99fab7a930488188025fa751537ba5',16,0,'{"seat": 1, "do": "keep", "city": "moscow"}',1000095.5);
INSERT INTO "moves" VALUES('6c99fab7a930488188025fa751537ba5',17,0,'{"seat": 2, "do": "ask", "whom": 3, "region": "mediterranea"}',1000095.5);
INSERT INTO "moves" VALUES('6c99fab7a930488188025fa751537ba5',18,0,'{"seat": 3, "do": "play", "cities": ["london", "berlin"]}',1000095.5);
INSERT INTO "moves" VALUES('6c99fab7a930488188025fa751537ba5',19,0,'{"seat": 3, "do": "keep", "city": "dublin"}',1000095.5);
INSERT INTO "moves" VALUES('6c99fab7a930488188025fa751537ba5',20,0,'{"seat": 4, "do": "ask", "whom": 0, "region": "mediterranea"}',1000095.5);
INSERT INTO "moves" VALUES('6c99fab7a930488188025fa751537ba5',21,0,'{"seat": 4, "do": "keep", "city": "san-juan"}',1000095.5);
INSERT INTO "moves" VALUES('6c99fab7a930488188025fa751537ba5',22,0,'{"seat": 0, "do": "ask", "whom": 3, "region": "australasia"}',1000095.5);
INSERT INTO "moves" VALUES('6c99fab7a930488188025fa751537ba5',23,0,'{"seat": 0, "do": "keep", "city": "riyadh"}',1000095.5);
INSERT INTO "moves" VALUES('6c99fab7a930488188025fa751537ba5',24,0,'{"do": "bell"}',1000095.5);
INSERT INTO "moves" VALUES('6c99fab7a930488188025fa751537ba5',25,0,'{"seat": 1, "do": "ask", "whom": 4, "region": "western-asia"}',1000095.5);
INSERT INTO "moves" VALUES('6c99fab7a930488188025fa751537ba5',26,0,'{"seat": 1, "do": "keep", "city": "new-york"}',1000095.5);
INSERT INTO "moves" VALUES('6c99fab7a930488188025fa751537ba5',27,0,'{"seat": 2, "do": "ask", "whom": 0, "region": "caribbea"}',1000095.5);
INSERT INTO "moves" VALUES('6c99fab7a930488188025fa751537ba5',28,0,'{"seat": 2, "do": "keep", "city": "athens"}',1000095.5);
INSERT INTO "moves" VALUES('6c99fab7a930488188025fa751537ba5',29,0,'{"seat": 3, "do": "play", "cities": ["dublin"]}',1000095.5);
INSERT INTO "moves" VALUES('6c99fab7a930488188025fa751537ba5',30,0,'{"seat": 3, "do": "keep", "city": "melbourne"}',1000095.5);
INSERT INTO "moves" VALUES('6c99fab7a930488188025fa751537ba5',31,0,'{"seat": 4, "do": "ask", "whom": 0, "region": "mediterranea"}',1000095.5);
INSERT INTO "moves" VALUES('6c99fab7a930488188025fa751537ba5',32,0,'{"seat": 4, "do": "keep", "city": "seoul"}',1000095.5);
INSERT INTO "moves" VALUES('6c99fab7a930488188025fa751537ba5',33,0,'{"seat": 0, "do": "play", "cities": ["delhi", "riyadh"]}',1000095.5);
INSERT INTO "moves" VALUES('6c99fab7a930488188025fa751537ba5',34,0,'{"seat": 0, "do": "keep", "city": "halifax"}',1000095.5);
INSERT INTO "moves" VALUES('e56c7de8fb9844efa6e51dda78ea5711',0,0,'{"seat": 4, "do": "ready"}',1000096.0);
INSERT INTO "moves" VALUES('e56c7de8fb9844efa6e51dda78ea5711',1,0,'{"seat": 2, "do": "ready"}',1000096.0);
INSERT INTO "moves" VALUES('e56c7de8fb9844efa6e51dda78ea5711',2,0,'{"seat": 0, "do": "ready"}',1000096.0);
INSERT INTO "moves" VALUES('e56c7de8fb9844efa6e51dda78ea5711',3,0,'{"seat": 3, "do": "ready"}',1000096.0);
INSERT INTO "moves" VALUES('e56c7de8fb9844efa6e51dda78ea5711',4,0,'{"seat": 1, "do": "ready"}',1000096.0);
INSERT INTO "moves" VALUES('e56c7de8fb9844efa6e51dda78ea5711',5,0,'{"seat": 1, "do": "ask", "whom": 4, "region": "caribbea"}',1000096.5);
INSERT INTO "moves" VALUES('e56c7de8fb9844efa6e51dda78ea5711',6,0,'{"seat": 1, "do": "keep", "city": "auckland"}',1000096.5);
INSERT INTO "moves" VALUES('e56c7de8fb9844efa6e51dda78ea5711',7,0,'{"seat": 2, "do": "ask", "whom": 0, "region": "africa"}',1000096.5);
INSERT INTO "moves" VALUES('e56c7de8fb9844efa6e51dda78ea5711',8,0,'{"seat": 2, "do": "keep", "city": "yangon"}',1000096.5);
INSERT INTO "moves" VALUES('e56c7de8fb9844efa6e51dda78ea5711',9,0,'{"seat": 3, "do": "ask", "whom": 1, "region": "mediterranea"}',1000096.5);
INSERT INTO "moves" VALUES('e56c7de8fb9844efa6e51dda78ea5711',10,0,'{"seat": 3, "do": "keep", "city": "sao-paulo"}',1000096.5);
INSERT INTO "moves" VALUES('e56c7de8fb9844efa6e51dda78ea5711',11,0,'{"seat": 4, "do": "ask", "whom": 2, "region": "western-europe"}',1000096.5);
INSERT INTO "moves" VALUES('e56c7de8fb9844efa6e51dda78ea5711',12,0,'{"seat": 4, "do": "keep", "city": "kyiv"}',1000096.5);
INSERT INTO "moves" VALUES('e56c7de8fb9844efa6e51dda78ea5711',13,0,'{"seat": 0, "do": "ask", "whom": 3, "region": "south-east-asia"}',1000096.5);
INSERT INTO "moves" VALUES('e56c7de8fb9844efa6e51dda78ea5711',14,0,'{"seat": 0, "do": "keep", "city": "rio-de-janeiro"}',1000096.5);
INSERT INTO "moves" VALUES('e56c7de8fb9844efa6e51dda78ea5711',15,0,'{"seat": 1, "do": "ask", "whom": 2, "region": "australasia"}',1000096.5);
INSERT INTO "moves" VALUES('e56c7de8fb9844efa6e51dda78ea5711',16,0,'{"seat": 1, "do": "keep", "city": "anchorage"}',1000096.5);
INSERT INTO "moves" VALUES('e56c7de8fb9844efa6e51dda78ea5711',17,0,'{"seat": 2, "do": "play", "cities": ["phnom-penh", "yangon"]}',1000096.5);
INSERT INTO "moves" VALUES('e56c7de8fb9844efa6e51dda78ea5711',18,0,'{"seat": 2, "do": "keep", "city": "quito"}',1000096.5);
INSERT INTO "moves" VALUES('e56c7de8fb9844efa6e51dda78ea5711',19,0,'{"seat": 3, "do": "ask", "whom": 4, "region": "south-america"}',1000096.5);
INSERT INTO "moves" VALUES('e56c7de8fb9844efa6e51dda78ea5711',20,0,'{"seat": 3, "do": "keep", "city": "suva"}',1000096.5);
INSERT INTO "moves" VALUES('e56c7de8fb9844efa6e51dda78ea5711',21,0,'{"seat": 4, "do": "ask", "whom": 0, "region": "eastern-europe"}',1000096.5);
INSERT INTO "moves" VALUES('e56c7de8fb9844efa6e51dda78ea5711',22,0,'{"seat": 4, "do": "keep", "city": "washington"}',1000096.5);
INSERT INTO "moves" VALUES('e56c7de8fb9844efa6e51dda78ea5711',23,0,'{"seat": 0, "do": "ask", "whom": 1, "region": "south-america"}',1000096.5);
INSERT INTO "moves" VALUES('e56c7de8fb9844efa6e51dda78ea5711',24,0,'{"seat": 0, "do": "keep", "city": "los-angeles"}',1000096.5);
INSERT INTO "moves" VALUES('e56c7de8fb9844efa6e51dda78ea5711',25,0,'{"do": "bell"}',1000096.5);
INSERT INTO "moves" VALUES('e56c7de8fb9844efa6e51dda78ea5711',26,0,'{"seat": 1, "do": "ask", "whom": 2, "region": "australasia"}',1000096.5);
INSERT INTO "moves" VALUES('e56c7de8fb9844efa6e51dda78ea5711',27,0,'{"seat": 1, "do": "keep", "city": "nairobi"}',1000096.5);
INSERT INTO "moves" VALUES('e56c7de8fb9844efa6e51dda78ea5711',28,0,'{"seat": 2, "do": "play", "cities": ["buenos-aires", "quito"]}',1000096.5);
INSERT INTO "moves" VALUES('e56c7de8fb9844efa6e51dda78ea5711',29,0,'{"seat": 2, "do": "keep", "city": "osaka"}',1000096.5);
INSERT INTO "moves" VALUES('e56c7de8fb9844efa6e51dda78ea5711',30,0,'{"seat": 3, "do": "ask", "whom": 4, "region": "south-america"}',1000096.5);
INSERT INTO "moves" VALUES('e56c7de8fb9844efa6e51dda78ea5711',31,0,'{"seat": 3, "do": "keep", "city": "budapest"}',1000096.5);
INSERT INTO "moves" VALUES('e56c7de8fb9844efa6e51dda78ea5711',32,0,'{"seat": 4, "do": "ask", "whom": 0, "region": "eastern-europe"}',1000096.5);
INSERT INTO "moves" VALUES('e56c7de8fb9844efa6e51dda78ea5711',33,0,'{"seat": 4, "do": "keep", "city": "cape-town"}',1000096.5);
INSERT INTO "moves" VALUES('e56c7de8fb9844efa6e51dda78ea5711',34,0,'{"seat": 0, "do": "ask", "whom": 1, "region": "south-america"}',1000096.5);
INSERT INTO "moves" VALUES('e56c7de8fb9844efa6e51dda78ea5711',35,0,'{"seat": 0, "do": "keep", "city": "jakarta"}',1000096.5);
INSERT INTO "moves" VALUES('3777a07dc8654d31a68571aafa711535',0,0,'{"seat": 0, "do": "ready"}',1000097.5);
INSERT INTO "moves" VALUES('3777a07dc8654d31a68571aafa711535',1,0,'{"seat": 2, "do": "ready"}',1000097.5);
INSERT INTO "moves" VALUES('3777a07dc8654d31a68571aafa711535',2,0,'{"seat": 1, "do": "ready"}',1000097.5);
INSERT INTO "moves" VALUES('3777a07dc8654d31a68571aafa711535',3,0,'{"seat": 3, "do": "ready"}',1000097.5);
CREATE TABLE papers (
	check_id VARCHAR NOT NULL, 
	pupil_id VARCHAR NOT NULL, 
	questions JSON NOT NULL, 
	given JSON NOT NULL, clock_from DOUBLE, handed_in BOOLEAN DEFAULT 1 NOT NULL, 
	CONSTRAINT pk_papers PRIMARY KEY (check_id, pupil_id), 
	CONSTRAINT fk_papers_check_id FOREIGN KEY(check_id) REFERENCES checks (id) ON DELETE CASCADE, 
	CONSTRAINT fk_papers_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE CASCADE
);
INSERT INTO "papers" VALUES('6a8556e4e8c745cc9109e874c165848f','33eed250d97d4552968c47eb5408877d','[["spot", "lima", ["buenos-aires", "quito", "lima", "rio-de-janeiro"], false], ["spot", "tokyo", ["shanghai", "manila", "beijing", "tokyo"], false], ["country", "delhi", ["TJ", "BD", "BT", "delhi"], false], ["country", "rome", ["MC", "BA", "rome", "ME"], false], ["country", "paris", ["LU", "CH", "paris", "NL"], false], ["spot", "bangkok", ["bangkok", "beijing", "osaka", "seoul"], false], ["country", "boston", ["HT", "CU", "boston", "JM"], false], ["spot", "prague", ["prague", "algiers", "rome", "paris"], false], ["country", "cape-town", ["SZ", "cape-town", "LS", "BW"], false], ["spot", "tijuana", ["tijuana", "atlanta", "toronto", "havana"], false], ["spot", "havana", ["denver", "mexico-city", "tijuana", "havana"], false], ["country", "port-moresby", ["port-moresby", "PW", "SB", "TL"], false]]','["lima", "tokyo", "delhi", "rome", "paris", "bangkok", "JM", "algiers", "LS", "atlanta", "denver", "PW"]',NULL,1);
INSERT INTO "papers" VALUES('6a8556e4e8c745cc9109e874c165848f','39c35375f28c4bcc83bc56d35f39b915','[["country", "buenos-aires", ["UY", "CL", "buenos-aires", "PE"], false], ["spot", "stockholm", ["stockholm", "rome", "paris", "prague"], false], ["spot", "sapporo", ["sapporo", "hong-kong", "shanghai", "osaka"], false], ["country", "halifax", ["US", "halifax", "DO", "BS"], false], ["country", "moscow", ["moscow", "UA", "EE", "BY"], false], ["country", "kuala-lumpur", ["KH", "TH", "kuala-lumpur", "LA"], false], ["spot", "wellington", ["hanoi", "manila", "wellington", "kuala-lumpur"], false], ["country", "denver", ["MX", "CA", "GT", "denver"], false], ["spot", "rome", ["warsaw", "rome", "bucharest", "moscow"], false], ["country", "dakar", ["GW", "GN", "CV", "dakar"], false], ["spot", "baghdad", ["baghdad", "tunis", "athens", "riyadh"], false], ["spot", "san-juan", ["san-juan", "havana", "montreal", "atlanta"], false]]','["buenos-aires", "stockholm", "sapporo", "halifax", "moscow", "kuala-lumpur", "wellington", "denver", "rome", "dakar", "baghdad", "san-juan"]',NULL,1);
INSERT INTO "papers" VALUES('6a8556e4e8c745cc9109e874c165848f','91ae957163f147ee9d18b112548c0967','[["country", "wellington", ["wellington", "FJ", "VU", "WS"], false], ["country", "vancouver", ["GT", "vancouver", "CU", "MX"], false], ["country", "atlanta", ["CU", "JM", "HT", "atlanta"], false], ["country", "bogota", ["CR", "JM", "bogota", "TT"], false], ["country", "beirut", ["beirut", "TR", "SY", "EG"], false], ["spot", "mexico-city", ["boston", "atlanta", "mexico-city", "havana"], false], ["spot", "bangkok", ["bangkok", "perth", "jakarta", "manila"], false], ["spot", "hong-kong", ["beijing", "hong-kong", "shanghai", "manila"], false], ["country", "riyadh", ["AE", "KW", "IQ", "riyadh"], false], ["spot", "addis-ababa", ["tehran", "dubai", "bucharest", "addis-ababa"], false], ["spot", "kyiv", ["kyiv", "berlin", "athens", "rome"], false], ["spot", "berlin", ["rome", "dublin", "berlin", "barcelona"], false]]','["FJ", "CU", "CU", "TT", "TR", "havana", "perth", "shanghai", "AE", "tehran", "berlin", "barcelona"]',NULL,1);
INSERT INTO "papers" VALUES('6a8556e4e8c745cc9109e874c165848f','d79bb1ef54cc48acbbb64bf87b8f4e37','[["spot", "dubai", ["tehran", "beirut", "dubai", "athens"], false], ["spot", "london", ["tunis", "london", "budapest", "athens"], false], ["spot", "guatemala-city", ["vancouver", "los-angeles", "denver", "guatemala-city"], false], ["spot", "tunis", ["prague", "kyiv", "tunis", "stockholm"], false], ["country", "phnom-penh", ["TH", "LA", "phnom-penh", "VN"], false], ["country", "wellington", ["TV", "VU", "wellington", "WS"], false], ["country", "quito", ["PE", "CR", "quito", "NI"], false], ["country", "sapporo", ["PW", "sapporo", "MN", "CN"], false], ["country", "tijuana", ["BZ", "GT", "tijuana", "HN"], false], ["spot", "boston", ["san-juan", "boston", "havana", "atlanta"], false], ["spot", "addis-ababa", ["karachi", "delhi", "addis-ababa", "mumbai"], false], ["country", "prague", ["HU", "SK", "LI", "prague"], false]]','["dubai", "london", "guatemala-city", "stockholm", "VN", "WS", "NI", "MN", "HN", "havana", "mumbai", "HU"]',NULL,1);
INSERT INTO "papers" VALUES('6a8556e4e8c745cc9109e874c165848f','eba2112f59c4464eb6500247accca510','[["spot", "suva", ["suva", "beijing", "hong-kong", "osaka"], false], ["spot", "santiago", ["havana", "boston", "quito", "santiago"], false], ["spot", "seoul", ["seoul", "kuala-lumpur", "delhi", "bangkok"], false], ["country", "san-francisco", ["BZ", "SV", "CU", "san-francisco"], false], ["country", "phnom-penh", ["TH", "phnom-penh", "MY", "VN"], false], ["spot", "delhi", ["dubai", "delhi", "beirut", "mumbai"], false], ["spot", "montreal", ["atlanta", "havana", "montreal", "washington"], false], ["country", "nairobi", ["TZ", "nairobi", "RW", "UG"], false], ["country", "algiers", ["MC", "algiers", "MA", "IT"], false], ["spot", "guatemala-city", ["denver", "mexico-city", "los-angeles", "guatemala-city"], false], ["country", "prague", ["SK", "AT", "HU", "prague"], false], ["country", "paris", ["LU", "paris", "BE", "LI"], false]]','["suva", "santiago", "seoul", "san-francisco", "phnom-penh", "delhi", "montreal", "nairobi", "algiers", "denver", "SK", "BE"]',NULL,1);
CREATE TABLE people (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT pk_people PRIMARY KEY (id)
);
INSERT INTO "people" VALUES('4075dee57fd747c3b8efcdc4e4fa8bad','Cheery Hare',1000000.0);
INSERT INTO "people" VALUES('f521db98bab44b0cb88b9fae3d87b3b9','Björn',1000000.0);
INSERT INTO "people" VALUES('fbc58ffe458245f0a9776b16d4d51b1c','Frosty Orca',1000000.0);
INSERT INTO "people" VALUES('6b5c86b6958c44aa87b3d606dd2e2321','Dapper Tiger',1000039.0);
INSERT INTO "people" VALUES('62a446b28a4347e2a8937f9aa2bbe77d','Björn',1000039.0);
INSERT INTO "people" VALUES('ef42d8f1a45e40e198d112d2a9a69071','Swift Crane',1000039.0);
INSERT INTO "people" VALUES('b67bfe8be9594aa189fa5281af4cade9','Gentle Falcon',1000094.0);
INSERT INTO "people" VALUES('91ae957163f147ee9d18b112548c0967','Clever Otter',1000094.0);
INSERT INTO "people" VALUES('d79bb1ef54cc48acbbb64bf87b8f4e37','Dapper Lion',1000094.0);
INSERT INTO "people" VALUES('33eed250d97d4552968c47eb5408877d','Nimble Owl',1000094.0);
INSERT INTO "people" VALUES('eba2112f59c4464eb6500247accca510','Bright Badger',1000094.0);
INSERT INTO "people" VALUES('39c35375f28c4bcc83bc56d35f39b915','Noble Falcon',1000094.0);
CREATE TABLE placings (
	tournament_id VARCHAR NOT NULL, 
	round INTEGER NOT NULL, 
	pupil_id VARCHAR NOT NULL, 
	table_id VARCHAR, 
	table_number INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	scores JSON NOT NULL, 
	steps INTEGER NOT NULL, 
	stand_in_steps INTEGER NOT NULL, 
	excused BOOLEAN NOT NULL, pins JSON DEFAULT '[]' NOT NULL, 
	CONSTRAINT pk_placings PRIMARY KEY (tournament_id, round, pupil_id), 
	CONSTRAINT fk_placings_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE CASCADE, 
	CONSTRAINT fk_placings_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE
);
INSERT INTO "placings" VALUES('c5833d9367024c01b778e22135a3ee08',1,'91ae957163f147ee9d18b112548c0967','6c99fab7a930488188025fa751537ba5',1,0,'[4, 2, 2, 3, 0]',6,0,0,'[0, 0, 0, 0, 0]');
INSERT INTO "placings" VALUES('c5833d9367024c01b778e22135a3ee08',1,'eba2112f59c4464eb6500247accca510','6c99fab7a930488188025fa751537ba5',1,1,'[4, 2, 2, 3, 0]',6,0,0,'[0, 0, 0, 0, 0]');
INSERT INTO "placings" VALUES('c5833d9367024c01b778e22135a3ee08',1,'33eed250d97d4552968c47eb5408877d','6c99fab7a930488188025fa751537ba5',1,2,'[4, 2, 2, 3, 0]',5,0,0,'[0, 0, 0, 0, 0]');
INSERT INTO "placings" VALUES('c5833d9367024c01b778e22135a3ee08',1,'39c35375f28c4bcc83bc56d35f39b915','6c99fab7a930488188025fa751537ba5',1,3,'[4, 2, 2, 3, 0]',6,0,0,'[0, 0, 0, 0, 0]');
INSERT INTO "placings" VALUES('c5833d9367024c01b778e22135a3ee08',1,'d79bb1ef54cc48acbbb64bf87b8f4e37','6c99fab7a930488188025fa751537ba5',1,4,'[4, 2, 2, 3, 0]',6,0,0,'[0, 0, 0, 0, 0]');
INSERT INTO "placings" VALUES('19308dd78beb469da6da7cd4a07336aa',1,'33eed250d97d4552968c47eb5408877d','e56c7de8fb9844efa6e51dda78ea5711',1,0,'[0, 0, 4, 0, 0]',6,0,0,'[0, 0, 0, 0, 0]');
INSERT INTO "placings" VALUES('19308dd78beb469da6da7cd4a07336aa',1,'39c35375f28c4bcc83bc56d35f39b915','e56c7de8fb9844efa6e51dda78ea5711',1,1,'[0, 0, 4, 0, 0]',6,0,0,'[0, 0, 0, 0, 0]');
INSERT INTO "placings" VALUES('19308dd78beb469da6da7cd4a07336aa',1,'d79bb1ef54cc48acbbb64bf87b8f4e37','e56c7de8fb9844efa6e51dda78ea5711',1,2,'[0, 0, 4, 0, 0]',6,0,0,'[0, 0, 0, 0, 0]');
INSERT INTO "placings" VALUES('19308dd78beb469da6da7cd4a07336aa',1,'eba2112f59c4464eb6500247accca510','e56c7de8fb9844efa6e51dda78ea5711',1,3,'[0, 0, 4, 0, 0]',6,0,0,'[0, 0, 0, 0, 0]');
INSERT INTO "placings" VALUES('19308dd78beb469da6da7cd4a07336aa',1,'91ae957163f147ee9d18b112548c0967','e56c7de8fb9844efa6e51dda78ea5711',1,4,'[0, 0, 4, 0, 0]',6,0,0,'[0, 0, 0, 0, 0]');
INSERT INTO "placings" VALUES('19308dd78beb469da6da7cd4a07336aa',2,'91ae957163f147ee9d18b112548c0967','3777a07dc8654d31a68571aafa711535',1,0,'[]',0,0,0,'[]');
INSERT INTO "placings" VALUES('19308dd78beb469da6da7cd4a07336aa',2,'d79bb1ef54cc48acbbb64bf87b8f4e37','3777a07dc8654d31a68571aafa711535',1,0,'[]',0,0,0,'[]');
INSERT INTO "placings" VALUES('19308dd78beb469da6da7cd4a07336aa',2,'eba2112f59c4464eb6500247accca510','3777a07dc8654d31a68571aafa711535',1,1,'[]',0,0,0,'[]');
INSERT INTO "placings" VALUES('19308dd78beb469da6da7cd4a07336aa',2,'33eed250d97d4552968c47eb5408877d','3777a07dc8654d31a68571aafa711535',1,2,'[]',0,0,0,'[]');
INSERT INTO "placings" VALUES('19308dd78beb469da6da7cd4a07336aa',2,'39c35375f28c4bcc83bc56d35f39b915','3777a07dc8654d31a68571aafa711535',1,3,'[]',0,0,0,'[]');
CREATE TABLE presences (
	worker_id VARCHAR NOT NULL, 
	tab VARCHAR NOT NULL, 
	place_id VARCHAR NOT NULL, 
	who VARCHAR NOT NULL, 
	"view" VARCHAR NOT NULL, 
	CONSTRAINT pk_presences PRIMARY KEY (worker_id, tab), 
	CONSTRAINT fk_presences_worker_id FOREIGN KEY(worker_id) REFERENCES workers (id) ON DELETE CASCADE
);
INSERT INTO "presences" VALUES('a75076cea2694e679d276d91fa1877d2','cb90f4cf6961bb8da1fe091f76c553a6bd2639055b94839317a677ba40da6b7c','82498746eef04657bf1c33ae825d14b5','4075dee57fd747c3b8efcdc4e4fa8bad','own');
INSERT INTO "presences" VALUES('a75076cea2694e679d276d91fa1877d2','deffe56647158a3f1e0c3366fbadc02a35e303e2c518bdb32e98056792aa3d25','82498746eef04657bf1c33ae825d14b5','f521db98bab44b0cb88b9fae3d87b3b9','own');
INSERT INTO "presences" VALUES('a75076cea2694e679d276d91fa1877d2','c0d89968446408f9815dbab32413ae6d581b861c65a62457c1f777d44028f5a3','82498746eef04657bf1c33ae825d14b5','fbc58ffe458245f0a9776b16d4d51b1c','own');
INSERT INTO "presences" VALUES('a75076cea2694e679d276d91fa1877d2','c166bb791d0a7ba352dcdf50c34b7aa48347059283ee26fa81754d0f69e6ffa8','c7d9ce440c0249a5b665a33682311145','6b5c86b6958c44aa87b3d606dd2e2321','own');
INSERT INTO "presences" VALUES('a75076cea2694e679d276d91fa1877d2','0a9c0d6fde808db03e747d8d4110a1164e514f138bc7778be35cfb137e672441','c7d9ce440c0249a5b665a33682311145','62a446b28a4347e2a8937f9aa2bbe77d','own');
INSERT INTO "presences" VALUES('a75076cea2694e679d276d91fa1877d2','38faf05f414eeb6c52a3b0728884b10c3f11bbc9c49ba0617d90b06ba703f34d','c7d9ce440c0249a5b665a33682311145','ef42d8f1a45e40e198d112d2a9a69071','own');
INSERT INTO "presences" VALUES('a75076cea2694e679d276d91fa1877d2','2c575caf4432ce02f259bea298bae9a82b4f63507b140d0625985cd4d2bec955','4f783b0edee845898db1ac51123febd4','7c94eb14f7c51f10de7b006bbeec3796835b5d8320b65b7bf91f00dee2225a3f','console');
INSERT INTO "presences" VALUES('a75076cea2694e679d276d91fa1877d2','cf0c909c90f5b2702d36294b4e8f965d267d2a680376b8052441be67a21e00fb','4f783b0edee845898db1ac51123febd4','a48857860a873aa1f9129276076400c4dba914af80baabc454145a96f8974b55','own');
INSERT INTO "presences" VALUES('a75076cea2694e679d276d91fa1877d2','88c333ef99ee9dfc51cd7781431aab2c60a9d8b6bd09ceeda0c53c8de203e764','4f783b0edee845898db1ac51123febd4','081467d686650eec4a84744f2ec233819ce000fb52e657d611ade7f039560f21','own');
INSERT INTO "presences" VALUES('a75076cea2694e679d276d91fa1877d2','f375b33806197341db74f76082391204569cc101a922e9462d0e026479bc32aa','4f783b0edee845898db1ac51123febd4','b9d8c41a14058bd4ea1d2476cc90215d3dda7858d4586e820373bfdc18871af2','own');
INSERT INTO "presences" VALUES('a75076cea2694e679d276d91fa1877d2','630c31cde8a115de56497c6a34793b5db596adfd64f9c5a3bf4e7dc0a3df7551','4f783b0edee845898db1ac51123febd4','2019f902945e7b96edec51ca72c3ce7ddb8f3a5d8916cb6b4dd6ce3b65e5d652','own');
INSERT INTO "presences" VALUES('a75076cea2694e679d276d91fa1877d2','a35147be5161e2c6c6c8e15aa1174bbcfb5396cb1a2399a7cebb78ab21209ee1','4f783b0edee845898db1ac51123febd4','642a0e36fe75ffa4778ac4f0d8fdd612e970b9ce541452ea7a1a4ade6407c509','own');
INSERT INTO "presences" VALUES('a75076cea2694e679d276d91fa1877d2','310c6e04dceaa0ee8eb21a5a675d26896b44e8118800b94f055fa58b5de0208b','4f783b0edee845898db1ac51123febd4','be5f816d1202071d7b235f21fc5d4c0faa58671f81af6684c4d52a441b6a0229','own');
CREATE TABLE pupils (
	id VARCHAR NOT NULL, 
	class_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	code VARCHAR NOT NULL, 
	alias VARCHAR NOT NULL, 
	given VARCHAR NOT NULL, 
	family VARCHAR NOT NULL, 
	school_id VARCHAR, 
	double_time BOOLEAN NOT NULL, 
	apart_from JSON NOT NULL, 
	removed BOOLEAN NOT NULL, 
	away_since DOUBLE, badge VARCHAR DEFAULT '' NOT NULL, excused_from JSON DEFAULT '[]' NOT NULL, code_shown BOOLEAN DEFAULT 1 NOT NULL, in_lesson BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_pupils PRIMARY KEY (id), 
	CONSTRAINT fk_pupils_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT fk_pupils_id FOREIGN KEY(id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT uq_pupils_code UNIQUE (code)
);
INSERT INTO "pupils" VALUES('91ae957163f147ee9d18b112548c0967','4f783b0edee845898db1ac51123febd4',0,'BWJPCHDVNPRT','Clever Otter','Zoë','Müller','0071',0,'["d79bb1ef54cc48acbbb64bf87b8f4e37"]',0,NULL,'','[]',1,1);
INSERT INTO "pupils" VALUES('d79bb1ef54cc48acbbb64bf87b8f4e37','4f783b0edee845898db1ac51123febd4',1,'FMVHWXDTFFRW','Dapper Lion','Sam','Okafor','0072',0,'["91ae957163f147ee9d18b112548c0967"]',0,NULL,'','[]',1,1);
INSERT INTO "pupils" VALUES('33eed250d97d4552968c47eb5408877d','4f783b0edee845898db1ac51123febd4',2,'MFTNNFJRKKBN','Nimble Owl','李','明','0073',1,'[]',0,NULL,'','[]',1,1);
INSERT INTO "pupils" VALUES('eba2112f59c4464eb6500247accca510','4f783b0edee845898db1ac51123febd4',3,'HPTDXKDRVHPR','Bright Badger','Ida','Lindqvist','0074',0,'[]',0,NULL,'','[]',1,1);
INSERT INTO "pupils" VALUES('39c35375f28c4bcc83bc56d35f39b915','4f783b0edee845898db1ac51123febd4',4,'FFHVCRVRPBMB','Noble Falcon','Tomás','O''Neill','0075',0,'[]',0,NULL,'','[]',1,1);
CREATE TABLE rooms (
	id VARCHAR NOT NULL, 
	code VARCHAR NOT NULL, 
	host_id VARCHAR NOT NULL, 
	locked BOOLEAN NOT NULL, 
	game VARCHAR NOT NULL, 
	rounds INTEGER, 
	options JSON NOT NULL, 
	turn_seconds INTEGER, 
	aids JSON NOT NULL, 
	table_id VARCHAR, 
	last_table_id VARCHAR, 
	occupied_since DOUBLE, 
	due_at DOUBLE, 
	created_at DOUBLE NOT NULL, 
	active_at DOUBLE NOT NULL, 
	version INTEGER NOT NULL, deck VARCHAR DEFAULT 'world' NOT NULL, 
	CONSTRAINT pk_rooms PRIMARY KEY (id), 
	CONSTRAINT fk_rooms_host_id FOREIGN KEY(host_id) REFERENCES people (id), 
	CONSTRAINT uq_rooms_code UNIQUE (code)
);
INSERT INTO "rooms" VALUES('82498746eef04657bf1c33ae825d14b5','WCRHN','4075dee57fd747c3b8efcdc4e4fa8bad',1,'fish',1,'{}',60,'{"explorer": true}','1d7db23bf0764eb88d406c1cc5fc94f9',NULL,1000000.0,NULL,1000000.0,1000000.0,10,'world');
INSERT INTO "rooms" VALUES('c7d9ce440c0249a5b665a33682311145','FBFXV','6b5c86b6958c44aa87b3d606dd2e2321',1,'rummy',3,'{}',60,'{"explorer": true}','30be8b60d84d45f19f6351782c093b95',NULL,1000039.0,NULL,1000039.0,1000039.0,10,'world');
CREATE TABLE seats (
	table_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	person_id VARCHAR, 
	bot_level VARCHAR, 
	name VARCHAR NOT NULL, 
	away_since DOUBLE, 
	stand_in VARCHAR, 
	rounds_seen INTEGER NOT NULL, 
	hold_until DOUBLE, 
	hold_limit DOUBLE, 
	held_for VARCHAR, 
	turning_until DOUBLE, 
	skipping BOOLEAN NOT NULL, 
	quest JSON NOT NULL, 
	time_factor INTEGER NOT NULL, pins JSON DEFAULT '[]' NOT NULL, partner_id VARCHAR, 
	CONSTRAINT pk_seats PRIMARY KEY (table_id, number), 
	CONSTRAINT fk_seats_person_id FOREIGN KEY(person_id) REFERENCES people (id), 
	CONSTRAINT fk_seats_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',0,'4075dee57fd747c3b8efcdc4e4fa8bad',NULL,'Cheery Hare',NULL,NULL,0,NULL,NULL,NULL,1000039.0,0,'{"asked": ["kinshasa", "beijing"], "city": "", "answers": 0, "answer": null, "journey": [["denver", "halifax", "jakarta", "los-angeles", "osaka", "phnom-penh", "seoul", "tijuana", "toronto", "vancouver", "yangon"], [], 0, false]}',1,'[{"yangon": "passed", "jakarta": "passed", "seoul": "passed", "osaka": "passed", "phnom-penh": "passed", "vancouver": "passed", "los-angeles": "passed", "halifax": "passed", "toronto": "passed", "tijuana": "passed", "denver": "passed"}]',NULL);
INSERT INTO "seats" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',1,'f521db98bab44b0cb88b9fae3d87b3b9',NULL,'Björn',NULL,NULL,0,NULL,NULL,NULL,1000035.0,0,'{"asked": ["sapporo", "algiers", "sao-paulo"], "city": "sao-paulo", "answers": 0, "answer": null, "journey": [["bangkok", "hanoi", "manila", "paris", "perth", "port-moresby", "stockholm", "wellington", "zurich"], [], 0, false]}',1,'[{"paris": "passed", "stockholm": "passed", "port-moresby": "passed", "perth": "passed", "bangkok": "passed", "manila": "passed", "zurich": "passed", "wellington": "passed", "hanoi": "passed"}]',NULL);
INSERT INTO "seats" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9',2,NULL,'easy','Cosy Owl',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{}',1,'[{"athens": "right", "tunis": "wrong", "algiers": "wrong", "buenos-aires": "wrong", "quito": "wrong", "lagos": "wrong", "nairobi": "wrong", "addis-ababa": "wrong", "kingston": "wrong", "port-of-spain": "wrong", "barcelona": "wrong", "santo-domingo": "wrong", "san-francisco": "wrong", "anchorage": "right"}]',NULL);
INSERT INTO "seats" VALUES('30be8b60d84d45f19f6351782c093b95',0,'6b5c86b6958c44aa87b3d606dd2e2321',NULL,'Dapper Tiger',NULL,NULL,1,NULL,NULL,NULL,NULL,0,'{"asked": ["delhi", "lima", "hanoi", "dubai", "toronto"], "city": "toronto", "answers": 0}',1,'[{"toronto": "passed", "washington": "passed", "new-york": "passed", "dakar": "passed", "kinshasa": "passed", "addis-ababa": "passed", "montreal": "passed", "lagos": "passed"}]',NULL);
INSERT INTO "seats" VALUES('30be8b60d84d45f19f6351782c093b95',1,'62a446b28a4347e2a8937f9aa2bbe77d',NULL,'Björn',NULL,NULL,1,NULL,NULL,NULL,NULL,0,'{"asked": ["dubai", "karachi"], "city": "karachi", "answers": 0, "answer": null, "journey": [["anchorage", "guatemala-city", "port-of-spain", "san-juan", "santo-domingo", "seattle", "tijuana"], [], 0, false]}',1,'[{"san-juan": "passed", "santo-domingo": "passed", "port-of-spain": "passed", "guatemala-city": "passed", "tijuana": "passed", "anchorage": "passed", "seattle": "passed"}]',NULL);
INSERT INTO "seats" VALUES('30be8b60d84d45f19f6351782c093b95',2,NULL,'easy','Wise Otter',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{}',1,'[{"dublin": "wrong", "paris": "wrong", "zurich": "right", "kuala-lumpur": "wrong", "jakarta": "wrong", "manila": "wrong", "bangkok": "right"}]',NULL);
INSERT INTO "seats" VALUES('6c99fab7a930488188025fa751537ba5',0,'91ae957163f147ee9d18b112548c0967',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000095.5,0,'{"asked": ["barcelona", "bucharest", "buenos-aires"], "city": "buenos-aires", "answers": 0, "answer": null, "journey": [["delhi", "hanoi", "jakarta", "riyadh"], [], 0, false]}',1,'[{"jakarta": "passed", "hanoi": "passed", "delhi": "passed", "riyadh": "passed"}]',NULL);
INSERT INTO "seats" VALUES('6c99fab7a930488188025fa751537ba5',1,'eba2112f59c4464eb6500247accca510',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000095.5,0,'{"asked": ["havana"], "city": "havana", "answers": 0, "answer": null, "journey": [["guatemala-city", "santo-domingo"], [], 0, false]}',1,'[{"guatemala-city": "passed", "santo-domingo": "passed"}]',NULL);
INSERT INTO "seats" VALUES('6c99fab7a930488188025fa751537ba5',2,'33eed250d97d4552968c47eb5408877d',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000095.5,0,'{"asked": ["wellington", "bucharest"], "city": "bucharest", "answers": 0, "answer": null, "journey": [["cairo", "tunis"], [], 0, false]}',2,'[{"tunis": "passed", "cairo": "passed"}]',NULL);
INSERT INTO "seats" VALUES('6c99fab7a930488188025fa751537ba5',3,'39c35375f28c4bcc83bc56d35f39b915',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000095.5,0,'{"asked": ["addis-ababa"], "city": "addis-ababa", "answers": 0, "answer": null, "journey": [["berlin", "dublin", "london"], [], 0, false]}',1,'[{"london": "passed", "berlin": "passed", "dublin": "passed"}]',NULL);
INSERT INTO "seats" VALUES('6c99fab7a930488188025fa751537ba5',4,'d79bb1ef54cc48acbbb64bf87b8f4e37',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000095.5,0,'{"asked": ["santiago"], "city": "santiago", "answers": 0, "answer": null, "journey": [[], [], 0, false]}',1,'[]',NULL);
INSERT INTO "seats" VALUES('e56c7de8fb9844efa6e51dda78ea5711',0,'33eed250d97d4552968c47eb5408877d',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000096.5,0,'{"asked": ["delhi", "beirut", "bucharest"], "city": "bucharest", "answers": 0, "answer": null, "journey": [[], [], 0, false]}',2,'[]',NULL);
INSERT INTO "seats" VALUES('e56c7de8fb9844efa6e51dda78ea5711',1,'39c35375f28c4bcc83bc56d35f39b915',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000096.5,0,'{"asked": ["boston", "yangon", "beirut"], "city": "beirut", "answers": 0, "answer": null, "journey": [[], [], 0, false]}',1,'[]',NULL);
INSERT INTO "seats" VALUES('e56c7de8fb9844efa6e51dda78ea5711',2,'d79bb1ef54cc48acbbb64bf87b8f4e37',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000096.5,0,'{"asked": ["hanoi"], "city": "hanoi", "answers": 0, "answer": null, "journey": [["buenos-aires", "phnom-penh", "quito", "yangon"], ["fish"], 0, false]}',1,'[{"phnom-penh": "passed", "yangon": "passed", "buenos-aires": "passed", "quito": "passed"}]',NULL);
INSERT INTO "seats" VALUES('e56c7de8fb9844efa6e51dda78ea5711',3,'eba2112f59c4464eb6500247accca510',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000096.5,0,'{"asked": ["warsaw", "beirut"], "city": "beirut", "answers": 0, "answer": null, "journey": [[], [], 0, false]}',1,'[]',NULL);
INSERT INTO "seats" VALUES('e56c7de8fb9844efa6e51dda78ea5711',4,'91ae957163f147ee9d18b112548c0967',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000096.5,0,'{"asked": ["cape-town", "boston"], "city": "boston", "answers": 0, "answer": null, "journey": [[], [], 0, false]}',1,'[]',NULL);
INSERT INTO "seats" VALUES('3777a07dc8654d31a68571aafa711535',0,'91ae957163f147ee9d18b112548c0967',NULL,'',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{"asked": ["cologne"], "city": "cologne", "answers": 0}',1,'[]','d79bb1ef54cc48acbbb64bf87b8f4e37');
INSERT INTO "seats" VALUES('3777a07dc8654d31a68571aafa711535',1,'eba2112f59c4464eb6500247accca510',NULL,'',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{"asked": ["gdansk"], "city": "gdansk", "answers": 0}',1,'[]',NULL);
INSERT INTO "seats" VALUES('3777a07dc8654d31a68571aafa711535',2,'33eed250d97d4552968c47eb5408877d',NULL,'',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{"asked": ["cologne"], "city": "cologne", "answers": 0}',2,'[]',NULL);
INSERT INTO "seats" VALUES('3777a07dc8654d31a68571aafa711535',3,'39c35375f28c4bcc83bc56d35f39b915',NULL,'',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{"asked": ["valencia"], "city": "valencia", "answers": 0}',1,'[]',NULL);
CREATE TABLE sign_ins (
	cookie_hash VARCHAR NOT NULL, 
	pupil_id VARCHAR NOT NULL, 
	made_at DOUBLE NOT NULL, 
	is_partner BOOLEAN NOT NULL, 
	CONSTRAINT pk_sign_ins PRIMARY KEY (cookie_hash, pupil_id), 
	CONSTRAINT fk_sign_ins_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE CASCADE
);
INSERT INTO "sign_ins" VALUES('a48857860a873aa1f9129276076400c4dba914af80baabc454145a96f8974b55','91ae957163f147ee9d18b112548c0967',1000094.0,0);
INSERT INTO "sign_ins" VALUES('081467d686650eec4a84744f2ec233819ce000fb52e657d611ade7f039560f21','d79bb1ef54cc48acbbb64bf87b8f4e37',1000094.0,0);
INSERT INTO "sign_ins" VALUES('b9d8c41a14058bd4ea1d2476cc90215d3dda7858d4586e820373bfdc18871af2','33eed250d97d4552968c47eb5408877d',1000094.0,0);
INSERT INTO "sign_ins" VALUES('2019f902945e7b96edec51ca72c3ce7ddb8f3a5d8916cb6b4dd6ce3b65e5d652','eba2112f59c4464eb6500247accca510',1000094.0,0);
INSERT INTO "sign_ins" VALUES('642a0e36fe75ffa4778ac4f0d8fdd612e970b9ce541452ea7a1a4ade6407c509','39c35375f28c4bcc83bc56d35f39b915',1000094.0,0);
INSERT INTO "sign_ins" VALUES('a48857860a873aa1f9129276076400c4dba914af80baabc454145a96f8974b55','d79bb1ef54cc48acbbb64bf87b8f4e37',1000097.0,1);
CREATE TABLE spare_codes (
	code VARCHAR NOT NULL, 
	pupil_id VARCHAR NOT NULL, 
	CONSTRAINT pk_spare_codes PRIMARY KEY (code), 
	CONSTRAINT fk_spare_codes_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE CASCADE
);
INSERT INTO "spare_codes" VALUES('BNXDTDFPPHWH','eba2112f59c4464eb6500247accca510');
CREATE TABLE tables (
	id VARCHAR NOT NULL, 
	room_id VARCHAR, 
	class_id VARCHAR, 
	game VARCHAR NOT NULL, 
	length INTEGER NOT NULL, 
	options JSON NOT NULL, 
	turn_seconds INTEGER, 
	arrange_seconds INTEGER, 
	deals INTEGER NOT NULL, 
	moves INTEGER NOT NULL, 
	finished BOOLEAN NOT NULL, 
	moment VARCHAR NOT NULL, 
	waiting_since DOUBLE NOT NULL, 
	stepped_at DOUBLE NOT NULL, 
	bots_at DOUBLE, 
	held_move JSON NOT NULL, 
	paused_at DOUBLE, 
	due_at DOUBLE, 
	created_at DOUBLE NOT NULL, 
	version INTEGER NOT NULL, deck VARCHAR DEFAULT 'world' NOT NULL, aids JSON DEFAULT '{}' NOT NULL, seating VARCHAR DEFAULT '' NOT NULL, 
	CONSTRAINT pk_tables PRIMARY KEY (id), 
	CONSTRAINT fk_tables_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT fk_tables_room_id FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE
);
INSERT INTO "tables" VALUES('1d7db23bf0764eb88d406c1cc5fc94f9','82498746eef04657bf1c33ae825d14b5',NULL,'fish',1,'{}',60,NULL,1,60,1,'1d7db23b.1.over',1000039.0,1000039.0,1000039.3,'{}',NULL,NULL,1000000.0,84,'world','{"explorer": true}','291bbe7f6d35e462');
INSERT INTO "tables" VALUES('30be8b60d84d45f19f6351782c093b95','c7d9ce440c0249a5b665a33682311145',NULL,'rummy',3,'{"set_points": [3, 6, 10]}',60,NULL,2,85,0,'30be8b60.2.arrange',1000094.0,1000094.0,NULL,'{}',NULL,1000154.0,1000039.0,120,'world','{"explorer": true}','46364cad705b22f8');
INSERT INTO "tables" VALUES('6c99fab7a930488188025fa751537ba5',NULL,'4f783b0edee845898db1ac51123febd4','fish',1,'{}',30,20,1,35,1,'6c99fab7.1.over',1000095.5,1000095.5,NULL,'{}',NULL,NULL,1000095.0,38,'world','{"beginner": true, "explorer": "scored", "hints": false, "harder": false}','630dca6d746660ec');
INSERT INTO "tables" VALUES('e56c7de8fb9844efa6e51dda78ea5711',NULL,'4f783b0edee845898db1ac51123febd4','fish',1,'{}',30,20,1,36,1,'e56c7de8.1.over',1000096.5,1000096.5,NULL,'{}',NULL,NULL,1000096.0,38,'world','{"beginner": true, "explorer": "scored", "hints": false, "harder": false}','e83f23c1d3221528');
INSERT INTO "tables" VALUES('3777a07dc8654d31a68571aafa711535',NULL,'4f783b0edee845898db1ac51123febd4','fish',1,'{}',30,20,1,4,0,'3777a07d.1.0',1000097.5,1000097.5,NULL,'{}',NULL,1000127.5,1000097.0,6,'a347e1f434166708ec911252f780b09d','{"beginner": true, "explorer": "scored", "hints": false, "harder": false}','f0b91b76abd8f769');
CREATE TABLE tournaments (
	id VARCHAR NOT NULL, 
	class_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	stage VARCHAR NOT NULL, 
	round INTEGER NOT NULL, 
	last BOOLEAN NOT NULL, 
	games JSON NOT NULL, 
	table_ids JSON NOT NULL, 
	"plan" JSON NOT NULL, 
	round_seconds INTEGER, 
	bell_at DOUBLE, 
	bell_rung BOOLEAN NOT NULL, 
	next_at DOUBLE, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT pk_tournaments PRIMARY KEY (id), 
	CONSTRAINT fk_tournaments_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "tournaments" VALUES('c5833d9367024c01b778e22135a3ee08','4f783b0edee845898db1ac51123febd4',1,'podium',1,1,'["fish"]','["6c99fab7a930488188025fa751537ba5"]','{"for": [[0, 1, 2, 3, 4], [[0, 1]]], "rounds": [[[3, 0, 4, 2, 1]], [[1, 4, 0, 2, 3]], [[4, 2, 3, 0, 1]]]}',360,1000455.5,1,NULL,1000095.0);
INSERT INTO "tournaments" VALUES('19308dd78beb469da6da7cd4a07336aa','4f783b0edee845898db1ac51123febd4',2,'playing',2,0,'["fish", "fish"]','["3777a07dc8654d31a68571aafa711535"]','{"for": [[0, 2, 3, 4], []], "rounds": [[[3, 0, 1, 2]], [[2, 1, 3, 0]]]}',360,NULL,0,NULL,1000096.0);
CREATE TABLE uploads (
	person_id VARCHAR NOT NULL, 
	content BLOB NOT NULL, 
	made_at DOUBLE NOT NULL, 
	CONSTRAINT pk_uploads PRIMARY KEY (person_id), 
	CONSTRAINT fk_uploads_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "uploads" VALUES('b67bfe8be9594aa189fa5281af4cade9',X'7B22666F726D6174223A2022636F736D6F706F6C69732D7265636F72642F31222C202267616D65223A202266697368222C2022706C6179657273223A205B224368656572792048617265222C2022426A5C7530306636726E222C2022436F7379204F776C225D2C20226F7074696F6E73223A207B22726F756E6473223A20317D2C202270696E73223A207B2273636F726564223A2066616C73652C2022726F756E6473223A205B5B7B2279616E676F6E223A2022706173736564222C20226A616B61727461223A2022706173736564222C202273656F756C223A2022706173736564222C20226F73616B61223A2022706173736564222C202270686E6F6D2D70656E68223A2022706173736564222C202276616E636F75766572223A2022706173736564222C20226C6F732D616E67656C6573223A2022706173736564222C202268616C69666178223A2022706173736564222C2022746F726F6E746F223A2022706173736564222C202274696A75616E61223A2022706173736564222C202264656E766572223A2022706173736564227D2C207B227061726973223A2022706173736564222C202273746F636B686F6C6D223A2022706173736564222C2022706F72742D6D6F7265736279223A2022706173736564222C20227065727468223A2022706173736564222C202262616E676B6F6B223A2022706173736564222C20226D616E696C61223A2022706173736564222C20227A7572696368223A2022706173736564222C202277656C6C696E67746F6E223A2022706173736564222C202268616E6F69223A2022706173736564227D2C207B22617468656E73223A20227269676874222C202274756E6973223A202277726F6E67222C2022616C6769657273223A202277726F6E67222C20226275656E6F732D6169726573223A202277726F6E67222C2022717569746F223A202277726F6E67222C20226C61676F73223A202277726F6E67222C20226E6169726F6269223A202277726F6E67222C202261646469732D6162616261223A202277726F6E67222C20226B696E6773746F6E223A202277726F6E67222C2022706F72742D6F662D737061696E223A202277726F6E67222C202262617263656C6F6E61223A202277726F6E67222C202273616E746F2D646F6D696E676F223A202277726F6E67222C202273616E2D6672616E636973636F223A202277726F6E67222C2022616E63686F72616765223A20227269676874227D5D5D7D2C2022726F756E6473223A205B7B226465636B223A205B5B227061726973222C20226D657869636F2D63697479225D2C205B226275656E6F732D6169726573222C2022776172736177225D2C205B2276616E636F75766572222C202264656C6869225D2C205B22706F72742D6D6F7265736279222C20226475626169225D2C205B226C61676F73222C20226D756D626169225D2C205B2279616E676F6E222C202272696761225D2C205B2262616E676B6F6B222C20226175636B6C616E64225D2C205B22617468656E73222C2022746F6B796F225D2C205B226A616B61727461222C20226A6F68616E6E657362757267225D2C205B2273656F756C222C2022707261677565225D2C205B2274756E6973222C20227368616E67686169225D2C205B2267756174656D616C612D63697479222C20226B75616C612D6C756D707572225D2C205B226B696E6773746F6E222C2022726F6D65225D2C205B2273616E2D6672616E636973636F222C202277617368696E67746F6E225D2C205B22616D7374657264616D222C20226D6F6E747265616C225D2C205B2268616C69666178222C202273656174746C65225D2C205B2273616F2D7061756C6F222C2022616C6769657273225D2C205B226F73616B61222C2022726979616468225D2C205B2273746F636B686F6C6D222C2022736170706F726F225D2C205B22717569746F222C20226D6F73636F77225D2C205B226265696A696E67222C20227065727468225D2C205B226E6169726F6269222C20226475626C696E225D2C205B2273757661222C2022636169726F225D2C205B226D616E696C61222C2022686F6E672D6B6F6E67225D2C205B226B617261636869222C202261646469732D6162616261225D2C205B22626569727574222C202270686E6F6D2D70656E68225D2C205B227A7572696368222C2022636170652D746F776E225D2C205B22706F72742D6F662D737061696E222C20226D656C626F75726E65225D2C205B2272696F2D64652D6A616E6569726F222C20226C6F732D616E67656C6573225D2C205B2261746C616E7461222C202277656C6C696E67746F6E225D2C205B22746F726F6E746F222C202273616E746961676F225D2C205B22626F676F7461222C20226B696E7368617361225D2C205B2262617263656C6F6E61222C2022686176616E61225D2C205B2268616E6F69222C20226275646170657374225D2C205B2273616E746F2D646F6D696E676F222C20227379646E6579225D2C205B2264616B6172222C202274696A75616E61225D2C205B22627563686172657374222C2022626F73746F6E225D2C205B22616E63686F72616765222C20226B796976225D2C205B2262616768646164222C202264656E766572225D2C205B2273616E2D6A75616E222C202274656872616E225D2C205B226265726C696E222C20226C696D61225D2C205B226C6F6E646F6E222C20226E65772D796F726B225D5D2C20226D6F766573223A205B7B2273656174223A20302C2022646F223A20227265616479227D2C207B2273656174223A20312C2022646F223A20227265616479227D2C207B2273656174223A20322C2022646F223A20227265616479222C20226279223A2022626F74227D2C207B2273656174223A20312C2022646F223A202261736B222C202277686F6D223A20322C2022726567696F6E223A2022706163696669632D61736961227D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A202268616C69666178227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B22617468656E73222C202274756E6973225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A2022616C6769657273222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B2279616E676F6E222C20226A616B61727461225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A20226F73616B61227D2C207B2273656174223A20312C2022646F223A202261736B222C202277686F6D223A20322C2022726567696F6E223A2022706163696669632D61736961227D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A202273746F636B686F6C6D227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B22616C6769657273225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A2022717569746F222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20312C2022726567696F6E223A2022706163696669632D61736961227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B227061726973222C202273746F636B686F6C6D225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A20227065727468227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B226275656E6F732D6169726573222C2022717569746F225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A20226E6169726F6269222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20322C2022726567696F6E223A20226361726962626561227D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A202273757661227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B22706F72742D6D6F7265736279222C20227065727468225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A20226D616E696C61227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B226C61676F73222C20226E6169726F6269225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A202261646469732D6162616261222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20312C2022726567696F6E223A20226175737472616C61736961227D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A202270686E6F6D2D70656E68227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B2262616E676B6F6B222C20226D616E696C61225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A20227A7572696368227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B2261646469732D6162616261225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A2022706F72742D6F662D737061696E222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B2270686E6F6D2D70656E68225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A20226C6F732D616E67656C6573227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B227A7572696368225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A202277656C6C696E67746F6E227D2C207B2273656174223A20322C2022646F223A202261736B222C202277686F6D223A20312C2022726567696F6E223A20226361726962626561222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B2276616E636F75766572222C20226C6F732D616E67656C6573225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A2022746F726F6E746F227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B2277656C6C696E67746F6E225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A2022626F676F7461227D2C207B2273656174223A20322C2022646F223A202261736B222C202277686F6D223A20312C2022726567696F6E223A2022706163696669632D6E6F7274682D616D6572696361222C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A202262617263656C6F6E61222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20312C2022726567696F6E223A202261746C616E7469632D6E6F7274682D616D6572696361227D2C207B2273656174223A20312C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A2022736F7574682D616D6572696361227D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A202268616E6F69227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B2262617263656C6F6E61225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A202273616E746F2D646F6D696E676F222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20322C2022726567696F6E223A20227765737465726E2D6575726F7065227D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A202274696A75616E61227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B2268616E6F69225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A2022627563686172657374227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B2273616E746F2D646F6D696E676F225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A2022616E63686F72616765222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B2274696A75616E61225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A202264656E766572227D2C207B2273656174223A20312C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A20226561737465726E2D6575726F7065227D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A202273616E2D6A75616E227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B2273616E2D6672616E636973636F222C2022616E63686F72616765225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A20226C696D61222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B2264656E766572225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A20226E65772D796F726B227D5D7D5D7D',1000094.0);
CREATE TABLE workers (
	id VARCHAR NOT NULL, 
	beat_at DOUBLE NOT NULL, 
	CONSTRAINT pk_workers PRIMARY KEY (id)
);
INSERT INTO "workers" VALUES('a75076cea2694e679d276d91fa1877d2',1000097.0);
CREATE INDEX ix_classes_due_at ON classes (due_at);
CREATE INDEX ix_browsers_person_id ON browsers (person_id);
CREATE INDEX ix_checks_class_id ON checks (class_id);
CREATE INDEX ix_presences_place_id ON presences (place_id);
CREATE INDEX ix_pupils_class_id ON pupils (class_id);
CREATE INDEX ix_rooms_due_at ON rooms (due_at);
CREATE INDEX ix_rooms_host_id ON rooms (host_id);
CREATE INDEX ix_tournaments_class_id ON tournaments (class_id);
CREATE INDEX ix_devices_cookie_hash ON devices (cookie_hash);
CREATE INDEX ix_devices_pupil_id ON devices (pupil_id);
CREATE INDEX ix_members_person_id ON members (person_id);
CREATE INDEX ix_papers_pupil_id ON papers (pupil_id);
CREATE INDEX ix_placings_pupil_id ON placings (pupil_id);
CREATE INDEX ix_tables_class_id ON tables (class_id);
CREATE INDEX ix_tables_due_at ON tables (due_at);
CREATE INDEX ix_tables_room_id ON tables (room_id);
CREATE INDEX ix_seats_person_id ON seats (person_id);
CREATE INDEX ix_class_decks_class_id ON class_decks (class_id);
CREATE INDEX ix_sign_ins_pupil_id ON sign_ins (pupil_id);
CREATE INDEX ix_colleagues_class_id ON colleagues (class_id);
CREATE INDEX ix_homework_class_id ON homework (class_id);
CREATE INDEX ix_efforts_pupil_id ON efforts (pupil_id);
CREATE INDEX ix_spare_codes_pupil_id ON spare_codes (pupil_id);
CREATE INDEX ix_final_places_pupil_id ON final_places (pupil_id);
COMMIT;
