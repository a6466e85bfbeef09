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
INSERT INTO "browsers" VALUES('9a41dba348d1d7d86d50ee3e6b3be8e8af8d3c325324822bbed4a930d804c8c2','933a6b17626a4fecb48a451ed3e94208');
INSERT INTO "browsers" VALUES('556381a1deaca0a2a38ed7fbd309ff2fdeb67babe44f4d11eaef2b04fa57ad15','b86671e2c9b74d0e85a788163bebcfd8');
INSERT INTO "browsers" VALUES('52cc384ff87a6256fb8d2728a927aef31b83363fd0b84ce677fd75edb214f770','a4569acaaafb4956861cdb2a925336a1');
INSERT INTO "browsers" VALUES('941a93fa08d28998648d3f9c72cea6917256ad196bcd4c14e8761bccfe03cf33','2aa2302917274ac28c5f49e7640311f7');
INSERT INTO "browsers" VALUES('ab291bbf1502327bb4dedf3eff7dcce3bc153038bee4f1688806eeddaf2c6f97','0314ae9ccafd4abab9001b2f89a7d5a4');
INSERT INTO "browsers" VALUES('ee0b0d2cb8277d1eb67b3c915dd404cfdf960c536a1f87b9a77d0bfdea2af5bc','4f219a7ebfcd4dbea171311342422c60');
INSERT INTO "browsers" VALUES('6d13b57cd2f9fe3af203bada2874f1e4fc69cd4a65576f3e1b88b28b653af636','4c72036f88b046338b5891f374d62ae0');
CREATE TABLE checks (
	id VARCHAR NOT NULL, 
	class_id VARCHAR NOT NULL, 
	created_at DOUBLE NOT NULL, 
	clock_from DOUBLE NOT NULL, deck VARCHAR DEFAULT 'world' NOT NULL, name VARCHAR DEFAULT '' NOT NULL, asked JSON DEFAULT '[]' NOT NULL, seconds INTEGER, stage VARCHAR DEFAULT 'closed' NOT NULL, released BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_checks PRIMARY KEY (id), 
	CONSTRAINT fk_checks_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "checks" VALUES('fbd759e1516a495f816b0324d9d9a65b','57e7f45dd7a2448ba4d1b2e16b46be2b',1000092.0,1000092.0,'world','','[]',180,'open',0);
INSERT INTO "checks" VALUES('cb189bca44f44c95bc3e9639d3c71c7e','57e7f45dd7a2448ba4d1b2e16b46be2b',1000095.0,1000095.0,'0374c3b08f72257f879deae8acaa257c','Test 1','[["spot", "cologne"], ["name", "valencia"], ["spot", "gdansk"], ["name", "cologne"], ["spot", "valencia"], ["name", "gdansk"]]',NULL,'draft',0);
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
INSERT INTO "class_decks" VALUES('f6f487abb7b4485da2e62f0c9ee6ce9b','57e7f45dd7a2448ba4d1b2e16b46be2b','Week 3','0374c3b08f72257f879deae8acaa257c','{"doubts": [[4, "Valencia", "Valencia", ["g3625549", "g5405288", "g3650301", "g1680116"], "valencia", false], [5, "Lisbonn", "Lisbonn", ["lisbon", "g2644411", "g3174679", "g1706609", "g3040067"], "", false], [6, "Oberkleinhausen", "Oberkleinhausen", [], "", false]], "skipped": [], "dropped": [], "arranged": false, "parts": 1}',1000095.0,1);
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
INSERT INTO "classes" VALUES('57e7f45dd7a2448ba4d1b2e16b46be2b','MRTRW','5b Geography','KMTPMDNWCHDHPJDPXXCFBWRFTHTRFPCH',0,'NTBJPTJTRHRRFTPM','{"explorer": "scored"}',0,0,NULL,NULL,NULL,NULL,NULL,'[]','06c5c688db48403c9d86144c7bea20da',1000095.5,1000092.0,1000095.0,37,'0374c3b08f72257f879deae8acaa257c','{}',0);
CREATE TABLE colleagues (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	"key" VARCHAR NOT NULL, 
	class_id VARCHAR NOT NULL, 
	CONSTRAINT pk_colleagues PRIMARY KEY (id), 
	CONSTRAINT uq_colleagues_key UNIQUE ("key"), 
	CONSTRAINT fk_colleagues_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "colleagues" VALUES('5d49eef3d5864127942e06a3c776b15c','Ms Cover','BRBRNHCPBBTBVJKTJTRXRTDBNJVVMBDX','57e7f45dd7a2448ba4d1b2e16b46be2b');
CREATE TABLE deals (
	table_id VARCHAR NOT NULL, 
	round INTEGER NOT NULL, 
	deck JSON NOT NULL, 
	CONSTRAINT pk_deals PRIMARY KEY (table_id, round), 
	CONSTRAINT fk_deals_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "deals" VALUES('2ceda2e5343a4fe0953be7e51870cd59',0,'[["paris", "mexico-city"], ["buenos-aires", "warsaw"], ["vancouver", "delhi"], ["port-moresby", "dubai"], ["lagos", "mumbai"], ["yangon", "riga"], ["bangkok", "auckland"], ["athens", "tokyo"], ["jakarta", "johannesburg"], ["seoul", "prague"], ["tunis", "shanghai"], ["guatemala-city", "kuala-lumpur"], ["kingston", "rome"], ["san-francisco", "washington"], ["amsterdam", "montreal"], ["halifax", "seattle"], ["sao-paulo", "algiers"], ["osaka", "riyadh"], ["stockholm", "sapporo"], ["quito", "moscow"], ["beijing", "perth"], ["nairobi", "dublin"], ["suva", "cairo"], ["manila", "hong-kong"], ["karachi", "addis-ababa"], ["beirut", "phnom-penh"], ["zurich", "cape-town"], ["port-of-spain", "melbourne"], ["rio-de-janeiro", "los-angeles"], ["atlanta", "wellington"], ["toronto", "santiago"], ["bogota", "kinshasa"], ["barcelona", "havana"], ["hanoi", "budapest"], ["santo-domingo", "sydney"], ["dakar", "tijuana"], ["bucharest", "boston"], ["anchorage", "kyiv"], ["baghdad", "denver"], ["san-juan", "tehran"], ["berlin", "lima"], ["london", "new-york"]]');
INSERT INTO "deals" VALUES('49340c84ab0d4d54845e8423476726c5',0,'[["seattle", "halifax"], ["yangon", "dakar"], ["hong-kong", "santiago"], ["warsaw", "lagos"], ["johannesburg", "wellington"], ["cairo", "san-juan"], ["dublin", "kuala-lumpur"], ["amsterdam", "melbourne"], ["rio-de-janeiro", "dubai"], ["algiers", "perth"], ["cape-town", "san-francisco"], ["zurich", "budapest"], ["buenos-aires", "phnom-penh"], ["manila", "athens"], ["baghdad", "rome"], ["washington", "beijing"], ["denver", "riga"], ["tunis", "sapporo"], ["delhi", "jakarta"], ["montreal", "port-moresby"], ["bangkok", "anchorage"], ["mumbai", "stockholm"], ["mexico-city", "london"], ["boston", "lima"], ["osaka", "bogota"], ["sao-paulo", "bucharest"], ["auckland", "kyiv"], ["kinshasa", "shanghai"], ["prague", "suva"], ["karachi", "hanoi"], ["paris", "new-york"], ["atlanta", "tehran"], ["moscow", "havana"], ["quito", "berlin"], ["barcelona", "tijuana"], ["santo-domingo", "sydney"], ["kingston", "seoul"], ["beirut", "addis-ababa"], ["riyadh", "tokyo"], ["vancouver", "port-of-spain"], ["nairobi", "los-angeles"], ["toronto", "guatemala-city"]]');
INSERT INTO "deals" VALUES('49340c84ab0d4d54845e8423476726c5',1,'[["tehran", "melbourne"], ["sydney", "phnom-penh"], ["beirut", "riga"], ["shanghai", "budapest"], ["nairobi", "amsterdam"], ["buenos-aires", "toronto"], ["sapporo", "london"], ["dubai", "denver"], ["jakarta", "new-york"], ["anchorage", "lagos"], ["vancouver", "washington"], ["sao-paulo", "addis-ababa"], ["montreal", "kuala-lumpur"], ["bucharest", "rome"], ["paris", "johannesburg"], ["bogota", "algiers"], ["cairo", "seoul"], ["port-of-spain", "riyadh"], ["delhi", "kyiv"], ["mumbai", "dakar"], ["yangon", "kinshasa"], ["stockholm", "beijing"], ["manila", "tokyo"], ["auckland", "karachi"], ["prague", "seattle"], ["tijuana", "osaka"], ["mexico-city", "hanoi"], ["suva", "boston"], ["zurich", "rio-de-janeiro"], ["san-francisco", "hong-kong"], ["baghdad", "kingston"], ["moscow", "athens"], ["san-juan", "santiago"], ["dublin", "perth"], ["wellington", "cape-town"], ["santo-domingo", "warsaw"], ["tunis", "atlanta"], ["bangkok", "havana"], ["guatemala-city", "halifax"], ["barcelona", "lima"], ["los-angeles", "port-moresby"], ["quito", "berlin"]]');
INSERT INTO "deals" VALUES('0b5cc9dfa70b441a80757d9254038a0b',0,'[["hong-kong", "melbourne"], ["beirut", "san-francisco"], ["auckland", "yangon"], ["port-of-spain", "denver"], ["stockholm", "jakarta"], ["kinshasa", "barcelona"], ["wellington", "kyiv"], ["budapest", "dubai"], ["cairo", "lagos"], ["phnom-penh", "quito"], ["osaka", "paris"], ["seoul", "addis-ababa"], ["rome", "tehran"], ["guatemala-city", "nairobi"], ["amsterdam", "mumbai"], ["dakar", "prague"], ["santiago", "washington"], ["toronto", "vancouver"], ["delhi", "sapporo"], ["anchorage", "bogota"], ["dublin", "moscow"], ["port-moresby", "karachi"], ["cape-town", "athens"], ["shanghai", "riga"], ["perth", "warsaw"], ["mexico-city", "buenos-aires"], ["halifax", "algiers"], ["tokyo", "baghdad"], ["seattle", "atlanta"], ["boston", "bangkok"], ["tunis", "lima"], ["manila", "rio-de-janeiro"], ["kuala-lumpur", "kingston"], ["montreal", "bucharest"], ["santo-domingo", "los-angeles"], ["havana", "suva"], ["berlin", "tijuana"], ["london", "hanoi"], ["sydney", "zurich"], ["beijing", "san-juan"], ["johannesburg", "sao-paulo"], ["new-york", "riyadh"]]');
INSERT INTO "deals" VALUES('d8ffc48aea3747389796aae3e5ca0830',0,'[["athens", "hanoi"], ["yangon", "boston"], ["stockholm", "cairo"], ["sapporo", "san-juan"], ["tunis", "london"], ["budapest", "beirut"], ["amsterdam", "montreal"], ["dublin", "melbourne"], ["jakarta", "sydney"], ["anchorage", "atlanta"], ["guatemala-city", "bogota"], ["lagos", "santo-domingo"], ["manila", "bucharest"], ["port-of-spain", "delhi"], ["wellington", "vancouver"], ["los-angeles", "beijing"], ["prague", "tehran"], ["kuala-lumpur", "denver"], ["dubai", "rome"], ["hong-kong", "tijuana"], ["nairobi", "seattle"], ["toronto", "johannesburg"], ["mumbai", "kyiv"], ["santiago", "auckland"], ["tokyo", "baghdad"], ["rio-de-janeiro", "berlin"], ["kingston", "addis-ababa"], ["paris", "san-francisco"], ["washington", "zurich"], ["warsaw", "barcelona"], ["kinshasa", "lima"], ["riga", "cape-town"], ["dakar", "havana"], ["moscow", "seoul"], ["mexico-city", "bangkok"], ["shanghai", "phnom-penh"], ["suva", "sao-paulo"], ["quito", "port-moresby"], ["algiers", "new-york"], ["buenos-aires", "riyadh"], ["halifax", "karachi"], ["perth", "osaka"]]');
INSERT INTO "deals" VALUES('1c6e34d2dbc048778b8e71f5f58ac606',0,'[["g2879139", "g2521978"], ["g3098722", "g2944388"], ["cologne", "g2516548"], ["g3118514", "g2518878"], ["g3121424", "berlin"], ["gdansk", "g3114472"], ["munich", "g3106672"], ["g2516326", "valencia"], ["g2911298", "g3089033"], ["g2844588", "g760778"], ["g2522013", "g3118532"], ["g2519240", "g3105976"], ["g2519752", "g757026"], ["warsaw", "g3117814"], ["g3128026", "g3088171"], ["g2512989", "g2514256"], ["madrid", "g776069"], ["g3108288", "london"], ["g759734", "seville"], ["g3104324", "krakow"], ["g2805615", "paris"], ["g3083829", "g3111108"], ["g2949186", "g2861650"], ["g759412", "frankfurt"], ["g763166", "g3127461"], ["barcelona", "g2517117"], ["g3121456", "g2874545"], ["g3102014", "g3118150"], ["g3093133", "g2510693"], ["g2935517", "g3088825"], ["g2521886", "g2832495"], ["g2849483", "g2892518"], ["g2522258", "g3086586"], ["g3081368", "g2935022"], ["g2925177", "g2513416"], ["g3100946", "g765876"], ["g3085450", "g3114965"], ["g2873891", "g2825297"], ["g2820256", "manchester"], ["rotterdam", "g769250"], ["g3119841", "brussels"], ["g2910831", "g3113236"]]');
CREATE TABLE decks (
	"key" VARCHAR NOT NULL, 
	file VARCHAR NOT NULL, 
	CONSTRAINT pk_decks PRIMARY KEY ("key")
);
INSERT INTO "decks" VALUES('0374c3b08f72257f879deae8acaa257c','{"format":"cosmopolis-deck/1","id":"f6f487abb7b4485da2e62f0c9ee6ce9b","name":"Week 3","regions":[{"id":"region-1","name":"Around Gda\u0144sk","unnamed":true,"cities":[{"id":"gdansk","name":"Gda\u0144sk","country":"PL","latitude":54.35,"longitude":18.65,"timezone":"Europe/Warsaw","population":487371,"capital":false,"focus":true},{"id":"g3088171","name":"Pozna\u0144","country":"PL","latitude":52.407,"longitude":16.93,"timezone":"Europe/Warsaw","population":536151,"capital":false,"focus":false},{"id":"g3102014","name":"Bydgoszcz","country":"PL","latitude":53.123,"longitude":18.008,"timezone":"Europe/Warsaw","population":330038,"capital":false,"focus":false},{"id":"g763166","name":"Olsztyn","country":"PL","latitude":53.784,"longitude":20.493,"timezone":"Europe/Warsaw","population":169793,"capital":false,"focus":false},{"id":"g3098722","name":"Gorz\u00f3w Wielkopolski","country":"PL","latitude":52.734,"longitude":15.225,"timezone":"Europe/Warsaw","population":114567,"capital":false,"focus":false},{"id":"g3085450","name":"S\u0142upsk","country":"PL","latitude":54.464,"longitude":17.029,"timezone":"Europe/Warsaw","population":98608,"capital":false,"focus":false},{"id":"g3089033","name":"Pi\u0142a","country":"PL","latitude":53.151,"longitude":16.738,"timezone":"Europe/Warsaw","population":75532,"capital":false,"focus":false}]},{"id":"region-2","name":"Around Berlin","unnamed":true,"cities":[{"id":"berlin","name":"Berlin","country":"DE","latitude":52.52,"longitude":13.41,"timezone":"Europe/Berlin","population":3426354,"capital":true,"focus":false},{"id":"g2911298","name":"Hamburg","country":"DE","latitude":53.551,"longitude":9.993,"timezone":"Europe/Berlin","population":1973896,"capital":false,"focus":false},{"id":"g2935022","name":"Dresden","country":"DE","latitude":51.051,"longitude":13.738,"timezone":"Europe/Berlin","population":564904,"capital":false,"focus":false},{"id":"g2879139","name":"Leipzig","country":"DE","latitude":51.34,"longitude":12.371,"timezone":"Europe/Berlin","population":504971,"capital":false,"focus":false},{"id":"g3083829","name":"Szczecin","country":"PL","latitude":53.429,"longitude":14.553,"timezone":"Europe/Warsaw","population":395513,"capital":false,"focus":false},{"id":"g2874545","name":"Magdeburg","country":"DE","latitude":52.131,"longitude":11.632,"timezone":"Europe/Berlin","population":244329,"capital":false,"focus":false},{"id":"g2844588","name":"Rostock","country":"DE","latitude":54.089,"longitude":12.14,"timezone":"Europe/Berlin","population":198293,"capital":false,"focus":false}]},{"id":"region-3","name":"Around Warsaw","unnamed":true,"cities":[{"id":"warsaw","name":"Warsaw","country":"PL","latitude":52.23,"longitude":21.01,"timezone":"Europe/Warsaw","population":1702139,"capital":true,"focus":false},{"id":"g3093133","name":"\u0141\u00f3d\u017a","country":"PL","latitude":51.771,"longitude":19.474,"timezone":"Europe/Warsaw","population":639890,"capital":false,"focus":false},{"id":"g765876","name":"Lublin","country":"PL","latitude":51.251,"longitude":22.57,"timezone":"Europe/Warsaw","population":336339,"capital":false,"focus":false},{"id":"g776069","name":"Bia\u0142ystok","country":"PL","latitude":53.133,"longitude":23.164,"timezone":"Europe/Warsaw","population":295683,"capital":false,"focus":false},{"id":"g760778","name":"Radom","country":"PL","latitude":51.403,"longitude":21.147,"timezone":"Europe/Warsaw","population":226794,"capital":false,"focus":false},{"id":"g3088825","name":"P\u0142ock","country":"PL","latitude":52.547,"longitude":19.706,"timezone":"Europe/Warsaw","population":127474,"capital":false,"focus":false},{"id":"g759412","name":"Siedlce","country":"PL","latitude":52.168,"longitude":22.29,"timezone":"Europe/Warsaw","population":77185,"capital":false,"focus":false}]},{"id":"region-4","name":"Around Frankfurt","unnamed":true,"cities":[{"id":"frankfurt","name":"Frankfurt","country":"DE","latitude":50.12,"longitude":8.68,"timezone":"Europe/Berlin","population":650000,"capital":false,"focus":false},{"id":"g2944388","name":"Bremen","country":"DE","latitude":53.076,"longitude":8.807,"timezone":"Europe/Berlin","population":546501,"capital":false,"focus":false},{"id":"g2910831","name":"Hannover","country":"DE","latitude":52.371,"longitude":9.733,"timezone":"Europe/Berlin","population":515140,"capital":false,"focus":false},{"id":"g2949186","name":"Bielefeld","country":"DE","latitude":52.033,"longitude":8.533,"timezone":"Europe/Berlin","population":331906,"capital":false,"focus":false},{"id":"g2873891","name":"Mannheim","country":"DE","latitude":49.489,"longitude":8.467,"timezone":"Europe/Berlin","population":307960,"capital":false,"focus":false},{"id":"g2892518","name":"Kassel","country":"DE","latitude":51.317,"longitude":9.5,"timezone":"Europe/Berlin","population":197230,"capital":false,"focus":false},{"id":"g2832495","name":"Siegen","country":"DE","latitude":50.875,"longitude":8.024,"timezone":"Europe/Berlin","population":107242,"capital":false,"focus":false}]},{"id":"region-5","name":"Around Cologne","unnamed":true,"cities":[{"id":"cologne","name":"Cologne","country":"DE","latitude":50.93,"longitude":6.95,"timezone":"Europe/Berlin","population":1024621,"capital":false,"focus":true},{"id":"london","name":"London","country":"GB","latitude":51.51,"longitude":-0.13,"timezone":"Europe/London","population":8961989,"capital":true,"focus":false},{"id":"paris","name":"Paris","country":"FR","latitude":48.85,"longitude":2.35,"timezone":"Europe/Paris","population":2138551,"capital":true,"focus":false},{"id":"brussels","name":"Brussels","country":"BE","latitude":50.85,"longitude":4.35,"timezone":"Europe/Brussels","population":1019022,"capital":true,"focus":false},{"id":"rotterdam","name":"Rotterdam","country":"NL","latitude":51.92,"longitude":4.48,"timezone":"Europe/Amsterdam","population":868135,"capital":false,"focus":false},{"id":"g2935517","name":"Dortmund","country":"DE","latitude":51.515,"longitude":7.466,"timezone":"Europe/Berlin","population":588462,"capital":false,"focus":false},{"id":"manchester","name":"Manchester","country":"GB","latitude":53.48,"longitude":-2.24,"timezone":"Europe/London","population":568996,"capital":false,"focus":false}]},{"id":"region-6","name":"Around Krak\u00f3w","unnamed":true,"cities":[{"id":"krakow","name":"Krak\u00f3w","country":"PL","latitude":50.06,"longitude":19.94,"timezone":"Europe/Warsaw","population":816614,"capital":false,"focus":false},{"id":"g3081368","name":"Wroc\u0142aw","country":"PL","latitude":51.103,"longitude":17.03,"timezone":"Europe/Warsaw","population":672545,"capital":false,"focus":false},{"id":"g3100946","name":"Cz\u0119stochowa","country":"PL","latitude":50.796,"longitude":19.124,"timezone":"Europe/Warsaw","population":248125,"capital":false,"focus":false},{"id":"g759734","name":"Rzesz\u00f3w","country":"PL","latitude":50.041,"longitude":21.999,"timezone":"Europe/Warsaw","population":198317,"capital":false,"focus":false},{"id":"g769250","name":"Kielce","country":"PL","latitude":50.87,"longitude":20.628,"timezone":"Europe/Warsaw","population":192468,"capital":false,"focus":false},{"id":"g3086586","name":"Rybnik","country":"PL","latitude":50.097,"longitude":18.542,"timezone":"Europe/Warsaw","population":142510,"capital":false,"focus":false},{"id":"g757026","name":"Tarn\u00f3w","country":"PL","latitude":50.014,"longitude":20.987,"timezone":"Europe/Warsaw","population":117799,"capital":false,"focus":false}]},{"id":"region-7","name":"Around Munich","unnamed":true,"cities":[{"id":"munich","name":"Munich","country":"DE","latitude":48.14,"longitude":11.58,"timezone":"Europe/Berlin","population":1505005,"capital":false,"focus":false},{"id":"g2825297","name":"Stuttgart","country":"DE","latitude":48.782,"longitude":9.177,"timezone":"Europe/Berlin","population":612663,"capital":false,"focus":false},{"id":"g2861650","name":"Nuremberg","country":"DE","latitude":49.454,"longitude":11.078,"timezone":"Europe/Berlin","population":515543,"capital":false,"focus":false},{"id":"g2925177","name":"Freiburg","country":"DE","latitude":47.996,"longitude":7.852,"timezone":"Europe/Berlin","population":237460,"capital":false,"focus":false},{"id":"g2849483","name":"Regensburg","country":"DE","latitude":49.015,"longitude":12.102,"timezone":"Europe/Berlin","population":151389,"capital":false,"focus":false},{"id":"g2805615","name":"W\u00fcrzburg","country":"DE","latitude":49.794,"longitude":9.951,"timezone":"Europe/Berlin","population":133731,"capital":false,"focus":false},{"id":"g2820256","name":"Ulm","country":"DE","latitude":48.398,"longitude":9.992,"timezone":"Europe/Berlin","population":120451,"capital":false,"focus":false}]},{"id":"region-8","name":"Around Vigo","unnamed":true,"cities":[{"id":"g3105976","name":"Vigo","country":"ES","latitude":42.233,"longitude":-8.723,"timezone":"Europe/Madrid","population":293642,"capital":false,"focus":false},{"id":"g3121424","name":"Gij\u00f3n","country":"ES","latitude":43.536,"longitude":-5.662,"timezone":"Europe/Madrid","population":271780,"capital":false,"focus":false},{"id":"g3119841","name":"A Coru\u00f1a","country":"ES","latitude":43.371,"longitude":-8.396,"timezone":"Europe/Madrid","population":250438,"capital":false,"focus":false},{"id":"g3118532","name":"Le\u00f3n","country":"ES","latitude":42.6,"longitude":-5.57,"timezone":"Europe/Madrid","population":124772,"capital":false,"focus":false},{"id":"g3114965","name":"Ourense","country":"ES","latitude":42.337,"longitude":-7.864,"timezone":"Europe/Madrid","population":105233,"capital":false,"focus":false},{"id":"g3117814","name":"Lugo","country":"ES","latitude":43.01,"longitude":-7.556,"timezone":"Europe/Madrid","population":98025,"capital":false,"focus":false},{"id":"g3113236","name":"Ponferrada","country":"ES","latitude":42.547,"longitude":-6.596,"timezone":"Europe/Madrid","population":68736,"capital":false,"focus":false}]},{"id":"region-9","name":"Around Madrid","unnamed":true,"cities":[{"id":"madrid","name":"Madrid","country":"ES","latitude":40.42,"longitude":-3.7,"timezone":"Europe/Madrid","population":3255944,"capital":true,"focus":false},{"id":"g3128026","name":"Bilbao","country":"ES","latitude":43.263,"longitude":-2.925,"timezone":"Europe/Madrid","population":347342,"capital":false,"focus":false},{"id":"g3106672","name":"Valladolid","country":"ES","latitude":41.655,"longitude":-4.724,"timezone":"Europe/Madrid","population":300618,"capital":false,"focus":false},{"id":"g3127461","name":"Burgos","country":"ES","latitude":42.341,"longitude":-3.702,"timezone":"Europe/Madrid","population":176418,"capital":false,"focus":false},{"id":"g3118150","name":"Logro\u00f1o","country":"ES","latitude":42.466,"longitude":-2.451,"timezone":"Europe/Madrid","population":151164,"capital":false,"focus":false},{"id":"g3111108","name":"Salamanca","country":"ES","latitude":40.969,"longitude":-5.664,"timezone":"Europe/Madrid","population":144825,"capital":false,"focus":false},{"id":"g2510693","name":"Talavera de la Reina","country":"ES","latitude":39.963,"longitude":-4.831,"timezone":"Europe/Madrid","population":88856,"capital":false,"focus":false}]},{"id":"region-10","name":"Around Barcelona","unnamed":true,"cities":[{"id":"barcelona","name":"Barcelona","country":"ES","latitude":41.39,"longitude":2.16,"timezone":"Europe/Madrid","population":1686208,"capital":false,"focus":false},{"id":"g3104324","name":"Zaragoza","country":"ES","latitude":41.656,"longitude":-0.877,"timezone":"Europe/Madrid","population":686986,"capital":false,"focus":false},{"id":"g2512989","name":"Palma","country":"ES","latitude":39.569,"longitude":2.65,"timezone":"Europe/Madrid","population":438234,"capital":false,"focus":false},{"id":"g3114472","name":"Pamplona","country":"ES","latitude":42.817,"longitude":-1.643,"timezone":"Europe/Madrid","population":208243,"capital":false,"focus":false},{"id":"g3108288","name":"Tarragona","country":"ES","latitude":41.119,"longitude":1.245,"timezone":"Europe/Madrid","population":141542,"capital":false,"focus":false},{"id":"g3118514","name":"Lleida","country":"ES","latitude":41.617,"longitude":0.622,"timezone":"Europe/Madrid","population":140797,"capital":false,"focus":false},{"id":"g3121456","name":"Girona","country":"ES","latitude":41.983,"longitude":2.825,"timezone":"Europe/Madrid","population":100266,"capital":false,"focus":false}]},{"id":"region-11","name":"Around Valencia","unnamed":true,"cities":[{"id":"valencia","name":"Valencia","country":"ES","latitude":39.47,"longitude":-0.38,"timezone":"Europe/Madrid","population":824340,"capital":false,"focus":true},{"id":"g2513416","name":"Murcia","country":"ES","latitude":37.987,"longitude":-1.13,"timezone":"Europe/Madrid","population":471982,"capital":false,"focus":false},{"id":"g2521978","name":"Alicante","country":"ES","latitude":38.345,"longitude":-0.481,"timezone":"Europe/Madrid","population":348901,"capital":false,"focus":false},{"id":"g2521886","name":"Almer\u00eda","country":"ES","latitude":36.838,"longitude":-2.46,"timezone":"Europe/Madrid","population":196851,"capital":false,"focus":false},{"id":"g2522258","name":"Albacete","country":"ES","latitude":38.994,"longitude":-1.856,"timezone":"Europe/Madrid","population":173050,"capital":false,"focus":false},{"id":"g2519752","name":"Castell\u00f3 de la Plana","country":"ES","latitude":39.986,"longitude":-0.049,"timezone":"Europe/Madrid","population":171857,"capital":false,"focus":false},{"id":"g2518878","name":"Denia","country":"ES","latitude":38.841,"longitude":0.106,"timezone":"Europe/Madrid","population":41733,"capital":false,"focus":false}]},{"id":"region-12","name":"Around Seville","unnamed":true,"cities":[{"id":"seville","name":"Seville","country":"ES","latitude":37.38,"longitude":-5.97,"timezone":"Europe/Madrid","population":686741,"capital":false,"focus":false},{"id":"g2514256","name":"M\u00e1laga","country":"ES","latitude":36.72,"longitude":-4.42,"timezone":"Europe/Madrid","population":592346,"capital":false,"focus":false},{"id":"g2519240","name":"C\u00f3rdoba","country":"ES","latitude":37.892,"longitude":-4.773,"timezone":"Europe/Madrid","population":325708,"capital":false,"focus":false},{"id":"g2517117","name":"Granada","country":"ES","latitude":37.188,"longitude":-3.607,"timezone":"Europe/Madrid","population":233532,"capital":false,"focus":false},{"id":"g2516326","name":"Jerez de la Frontera","country":"ES","latitude":36.686,"longitude":-6.136,"timezone":"Europe/Madrid","population":212879,"capital":false,"focus":false},{"id":"g2516548","name":"Huelva","country":"ES","latitude":37.266,"longitude":-6.94,"timezone":"Europe/Madrid","population":144258,"capital":false,"focus":false},{"id":"g2522013","name":"Algeciras","country":"ES","latitude":36.133,"longitude":-5.451,"timezone":"Europe/Madrid","population":121414,"capital":false,"focus":false}]}]}');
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
INSERT INTO "devices" VALUES('57e7f45dd7a2448ba4d1b2e16b46be2b','0e7172f3ccdcfd7f90fe839ddd58554a797fb7d76eebdbecba5cd15232176c2a',1,NULL,NULL,NULL,NULL);
INSERT INTO "devices" VALUES('57e7f45dd7a2448ba4d1b2e16b46be2b','c6dc2907f8a69aca427f995ba604bd4fe7aa2238d65412aa4cf95c5562c5b321',0,'c857c734baa04c0ea225d25fd0f564bc',1000092.0,NULL,NULL);
INSERT INTO "devices" VALUES('57e7f45dd7a2448ba4d1b2e16b46be2b','81cd75cec4e5ffb2d005b142456a773ef9404ca8ec91aed03abe3e67e0686413',0,'4a2099c02f754a218e54f0a270c9b99b',1000092.0,NULL,NULL);
INSERT INTO "devices" VALUES('57e7f45dd7a2448ba4d1b2e16b46be2b','4f151672c178267c7424b5c65c404f996b53c7139afe4c3d38f4c280f2c988b9',0,'950275b9a5fd4a4fa0a3c1719c92aa8f',1000092.0,NULL,NULL);
INSERT INTO "devices" VALUES('57e7f45dd7a2448ba4d1b2e16b46be2b','eb5934d2ffb5b2e2f19a3348b48b63e335d1c88790d11447e402105947d589d5',0,'8b5e73f243a8434190e35bf19adb77ec',1000092.0,NULL,NULL);
INSERT INTO "devices" VALUES('57e7f45dd7a2448ba4d1b2e16b46be2b','a391ef7622b68c9331f929829ec990e986ae038463d75d47cb8e1e98d6325144',0,'01d9fa045ec147769b0545ed85ecb805',1000092.0,NULL,NULL);
INSERT INTO "devices" VALUES('57e7f45dd7a2448ba4d1b2e16b46be2b','d637c1581ce93e262150f913ce5ae8ae67cf81b28aeb6b2c8cbc6914e4851740',0,'8b5e73f243a8434190e35bf19adb77ec',1000094.0,NULL,NULL);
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
INSERT INTO "efforts" VALUES('31b6118e6d684b42ba4074b8d54d2e09','c857c734baa04c0ea225d25fd0f564bc','{"gdansk": [1, 1, 1]}',1.0,NULL);
CREATE TABLE final_places (
	tournament_id VARCHAR NOT NULL, 
	pupil_id VARCHAR NOT NULL, 
	place INTEGER, 
	CONSTRAINT pk_final_places PRIMARY KEY (tournament_id, pupil_id), 
	CONSTRAINT fk_final_places_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE, 
	CONSTRAINT fk_final_places_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE CASCADE
);
INSERT INTO "final_places" VALUES('43541dc4a0e74b1e8574daeacf8a48ab','c857c734baa04c0ea225d25fd0f564bc',2);
INSERT INTO "final_places" VALUES('43541dc4a0e74b1e8574daeacf8a48ab','4a2099c02f754a218e54f0a270c9b99b',1);
INSERT INTO "final_places" VALUES('43541dc4a0e74b1e8574daeacf8a48ab','950275b9a5fd4a4fa0a3c1719c92aa8f',2);
INSERT INTO "final_places" VALUES('43541dc4a0e74b1e8574daeacf8a48ab','8b5e73f243a8434190e35bf19adb77ec',2);
INSERT INTO "final_places" VALUES('43541dc4a0e74b1e8574daeacf8a48ab','01d9fa045ec147769b0545ed85ecb805',2);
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
INSERT INTO "homework" VALUES('31b6118e6d684b42ba4074b8d54d2e09','Week 3','0374c3b08f72257f879deae8acaa257c','cities','1970-01-20','Europe/Berlin','57e7f45dd7a2448ba4d1b2e16b46be2b','["gdansk", "cologne", "valencia"]',2,1724400.0,1000095.0);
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
INSERT INTO "learners" VALUES('933a6b17626a4fecb48a451ed3e94208',NULL,'{}','[]','["addis-ababa", "algiers", "anchorage", "athens", "bangkok", "barcelona", "boston", "buenos-aires", "denver", "halifax", "hanoi", "jakarta", "lagos", "los-angeles", "manila", "melbourne", "nairobi", "osaka", "paris", "perth", "phnom-penh", "port-moresby", "quito", "san-francisco", "seoul", "stockholm", "suva", "sydney", "tijuana", "toronto", "tunis", "vancouver", "wellington", "yangon", "zurich"]',0,'{}',1000039.0,'world','{}','{}','{"pins": 0, "fish": 10}');
INSERT INTO "learners" VALUES('b86671e2c9b74d0e85a788163bebcfd8',NULL,'{}','[]','["addis-ababa", "algiers", "anchorage", "athens", "bangkok", "barcelona", "boston", "buenos-aires", "denver", "halifax", "hanoi", "jakarta", "lagos", "los-angeles", "manila", "melbourne", "nairobi", "osaka", "paris", "perth", "phnom-penh", "port-moresby", "quito", "san-francisco", "seoul", "stockholm", "suva", "sydney", "tijuana", "toronto", "tunis", "vancouver", "wellington", "yangon", "zurich"]',0,'{}',1000039.0,'world','{}','{}','{"pins": 0, "fish": 11}');
INSERT INTO "learners" VALUES('2aa2302917274ac28c5f49e7640311f7',NULL,'{}','[]','["addis-ababa", "atlanta", "cairo", "cape-town", "dakar", "denver", "hanoi", "jakarta", "johannesburg", "kinshasa", "kuala-lumpur", "lima", "montreal", "phnom-penh", "quito", "rio-de-janeiro", "rome", "santiago", "seattle", "tunis", "vancouver", "washington"]',0,'{}',1000092.0,'world','{}','{}','{"pins": 0, "rummy": 9}');
INSERT INTO "learners" VALUES('0314ae9ccafd4abab9001b2f89a7d5a4',NULL,'{}','[]','["addis-ababa", "atlanta", "cairo", "cape-town", "dakar", "denver", "hanoi", "jakarta", "johannesburg", "kinshasa", "kuala-lumpur", "lima", "montreal", "phnom-penh", "quito", "rio-de-janeiro", "rome", "santiago", "seattle", "tunis", "vancouver", "washington"]',0,'{}',1000092.0,'world','{}','{}','{"pins": 0, "rummy": 9}');
INSERT INTO "learners" VALUES('4c72036f88b046338b5891f374d62ae0',NULL,'{}','[]','["rome"]',0,'{"ends_at": 1000212.0, "regions": [], "hard": false, "asked": ["rome"], "right": 1, "question": ["region", "rome", ["prague", "rome", "dakar", "london"], false], "marked": [true, "rome", [], false], "missed": [], "cities": [], "homework": "", "since": 1000092.0}',1000092.0,'world','{}','{}','{}');
INSERT INTO "learners" VALUES('8b5e73f243a8434190e35bf19adb77ec',NULL,'{}','[]','["amsterdam", "athens", "auckland", "dakar", "dublin", "guatemala-city", "hong-kong", "jakarta", "kinshasa", "kuala-lumpur", "lagos", "los-angeles", "manila", "nairobi", "osaka", "port-moresby", "port-of-spain", "rome", "stockholm", "tijuana", "tunis", "wellington", "yangon"]',0,'{}',1000094.5,'world','{}','{}','{"pins": 0, "fish": 2}');
INSERT INTO "learners" VALUES('4a2099c02f754a218e54f0a270c9b99b',NULL,'{}','[]','["amsterdam", "athens", "auckland", "dakar", "dublin", "guatemala-city", "hong-kong", "jakarta", "kinshasa", "kuala-lumpur", "lagos", "los-angeles", "manila", "nairobi", "osaka", "port-moresby", "port-of-spain", "rome", "stockholm", "tijuana", "tunis", "wellington", "yangon"]',0,'{}',1000094.5,'world','{}','{}','{"pins": 0, "fish": 4}');
INSERT INTO "learners" VALUES('950275b9a5fd4a4fa0a3c1719c92aa8f',NULL,'{}','[]','["amsterdam", "athens", "auckland", "dakar", "dublin", "guatemala-city", "hong-kong", "jakarta", "kinshasa", "kuala-lumpur", "lagos", "los-angeles", "manila", "nairobi", "osaka", "port-moresby", "port-of-spain", "rome", "stockholm", "tijuana", "tunis", "wellington", "yangon"]',0,'{}',1000094.5,'world','{}','{}','{"pins": 0, "fish": 2}');
INSERT INTO "learners" VALUES('01d9fa045ec147769b0545ed85ecb805',NULL,'{}','[]','["amsterdam", "athens", "auckland", "dakar", "dublin", "guatemala-city", "hong-kong", "jakarta", "kinshasa", "kuala-lumpur", "lagos", "los-angeles", "manila", "nairobi", "osaka", "port-moresby", "port-of-spain", "rome", "stockholm", "tijuana", "tunis", "wellington", "yangon"]',0,'{}',1000094.5,'world','{}','{}','{"pins": 0, "fish": 4}');
INSERT INTO "learners" VALUES('c857c734baa04c0ea225d25fd0f564bc',NULL,'{}','[]','["amsterdam", "athens", "auckland", "dakar", "dublin", "gdansk", "guatemala-city", "hong-kong", "jakarta", "kinshasa", "kuala-lumpur", "lagos", "los-angeles", "manila", "nairobi", "osaka", "port-moresby", "port-of-spain", "rome", "stockholm", "tijuana", "tunis", "wellington", "yangon"]',0,'{"ends_at": 1000215.0, "regions": [], "hard": false, "asked": ["gdansk"], "right": 1, "question": ["spot", "gdansk", ["gdansk", "g3100946", "g757026", "g759412"], true], "marked": [true, "gdansk", [], false], "missed": [], "cities": ["gdansk", "cologne", "valencia"], "homework": "31b6118e6d684b42ba4074b8d54d2e09", "since": 1000095.0}',1000095.0,'0374c3b08f72257f879deae8acaa257c','{}','{}','{"pins": 0, "fish": 2}');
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
INSERT INTO "members" VALUES('6927229eb499464e9511c370fd4c6141','5d56dbf7ac8d49c7bccde35be0077ae9','933a6b17626a4fecb48a451ed3e94208',NULL,'Cheery Hare',0,0,0,0,1000000.0,NULL);
INSERT INTO "members" VALUES('c2904ba4809a4ac68dcc685b0cb37ed9','5d56dbf7ac8d49c7bccde35be0077ae9','b86671e2c9b74d0e85a788163bebcfd8',NULL,'Björn',1,0,0,0,1000000.0,NULL);
INSERT INTO "members" VALUES('0133797a8926474f83ee8df54e026b5a','5d56dbf7ac8d49c7bccde35be0077ae9',NULL,'easy','Cosy Owl',2,0,0,0,1000000.0,NULL);
INSERT INTO "members" VALUES('bf0fdde2f1ae40118c4853098c261a53','5d56dbf7ac8d49c7bccde35be0077ae9','a4569acaaafb4956861cdb2a925336a1',NULL,'Frosty Orca',NULL,1,0,0,1000000.0,NULL);
INSERT INTO "members" VALUES('680502cf902742edbec0b7b10c8a2940','b26cce8ecab641e982ff1e96570717c6','2aa2302917274ac28c5f49e7640311f7',NULL,'Clever Tiger',0,0,0,0,1000039.0,NULL);
INSERT INTO "members" VALUES('2e630458773941d3986e66a89f26d476','b26cce8ecab641e982ff1e96570717c6','0314ae9ccafd4abab9001b2f89a7d5a4',NULL,'Björn',1,0,0,0,1000039.0,NULL);
INSERT INTO "members" VALUES('b762c5afd92946098292a1fb0ceae499','b26cce8ecab641e982ff1e96570717c6',NULL,'easy','Silver Wolf',2,0,0,0,1000039.0,NULL);
INSERT INTO "members" VALUES('7412ce5071974f52aae180a5fbdd8382','b26cce8ecab641e982ff1e96570717c6','4f219a7ebfcd4dbea171311342422c60',NULL,'Brave Lynx',NULL,1,0,0,1000039.0,NULL);
CREATE TABLE memories (
	person_id VARCHAR NOT NULL, 
	city VARCHAR NOT NULL, 
	state JSON NOT NULL, 
	CONSTRAINT pk_memories PRIMARY KEY (person_id, city), 
	CONSTRAINT fk_memories_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "memories" VALUES('4c72036f88b046338b5891f374d62ae0','rome','{"card": {"card_id": 0, "state": 1, "step": 1, "stability": 2.3065, "difficulty": 2.118103970459016, "due": "1970-01-12T13:58:12+00:00", "last_review": "1970-01-12T13:48:12+00:00"}, "due": 1000692.0, "last": 1000092.0, "run": 1, "run_since": 1000092.0}');
INSERT INTO "memories" VALUES('c857c734baa04c0ea225d25fd0f564bc','gdansk','{"card": {"card_id": 0, "state": 1, "step": 1, "stability": 2.3065, "difficulty": 2.118103970459016, "due": "1970-01-12T13:58:15+00:00", "last_review": "1970-01-12T13:48:15+00:00"}, "due": 1000695.0, "last": 1000095.0, "run": 1, "run_since": 1000095.0}');
CREATE TABLE moves (
	table_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	entry JSON NOT NULL, 
	made_at DOUBLE NOT NULL, 
	CONSTRAINT pk_moves PRIMARY KEY (table_id, number), 
	CONSTRAINT fk_moves_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "moves" VALUES('2ceda2e5343a4fe0953be7e51870cd59',0,0,'{"seat": 0, "do": "ready"}',1000000.0);
INSERT INTO "moves" VALUES('2ceda2e5343a4fe0953be7e51870cd59',1,0,'{"seat": 1, "do": "ready"}',1000000.0);
INSERT INTO "moves" VALUES('2ceda2e5343a4fe0953be7e51870cd59',2,0,'{"seat": 2, "do": "ready", "by": "bot"}',1000001.0);
INSERT INTO "moves" VALUES('2ceda2e5343a4fe0953be7e51870cd59',3,0,'{"seat": 1, "do": "ask", "whom": 2, "region": "pacific-asia"}',1000001.0);
INSERT INTO "moves" VALUES('2ceda2e5343a4fe0953be7e51870cd59',4,0,'{"seat": 1, "do": "keep", "city": "halifax"}',1000001.0);
INSERT INTO "moves" VALUES('2ceda2e5343a4fe0953be7e51870cd59',5,0,'{"seat": 2, "do": "play", "cities": ["athens", "tunis"], "by": "bot"}',1000003.0);
INSERT INTO "moves" VALUES('2ceda2e5343a4fe0953be7e51870cd59',6,0,'{"seat": 2, "do": "keep", "city": "algiers", "by": "bot"}',1000004.5);
INSERT INTO "moves" VALUES('2ceda2e5343a4fe0953be7e51870cd59',7,0,'{"seat": 0, "do": "play", "cities": ["yangon", "jakarta"]}',1000005.0);
INSERT INTO "moves" VALUES('2ceda2e5343a4fe0953be7e51870cd59',8,0,'{"seat": 0, "do": "keep", "city": "osaka"}',1000005.0);
INSERT INTO "moves" VALUES('2ceda2e5343a4fe0953be7e51870cd59',9,0,'{"seat": 1, "do": "ask", "whom": 2, "region": "pacific-asia"}',1000005.0);
INSERT INTO "moves" VALUES('2ceda2e5343a4fe0953be7e51870cd59',10,0,'{"seat": 1, "do": "keep", "city": "stockholm"}',1000005.0);
INSERT INTO "moves" VALUES('2ceda2e5343a4fe0953be7e51870cd59',11,0,'{"seat": 2, "do": "play", "cities": ["algiers"], "by": "bot"}',1000007.0);
INSERT INTO "moves" VALUES('2ceda2e5343a4fe0953be7e51870cd59',12,0,'{"seat": 2, "do": "keep", "city": "quito", "by": "bot"}',1000008.5);
INSERT INTO "moves" VALUES('2ceda2e5343a4fe0953be7e51870cd59',13,0,'{"seat": 0, "do": "ask", "whom": 1, "region": "pacific-asia"}',1000009.0);
INSERT INTO "moves" VALUES('2ceda2e5343a4fe0953be7e51870cd59',14,0,'{"seat": 1, "do": "play", "cities": ["paris", "stockholm"]}',1000009.0);
INSERT INTO "moves" VALUES('2ceda2e5343a4fe0953be7e51870cd59',15,0,'{"seat": 1, "do": "keep", "city": "perth"}',1000009.0);
INSERT INTO "moves" VALUES('2ceda2e5343a4fe0953be7e51870cd59',16,0,'{"seat": 2, "do": "play", "cities": ["buenos-aires", "quito"], "by": "bot"}',1000011.0);
INSERT INTO "moves" VALUES('2ceda2e5343a4fe0953be7e51870cd59',17,0,'{"seat": 2, "do": "keep", "city": "nairobi", "by": "bot"}',1000012.5);
INSERT INTO "moves" VALUES('2ceda2e5343a4fe0953be7e51870cd59',18,0,'{"seat": 0, "do": "ask", "whom": 2, "region": "caribbea"}',1000013.0);
INSERT INTO "moves" VALUES('2ceda2e5343a4fe0953be7e51870cd59',19,0,'{"seat": 0, "do": "keep", "city": "suva"}',1000013.0);
INSERT INTO "moves" VALUES('2ceda2e5343a4fe0953be7e51870cd59',20,0,'{"seat": 1, "do": "play", "cities": ["port-moresby", "perth"]}',1000013.0);
INSERT INTO "moves" VALUES('2ceda2e5343a4fe0953be7e51870cd59',21,0,'{"seat": 1, "do": "keep", "city": "manila"}',1000013.0);
INSERT INTO "moves" VALUES('2ceda2e5343a4fe0953be7e51870cd59',22,0,'{"seat": 2, "do": "play", "cities": ["lagos", "nairobi"], "by": "bot"}',1000015.0);
INSERT INTO "moves" VALUES('2ceda2e5343a4fe0953be7e51870cd59',23,0,'{"seat": 2, "do": "keep", "city": "addis-ababa", "by": "bot"}',1000016.5);
INSERT INTO "moves" VALUES('2ceda2e5343a4fe0953be7e51870cd59',24,0,'{"seat": 0, "do": "ask", "whom": 1, "region": "australasia"}',1000017.0);
INSERT INTO "moves" VALUES('2ceda2e5343a4fe0953be7e51870cd59',25,0,'{"seat": 0, "do": "keep", "city": "phnom-penh"}',1000017.0);
INSERT INTO "moves" VALUES('2ceda2e5343a4fe0953be7e51870cd59',26,0,'{"seat": 1, "do": "play", "cities": ["bangkok", "manila"]}',1000017.0);
INSERT INTO "moves" VALUES('2ceda2e5343a4fe0953be7e51870cd59',27,0,'{"seat": 1, "do": "keep", "city": "zurich"}',1000017.0);
INSERT INTO "moves" VALUES('2ceda2e5343a4fe0953be7e51870cd59',28,0,'{"seat": 2, "do": "play", "cities": ["addis-ababa"], "by": "bot"}',1000019.0);
INSERT INTO "moves" VALUES('2ceda2e5343a4fe0953be7e51870cd59',29,0,'{"seat": 2, "do": "keep", "city": "melbourne", "by": "bot"}',1000020.5);
INSERT INTO "moves" VALUES('2ceda2e5343a4fe0953be7e51870cd59',30,0,'{"seat": 0, "do": "play", "cities": ["phnom-penh"]}',1000021.0);
INSERT INTO "moves" VALUES('2ceda2e5343a4fe0953be7e51870cd59',31,0,'{"seat": 0, "do": "keep", "city": "los-angeles"}',1000021.0);
INSERT INTO "moves" VALUES('2ceda2e5343a4fe0953be7e51870cd59',32,0,'{"seat": 1, "do": "play", "cities": ["zurich"]}',1000021.0);
INSERT INTO "moves" VALUES('2ceda2e5343a4fe0953be7e51870cd59',33,0,'{"seat": 1, "do": "keep", "city": "wellington"}',1000021.0);
INSERT INTO "moves" VALUES('2ceda2e5343a4fe0953be7e51870cd59',34,0,'{"seat": 2, "do": "ask", "whom": 0, "region": "australasia", "by": "bot"}',1000023.0);
INSERT INTO "moves" VALUES('2ceda2e5343a4fe0953be7e51870cd59',35,0,'{"seat": 0, "do": "play", "cities": ["vancouver", "los-angeles"]}',1000023.0);
INSERT INTO "moves" VALUES('2ceda2e5343a4fe0953be7e51870cd59',36,0,'{"seat": 0, "do": "keep", "city": "toronto"}',1000023.0);
INSERT INTO "moves" VALUES('2ceda2e5343a4fe0953be7e51870cd59',37,0,'{"seat": 1, "do": "play", "cities": ["wellington"]}',1000023.0);
INSERT INTO "moves" VALUES('2ceda2e5343a4fe0953be7e51870cd59',38,0,'{"seat": 1, "do": "keep", "city": "bogota"}',1000023.0);
INSERT INTO "moves" VALUES('2ceda2e5343a4fe0953be7e51870cd59',39,0,'{"seat": 2, "do": "ask", "whom": 0, "region": "pacific-north-america", "by": "bot"}',1000025.0);
INSERT INTO "moves" VALUES('2ceda2e5343a4fe0953be7e51870cd59',40,0,'{"seat": 2, "do": "keep", "city": "barcelona", "by": "bot"}',1000026.5);
INSERT INTO "moves" VALUES('2ceda2e5343a4fe0953be7e51870cd59',41,0,'{"seat": 0, "do": "ask", "whom": 2, "region": "western-europe"}',1000027.0);
INSERT INTO "moves" VALUES('2ceda2e5343a4fe0953be7e51870cd59',42,0,'{"seat": 0, "do": "keep", "city": "hanoi"}',1000027.0);
INSERT INTO "moves" VALUES('2ceda2e5343a4fe0953be7e51870cd59',43,0,'{"seat": 1, "do": "ask", "whom": 0, "region": "atlantic-north-america"}',1000027.0);
INSERT INTO "moves" VALUES('2ceda2e5343a4fe0953be7e51870cd59',44,0,'{"seat": 2, "do": "play", "cities": ["barcelona"], "by": "bot"}',1000029.0);
INSERT INTO "moves" VALUES('2ceda2e5343a4fe0953be7e51870cd59',45,0,'{"seat": 2, "do": "keep", "city": "sydney", "by": "bot"}',1000030.5);
INSERT INTO "moves" VALUES('2ceda2e5343a4fe0953be7e51870cd59',46,0,'{"seat": 0, "do": "play", "cities": ["hanoi"]}',1000031.0);
INSERT INTO "moves" VALUES('2ceda2e5343a4fe0953be7e51870cd59',47,0,'{"seat": 0, "do": "keep", "city": "tijuana"}',1000031.0);
INSERT INTO "moves" VALUES('2ceda2e5343a4fe0953be7e51870cd59',48,0,'{"seat": 1, "do": "ask", "whom": 0, "region": "south-america"}',1000031.0);
INSERT INTO "moves" VALUES('2ceda2e5343a4fe0953be7e51870cd59',49,0,'{"seat": 1, "do": "keep", "city": "boston"}',1000031.0);
INSERT INTO "moves" VALUES('2ceda2e5343a4fe0953be7e51870cd59',50,0,'{"seat": 2, "do": "play", "cities": ["sydney"], "by": "bot"}',1000033.0);
INSERT INTO "moves" VALUES('2ceda2e5343a4fe0953be7e51870cd59',51,0,'{"seat": 2, "do": "keep", "city": "anchorage", "by": "bot"}',1000034.5);
INSERT INTO "moves" VALUES('2ceda2e5343a4fe0953be7e51870cd59',52,0,'{"seat": 0, "do": "play", "cities": ["tijuana"]}',1000035.0);
INSERT INTO "moves" VALUES('2ceda2e5343a4fe0953be7e51870cd59',53,0,'{"seat": 0, "do": "keep", "city": "denver"}',1000035.0);
INSERT INTO "moves" VALUES('2ceda2e5343a4fe0953be7e51870cd59',54,0,'{"seat": 1, "do": "play", "cities": ["boston"]}',1000035.0);
INSERT INTO "moves" VALUES('2ceda2e5343a4fe0953be7e51870cd59',55,0,'{"seat": 1, "do": "keep", "city": "san-juan"}',1000035.0);
INSERT INTO "moves" VALUES('2ceda2e5343a4fe0953be7e51870cd59',56,0,'{"seat": 2, "do": "play", "cities": ["san-francisco", "anchorage"], "by": "bot"}',1000037.0);
INSERT INTO "moves" VALUES('2ceda2e5343a4fe0953be7e51870cd59',57,0,'{"seat": 2, "do": "keep", "city": "lima", "by": "bot"}',1000038.5);
INSERT INTO "moves" VALUES('2ceda2e5343a4fe0953be7e51870cd59',58,0,'{"seat": 0, "do": "play", "cities": ["denver"]}',1000039.0);
INSERT INTO "moves" VALUES('2ceda2e5343a4fe0953be7e51870cd59',59,0,'{"seat": 0, "do": "keep", "city": "london"}',1000039.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',0,0,'{"seat": 0, "do": "ready"}',1000039.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',1,0,'{"seat": 1, "do": "ready"}',1000039.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',2,0,'{"seat": 2, "do": "ready", "by": "bot"}',1000040.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',3,0,'{"seat": 1, "do": "play", "cities": ["kuala-lumpur", "phnom-penh", "jakarta"]}',1000040.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',4,0,'{"seat": 2, "do": "play", "cities": ["dakar", "johannesburg", "cape-town"], "by": "bot"}',1000042.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',5,0,'{"seat": 0, "do": "play", "cities": ["santiago", "rio-de-janeiro", "lima"]}',1000042.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',6,0,'{"seat": 1, "do": "draw"}',1000042.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',7,0,'{"seat": 1, "do": "discard", "city": "washington"}',1000042.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',8,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000044.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',9,0,'{"seat": 2, "do": "discard", "city": "mexico-city", "by": "bot"}',1000045.5);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',10,0,'{"seat": 0, "do": "play", "cities": ["cairo", "rome", "tunis"]}',1000046.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',11,0,'{"seat": 1, "do": "draw"}',1000046.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',12,0,'{"seat": 1, "do": "discard", "city": "mumbai"}',1000046.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',13,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000048.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',14,0,'{"seat": 2, "do": "discard", "city": "manila", "by": "bot"}',1000049.5);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',15,0,'{"seat": 0, "do": "draw"}',1000050.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',16,0,'{"seat": 0, "do": "discard", "city": "prague"}',1000050.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',17,0,'{"seat": 1, "do": "draw"}',1000050.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',18,0,'{"seat": 1, "do": "discard", "city": "osaka"}',1000050.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',19,0,'{"seat": 2, "do": "play", "cities": ["kinshasa"], "by": "bot"}',1000052.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',20,0,'{"seat": 0, "do": "draw"}',1000052.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',21,0,'{"seat": 0, "do": "discard", "city": "bangkok"}',1000052.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',22,0,'{"seat": 1, "do": "play", "cities": ["hanoi"]}',1000052.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',23,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000054.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',24,0,'{"seat": 2, "do": "discard", "city": "sao-paulo", "by": "bot"}',1000055.5);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',25,0,'{"seat": 0, "do": "draw"}',1000056.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',26,0,'{"seat": 0, "do": "discard", "city": "moscow"}',1000056.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',27,0,'{"seat": 1, "do": "draw"}',1000056.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',28,0,'{"seat": 1, "do": "discard", "city": "auckland"}',1000056.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',29,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000058.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',30,0,'{"seat": 2, "do": "discard", "city": "barcelona", "by": "bot"}',1000059.5);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',31,0,'{"seat": 0, "do": "draw"}',1000060.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',32,0,'{"seat": 0, "do": "discard", "city": "santo-domingo"}',1000060.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',33,0,'{"seat": 1, "do": "draw"}',1000060.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',34,0,'{"seat": 1, "do": "discard", "city": "quito"}',1000060.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',35,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000062.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',36,0,'{"seat": 2, "do": "discard", "city": "denver", "by": "bot"}',1000063.5);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',37,0,'{"seat": 0, "do": "draw"}',1000064.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',38,0,'{"seat": 0, "do": "discard", "city": "riyadh"}',1000064.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',39,0,'{"seat": 1, "do": "draw"}',1000064.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',40,0,'{"seat": 1, "do": "discard", "city": "kingston"}',1000064.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',41,0,'{"seat": 2, "do": "play", "cities": ["addis-ababa"], "by": "bot"}',1000066.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',42,0,'{"seat": 0, "do": "draw"}',1000066.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',43,0,'{"seat": 0, "do": "discard", "city": "nairobi"}',1000066.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',44,0,'{"seat": 1, "do": "draw"}',1000066.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',45,0,'{"seat": 1, "do": "discard", "city": "algiers"}',1000066.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',46,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000068.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',47,0,'{"seat": 2, "do": "discard", "city": "amsterdam", "by": "bot"}',1000069.5);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',48,0,'{"seat": 0, "do": "draw"}',1000070.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',49,0,'{"seat": 0, "do": "discard", "city": "mexico-city"}',1000070.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',50,0,'{"seat": 1, "do": "draw"}',1000070.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',51,0,'{"seat": 1, "do": "discard", "city": "toronto"}',1000070.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',52,0,'{"seat": 2, "do": "play", "cities": ["montreal", "atlanta", "washington"], "by": "bot"}',1000072.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',53,0,'{"seat": 0, "do": "draw"}',1000072.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',54,0,'{"seat": 0, "do": "discard", "city": "manila"}',1000072.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',55,0,'{"seat": 1, "do": "draw"}',1000072.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',56,0,'{"seat": 1, "do": "discard", "city": "mumbai"}',1000072.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',57,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000074.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',58,0,'{"seat": 2, "do": "discard", "city": "osaka", "by": "bot"}',1000075.5);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',59,0,'{"seat": 0, "do": "draw"}',1000076.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',60,0,'{"seat": 0, "do": "discard", "city": "bangkok"}',1000076.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',61,0,'{"seat": 1, "do": "draw"}',1000076.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',62,0,'{"seat": 1, "do": "discard", "city": "sao-paulo"}',1000076.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',63,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000078.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',64,0,'{"seat": 2, "do": "discard", "city": "moscow", "by": "bot"}',1000079.5);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',65,0,'{"seat": 0, "do": "draw"}',1000080.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',66,0,'{"seat": 0, "do": "discard", "city": "auckland"}',1000080.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',67,0,'{"seat": 1, "do": "draw"}',1000080.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',68,0,'{"seat": 1, "do": "discard", "city": "barcelona"}',1000080.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',69,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000082.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',70,0,'{"seat": 2, "do": "discard", "city": "santo-domingo", "by": "bot"}',1000083.5);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',71,0,'{"seat": 0, "do": "draw"}',1000084.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',72,0,'{"seat": 0, "do": "discard", "city": "paris"}',1000084.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',73,0,'{"seat": 1, "do": "draw"}',1000084.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',74,0,'{"seat": 1, "do": "discard", "city": "prague"}',1000084.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',75,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000086.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',76,0,'{"seat": 2, "do": "discard", "city": "riyadh", "by": "bot"}',1000087.5);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',77,0,'{"seat": 0, "do": "play", "cities": ["quito"]}',1000088.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',78,0,'{"seat": 1, "do": "play", "cities": ["seattle", "vancouver", "denver"]}',1000088.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',79,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000090.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',80,0,'{"seat": 2, "do": "discard", "city": "kingston", "by": "bot"}',1000091.5);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',81,0,'{"seat": 0, "do": "draw"}',1000092.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',82,0,'{"seat": 0, "do": "discard", "city": "nairobi"}',1000092.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',83,1,'{"seat": 0, "do": "ready"}',1000092.0);
INSERT INTO "moves" VALUES('49340c84ab0d4d54845e8423476726c5',84,1,'{"seat": 2, "do": "ready", "by": "bot"}',1000092.5);
INSERT INTO "moves" VALUES('0b5cc9dfa70b441a80757d9254038a0b',0,0,'{"seat": 4, "do": "ready"}',1000093.0);
INSERT INTO "moves" VALUES('0b5cc9dfa70b441a80757d9254038a0b',1,0,'{"seat": 1, "do": "ready"}',1000093.0);
INSERT INTO "moves" VALUES('0b5cc9dfa70b441a80757d9254038a0b',2,0,'{"seat": 2, "do": "ready"}',1000093.0);
INSERT INTO "moves" VALUES('0b5cc9dfa70b441a80757d9254038a0b',3,0,'{"seat": 0, "do": "ready"}',1000093.0);
INSERT INTO "moves" VALUES('0b5cc9dfa70b441a80757d9254038a0b',4,0,'{"seat": 3, "do": "ready"}',1000093.0);
INSERT INTO "moves" VALUES('0b5cc9dfa70b441a80757d9254038a0b',5,0,'{"seat": 1, "do": "play", "cities": ["hong-kong", "osaka"]}',1000093.5);
INSERT INTO "moves" VALUES('0b5cc9dfa70b441a80757d9254038a0b',6,0,'{"seat": 1, "do": "keep", "city": "dakar"}',1000093.5);
INSERT INTO "moves" VALUES('0b5cc9dfa70b441a80757d9254038a0b',7,0,'{"seat": 2, "do": "ask", "whom": 0, "region": "australasia"}',1000093.5);
INSERT INTO "moves" VALUES('0b5cc9dfa70b441a80757d9254038a0b',8,0,'{"seat": 2, "do": "keep", "city": "santiago"}',1000093.5);
INSERT INTO "moves" VALUES('0b5cc9dfa70b441a80757d9254038a0b',9,0,'{"seat": 3, "do": "ask", "whom": 1, "region": "eastern-europe"}',1000093.5);
INSERT INTO "moves" VALUES('0b5cc9dfa70b441a80757d9254038a0b',10,0,'{"seat": 3, "do": "keep", "city": "toronto"}',1000093.5);
INSERT INTO "moves" VALUES('0b5cc9dfa70b441a80757d9254038a0b',11,0,'{"seat": 4, "do": "play", "cities": ["port-of-spain", "guatemala-city"]}',1000093.5);
INSERT INTO "moves" VALUES('0b5cc9dfa70b441a80757d9254038a0b',12,0,'{"seat": 4, "do": "keep", "city": "delhi"}',1000093.5);
INSERT INTO "moves" VALUES('0b5cc9dfa70b441a80757d9254038a0b',13,0,'{"seat": 0, "do": "play", "cities": ["stockholm", "amsterdam"]}',1000093.5);
INSERT INTO "moves" VALUES('0b5cc9dfa70b441a80757d9254038a0b',14,0,'{"seat": 0, "do": "keep", "city": "anchorage"}',1000093.5);
INSERT INTO "moves" VALUES('0b5cc9dfa70b441a80757d9254038a0b',15,0,'{"seat": 1, "do": "play", "cities": ["kinshasa", "dakar"]}',1000093.5);
INSERT INTO "moves" VALUES('0b5cc9dfa70b441a80757d9254038a0b',16,0,'{"seat": 1, "do": "keep", "city": "dublin"}',1000093.5);
INSERT INTO "moves" VALUES('0b5cc9dfa70b441a80757d9254038a0b',17,0,'{"seat": 2, "do": "ask", "whom": 3, "region": "south-america"}',1000093.5);
INSERT INTO "moves" VALUES('0b5cc9dfa70b441a80757d9254038a0b',18,0,'{"seat": 2, "do": "keep", "city": "port-moresby"}',1000093.5);
INSERT INTO "moves" VALUES('0b5cc9dfa70b441a80757d9254038a0b',19,0,'{"seat": 3, "do": "ask", "whom": 4, "region": "atlantic-north-america"}',1000093.5);
INSERT INTO "moves" VALUES('0b5cc9dfa70b441a80757d9254038a0b',20,0,'{"seat": 3, "do": "keep", "city": "athens"}',1000093.5);
INSERT INTO "moves" VALUES('0b5cc9dfa70b441a80757d9254038a0b',21,0,'{"seat": 4, "do": "ask", "whom": 2, "region": "western-asia"}',1000093.5);
INSERT INTO "moves" VALUES('0b5cc9dfa70b441a80757d9254038a0b',22,0,'{"seat": 4, "do": "keep", "city": "shanghai"}',1000093.5);
INSERT INTO "moves" VALUES('0b5cc9dfa70b441a80757d9254038a0b',23,0,'{"seat": 0, "do": "ask", "whom": 3, "region": "pacific-north-america"}',1000093.5);
INSERT INTO "moves" VALUES('0b5cc9dfa70b441a80757d9254038a0b',24,0,'{"seat": 0, "do": "keep", "city": "perth"}',1000093.5);
INSERT INTO "moves" VALUES('0b5cc9dfa70b441a80757d9254038a0b',25,0,'{"do": "bell"}',1000093.5);
INSERT INTO "moves" VALUES('0b5cc9dfa70b441a80757d9254038a0b',26,0,'{"seat": 1, "do": "ask", "whom": 0, "region": "western-europe"}',1000093.5);
INSERT INTO "moves" VALUES('0b5cc9dfa70b441a80757d9254038a0b',27,0,'{"seat": 1, "do": "keep", "city": "mexico-city"}',1000093.5);
INSERT INTO "moves" VALUES('0b5cc9dfa70b441a80757d9254038a0b',28,0,'{"seat": 2, "do": "play", "cities": ["wellington", "port-moresby"]}',1000093.5);
INSERT INTO "moves" VALUES('0b5cc9dfa70b441a80757d9254038a0b',29,0,'{"seat": 2, "do": "keep", "city": "algiers"}',1000093.5);
INSERT INTO "moves" VALUES('0b5cc9dfa70b441a80757d9254038a0b',30,0,'{"seat": 3, "do": "play", "cities": ["rome", "athens"]}',1000093.5);
INSERT INTO "moves" VALUES('0b5cc9dfa70b441a80757d9254038a0b',31,0,'{"seat": 3, "do": "keep", "city": "tokyo"}',1000093.5);
INSERT INTO "moves" VALUES('0b5cc9dfa70b441a80757d9254038a0b',32,0,'{"seat": 4, "do": "ask", "whom": 2, "region": "western-asia"}',1000093.5);
INSERT INTO "moves" VALUES('0b5cc9dfa70b441a80757d9254038a0b',33,0,'{"seat": 4, "do": "keep", "city": "seattle"}',1000093.5);
INSERT INTO "moves" VALUES('0b5cc9dfa70b441a80757d9254038a0b',34,0,'{"seat": 0, "do": "ask", "whom": 3, "region": "pacific-north-america"}',1000093.5);
INSERT INTO "moves" VALUES('0b5cc9dfa70b441a80757d9254038a0b',35,0,'{"seat": 0, "do": "keep", "city": "bangkok"}',1000093.5);
INSERT INTO "moves" VALUES('d8ffc48aea3747389796aae3e5ca0830',0,0,'{"seat": 2, "do": "ready"}',1000094.0);
INSERT INTO "moves" VALUES('d8ffc48aea3747389796aae3e5ca0830',1,0,'{"seat": 3, "do": "ready"}',1000094.0);
INSERT INTO "moves" VALUES('d8ffc48aea3747389796aae3e5ca0830',2,0,'{"seat": 4, "do": "ready"}',1000094.0);
INSERT INTO "moves" VALUES('d8ffc48aea3747389796aae3e5ca0830',3,0,'{"seat": 1, "do": "ready"}',1000094.0);
INSERT INTO "moves" VALUES('d8ffc48aea3747389796aae3e5ca0830',4,0,'{"seat": 0, "do": "ready"}',1000094.0);
INSERT INTO "moves" VALUES('d8ffc48aea3747389796aae3e5ca0830',5,0,'{"seat": 1, "do": "ask", "whom": 4, "region": "eastern-europe"}',1000094.5);
INSERT INTO "moves" VALUES('d8ffc48aea3747389796aae3e5ca0830',6,0,'{"seat": 1, "do": "keep", "city": "los-angeles"}',1000094.5);
INSERT INTO "moves" VALUES('d8ffc48aea3747389796aae3e5ca0830',7,0,'{"seat": 2, "do": "ask", "whom": 0, "region": "western-europe"}',1000094.5);
INSERT INTO "moves" VALUES('d8ffc48aea3747389796aae3e5ca0830',8,0,'{"seat": 2, "do": "keep", "city": "prague"}',1000094.5);
INSERT INTO "moves" VALUES('d8ffc48aea3747389796aae3e5ca0830',9,0,'{"seat": 3, "do": "play", "cities": ["stockholm", "dublin"]}',1000094.5);
INSERT INTO "moves" VALUES('d8ffc48aea3747389796aae3e5ca0830',10,0,'{"seat": 3, "do": "keep", "city": "kuala-lumpur"}',1000094.5);
INSERT INTO "moves" VALUES('d8ffc48aea3747389796aae3e5ca0830',11,0,'{"seat": 4, "do": "ask", "whom": 2, "region": "south-east-asia"}',1000094.5);
INSERT INTO "moves" VALUES('d8ffc48aea3747389796aae3e5ca0830',12,0,'{"seat": 0, "do": "ask", "whom": 3, "region": "pacific-north-america"}',1000094.5);
INSERT INTO "moves" VALUES('d8ffc48aea3747389796aae3e5ca0830',13,0,'{"seat": 0, "do": "keep", "city": "rome"}',1000094.5);
INSERT INTO "moves" VALUES('d8ffc48aea3747389796aae3e5ca0830',14,0,'{"seat": 1, "do": "ask", "whom": 2, "region": "pacific-north-america"}',1000094.5);
INSERT INTO "moves" VALUES('d8ffc48aea3747389796aae3e5ca0830',15,0,'{"seat": 1, "do": "keep", "city": "tijuana"}',1000094.5);
INSERT INTO "moves" VALUES('d8ffc48aea3747389796aae3e5ca0830',16,0,'{"seat": 2, "do": "ask", "whom": 0, "region": "africa"}',1000094.5);
INSERT INTO "moves" VALUES('d8ffc48aea3747389796aae3e5ca0830',17,0,'{"seat": 2, "do": "keep", "city": "nairobi"}',1000094.5);
INSERT INTO "moves" VALUES('d8ffc48aea3747389796aae3e5ca0830',18,0,'{"seat": 3, "do": "play", "cities": ["manila", "kuala-lumpur"]}',1000094.5);
INSERT INTO "moves" VALUES('d8ffc48aea3747389796aae3e5ca0830',19,0,'{"seat": 3, "do": "keep", "city": "toronto"}',1000094.5);
INSERT INTO "moves" VALUES('d8ffc48aea3747389796aae3e5ca0830',20,0,'{"seat": 4, "do": "ask", "whom": 2, "region": "caribbea"}',1000094.5);
INSERT INTO "moves" VALUES('d8ffc48aea3747389796aae3e5ca0830',21,0,'{"seat": 4, "do": "keep", "city": "mumbai"}',1000094.5);
INSERT INTO "moves" VALUES('d8ffc48aea3747389796aae3e5ca0830',22,0,'{"seat": 0, "do": "play", "cities": ["tunis", "rome"]}',1000094.5);
INSERT INTO "moves" VALUES('d8ffc48aea3747389796aae3e5ca0830',23,0,'{"seat": 0, "do": "keep", "city": "auckland"}',1000094.5);
INSERT INTO "moves" VALUES('d8ffc48aea3747389796aae3e5ca0830',24,0,'{"do": "bell"}',1000094.5);
INSERT INTO "moves" VALUES('d8ffc48aea3747389796aae3e5ca0830',25,0,'{"seat": 1, "do": "play", "cities": ["los-angeles", "tijuana"]}',1000094.5);
INSERT INTO "moves" VALUES('d8ffc48aea3747389796aae3e5ca0830',26,0,'{"seat": 1, "do": "keep", "city": "tokyo"}',1000094.5);
INSERT INTO "moves" VALUES('d8ffc48aea3747389796aae3e5ca0830',27,0,'{"seat": 2, "do": "play", "cities": ["lagos", "nairobi"]}',1000094.5);
INSERT INTO "moves" VALUES('d8ffc48aea3747389796aae3e5ca0830',28,0,'{"seat": 2, "do": "keep", "city": "berlin"}',1000094.5);
INSERT INTO "moves" VALUES('d8ffc48aea3747389796aae3e5ca0830',29,0,'{"seat": 3, "do": "ask", "whom": 2, "region": "atlantic-north-america"}',1000094.5);
INSERT INTO "moves" VALUES('d8ffc48aea3747389796aae3e5ca0830',30,0,'{"seat": 3, "do": "keep", "city": "kingston"}',1000094.5);
INSERT INTO "moves" VALUES('d8ffc48aea3747389796aae3e5ca0830',31,0,'{"seat": 4, "do": "ask", "whom": 2, "region": "caribbea"}',1000094.5);
INSERT INTO "moves" VALUES('d8ffc48aea3747389796aae3e5ca0830',32,0,'{"seat": 4, "do": "keep", "city": "paris"}',1000094.5);
INSERT INTO "moves" VALUES('d8ffc48aea3747389796aae3e5ca0830',33,0,'{"seat": 0, "do": "play", "cities": ["wellington", "auckland"]}',1000094.5);
INSERT INTO "moves" VALUES('d8ffc48aea3747389796aae3e5ca0830',34,0,'{"seat": 0, "do": "keep", "city": "washington"}',1000094.5);
INSERT INTO "moves" VALUES('1c6e34d2dbc048778b8e71f5f58ac606',0,0,'{"seat": 3, "do": "ready"}',1000095.5);
INSERT INTO "moves" VALUES('1c6e34d2dbc048778b8e71f5f58ac606',1,0,'{"seat": 1, "do": "ready"}',1000095.5);
INSERT INTO "moves" VALUES('1c6e34d2dbc048778b8e71f5f58ac606',2,0,'{"seat": 0, "do": "ready"}',1000095.5);
INSERT INTO "moves" VALUES('1c6e34d2dbc048778b8e71f5f58ac606',3,0,'{"seat": 2, "do": "ready"}',1000095.5);
CREATE TABLE papers (
	check_id VARCHAR NOT NULL, 
	pupil_id VARCHAR NOT NULL, 
	questions JSON NOT NULL, 
	given JSON NOT NULL, clock_from DOUBLE, handed_in BOOLEAN DEFAULT 1 NOT NULL, 
	CONSTRAINT pk_papers PRIMARY KEY (check_id, pupil_id), 
	CONSTRAINT fk_papers_check_id FOREIGN KEY(check_id) REFERENCES checks (id) ON DELETE CASCADE, 
	CONSTRAINT fk_papers_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE CASCADE
);
INSERT INTO "papers" VALUES('fbd759e1516a495f816b0324d9d9a65b','01d9fa045ec147769b0545ed85ecb805','[["spot", "tijuana", ["mexico-city", "denver", "tijuana", "havana"], false], ["country", "port-of-spain", ["GD", "VC", "port-of-spain", "GY"], false], ["country", "auckland", ["TV", "TO", "VU", "auckland"], false], ["spot", "seoul", ["bangkok", "hanoi", "seoul", "manila"], false], ["spot", "new-york", ["san-juan", "atlanta", "new-york", "halifax"], false], ["spot", "algiers", ["zurich", "algiers", "athens", "kyiv"], false], ["spot", "prague", ["prague", "bucharest", "riga", "moscow"], false], ["country", "riyadh", ["KW", "IQ", "riyadh", "QA"], false], ["spot", "buenos-aires", ["buenos-aires", "bogota", "port-of-spain", "guatemala-city"], false], ["country", "bangkok", ["VN", "LA", "bangkok", "SG"], false], ["country", "addis-ababa", ["addis-ababa", "ER", "YE", "SD"], false], ["country", "berlin", ["NL", "CZ", "PL", "berlin"], false]]','["tijuana", "port-of-spain", "auckland", "seoul", "new-york", "algiers", "prague", "riyadh", "buenos-aires", "bangkok", "addis-ababa", "berlin"]',NULL,1);
INSERT INTO "papers" VALUES('fbd759e1516a495f816b0324d9d9a65b','4a2099c02f754a218e54f0a270c9b99b','[["country", "london", ["NL", "IE", "london", "BE"], false], ["spot", "osaka", ["suva", "osaka", "jakarta", "melbourne"], false], ["country", "atlanta", ["CA", "atlanta", "JM", "HT"], false], ["spot", "yangon", ["yangon", "seoul", "beijing", "tokyo"], false], ["spot", "dubai", ["kinshasa", "lagos", "nairobi", "dubai"], false], ["country", "moscow", ["moscow", "EE", "UA", "FI"], false], ["spot", "wellington", ["sydney", "perth", "port-moresby", "wellington"], false], ["country", "lima", ["EC", "CL", "BO", "lima"], false], ["country", "algiers", ["algiers", "IT", "ES", "TN"], false], ["country", "seattle", ["BS", "MX", "BZ", "seattle"], false], ["spot", "johannesburg", ["kyiv", "riyadh", "johannesburg", "algiers"], false], ["spot", "mexico-city", ["havana", "mexico-city", "halifax", "toronto"], false]]','["london", "osaka", "atlanta", "seoul", "kinshasa", "EE", "sydney", "EC", "IT", "BS", "algiers", "halifax"]',NULL,1);
INSERT INTO "papers" VALUES('fbd759e1516a495f816b0324d9d9a65b','8b5e73f243a8434190e35bf19adb77ec','[["country", "rome", ["SI", "rome", "SM", "ME"], false], ["spot", "boston", ["kingston", "port-of-spain", "boston", "bogota"], false], ["spot", "prague", ["london", "prague", "kyiv", "stockholm"], false], ["country", "vancouver", ["vancouver", "GT", "BS", "US"], false], ["spot", "zurich", ["zurich", "bucharest", "warsaw", "dublin"], false], ["spot", "johannesburg", ["johannesburg", "algiers", "dakar", "nairobi"], false], ["country", "tehran", ["KW", "tehran", "AM", "TM"], false], ["spot", "beijing", ["jakarta", "manila", "beijing", "hanoi"], false], ["country", "bogota", ["PA", "EC", "bogota", "TT"], false], ["country", "bangkok", ["bangkok", "VN", "MY", "SG"], false], ["country", "suva", ["suva", "SB", "KI", "TO"], false], ["spot", "guatemala-city", ["tijuana", "guatemala-city", "toronto", "denver"], false]]','["rome", "boston", "prague", "vancouver", "zurich", "johannesburg", "tehran", "beijing", "bogota", "VN", "SB", "toronto"]',NULL,1);
INSERT INTO "papers" VALUES('fbd759e1516a495f816b0324d9d9a65b','950275b9a5fd4a4fa0a3c1719c92aa8f','[["country", "algiers", ["MA", "TN", "MC", "algiers"], false], ["spot", "kuala-lumpur", ["kuala-lumpur", "osaka", "beijing", "hong-kong"], false], ["country", "nairobi", ["RW", "nairobi", "TZ", "SO"], false], ["spot", "halifax", ["atlanta", "kingston", "halifax", "port-of-spain"], false], ["spot", "riga", ["dublin", "riga", "bucharest", "zurich"], false], ["spot", "lima", ["bogota", "lima", "atlanta", "santo-domingo"], false], ["spot", "dublin", ["zurich", "tunis", "dublin", "athens"], false], ["country", "tokyo", ["tokyo", "KR", "PH", "CN"], false], ["country", "santo-domingo", ["santo-domingo", "JM", "DM", "HT"], false], ["spot", "melbourne", ["jakarta", "melbourne", "bangkok", "manila"], false], ["country", "mumbai", ["mumbai", "LK", "MV", "OM"], false], ["country", "denver", ["CU", "GT", "MX", "denver"], false]]','["algiers", "kuala-lumpur", "nairobi", "halifax", "riga", "lima", "athens", "KR", "JM", "bangkok", "LK", "CU"]',NULL,1);
INSERT INTO "papers" VALUES('fbd759e1516a495f816b0324d9d9a65b','c857c734baa04c0ea225d25fd0f564bc','[["country", "seattle", ["CU", "seattle", "GT", "CA"], false], ["spot", "rome", ["rome", "paris", "riga", "prague"], false], ["country", "yangon", ["BD", "yangon", "BT", "VN"], false], ["country", "budapest", ["SK", "budapest", "HR", "SI"], false], ["country", "berlin", ["PL", "berlin", "AT", "CZ"], false], ["country", "baghdad", ["SY", "JO", "baghdad", "KW"], false], ["spot", "quito", ["atlanta", "tijuana", "quito", "mexico-city"], false], ["country", "havana", ["havana", "JM", "HT", "BZ"], false], ["spot", "johannesburg", ["johannesburg", "beirut", "karachi", "addis-ababa"], false], ["spot", "suva", ["melbourne", "suva", "perth", "auckland"], false], ["spot", "halifax", ["havana", "atlanta", "halifax", "washington"], false], ["spot", "shanghai", ["shanghai", "yangon", "hanoi", "phnom-penh"], false]]','["GT", "paris", "BT", "HR", "AT", "KW", "mexico-city", "JM", "beirut", "perth", "washington", "yangon"]',NULL,1);
CREATE TABLE people (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT pk_people PRIMARY KEY (id)
);
INSERT INTO "people" VALUES('933a6b17626a4fecb48a451ed3e94208','Cheery Hare',1000000.0);
INSERT INTO "people" VALUES('b86671e2c9b74d0e85a788163bebcfd8','Björn',1000000.0);
INSERT INTO "people" VALUES('a4569acaaafb4956861cdb2a925336a1','Frosty Orca',1000000.0);
INSERT INTO "people" VALUES('2aa2302917274ac28c5f49e7640311f7','Clever Tiger',1000039.0);
INSERT INTO "people" VALUES('0314ae9ccafd4abab9001b2f89a7d5a4','Björn',1000039.0);
INSERT INTO "people" VALUES('4f219a7ebfcd4dbea171311342422c60','Brave Lynx',1000039.0);
INSERT INTO "people" VALUES('4c72036f88b046338b5891f374d62ae0','Golden Lark',1000092.0);
INSERT INTO "people" VALUES('c857c734baa04c0ea225d25fd0f564bc','Mighty Llama',1000092.0);
INSERT INTO "people" VALUES('4a2099c02f754a218e54f0a270c9b99b','Quick Moose',1000092.0);
INSERT INTO "people" VALUES('950275b9a5fd4a4fa0a3c1719c92aa8f','Clever Turtle',1000092.0);
INSERT INTO "people" VALUES('8b5e73f243a8434190e35bf19adb77ec','Snowy Finch',1000092.0);
INSERT INTO "people" VALUES('01d9fa045ec147769b0545ed85ecb805','Jolly Eagle',1000092.0);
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
INSERT INTO "placings" VALUES('43541dc4a0e74b1e8574daeacf8a48ab',1,'8b5e73f243a8434190e35bf19adb77ec','0b5cc9dfa70b441a80757d9254038a0b',1,0,'[2, 4, 2, 2, 2]',6,0,0,'[0, 0, 0, 0, 0]');
INSERT INTO "placings" VALUES('43541dc4a0e74b1e8574daeacf8a48ab',1,'4a2099c02f754a218e54f0a270c9b99b','0b5cc9dfa70b441a80757d9254038a0b',1,1,'[2, 4, 2, 2, 2]',6,0,0,'[0, 0, 0, 0, 0]');
INSERT INTO "placings" VALUES('43541dc4a0e74b1e8574daeacf8a48ab',1,'950275b9a5fd4a4fa0a3c1719c92aa8f','0b5cc9dfa70b441a80757d9254038a0b',1,2,'[2, 4, 2, 2, 2]',6,0,0,'[0, 0, 0, 0, 0]');
INSERT INTO "placings" VALUES('43541dc4a0e74b1e8574daeacf8a48ab',1,'01d9fa045ec147769b0545ed85ecb805','0b5cc9dfa70b441a80757d9254038a0b',1,3,'[2, 4, 2, 2, 2]',6,0,0,'[0, 0, 0, 0, 0]');
INSERT INTO "placings" VALUES('43541dc4a0e74b1e8574daeacf8a48ab',1,'c857c734baa04c0ea225d25fd0f564bc','0b5cc9dfa70b441a80757d9254038a0b',1,4,'[2, 4, 2, 2, 2]',6,0,0,'[0, 0, 0, 0, 0]');
INSERT INTO "placings" VALUES('06c5c688db48403c9d86144c7bea20da',1,'01d9fa045ec147769b0545ed85ecb805','d8ffc48aea3747389796aae3e5ca0830',1,0,'[4, 2, 2, 4, 2]',6,0,0,'[0, 0, 0, 0, 0]');
INSERT INTO "placings" VALUES('06c5c688db48403c9d86144c7bea20da',1,'8b5e73f243a8434190e35bf19adb77ec','d8ffc48aea3747389796aae3e5ca0830',1,1,'[4, 2, 2, 4, 2]',6,0,0,'[0, 0, 0, 0, 0]');
INSERT INTO "placings" VALUES('06c5c688db48403c9d86144c7bea20da',1,'c857c734baa04c0ea225d25fd0f564bc','d8ffc48aea3747389796aae3e5ca0830',1,2,'[4, 2, 2, 4, 2]',6,0,0,'[0, 0, 0, 0, 0]');
INSERT INTO "placings" VALUES('06c5c688db48403c9d86144c7bea20da',1,'4a2099c02f754a218e54f0a270c9b99b','d8ffc48aea3747389796aae3e5ca0830',1,3,'[4, 2, 2, 4, 2]',6,0,0,'[0, 0, 0, 0, 0]');
INSERT INTO "placings" VALUES('06c5c688db48403c9d86144c7bea20da',1,'950275b9a5fd4a4fa0a3c1719c92aa8f','d8ffc48aea3747389796aae3e5ca0830',1,4,'[4, 2, 2, 4, 2]',5,0,0,'[0, 0, 0, 0, 0]');
INSERT INTO "placings" VALUES('06c5c688db48403c9d86144c7bea20da',2,'8b5e73f243a8434190e35bf19adb77ec','1c6e34d2dbc048778b8e71f5f58ac606',1,0,'[]',0,0,0,'[]');
INSERT INTO "placings" VALUES('06c5c688db48403c9d86144c7bea20da',2,'950275b9a5fd4a4fa0a3c1719c92aa8f','1c6e34d2dbc048778b8e71f5f58ac606',1,1,'[]',0,0,0,'[]');
INSERT INTO "placings" VALUES('06c5c688db48403c9d86144c7bea20da',2,'01d9fa045ec147769b0545ed85ecb805','1c6e34d2dbc048778b8e71f5f58ac606',1,2,'[]',0,0,0,'[]');
INSERT INTO "placings" VALUES('06c5c688db48403c9d86144c7bea20da',2,'c857c734baa04c0ea225d25fd0f564bc','1c6e34d2dbc048778b8e71f5f58ac606',1,3,'[]',0,0,0,'[]');
INSERT INTO "placings" VALUES('06c5c688db48403c9d86144c7bea20da',2,'4a2099c02f754a218e54f0a270c9b99b','1c6e34d2dbc048778b8e71f5f58ac606',1,3,'[]',0,0,0,'[]');
CREATE TABLE presences (
	worker_id VARCHAR NOT NULL, 
	tab VARCHAR NOT NULL, 
	place_id VARCHAR NOT NULL, 
	who VARCHAR NOT NULL, 
	"view" VARCHAR NOT NULL, 
	CONSTRAINT pk_presences PRIMARY KEY (worker_id, tab), 
	CONSTRAINT fk_presences_worker_id FOREIGN KEY(worker_id) REFERENCES workers (id) ON DELETE CASCADE
);
INSERT INTO "presences" VALUES('0370469bdf964e90979f4b3b287d9347','6893dc43706672805ccb73fb04a9e778446b55b377d3ba474021d85c519561fb','5d56dbf7ac8d49c7bccde35be0077ae9','933a6b17626a4fecb48a451ed3e94208','own');
INSERT INTO "presences" VALUES('0370469bdf964e90979f4b3b287d9347','284abcf2dece062d83a9aa5cb432ef8d02e078b30705867321039343c037c161','5d56dbf7ac8d49c7bccde35be0077ae9','b86671e2c9b74d0e85a788163bebcfd8','own');
INSERT INTO "presences" VALUES('0370469bdf964e90979f4b3b287d9347','014c87f4cc732826a11bd194887b3077843589a4a929e406e27fe1d66f0a79e0','5d56dbf7ac8d49c7bccde35be0077ae9','a4569acaaafb4956861cdb2a925336a1','own');
INSERT INTO "presences" VALUES('0370469bdf964e90979f4b3b287d9347','4023e7f363388378c7e8e57b513b17092ea752188faf3ddcf4e3d6de09b71dd8','b26cce8ecab641e982ff1e96570717c6','2aa2302917274ac28c5f49e7640311f7','own');
INSERT INTO "presences" VALUES('0370469bdf964e90979f4b3b287d9347','32b8f1c979ff50b19fe41470d06ddd13ff359ede1755b752ba7823cbdeff8f89','b26cce8ecab641e982ff1e96570717c6','0314ae9ccafd4abab9001b2f89a7d5a4','own');
INSERT INTO "presences" VALUES('0370469bdf964e90979f4b3b287d9347','8e2cb6b29011b700a33692e90e9df80b5552666afa9529da175952cf9fbe8af9','b26cce8ecab641e982ff1e96570717c6','4f219a7ebfcd4dbea171311342422c60','own');
INSERT INTO "presences" VALUES('0370469bdf964e90979f4b3b287d9347','5eabb9a80e5b6578d1aff6b5e7b1365930bf22af5498714d05aac3afd9f9143d','57e7f45dd7a2448ba4d1b2e16b46be2b','0e7172f3ccdcfd7f90fe839ddd58554a797fb7d76eebdbecba5cd15232176c2a','console');
INSERT INTO "presences" VALUES('0370469bdf964e90979f4b3b287d9347','7f9a40b2bb5ebb995f4c2b6a14371cd1798137499c987240158d3bcd6a2f9cfa','57e7f45dd7a2448ba4d1b2e16b46be2b','c6dc2907f8a69aca427f995ba604bd4fe7aa2238d65412aa4cf95c5562c5b321','own');
INSERT INTO "presences" VALUES('0370469bdf964e90979f4b3b287d9347','47339f71a7c3a5d2cd57828ed7f1ac37bcae0b7985d7fcf65074fcea15b3d6d2','57e7f45dd7a2448ba4d1b2e16b46be2b','81cd75cec4e5ffb2d005b142456a773ef9404ca8ec91aed03abe3e67e0686413','own');
INSERT INTO "presences" VALUES('0370469bdf964e90979f4b3b287d9347','f17190bd6c41742420ccc070cb1ee457c9050a693811d57fc093691cf8f28fb9','57e7f45dd7a2448ba4d1b2e16b46be2b','4f151672c178267c7424b5c65c404f996b53c7139afe4c3d38f4c280f2c988b9','own');
INSERT INTO "presences" VALUES('0370469bdf964e90979f4b3b287d9347','d15ca19a66ebf3cb9eb939942e93d480fb46e22320964f937b7e1397f1d829ce','57e7f45dd7a2448ba4d1b2e16b46be2b','eb5934d2ffb5b2e2f19a3348b48b63e335d1c88790d11447e402105947d589d5','own');
INSERT INTO "presences" VALUES('0370469bdf964e90979f4b3b287d9347','1b2ecc650640fdd61cc14eac52b1d265353c489bdb8f484c369c139c446bf0ca','57e7f45dd7a2448ba4d1b2e16b46be2b','a391ef7622b68c9331f929829ec990e986ae038463d75d47cb8e1e98d6325144','own');
INSERT INTO "presences" VALUES('0370469bdf964e90979f4b3b287d9347','140c6d6b3244170020c1d4181074f5c3a5da7162a1d61909c74a3feb647fb15a','57e7f45dd7a2448ba4d1b2e16b46be2b','d637c1581ce93e262150f913ce5ae8ae67cf81b28aeb6b2c8cbc6914e4851740','own');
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
INSERT INTO "pupils" VALUES('c857c734baa04c0ea225d25fd0f564bc','57e7f45dd7a2448ba4d1b2e16b46be2b',0,'VHFTHHHRNDPW','Mighty Llama','Zoë','Müller','0071',0,'["4a2099c02f754a218e54f0a270c9b99b"]',0,NULL,'','[]',1,1);
INSERT INTO "pupils" VALUES('4a2099c02f754a218e54f0a270c9b99b','57e7f45dd7a2448ba4d1b2e16b46be2b',1,'RHVWHVVMHWBC','Quick Moose','Sam','Okafor','0072',0,'["c857c734baa04c0ea225d25fd0f564bc"]',0,NULL,'','[]',1,1);
INSERT INTO "pupils" VALUES('950275b9a5fd4a4fa0a3c1719c92aa8f','57e7f45dd7a2448ba4d1b2e16b46be2b',2,'RCWDVWFTWKCP','Clever Turtle','李','明','0073',1,'[]',0,NULL,'','[]',1,1);
INSERT INTO "pupils" VALUES('8b5e73f243a8434190e35bf19adb77ec','57e7f45dd7a2448ba4d1b2e16b46be2b',3,'WMMXDXKWVJXP','Snowy Finch','Ida','Lindqvist','0074',0,'[]',0,NULL,'','[]',1,1);
INSERT INTO "pupils" VALUES('01d9fa045ec147769b0545ed85ecb805','57e7f45dd7a2448ba4d1b2e16b46be2b',4,'VNPDWVPFTJVF','Jolly Eagle','Tomás','O''Neill','0075',0,'[]',0,NULL,'','[]',1,1);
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
INSERT INTO "rooms" VALUES('5d56dbf7ac8d49c7bccde35be0077ae9','WCRHN','933a6b17626a4fecb48a451ed3e94208',1,'fish',1,'{}',60,'{"explorer": true}','2ceda2e5343a4fe0953be7e51870cd59',NULL,1000000.0,NULL,1000000.0,1000000.0,10,'world');
INSERT INTO "rooms" VALUES('b26cce8ecab641e982ff1e96570717c6','MKNKH','2aa2302917274ac28c5f49e7640311f7',1,'rummy',3,'{}',60,'{"explorer": true}','49340c84ab0d4d54845e8423476726c5',NULL,1000039.0,NULL,1000039.0,1000039.0,10,'world');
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
INSERT INTO "seats" VALUES('2ceda2e5343a4fe0953be7e51870cd59',0,'933a6b17626a4fecb48a451ed3e94208',NULL,'Cheery Hare',NULL,NULL,0,NULL,NULL,NULL,1000039.0,0,'{"asked": ["barcelona", "moscow"], "city": "", "answers": 0, "answer": null, "journey": [["denver", "hanoi", "jakarta", "los-angeles", "osaka", "phnom-penh", "seoul", "tijuana", "vancouver", "yangon"], [], 0, false]}',1,'[{"yangon": "passed", "jakarta": "passed", "seoul": "passed", "osaka": "passed", "phnom-penh": "passed", "vancouver": "passed", "los-angeles": "passed", "hanoi": "passed", "tijuana": "passed", "denver": "passed"}]',NULL);
INSERT INTO "seats" VALUES('2ceda2e5343a4fe0953be7e51870cd59',1,'b86671e2c9b74d0e85a788163bebcfd8',NULL,'Björn',NULL,NULL,0,NULL,NULL,NULL,1000035.0,0,'{"asked": ["barcelona", "moscow"], "city": "moscow", "answers": 0, "answer": null, "journey": [["bangkok", "boston", "halifax", "manila", "paris", "perth", "port-moresby", "stockholm", "toronto", "wellington", "zurich"], [], 0, false]}',1,'[{"paris": "passed", "stockholm": "passed", "port-moresby": "passed", "perth": "passed", "bangkok": "passed", "manila": "passed", "zurich": "passed", "wellington": "passed", "toronto": "passed", "halifax": "passed", "boston": "passed"}]',NULL);
INSERT INTO "seats" VALUES('2ceda2e5343a4fe0953be7e51870cd59',2,NULL,'easy','Cosy Owl',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{}',1,'[{"athens": "wrong", "tunis": "right", "algiers": "wrong", "buenos-aires": "wrong", "quito": "wrong", "lagos": "right", "nairobi": "wrong", "addis-ababa": "right", "suva": "right", "melbourne": "right", "barcelona": "wrong", "sydney": "wrong", "san-francisco": "wrong", "anchorage": "wrong"}]',NULL);
INSERT INTO "seats" VALUES('49340c84ab0d4d54845e8423476726c5',0,'2aa2302917274ac28c5f49e7640311f7',NULL,'Clever Tiger',NULL,NULL,1,NULL,NULL,NULL,NULL,0,'{"asked": ["barcelona", "suva", "london", "atlanta"], "city": "atlanta", "answers": 0}',1,'[{"santiago": "passed", "rio-de-janeiro": "passed", "lima": "passed", "cairo": "passed", "rome": "passed", "tunis": "passed", "quito": "passed"}]',NULL);
INSERT INTO "seats" VALUES('49340c84ab0d4d54845e8423476726c5',1,'0314ae9ccafd4abab9001b2f89a7d5a4',NULL,'Björn',NULL,NULL,1,NULL,NULL,NULL,NULL,0,'{"asked": ["boston"], "city": "boston", "answers": 0, "answer": null, "journey": [["denver", "hanoi", "jakarta", "kuala-lumpur", "phnom-penh", "seattle", "vancouver"], [], 0, false]}',1,'[{"kuala-lumpur": "passed", "phnom-penh": "passed", "jakarta": "passed", "hanoi": "passed", "seattle": "passed", "vancouver": "passed", "denver": "passed"}]',NULL);
INSERT INTO "seats" VALUES('49340c84ab0d4d54845e8423476726c5',2,NULL,'easy','Silver Wolf',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{}',1,'[{"dakar": "wrong", "johannesburg": "right", "cape-town": "wrong", "kinshasa": "wrong", "addis-ababa": "wrong", "montreal": "wrong", "atlanta": "right", "washington": "wrong"}]',NULL);
INSERT INTO "seats" VALUES('0b5cc9dfa70b441a80757d9254038a0b',0,'8b5e73f243a8434190e35bf19adb77ec',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000093.5,0,'{"asked": ["vancouver", "kingston"], "city": "kingston", "answers": 0, "answer": null, "journey": [["amsterdam", "stockholm"], [], 0, false]}',1,'[{"stockholm": "passed", "amsterdam": "passed"}]',NULL);
INSERT INTO "seats" VALUES('0b5cc9dfa70b441a80757d9254038a0b',1,'4a2099c02f754a218e54f0a270c9b99b',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000093.5,0,'{"asked": ["wellington"], "city": "wellington", "answers": 0, "answer": null, "journey": [["dakar", "hong-kong", "kinshasa", "osaka"], [], 0, false]}',1,'[{"hong-kong": "passed", "osaka": "passed", "kinshasa": "passed", "dakar": "passed"}]',NULL);
INSERT INTO "seats" VALUES('0b5cc9dfa70b441a80757d9254038a0b',2,'950275b9a5fd4a4fa0a3c1719c92aa8f',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000093.5,0,'{"asked": ["kingston"], "city": "kingston", "answers": 0, "answer": null, "journey": [["port-moresby", "wellington"], [], 0, false]}',2,'[{"wellington": "passed", "port-moresby": "passed"}]',NULL);
INSERT INTO "seats" VALUES('0b5cc9dfa70b441a80757d9254038a0b',3,'01d9fa045ec147769b0545ed85ecb805',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000093.5,0,'{"asked": ["dublin"], "city": "dublin", "answers": 0, "answer": null, "journey": [["athens", "rome"], [], 0, false]}',1,'[{"rome": "passed", "athens": "passed"}]',NULL);
INSERT INTO "seats" VALUES('0b5cc9dfa70b441a80757d9254038a0b',4,'c857c734baa04c0ea225d25fd0f564bc',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000093.5,0,'{"asked": ["riyadh"], "city": "riyadh", "answers": 0, "answer": null, "journey": [["guatemala-city", "port-of-spain"], [], 0, false]}',1,'[{"port-of-spain": "passed", "guatemala-city": "passed"}]',NULL);
INSERT INTO "seats" VALUES('d8ffc48aea3747389796aae3e5ca0830',0,'01d9fa045ec147769b0545ed85ecb805',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000094.5,0,'{"asked": ["yangon", "johannesburg", "denver", "lima"], "city": "lima", "answers": 0, "answer": null, "journey": [["auckland", "tunis"], ["fish"], 0, false]}',1,'[{"tunis": "passed", "rome": "passed", "wellington": "passed", "auckland": "passed"}]',NULL);
INSERT INTO "seats" VALUES('d8ffc48aea3747389796aae3e5ca0830',1,'8b5e73f243a8434190e35bf19adb77ec',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000094.5,0,'{"asked": ["amsterdam"], "city": "amsterdam", "answers": 0, "answer": null, "journey": [["los-angeles", "tijuana"], [], 0, false]}',1,'[{"los-angeles": "passed", "tijuana": "passed"}]',NULL);
INSERT INTO "seats" VALUES('d8ffc48aea3747389796aae3e5ca0830',2,'c857c734baa04c0ea225d25fd0f564bc',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000094.5,0,'{"asked": ["wellington"], "city": "wellington", "answers": 0, "answer": null, "journey": [["lagos", "nairobi"], [], 0, false]}',1,'[{"lagos": "passed", "nairobi": "passed"}]',NULL);
INSERT INTO "seats" VALUES('d8ffc48aea3747389796aae3e5ca0830',3,'4a2099c02f754a218e54f0a270c9b99b',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000094.5,0,'{"asked": ["cape-town"], "city": "cape-town", "answers": 0, "answer": null, "journey": [["dublin", "kuala-lumpur", "manila"], [], 0, false]}',1,'[{"stockholm": "passed", "dublin": "passed", "manila": "passed", "kuala-lumpur": "passed"}]',NULL);
INSERT INTO "seats" VALUES('d8ffc48aea3747389796aae3e5ca0830',4,'950275b9a5fd4a4fa0a3c1719c92aa8f',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000094.5,0,'{"asked": ["manila", "denver"], "city": "denver", "answers": 0, "answer": null, "journey": [["jakarta", "yangon"], [], 0, false]}',2,'[{"yangon": "passed", "jakarta": "passed"}]',NULL);
INSERT INTO "seats" VALUES('1c6e34d2dbc048778b8e71f5f58ac606',0,'8b5e73f243a8434190e35bf19adb77ec',NULL,'',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{"asked": ["gdansk"], "city": "gdansk", "answers": 0}',1,'[]',NULL);
INSERT INTO "seats" VALUES('1c6e34d2dbc048778b8e71f5f58ac606',1,'950275b9a5fd4a4fa0a3c1719c92aa8f',NULL,'',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{"asked": ["cologne"], "city": "cologne", "answers": 0}',2,'[]',NULL);
INSERT INTO "seats" VALUES('1c6e34d2dbc048778b8e71f5f58ac606',2,'01d9fa045ec147769b0545ed85ecb805',NULL,'',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{"asked": ["cologne"], "city": "cologne", "answers": 0}',1,'[]',NULL);
INSERT INTO "seats" VALUES('1c6e34d2dbc048778b8e71f5f58ac606',3,'c857c734baa04c0ea225d25fd0f564bc',NULL,'',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{"asked": ["gdansk"], "city": "gdansk", "answers": 0}',1,'[]','4a2099c02f754a218e54f0a270c9b99b');
CREATE TABLE sign_ins (
	cookie_hash VARCHAR NOT NULL, 
	pupil_id VARCHAR NOT NULL, 
	made_at DOUBLE NOT NULL, 
	is_partner BOOLEAN NOT NULL, 
	CONSTRAINT pk_sign_ins PRIMARY KEY (cookie_hash, pupil_id), 
	CONSTRAINT fk_sign_ins_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE CASCADE
);
INSERT INTO "sign_ins" VALUES('c6dc2907f8a69aca427f995ba604bd4fe7aa2238d65412aa4cf95c5562c5b321','c857c734baa04c0ea225d25fd0f564bc',1000092.0,0);
INSERT INTO "sign_ins" VALUES('81cd75cec4e5ffb2d005b142456a773ef9404ca8ec91aed03abe3e67e0686413','4a2099c02f754a218e54f0a270c9b99b',1000092.0,0);
INSERT INTO "sign_ins" VALUES('4f151672c178267c7424b5c65c404f996b53c7139afe4c3d38f4c280f2c988b9','950275b9a5fd4a4fa0a3c1719c92aa8f',1000092.0,0);
INSERT INTO "sign_ins" VALUES('eb5934d2ffb5b2e2f19a3348b48b63e335d1c88790d11447e402105947d589d5','8b5e73f243a8434190e35bf19adb77ec',1000092.0,0);
INSERT INTO "sign_ins" VALUES('a391ef7622b68c9331f929829ec990e986ae038463d75d47cb8e1e98d6325144','01d9fa045ec147769b0545ed85ecb805',1000092.0,0);
INSERT INTO "sign_ins" VALUES('c6dc2907f8a69aca427f995ba604bd4fe7aa2238d65412aa4cf95c5562c5b321','4a2099c02f754a218e54f0a270c9b99b',1000095.0,1);
CREATE TABLE spare_codes (
	code VARCHAR NOT NULL, 
	pupil_id VARCHAR NOT NULL, 
	CONSTRAINT pk_spare_codes PRIMARY KEY (code), 
	CONSTRAINT fk_spare_codes_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE CASCADE
);
INSERT INTO "spare_codes" VALUES('FHFTJFVDDMHM','8b5e73f243a8434190e35bf19adb77ec');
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
INSERT INTO "tables" VALUES('2ceda2e5343a4fe0953be7e51870cd59','5d56dbf7ac8d49c7bccde35be0077ae9',NULL,'fish',1,'{}',60,NULL,1,60,1,'2ceda2e5.1.over',1000039.0,1000039.0,1000039.3,'{}',NULL,NULL,1000000.0,84,'world','{"explorer": true}','7a7d65e1eb52e42c');
INSERT INTO "tables" VALUES('49340c84ab0d4d54845e8423476726c5','b26cce8ecab641e982ff1e96570717c6',NULL,'rummy',3,'{"set_points": [3, 6, 10]}',60,NULL,2,85,0,'49340c84.2.arrange',1000092.0,1000092.0,NULL,'{}',NULL,1000152.0,1000039.0,119,'world','{"explorer": true}','9b95485081c2c6e5');
INSERT INTO "tables" VALUES('0b5cc9dfa70b441a80757d9254038a0b',NULL,'57e7f45dd7a2448ba4d1b2e16b46be2b','fish',1,'{}',30,20,1,36,1,'0b5cc9df.1.over',1000093.5,1000093.5,NULL,'{}',NULL,NULL,1000093.0,39,'world','{"beginner": true, "explorer": "scored", "hints": false, "harder": false}','df5a3fbe4da0d409');
INSERT INTO "tables" VALUES('d8ffc48aea3747389796aae3e5ca0830',NULL,'57e7f45dd7a2448ba4d1b2e16b46be2b','fish',1,'{}',30,20,1,35,1,'d8ffc48a.1.over',1000094.5,1000094.5,NULL,'{}',NULL,NULL,1000094.0,37,'world','{"beginner": true, "explorer": "scored", "hints": false, "harder": false}','1f12031e476148ae');
INSERT INTO "tables" VALUES('1c6e34d2dbc048778b8e71f5f58ac606',NULL,'57e7f45dd7a2448ba4d1b2e16b46be2b','fish',1,'{}',30,20,1,4,0,'1c6e34d2.1.0',1000095.5,1000095.5,NULL,'{}',NULL,1000155.5,1000095.0,6,'0374c3b08f72257f879deae8acaa257c','{"beginner": true, "explorer": "scored", "hints": false, "harder": false}','ca6fc03bd775a77e');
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
INSERT INTO "tournaments" VALUES('43541dc4a0e74b1e8574daeacf8a48ab','57e7f45dd7a2448ba4d1b2e16b46be2b',1,'podium',1,1,'["fish"]','["0b5cc9dfa70b441a80757d9254038a0b"]','{"for": [[0, 1, 2, 3, 4], [[0, 1]]], "rounds": [[[0, 2, 1, 4, 3]], [[2, 3, 0, 1, 4]], [[1, 4, 3, 0, 2]]]}',360,1000453.5,1,NULL,1000093.0);
INSERT INTO "tournaments" VALUES('06c5c688db48403c9d86144c7bea20da','57e7f45dd7a2448ba4d1b2e16b46be2b',2,'playing',2,0,'["fish", "fish"]','["1c6e34d2dbc048778b8e71f5f58ac606"]','{"for": [[0, 2, 3, 4], []], "rounds": [[[1, 0, 3, 2]], [[0, 3, 1, 2]]]}',360,NULL,0,NULL,1000094.0);
CREATE TABLE uploads (
	person_id VARCHAR NOT NULL, 
	content BLOB NOT NULL, 
	made_at DOUBLE NOT NULL, 
	CONSTRAINT pk_uploads PRIMARY KEY (person_id), 
	CONSTRAINT fk_uploads_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "uploads" VALUES('4c72036f88b046338b5891f374d62ae0',X'7B22666F726D6174223A2022636F736D6F706F6C69732D7265636F72642F31222C202267616D65223A202266697368222C2022706C6179657273223A205B224368656572792048617265222C2022426A5C7530306636726E222C2022436F7379204F776C225D2C20226F7074696F6E73223A207B22726F756E6473223A20317D2C202270696E73223A207B2273636F726564223A2066616C73652C2022726F756E6473223A205B5B7B2279616E676F6E223A2022706173736564222C20226A616B61727461223A2022706173736564222C202273656F756C223A2022706173736564222C20226F73616B61223A2022706173736564222C202270686E6F6D2D70656E68223A2022706173736564222C202276616E636F75766572223A2022706173736564222C20226C6F732D616E67656C6573223A2022706173736564222C202268616E6F69223A2022706173736564222C202274696A75616E61223A2022706173736564222C202264656E766572223A2022706173736564227D2C207B227061726973223A2022706173736564222C202273746F636B686F6C6D223A2022706173736564222C2022706F72742D6D6F7265736279223A2022706173736564222C20227065727468223A2022706173736564222C202262616E676B6F6B223A2022706173736564222C20226D616E696C61223A2022706173736564222C20227A7572696368223A2022706173736564222C202277656C6C696E67746F6E223A2022706173736564222C2022746F726F6E746F223A2022706173736564222C202268616C69666178223A2022706173736564222C2022626F73746F6E223A2022706173736564227D2C207B22617468656E73223A202277726F6E67222C202274756E6973223A20227269676874222C2022616C6769657273223A202277726F6E67222C20226275656E6F732D6169726573223A202277726F6E67222C2022717569746F223A202277726F6E67222C20226C61676F73223A20227269676874222C20226E6169726F6269223A202277726F6E67222C202261646469732D6162616261223A20227269676874222C202273757661223A20227269676874222C20226D656C626F75726E65223A20227269676874222C202262617263656C6F6E61223A202277726F6E67222C20227379646E6579223A202277726F6E67222C202273616E2D6672616E636973636F223A202277726F6E67222C2022616E63686F72616765223A202277726F6E67227D5D5D7D2C2022726F756E6473223A205B7B226465636B223A205B5B227061726973222C20226D657869636F2D63697479225D2C205B226275656E6F732D6169726573222C2022776172736177225D2C205B2276616E636F75766572222C202264656C6869225D2C205B22706F72742D6D6F7265736279222C20226475626169225D2C205B226C61676F73222C20226D756D626169225D2C205B2279616E676F6E222C202272696761225D2C205B2262616E676B6F6B222C20226175636B6C616E64225D2C205B22617468656E73222C2022746F6B796F225D2C205B226A616B61727461222C20226A6F68616E6E657362757267225D2C205B2273656F756C222C2022707261677565225D2C205B2274756E6973222C20227368616E67686169225D2C205B2267756174656D616C612D63697479222C20226B75616C612D6C756D707572225D2C205B226B696E6773746F6E222C2022726F6D65225D2C205B2273616E2D6672616E636973636F222C202277617368696E67746F6E225D2C205B22616D7374657264616D222C20226D6F6E747265616C225D2C205B2268616C69666178222C202273656174746C65225D2C205B2273616F2D7061756C6F222C2022616C6769657273225D2C205B226F73616B61222C2022726979616468225D2C205B2273746F636B686F6C6D222C2022736170706F726F225D2C205B22717569746F222C20226D6F73636F77225D2C205B226265696A696E67222C20227065727468225D2C205B226E6169726F6269222C20226475626C696E225D2C205B2273757661222C2022636169726F225D2C205B226D616E696C61222C2022686F6E672D6B6F6E67225D2C205B226B617261636869222C202261646469732D6162616261225D2C205B22626569727574222C202270686E6F6D2D70656E68225D2C205B227A7572696368222C2022636170652D746F776E225D2C205B22706F72742D6F662D737061696E222C20226D656C626F75726E65225D2C205B2272696F2D64652D6A616E6569726F222C20226C6F732D616E67656C6573225D2C205B2261746C616E7461222C202277656C6C696E67746F6E225D2C205B22746F726F6E746F222C202273616E746961676F225D2C205B22626F676F7461222C20226B696E7368617361225D2C205B2262617263656C6F6E61222C2022686176616E61225D2C205B2268616E6F69222C20226275646170657374225D2C205B2273616E746F2D646F6D696E676F222C20227379646E6579225D2C205B2264616B6172222C202274696A75616E61225D2C205B22627563686172657374222C2022626F73746F6E225D2C205B22616E63686F72616765222C20226B796976225D2C205B2262616768646164222C202264656E766572225D2C205B2273616E2D6A75616E222C202274656872616E225D2C205B226265726C696E222C20226C696D61225D2C205B226C6F6E646F6E222C20226E65772D796F726B225D5D2C20226D6F766573223A205B7B2273656174223A20302C2022646F223A20227265616479227D2C207B2273656174223A20312C2022646F223A20227265616479227D2C207B2273656174223A20322C2022646F223A20227265616479222C20226279223A2022626F74227D2C207B2273656174223A20312C2022646F223A202261736B222C202277686F6D223A20322C2022726567696F6E223A2022706163696669632D61736961227D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A202268616C69666178227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B22617468656E73222C202274756E6973225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A2022616C6769657273222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B2279616E676F6E222C20226A616B61727461225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A20226F73616B61227D2C207B2273656174223A20312C2022646F223A202261736B222C202277686F6D223A20322C2022726567696F6E223A2022706163696669632D61736961227D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A202273746F636B686F6C6D227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B22616C6769657273225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A2022717569746F222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20312C2022726567696F6E223A2022706163696669632D61736961227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B227061726973222C202273746F636B686F6C6D225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A20227065727468227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B226275656E6F732D6169726573222C2022717569746F225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A20226E6169726F6269222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20322C2022726567696F6E223A20226361726962626561227D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A202273757661227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B22706F72742D6D6F7265736279222C20227065727468225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A20226D616E696C61227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B226C61676F73222C20226E6169726F6269225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A202261646469732D6162616261222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20312C2022726567696F6E223A20226175737472616C61736961227D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A202270686E6F6D2D70656E68227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B2262616E676B6F6B222C20226D616E696C61225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A20227A7572696368227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B2261646469732D6162616261225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A20226D656C626F75726E65222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B2270686E6F6D2D70656E68225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A20226C6F732D616E67656C6573227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B227A7572696368225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A202277656C6C696E67746F6E227D2C207B2273656174223A20322C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A20226175737472616C61736961222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B2276616E636F75766572222C20226C6F732D616E67656C6573225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A2022746F726F6E746F227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B2277656C6C696E67746F6E225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A2022626F676F7461227D2C207B2273656174223A20322C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A2022706163696669632D6E6F7274682D616D6572696361222C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A202262617263656C6F6E61222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20322C2022726567696F6E223A20227765737465726E2D6575726F7065227D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A202268616E6F69227D2C207B2273656174223A20312C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A202261746C616E7469632D6E6F7274682D616D6572696361227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B2262617263656C6F6E61225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A20227379646E6579222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B2268616E6F69225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A202274696A75616E61227D2C207B2273656174223A20312C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A2022736F7574682D616D6572696361227D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A2022626F73746F6E227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B227379646E6579225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A2022616E63686F72616765222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B2274696A75616E61225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A202264656E766572227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B22626F73746F6E225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A202273616E2D6A75616E227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B2273616E2D6672616E636973636F222C2022616E63686F72616765225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A20226C696D61222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B2264656E766572225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A20226C6F6E646F6E227D5D7D5D7D',1000092.0);
CREATE TABLE workers (
	id VARCHAR NOT NULL, 
	beat_at DOUBLE NOT NULL, 
	CONSTRAINT pk_workers PRIMARY KEY (id)
);
INSERT INTO "workers" VALUES('0370469bdf964e90979f4b3b287d9347',1000095.0);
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
