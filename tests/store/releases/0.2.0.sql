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
INSERT INTO "browsers" VALUES('e65f1736c030bf033014f4136cb3e91c9c528c115d3f8e74b19a892eeb321ede','9edddcacf35941e0b142252438c21c5b');
INSERT INTO "browsers" VALUES('25c58f54ef7fec2556fb9c1938b15aadde646615da5232afc2b0cbf382abba36','6e3656d4b6d3440cbcb935696b5a4371');
INSERT INTO "browsers" VALUES('ba01401f0a8be8e0ca9d4a7296fe5bcaf4bfdbff15525e68db61e5ffc6a088f8','dd6d4352caa7498585732c81033e37c9');
INSERT INTO "browsers" VALUES('1194ac3064a5fe9f7e59307e994a0258435ceb23a761cc46b557b2796adbe1a6','a068c854900647ed81f623ffd1a60fb8');
INSERT INTO "browsers" VALUES('3a4601a58d205b8e5827197e766618a3134506421766c6553698165494b6091b','abfce3f307b34cde9fc0915d4f49493f');
INSERT INTO "browsers" VALUES('01c17a830a820dd6a0b79298edeae484e45562add832544dfd8d6eb93479edc8','f6e073a183ea46ecac3fbe3d0cbb2224');
INSERT INTO "browsers" VALUES('9c9f1dcf6cf8a4a0eb1a5be4976efaa0fa269b35aef4ff2b90ff22804a288067','31ae136071b240f2b2e4d2914b6692ec');
INSERT INTO "browsers" VALUES('ccfec58a764f3652111cc6afa163578ac0ba53a95d5ac9203400b9a2483dac8f','95546888b181470ba3feb95c7a28cd3d');
INSERT INTO "browsers" VALUES('ec9703289ef9b55be6aca317c4af722640af9e2eb73a63435ec89e61d5f113b3','4359a2d8c0b64573b57c381fce29e817');
INSERT INTO "browsers" VALUES('3d3b3b8bbd64afbda050e37a5b135e1a6dda958f5ad6de6f8fd3c541c13bb9b0','a6ec279e9ab34adb8587ad03c59da38c');
CREATE TABLE checks (
	id VARCHAR NOT NULL, 
	class_id VARCHAR NOT NULL, 
	created_at DOUBLE NOT NULL, 
	clock_from DOUBLE NOT NULL, deck VARCHAR DEFAULT 'world' NOT NULL, name VARCHAR DEFAULT '' NOT NULL, asked JSON DEFAULT '[]' NOT NULL, seconds INTEGER, stage VARCHAR DEFAULT 'closed' NOT NULL, released BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_checks PRIMARY KEY (id), 
	CONSTRAINT fk_checks_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "checks" VALUES('f848e9d88df34cfe98d4385701cb5dd1','d0e1c6d313944598a816ef9e1b85e69e',1000153.0,1000153.0,'world','','[]',180,'open',0);
INSERT INTO "checks" VALUES('53487fea09d846b4a83e89309cad9f1a','d0e1c6d313944598a816ef9e1b85e69e',1000156.0,1000156.0,'1d72e2d3c086605036678306e200240c','Test 1','[["spot", "cologne"], ["name", "valencia"], ["spot", "gdansk"], ["name", "cologne"], ["spot", "valencia"], ["name", "gdansk"]]',NULL,'draft',0);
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
INSERT INTO "class_decks" VALUES('39319ea1427843979c8d8698f42d80eb','d0e1c6d313944598a816ef9e1b85e69e','Week 3','1d72e2d3c086605036678306e200240c','{"doubts": [[4, "Valencia", "Valencia", ["g3625549", "g5405288", "g3650301", "g1680116"], "valencia", false], [5, "Lisbonn", "Lisbonn", ["lisbon", "g2644411", "g3174679", "g1706609", "g3040067"], "", false], [6, "Oberkleinhausen", "Oberkleinhausen", [], "", false]], "skipped": [], "dropped": [], "arranged": false, "parts": 1}',1000156.0,1);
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
INSERT INTO "classes" VALUES('d0e1c6d313944598a816ef9e1b85e69e','WXVDC','5b Geography','DVHDWKXRWHPNKFCTDHVWTKMBFRCDJMRJ',0,'KKBTNMWPCBRMJXHH','{"explorer": "scored"}',0,0,NULL,NULL,NULL,NULL,NULL,'[]','197c9d8e3d8048cf812277ae69402b4a',1000156.5,1000153.0,1000156.0,37,'1d72e2d3c086605036678306e200240c','{}',0);
CREATE TABLE colleagues (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	"key" VARCHAR NOT NULL, 
	class_id VARCHAR NOT NULL, 
	CONSTRAINT pk_colleagues PRIMARY KEY (id), 
	CONSTRAINT uq_colleagues_key UNIQUE ("key"), 
	CONSTRAINT fk_colleagues_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "colleagues" VALUES('5e65d1c1bd1941488caa896d0df939ba','Ms Cover','WVVXJVKXFXRMMFRHBNTMDTXKVPCVBDMC','d0e1c6d313944598a816ef9e1b85e69e');
CREATE TABLE deals (
	table_id VARCHAR NOT NULL, 
	round INTEGER NOT NULL, 
	deck JSON NOT NULL, 
	CONSTRAINT pk_deals PRIMARY KEY (table_id, round), 
	CONSTRAINT fk_deals_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "deals" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',0,'[["paris", "mexico-city"], ["buenos-aires", "warsaw"], ["vancouver", "delhi"], ["port-moresby", "dubai"], ["lagos", "mumbai"], ["yangon", "riga"], ["bangkok", "auckland"], ["athens", "tokyo"], ["jakarta", "johannesburg"], ["seoul", "prague"], ["tunis", "shanghai"], ["guatemala-city", "kuala-lumpur"], ["kingston", "rome"], ["san-francisco", "washington"], ["amsterdam", "montreal"], ["halifax", "seattle"], ["sao-paulo", "algiers"], ["osaka", "riyadh"], ["stockholm", "sapporo"], ["quito", "moscow"], ["beijing", "perth"], ["nairobi", "dublin"], ["suva", "cairo"], ["manila", "hong-kong"], ["karachi", "addis-ababa"], ["beirut", "phnom-penh"], ["zurich", "cape-town"], ["port-of-spain", "melbourne"], ["rio-de-janeiro", "los-angeles"], ["atlanta", "wellington"], ["toronto", "santiago"], ["bogota", "kinshasa"], ["barcelona", "havana"], ["hanoi", "budapest"], ["santo-domingo", "sydney"], ["dakar", "tijuana"], ["bucharest", "boston"], ["anchorage", "kyiv"], ["baghdad", "denver"], ["san-juan", "tehran"], ["berlin", "lima"], ["london", "new-york"]]');
INSERT INTO "deals" VALUES('d87496d008a246f8acccdf06499d4ee4',0,'[["karachi", "kyiv"], ["hong-kong", "wellington"], ["mumbai", "santiago"], ["shanghai", "tijuana"], ["atlanta", "delhi"], ["sapporo", "halifax"], ["athens", "budapest"], ["dakar", "denver"], ["havana", "phnom-penh"], ["london", "toronto"], ["yangon", "montreal"], ["anchorage", "tehran"], ["sydney", "addis-ababa"], ["dubai", "mexico-city"], ["tunis", "berlin"], ["los-angeles", "quito"], ["moscow", "boston"], ["stockholm", "kuala-lumpur"], ["perth", "nairobi"], ["port-of-spain", "san-francisco"], ["guatemala-city", "johannesburg"], ["buenos-aires", "paris"], ["seoul", "new-york"], ["riyadh", "amsterdam"], ["dublin", "port-moresby"], ["melbourne", "sao-paulo"], ["kingston", "warsaw"], ["cape-town", "bangkok"], ["kinshasa", "algiers"], ["washington", "bogota"], ["beijing", "seattle"], ["santo-domingo", "rio-de-janeiro"], ["baghdad", "jakarta"], ["zurich", "bucharest"], ["cairo", "lagos"], ["manila", "barcelona"], ["auckland", "tokyo"], ["lima", "prague"], ["osaka", "riga"], ["rome", "san-juan"], ["suva", "beirut"], ["vancouver", "hanoi"]]');
INSERT INTO "deals" VALUES('d87496d008a246f8acccdf06499d4ee4',1,'[["johannesburg", "anchorage"], ["guatemala-city", "melbourne"], ["kuala-lumpur", "los-angeles"], ["zurich", "atlanta"], ["seoul", "barcelona"], ["nairobi", "quito"], ["shanghai", "lagos"], ["osaka", "stockholm"], ["sapporo", "addis-ababa"], ["algiers", "riyadh"], ["wellington", "washington"], ["cairo", "yangon"], ["san-juan", "tunis"], ["athens", "dublin"], ["montreal", "beirut"], ["beijing", "amsterdam"], ["kinshasa", "prague"], ["paris", "lima"], ["dakar", "hanoi"], ["boston", "dubai"], ["tokyo", "kingston"], ["moscow", "mexico-city"], ["seattle", "sydney"], ["baghdad", "cape-town"], ["buenos-aires", "havana"], ["kyiv", "jakarta"], ["port-moresby", "delhi"], ["santiago", "auckland"], ["tehran", "tijuana"], ["budapest", "suva"], ["halifax", "rome"], ["mumbai", "santo-domingo"], ["new-york", "san-francisco"], ["port-of-spain", "riga"], ["vancouver", "bogota"], ["phnom-penh", "toronto"], ["denver", "perth"], ["hong-kong", "bucharest"], ["manila", "berlin"], ["london", "karachi"], ["sao-paulo", "bangkok"], ["warsaw", "rio-de-janeiro"]]');
INSERT INTO "deals" VALUES('7e7448bd794643bcbda4fe3552b36ec7',0,'[["nairobi", "london"], ["montreal", "anchorage"], ["vienna", "guangzhou"], ["quito", "wellington"], ["cape-town", "auckland"], ["dhaka", "miami"], ["paris", "moscow"], ["athens", "karachi"], ["singapore", "djibouti"], ["baku", "gibraltar"], ["denver", "toronto"], ["lisbon", "helsinki"], ["port-of-spain", "bucharest"], ["boston", "seattle"], ["mexico-city", "budapest"], ["darwin", "kunming"], ["bogota", "yangon"], ["rio-de-janeiro", "mumbai"], ["beijing", "kingston"], ["kinshasa", "new-york"], ["amsterdam", "port-moresby"], ["san-francisco", "phnom-penh"], ["sapporo", "sydney"], ["osaka", "kyiv"], ["panama-city", "istanbul"], ["tokyo", "hanoi"], ["lagos", "tijuana"], ["los-angeles", "suva"], ["dubai", "zurich"], ["shanghai", "jakarta"], ["johannesburg", "sao-paulo"], ["berlin", "riga"], ["havana", "dakar"], ["beirut", "seoul"], ["praia", "chicago"], ["honolulu", "papeete"], ["hong-kong", "dublin"], ["addis-ababa", "buenos-aires"], ["rome", "halifax"], ["riyadh", "santo-domingo"], ["delhi", "perth"], ["tunis", "san-juan"], ["houston", "khartoum"], ["amman", "recife"], ["kuala-lumpur", "stockholm"], ["lima", "manila"], ["tehran", "barcelona"], ["algiers", "atlanta"], ["prague", "melbourne"], ["vladivostok", "caracas"], ["santiago", "guatemala-city"], ["vancouver", "baghdad"], ["warsaw", "washington"], ["guadalajara", "reykjavik"], ["bangkok", "cairo"]]');
INSERT INTO "deals" VALUES('7e7448bd794643bcbda4fe3552b36ec7',1,'[["santiago", "osaka"], ["karachi", "amsterdam"], ["prague", "algiers"], ["kinshasa", "wellington"], ["recife", "amman"], ["mumbai", "beirut"], ["athens", "bucharest"], ["lisbon", "kunming"], ["beijing", "yangon"], ["san-francisco", "addis-ababa"], ["tunis", "hanoi"], ["chicago", "panama-city"], ["boston", "vancouver"], ["baghdad", "lima"], ["baku", "reykjavik"], ["djibouti", "vienna"], ["gibraltar", "houston"], ["honolulu", "guadalajara"], ["guangzhou", "praia"], ["moscow", "washington"], ["hong-kong", "rio-de-janeiro"], ["tehran", "phnom-penh"], ["dhaka", "khartoum"], ["delhi", "auckland"], ["santo-domingo", "kyiv"], ["istanbul", "caracas"], ["mexico-city", "johannesburg"], ["denver", "toronto"], ["berlin", "halifax"], ["jakarta", "perth"], ["manila", "seattle"], ["london", "los-angeles"], ["helsinki", "singapore"], ["sapporo", "suva"], ["port-of-spain", "atlanta"], ["anchorage", "quito"], ["san-juan", "dubai"], ["port-moresby", "rome"], ["montreal", "nairobi"], ["seoul", "buenos-aires"], ["tijuana", "paris"], ["guatemala-city", "zurich"], ["kuala-lumpur", "cairo"], ["dakar", "stockholm"], ["papeete", "vladivostok"], ["kingston", "sydney"], ["riga", "sao-paulo"], ["darwin", "miami"], ["bangkok", "shanghai"], ["lagos", "warsaw"], ["barcelona", "new-york"], ["cape-town", "melbourne"], ["bogota", "dublin"], ["budapest", "riyadh"], ["havana", "tokyo"]]');
INSERT INTO "deals" VALUES('bb426a0af26c41829a908f5e74c748ad',0,'[["los-angeles", "budapest"], ["berlin", "santo-domingo"], ["paris", "hanoi"], ["kyiv", "perth"], ["havana", "port-moresby"], ["nairobi", "tokyo"], ["quito", "prague"], ["lima", "denver"], ["baghdad", "boston"], ["anchorage", "athens"], ["santiago", "addis-ababa"], ["toronto", "cape-town"], ["barcelona", "phnom-penh"], ["sao-paulo", "tijuana"], ["zurich", "mexico-city"], ["karachi", "dakar"], ["new-york", "london"], ["melbourne", "kuala-lumpur"], ["bangkok", "sydney"], ["vancouver", "kinshasa"], ["dublin", "sapporo"], ["auckland", "guatemala-city"], ["beijing", "san-juan"], ["tunis", "mumbai"], ["amsterdam", "wellington"], ["riga", "rome"], ["moscow", "buenos-aires"], ["riyadh", "seattle"], ["seoul", "washington"], ["bucharest", "port-of-spain"], ["cairo", "stockholm"], ["halifax", "yangon"], ["algiers", "san-francisco"], ["beirut", "osaka"], ["shanghai", "manila"], ["warsaw", "kingston"], ["delhi", "hong-kong"], ["montreal", "rio-de-janeiro"], ["tehran", "atlanta"], ["suva", "lagos"], ["bogota", "jakarta"], ["johannesburg", "dubai"]]');
INSERT INTO "deals" VALUES('130fbb81131e4c439344ca0ef2a7ed08',0,'[["budapest", "montreal"], ["santiago", "dakar"], ["tijuana", "perth"], ["beirut", "sao-paulo"], ["beijing", "anchorage"], ["bogota", "rome"], ["kingston", "yangon"], ["addis-ababa", "tehran"], ["atlanta", "bangkok"], ["boston", "mexico-city"], ["guatemala-city", "cape-town"], ["rio-de-janeiro", "denver"], ["lagos", "cairo"], ["wellington", "warsaw"], ["kinshasa", "buenos-aires"], ["karachi", "phnom-penh"], ["san-francisco", "dubai"], ["riga", "quito"], ["shanghai", "havana"], ["kyiv", "delhi"], ["vancouver", "melbourne"], ["washington", "tokyo"], ["berlin", "mumbai"], ["manila", "sydney"], ["barcelona", "san-juan"], ["kuala-lumpur", "port-moresby"], ["seattle", "new-york"], ["hanoi", "amsterdam"], ["los-angeles", "moscow"], ["zurich", "algiers"], ["baghdad", "bucharest"], ["port-of-spain", "prague"], ["suva", "lima"], ["riyadh", "tunis"], ["stockholm", "toronto"], ["hong-kong", "paris"], ["johannesburg", "athens"], ["santo-domingo", "osaka"], ["dublin", "auckland"], ["jakarta", "nairobi"], ["seoul", "halifax"], ["sapporo", "london"]]');
INSERT INTO "deals" VALUES('0eaf0f97cbdb486e87256cd775676818',0,'[["g3081368", "g3104324"], ["g2521978", "berlin"], ["g3098722", "g3114472"], ["munich", "g3108288"], ["g2892518", "g3086586"], ["g759734", "g2522258"], ["g769250", "g3119841"], ["g2844588", "g2861650"], ["g2832495", "g760778"], ["g2513416", "g3121424"], ["g2519752", "g2935517"], ["g2519240", "g3127461"], ["madrid", "g2879139"], ["london", "g2935022"], ["g3114965", "g3089033"], ["g3118514", "g3118532"], ["g3088171", "g2874545"], ["rotterdam", "g2825297"], ["g2873891", "g2521886"], ["g2516326", "g2949186"], ["g3118150", "barcelona"], ["g2910831", "g3128026"], ["g3085450", "g759412"], ["manchester", "g3111108"], ["paris", "gdansk"], ["brussels", "g2805615"], ["valencia", "g3083829"], ["g2522013", "g3113236"], ["g2512989", "g2514256"], ["g776069", "g2518878"], ["g2911298", "krakow"], ["g3106672", "g2944388"], ["frankfurt", "g2517117"], ["cologne", "g3121456"], ["g2510693", "g765876"], ["g3117814", "g3102014"], ["g2849483", "g757026"], ["g3105976", "g763166"], ["g2820256", "g3088825"], ["g3093133", "g2516548"], ["warsaw", "g3100946"], ["g2925177", "seville"]]');
CREATE TABLE decks (
	"key" VARCHAR NOT NULL, 
	file VARCHAR NOT NULL, 
	CONSTRAINT pk_decks PRIMARY KEY ("key")
);
INSERT INTO "decks" VALUES('1d72e2d3c086605036678306e200240c','{"format":"cosmopolis-deck/1","id":"39319ea1427843979c8d8698f42d80eb","name":"Week 3","regions":[{"id":"region-1","name":"Around Gda\u0144sk","unnamed":true,"cities":[{"id":"gdansk","name":"Gda\u0144sk","country":"PL","latitude":54.35,"longitude":18.65,"timezone":"Europe/Warsaw","population":487371,"capital":false,"focus":true},{"id":"g3088171","name":"Pozna\u0144","country":"PL","latitude":52.407,"longitude":16.93,"timezone":"Europe/Warsaw","population":536151,"capital":false,"focus":false},{"id":"g3102014","name":"Bydgoszcz","country":"PL","latitude":53.123,"longitude":18.008,"timezone":"Europe/Warsaw","population":330038,"capital":false,"focus":false},{"id":"g763166","name":"Olsztyn","country":"PL","latitude":53.784,"longitude":20.493,"timezone":"Europe/Warsaw","population":169793,"capital":false,"focus":false},{"id":"g3098722","name":"Gorz\u00f3w Wielkopolski","country":"PL","latitude":52.734,"longitude":15.225,"timezone":"Europe/Warsaw","population":114567,"capital":false,"focus":false},{"id":"g3085450","name":"S\u0142upsk","country":"PL","latitude":54.464,"longitude":17.029,"timezone":"Europe/Warsaw","population":98608,"capital":false,"focus":false},{"id":"g3089033","name":"Pi\u0142a","country":"PL","latitude":53.151,"longitude":16.738,"timezone":"Europe/Warsaw","population":75532,"capital":false,"focus":false}]},{"id":"region-2","name":"Around Berlin","unnamed":true,"cities":[{"id":"berlin","name":"Berlin","country":"DE","latitude":52.52,"longitude":13.41,"timezone":"Europe/Berlin","population":3426354,"capital":true,"focus":false},{"id":"g2911298","name":"Hamburg","country":"DE","latitude":53.551,"longitude":9.993,"timezone":"Europe/Berlin","population":1973896,"capital":false,"focus":false},{"id":"g2935022","name":"Dresden","country":"DE","latitude":51.051,"longitude":13.738,"timezone":"Europe/Berlin","population":564904,"capital":false,"focus":false},{"id":"g2879139","name":"Leipzig","country":"DE","latitude":51.34,"longitude":12.371,"timezone":"Europe/Berlin","population":504971,"capital":false,"focus":false},{"id":"g3083829","name":"Szczecin","country":"PL","latitude":53.429,"longitude":14.553,"timezone":"Europe/Warsaw","population":395513,"capital":false,"focus":false},{"id":"g2874545","name":"Magdeburg","country":"DE","latitude":52.131,"longitude":11.632,"timezone":"Europe/Berlin","population":244329,"capital":false,"focus":false},{"id":"g2844588","name":"Rostock","country":"DE","latitude":54.089,"longitude":12.14,"timezone":"Europe/Berlin","population":198293,"capital":false,"focus":false}]},{"id":"region-3","name":"Around Warsaw","unnamed":true,"cities":[{"id":"warsaw","name":"Warsaw","country":"PL","latitude":52.23,"longitude":21.01,"timezone":"Europe/Warsaw","population":1702139,"capital":true,"focus":false},{"id":"g3093133","name":"\u0141\u00f3d\u017a","country":"PL","latitude":51.771,"longitude":19.474,"timezone":"Europe/Warsaw","population":639890,"capital":false,"focus":false},{"id":"g765876","name":"Lublin","country":"PL","latitude":51.251,"longitude":22.57,"timezone":"Europe/Warsaw","population":336339,"capital":false,"focus":false},{"id":"g776069","name":"Bia\u0142ystok","country":"PL","latitude":53.133,"longitude":23.164,"timezone":"Europe/Warsaw","population":295683,"capital":false,"focus":false},{"id":"g760778","name":"Radom","country":"PL","latitude":51.403,"longitude":21.147,"timezone":"Europe/Warsaw","population":226794,"capital":false,"focus":false},{"id":"g3088825","name":"P\u0142ock","country":"PL","latitude":52.547,"longitude":19.706,"timezone":"Europe/Warsaw","population":127474,"capital":false,"focus":false},{"id":"g759412","name":"Siedlce","country":"PL","latitude":52.168,"longitude":22.29,"timezone":"Europe/Warsaw","population":77185,"capital":false,"focus":false}]},{"id":"region-4","name":"Around Frankfurt","unnamed":true,"cities":[{"id":"frankfurt","name":"Frankfurt","country":"DE","latitude":50.12,"longitude":8.68,"timezone":"Europe/Berlin","population":650000,"capital":false,"focus":false},{"id":"g2944388","name":"Bremen","country":"DE","latitude":53.076,"longitude":8.807,"timezone":"Europe/Berlin","population":546501,"capital":false,"focus":false},{"id":"g2910831","name":"Hannover","country":"DE","latitude":52.371,"longitude":9.733,"timezone":"Europe/Berlin","population":515140,"capital":false,"focus":false},{"id":"g2949186","name":"Bielefeld","country":"DE","latitude":52.033,"longitude":8.533,"timezone":"Europe/Berlin","population":331906,"capital":false,"focus":false},{"id":"g2873891","name":"Mannheim","country":"DE","latitude":49.489,"longitude":8.467,"timezone":"Europe/Berlin","population":307960,"capital":false,"focus":false},{"id":"g2892518","name":"Kassel","country":"DE","latitude":51.317,"longitude":9.5,"timezone":"Europe/Berlin","population":197230,"capital":false,"focus":false},{"id":"g2832495","name":"Siegen","country":"DE","latitude":50.875,"longitude":8.024,"timezone":"Europe/Berlin","population":107242,"capital":false,"focus":false}]},{"id":"region-5","name":"Around Cologne","unnamed":true,"cities":[{"id":"cologne","name":"Cologne","country":"DE","latitude":50.93,"longitude":6.95,"timezone":"Europe/Berlin","population":1024621,"capital":false,"focus":true},{"id":"london","name":"London","country":"GB","latitude":51.51,"longitude":-0.13,"timezone":"Europe/London","population":8961989,"capital":true,"focus":false},{"id":"paris","name":"Paris","country":"FR","latitude":48.85,"longitude":2.35,"timezone":"Europe/Paris","population":2138551,"capital":true,"focus":false},{"id":"brussels","name":"Brussels","country":"BE","latitude":50.85,"longitude":4.35,"timezone":"Europe/Brussels","population":1019022,"capital":true,"focus":false},{"id":"rotterdam","name":"Rotterdam","country":"NL","latitude":51.92,"longitude":4.48,"timezone":"Europe/Amsterdam","population":868135,"capital":false,"focus":false},{"id":"g2935517","name":"Dortmund","country":"DE","latitude":51.515,"longitude":7.466,"timezone":"Europe/Berlin","population":588462,"capital":false,"focus":false},{"id":"manchester","name":"Manchester","country":"GB","latitude":53.48,"longitude":-2.24,"timezone":"Europe/London","population":568996,"capital":false,"focus":false}]},{"id":"region-6","name":"Around Krak\u00f3w","unnamed":true,"cities":[{"id":"krakow","name":"Krak\u00f3w","country":"PL","latitude":50.06,"longitude":19.94,"timezone":"Europe/Warsaw","population":816614,"capital":false,"focus":false},{"id":"g3081368","name":"Wroc\u0142aw","country":"PL","latitude":51.103,"longitude":17.03,"timezone":"Europe/Warsaw","population":672545,"capital":false,"focus":false},{"id":"g3100946","name":"Cz\u0119stochowa","country":"PL","latitude":50.796,"longitude":19.124,"timezone":"Europe/Warsaw","population":248125,"capital":false,"focus":false},{"id":"g759734","name":"Rzesz\u00f3w","country":"PL","latitude":50.041,"longitude":21.999,"timezone":"Europe/Warsaw","population":198317,"capital":false,"focus":false},{"id":"g769250","name":"Kielce","country":"PL","latitude":50.87,"longitude":20.628,"timezone":"Europe/Warsaw","population":192468,"capital":false,"focus":false},{"id":"g3086586","name":"Rybnik","country":"PL","latitude":50.097,"longitude":18.542,"timezone":"Europe/Warsaw","population":142510,"capital":false,"focus":false},{"id":"g757026","name":"Tarn\u00f3w","country":"PL","latitude":50.014,"longitude":20.987,"timezone":"Europe/Warsaw","population":117799,"capital":false,"focus":false}]},{"id":"region-7","name":"Around Munich","unnamed":true,"cities":[{"id":"munich","name":"Munich","country":"DE","latitude":48.14,"longitude":11.58,"timezone":"Europe/Berlin","population":1505005,"capital":false,"focus":false},{"id":"g2825297","name":"Stuttgart","country":"DE","latitude":48.782,"longitude":9.177,"timezone":"Europe/Berlin","population":612663,"capital":false,"focus":false},{"id":"g2861650","name":"Nuremberg","country":"DE","latitude":49.454,"longitude":11.078,"timezone":"Europe/Berlin","population":515543,"capital":false,"focus":false},{"id":"g2925177","name":"Freiburg","country":"DE","latitude":47.996,"longitude":7.852,"timezone":"Europe/Berlin","population":237460,"capital":false,"focus":false},{"id":"g2849483","name":"Regensburg","country":"DE","latitude":49.015,"longitude":12.102,"timezone":"Europe/Berlin","population":151389,"capital":false,"focus":false},{"id":"g2805615","name":"W\u00fcrzburg","country":"DE","latitude":49.794,"longitude":9.951,"timezone":"Europe/Berlin","population":133731,"capital":false,"focus":false},{"id":"g2820256","name":"Ulm","country":"DE","latitude":48.398,"longitude":9.992,"timezone":"Europe/Berlin","population":120451,"capital":false,"focus":false}]},{"id":"region-8","name":"Around Vigo","unnamed":true,"cities":[{"id":"g3105976","name":"Vigo","country":"ES","latitude":42.233,"longitude":-8.723,"timezone":"Europe/Madrid","population":293642,"capital":false,"focus":false},{"id":"g3121424","name":"Gij\u00f3n","country":"ES","latitude":43.536,"longitude":-5.662,"timezone":"Europe/Madrid","population":271780,"capital":false,"focus":false},{"id":"g3119841","name":"A Coru\u00f1a","country":"ES","latitude":43.371,"longitude":-8.396,"timezone":"Europe/Madrid","population":250438,"capital":false,"focus":false},{"id":"g3118532","name":"Le\u00f3n","country":"ES","latitude":42.6,"longitude":-5.57,"timezone":"Europe/Madrid","population":124772,"capital":false,"focus":false},{"id":"g3114965","name":"Ourense","country":"ES","latitude":42.337,"longitude":-7.864,"timezone":"Europe/Madrid","population":105233,"capital":false,"focus":false},{"id":"g3117814","name":"Lugo","country":"ES","latitude":43.01,"longitude":-7.556,"timezone":"Europe/Madrid","population":98025,"capital":false,"focus":false},{"id":"g3113236","name":"Ponferrada","country":"ES","latitude":42.547,"longitude":-6.596,"timezone":"Europe/Madrid","population":68736,"capital":false,"focus":false}]},{"id":"region-9","name":"Around Madrid","unnamed":true,"cities":[{"id":"madrid","name":"Madrid","country":"ES","latitude":40.42,"longitude":-3.7,"timezone":"Europe/Madrid","population":3255944,"capital":true,"focus":false},{"id":"g3128026","name":"Bilbao","country":"ES","latitude":43.263,"longitude":-2.925,"timezone":"Europe/Madrid","population":347342,"capital":false,"focus":false},{"id":"g3106672","name":"Valladolid","country":"ES","latitude":41.655,"longitude":-4.724,"timezone":"Europe/Madrid","population":300618,"capital":false,"focus":false},{"id":"g3127461","name":"Burgos","country":"ES","latitude":42.341,"longitude":-3.702,"timezone":"Europe/Madrid","population":176418,"capital":false,"focus":false},{"id":"g3118150","name":"Logro\u00f1o","country":"ES","latitude":42.466,"longitude":-2.451,"timezone":"Europe/Madrid","population":151164,"capital":false,"focus":false},{"id":"g3111108","name":"Salamanca","country":"ES","latitude":40.969,"longitude":-5.664,"timezone":"Europe/Madrid","population":144825,"capital":false,"focus":false},{"id":"g2510693","name":"Talavera de la Reina","country":"ES","latitude":39.963,"longitude":-4.831,"timezone":"Europe/Madrid","population":88856,"capital":false,"focus":false}]},{"id":"region-10","name":"Around Barcelona","unnamed":true,"cities":[{"id":"barcelona","name":"Barcelona","country":"ES","latitude":41.39,"longitude":2.16,"timezone":"Europe/Madrid","population":1686208,"capital":false,"focus":false},{"id":"g3104324","name":"Zaragoza","country":"ES","latitude":41.656,"longitude":-0.877,"timezone":"Europe/Madrid","population":686986,"capital":false,"focus":false},{"id":"g2512989","name":"Palma","country":"ES","latitude":39.569,"longitude":2.65,"timezone":"Europe/Madrid","population":438234,"capital":false,"focus":false},{"id":"g3114472","name":"Pamplona","country":"ES","latitude":42.817,"longitude":-1.643,"timezone":"Europe/Madrid","population":208243,"capital":false,"focus":false},{"id":"g3108288","name":"Tarragona","country":"ES","latitude":41.119,"longitude":1.245,"timezone":"Europe/Madrid","population":141542,"capital":false,"focus":false},{"id":"g3118514","name":"Lleida","country":"ES","latitude":41.617,"longitude":0.622,"timezone":"Europe/Madrid","population":140797,"capital":false,"focus":false},{"id":"g3121456","name":"Girona","country":"ES","latitude":41.983,"longitude":2.825,"timezone":"Europe/Madrid","population":100266,"capital":false,"focus":false}]},{"id":"region-11","name":"Around Valencia","unnamed":true,"cities":[{"id":"valencia","name":"Valencia","country":"ES","latitude":39.47,"longitude":-0.38,"timezone":"Europe/Madrid","population":824340,"capital":false,"focus":true},{"id":"g2513416","name":"Murcia","country":"ES","latitude":37.987,"longitude":-1.13,"timezone":"Europe/Madrid","population":471982,"capital":false,"focus":false},{"id":"g2521978","name":"Alicante","country":"ES","latitude":38.345,"longitude":-0.481,"timezone":"Europe/Madrid","population":348901,"capital":false,"focus":false},{"id":"g2521886","name":"Almer\u00eda","country":"ES","latitude":36.838,"longitude":-2.46,"timezone":"Europe/Madrid","population":196851,"capital":false,"focus":false},{"id":"g2522258","name":"Albacete","country":"ES","latitude":38.994,"longitude":-1.856,"timezone":"Europe/Madrid","population":173050,"capital":false,"focus":false},{"id":"g2519752","name":"Castell\u00f3 de la Plana","country":"ES","latitude":39.986,"longitude":-0.049,"timezone":"Europe/Madrid","population":171857,"capital":false,"focus":false},{"id":"g2518878","name":"Denia","country":"ES","latitude":38.841,"longitude":0.106,"timezone":"Europe/Madrid","population":41733,"capital":false,"focus":false}]},{"id":"region-12","name":"Around Seville","unnamed":true,"cities":[{"id":"seville","name":"Seville","country":"ES","latitude":37.38,"longitude":-5.97,"timezone":"Europe/Madrid","population":686741,"capital":false,"focus":false},{"id":"g2514256","name":"M\u00e1laga","country":"ES","latitude":36.72,"longitude":-4.42,"timezone":"Europe/Madrid","population":592346,"capital":false,"focus":false},{"id":"g2519240","name":"C\u00f3rdoba","country":"ES","latitude":37.892,"longitude":-4.773,"timezone":"Europe/Madrid","population":325708,"capital":false,"focus":false},{"id":"g2517117","name":"Granada","country":"ES","latitude":37.188,"longitude":-3.607,"timezone":"Europe/Madrid","population":233532,"capital":false,"focus":false},{"id":"g2516326","name":"Jerez de la Frontera","country":"ES","latitude":36.686,"longitude":-6.136,"timezone":"Europe/Madrid","population":212879,"capital":false,"focus":false},{"id":"g2516548","name":"Huelva","country":"ES","latitude":37.266,"longitude":-6.94,"timezone":"Europe/Madrid","population":144258,"capital":false,"focus":false},{"id":"g2522013","name":"Algeciras","country":"ES","latitude":36.133,"longitude":-5.451,"timezone":"Europe/Madrid","population":121414,"capital":false,"focus":false}]}]}');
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
INSERT INTO "devices" VALUES('d0e1c6d313944598a816ef9e1b85e69e','307a201875f86b4972b35003d32f33e956cdf4ecad854959556b1975a5065af4',1,NULL,NULL,NULL,NULL);
INSERT INTO "devices" VALUES('d0e1c6d313944598a816ef9e1b85e69e','ac6ed6516089b689abea8ead8a6439b8fd8ee02ec7b7ac6b54d9243e7a81ff6e',0,'83c1cb3ab11044bfa21ad92dcde0e8fc',1000153.0,NULL,NULL);
INSERT INTO "devices" VALUES('d0e1c6d313944598a816ef9e1b85e69e','0586b07c68d34cf8d26796fe655d27889631d1ec26ba746d16984c5f659b25ce',0,'9b6941dd01274581bbbeae7a3cff115b',1000153.0,NULL,NULL);
INSERT INTO "devices" VALUES('d0e1c6d313944598a816ef9e1b85e69e','514e057ab645576966650a813fc43d5620a27285f662a8803bce7ceb6876d13c',0,'8d3c87f47bfd4b579e3a21f07dc251a7',1000153.0,NULL,NULL);
INSERT INTO "devices" VALUES('d0e1c6d313944598a816ef9e1b85e69e','5d1db9e003b814c755c67d3741936eb1f5e4ee925a4ad8836848de0fd2233525',0,'164e725302304b03a1f75a819059f826',1000153.0,NULL,NULL);
INSERT INTO "devices" VALUES('d0e1c6d313944598a816ef9e1b85e69e','9cbdae67f43b7cd27dad8e79cdf20070bc70384fe528bd29e9959237fa357bb3',0,'7d780c35750642b8ace6ede875297d97',1000153.0,NULL,NULL);
INSERT INTO "devices" VALUES('d0e1c6d313944598a816ef9e1b85e69e','3613ebf9fa1ece46ad279843f946a89e19142629e62dd49a4294d3f5f638714e',0,'164e725302304b03a1f75a819059f826',1000155.0,NULL,NULL);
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
INSERT INTO "efforts" VALUES('02d6fd75f4aa405ead6c6e9ecdd778a4','83c1cb3ab11044bfa21ad92dcde0e8fc','{"valencia": [0, 1, 0]}',0.0,NULL);
CREATE TABLE final_places (
	tournament_id VARCHAR NOT NULL, 
	pupil_id VARCHAR NOT NULL, 
	place INTEGER, 
	CONSTRAINT pk_final_places PRIMARY KEY (tournament_id, pupil_id), 
	CONSTRAINT fk_final_places_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE, 
	CONSTRAINT fk_final_places_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE CASCADE
);
INSERT INTO "final_places" VALUES('89eb61cfccbb45beb3ab08e818808c73','83c1cb3ab11044bfa21ad92dcde0e8fc',4);
INSERT INTO "final_places" VALUES('89eb61cfccbb45beb3ab08e818808c73','9b6941dd01274581bbbeae7a3cff115b',1);
INSERT INTO "final_places" VALUES('89eb61cfccbb45beb3ab08e818808c73','8d3c87f47bfd4b579e3a21f07dc251a7',4);
INSERT INTO "final_places" VALUES('89eb61cfccbb45beb3ab08e818808c73','164e725302304b03a1f75a819059f826',2);
INSERT INTO "final_places" VALUES('89eb61cfccbb45beb3ab08e818808c73','7d780c35750642b8ace6ede875297d97',3);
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
INSERT INTO "homework" VALUES('02d6fd75f4aa405ead6c6e9ecdd778a4','Week 3','1d72e2d3c086605036678306e200240c','cities','1970-01-20','Europe/Berlin','d0e1c6d313944598a816ef9e1b85e69e','["gdansk", "cologne", "valencia"]',2,1724400.0,1000156.0);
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
INSERT INTO "learners" VALUES('9edddcacf35941e0b142252438c21c5b',NULL,'{}','[]','["addis-ababa", "algiers", "anchorage", "athens", "bangkok", "buenos-aires", "guatemala-city", "halifax", "havana", "jakarta", "kingston", "lagos", "los-angeles", "manila", "melbourne", "nairobi", "osaka", "paris", "perth", "phnom-penh", "port-moresby", "quito", "san-francisco", "santo-domingo", "seoul", "stockholm", "suva", "toronto", "tunis", "vancouver", "wellington", "yangon", "zurich"]',0,'{}',1000037.0,'world','{}','{}','{"pins": 0, "fish": 11}');
INSERT INTO "learners" VALUES('6e3656d4b6d3440cbcb935696b5a4371',NULL,'{}','[]','["addis-ababa", "algiers", "anchorage", "athens", "bangkok", "buenos-aires", "guatemala-city", "halifax", "havana", "jakarta", "kingston", "lagos", "los-angeles", "manila", "melbourne", "nairobi", "osaka", "paris", "perth", "phnom-penh", "port-moresby", "quito", "san-francisco", "santo-domingo", "seoul", "stockholm", "suva", "toronto", "tunis", "vancouver", "wellington", "yangon", "zurich"]',0,'{}',1000037.0,'world','{}','{}','{"pins": 0, "fish": 10}');
INSERT INTO "learners" VALUES('a068c854900647ed81f623ffd1a60fb8',NULL,'{}','[]','["athens", "atlanta", "auckland", "beijing", "beirut", "boston", "cairo", "dubai", "guatemala-city", "havana", "hong-kong", "kingston", "montreal", "mumbai", "new-york", "osaka", "perth", "port-moresby", "riyadh", "santo-domingo", "sydney", "tehran", "tunis", "washington"]',0,'{}',1000092.0,'world','{}','{}','{"pins": 0, "rummy": 12}');
INSERT INTO "learners" VALUES('abfce3f307b34cde9fc0915d4f49493f',NULL,'{}','[]','["athens", "atlanta", "auckland", "beijing", "beirut", "boston", "cairo", "dubai", "guatemala-city", "havana", "hong-kong", "kingston", "montreal", "mumbai", "new-york", "osaka", "perth", "port-moresby", "riyadh", "santo-domingo", "sydney", "tehran", "tunis", "washington"]',0,'{}',1000092.0,'world','{}','{}','{"pins": 0, "rummy": 12}');
INSERT INTO "learners" VALUES('31ae136071b240f2b2e4d2914b6692ec',NULL,'{}','[]','["algiers", "amsterdam", "auckland", "beirut", "boston", "chicago", "dublin", "gibraltar", "lagos", "london", "montreal", "new-york", "paris", "perth", "rome", "stockholm", "sydney", "toronto", "tunis", "washington"]',0,'{}',1000153.0,'world','{}','{}','{"pins": 0, "connections": 12}');
INSERT INTO "learners" VALUES('95546888b181470ba3feb95c7a28cd3d',NULL,'{}','[]','["algiers", "amsterdam", "auckland", "beirut", "boston", "chicago", "dublin", "gibraltar", "lagos", "london", "montreal", "new-york", "paris", "perth", "rome", "stockholm", "sydney", "toronto", "tunis", "washington"]',0,'{}',1000153.0,'world','{}','{}','{"pins": 0, "connections": 10}');
INSERT INTO "learners" VALUES('a6ec279e9ab34adb8587ad03c59da38c',NULL,'{}','[]','["athens"]',0,'{"ends_at": 1000273.0, "regions": [], "hard": false, "asked": ["athens"], "right": 1, "question": ["region", "athens", ["athens", "tehran", "zurich", "kyiv"], false], "marked": [true, "athens", [], false], "missed": [], "cities": [], "homework": "", "since": 1000153.0}',1000153.0,'world','{}','{}','{}');
INSERT INTO "learners" VALUES('8d3c87f47bfd4b579e3a21f07dc251a7',NULL,'{}','[]','["addis-ababa", "beijing", "berlin", "boston", "budapest", "dakar", "dublin", "kinshasa", "lagos", "lima", "nairobi", "new-york", "riga", "rio-de-janeiro", "san-francisco", "santiago", "shanghai", "toronto", "vancouver", "washington"]',0,'{}',1000155.5,'world','{}','{}','{"fish": 0}');
INSERT INTO "learners" VALUES('164e725302304b03a1f75a819059f826',NULL,'{}','[]','["addis-ababa", "beijing", "berlin", "boston", "budapest", "dakar", "dublin", "kinshasa", "lagos", "lima", "nairobi", "new-york", "riga", "rio-de-janeiro", "san-francisco", "santiago", "shanghai", "toronto", "vancouver", "washington"]',0,'{}',1000155.5,'world','{}','{}','{"pins": 0, "fish": 3}');
INSERT INTO "learners" VALUES('9b6941dd01274581bbbeae7a3cff115b',NULL,'{}','[]','["addis-ababa", "beijing", "berlin", "boston", "budapest", "dakar", "dublin", "kinshasa", "lagos", "lima", "nairobi", "new-york", "riga", "rio-de-janeiro", "san-francisco", "santiago", "shanghai", "toronto", "vancouver", "washington"]',0,'{}',1000155.5,'world','{}','{}','{"pins": 0, "fish": 4}');
INSERT INTO "learners" VALUES('7d780c35750642b8ace6ede875297d97',NULL,'{}','[]','["addis-ababa", "beijing", "berlin", "boston", "budapest", "dakar", "dublin", "kinshasa", "lagos", "lima", "nairobi", "new-york", "riga", "rio-de-janeiro", "san-francisco", "santiago", "shanghai", "toronto", "vancouver", "washington"]',0,'{}',1000155.5,'world','{}','{}','{"pins": 0, "fish": 4}');
INSERT INTO "learners" VALUES('83c1cb3ab11044bfa21ad92dcde0e8fc',NULL,'{}','[]','["addis-ababa", "beijing", "berlin", "boston", "budapest", "dakar", "dublin", "kinshasa", "lagos", "lima", "nairobi", "new-york", "riga", "rio-de-janeiro", "san-francisco", "santiago", "shanghai", "toronto", "valencia", "vancouver", "washington"]',0,'{"ends_at": 1000276.0, "regions": [], "hard": false, "asked": ["valencia"], "right": 0, "question": ["spot", "valencia", ["g2519240", "valencia", "g2522013", "g2522258"], true], "marked": [false, "g2519240", [], false], "missed": ["valencia"], "cities": ["gdansk", "cologne", "valencia"], "homework": "02d6fd75f4aa405ead6c6e9ecdd778a4", "since": 1000156.0}',1000156.0,'1d72e2d3c086605036678306e200240c','{}','{}','{"pins": 0, "fish": 4}');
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
	away_since DOUBLE, beside VARCHAR, "key" VARCHAR, reseated_at DOUBLE, 
	CONSTRAINT pk_members PRIMARY KEY (id), 
	CONSTRAINT fk_members_person_id FOREIGN KEY(person_id) REFERENCES people (id), 
	CONSTRAINT fk_members_room_id FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE, 
	CONSTRAINT uq_members_room_id_person_id UNIQUE (room_id, person_id)
);
INSERT INTO "members" VALUES('763ef2cbb4554afbaf6b54c4e2c505d0','7b61315cf7df4b50a8fa2882c5d58207','9edddcacf35941e0b142252438c21c5b',NULL,'Cheery Hare',0,0,0,0,1000000.0,NULL,NULL,'MPTXKTCVJXWMKNKHPMDWCPXV',NULL);
INSERT INTO "members" VALUES('c361601e80b24407ba88062b13fb2bc7','7b61315cf7df4b50a8fa2882c5d58207','6e3656d4b6d3440cbcb935696b5a4371',NULL,'Björn',1,0,0,0,1000000.0,NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES('af880b008b73476398e98225069ec197','7b61315cf7df4b50a8fa2882c5d58207',NULL,'easy','Cosy Owl',2,0,0,0,1000000.0,NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES('281f651945d9472aaa8a5913baa863cc','7b61315cf7df4b50a8fa2882c5d58207','dd6d4352caa7498585732c81033e37c9',NULL,'Frosty Orca',NULL,1,0,0,1000000.0,NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES('f47713c7fb7a4919b58163b6619ecfe7','9734fb5fdc73451bb66ea6594e25f202','a068c854900647ed81f623ffd1a60fb8',NULL,'Eager Tiger',0,0,0,0,1000037.0,NULL,NULL,'BTNJJFPWJXDDPTKBBXJTPXBH',NULL);
INSERT INTO "members" VALUES('eba3069ecf4e4eb489cfe6a873af21db','9734fb5fdc73451bb66ea6594e25f202','abfce3f307b34cde9fc0915d4f49493f',NULL,'Björn',1,0,0,0,1000037.0,NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES('c324f57f9fd149be94af0fcf50c4611b','9734fb5fdc73451bb66ea6594e25f202',NULL,'easy','Lucky Falcon',2,0,0,0,1000037.0,NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES('332f4b7ba49d440c8fe48b8f04566c3b','9734fb5fdc73451bb66ea6594e25f202','f6e073a183ea46ecac3fbe3d0cbb2224',NULL,'Daring Heron',NULL,1,0,0,1000037.0,NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES('f6404ae3cfdb47acbf649354e217efa4','7b8cbac566cd4eae8bcb797b3bfba9cd','31ae136071b240f2b2e4d2914b6692ec',NULL,'Jolly Hare',0,0,0,0,1000092.0,NULL,NULL,'PVDXMBJRRKMMCHFVKXDXPJHC',NULL);
INSERT INTO "members" VALUES('35fc2249a9b6495396cfe1c4e555c591','7b8cbac566cd4eae8bcb797b3bfba9cd','95546888b181470ba3feb95c7a28cd3d',NULL,'Björn',1,0,0,0,1000092.0,NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES('258ccc7b97394668a3a676cd4abcbcf7','7b8cbac566cd4eae8bcb797b3bfba9cd',NULL,'easy','Swift Owl',2,0,0,0,1000092.0,NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES('895256d092bc43179d92c06877ed1207','7b8cbac566cd4eae8bcb797b3bfba9cd','4359a2d8c0b64573b57c381fce29e817',NULL,'Lively Tiger',NULL,1,0,0,1000092.0,NULL,NULL,NULL,NULL);
CREATE TABLE memories (
	person_id VARCHAR NOT NULL, 
	city VARCHAR NOT NULL, 
	state JSON NOT NULL, 
	CONSTRAINT pk_memories PRIMARY KEY (person_id, city), 
	CONSTRAINT fk_memories_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "memories" VALUES('a6ec279e9ab34adb8587ad03c59da38c','athens','{"card": {"card_id": 0, "state": 1, "step": 1, "stability": 2.3065, "difficulty": 2.118103970459016, "due": "1970-01-12T13:59:13+00:00", "last_review": "1970-01-12T13:49:13+00:00"}, "due": 1000753.0, "last": 1000153.0, "run": 1, "run_since": 1000153.0}');
INSERT INTO "memories" VALUES('83c1cb3ab11044bfa21ad92dcde0e8fc','valencia','{"card": {"card_id": 0, "state": 1, "step": 0, "stability": 0.212, "difficulty": 6.4133, "due": "1970-01-12T13:49:36+00:00", "last_review": "1970-01-12T13:49:16+00:00"}, "due": 1000176.0, "last": 1000156.0, "run": 0, "run_since": 1000156.0}');
CREATE TABLE moves (
	table_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	entry JSON NOT NULL, 
	made_at DOUBLE NOT NULL, 
	CONSTRAINT pk_moves PRIMARY KEY (table_id, number), 
	CONSTRAINT fk_moves_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "moves" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',0,0,'{"seat": 0, "do": "ready"}',1000000.0);
INSERT INTO "moves" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',1,0,'{"seat": 1, "do": "ready"}',1000000.0);
INSERT INTO "moves" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',2,0,'{"seat": 2, "do": "ready", "by": "bot"}',1000001.0);
INSERT INTO "moves" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',3,0,'{"seat": 1, "do": "ask", "whom": 2, "region": "pacific-asia"}',1000001.0);
INSERT INTO "moves" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',4,0,'{"seat": 1, "do": "keep", "city": "halifax"}',1000001.0);
INSERT INTO "moves" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',5,0,'{"seat": 2, "do": "play", "cities": ["athens", "tunis"], "by": "bot"}',1000003.0);
INSERT INTO "moves" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',6,0,'{"seat": 2, "do": "keep", "city": "algiers", "by": "bot"}',1000004.5);
INSERT INTO "moves" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',7,0,'{"seat": 0, "do": "play", "cities": ["yangon", "jakarta"]}',1000005.0);
INSERT INTO "moves" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',8,0,'{"seat": 0, "do": "keep", "city": "osaka"}',1000005.0);
INSERT INTO "moves" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',9,0,'{"seat": 1, "do": "ask", "whom": 2, "region": "pacific-asia"}',1000005.0);
INSERT INTO "moves" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',10,0,'{"seat": 1, "do": "keep", "city": "stockholm"}',1000005.0);
INSERT INTO "moves" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',11,0,'{"seat": 2, "do": "play", "cities": ["algiers"], "by": "bot"}',1000007.0);
INSERT INTO "moves" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',12,0,'{"seat": 2, "do": "keep", "city": "quito", "by": "bot"}',1000008.5);
INSERT INTO "moves" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',13,0,'{"seat": 0, "do": "ask", "whom": 1, "region": "pacific-asia"}',1000009.0);
INSERT INTO "moves" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',14,0,'{"seat": 1, "do": "play", "cities": ["paris", "stockholm"]}',1000009.0);
INSERT INTO "moves" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',15,0,'{"seat": 1, "do": "keep", "city": "perth"}',1000009.0);
INSERT INTO "moves" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',16,0,'{"seat": 2, "do": "play", "cities": ["buenos-aires", "quito"], "by": "bot"}',1000011.0);
INSERT INTO "moves" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',17,0,'{"seat": 2, "do": "keep", "city": "nairobi", "by": "bot"}',1000012.5);
INSERT INTO "moves" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',18,0,'{"seat": 0, "do": "ask", "whom": 2, "region": "caribbea"}',1000013.0);
INSERT INTO "moves" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',19,0,'{"seat": 0, "do": "keep", "city": "suva"}',1000013.0);
INSERT INTO "moves" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',20,0,'{"seat": 1, "do": "play", "cities": ["port-moresby", "perth"]}',1000013.0);
INSERT INTO "moves" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',21,0,'{"seat": 1, "do": "keep", "city": "manila"}',1000013.0);
INSERT INTO "moves" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',22,0,'{"seat": 2, "do": "play", "cities": ["lagos", "nairobi"], "by": "bot"}',1000015.0);
INSERT INTO "moves" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',23,0,'{"seat": 2, "do": "keep", "city": "addis-ababa", "by": "bot"}',1000016.5);
INSERT INTO "moves" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',24,0,'{"seat": 0, "do": "ask", "whom": 1, "region": "australasia"}',1000017.0);
INSERT INTO "moves" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',25,0,'{"seat": 0, "do": "keep", "city": "phnom-penh"}',1000017.0);
INSERT INTO "moves" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',26,0,'{"seat": 1, "do": "play", "cities": ["bangkok", "manila"]}',1000017.0);
INSERT INTO "moves" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',27,0,'{"seat": 1, "do": "keep", "city": "zurich"}',1000017.0);
INSERT INTO "moves" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',28,0,'{"seat": 2, "do": "play", "cities": ["addis-ababa"], "by": "bot"}',1000019.0);
INSERT INTO "moves" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',29,0,'{"seat": 2, "do": "keep", "city": "melbourne", "by": "bot"}',1000020.5);
INSERT INTO "moves" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',30,0,'{"seat": 0, "do": "play", "cities": ["phnom-penh"]}',1000021.0);
INSERT INTO "moves" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',31,0,'{"seat": 0, "do": "keep", "city": "los-angeles"}',1000021.0);
INSERT INTO "moves" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',32,0,'{"seat": 1, "do": "play", "cities": ["zurich"]}',1000021.0);
INSERT INTO "moves" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',33,0,'{"seat": 1, "do": "keep", "city": "wellington"}',1000021.0);
INSERT INTO "moves" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',34,0,'{"seat": 2, "do": "ask", "whom": 0, "region": "pacific-north-america", "by": "bot"}',1000023.0);
INSERT INTO "moves" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',35,0,'{"seat": 0, "do": "ask", "whom": 1, "region": "pacific-north-america"}',1000023.0);
INSERT INTO "moves" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',36,0,'{"seat": 0, "do": "keep", "city": "toronto"}',1000023.0);
INSERT INTO "moves" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',37,0,'{"seat": 1, "do": "play", "cities": ["wellington"]}',1000023.0);
INSERT INTO "moves" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',38,0,'{"seat": 1, "do": "keep", "city": "bogota"}',1000023.0);
INSERT INTO "moves" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',39,0,'{"seat": 2, "do": "ask", "whom": 0, "region": "australasia", "by": "bot"}',1000025.0);
INSERT INTO "moves" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',40,0,'{"seat": 0, "do": "ask", "whom": 1, "region": "atlantic-north-america"}',1000025.0);
INSERT INTO "moves" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',41,0,'{"seat": 1, "do": "ask", "whom": 0, "region": "south-america"}',1000025.0);
INSERT INTO "moves" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',42,0,'{"seat": 1, "do": "keep", "city": "havana"}',1000025.0);
INSERT INTO "moves" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',43,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000027.0);
INSERT INTO "moves" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',44,0,'{"seat": 2, "do": "keep", "city": "hanoi", "by": "bot"}',1000028.5);
INSERT INTO "moves" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',45,0,'{"seat": 0, "do": "ask", "whom": 2, "region": "western-europe"}',1000029.0);
INSERT INTO "moves" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',46,0,'{"seat": 0, "do": "keep", "city": "santo-domingo"}',1000029.0);
INSERT INTO "moves" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',47,0,'{"seat": 1, "do": "play", "cities": ["kingston", "havana"]}',1000029.0);
INSERT INTO "moves" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',48,0,'{"seat": 1, "do": "keep", "city": "dakar"}',1000029.0);
INSERT INTO "moves" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',49,0,'{"seat": 2, "do": "ask", "whom": 0, "region": "south-east-asia", "by": "bot"}',1000031.0);
INSERT INTO "moves" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',50,0,'{"seat": 2, "do": "keep", "city": "boston", "by": "bot"}',1000032.5);
INSERT INTO "moves" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',51,0,'{"seat": 0, "do": "play", "cities": ["guatemala-city", "santo-domingo"]}',1000033.0);
INSERT INTO "moves" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',52,0,'{"seat": 0, "do": "keep", "city": "anchorage"}',1000033.0);
INSERT INTO "moves" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',53,0,'{"seat": 1, "do": "ask", "whom": 0, "region": "africa"}',1000033.0);
INSERT INTO "moves" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',54,0,'{"seat": 1, "do": "keep", "city": "baghdad"}',1000033.0);
INSERT INTO "moves" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',55,0,'{"seat": 2, "do": "ask", "whom": 1, "region": "south-east-asia", "by": "bot"}',1000035.0);
INSERT INTO "moves" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',56,0,'{"seat": 2, "do": "keep", "city": "tehran", "by": "bot"}',1000036.5);
INSERT INTO "moves" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',57,0,'{"seat": 0, "do": "play", "cities": ["los-angeles", "anchorage"]}',1000037.0);
INSERT INTO "moves" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',58,0,'{"seat": 0, "do": "keep", "city": "berlin"}',1000037.0);
INSERT INTO "moves" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',59,0,'{"seat": 1, "do": "ask", "whom": 0, "region": "africa"}',1000037.0);
INSERT INTO "moves" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',60,0,'{"seat": 1, "do": "keep", "city": "london"}',1000037.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',0,0,'{"seat": 0, "do": "ready"}',1000037.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',1,0,'{"seat": 1, "do": "ready"}',1000037.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',2,0,'{"seat": 2, "do": "ready", "by": "bot"}',1000038.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',3,0,'{"seat": 1, "do": "draw"}',1000038.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',4,0,'{"seat": 1, "do": "discard", "city": "buenos-aires"}',1000038.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',5,0,'{"seat": 2, "do": "play", "cities": ["atlanta", "montreal", "boston", "new-york"], "by": "bot"}',1000040.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',6,0,'{"seat": 0, "do": "play", "cities": ["mumbai", "tehran", "riyadh"]}',1000040.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',7,0,'{"seat": 1, "do": "play", "cities": ["sydney", "perth", "port-moresby"]}',1000040.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',8,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000042.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',9,0,'{"seat": 2, "do": "discard", "city": "melbourne", "by": "bot"}',1000043.5);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',10,0,'{"seat": 0, "do": "draw"}',1000044.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',11,0,'{"seat": 0, "do": "discard", "city": "stockholm"}',1000044.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',12,0,'{"seat": 1, "do": "draw"}',1000044.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',13,0,'{"seat": 1, "do": "discard", "city": "london"}',1000044.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',14,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000046.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',15,0,'{"seat": 2, "do": "discard", "city": "dubai", "by": "bot"}',1000047.5);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',16,0,'{"seat": 0, "do": "play", "cities": ["havana", "guatemala-city", "kingston"]}',1000048.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',17,0,'{"seat": 1, "do": "draw"}',1000048.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',18,0,'{"seat": 1, "do": "discard", "city": "los-angeles"}',1000048.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',19,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000050.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',20,0,'{"seat": 2, "do": "discard", "city": "port-of-spain", "by": "bot"}',1000051.5);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',21,0,'{"seat": 0, "do": "draw"}',1000052.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',22,0,'{"seat": 0, "do": "discard", "city": "tunis"}',1000052.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',23,0,'{"seat": 1, "do": "draw"}',1000052.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',24,0,'{"seat": 1, "do": "discard", "city": "cape-town"}',1000052.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',25,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000054.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',26,0,'{"seat": 2, "do": "discard", "city": "zurich", "by": "bot"}',1000055.5);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',27,0,'{"seat": 0, "do": "play", "cities": ["santo-domingo"]}',1000056.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',28,0,'{"seat": 1, "do": "draw"}',1000056.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',29,0,'{"seat": 1, "do": "discard", "city": "washington"}',1000056.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',30,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000058.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',31,0,'{"seat": 2, "do": "discard", "city": "manila", "by": "bot"}',1000059.5);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',32,0,'{"seat": 0, "do": "draw"}',1000060.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',33,0,'{"seat": 0, "do": "discard", "city": "auckland"}',1000060.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',34,0,'{"seat": 1, "do": "draw"}',1000060.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',35,0,'{"seat": 1, "do": "discard", "city": "lima"}',1000060.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',36,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000062.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',37,0,'{"seat": 2, "do": "discard", "city": "kinshasa", "by": "bot"}',1000063.5);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',38,0,'{"seat": 0, "do": "draw"}',1000064.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',39,0,'{"seat": 0, "do": "discard", "city": "rome"}',1000064.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',40,0,'{"seat": 1, "do": "draw"}',1000064.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',41,0,'{"seat": 1, "do": "discard", "city": "shanghai"}',1000064.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',42,0,'{"seat": 2, "do": "play", "cities": ["hong-kong", "beijing", "osaka"], "by": "bot"}',1000066.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',43,0,'{"seat": 0, "do": "draw"}',1000066.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',44,0,'{"seat": 0, "do": "discard", "city": "vancouver"}',1000066.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',45,0,'{"seat": 1, "do": "play", "cities": ["athens", "cairo", "beirut"]}',1000066.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',46,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000068.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',47,0,'{"seat": 2, "do": "discard", "city": "buenos-aires", "by": "bot"}',1000069.5);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',48,0,'{"seat": 0, "do": "draw"}',1000070.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',49,0,'{"seat": 0, "do": "discard", "city": "melbourne"}',1000070.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',50,0,'{"seat": 1, "do": "draw"}',1000070.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',51,0,'{"seat": 1, "do": "discard", "city": "stockholm"}',1000070.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',52,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000072.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',53,0,'{"seat": 2, "do": "discard", "city": "london", "by": "bot"}',1000073.5);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',54,0,'{"seat": 0, "do": "draw"}',1000074.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',55,0,'{"seat": 0, "do": "discard", "city": "sapporo"}',1000074.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',56,0,'{"seat": 1, "do": "draw"}',1000074.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',57,0,'{"seat": 1, "do": "discard", "city": "los-angeles"}',1000074.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',58,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000076.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',59,0,'{"seat": 2, "do": "discard", "city": "dakar", "by": "bot"}',1000077.5);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',60,0,'{"seat": 0, "do": "play", "cities": ["dubai"]}',1000078.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',61,0,'{"seat": 1, "do": "draw"}',1000078.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',62,0,'{"seat": 1, "do": "discard", "city": "baghdad"}',1000078.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',63,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000080.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',64,0,'{"seat": 2, "do": "discard", "city": "cape-town", "by": "bot"}',1000081.5);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',65,0,'{"seat": 0, "do": "draw"}',1000082.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',66,0,'{"seat": 0, "do": "discard", "city": "zurich"}',1000082.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',67,0,'{"seat": 1, "do": "play", "cities": ["tunis"]}',1000082.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',68,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000084.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',69,0,'{"seat": 2, "do": "discard", "city": "port-of-spain", "by": "bot"}',1000085.5);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',70,0,'{"seat": 0, "do": "draw"}',1000086.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',71,0,'{"seat": 0, "do": "discard", "city": "manila"}',1000086.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',72,0,'{"seat": 1, "do": "draw"}',1000086.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',73,0,'{"seat": 1, "do": "discard", "city": "karachi"}',1000086.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',74,0,'{"seat": 2, "do": "play", "cities": ["washington"], "by": "bot"}',1000088.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',75,0,'{"seat": 0, "do": "draw"}',1000088.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',76,0,'{"seat": 0, "do": "discard", "city": "lima"}',1000088.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',77,0,'{"seat": 1, "do": "play", "cities": ["auckland"]}',1000088.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',78,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000090.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',79,0,'{"seat": 2, "do": "discard", "city": "kinshasa", "by": "bot"}',1000091.5);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',80,0,'{"seat": 0, "do": "draw"}',1000092.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',81,0,'{"seat": 0, "do": "discard", "city": "rome"}',1000092.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',82,1,'{"seat": 0, "do": "ready"}',1000092.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',0,0,'{"seat": 0, "do": "ready"}',1000092.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',1,0,'{"seat": 1, "do": "ready"}',1000092.0);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',83,1,'{"seat": 2, "do": "ready", "by": "bot"}',1000092.5);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',2,0,'{"seat": 2, "do": "ready", "by": "bot"}',1000093.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',3,0,'{"seat": 1, "do": "draw"}',1000093.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',4,0,'{"seat": 1, "do": "discard", "city": "beijing"}',1000093.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',5,0,'{"seat": 2, "do": "play", "cities": ["montreal", "toronto", "boston"], "by": "bot"}',1000095.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',6,0,'{"seat": 2, "do": "take", "pile": "draw", "by": "bot"}',1000096.5);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',7,0,'{"seat": 0, "do": "draw"}',1000097.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',8,0,'{"seat": 0, "do": "discard", "city": "amsterdam"}',1000097.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',9,0,'{"seat": 1, "do": "draw"}',1000097.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',10,0,'{"seat": 1, "do": "discard", "city": "san-francisco"}',1000097.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',11,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000099.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',12,0,'{"seat": 2, "do": "discard", "city": "dubai", "by": "bot"}',1000100.5);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',13,0,'{"seat": 0, "do": "draw"}',1000101.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',14,0,'{"seat": 0, "do": "discard", "city": "osaka"}',1000101.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',15,0,'{"seat": 1, "do": "draw"}',1000101.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',16,0,'{"seat": 1, "do": "discard", "city": "panama-city"}',1000101.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',17,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000103.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',18,0,'{"seat": 2, "do": "discard", "city": "athens", "by": "bot"}',1000104.5);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',19,0,'{"seat": 0, "do": "draw"}',1000105.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',20,0,'{"seat": 0, "do": "discard", "city": "lagos"}',1000105.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',21,0,'{"seat": 1, "do": "draw"}',1000105.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',22,0,'{"seat": 1, "do": "discard", "city": "los-angeles"}',1000105.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',23,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000107.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',24,0,'{"seat": 2, "do": "discard", "city": "bogota", "by": "bot"}',1000108.5);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',25,0,'{"seat": 0, "do": "draw"}',1000109.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',26,0,'{"seat": 0, "do": "discard", "city": "shanghai"}',1000109.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',27,0,'{"seat": 1, "do": "draw"}',1000109.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',28,0,'{"seat": 1, "do": "discard", "city": "johannesburg"}',1000109.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',29,0,'{"seat": 2, "do": "add", "city": "chicago", "network": 0, "by": "bot"}',1000111.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',30,0,'{"seat": 2, "do": "invite", "whom": 0, "network": 0, "by": "bot"}',1000112.5);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',31,0,'{"seat": 2, "do": "take", "pile": "draw", "by": "bot"}',1000112.5);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',32,0,'{"seat": 0, "do": "draw"}',1000113.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',33,0,'{"seat": 0, "do": "discard", "city": "havana"}',1000113.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',34,0,'{"seat": 1, "do": "play", "cities": ["london", "paris", "dublin"]}',1000113.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',35,0,'{"seat": 1, "do": "take", "pile": "draw"}',1000113.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',36,0,'{"seat": 2, "do": "add", "city": "new-york", "network": 0, "by": "bot"}',1000115.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',37,0,'{"seat": 2, "do": "take", "pile": "draw", "by": "bot"}',1000116.5);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',38,0,'{"seat": 0, "do": "draw"}',1000117.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',39,0,'{"seat": 0, "do": "discard", "city": "honolulu"}',1000117.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',40,0,'{"seat": 1, "do": "add", "city": "gibraltar", "network": 1}',1000117.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',41,0,'{"seat": 1, "do": "invite", "whom": 0, "network": 1}',1000117.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',42,0,'{"seat": 1, "do": "take", "pile": "draw"}',1000117.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',43,0,'{"seat": 2, "do": "play", "cities": ["auckland", "sydney", "perth"], "by": "bot"}',1000119.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',44,0,'{"seat": 2, "do": "take", "pile": "draw", "by": "bot"}',1000120.5);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',45,0,'{"seat": 0, "do": "add", "city": "tunis", "network": 1}',1000121.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',46,0,'{"seat": 0, "do": "take", "pile": "draw"}',1000121.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',47,0,'{"seat": 1, "do": "add", "city": "beirut", "network": 1}',1000121.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',48,0,'{"seat": 1, "do": "take", "pile": "draw"}',1000121.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',49,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000123.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',50,0,'{"seat": 2, "do": "discard", "city": "addis-ababa", "by": "bot"}',1000124.5);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',51,0,'{"seat": 0, "do": "add", "city": "stockholm", "network": 1}',1000125.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',52,0,'{"seat": 0, "do": "take", "pile": "draw"}',1000125.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',53,0,'{"seat": 1, "do": "draw"}',1000125.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',54,0,'{"seat": 1, "do": "discard", "city": "prague"}',1000125.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',55,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000127.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',56,0,'{"seat": 2, "do": "discard", "city": "berlin", "by": "bot"}',1000128.5);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',57,0,'{"seat": 0, "do": "add", "city": "algiers", "network": 1}',1000129.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',58,0,'{"seat": 0, "do": "take", "pile": "draw"}',1000129.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',59,0,'{"seat": 1, "do": "draw"}',1000129.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',60,0,'{"seat": 1, "do": "discard", "city": "vancouver"}',1000129.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',61,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000131.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',62,0,'{"seat": 2, "do": "discard", "city": "vladivostok", "by": "bot"}',1000132.5);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',63,0,'{"seat": 0, "do": "add", "city": "rome", "network": 1}',1000133.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',64,0,'{"seat": 0, "do": "take", "pile": "draw"}',1000133.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',65,0,'{"seat": 1, "do": "draw"}',1000133.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',66,0,'{"seat": 1, "do": "discard", "city": "bangkok"}',1000133.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',67,0,'{"seat": 2, "do": "add", "city": "washington", "network": 0, "by": "bot"}',1000135.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',68,0,'{"seat": 2, "do": "take", "pile": "draw", "by": "bot"}',1000136.5);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',69,0,'{"seat": 0, "do": "draw"}',1000137.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',70,0,'{"seat": 0, "do": "discard", "city": "santiago"}',1000137.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',71,0,'{"seat": 1, "do": "draw"}',1000137.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',72,0,'{"seat": 1, "do": "discard", "city": "san-francisco"}',1000137.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',73,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000139.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',74,0,'{"seat": 2, "do": "discard", "city": "amman", "by": "bot"}',1000140.5);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',75,0,'{"seat": 0, "do": "add", "city": "amsterdam", "network": 1}',1000141.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',76,0,'{"seat": 0, "do": "take", "pile": "draw"}',1000141.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',77,0,'{"seat": 1, "do": "draw"}',1000141.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',78,0,'{"seat": 1, "do": "discard", "city": "panama-city"}',1000141.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',79,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000143.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',80,0,'{"seat": 2, "do": "discard", "city": "dubai", "by": "bot"}',1000144.5);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',81,0,'{"seat": 0, "do": "draw"}',1000145.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',82,0,'{"seat": 0, "do": "discard", "city": "guadalajara"}',1000145.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',83,0,'{"seat": 1, "do": "draw"}',1000145.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',84,0,'{"seat": 1, "do": "discard", "city": "los-angeles"}',1000145.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',85,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000147.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',86,0,'{"seat": 2, "do": "discard", "city": "athens", "by": "bot"}',1000148.5);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',87,0,'{"seat": 0, "do": "add", "city": "lagos", "network": 1}',1000149.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',88,0,'{"seat": 0, "do": "take", "pile": "draw"}',1000149.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',89,0,'{"seat": 1, "do": "draw"}',1000149.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',90,0,'{"seat": 1, "do": "discard", "city": "johannesburg"}',1000149.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',91,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000151.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',92,0,'{"seat": 2, "do": "discard", "city": "tehran", "by": "bot"}',1000152.5);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',84,1,'{"seat": 1, "do": "ready", "by": "stand-in"}',1000153.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',93,0,'{"seat": 0, "do": "draw"}',1000153.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',94,0,'{"seat": 0, "do": "discard", "city": "osaka"}',1000153.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',95,1,'{"seat": 0, "do": "ready"}',1000153.0);
INSERT INTO "moves" VALUES('7e7448bd794643bcbda4fe3552b36ec7',96,1,'{"seat": 2, "do": "ready", "by": "bot"}',1000153.5);
INSERT INTO "moves" VALUES('bb426a0af26c41829a908f5e74c748ad',0,0,'{"seat": 4, "do": "ready"}',1000154.0);
INSERT INTO "moves" VALUES('bb426a0af26c41829a908f5e74c748ad',1,0,'{"seat": 2, "do": "ready"}',1000154.0);
INSERT INTO "moves" VALUES('bb426a0af26c41829a908f5e74c748ad',2,0,'{"seat": 0, "do": "ready"}',1000154.0);
INSERT INTO "moves" VALUES('bb426a0af26c41829a908f5e74c748ad',3,0,'{"seat": 1, "do": "ready"}',1000154.0);
INSERT INTO "moves" VALUES('bb426a0af26c41829a908f5e74c748ad',4,0,'{"seat": 3, "do": "ready"}',1000154.0);
INSERT INTO "moves" VALUES('bb426a0af26c41829a908f5e74c748ad',5,0,'{"seat": 1, "do": "ask", "whom": 4, "region": "africa"}',1000154.5);
INSERT INTO "moves" VALUES('bb426a0af26c41829a908f5e74c748ad',6,0,'{"seat": 1, "do": "keep", "city": "dakar"}',1000154.5);
INSERT INTO "moves" VALUES('bb426a0af26c41829a908f5e74c748ad',7,0,'{"seat": 2, "do": "ask", "whom": 0, "region": "south-america"}',1000154.5);
INSERT INTO "moves" VALUES('bb426a0af26c41829a908f5e74c748ad',8,0,'{"seat": 2, "do": "keep", "city": "new-york"}',1000154.5);
INSERT INTO "moves" VALUES('bb426a0af26c41829a908f5e74c748ad',9,0,'{"seat": 3, "do": "ask", "whom": 1, "region": "south-america"}',1000154.5);
INSERT INTO "moves" VALUES('bb426a0af26c41829a908f5e74c748ad',10,0,'{"seat": 4, "do": "ask", "whom": 2, "region": "western-asia"}',1000154.5);
INSERT INTO "moves" VALUES('bb426a0af26c41829a908f5e74c748ad',11,0,'{"seat": 4, "do": "keep", "city": "melbourne"}',1000154.5);
INSERT INTO "moves" VALUES('bb426a0af26c41829a908f5e74c748ad',12,0,'{"seat": 0, "do": "ask", "whom": 3, "region": "pacific-north-america"}',1000154.5);
INSERT INTO "moves" VALUES('bb426a0af26c41829a908f5e74c748ad',13,0,'{"seat": 0, "do": "keep", "city": "bangkok"}',1000154.5);
INSERT INTO "moves" VALUES('bb426a0af26c41829a908f5e74c748ad',14,0,'{"seat": 1, "do": "play", "cities": ["nairobi", "dakar"]}',1000154.5);
INSERT INTO "moves" VALUES('bb426a0af26c41829a908f5e74c748ad',15,0,'{"seat": 1, "do": "keep", "city": "kinshasa"}',1000154.5);
INSERT INTO "moves" VALUES('bb426a0af26c41829a908f5e74c748ad',16,0,'{"seat": 2, "do": "play", "cities": ["toronto", "new-york"]}',1000154.5);
INSERT INTO "moves" VALUES('bb426a0af26c41829a908f5e74c748ad',17,0,'{"seat": 2, "do": "keep", "city": "dublin"}',1000154.5);
INSERT INTO "moves" VALUES('bb426a0af26c41829a908f5e74c748ad',18,0,'{"seat": 3, "do": "ask", "whom": 1, "region": "mediterranea"}',1000154.5);
INSERT INTO "moves" VALUES('bb426a0af26c41829a908f5e74c748ad',19,0,'{"seat": 3, "do": "keep", "city": "auckland"}',1000154.5);
INSERT INTO "moves" VALUES('bb426a0af26c41829a908f5e74c748ad',20,0,'{"seat": 4, "do": "ask", "whom": 0, "region": "australasia"}',1000154.5);
INSERT INTO "moves" VALUES('bb426a0af26c41829a908f5e74c748ad',21,0,'{"seat": 4, "do": "keep", "city": "beijing"}',1000154.5);
INSERT INTO "moves" VALUES('bb426a0af26c41829a908f5e74c748ad',22,0,'{"seat": 0, "do": "ask", "whom": 1, "region": "south-east-asia"}',1000154.5);
INSERT INTO "moves" VALUES('bb426a0af26c41829a908f5e74c748ad',23,0,'{"seat": 0, "do": "keep", "city": "tunis"}',1000154.5);
INSERT INTO "moves" VALUES('bb426a0af26c41829a908f5e74c748ad',24,0,'{"do": "bell"}',1000154.5);
INSERT INTO "moves" VALUES('bb426a0af26c41829a908f5e74c748ad',25,0,'{"seat": 1, "do": "play", "cities": ["kinshasa"]}',1000154.5);
INSERT INTO "moves" VALUES('bb426a0af26c41829a908f5e74c748ad',26,0,'{"seat": 1, "do": "keep", "city": "amsterdam"}',1000154.5);
INSERT INTO "moves" VALUES('bb426a0af26c41829a908f5e74c748ad',27,0,'{"seat": 2, "do": "play", "cities": ["berlin", "dublin"]}',1000154.5);
INSERT INTO "moves" VALUES('bb426a0af26c41829a908f5e74c748ad',28,0,'{"seat": 2, "do": "keep", "city": "riga"}',1000154.5);
INSERT INTO "moves" VALUES('bb426a0af26c41829a908f5e74c748ad',29,0,'{"seat": 3, "do": "ask", "whom": 1, "region": "mediterranea"}',1000154.5);
INSERT INTO "moves" VALUES('bb426a0af26c41829a908f5e74c748ad',30,0,'{"seat": 3, "do": "keep", "city": "buenos-aires"}',1000154.5);
INSERT INTO "moves" VALUES('bb426a0af26c41829a908f5e74c748ad',31,0,'{"seat": 4, "do": "ask", "whom": 0, "region": "australasia"}',1000154.5);
INSERT INTO "moves" VALUES('bb426a0af26c41829a908f5e74c748ad',32,0,'{"seat": 4, "do": "keep", "city": "riyadh"}',1000154.5);
INSERT INTO "moves" VALUES('bb426a0af26c41829a908f5e74c748ad',33,0,'{"seat": 0, "do": "ask", "whom": 1, "region": "south-east-asia"}',1000154.5);
INSERT INTO "moves" VALUES('bb426a0af26c41829a908f5e74c748ad',34,0,'{"seat": 0, "do": "keep", "city": "seoul"}',1000154.5);
INSERT INTO "moves" VALUES('d87496d008a246f8acccdf06499d4ee4',85,1,'{"seat": 2, "do": "play", "cities": ["johannesburg", "lagos", "dakar"], "by": "bot"}',1000155.0);
INSERT INTO "moves" VALUES('130fbb81131e4c439344ca0ef2a7ed08',0,0,'{"seat": 3, "do": "ready"}',1000155.0);
INSERT INTO "moves" VALUES('130fbb81131e4c439344ca0ef2a7ed08',1,0,'{"seat": 1, "do": "ready"}',1000155.0);
INSERT INTO "moves" VALUES('130fbb81131e4c439344ca0ef2a7ed08',2,0,'{"seat": 0, "do": "ready"}',1000155.0);
INSERT INTO "moves" VALUES('130fbb81131e4c439344ca0ef2a7ed08',3,0,'{"seat": 4, "do": "ready"}',1000155.0);
INSERT INTO "moves" VALUES('130fbb81131e4c439344ca0ef2a7ed08',4,0,'{"seat": 2, "do": "ready"}',1000155.0);
INSERT INTO "moves" VALUES('130fbb81131e4c439344ca0ef2a7ed08',5,0,'{"seat": 1, "do": "ask", "whom": 4, "region": "south-america"}',1000155.5);
INSERT INTO "moves" VALUES('130fbb81131e4c439344ca0ef2a7ed08',6,0,'{"seat": 1, "do": "keep", "city": "karachi"}',1000155.5);
INSERT INTO "moves" VALUES('130fbb81131e4c439344ca0ef2a7ed08',7,0,'{"seat": 2, "do": "play", "cities": ["santiago", "rio-de-janeiro"]}',1000155.5);
INSERT INTO "moves" VALUES('130fbb81131e4c439344ca0ef2a7ed08',8,0,'{"seat": 2, "do": "keep", "city": "san-francisco"}',1000155.5);
INSERT INTO "moves" VALUES('130fbb81131e4c439344ca0ef2a7ed08',9,0,'{"seat": 3, "do": "play", "cities": ["addis-ababa", "lagos"]}',1000155.5);
INSERT INTO "moves" VALUES('130fbb81131e4c439344ca0ef2a7ed08',10,0,'{"seat": 3, "do": "keep", "city": "riga"}',1000155.5);
INSERT INTO "moves" VALUES('130fbb81131e4c439344ca0ef2a7ed08',11,0,'{"seat": 4, "do": "ask", "whom": 2, "region": "atlantic-north-america"}',1000155.5);
INSERT INTO "moves" VALUES('130fbb81131e4c439344ca0ef2a7ed08',12,0,'{"seat": 4, "do": "keep", "city": "shanghai"}',1000155.5);
INSERT INTO "moves" VALUES('130fbb81131e4c439344ca0ef2a7ed08',13,0,'{"seat": 0, "do": "ask", "whom": 3, "region": "atlantic-north-america"}',1000155.5);
INSERT INTO "moves" VALUES('130fbb81131e4c439344ca0ef2a7ed08',14,0,'{"seat": 0, "do": "keep", "city": "kyiv"}',1000155.5);
INSERT INTO "moves" VALUES('130fbb81131e4c439344ca0ef2a7ed08',15,0,'{"seat": 1, "do": "ask", "whom": 2, "region": "western-asia"}',1000155.5);
INSERT INTO "moves" VALUES('130fbb81131e4c439344ca0ef2a7ed08',16,0,'{"seat": 1, "do": "keep", "city": "vancouver"}',1000155.5);
INSERT INTO "moves" VALUES('130fbb81131e4c439344ca0ef2a7ed08',17,0,'{"seat": 2, "do": "ask", "whom": 0, "region": "pacific-north-america"}',1000155.5);
INSERT INTO "moves" VALUES('130fbb81131e4c439344ca0ef2a7ed08',18,0,'{"seat": 2, "do": "keep", "city": "washington"}',1000155.5);
INSERT INTO "moves" VALUES('130fbb81131e4c439344ca0ef2a7ed08',19,0,'{"seat": 3, "do": "ask", "whom": 1, "region": "eastern-europe"}',1000155.5);
INSERT INTO "moves" VALUES('130fbb81131e4c439344ca0ef2a7ed08',20,0,'{"seat": 4, "do": "ask", "whom": 0, "region": "pacific-asia"}',1000155.5);
INSERT INTO "moves" VALUES('130fbb81131e4c439344ca0ef2a7ed08',21,0,'{"seat": 0, "do": "ask", "whom": 3, "region": "africa"}',1000155.5);
INSERT INTO "moves" VALUES('130fbb81131e4c439344ca0ef2a7ed08',22,0,'{"seat": 0, "do": "keep", "city": "berlin"}',1000155.5);
INSERT INTO "moves" VALUES('130fbb81131e4c439344ca0ef2a7ed08',23,0,'{"do": "bell"}',1000155.5);
INSERT INTO "moves" VALUES('130fbb81131e4c439344ca0ef2a7ed08',24,0,'{"seat": 1, "do": "ask", "whom": 2, "region": "pacific-north-america"}',1000155.5);
INSERT INTO "moves" VALUES('130fbb81131e4c439344ca0ef2a7ed08',25,0,'{"seat": 2, "do": "ask", "whom": 0, "region": "atlantic-north-america"}',1000155.5);
INSERT INTO "moves" VALUES('130fbb81131e4c439344ca0ef2a7ed08',26,0,'{"seat": 3, "do": "ask", "whom": 2, "region": "pacific-north-america"}',1000155.5);
INSERT INTO "moves" VALUES('130fbb81131e4c439344ca0ef2a7ed08',27,0,'{"seat": 3, "do": "keep", "city": "manila"}',1000155.5);
INSERT INTO "moves" VALUES('130fbb81131e4c439344ca0ef2a7ed08',28,0,'{"seat": 4, "do": "ask", "whom": 2, "region": "atlantic-north-america"}',1000155.5);
INSERT INTO "moves" VALUES('130fbb81131e4c439344ca0ef2a7ed08',29,0,'{"seat": 4, "do": "keep", "city": "barcelona"}',1000155.5);
INSERT INTO "moves" VALUES('130fbb81131e4c439344ca0ef2a7ed08',30,0,'{"seat": 0, "do": "ask", "whom": 3, "region": "eastern-europe"}',1000155.5);
INSERT INTO "moves" VALUES('130fbb81131e4c439344ca0ef2a7ed08',31,0,'{"seat": 0, "do": "keep", "city": "kuala-lumpur"}',1000155.5);
INSERT INTO "moves" VALUES('0eaf0f97cbdb486e87256cd775676818',0,0,'{"seat": 2, "do": "ready"}',1000156.5);
INSERT INTO "moves" VALUES('0eaf0f97cbdb486e87256cd775676818',1,0,'{"seat": 3, "do": "ready"}',1000156.5);
INSERT INTO "moves" VALUES('0eaf0f97cbdb486e87256cd775676818',2,0,'{"seat": 1, "do": "ready"}',1000156.5);
INSERT INTO "moves" VALUES('0eaf0f97cbdb486e87256cd775676818',3,0,'{"seat": 0, "do": "ready"}',1000156.5);
CREATE TABLE papers (
	check_id VARCHAR NOT NULL, 
	pupil_id VARCHAR NOT NULL, 
	questions JSON NOT NULL, 
	given JSON NOT NULL, clock_from DOUBLE, handed_in BOOLEAN DEFAULT 1 NOT NULL, 
	CONSTRAINT pk_papers PRIMARY KEY (check_id, pupil_id), 
	CONSTRAINT fk_papers_check_id FOREIGN KEY(check_id) REFERENCES checks (id) ON DELETE CASCADE, 
	CONSTRAINT fk_papers_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE CASCADE
);
INSERT INTO "papers" VALUES('f848e9d88df34cfe98d4385701cb5dd1','164e725302304b03a1f75a819059f826','[["country", "athens", ["athens", "MK", "RO", "AL"], false], ["country", "port-moresby", ["FM", "port-moresby", "PW", "VU"], false], ["spot", "dubai", ["athens", "cairo", "budapest", "dubai"], false], ["country", "atlanta", ["BZ", "JM", "atlanta", "CA"], false], ["spot", "riga", ["zurich", "dublin", "algiers", "riga"], false], ["spot", "amsterdam", ["budapest", "athens", "tunis", "amsterdam"], false], ["spot", "buenos-aires", ["atlanta", "guatemala-city", "buenos-aires", "santo-domingo"], false], ["spot", "bangkok", ["bangkok", "hong-kong", "kuala-lumpur", "manila"], false], ["country", "kinshasa", ["CG", "kinshasa", "CF", "GA"], false], ["country", "havana", ["HN", "havana", "HT", "BZ"], false], ["spot", "anchorage", ["washington", "havana", "halifax", "anchorage"], false], ["country", "osaka", ["KP", "osaka", "PW", "MN"], false]]','["athens", "port-moresby", "dubai", "atlanta", "riga", "amsterdam", "buenos-aires", "bangkok", "kinshasa", "HT", "washington", "PW"]',NULL,1);
INSERT INTO "papers" VALUES('f848e9d88df34cfe98d4385701cb5dd1','7d780c35750642b8ace6ede875297d97','[["country", "santo-domingo", ["JM", "santo-domingo", "AG", "DM"], false], ["spot", "yangon", ["mumbai", "yangon", "delhi", "riyadh"], false], ["spot", "tunis", ["tunis", "london", "prague", "bucharest"], false], ["country", "berlin", ["NL", "berlin", "CZ", "SK"], false], ["spot", "beijing", ["shanghai", "hanoi", "beijing", "bangkok"], false], ["country", "quito", ["NI", "quito", "VE", "PE"], false], ["spot", "riyadh", ["yangon", "karachi", "riyadh", "delhi"], false], ["country", "seattle", ["BS", "GT", "seattle", "BZ"], false], ["spot", "lagos", ["lagos", "kinshasa", "rome", "dakar"], false], ["spot", "auckland", ["auckland", "melbourne", "suva", "jakarta"], false], ["country", "toronto", ["CU", "DO", "toronto", "US"], false], ["country", "prague", ["SI", "DE", "prague", "SK"], false]]','["santo-domingo", "yangon", "tunis", "berlin", "beijing", "quito", "riyadh", "seattle", "lagos", "auckland", "toronto", "prague"]',NULL,1);
INSERT INTO "papers" VALUES('f848e9d88df34cfe98d4385701cb5dd1','83c1cb3ab11044bfa21ad92dcde0e8fc','[["spot", "sapporo", ["osaka", "manila", "hong-kong", "sapporo"], false], ["spot", "quito", ["santo-domingo", "new-york", "quito", "atlanta"], false], ["country", "bangkok", ["bangkok", "VN", "SG", "MM"], false], ["spot", "nairobi", ["kinshasa", "nairobi", "addis-ababa", "lagos"], false], ["spot", "los-angeles", ["denver", "los-angeles", "anchorage", "seattle"], false], ["country", "barcelona", ["DZ", "FR", "barcelona", "CH"], false], ["country", "berlin", ["SK", "NL", "DK", "berlin"], false], ["country", "atlanta", ["HT", "atlanta", "CA", "BZ"], false], ["spot", "mexico-city", ["atlanta", "san-francisco", "mexico-city", "seattle"], false], ["spot", "tehran", ["delhi", "tehran", "bangkok", "karachi"], false], ["country", "sydney", ["sydney", "FJ", "VU", "SB"], false], ["country", "warsaw", ["BY", "SK", "warsaw", "LT"], false]]','["osaka", "atlanta", "VN", "addis-ababa", "anchorage", "CH", "SK", "CA", "seattle", "bangkok", "FJ", "LT"]',NULL,1);
INSERT INTO "papers" VALUES('f848e9d88df34cfe98d4385701cb5dd1','8d3c87f47bfd4b579e3a21f07dc251a7','[["country", "prague", ["SK", "AT", "prague", "HU"], false], ["spot", "washington", ["montreal", "washington", "havana", "atlanta"], false], ["spot", "guatemala-city", ["toronto", "atlanta", "havana", "guatemala-city"], false], ["country", "shanghai", ["KP", "shanghai", "VN", "KR"], false], ["spot", "manila", ["sydney", "manila", "port-moresby", "perth"], false], ["country", "dublin", ["GB", "FR", "dublin", "LU"], false], ["spot", "beirut", ["bucharest", "beirut", "moscow", "warsaw"], false], ["country", "quito", ["quito", "NI", "CO", "VE"], false], ["country", "vancouver", ["vancouver", "MX", "BS", "CU"], false], ["spot", "lagos", ["lagos", "algiers", "kinshasa", "dakar"], false], ["spot", "tehran", ["tehran", "hanoi", "mumbai", "karachi"], false], ["country", "port-moresby", ["port-moresby", "PW", "SB", "TL"], false]]','["prague", "washington", "guatemala-city", "shanghai", "manila", "dublin", "moscow", "NI", "MX", "algiers", "hanoi", "PW"]',NULL,1);
INSERT INTO "papers" VALUES('f848e9d88df34cfe98d4385701cb5dd1','9b6941dd01274581bbbeae7a3cff115b','[["spot", "buenos-aires", ["port-of-spain", "buenos-aires", "rio-de-janeiro", "quito"], false], ["country", "kinshasa", ["AO", "ST", "kinshasa", "CF"], false], ["spot", "san-juan", ["port-of-spain", "kingston", "san-juan", "atlanta"], false], ["country", "zurich", ["SM", "FR", "zurich", "LI"], false], ["country", "vancouver", ["US", "vancouver", "CU", "BZ"], false], ["country", "riga", ["riga", "LT", "FI", "BY"], false], ["country", "tehran", ["GE", "tehran", "AZ", "IQ"], false], ["spot", "algiers", ["london", "rome", "berlin", "algiers"], false], ["country", "kuala-lumpur", ["LA", "kuala-lumpur", "BN", "KH"], false], ["spot", "suva", ["jakarta", "perth", "suva", "sydney"], false], ["spot", "atlanta", ["atlanta", "port-of-spain", "santo-domingo", "bogota"], false], ["spot", "hong-kong", ["hong-kong", "beijing", "seoul", "sapporo"], false]]','["buenos-aires", "kinshasa", "san-juan", "LI", "CU", "LT", "AZ", "london", "BN", "sydney", "port-of-spain", "beijing"]',NULL,1);
CREATE TABLE people (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT pk_people PRIMARY KEY (id)
);
INSERT INTO "people" VALUES('9edddcacf35941e0b142252438c21c5b','Cheery Hare',1000000.0);
INSERT INTO "people" VALUES('6e3656d4b6d3440cbcb935696b5a4371','Björn',1000000.0);
INSERT INTO "people" VALUES('dd6d4352caa7498585732c81033e37c9','Frosty Orca',1000000.0);
INSERT INTO "people" VALUES('a068c854900647ed81f623ffd1a60fb8','Eager Tiger',1000037.0);
INSERT INTO "people" VALUES('abfce3f307b34cde9fc0915d4f49493f','Björn',1000037.0);
INSERT INTO "people" VALUES('f6e073a183ea46ecac3fbe3d0cbb2224','Daring Heron',1000037.0);
INSERT INTO "people" VALUES('31ae136071b240f2b2e4d2914b6692ec','Jolly Hare',1000092.0);
INSERT INTO "people" VALUES('95546888b181470ba3feb95c7a28cd3d','Björn',1000092.0);
INSERT INTO "people" VALUES('4359a2d8c0b64573b57c381fce29e817','Lively Tiger',1000092.0);
INSERT INTO "people" VALUES('a6ec279e9ab34adb8587ad03c59da38c','Merry Badger',1000153.0);
INSERT INTO "people" VALUES('83c1cb3ab11044bfa21ad92dcde0e8fc','Cheery Llama',1000153.0);
INSERT INTO "people" VALUES('9b6941dd01274581bbbeae7a3cff115b','Snowy Koala',1000153.0);
INSERT INTO "people" VALUES('8d3c87f47bfd4b579e3a21f07dc251a7','Nimble Owl',1000153.0);
INSERT INTO "people" VALUES('164e725302304b03a1f75a819059f826','Happy Kiwi',1000153.0);
INSERT INTO "people" VALUES('7d780c35750642b8ace6ede875297d97','Keen Crane',1000153.0);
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
INSERT INTO "placings" VALUES('89eb61cfccbb45beb3ab08e818808c73',1,'8d3c87f47bfd4b579e3a21f07dc251a7','bb426a0af26c41829a908f5e74c748ad',1,0,'[0, 3, 4, 2, 0]',6,0,0,'[0, 0, 0, 0, 0]');
INSERT INTO "placings" VALUES('89eb61cfccbb45beb3ab08e818808c73',1,'164e725302304b03a1f75a819059f826','bb426a0af26c41829a908f5e74c748ad',1,1,'[0, 3, 4, 2, 0]',6,0,0,'[0, 0, 0, 0, 0]');
INSERT INTO "placings" VALUES('89eb61cfccbb45beb3ab08e818808c73',1,'9b6941dd01274581bbbeae7a3cff115b','bb426a0af26c41829a908f5e74c748ad',1,2,'[0, 3, 4, 2, 0]',6,0,0,'[0, 0, 0, 0, 0]');
INSERT INTO "placings" VALUES('89eb61cfccbb45beb3ab08e818808c73',1,'7d780c35750642b8ace6ede875297d97','bb426a0af26c41829a908f5e74c748ad',1,3,'[0, 3, 4, 2, 0]',5,0,0,'[0, 0, 0, 0, 0]');
INSERT INTO "placings" VALUES('89eb61cfccbb45beb3ab08e818808c73',1,'83c1cb3ab11044bfa21ad92dcde0e8fc','bb426a0af26c41829a908f5e74c748ad',1,4,'[0, 3, 4, 2, 0]',6,0,0,'[0, 0, 0, 0, 0]');
INSERT INTO "placings" VALUES('197c9d8e3d8048cf812277ae69402b4a',1,'8d3c87f47bfd4b579e3a21f07dc251a7','130fbb81131e4c439344ca0ef2a7ed08',1,0,'[0, 2, 4, 4, 2]',6,0,0,'[0, 0, 0, 0, 0]');
INSERT INTO "placings" VALUES('197c9d8e3d8048cf812277ae69402b4a',1,'9b6941dd01274581bbbeae7a3cff115b','130fbb81131e4c439344ca0ef2a7ed08',1,1,'[0, 2, 4, 4, 2]',5,0,0,'[0, 0, 0, 0, 0]');
INSERT INTO "placings" VALUES('197c9d8e3d8048cf812277ae69402b4a',1,'7d780c35750642b8ace6ede875297d97','130fbb81131e4c439344ca0ef2a7ed08',1,2,'[0, 2, 4, 4, 2]',5,0,0,'[0, 0, 0, 0, 0]');
INSERT INTO "placings" VALUES('197c9d8e3d8048cf812277ae69402b4a',1,'83c1cb3ab11044bfa21ad92dcde0e8fc','130fbb81131e4c439344ca0ef2a7ed08',1,3,'[0, 2, 4, 4, 2]',5,0,0,'[0, 0, 0, 0, 0]');
INSERT INTO "placings" VALUES('197c9d8e3d8048cf812277ae69402b4a',1,'164e725302304b03a1f75a819059f826','130fbb81131e4c439344ca0ef2a7ed08',1,4,'[0, 2, 4, 4, 2]',5,0,0,'[0, 0, 0, 0, 0]');
INSERT INTO "placings" VALUES('197c9d8e3d8048cf812277ae69402b4a',2,'7d780c35750642b8ace6ede875297d97','0eaf0f97cbdb486e87256cd775676818',1,0,'[]',0,0,0,'[]');
INSERT INTO "placings" VALUES('197c9d8e3d8048cf812277ae69402b4a',2,'164e725302304b03a1f75a819059f826','0eaf0f97cbdb486e87256cd775676818',1,1,'[]',0,0,0,'[]');
INSERT INTO "placings" VALUES('197c9d8e3d8048cf812277ae69402b4a',2,'83c1cb3ab11044bfa21ad92dcde0e8fc','0eaf0f97cbdb486e87256cd775676818',1,2,'[]',0,0,0,'[]');
INSERT INTO "placings" VALUES('197c9d8e3d8048cf812277ae69402b4a',2,'9b6941dd01274581bbbeae7a3cff115b','0eaf0f97cbdb486e87256cd775676818',1,2,'[]',0,0,0,'[]');
INSERT INTO "placings" VALUES('197c9d8e3d8048cf812277ae69402b4a',2,'8d3c87f47bfd4b579e3a21f07dc251a7','0eaf0f97cbdb486e87256cd775676818',1,3,'[]',0,0,0,'[]');
CREATE TABLE presences (
	worker_id VARCHAR NOT NULL, 
	tab VARCHAR NOT NULL, 
	place_id VARCHAR NOT NULL, 
	who VARCHAR NOT NULL, 
	"view" VARCHAR NOT NULL, 
	CONSTRAINT pk_presences PRIMARY KEY (worker_id, tab), 
	CONSTRAINT fk_presences_worker_id FOREIGN KEY(worker_id) REFERENCES workers (id) ON DELETE CASCADE
);
INSERT INTO "presences" VALUES('8f8538210d9041cbb09c88de01eeaa0b','d1bcb22ac45343bc9aa7c032795a12e039ba0ea56e889b14b4b5cd3a8ccd5714','7b61315cf7df4b50a8fa2882c5d58207','9edddcacf35941e0b142252438c21c5b','own');
INSERT INTO "presences" VALUES('8f8538210d9041cbb09c88de01eeaa0b','9e1d20098ef700bbebc7f6c76b0e1ff6717ebf992a64698d11402b0e89784b11','7b61315cf7df4b50a8fa2882c5d58207','6e3656d4b6d3440cbcb935696b5a4371','own');
INSERT INTO "presences" VALUES('8f8538210d9041cbb09c88de01eeaa0b','a373ceca0344aa5f8df2a5c680126337b61eb50b52befb0737e00d16773ac17d','7b61315cf7df4b50a8fa2882c5d58207','dd6d4352caa7498585732c81033e37c9','own');
INSERT INTO "presences" VALUES('8f8538210d9041cbb09c88de01eeaa0b','da7709f5e5d0610dfbf1fa595868611d192f9bc92439f1f1334a5e1b25576a5c','9734fb5fdc73451bb66ea6594e25f202','a068c854900647ed81f623ffd1a60fb8','own');
INSERT INTO "presences" VALUES('8f8538210d9041cbb09c88de01eeaa0b','a2183980c2fb6a86e31395d5ce9463119517e1cdffd007ccd4e9114eb96738df','9734fb5fdc73451bb66ea6594e25f202','abfce3f307b34cde9fc0915d4f49493f','own');
INSERT INTO "presences" VALUES('8f8538210d9041cbb09c88de01eeaa0b','aa839700a9f2535d1c81c1fb01bbef1fe98c91bb298db31e072944ff51ef8c67','9734fb5fdc73451bb66ea6594e25f202','f6e073a183ea46ecac3fbe3d0cbb2224','own');
INSERT INTO "presences" VALUES('8f8538210d9041cbb09c88de01eeaa0b','633dda94dab39feb109796e52fe265da2415ac9808dc369cb419535365a1b484','7b8cbac566cd4eae8bcb797b3bfba9cd','31ae136071b240f2b2e4d2914b6692ec','own');
INSERT INTO "presences" VALUES('8f8538210d9041cbb09c88de01eeaa0b','5cd630d923a767ea26504c96a5966bf1ba70374463fba3717106c200f80ccda0','7b8cbac566cd4eae8bcb797b3bfba9cd','95546888b181470ba3feb95c7a28cd3d','own');
INSERT INTO "presences" VALUES('8f8538210d9041cbb09c88de01eeaa0b','032fdbbff36d1d88f0fd81c03521a654fea1e98f1aae5f7d82465eb2713ca595','7b8cbac566cd4eae8bcb797b3bfba9cd','4359a2d8c0b64573b57c381fce29e817','own');
INSERT INTO "presences" VALUES('8f8538210d9041cbb09c88de01eeaa0b','58f009dea84efa416770836f7d445905577f3a7ce1053ab85989e1a23e6f1424','d0e1c6d313944598a816ef9e1b85e69e','307a201875f86b4972b35003d32f33e956cdf4ecad854959556b1975a5065af4','console');
INSERT INTO "presences" VALUES('8f8538210d9041cbb09c88de01eeaa0b','4877904230d531c5386fe34d18d0d512d56db6be284577f09b89747faf3fe8cc','d0e1c6d313944598a816ef9e1b85e69e','ac6ed6516089b689abea8ead8a6439b8fd8ee02ec7b7ac6b54d9243e7a81ff6e','own');
INSERT INTO "presences" VALUES('8f8538210d9041cbb09c88de01eeaa0b','1b91aa394b4d6643662d50da09ce4ff129113f4d815e20344b0b2a7fc24c1f09','d0e1c6d313944598a816ef9e1b85e69e','0586b07c68d34cf8d26796fe655d27889631d1ec26ba746d16984c5f659b25ce','own');
INSERT INTO "presences" VALUES('8f8538210d9041cbb09c88de01eeaa0b','6902ac63a85d12209cdd5e81f2d9cd725740845e7bc78e467e7538fc938d6e07','d0e1c6d313944598a816ef9e1b85e69e','514e057ab645576966650a813fc43d5620a27285f662a8803bce7ceb6876d13c','own');
INSERT INTO "presences" VALUES('8f8538210d9041cbb09c88de01eeaa0b','9295a7503fcbeeeaae97edd55db9cd9c09f6e618179ae3478a66f9bc618abe3c','d0e1c6d313944598a816ef9e1b85e69e','5d1db9e003b814c755c67d3741936eb1f5e4ee925a4ad8836848de0fd2233525','own');
INSERT INTO "presences" VALUES('8f8538210d9041cbb09c88de01eeaa0b','3e417475dbd49347b5ae6ee1f446f19a1b56bc59df9e34b4daad10fe00e53540','d0e1c6d313944598a816ef9e1b85e69e','9cbdae67f43b7cd27dad8e79cdf20070bc70384fe528bd29e9959237fa357bb3','own');
INSERT INTO "presences" VALUES('8f8538210d9041cbb09c88de01eeaa0b','d647fdab21250fcdf6140a7a7ef6cda01a450ce2a63d31535ad3aca9ee3473bf','d0e1c6d313944598a816ef9e1b85e69e','3613ebf9fa1ece46ad279843f946a89e19142629e62dd49a4294d3f5f638714e','own');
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
INSERT INTO "pupils" VALUES('83c1cb3ab11044bfa21ad92dcde0e8fc','d0e1c6d313944598a816ef9e1b85e69e',0,'FFDRXHMBDDDB','Cheery Llama','Zoë','Müller','0071',0,'["9b6941dd01274581bbbeae7a3cff115b"]',0,NULL,'','[]',1,1);
INSERT INTO "pupils" VALUES('9b6941dd01274581bbbeae7a3cff115b','d0e1c6d313944598a816ef9e1b85e69e',1,'KTBTXTPWVMVT','Snowy Koala','Sam','Okafor','0072',0,'["83c1cb3ab11044bfa21ad92dcde0e8fc"]',0,NULL,'','[]',1,1);
INSERT INTO "pupils" VALUES('8d3c87f47bfd4b579e3a21f07dc251a7','d0e1c6d313944598a816ef9e1b85e69e',2,'BKXFNCJPKRBC','Nimble Owl','李','明','0073',1,'[]',0,NULL,'','[]',1,1);
INSERT INTO "pupils" VALUES('164e725302304b03a1f75a819059f826','d0e1c6d313944598a816ef9e1b85e69e',3,'KNKKWCVMJNTV','Happy Kiwi','Ida','Lindqvist','0074',0,'[]',0,NULL,'','[]',1,1);
INSERT INTO "pupils" VALUES('7d780c35750642b8ace6ede875297d97','d0e1c6d313944598a816ef9e1b85e69e',4,'NDVWWFWRMVWN','Keen Crane','Tomás','O''Neill','0075',0,'[]',0,NULL,'','[]',1,1);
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
INSERT INTO "rooms" VALUES('7b61315cf7df4b50a8fa2882c5d58207','WCRHN','9edddcacf35941e0b142252438c21c5b',1,'fish',1,'{}',60,'{"explorer": true}','2f8a0057eeca47c081ab95eb08f7b75a',NULL,1000000.0,NULL,1000000.0,1000000.0,11,'world');
INSERT INTO "rooms" VALUES('9734fb5fdc73451bb66ea6594e25f202','DVRBX','a068c854900647ed81f623ffd1a60fb8',1,'rummy',3,'{}',60,'{"explorer": true}','d87496d008a246f8acccdf06499d4ee4',NULL,1000037.0,NULL,1000037.0,1000037.0,11,'world');
INSERT INTO "rooms" VALUES('7b8cbac566cd4eae8bcb797b3bfba9cd','PTJVM','31ae136071b240f2b2e4d2914b6692ec',1,'connections',3,'{}',259200,'{"explorer": true}','7e7448bd794643bcbda4fe3552b36ec7',NULL,1000092.0,NULL,1000092.0,1000092.0,11,'world');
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
	time_factor INTEGER NOT NULL, seen JSON DEFAULT '[]' NOT NULL, pins JSON DEFAULT '[]' NOT NULL, partner_id VARCHAR, 
	CONSTRAINT pk_seats PRIMARY KEY (table_id, number), 
	CONSTRAINT fk_seats_person_id FOREIGN KEY(person_id) REFERENCES people (id), 
	CONSTRAINT fk_seats_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',0,'9edddcacf35941e0b142252438c21c5b',NULL,'Cheery Hare',NULL,NULL,0,NULL,NULL,NULL,1000037.0,0,'{"asked": ["barcelona", "port-of-spain"], "city": "port-of-spain", "answers": 0, "answer": null, "journey": [["anchorage", "guatemala-city", "halifax", "jakarta", "los-angeles", "osaka", "phnom-penh", "santo-domingo", "seoul", "toronto", "yangon"], [], 0, false]}',1,'[]','[{"yangon": "passed", "jakarta": "passed", "seoul": "passed", "osaka": "passed", "phnom-penh": "passed", "halifax": "passed", "toronto": "passed", "guatemala-city": "passed", "santo-domingo": "passed", "los-angeles": "passed", "anchorage": "passed"}]',NULL);
INSERT INTO "seats" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',1,'6e3656d4b6d3440cbcb935696b5a4371',NULL,'Björn',NULL,NULL,0,NULL,NULL,NULL,1000037.0,0,'{"asked": ["barcelona", "port-of-spain"], "city": "", "answers": 0, "answer": null, "journey": [["bangkok", "havana", "kingston", "manila", "paris", "perth", "port-moresby", "stockholm", "wellington", "zurich"], [], 0, false]}',1,'[]','[{"paris": "passed", "stockholm": "passed", "port-moresby": "passed", "perth": "passed", "bangkok": "passed", "manila": "passed", "zurich": "passed", "wellington": "passed", "kingston": "passed", "havana": "passed"}]',NULL);
INSERT INTO "seats" VALUES('2f8a0057eeca47c081ab95eb08f7b75a',2,NULL,'easy','Cosy Owl',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{}',1,'[]','[{"athens": "wrong", "tunis": "wrong", "algiers": "wrong", "buenos-aires": "right", "quito": "wrong", "lagos": "right", "nairobi": "right", "addis-ababa": "right", "vancouver": "wrong", "san-francisco": "wrong", "suva": "right", "melbourne": "wrong"}]',NULL);
INSERT INTO "seats" VALUES('d87496d008a246f8acccdf06499d4ee4',0,'a068c854900647ed81f623ffd1a60fb8',NULL,'Eager Tiger',NULL,NULL,1,NULL,NULL,NULL,NULL,0,'{"asked": ["dakar", "washington", "shanghai"], "city": "shanghai", "answers": 0}',1,'[]','[{"mumbai": "passed", "tehran": "passed", "riyadh": "passed", "havana": "passed", "guatemala-city": "passed", "kingston": "passed", "santo-domingo": "passed", "dubai": "passed"}]',NULL);
INSERT INTO "seats" VALUES('d87496d008a246f8acccdf06499d4ee4',1,'abfce3f307b34cde9fc0915d4f49493f',NULL,'Björn',NULL,NULL,1,NULL,NULL,NULL,NULL,0,'{"asked": ["havana", "melbourne", "los-angeles", "tokyo", "sapporo", "port-moresby"], "city": "port-moresby", "answers": 0}',1,'[]','[{"sydney": "passed", "perth": "passed", "port-moresby": "passed", "athens": "passed", "cairo": "passed", "beirut": "passed", "tunis": "passed", "auckland": "passed"}]',NULL);
INSERT INTO "seats" VALUES('d87496d008a246f8acccdf06499d4ee4',2,NULL,'easy','Lucky Falcon',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{}',1,'[]','[{"atlanta": "wrong", "montreal": "wrong", "boston": "right", "new-york": "right", "hong-kong": "right", "beijing": "wrong", "osaka": "wrong", "washington": "wrong"}, {"johannesburg": "wrong", "lagos": "wrong", "dakar": "wrong"}]',NULL);
INSERT INTO "seats" VALUES('7e7448bd794643bcbda4fe3552b36ec7',0,'31ae136071b240f2b2e4d2914b6692ec',NULL,'Jolly Hare',NULL,NULL,1,NULL,NULL,NULL,NULL,0,'{"asked": ["paris", "shanghai", "port-moresby", "santiago"], "city": "santiago", "answers": 0}',1,'[]','[{"tunis": "passed", "stockholm": "passed", "algiers": "passed", "rome": "passed", "amsterdam": "passed", "lagos": "passed"}]',NULL);
INSERT INTO "seats" VALUES('7e7448bd794643bcbda4fe3552b36ec7',1,'95546888b181470ba3feb95c7a28cd3d',NULL,'Björn',NULL,NULL,1,NULL,NULL,NULL,NULL,0,'{"asked": ["buenos-aires", "san-francisco", "jakarta", "addis-ababa"], "city": "addis-ababa", "answers": 0, "answer": null, "journey": [["beirut", "dublin", "gibraltar", "london", "paris"], [], 0, false]}',1,'[]','[{"london": "passed", "paris": "passed", "dublin": "passed", "gibraltar": "passed", "beirut": "passed"}]',NULL);
INSERT INTO "seats" VALUES('7e7448bd794643bcbda4fe3552b36ec7',2,NULL,'easy','Swift Owl',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{}',1,'[]','[{"montreal": "wrong", "toronto": "wrong", "boston": "wrong", "chicago": "right", "new-york": "wrong", "auckland": "wrong", "sydney": "right", "perth": "wrong", "washington": "right"}]',NULL);
INSERT INTO "seats" VALUES('bb426a0af26c41829a908f5e74c748ad',0,'8d3c87f47bfd4b579e3a21f07dc251a7',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000154.5,0,'{"asked": ["beijing", "osaka"], "city": "osaka", "answers": 0, "answer": null, "journey": [[], [], 0, false]}',2,'[]','[]',NULL);
INSERT INTO "seats" VALUES('bb426a0af26c41829a908f5e74c748ad',1,'164e725302304b03a1f75a819059f826',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000154.5,0,'{"asked": ["toronto", "karachi"], "city": "karachi", "answers": 0, "answer": null, "journey": [["dakar", "kinshasa", "nairobi"], [], 0, false]}',1,'[]','[{"nairobi": "passed", "dakar": "passed", "kinshasa": "passed"}]',NULL);
INSERT INTO "seats" VALUES('bb426a0af26c41829a908f5e74c748ad',2,'9b6941dd01274581bbbeae7a3cff115b',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000154.5,0,'{"asked": ["kinshasa", "sapporo"], "city": "sapporo", "answers": 0, "answer": null, "journey": [["berlin", "dublin", "new-york", "toronto"], [], 0, false]}',1,'[]','[{"toronto": "passed", "new-york": "passed", "berlin": "passed", "dublin": "passed"}]',NULL);
INSERT INTO "seats" VALUES('bb426a0af26c41829a908f5e74c748ad',3,'7d780c35750642b8ace6ede875297d97',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000154.5,0,'{"asked": ["washington"], "city": "washington", "answers": 0, "answer": null, "journey": [["lima", "santiago"], [], 0, false]}',1,'[]','[{"santiago": "passed", "lima": "passed"}]',NULL);
INSERT INTO "seats" VALUES('bb426a0af26c41829a908f5e74c748ad',4,'83c1cb3ab11044bfa21ad92dcde0e8fc',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000154.5,0,'{"asked": ["nairobi", "kinshasa", "karachi"], "city": "karachi", "answers": 0, "answer": null, "journey": [[], [], 0, false]}',1,'[]','[]',NULL);
INSERT INTO "seats" VALUES('130fbb81131e4c439344ca0ef2a7ed08',0,'8d3c87f47bfd4b579e3a21f07dc251a7',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000155.5,0,'{"asked": ["berlin", "havana", "seoul"], "city": "seoul", "answers": 0, "answer": null, "journey": [[], [], 0, false]}',2,'[]','[]',NULL);
INSERT INTO "seats" VALUES('130fbb81131e4c439344ca0ef2a7ed08',1,'9b6941dd01274581bbbeae7a3cff115b',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000155.5,0,'{"asked": ["port-moresby"], "city": "port-moresby", "answers": 0, "answer": null, "journey": [["san-francisco", "vancouver"], [], 0, false]}',1,'[]','[{"san-francisco": "passed", "vancouver": "passed"}]',NULL);
INSERT INTO "seats" VALUES('130fbb81131e4c439344ca0ef2a7ed08',2,'7d780c35750642b8ace6ede875297d97',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000155.5,0,'{"asked": ["atlanta"], "city": "atlanta", "answers": 0, "answer": null, "journey": [["boston", "rio-de-janeiro", "washington"], ["fish"], 0, false]}',1,'[]','[{"santiago": "passed", "rio-de-janeiro": "passed", "boston": "passed", "washington": "passed"}]',NULL);
INSERT INTO "seats" VALUES('130fbb81131e4c439344ca0ef2a7ed08',3,'83c1cb3ab11044bfa21ad92dcde0e8fc',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000155.5,0,'{"asked": ["paris"], "city": "paris", "answers": 0, "answer": null, "journey": [["addis-ababa", "budapest", "lagos", "riga"], ["fish"], 0, false]}',1,'[]','[{"addis-ababa": "passed", "lagos": "passed", "budapest": "passed", "riga": "passed"}]',NULL);
INSERT INTO "seats" VALUES('130fbb81131e4c439344ca0ef2a7ed08',4,'164e725302304b03a1f75a819059f826',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000155.5,0,'{"asked": ["osaka"], "city": "osaka", "answers": 0, "answer": null, "journey": [["beijing", "shanghai"], [], 0, false]}',1,'[]','[{"beijing": "passed", "shanghai": "passed"}]',NULL);
INSERT INTO "seats" VALUES('0eaf0f97cbdb486e87256cd775676818',0,'7d780c35750642b8ace6ede875297d97',NULL,'',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{"asked": ["gdansk"], "city": "gdansk", "answers": 0}',1,'[]','[]',NULL);
INSERT INTO "seats" VALUES('0eaf0f97cbdb486e87256cd775676818',1,'164e725302304b03a1f75a819059f826',NULL,'',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{"asked": ["gdansk"], "city": "gdansk", "answers": 0}',1,'[]','[]',NULL);
INSERT INTO "seats" VALUES('0eaf0f97cbdb486e87256cd775676818',2,'83c1cb3ab11044bfa21ad92dcde0e8fc',NULL,'',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{"asked": ["cologne"], "city": "cologne", "answers": 0}',1,'[]','[]','9b6941dd01274581bbbeae7a3cff115b');
INSERT INTO "seats" VALUES('0eaf0f97cbdb486e87256cd775676818',3,'8d3c87f47bfd4b579e3a21f07dc251a7',NULL,'',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{"asked": ["valencia"], "city": "valencia", "answers": 0}',2,'[]','[]',NULL);
CREATE TABLE sign_ins (
	cookie_hash VARCHAR NOT NULL, 
	pupil_id VARCHAR NOT NULL, 
	made_at DOUBLE NOT NULL, 
	is_partner BOOLEAN NOT NULL, 
	CONSTRAINT pk_sign_ins PRIMARY KEY (cookie_hash, pupil_id), 
	CONSTRAINT fk_sign_ins_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE CASCADE
);
INSERT INTO "sign_ins" VALUES('ac6ed6516089b689abea8ead8a6439b8fd8ee02ec7b7ac6b54d9243e7a81ff6e','83c1cb3ab11044bfa21ad92dcde0e8fc',1000153.0,0);
INSERT INTO "sign_ins" VALUES('0586b07c68d34cf8d26796fe655d27889631d1ec26ba746d16984c5f659b25ce','9b6941dd01274581bbbeae7a3cff115b',1000153.0,0);
INSERT INTO "sign_ins" VALUES('514e057ab645576966650a813fc43d5620a27285f662a8803bce7ceb6876d13c','8d3c87f47bfd4b579e3a21f07dc251a7',1000153.0,0);
INSERT INTO "sign_ins" VALUES('5d1db9e003b814c755c67d3741936eb1f5e4ee925a4ad8836848de0fd2233525','164e725302304b03a1f75a819059f826',1000153.0,0);
INSERT INTO "sign_ins" VALUES('9cbdae67f43b7cd27dad8e79cdf20070bc70384fe528bd29e9959237fa357bb3','7d780c35750642b8ace6ede875297d97',1000153.0,0);
INSERT INTO "sign_ins" VALUES('ac6ed6516089b689abea8ead8a6439b8fd8ee02ec7b7ac6b54d9243e7a81ff6e','9b6941dd01274581bbbeae7a3cff115b',1000156.0,1);
CREATE TABLE spare_codes (
	code VARCHAR NOT NULL, 
	pupil_id VARCHAR NOT NULL, 
	CONSTRAINT pk_spare_codes PRIMARY KEY (code), 
	CONSTRAINT fk_spare_codes_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE CASCADE
);
INSERT INTO "spare_codes" VALUES('CTRKMTKWNPPM','164e725302304b03a1f75a819059f826');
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
INSERT INTO "tables" VALUES('2f8a0057eeca47c081ab95eb08f7b75a','7b61315cf7df4b50a8fa2882c5d58207',NULL,'fish',1,'{}',60,NULL,1,61,1,'2f8a0057.1.over',1000037.0,1000037.0,1000037.3,'{}',NULL,NULL,1000000.0,85,'world','{"explorer": true}','eced9937f0a29bb1');
INSERT INTO "tables" VALUES('d87496d008a246f8acccdf06499d4ee4','9734fb5fdc73451bb66ea6594e25f202',NULL,'rummy',3,'{"set_points": [3, 6, 10]}',60,NULL,2,86,0,'d87496d0.2.1',1000155.0,1000155.0,NULL,'{}',NULL,1000215.0,1000037.0,125,'world','{"explorer": true}','687d8316f8ad9f7d');
INSERT INTO "tables" VALUES('7e7448bd794643bcbda4fe3552b36ec7','7b8cbac566cd4eae8bcb797b3bfba9cd',NULL,'connections',3,'{}',259200,NULL,2,97,0,'7e7448bd.2.arrange',1000153.0,1000153.0,NULL,'{}',NULL,1259353.0,1000092.0,135,'world','{"explorer": true}','6437769a84486ef1');
INSERT INTO "tables" VALUES('bb426a0af26c41829a908f5e74c748ad',NULL,'d0e1c6d313944598a816ef9e1b85e69e','fish',1,'{}',30,20,1,35,1,'bb426a0a.1.over',1000154.5,1000154.5,NULL,'{}',NULL,NULL,1000154.0,38,'world','{"beginner": true, "explorer": "scored", "hints": false, "harder": false}','b872e1761140bf81');
INSERT INTO "tables" VALUES('130fbb81131e4c439344ca0ef2a7ed08',NULL,'d0e1c6d313944598a816ef9e1b85e69e','fish',1,'{}',30,20,1,32,1,'130fbb81.1.over',1000155.5,1000155.5,NULL,'{}',NULL,NULL,1000155.0,34,'world','{"beginner": true, "explorer": "scored", "hints": false, "harder": false}','58a3add017d117b8');
INSERT INTO "tables" VALUES('0eaf0f97cbdb486e87256cd775676818',NULL,'d0e1c6d313944598a816ef9e1b85e69e','fish',1,'{}',30,20,1,4,0,'0eaf0f97.1.0',1000156.5,1000156.5,NULL,'{}',NULL,1000186.5,1000156.0,6,'1d72e2d3c086605036678306e200240c','{"beginner": true, "explorer": "scored", "hints": false, "harder": false}','76fe514975738b23');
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
INSERT INTO "tournaments" VALUES('89eb61cfccbb45beb3ab08e818808c73','d0e1c6d313944598a816ef9e1b85e69e',1,'podium',1,1,'["fish"]','["bb426a0af26c41829a908f5e74c748ad"]','{"for": [[0, 1, 2, 3, 4], [[0, 1]]], "rounds": [[[3, 4, 0, 1, 2]], [[0, 1, 2, 3, 4]], [[4, 0, 2, 1, 3]]]}',360,1000514.5,1,NULL,1000154.0);
INSERT INTO "tournaments" VALUES('197c9d8e3d8048cf812277ae69402b4a','d0e1c6d313944598a816ef9e1b85e69e',2,'playing',2,0,'["fish", "fish"]','["0eaf0f97cbdb486e87256cd775676818"]','{"for": [[0, 2, 3, 4], []], "rounds": [[[0, 1, 2, 3]], [[2, 0, 1, 3]]]}',360,NULL,0,NULL,1000155.0);
CREATE TABLE uploads (
	person_id VARCHAR NOT NULL, 
	content BLOB NOT NULL, 
	made_at DOUBLE NOT NULL, 
	CONSTRAINT pk_uploads PRIMARY KEY (person_id), 
	CONSTRAINT fk_uploads_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "uploads" VALUES('a6ec279e9ab34adb8587ad03c59da38c',X'7B22666F726D6174223A2022636F736D6F706F6C69732D7265636F72642F31222C202267616D65223A202266697368222C2022706C6179657273223A205B224368656572792048617265222C2022426A5C7530306636726E222C2022436F7379204F776C225D2C20226F7074696F6E73223A207B22726F756E6473223A20317D2C202270696E73223A207B2273636F726564223A2066616C73652C2022726F756E6473223A205B5B7B2279616E676F6E223A2022706173736564222C20226A616B61727461223A2022706173736564222C202273656F756C223A2022706173736564222C20226F73616B61223A2022706173736564222C202270686E6F6D2D70656E68223A2022706173736564222C202268616C69666178223A2022706173736564222C2022746F726F6E746F223A2022706173736564222C202267756174656D616C612D63697479223A2022706173736564222C202273616E746F2D646F6D696E676F223A2022706173736564222C20226C6F732D616E67656C6573223A2022706173736564222C2022616E63686F72616765223A2022706173736564227D2C207B227061726973223A2022706173736564222C202273746F636B686F6C6D223A2022706173736564222C2022706F72742D6D6F7265736279223A2022706173736564222C20227065727468223A2022706173736564222C202262616E676B6F6B223A2022706173736564222C20226D616E696C61223A2022706173736564222C20227A7572696368223A2022706173736564222C202277656C6C696E67746F6E223A2022706173736564222C20226B696E6773746F6E223A2022706173736564222C2022686176616E61223A2022706173736564227D2C207B22617468656E73223A202277726F6E67222C202274756E6973223A202277726F6E67222C2022616C6769657273223A202277726F6E67222C20226275656E6F732D6169726573223A20227269676874222C2022717569746F223A202277726F6E67222C20226C61676F73223A20227269676874222C20226E6169726F6269223A20227269676874222C202261646469732D6162616261223A20227269676874222C202276616E636F75766572223A202277726F6E67222C202273616E2D6672616E636973636F223A202277726F6E67222C202273757661223A20227269676874222C20226D656C626F75726E65223A202277726F6E67227D5D5D7D2C2022726F756E6473223A205B7B226465636B223A205B5B227061726973222C20226D657869636F2D63697479225D2C205B226275656E6F732D6169726573222C2022776172736177225D2C205B2276616E636F75766572222C202264656C6869225D2C205B22706F72742D6D6F7265736279222C20226475626169225D2C205B226C61676F73222C20226D756D626169225D2C205B2279616E676F6E222C202272696761225D2C205B2262616E676B6F6B222C20226175636B6C616E64225D2C205B22617468656E73222C2022746F6B796F225D2C205B226A616B61727461222C20226A6F68616E6E657362757267225D2C205B2273656F756C222C2022707261677565225D2C205B2274756E6973222C20227368616E67686169225D2C205B2267756174656D616C612D63697479222C20226B75616C612D6C756D707572225D2C205B226B696E6773746F6E222C2022726F6D65225D2C205B2273616E2D6672616E636973636F222C202277617368696E67746F6E225D2C205B22616D7374657264616D222C20226D6F6E747265616C225D2C205B2268616C69666178222C202273656174746C65225D2C205B2273616F2D7061756C6F222C2022616C6769657273225D2C205B226F73616B61222C2022726979616468225D2C205B2273746F636B686F6C6D222C2022736170706F726F225D2C205B22717569746F222C20226D6F73636F77225D2C205B226265696A696E67222C20227065727468225D2C205B226E6169726F6269222C20226475626C696E225D2C205B2273757661222C2022636169726F225D2C205B226D616E696C61222C2022686F6E672D6B6F6E67225D2C205B226B617261636869222C202261646469732D6162616261225D2C205B22626569727574222C202270686E6F6D2D70656E68225D2C205B227A7572696368222C2022636170652D746F776E225D2C205B22706F72742D6F662D737061696E222C20226D656C626F75726E65225D2C205B2272696F2D64652D6A616E6569726F222C20226C6F732D616E67656C6573225D2C205B2261746C616E7461222C202277656C6C696E67746F6E225D2C205B22746F726F6E746F222C202273616E746961676F225D2C205B22626F676F7461222C20226B696E7368617361225D2C205B2262617263656C6F6E61222C2022686176616E61225D2C205B2268616E6F69222C20226275646170657374225D2C205B2273616E746F2D646F6D696E676F222C20227379646E6579225D2C205B2264616B6172222C202274696A75616E61225D2C205B22627563686172657374222C2022626F73746F6E225D2C205B22616E63686F72616765222C20226B796976225D2C205B2262616768646164222C202264656E766572225D2C205B2273616E2D6A75616E222C202274656872616E225D2C205B226265726C696E222C20226C696D61225D2C205B226C6F6E646F6E222C20226E65772D796F726B225D5D2C20226D6F766573223A205B7B2273656174223A20302C2022646F223A20227265616479227D2C207B2273656174223A20312C2022646F223A20227265616479227D2C207B2273656174223A20322C2022646F223A20227265616479222C20226279223A2022626F74227D2C207B2273656174223A20312C2022646F223A202261736B222C202277686F6D223A20322C2022726567696F6E223A2022706163696669632D61736961227D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A202268616C69666178227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B22617468656E73222C202274756E6973225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A2022616C6769657273222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B2279616E676F6E222C20226A616B61727461225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A20226F73616B61227D2C207B2273656174223A20312C2022646F223A202261736B222C202277686F6D223A20322C2022726567696F6E223A2022706163696669632D61736961227D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A202273746F636B686F6C6D227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B22616C6769657273225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A2022717569746F222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20312C2022726567696F6E223A2022706163696669632D61736961227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B227061726973222C202273746F636B686F6C6D225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A20227065727468227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B226275656E6F732D6169726573222C2022717569746F225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A20226E6169726F6269222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20322C2022726567696F6E223A20226361726962626561227D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A202273757661227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B22706F72742D6D6F7265736279222C20227065727468225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A20226D616E696C61227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B226C61676F73222C20226E6169726F6269225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A202261646469732D6162616261222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20312C2022726567696F6E223A20226175737472616C61736961227D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A202270686E6F6D2D70656E68227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B2262616E676B6F6B222C20226D616E696C61225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A20227A7572696368227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B2261646469732D6162616261225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A20226D656C626F75726E65222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B2270686E6F6D2D70656E68225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A20226C6F732D616E67656C6573227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B227A7572696368225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A202277656C6C696E67746F6E227D2C207B2273656174223A20322C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A2022706163696669632D6E6F7274682D616D6572696361222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20312C2022726567696F6E223A2022706163696669632D6E6F7274682D616D6572696361227D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A2022746F726F6E746F227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B2277656C6C696E67746F6E225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A2022626F676F7461227D2C207B2273656174223A20322C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A20226175737472616C61736961222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20312C2022726567696F6E223A202261746C616E7469632D6E6F7274682D616D6572696361227D2C207B2273656174223A20312C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A2022736F7574682D616D6572696361227D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A2022686176616E61227D2C207B2273656174223A20322C2022646F223A202264726177222C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A202268616E6F69222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20322C2022726567696F6E223A20227765737465726E2D6575726F7065227D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A202273616E746F2D646F6D696E676F227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B226B696E6773746F6E222C2022686176616E61225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A202264616B6172227D2C207B2273656174223A20322C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A2022736F7574682D656173742D61736961222C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A2022626F73746F6E222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B2267756174656D616C612D63697479222C202273616E746F2D646F6D696E676F225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A2022616E63686F72616765227D2C207B2273656174223A20312C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A2022616672696361227D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A202262616768646164227D2C207B2273656174223A20322C2022646F223A202261736B222C202277686F6D223A20312C2022726567696F6E223A2022736F7574682D656173742D61736961222C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A202274656872616E222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B226C6F732D616E67656C6573222C2022616E63686F72616765225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A20226265726C696E227D2C207B2273656174223A20312C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A2022616672696361227D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A20226C6F6E646F6E227D5D7D5D7D',1000153.0);
CREATE TABLE workers (
	id VARCHAR NOT NULL, 
	beat_at DOUBLE NOT NULL, 
	CONSTRAINT pk_workers PRIMARY KEY (id)
);
INSERT INTO "workers" VALUES('8f8538210d9041cbb09c88de01eeaa0b',1000156.0);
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
CREATE INDEX ix_members_key ON members ("key");
CREATE INDEX ix_class_decks_class_id ON class_decks (class_id);
CREATE INDEX ix_sign_ins_pupil_id ON sign_ins (pupil_id);
CREATE INDEX ix_colleagues_class_id ON colleagues (class_id);
CREATE INDEX ix_homework_class_id ON homework (class_id);
CREATE INDEX ix_efforts_pupil_id ON efforts (pupil_id);
CREATE INDEX ix_spare_codes_pupil_id ON spare_codes (pupil_id);
CREATE INDEX ix_final_places_pupil_id ON final_places (pupil_id);
COMMIT;
