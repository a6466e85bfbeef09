BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
CREATE TABLE browsers (
	cookie_hash VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	CONSTRAINT pk_browsers PRIMARY KEY (cookie_hash), 
	CONSTRAINT fk_browsers_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "browsers" VALUES('66ee4eac7655cb589e35cf34bb8d1a53772dd26bd08e1a299e10ecf25bed109b','cf52e92516094e55b0356f5360b07b94');
INSERT INTO "browsers" VALUES('d4a140b356157aa2972f761251ebf8ce489dd69b139e8744d06a4628159e7bd4','71a5cfcba87b4316bb1f66677e80e120');
INSERT INTO "browsers" VALUES('caab498befc6c38db2cb452f74df443a71aee86223f56ffe5ae3288acdb6ff16','615421c77e824f2a8b7d8acc57ea2ba3');
INSERT INTO "browsers" VALUES('0b3e860b516b977ad13e7ca198fa8f1f744513d85a35263ca748ad52ce379aa2','9872572a6be043159ae5cd8c709451b1');
INSERT INTO "browsers" VALUES('a1c61e4570e7a913fe991594d8f0a944bfca9cefcaf5b9e96d1f285b72d23a35','3d518160ca454825a55a7417baefeb4e');
INSERT INTO "browsers" VALUES('6c10de402f26ca2cb69a30c93cd5fc73969dd0d75ef3470c0c455c2e4ebedad1','65c5a798e47b4478b1f04e2f6de1b21a');
INSERT INTO "browsers" VALUES('269ac0367d2afdad61b29cf1a3a3a8e8407072569cc4dc02f01025144a0a3f11','f0e6c4834f6b4c549b6458d3ac2ee184');
INSERT INTO "browsers" VALUES('15a2e0f60a05f73e41b9eb5e453b3524e2c1c595584c5c1aea0e34e462d8249a','fd5757ec85a44be1aa561b2c999edc4e');
INSERT INTO "browsers" VALUES('4270fd9b7a5ba332f51a444926fe28597e6153d55a6a3f02ff93be588835b4dd','48e74833ecbd4c16973759800e100aa1');
INSERT INTO "browsers" VALUES('e356a7583aecd9dc8b105825f76334b821e516b2cd05ff604dbe11944217cd8d','6854b3159c86471ab16d31ad24bbcf35');
CREATE TABLE checks (
	id VARCHAR NOT NULL, 
	class_id VARCHAR NOT NULL, 
	created_at DOUBLE NOT NULL, 
	clock_from DOUBLE NOT NULL, deck VARCHAR DEFAULT 'world' NOT NULL, name VARCHAR DEFAULT '' NOT NULL, asked JSON DEFAULT '[]' NOT NULL, seconds INTEGER, stage VARCHAR DEFAULT 'closed' NOT NULL, released BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_checks PRIMARY KEY (id), 
	CONSTRAINT fk_checks_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "checks" VALUES('65f19d6163314c0c945b76f066d3e829','314437f0f5d643b99b7b566a874c646e',1000153.0,1000153.0,'world','','[]',180,'open',0);
INSERT INTO "checks" VALUES('99eb8499fef946078b0d03d3b211b1d2','314437f0f5d643b99b7b566a874c646e',1000156.0,1000156.0,'d0f0ff6929d46947feb5c4fce902ea4b','Test 1','[["name", "gdansk"], ["spot", "valencia"], ["name", "cologne"], ["spot", "gdansk"], ["spot", "cologne"], ["name", "valencia"]]',NULL,'draft',0);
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
INSERT INTO "class_decks" VALUES('fc5aa7ff59324c4c938dc22767bf817f','314437f0f5d643b99b7b566a874c646e','Week 3','d0f0ff6929d46947feb5c4fce902ea4b','{"doubts": [[4, "Valencia", "Valencia", ["g3625549", "g5405288", "g3650301", "g1680116"], "valencia", false], [5, "Lisbonn", "Lisbonn", ["lisbon", "g2644411", "g3174679", "g1706609", "g3040067"], "", false], [6, "Oberkleinhausen", "Oberkleinhausen", [], "", false]], "skipped": [], "dropped": [], "arranged": false, "parts": 1}',1000156.0,1);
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
	version INTEGER NOT NULL, deck VARCHAR DEFAULT 'world' NOT NULL, race JSON DEFAULT '{}' NOT NULL, waiting_for INTEGER DEFAULT '0' NOT NULL, used_at DOUBLE DEFAULT '0' NOT NULL, slips_address VARCHAR DEFAULT '' NOT NULL, 
	CONSTRAINT pk_classes PRIMARY KEY (id), 
	CONSTRAINT uq_classes_code UNIQUE (code), 
	CONSTRAINT uq_classes_key UNIQUE ("key"), 
	CONSTRAINT uq_classes_projector UNIQUE (projector)
);
INSERT INTO "classes" VALUES('314437f0f5d643b99b7b566a874c646e','WXVDC','5b Geography','DVHDWKXRWHPNKFCTDHVWTKMBFRCDJMRJ',0,'KKBTNMWPCBRMJXHH','{"explorer": "scored"}',0,0,NULL,NULL,NULL,NULL,NULL,'[]','e6dd9129cd9044e197ac08008fdf667c',1000156.5,1000153.0,1000156.0,38,'d0f0ff6929d46947feb5c4fce902ea4b','{}',0,156.0,'');
CREATE TABLE colleagues (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	"key" VARCHAR NOT NULL, 
	class_id VARCHAR NOT NULL, 
	CONSTRAINT pk_colleagues PRIMARY KEY (id), 
	CONSTRAINT uq_colleagues_key UNIQUE ("key"), 
	CONSTRAINT fk_colleagues_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "colleagues" VALUES('dc5e1d8920e24d12af557919e210739b','Ms Cover','WXWPTPVPTMHBKDNNBTMVTMDNRNCPXWVK','314437f0f5d643b99b7b566a874c646e');
CREATE TABLE deals (
	table_id VARCHAR NOT NULL, 
	round INTEGER NOT NULL, 
	deck JSON NOT NULL, 
	CONSTRAINT pk_deals PRIMARY KEY (table_id, round), 
	CONSTRAINT fk_deals_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "deals" VALUES('d64dee0b6d8741bcbfb8b383f328120a',0,'[["paris", "mexico-city"], ["buenos-aires", "warsaw"], ["vancouver", "delhi"], ["port-moresby", "dubai"], ["lagos", "mumbai"], ["yangon", "riga"], ["bangkok", "auckland"], ["athens", "tokyo"], ["jakarta", "johannesburg"], ["seoul", "prague"], ["tunis", "shanghai"], ["guatemala-city", "kuala-lumpur"], ["kingston", "rome"], ["san-francisco", "washington"], ["amsterdam", "montreal"], ["halifax", "seattle"], ["sao-paulo", "algiers"], ["osaka", "riyadh"], ["stockholm", "sapporo"], ["quito", "moscow"], ["beijing", "perth"], ["nairobi", "dublin"], ["suva", "cairo"], ["manila", "hong-kong"], ["karachi", "addis-ababa"], ["beirut", "phnom-penh"], ["zurich", "cape-town"], ["port-of-spain", "melbourne"], ["rio-de-janeiro", "los-angeles"], ["atlanta", "wellington"], ["toronto", "santiago"], ["bogota", "kinshasa"], ["barcelona", "havana"], ["hanoi", "budapest"], ["santo-domingo", "sydney"], ["dakar", "tijuana"], ["bucharest", "boston"], ["anchorage", "kyiv"], ["baghdad", "denver"], ["san-juan", "tehran"], ["berlin", "lima"], ["london", "new-york"]]');
INSERT INTO "deals" VALUES('b8e5903c407441f78be7816cff3d86b3',0,'[["karachi", "kyiv"], ["hong-kong", "wellington"], ["mumbai", "santiago"], ["shanghai", "tijuana"], ["atlanta", "delhi"], ["sapporo", "halifax"], ["athens", "budapest"], ["dakar", "denver"], ["havana", "phnom-penh"], ["london", "toronto"], ["yangon", "montreal"], ["anchorage", "tehran"], ["sydney", "addis-ababa"], ["dubai", "mexico-city"], ["tunis", "berlin"], ["los-angeles", "quito"], ["moscow", "boston"], ["stockholm", "kuala-lumpur"], ["perth", "nairobi"], ["port-of-spain", "san-francisco"], ["guatemala-city", "johannesburg"], ["buenos-aires", "paris"], ["seoul", "new-york"], ["riyadh", "amsterdam"], ["dublin", "port-moresby"], ["melbourne", "sao-paulo"], ["kingston", "warsaw"], ["cape-town", "bangkok"], ["kinshasa", "algiers"], ["washington", "bogota"], ["beijing", "seattle"], ["santo-domingo", "rio-de-janeiro"], ["baghdad", "jakarta"], ["zurich", "bucharest"], ["cairo", "lagos"], ["manila", "barcelona"], ["auckland", "tokyo"], ["lima", "prague"], ["osaka", "riga"], ["rome", "san-juan"], ["suva", "beirut"], ["vancouver", "hanoi"]]');
INSERT INTO "deals" VALUES('b8e5903c407441f78be7816cff3d86b3',1,'[["johannesburg", "anchorage"], ["guatemala-city", "melbourne"], ["kuala-lumpur", "los-angeles"], ["zurich", "atlanta"], ["seoul", "barcelona"], ["nairobi", "quito"], ["shanghai", "lagos"], ["osaka", "stockholm"], ["sapporo", "addis-ababa"], ["algiers", "riyadh"], ["wellington", "washington"], ["cairo", "yangon"], ["san-juan", "tunis"], ["athens", "dublin"], ["montreal", "beirut"], ["beijing", "amsterdam"], ["kinshasa", "prague"], ["paris", "lima"], ["dakar", "hanoi"], ["boston", "dubai"], ["tokyo", "kingston"], ["moscow", "mexico-city"], ["seattle", "sydney"], ["baghdad", "cape-town"], ["buenos-aires", "havana"], ["kyiv", "jakarta"], ["port-moresby", "delhi"], ["santiago", "auckland"], ["tehran", "tijuana"], ["budapest", "suva"], ["halifax", "rome"], ["mumbai", "santo-domingo"], ["new-york", "san-francisco"], ["port-of-spain", "riga"], ["vancouver", "bogota"], ["phnom-penh", "toronto"], ["denver", "perth"], ["hong-kong", "bucharest"], ["manila", "berlin"], ["london", "karachi"], ["sao-paulo", "bangkok"], ["warsaw", "rio-de-janeiro"]]');
INSERT INTO "deals" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',0,'[["nairobi", "london"], ["montreal", "anchorage"], ["vienna", "guangzhou"], ["quito", "wellington"], ["cape-town", "auckland"], ["dhaka", "miami"], ["paris", "moscow"], ["athens", "karachi"], ["singapore", "djibouti"], ["baku", "gibraltar"], ["denver", "toronto"], ["lisbon", "helsinki"], ["port-of-spain", "bucharest"], ["boston", "seattle"], ["mexico-city", "budapest"], ["darwin", "kunming"], ["bogota", "yangon"], ["rio-de-janeiro", "mumbai"], ["beijing", "kingston"], ["kinshasa", "new-york"], ["amsterdam", "port-moresby"], ["san-francisco", "phnom-penh"], ["sapporo", "sydney"], ["osaka", "kyiv"], ["panama-city", "istanbul"], ["tokyo", "hanoi"], ["lagos", "tijuana"], ["los-angeles", "suva"], ["dubai", "zurich"], ["shanghai", "jakarta"], ["johannesburg", "sao-paulo"], ["berlin", "riga"], ["havana", "dakar"], ["beirut", "seoul"], ["praia", "chicago"], ["honolulu", "papeete"], ["hong-kong", "dublin"], ["addis-ababa", "buenos-aires"], ["rome", "halifax"], ["riyadh", "santo-domingo"], ["delhi", "perth"], ["tunis", "san-juan"], ["houston", "khartoum"], ["amman", "recife"], ["kuala-lumpur", "stockholm"], ["lima", "manila"], ["tehran", "barcelona"], ["algiers", "atlanta"], ["prague", "melbourne"], ["vladivostok", "caracas"], ["santiago", "guatemala-city"], ["vancouver", "baghdad"], ["warsaw", "washington"], ["guadalajara", "reykjavik"], ["bangkok", "cairo"]]');
INSERT INTO "deals" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',1,'[["santiago", "osaka"], ["karachi", "amsterdam"], ["prague", "algiers"], ["kinshasa", "wellington"], ["recife", "amman"], ["mumbai", "beirut"], ["athens", "bucharest"], ["lisbon", "kunming"], ["beijing", "yangon"], ["san-francisco", "addis-ababa"], ["tunis", "hanoi"], ["chicago", "panama-city"], ["boston", "vancouver"], ["baghdad", "lima"], ["baku", "reykjavik"], ["djibouti", "vienna"], ["gibraltar", "houston"], ["honolulu", "guadalajara"], ["guangzhou", "praia"], ["moscow", "washington"], ["hong-kong", "rio-de-janeiro"], ["tehran", "phnom-penh"], ["dhaka", "khartoum"], ["delhi", "auckland"], ["santo-domingo", "kyiv"], ["istanbul", "caracas"], ["mexico-city", "johannesburg"], ["denver", "toronto"], ["berlin", "halifax"], ["jakarta", "perth"], ["manila", "seattle"], ["london", "los-angeles"], ["helsinki", "singapore"], ["sapporo", "suva"], ["port-of-spain", "atlanta"], ["anchorage", "quito"], ["san-juan", "dubai"], ["port-moresby", "rome"], ["montreal", "nairobi"], ["seoul", "buenos-aires"], ["tijuana", "paris"], ["guatemala-city", "zurich"], ["kuala-lumpur", "cairo"], ["dakar", "stockholm"], ["papeete", "vladivostok"], ["kingston", "sydney"], ["riga", "sao-paulo"], ["darwin", "miami"], ["bangkok", "shanghai"], ["lagos", "warsaw"], ["barcelona", "new-york"], ["cape-town", "melbourne"], ["bogota", "dublin"], ["budapest", "riyadh"], ["havana", "tokyo"]]');
INSERT INTO "deals" VALUES('44475b0b020e4823b66d5a0393ec97f7',0,'[["melbourne", "budapest"], ["jakarta", "bogota"], ["tijuana", "beirut"], ["london", "kuala-lumpur"], ["yangon", "port-of-spain"], ["athens", "warsaw"], ["kyiv", "cape-town"], ["amsterdam", "baghdad"], ["shanghai", "san-francisco"], ["new-york", "kingston"], ["san-juan", "karachi"], ["havana", "stockholm"], ["moscow", "riyadh"], ["dubai", "nairobi"], ["los-angeles", "tehran"], ["mumbai", "zurich"], ["halifax", "algiers"], ["washington", "auckland"], ["guatemala-city", "paris"], ["montreal", "suva"], ["mexico-city", "sao-paulo"], ["quito", "seattle"], ["lagos", "rome"], ["seoul", "dakar"], ["port-moresby", "hanoi"], ["riga", "buenos-aires"], ["lima", "perth"], ["santiago", "sapporo"], ["vancouver", "osaka"], ["hong-kong", "bangkok"], ["denver", "addis-ababa"], ["rio-de-janeiro", "santo-domingo"], ["delhi", "johannesburg"], ["cairo", "sydney"], ["kinshasa", "bucharest"], ["prague", "wellington"], ["boston", "tokyo"], ["berlin", "anchorage"], ["dublin", "tunis"], ["barcelona", "atlanta"], ["toronto", "phnom-penh"], ["beijing", "manila"]]');
INSERT INTO "deals" VALUES('226586dc28ba41f38a72211325dd343b',0,'[["prague", "dubai"], ["beirut", "santo-domingo"], ["kingston", "stockholm"], ["beijing", "suva"], ["los-angeles", "manila"], ["addis-ababa", "washington"], ["wellington", "moscow"], ["anchorage", "seoul"], ["paris", "san-francisco"], ["budapest", "tijuana"], ["london", "sydney"], ["rio-de-janeiro", "cairo"], ["san-juan", "port-moresby"], ["sapporo", "seattle"], ["phnom-penh", "warsaw"], ["amsterdam", "vancouver"], ["new-york", "dakar"], ["mumbai", "kyiv"], ["dublin", "quito"], ["tunis", "bogota"], ["auckland", "buenos-aires"], ["perth", "berlin"], ["delhi", "melbourne"], ["zurich", "tehran"], ["cape-town", "bucharest"], ["port-of-spain", "santiago"], ["hanoi", "montreal"], ["jakarta", "guatemala-city"], ["nairobi", "havana"], ["shanghai", "toronto"], ["sao-paulo", "boston"], ["johannesburg", "karachi"], ["rome", "baghdad"], ["riyadh", "denver"], ["athens", "hong-kong"], ["mexico-city", "barcelona"], ["algiers", "tokyo"], ["kinshasa", "halifax"], ["kuala-lumpur", "lagos"], ["lima", "riga"], ["atlanta", "bangkok"], ["yangon", "osaka"]]');
INSERT INTO "deals" VALUES('f2d8fca566b74569916f85a9fed2ea98',0,'[["barcelona", "g3102014"], ["valencia", "g2935022"], ["brussels", "g2910831"], ["g2861650", "g3113236"], ["g3105976", "g3114472"], ["g3117814", "madrid"], ["g2874545", "g759412"], ["g2832495", "g3128026"], ["g3089033", "g3127461"], ["g2944388", "g2516326"], ["g2519240", "g3085450"], ["g2873891", "manchester"], ["g3106672", "berlin"], ["seville", "g2949186"], ["g763166", "g2522013"], ["g2805615", "g3104324"], ["g2516548", "g3108288"], ["g2518878", "g3118150"], ["frankfurt", "paris"], ["g3121424", "g3100946"], ["g765876", "g2879139"], ["g759734", "g776069"], ["munich", "g2892518"], ["g3088171", "g769250"], ["g2513416", "g2849483"], ["g2522258", "g2844588"], ["g3118514", "g2521978"], ["g3093133", "g3121456"], ["g2521886", "g2820256"], ["g3111108", "g3083829"], ["g3118532", "g3088825"], ["g2519752", "g757026"], ["g3119841", "g2911298"], ["rotterdam", "g3086586"], ["cologne", "g2514256"], ["g3114965", "g2512989"], ["warsaw", "gdansk"], ["g2510693", "g760778"], ["g2825297", "krakow"], ["g3098722", "g2925177"], ["g2517117", "london"], ["g2935517", "g3081368"]]');
CREATE TABLE decks (
	"key" VARCHAR NOT NULL, 
	file VARCHAR NOT NULL, 
	CONSTRAINT pk_decks PRIMARY KEY ("key")
);
INSERT INTO "decks" VALUES('d0f0ff6929d46947feb5c4fce902ea4b','{"format":"cosmopolis-deck/1","id":"fc5aa7ff59324c4c938dc22767bf817f","name":"Week 3","regions":[{"id":"region-1","name":"Around Gda\u0144sk","unnamed":true,"cities":[{"id":"gdansk","name":"Gda\u0144sk","country":"PL","latitude":54.35,"longitude":18.65,"timezone":"Europe/Warsaw","population":487371,"capital":false,"focus":true},{"id":"g3088171","name":"Pozna\u0144","country":"PL","latitude":52.407,"longitude":16.93,"timezone":"Europe/Warsaw","population":536151,"capital":false,"focus":false},{"id":"g3102014","name":"Bydgoszcz","country":"PL","latitude":53.123,"longitude":18.008,"timezone":"Europe/Warsaw","population":330038,"capital":false,"focus":false},{"id":"g763166","name":"Olsztyn","country":"PL","latitude":53.784,"longitude":20.493,"timezone":"Europe/Warsaw","population":169793,"capital":false,"focus":false},{"id":"g3098722","name":"Gorz\u00f3w Wielkopolski","country":"PL","latitude":52.734,"longitude":15.225,"timezone":"Europe/Warsaw","population":114567,"capital":false,"focus":false},{"id":"g3085450","name":"S\u0142upsk","country":"PL","latitude":54.464,"longitude":17.029,"timezone":"Europe/Warsaw","population":98608,"capital":false,"focus":false},{"id":"g3089033","name":"Pi\u0142a","country":"PL","latitude":53.151,"longitude":16.738,"timezone":"Europe/Warsaw","population":75532,"capital":false,"focus":false}]},{"id":"region-2","name":"Around Berlin","unnamed":true,"cities":[{"id":"berlin","name":"Berlin","country":"DE","latitude":52.52,"longitude":13.41,"timezone":"Europe/Berlin","population":3426354,"capital":true,"focus":false},{"id":"g2911298","name":"Hamburg","country":"DE","latitude":53.551,"longitude":9.993,"timezone":"Europe/Berlin","population":1973896,"capital":false,"focus":false},{"id":"g2935022","name":"Dresden","country":"DE","latitude":51.051,"longitude":13.738,"timezone":"Europe/Berlin","population":564904,"capital":false,"focus":false},{"id":"g2879139","name":"Leipzig","country":"DE","latitude":51.34,"longitude":12.371,"timezone":"Europe/Berlin","population":504971,"capital":false,"focus":false},{"id":"g3083829","name":"Szczecin","country":"PL","latitude":53.429,"longitude":14.553,"timezone":"Europe/Warsaw","population":395513,"capital":false,"focus":false},{"id":"g2874545","name":"Magdeburg","country":"DE","latitude":52.131,"longitude":11.632,"timezone":"Europe/Berlin","population":244329,"capital":false,"focus":false},{"id":"g2844588","name":"Rostock","country":"DE","latitude":54.089,"longitude":12.14,"timezone":"Europe/Berlin","population":198293,"capital":false,"focus":false}]},{"id":"region-3","name":"Around Warsaw","unnamed":true,"cities":[{"id":"warsaw","name":"Warsaw","country":"PL","latitude":52.23,"longitude":21.01,"timezone":"Europe/Warsaw","population":1702139,"capital":true,"focus":false},{"id":"g3093133","name":"\u0141\u00f3d\u017a","country":"PL","latitude":51.771,"longitude":19.474,"timezone":"Europe/Warsaw","population":639890,"capital":false,"focus":false},{"id":"g765876","name":"Lublin","country":"PL","latitude":51.251,"longitude":22.57,"timezone":"Europe/Warsaw","population":336339,"capital":false,"focus":false},{"id":"g776069","name":"Bia\u0142ystok","country":"PL","latitude":53.133,"longitude":23.164,"timezone":"Europe/Warsaw","population":295683,"capital":false,"focus":false},{"id":"g760778","name":"Radom","country":"PL","latitude":51.403,"longitude":21.147,"timezone":"Europe/Warsaw","population":226794,"capital":false,"focus":false},{"id":"g3088825","name":"P\u0142ock","country":"PL","latitude":52.547,"longitude":19.706,"timezone":"Europe/Warsaw","population":127474,"capital":false,"focus":false},{"id":"g759412","name":"Siedlce","country":"PL","latitude":52.168,"longitude":22.29,"timezone":"Europe/Warsaw","population":77185,"capital":false,"focus":false}]},{"id":"region-4","name":"Around Frankfurt","unnamed":true,"cities":[{"id":"frankfurt","name":"Frankfurt","country":"DE","latitude":50.12,"longitude":8.68,"timezone":"Europe/Berlin","population":650000,"capital":false,"focus":false},{"id":"g2944388","name":"Bremen","country":"DE","latitude":53.076,"longitude":8.807,"timezone":"Europe/Berlin","population":546501,"capital":false,"focus":false},{"id":"g2910831","name":"Hannover","country":"DE","latitude":52.371,"longitude":9.733,"timezone":"Europe/Berlin","population":515140,"capital":false,"focus":false},{"id":"g2949186","name":"Bielefeld","country":"DE","latitude":52.033,"longitude":8.533,"timezone":"Europe/Berlin","population":331906,"capital":false,"focus":false},{"id":"g2873891","name":"Mannheim","country":"DE","latitude":49.489,"longitude":8.467,"timezone":"Europe/Berlin","population":307960,"capital":false,"focus":false},{"id":"g2892518","name":"Kassel","country":"DE","latitude":51.317,"longitude":9.5,"timezone":"Europe/Berlin","population":197230,"capital":false,"focus":false},{"id":"g2832495","name":"Siegen","country":"DE","latitude":50.875,"longitude":8.024,"timezone":"Europe/Berlin","population":107242,"capital":false,"focus":false}]},{"id":"region-5","name":"Around Cologne","unnamed":true,"cities":[{"id":"cologne","name":"Cologne","country":"DE","latitude":50.93,"longitude":6.95,"timezone":"Europe/Berlin","population":1024621,"capital":false,"focus":true},{"id":"london","name":"London","country":"GB","latitude":51.51,"longitude":-0.13,"timezone":"Europe/London","population":8961989,"capital":true,"focus":false},{"id":"paris","name":"Paris","country":"FR","latitude":48.85,"longitude":2.35,"timezone":"Europe/Paris","population":2138551,"capital":true,"focus":false},{"id":"brussels","name":"Brussels","country":"BE","latitude":50.85,"longitude":4.35,"timezone":"Europe/Brussels","population":1019022,"capital":true,"focus":false},{"id":"rotterdam","name":"Rotterdam","country":"NL","latitude":51.92,"longitude":4.48,"timezone":"Europe/Amsterdam","population":868135,"capital":false,"focus":false},{"id":"g2935517","name":"Dortmund","country":"DE","latitude":51.515,"longitude":7.466,"timezone":"Europe/Berlin","population":588462,"capital":false,"focus":false},{"id":"manchester","name":"Manchester","country":"GB","latitude":53.48,"longitude":-2.24,"timezone":"Europe/London","population":568996,"capital":false,"focus":false}]},{"id":"region-6","name":"Around Krak\u00f3w","unnamed":true,"cities":[{"id":"krakow","name":"Krak\u00f3w","country":"PL","latitude":50.06,"longitude":19.94,"timezone":"Europe/Warsaw","population":816614,"capital":false,"focus":false},{"id":"g3081368","name":"Wroc\u0142aw","country":"PL","latitude":51.103,"longitude":17.03,"timezone":"Europe/Warsaw","population":672545,"capital":false,"focus":false},{"id":"g3100946","name":"Cz\u0119stochowa","country":"PL","latitude":50.796,"longitude":19.124,"timezone":"Europe/Warsaw","population":248125,"capital":false,"focus":false},{"id":"g759734","name":"Rzesz\u00f3w","country":"PL","latitude":50.041,"longitude":21.999,"timezone":"Europe/Warsaw","population":198317,"capital":false,"focus":false},{"id":"g769250","name":"Kielce","country":"PL","latitude":50.87,"longitude":20.628,"timezone":"Europe/Warsaw","population":192468,"capital":false,"focus":false},{"id":"g3086586","name":"Rybnik","country":"PL","latitude":50.097,"longitude":18.542,"timezone":"Europe/Warsaw","population":142510,"capital":false,"focus":false},{"id":"g757026","name":"Tarn\u00f3w","country":"PL","latitude":50.014,"longitude":20.987,"timezone":"Europe/Warsaw","population":117799,"capital":false,"focus":false}]},{"id":"region-7","name":"Around Munich","unnamed":true,"cities":[{"id":"munich","name":"Munich","country":"DE","latitude":48.14,"longitude":11.58,"timezone":"Europe/Berlin","population":1505005,"capital":false,"focus":false},{"id":"g2825297","name":"Stuttgart","country":"DE","latitude":48.782,"longitude":9.177,"timezone":"Europe/Berlin","population":612663,"capital":false,"focus":false},{"id":"g2861650","name":"Nuremberg","country":"DE","latitude":49.454,"longitude":11.078,"timezone":"Europe/Berlin","population":515543,"capital":false,"focus":false},{"id":"g2925177","name":"Freiburg","country":"DE","latitude":47.996,"longitude":7.852,"timezone":"Europe/Berlin","population":237460,"capital":false,"focus":false},{"id":"g2849483","name":"Regensburg","country":"DE","latitude":49.015,"longitude":12.102,"timezone":"Europe/Berlin","population":151389,"capital":false,"focus":false},{"id":"g2805615","name":"W\u00fcrzburg","country":"DE","latitude":49.794,"longitude":9.951,"timezone":"Europe/Berlin","population":133731,"capital":false,"focus":false},{"id":"g2820256","name":"Ulm","country":"DE","latitude":48.398,"longitude":9.992,"timezone":"Europe/Berlin","population":120451,"capital":false,"focus":false}]},{"id":"region-8","name":"Around Vigo","unnamed":true,"cities":[{"id":"g3105976","name":"Vigo","country":"ES","latitude":42.233,"longitude":-8.723,"timezone":"Europe/Madrid","population":293642,"capital":false,"focus":false},{"id":"g3121424","name":"Gij\u00f3n","country":"ES","latitude":43.536,"longitude":-5.662,"timezone":"Europe/Madrid","population":271780,"capital":false,"focus":false},{"id":"g3119841","name":"A Coru\u00f1a","country":"ES","latitude":43.371,"longitude":-8.396,"timezone":"Europe/Madrid","population":250438,"capital":false,"focus":false},{"id":"g3118532","name":"Le\u00f3n","country":"ES","latitude":42.6,"longitude":-5.57,"timezone":"Europe/Madrid","population":124772,"capital":false,"focus":false},{"id":"g3114965","name":"Ourense","country":"ES","latitude":42.337,"longitude":-7.864,"timezone":"Europe/Madrid","population":105233,"capital":false,"focus":false},{"id":"g3117814","name":"Lugo","country":"ES","latitude":43.01,"longitude":-7.556,"timezone":"Europe/Madrid","population":98025,"capital":false,"focus":false},{"id":"g3113236","name":"Ponferrada","country":"ES","latitude":42.547,"longitude":-6.596,"timezone":"Europe/Madrid","population":68736,"capital":false,"focus":false}]},{"id":"region-9","name":"Around Madrid","unnamed":true,"cities":[{"id":"madrid","name":"Madrid","country":"ES","latitude":40.42,"longitude":-3.7,"timezone":"Europe/Madrid","population":3255944,"capital":true,"focus":false},{"id":"g3128026","name":"Bilbao","country":"ES","latitude":43.263,"longitude":-2.925,"timezone":"Europe/Madrid","population":347342,"capital":false,"focus":false},{"id":"g3106672","name":"Valladolid","country":"ES","latitude":41.655,"longitude":-4.724,"timezone":"Europe/Madrid","population":300618,"capital":false,"focus":false},{"id":"g3127461","name":"Burgos","country":"ES","latitude":42.341,"longitude":-3.702,"timezone":"Europe/Madrid","population":176418,"capital":false,"focus":false},{"id":"g3118150","name":"Logro\u00f1o","country":"ES","latitude":42.466,"longitude":-2.451,"timezone":"Europe/Madrid","population":151164,"capital":false,"focus":false},{"id":"g3111108","name":"Salamanca","country":"ES","latitude":40.969,"longitude":-5.664,"timezone":"Europe/Madrid","population":144825,"capital":false,"focus":false},{"id":"g2510693","name":"Talavera de la Reina","country":"ES","latitude":39.963,"longitude":-4.831,"timezone":"Europe/Madrid","population":88856,"capital":false,"focus":false}]},{"id":"region-10","name":"Around Barcelona","unnamed":true,"cities":[{"id":"barcelona","name":"Barcelona","country":"ES","latitude":41.39,"longitude":2.16,"timezone":"Europe/Madrid","population":1686208,"capital":false,"focus":false},{"id":"g3104324","name":"Zaragoza","country":"ES","latitude":41.656,"longitude":-0.877,"timezone":"Europe/Madrid","population":686986,"capital":false,"focus":false},{"id":"g2512989","name":"Palma","country":"ES","latitude":39.569,"longitude":2.65,"timezone":"Europe/Madrid","population":438234,"capital":false,"focus":false},{"id":"g3114472","name":"Pamplona","country":"ES","latitude":42.817,"longitude":-1.643,"timezone":"Europe/Madrid","population":208243,"capital":false,"focus":false},{"id":"g3108288","name":"Tarragona","country":"ES","latitude":41.119,"longitude":1.245,"timezone":"Europe/Madrid","population":141542,"capital":false,"focus":false},{"id":"g3118514","name":"Lleida","country":"ES","latitude":41.617,"longitude":0.622,"timezone":"Europe/Madrid","population":140797,"capital":false,"focus":false},{"id":"g3121456","name":"Girona","country":"ES","latitude":41.983,"longitude":2.825,"timezone":"Europe/Madrid","population":100266,"capital":false,"focus":false}]},{"id":"region-11","name":"Around Valencia","unnamed":true,"cities":[{"id":"valencia","name":"Valencia","country":"ES","latitude":39.47,"longitude":-0.38,"timezone":"Europe/Madrid","population":824340,"capital":false,"focus":true},{"id":"g2513416","name":"Murcia","country":"ES","latitude":37.987,"longitude":-1.13,"timezone":"Europe/Madrid","population":471982,"capital":false,"focus":false},{"id":"g2521978","name":"Alicante","country":"ES","latitude":38.345,"longitude":-0.481,"timezone":"Europe/Madrid","population":348901,"capital":false,"focus":false},{"id":"g2521886","name":"Almer\u00eda","country":"ES","latitude":36.838,"longitude":-2.46,"timezone":"Europe/Madrid","population":196851,"capital":false,"focus":false},{"id":"g2522258","name":"Albacete","country":"ES","latitude":38.994,"longitude":-1.856,"timezone":"Europe/Madrid","population":173050,"capital":false,"focus":false},{"id":"g2519752","name":"Castell\u00f3 de la Plana","country":"ES","latitude":39.986,"longitude":-0.049,"timezone":"Europe/Madrid","population":171857,"capital":false,"focus":false},{"id":"g2518878","name":"Denia","country":"ES","latitude":38.841,"longitude":0.106,"timezone":"Europe/Madrid","population":41733,"capital":false,"focus":false}]},{"id":"region-12","name":"Around Seville","unnamed":true,"cities":[{"id":"seville","name":"Seville","country":"ES","latitude":37.38,"longitude":-5.97,"timezone":"Europe/Madrid","population":686741,"capital":false,"focus":false},{"id":"g2514256","name":"M\u00e1laga","country":"ES","latitude":36.72,"longitude":-4.42,"timezone":"Europe/Madrid","population":592346,"capital":false,"focus":false},{"id":"g2519240","name":"C\u00f3rdoba","country":"ES","latitude":37.892,"longitude":-4.773,"timezone":"Europe/Madrid","population":325708,"capital":false,"focus":false},{"id":"g2517117","name":"Granada","country":"ES","latitude":37.188,"longitude":-3.607,"timezone":"Europe/Madrid","population":233532,"capital":false,"focus":false},{"id":"g2516326","name":"Jerez de la Frontera","country":"ES","latitude":36.686,"longitude":-6.136,"timezone":"Europe/Madrid","population":212879,"capital":false,"focus":false},{"id":"g2516548","name":"Huelva","country":"ES","latitude":37.266,"longitude":-6.94,"timezone":"Europe/Madrid","population":144258,"capital":false,"focus":false},{"id":"g2522013","name":"Algeciras","country":"ES","latitude":36.133,"longitude":-5.451,"timezone":"Europe/Madrid","population":121414,"capital":false,"focus":false}]}]}');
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
INSERT INTO "devices" VALUES('314437f0f5d643b99b7b566a874c646e','6ce21c68f422553ffb74ff0666c61953bffc4418cc9ad38a264f5538f1ac49d9',1,NULL,NULL,NULL,NULL);
INSERT INTO "devices" VALUES('314437f0f5d643b99b7b566a874c646e','ef25c83a76f70b5d1722b62cb3d915348bdd3b42cbc70639982ad867fc2eb3f5',0,'cc1276a703c44295a63dcfdb18698511',1000153.0,NULL,NULL);
INSERT INTO "devices" VALUES('314437f0f5d643b99b7b566a874c646e','16f751356433386b407f2044498d9a9ec497036a928cfbea2a211ae26003c381',0,'32f6b09048164de08678f137e0d1cbae',1000153.0,NULL,NULL);
INSERT INTO "devices" VALUES('314437f0f5d643b99b7b566a874c646e','1c1d9ba77a83bb162b82f871a6e57c552f427b8f13e26e406263b1de6b2d6575',0,'93ab9b8d1cb04b67a6e1ade810412b7c',1000153.0,NULL,NULL);
INSERT INTO "devices" VALUES('314437f0f5d643b99b7b566a874c646e','c89a786fe330986f91601f956d9374f7a924e6f0e09b8ab6970a5d21f2b7eea4',0,'03d8efd6186440db83d45d9d61af0ecb',1000153.0,NULL,NULL);
INSERT INTO "devices" VALUES('314437f0f5d643b99b7b566a874c646e','8eebe3d32ddec15c0f41259e60ffd877cbe8e3adad6b11d9e47c11f3bf87cefb',0,'dca7eb3644a541abab10fe3d0852e727',1000153.0,NULL,NULL);
INSERT INTO "devices" VALUES('314437f0f5d643b99b7b566a874c646e','358a7dc3c50c2289071424fc2985185cc72cc0ebc07cfa27c4e7de21272ecee7',0,'03d8efd6186440db83d45d9d61af0ecb',1000155.0,NULL,NULL);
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
INSERT INTO "efforts" VALUES('7fc052ca20a748689a19bf4563750c06','cc1276a703c44295a63dcfdb18698511','{"cologne": [1, 1, 1]}',1.0,NULL);
CREATE TABLE final_places (
	tournament_id VARCHAR NOT NULL, 
	pupil_id VARCHAR NOT NULL, 
	place INTEGER, 
	CONSTRAINT pk_final_places PRIMARY KEY (tournament_id, pupil_id), 
	CONSTRAINT fk_final_places_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE, 
	CONSTRAINT fk_final_places_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE CASCADE
);
INSERT INTO "final_places" VALUES('1af8862facad42858cecf2a518291028','cc1276a703c44295a63dcfdb18698511',5);
INSERT INTO "final_places" VALUES('1af8862facad42858cecf2a518291028','32f6b09048164de08678f137e0d1cbae',2);
INSERT INTO "final_places" VALUES('1af8862facad42858cecf2a518291028','93ab9b8d1cb04b67a6e1ade810412b7c',2);
INSERT INTO "final_places" VALUES('1af8862facad42858cecf2a518291028','03d8efd6186440db83d45d9d61af0ecb',2);
INSERT INTO "final_places" VALUES('1af8862facad42858cecf2a518291028','dca7eb3644a541abab10fe3d0852e727',1);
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
INSERT INTO "homework" VALUES('7fc052ca20a748689a19bf4563750c06','Week 3','d0f0ff6929d46947feb5c4fce902ea4b','cities','1970-01-20','Europe/Berlin','314437f0f5d643b99b7b566a874c646e','["gdansk", "cologne", "valencia"]',2,1724400.0,1000156.0);
CREATE TABLE learners (
	id VARCHAR NOT NULL, 
	guide VARCHAR, 
	guide_steps JSON NOT NULL, 
	guided JSON NOT NULL, 
	met JSON NOT NULL, 
	streak INTEGER NOT NULL, 
	sitting JSON NOT NULL, 
	active_at DOUBLE NOT NULL, deck VARCHAR DEFAULT 'world' NOT NULL, race JSON DEFAULT '{}' NOT NULL, class_race JSON DEFAULT '{}' NOT NULL, bests JSON DEFAULT '{}' NOT NULL, used_at DOUBLE DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_learners PRIMARY KEY (id), 
	CONSTRAINT fk_learners_id FOREIGN KEY(id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "learners" VALUES('cf52e92516094e55b0356f5360b07b94',NULL,'{}','[]','["addis-ababa", "algiers", "anchorage", "athens", "bangkok", "buenos-aires", "guatemala-city", "halifax", "havana", "jakarta", "kingston", "lagos", "los-angeles", "manila", "melbourne", "nairobi", "osaka", "paris", "perth", "phnom-penh", "port-moresby", "quito", "san-francisco", "santo-domingo", "seoul", "stockholm", "suva", "toronto", "tunis", "vancouver", "wellington", "yangon", "zurich"]',0,'{}',1000037.0,'world','{}','{}','{"pins": 0, "fish": 11}',37.0);
INSERT INTO "learners" VALUES('71a5cfcba87b4316bb1f66677e80e120',NULL,'{}','[]','["addis-ababa", "algiers", "anchorage", "athens", "bangkok", "buenos-aires", "guatemala-city", "halifax", "havana", "jakarta", "kingston", "lagos", "los-angeles", "manila", "melbourne", "nairobi", "osaka", "paris", "perth", "phnom-penh", "port-moresby", "quito", "san-francisco", "santo-domingo", "seoul", "stockholm", "suva", "toronto", "tunis", "vancouver", "wellington", "yangon", "zurich"]',0,'{}',1000037.0,'world','{}','{}','{"pins": 0, "fish": 10}',37.0);
INSERT INTO "learners" VALUES('9872572a6be043159ae5cd8c709451b1',NULL,'{}','[]','["athens", "atlanta", "auckland", "beijing", "beirut", "boston", "cairo", "dubai", "guatemala-city", "havana", "hong-kong", "kingston", "montreal", "mumbai", "new-york", "osaka", "perth", "port-moresby", "riyadh", "santo-domingo", "sydney", "tehran", "tunis", "washington"]',0,'{}',1000092.0,'world','{}','{}','{"pins": 0, "rummy": 12}',92.0);
INSERT INTO "learners" VALUES('3d518160ca454825a55a7417baefeb4e',NULL,'{}','[]','["athens", "atlanta", "auckland", "beijing", "beirut", "boston", "cairo", "dubai", "guatemala-city", "havana", "hong-kong", "kingston", "montreal", "mumbai", "new-york", "osaka", "perth", "port-moresby", "riyadh", "santo-domingo", "sydney", "tehran", "tunis", "washington"]',0,'{}',1000092.0,'world','{}','{}','{"pins": 0, "rummy": 12}',92.0);
INSERT INTO "learners" VALUES('f0e6c4834f6b4c549b6458d3ac2ee184',NULL,'{}','[]','["algiers", "amsterdam", "auckland", "beirut", "boston", "chicago", "dublin", "gibraltar", "lagos", "london", "montreal", "new-york", "paris", "perth", "rome", "stockholm", "sydney", "toronto", "tunis", "washington"]',0,'{}',1000153.0,'world','{}','{}','{"pins": 0, "connections": 12}',153.0);
INSERT INTO "learners" VALUES('fd5757ec85a44be1aa561b2c999edc4e',NULL,'{}','[]','["algiers", "amsterdam", "auckland", "beirut", "boston", "chicago", "dublin", "gibraltar", "lagos", "london", "montreal", "new-york", "paris", "perth", "rome", "stockholm", "sydney", "toronto", "tunis", "washington"]',0,'{}',1000153.0,'world','{}','{}','{"pins": 0, "connections": 10}',153.0);
INSERT INTO "learners" VALUES('6854b3159c86471ab16d31ad24bbcf35',NULL,'{}','[]','["athens"]',0,'{"ends_at": 1000273.0, "regions": [], "hard": false, "asked": ["athens"], "right": 1, "question": ["region", "athens", ["athens", "tehran", "zurich", "kyiv"], false], "marked": [true, "athens", [], false], "missed": [], "cities": [], "homework": "", "since": 1000153.0}',1000153.0,'world','{}','{}','{}',153.0);
INSERT INTO "learners" VALUES('cc1276a703c44295a63dcfdb18698511',NULL,'{}','[]','["amsterdam", "beijing", "bucharest", "budapest", "cologne", "delhi", "dublin", "havana", "kingston", "london", "los-angeles", "melbourne", "mexico-city", "mumbai", "nairobi", "new-york", "paris", "perth", "san-juan", "sapporo", "suva", "tijuana", "washington", "wellington", "zurich"]',0,'{"ends_at": 1000276.0, "regions": [], "hard": false, "asked": ["cologne"], "right": 1, "question": ["spot", "cologne", ["cologne", "london", "g2949186", "brussels"], true], "marked": [true, "cologne", [], false], "missed": [], "cities": ["gdansk", "cologne", "valencia"], "homework": "7fc052ca20a748689a19bf4563750c06", "since": 1000156.0}',1000156.0,'d0f0ff6929d46947feb5c4fce902ea4b','{}','{"id": "baf3ae1568ee4d4b9c9e2e2fa2089b73", "left": ["kinshasa", "lagos", "dakar", "cape-town", "johannesburg", "addis-ababa"], "placed": ["nairobi"], "missed": [], "seconds": 0.0, "since": 1000154.0, "last": "nairobi", "marked": [true, "nairobi", [], false], "is_best": false}','{"pins": 0, "fish": 2, "placed": 1}',156.0);
INSERT INTO "learners" VALUES('dca7eb3644a541abab10fe3d0852e727',NULL,'{}','[]','["amsterdam", "beijing", "bucharest", "budapest", "delhi", "dublin", "havana", "kingston", "london", "los-angeles", "melbourne", "mexico-city", "mumbai", "new-york", "paris", "perth", "san-juan", "sapporo", "suva", "tijuana", "washington", "wellington", "zurich"]',0,'{}',1000155.5,'world','{}','{}','{"pins": 0, "fish": 5}',155.0);
INSERT INTO "learners" VALUES('93ab9b8d1cb04b67a6e1ade810412b7c',NULL,'{}','[]','["amsterdam", "beijing", "bucharest", "budapest", "delhi", "dublin", "havana", "kingston", "london", "los-angeles", "melbourne", "mexico-city", "mumbai", "new-york", "paris", "perth", "san-juan", "sapporo", "suva", "tijuana", "washington", "wellington", "zurich"]',0,'{}',1000155.5,'world','{}','{}','{"pins": 0, "fish": 4}',155.0);
INSERT INTO "learners" VALUES('03d8efd6186440db83d45d9d61af0ecb',NULL,'{}','[]','["amsterdam", "beijing", "bucharest", "budapest", "delhi", "dublin", "havana", "kingston", "london", "los-angeles", "melbourne", "mexico-city", "mumbai", "new-york", "paris", "perth", "san-juan", "sapporo", "suva", "tijuana", "washington", "wellington", "zurich"]',0,'{}',1000155.5,'world','{}','{}','{"pins": 0, "fish": 2}',155.0);
INSERT INTO "learners" VALUES('32f6b09048164de08678f137e0d1cbae',NULL,'{}','[]','["amsterdam", "beijing", "bucharest", "budapest", "delhi", "dublin", "havana", "kingston", "london", "los-angeles", "melbourne", "mexico-city", "mumbai", "new-york", "paris", "perth", "san-juan", "sapporo", "suva", "tijuana", "washington", "wellington", "zurich"]',0,'{}',1000155.5,'world','{}','{}','{"pins": 0, "fish": 2}',155.0);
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
	away_since DOUBLE, beside VARCHAR, "key" VARCHAR, reseated_at DOUBLE, unseen_table_id VARCHAR, unseen_seat INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_members PRIMARY KEY (id), 
	CONSTRAINT fk_members_person_id FOREIGN KEY(person_id) REFERENCES people (id), 
	CONSTRAINT fk_members_room_id FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE, 
	CONSTRAINT uq_members_room_id_person_id UNIQUE (room_id, person_id)
);
INSERT INTO "members" VALUES('f68e5da051ad4beebcbe41bb233459a9','ad435def17b6489cac906afd42d0317e','cf52e92516094e55b0356f5360b07b94',NULL,'Cheery Hare',0,0,0,0,1000000.0,NULL,NULL,'MPTXKTCVJXWMKNKHPMDWCPXV',NULL,NULL,0);
INSERT INTO "members" VALUES('521314b8fae545368079c2da3d9ab499','ad435def17b6489cac906afd42d0317e','71a5cfcba87b4316bb1f66677e80e120',NULL,'Björn',1,0,0,0,1000000.0,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "members" VALUES('7cb2f1fb3c8542baa425c1797e22a926','ad435def17b6489cac906afd42d0317e',NULL,'easy','Cosy Owl',2,0,0,0,1000000.0,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "members" VALUES('0a6bedbe243941c991934fdc906099c8','ad435def17b6489cac906afd42d0317e','615421c77e824f2a8b7d8acc57ea2ba3',NULL,'Frosty Orca',NULL,1,0,0,1000000.0,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "members" VALUES('0f9d4206c14c49f8bf258d07ff9896fb','205827db0224425abe4d1da5b2607acd','9872572a6be043159ae5cd8c709451b1',NULL,'Eager Tiger',0,0,0,0,1000037.0,NULL,NULL,'BTNJJFPWJXDDPTKBBXJTPXBH',NULL,NULL,0);
INSERT INTO "members" VALUES('6087b7823a08407b9c7ef743b8fad0b7','205827db0224425abe4d1da5b2607acd','3d518160ca454825a55a7417baefeb4e',NULL,'Björn',1,0,0,0,1000037.0,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "members" VALUES('8bcdbe3b4ef2416facc547f971db4be7','205827db0224425abe4d1da5b2607acd',NULL,'easy','Lucky Falcon',2,0,0,0,1000037.0,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "members" VALUES('b5621e3b982948bc8723b17eb578edd2','205827db0224425abe4d1da5b2607acd','65c5a798e47b4478b1f04e2f6de1b21a',NULL,'Daring Heron',NULL,1,0,0,1000037.0,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "members" VALUES('76877f196d9c4398bc7bf88d557ac8ed','3af3940c500f4964af6a48e5c7f5f2a1','f0e6c4834f6b4c549b6458d3ac2ee184',NULL,'Jolly Hare',0,0,0,0,1000092.0,NULL,NULL,'PVDXMBJRRKMMCHFVKXDXPJHC',NULL,NULL,0);
INSERT INTO "members" VALUES('ff18066810534bfd870e1ca185f0923c','3af3940c500f4964af6a48e5c7f5f2a1','fd5757ec85a44be1aa561b2c999edc4e',NULL,'Björn',1,0,0,0,1000092.0,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "members" VALUES('5a854b5658f14bc1acf57bb656c33c24','3af3940c500f4964af6a48e5c7f5f2a1',NULL,'easy','Swift Owl',2,0,0,0,1000092.0,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "members" VALUES('979ca4541acc4f998aa6249d81bd5c17','3af3940c500f4964af6a48e5c7f5f2a1','48e74833ecbd4c16973759800e100aa1',NULL,'Lively Tiger',NULL,1,0,0,1000092.0,NULL,NULL,NULL,NULL,NULL,0);
CREATE TABLE memories (
	person_id VARCHAR NOT NULL, 
	city VARCHAR NOT NULL, 
	state JSON NOT NULL, 
	CONSTRAINT pk_memories PRIMARY KEY (person_id, city), 
	CONSTRAINT fk_memories_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "memories" VALUES('6854b3159c86471ab16d31ad24bbcf35','athens','{"card": {"card_id": 0, "state": 1, "step": 1, "stability": 2.3065, "difficulty": 2.118103970459016, "due": "1970-01-12T13:59:13+00:00", "last_review": "1970-01-12T13:49:13+00:00"}, "due": 1000753.0, "last": 1000153.0, "run": 1, "run_since": 1000153.0, "lapsed": false}');
INSERT INTO "memories" VALUES('cc1276a703c44295a63dcfdb18698511','nairobi','{"card": {"card_id": 0, "state": 1, "step": 1, "stability": 2.3065, "difficulty": 2.118103970459016, "due": "1970-01-12T13:59:14+00:00", "last_review": "1970-01-12T13:49:14+00:00"}, "due": 1000754.0, "last": 1000154.0, "run": 1, "run_since": 1000154.0, "lapsed": false}');
INSERT INTO "memories" VALUES('cc1276a703c44295a63dcfdb18698511','cologne','{"card": {"card_id": 0, "state": 1, "step": 1, "stability": 2.3065, "difficulty": 2.118103970459016, "due": "1970-01-12T13:59:16+00:00", "last_review": "1970-01-12T13:49:16+00:00"}, "due": 1000756.0, "last": 1000156.0, "run": 1, "run_since": 1000156.0, "lapsed": false}');
CREATE TABLE moves (
	table_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	entry JSON NOT NULL, 
	made_at DOUBLE NOT NULL, 
	CONSTRAINT pk_moves PRIMARY KEY (table_id, number), 
	CONSTRAINT fk_moves_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "moves" VALUES('d64dee0b6d8741bcbfb8b383f328120a',0,0,'{"seat": 0, "do": "ready"}',1000000.0);
INSERT INTO "moves" VALUES('d64dee0b6d8741bcbfb8b383f328120a',1,0,'{"seat": 1, "do": "ready"}',1000000.0);
INSERT INTO "moves" VALUES('d64dee0b6d8741bcbfb8b383f328120a',2,0,'{"seat": 2, "do": "ready", "by": "bot"}',1000001.0);
INSERT INTO "moves" VALUES('d64dee0b6d8741bcbfb8b383f328120a',3,0,'{"seat": 1, "do": "ask", "whom": 2, "region": "pacific-asia"}',1000001.0);
INSERT INTO "moves" VALUES('d64dee0b6d8741bcbfb8b383f328120a',4,0,'{"seat": 1, "do": "keep", "city": "halifax"}',1000001.0);
INSERT INTO "moves" VALUES('d64dee0b6d8741bcbfb8b383f328120a',5,0,'{"seat": 2, "do": "play", "cities": ["athens", "tunis"], "by": "bot"}',1000003.0);
INSERT INTO "moves" VALUES('d64dee0b6d8741bcbfb8b383f328120a',6,0,'{"seat": 2, "do": "keep", "city": "algiers", "by": "bot"}',1000004.5);
INSERT INTO "moves" VALUES('d64dee0b6d8741bcbfb8b383f328120a',7,0,'{"seat": 0, "do": "play", "cities": ["yangon", "jakarta"]}',1000005.0);
INSERT INTO "moves" VALUES('d64dee0b6d8741bcbfb8b383f328120a',8,0,'{"seat": 0, "do": "keep", "city": "osaka"}',1000005.0);
INSERT INTO "moves" VALUES('d64dee0b6d8741bcbfb8b383f328120a',9,0,'{"seat": 1, "do": "ask", "whom": 2, "region": "pacific-asia"}',1000005.0);
INSERT INTO "moves" VALUES('d64dee0b6d8741bcbfb8b383f328120a',10,0,'{"seat": 1, "do": "keep", "city": "stockholm"}',1000005.0);
INSERT INTO "moves" VALUES('d64dee0b6d8741bcbfb8b383f328120a',11,0,'{"seat": 2, "do": "play", "cities": ["algiers"], "by": "bot"}',1000007.0);
INSERT INTO "moves" VALUES('d64dee0b6d8741bcbfb8b383f328120a',12,0,'{"seat": 2, "do": "keep", "city": "quito", "by": "bot"}',1000008.5);
INSERT INTO "moves" VALUES('d64dee0b6d8741bcbfb8b383f328120a',13,0,'{"seat": 0, "do": "ask", "whom": 1, "region": "pacific-asia"}',1000009.0);
INSERT INTO "moves" VALUES('d64dee0b6d8741bcbfb8b383f328120a',14,0,'{"seat": 1, "do": "play", "cities": ["paris", "stockholm"]}',1000009.0);
INSERT INTO "moves" VALUES('d64dee0b6d8741bcbfb8b383f328120a',15,0,'{"seat": 1, "do": "keep", "city": "perth"}',1000009.0);
INSERT INTO "moves" VALUES('d64dee0b6d8741bcbfb8b383f328120a',16,0,'{"seat": 2, "do": "play", "cities": ["buenos-aires", "quito"], "by": "bot"}',1000011.0);
INSERT INTO "moves" VALUES('d64dee0b6d8741bcbfb8b383f328120a',17,0,'{"seat": 2, "do": "keep", "city": "nairobi", "by": "bot"}',1000012.5);
INSERT INTO "moves" VALUES('d64dee0b6d8741bcbfb8b383f328120a',18,0,'{"seat": 0, "do": "ask", "whom": 2, "region": "caribbea"}',1000013.0);
INSERT INTO "moves" VALUES('d64dee0b6d8741bcbfb8b383f328120a',19,0,'{"seat": 0, "do": "keep", "city": "suva"}',1000013.0);
INSERT INTO "moves" VALUES('d64dee0b6d8741bcbfb8b383f328120a',20,0,'{"seat": 1, "do": "play", "cities": ["port-moresby", "perth"]}',1000013.0);
INSERT INTO "moves" VALUES('d64dee0b6d8741bcbfb8b383f328120a',21,0,'{"seat": 1, "do": "keep", "city": "manila"}',1000013.0);
INSERT INTO "moves" VALUES('d64dee0b6d8741bcbfb8b383f328120a',22,0,'{"seat": 2, "do": "play", "cities": ["lagos", "nairobi"], "by": "bot"}',1000015.0);
INSERT INTO "moves" VALUES('d64dee0b6d8741bcbfb8b383f328120a',23,0,'{"seat": 2, "do": "keep", "city": "addis-ababa", "by": "bot"}',1000016.5);
INSERT INTO "moves" VALUES('d64dee0b6d8741bcbfb8b383f328120a',24,0,'{"seat": 0, "do": "ask", "whom": 1, "region": "australasia"}',1000017.0);
INSERT INTO "moves" VALUES('d64dee0b6d8741bcbfb8b383f328120a',25,0,'{"seat": 0, "do": "keep", "city": "phnom-penh"}',1000017.0);
INSERT INTO "moves" VALUES('d64dee0b6d8741bcbfb8b383f328120a',26,0,'{"seat": 1, "do": "play", "cities": ["bangkok", "manila"]}',1000017.0);
INSERT INTO "moves" VALUES('d64dee0b6d8741bcbfb8b383f328120a',27,0,'{"seat": 1, "do": "keep", "city": "zurich"}',1000017.0);
INSERT INTO "moves" VALUES('d64dee0b6d8741bcbfb8b383f328120a',28,0,'{"seat": 2, "do": "play", "cities": ["addis-ababa"], "by": "bot"}',1000019.0);
INSERT INTO "moves" VALUES('d64dee0b6d8741bcbfb8b383f328120a',29,0,'{"seat": 2, "do": "keep", "city": "melbourne", "by": "bot"}',1000020.5);
INSERT INTO "moves" VALUES('d64dee0b6d8741bcbfb8b383f328120a',30,0,'{"seat": 0, "do": "play", "cities": ["phnom-penh"]}',1000021.0);
INSERT INTO "moves" VALUES('d64dee0b6d8741bcbfb8b383f328120a',31,0,'{"seat": 0, "do": "keep", "city": "los-angeles"}',1000021.0);
INSERT INTO "moves" VALUES('d64dee0b6d8741bcbfb8b383f328120a',32,0,'{"seat": 1, "do": "play", "cities": ["zurich"]}',1000021.0);
INSERT INTO "moves" VALUES('d64dee0b6d8741bcbfb8b383f328120a',33,0,'{"seat": 1, "do": "keep", "city": "wellington"}',1000021.0);
INSERT INTO "moves" VALUES('d64dee0b6d8741bcbfb8b383f328120a',34,0,'{"seat": 2, "do": "ask", "whom": 0, "region": "pacific-north-america", "by": "bot"}',1000023.0);
INSERT INTO "moves" VALUES('d64dee0b6d8741bcbfb8b383f328120a',35,0,'{"seat": 0, "do": "ask", "whom": 1, "region": "pacific-north-america"}',1000023.0);
INSERT INTO "moves" VALUES('d64dee0b6d8741bcbfb8b383f328120a',36,0,'{"seat": 0, "do": "keep", "city": "toronto"}',1000023.0);
INSERT INTO "moves" VALUES('d64dee0b6d8741bcbfb8b383f328120a',37,0,'{"seat": 1, "do": "play", "cities": ["wellington"]}',1000023.0);
INSERT INTO "moves" VALUES('d64dee0b6d8741bcbfb8b383f328120a',38,0,'{"seat": 1, "do": "keep", "city": "bogota"}',1000023.0);
INSERT INTO "moves" VALUES('d64dee0b6d8741bcbfb8b383f328120a',39,0,'{"seat": 2, "do": "ask", "whom": 0, "region": "australasia", "by": "bot"}',1000025.0);
INSERT INTO "moves" VALUES('d64dee0b6d8741bcbfb8b383f328120a',40,0,'{"seat": 0, "do": "ask", "whom": 1, "region": "atlantic-north-america"}',1000025.0);
INSERT INTO "moves" VALUES('d64dee0b6d8741bcbfb8b383f328120a',41,0,'{"seat": 1, "do": "ask", "whom": 0, "region": "south-america"}',1000025.0);
INSERT INTO "moves" VALUES('d64dee0b6d8741bcbfb8b383f328120a',42,0,'{"seat": 1, "do": "keep", "city": "havana"}',1000025.0);
INSERT INTO "moves" VALUES('d64dee0b6d8741bcbfb8b383f328120a',43,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000027.0);
INSERT INTO "moves" VALUES('d64dee0b6d8741bcbfb8b383f328120a',44,0,'{"seat": 2, "do": "keep", "city": "hanoi", "by": "bot"}',1000028.5);
INSERT INTO "moves" VALUES('d64dee0b6d8741bcbfb8b383f328120a',45,0,'{"seat": 0, "do": "ask", "whom": 2, "region": "western-europe"}',1000029.0);
INSERT INTO "moves" VALUES('d64dee0b6d8741bcbfb8b383f328120a',46,0,'{"seat": 0, "do": "keep", "city": "santo-domingo"}',1000029.0);
INSERT INTO "moves" VALUES('d64dee0b6d8741bcbfb8b383f328120a',47,0,'{"seat": 1, "do": "play", "cities": ["kingston", "havana"]}',1000029.0);
INSERT INTO "moves" VALUES('d64dee0b6d8741bcbfb8b383f328120a',48,0,'{"seat": 1, "do": "keep", "city": "dakar"}',1000029.0);
INSERT INTO "moves" VALUES('d64dee0b6d8741bcbfb8b383f328120a',49,0,'{"seat": 2, "do": "ask", "whom": 0, "region": "south-east-asia", "by": "bot"}',1000031.0);
INSERT INTO "moves" VALUES('d64dee0b6d8741bcbfb8b383f328120a',50,0,'{"seat": 2, "do": "keep", "city": "boston", "by": "bot"}',1000032.5);
INSERT INTO "moves" VALUES('d64dee0b6d8741bcbfb8b383f328120a',51,0,'{"seat": 0, "do": "play", "cities": ["guatemala-city", "santo-domingo"]}',1000033.0);
INSERT INTO "moves" VALUES('d64dee0b6d8741bcbfb8b383f328120a',52,0,'{"seat": 0, "do": "keep", "city": "anchorage"}',1000033.0);
INSERT INTO "moves" VALUES('d64dee0b6d8741bcbfb8b383f328120a',53,0,'{"seat": 1, "do": "ask", "whom": 0, "region": "africa"}',1000033.0);
INSERT INTO "moves" VALUES('d64dee0b6d8741bcbfb8b383f328120a',54,0,'{"seat": 1, "do": "keep", "city": "baghdad"}',1000033.0);
INSERT INTO "moves" VALUES('d64dee0b6d8741bcbfb8b383f328120a',55,0,'{"seat": 2, "do": "ask", "whom": 1, "region": "south-east-asia", "by": "bot"}',1000035.0);
INSERT INTO "moves" VALUES('d64dee0b6d8741bcbfb8b383f328120a',56,0,'{"seat": 2, "do": "keep", "city": "tehran", "by": "bot"}',1000036.5);
INSERT INTO "moves" VALUES('d64dee0b6d8741bcbfb8b383f328120a',57,0,'{"seat": 0, "do": "play", "cities": ["los-angeles", "anchorage"]}',1000037.0);
INSERT INTO "moves" VALUES('d64dee0b6d8741bcbfb8b383f328120a',58,0,'{"seat": 0, "do": "keep", "city": "berlin"}',1000037.0);
INSERT INTO "moves" VALUES('d64dee0b6d8741bcbfb8b383f328120a',59,0,'{"seat": 1, "do": "ask", "whom": 0, "region": "africa"}',1000037.0);
INSERT INTO "moves" VALUES('d64dee0b6d8741bcbfb8b383f328120a',60,0,'{"seat": 1, "do": "keep", "city": "london"}',1000037.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',0,0,'{"seat": 0, "do": "ready"}',1000037.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',1,0,'{"seat": 1, "do": "ready"}',1000037.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',2,0,'{"seat": 2, "do": "ready", "by": "bot"}',1000038.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',3,0,'{"seat": 1, "do": "draw"}',1000038.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',4,0,'{"seat": 1, "do": "discard", "city": "buenos-aires"}',1000038.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',5,0,'{"seat": 2, "do": "play", "cities": ["atlanta", "montreal", "boston", "new-york"], "by": "bot"}',1000040.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',6,0,'{"seat": 0, "do": "play", "cities": ["mumbai", "tehran", "riyadh"]}',1000040.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',7,0,'{"seat": 1, "do": "play", "cities": ["sydney", "perth", "port-moresby"]}',1000040.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',8,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000042.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',9,0,'{"seat": 2, "do": "discard", "city": "melbourne", "by": "bot"}',1000043.5);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',10,0,'{"seat": 0, "do": "draw"}',1000044.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',11,0,'{"seat": 0, "do": "discard", "city": "stockholm"}',1000044.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',12,0,'{"seat": 1, "do": "draw"}',1000044.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',13,0,'{"seat": 1, "do": "discard", "city": "london"}',1000044.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',14,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000046.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',15,0,'{"seat": 2, "do": "discard", "city": "dubai", "by": "bot"}',1000047.5);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',16,0,'{"seat": 0, "do": "play", "cities": ["havana", "guatemala-city", "kingston"]}',1000048.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',17,0,'{"seat": 1, "do": "draw"}',1000048.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',18,0,'{"seat": 1, "do": "discard", "city": "los-angeles"}',1000048.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',19,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000050.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',20,0,'{"seat": 2, "do": "discard", "city": "port-of-spain", "by": "bot"}',1000051.5);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',21,0,'{"seat": 0, "do": "draw"}',1000052.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',22,0,'{"seat": 0, "do": "discard", "city": "tunis"}',1000052.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',23,0,'{"seat": 1, "do": "draw"}',1000052.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',24,0,'{"seat": 1, "do": "discard", "city": "cape-town"}',1000052.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',25,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000054.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',26,0,'{"seat": 2, "do": "discard", "city": "zurich", "by": "bot"}',1000055.5);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',27,0,'{"seat": 0, "do": "play", "cities": ["santo-domingo"]}',1000056.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',28,0,'{"seat": 1, "do": "draw"}',1000056.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',29,0,'{"seat": 1, "do": "discard", "city": "washington"}',1000056.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',30,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000058.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',31,0,'{"seat": 2, "do": "discard", "city": "manila", "by": "bot"}',1000059.5);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',32,0,'{"seat": 0, "do": "draw"}',1000060.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',33,0,'{"seat": 0, "do": "discard", "city": "auckland"}',1000060.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',34,0,'{"seat": 1, "do": "draw"}',1000060.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',35,0,'{"seat": 1, "do": "discard", "city": "lima"}',1000060.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',36,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000062.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',37,0,'{"seat": 2, "do": "discard", "city": "kinshasa", "by": "bot"}',1000063.5);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',38,0,'{"seat": 0, "do": "draw"}',1000064.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',39,0,'{"seat": 0, "do": "discard", "city": "rome"}',1000064.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',40,0,'{"seat": 1, "do": "draw"}',1000064.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',41,0,'{"seat": 1, "do": "discard", "city": "shanghai"}',1000064.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',42,0,'{"seat": 2, "do": "play", "cities": ["hong-kong", "beijing", "osaka"], "by": "bot"}',1000066.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',43,0,'{"seat": 0, "do": "draw"}',1000066.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',44,0,'{"seat": 0, "do": "discard", "city": "vancouver"}',1000066.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',45,0,'{"seat": 1, "do": "play", "cities": ["athens", "cairo", "beirut"]}',1000066.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',46,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000068.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',47,0,'{"seat": 2, "do": "discard", "city": "buenos-aires", "by": "bot"}',1000069.5);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',48,0,'{"seat": 0, "do": "draw"}',1000070.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',49,0,'{"seat": 0, "do": "discard", "city": "melbourne"}',1000070.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',50,0,'{"seat": 1, "do": "draw"}',1000070.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',51,0,'{"seat": 1, "do": "discard", "city": "stockholm"}',1000070.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',52,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000072.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',53,0,'{"seat": 2, "do": "discard", "city": "london", "by": "bot"}',1000073.5);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',54,0,'{"seat": 0, "do": "draw"}',1000074.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',55,0,'{"seat": 0, "do": "discard", "city": "sapporo"}',1000074.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',56,0,'{"seat": 1, "do": "draw"}',1000074.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',57,0,'{"seat": 1, "do": "discard", "city": "los-angeles"}',1000074.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',58,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000076.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',59,0,'{"seat": 2, "do": "discard", "city": "dakar", "by": "bot"}',1000077.5);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',60,0,'{"seat": 0, "do": "play", "cities": ["dubai"]}',1000078.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',61,0,'{"seat": 1, "do": "draw"}',1000078.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',62,0,'{"seat": 1, "do": "discard", "city": "baghdad"}',1000078.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',63,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000080.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',64,0,'{"seat": 2, "do": "discard", "city": "cape-town", "by": "bot"}',1000081.5);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',65,0,'{"seat": 0, "do": "draw"}',1000082.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',66,0,'{"seat": 0, "do": "discard", "city": "zurich"}',1000082.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',67,0,'{"seat": 1, "do": "play", "cities": ["tunis"]}',1000082.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',68,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000084.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',69,0,'{"seat": 2, "do": "discard", "city": "port-of-spain", "by": "bot"}',1000085.5);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',70,0,'{"seat": 0, "do": "draw"}',1000086.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',71,0,'{"seat": 0, "do": "discard", "city": "manila"}',1000086.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',72,0,'{"seat": 1, "do": "draw"}',1000086.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',73,0,'{"seat": 1, "do": "discard", "city": "karachi"}',1000086.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',74,0,'{"seat": 2, "do": "play", "cities": ["washington"], "by": "bot"}',1000088.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',75,0,'{"seat": 0, "do": "draw"}',1000088.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',76,0,'{"seat": 0, "do": "discard", "city": "lima"}',1000088.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',77,0,'{"seat": 1, "do": "play", "cities": ["auckland"]}',1000088.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',78,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000090.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',79,0,'{"seat": 2, "do": "discard", "city": "kinshasa", "by": "bot"}',1000091.5);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',80,0,'{"seat": 0, "do": "draw"}',1000092.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',81,0,'{"seat": 0, "do": "discard", "city": "rome"}',1000092.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',82,1,'{"seat": 0, "do": "ready"}',1000092.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',0,0,'{"seat": 0, "do": "ready"}',1000092.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',1,0,'{"seat": 1, "do": "ready"}',1000092.0);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',83,1,'{"seat": 2, "do": "ready", "by": "bot"}',1000092.5);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',2,0,'{"seat": 2, "do": "ready", "by": "bot"}',1000093.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',3,0,'{"seat": 1, "do": "draw"}',1000093.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',4,0,'{"seat": 1, "do": "discard", "city": "beijing"}',1000093.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',5,0,'{"seat": 2, "do": "play", "cities": ["montreal", "toronto", "boston"], "by": "bot"}',1000095.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',6,0,'{"seat": 2, "do": "take", "pile": "draw", "by": "bot"}',1000096.5);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',7,0,'{"seat": 0, "do": "draw"}',1000097.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',8,0,'{"seat": 0, "do": "discard", "city": "amsterdam"}',1000097.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',9,0,'{"seat": 1, "do": "draw"}',1000097.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',10,0,'{"seat": 1, "do": "discard", "city": "san-francisco"}',1000097.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',11,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000099.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',12,0,'{"seat": 2, "do": "discard", "city": "dubai", "by": "bot"}',1000100.5);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',13,0,'{"seat": 0, "do": "draw"}',1000101.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',14,0,'{"seat": 0, "do": "discard", "city": "osaka"}',1000101.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',15,0,'{"seat": 1, "do": "draw"}',1000101.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',16,0,'{"seat": 1, "do": "discard", "city": "panama-city"}',1000101.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',17,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000103.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',18,0,'{"seat": 2, "do": "discard", "city": "athens", "by": "bot"}',1000104.5);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',19,0,'{"seat": 0, "do": "draw"}',1000105.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',20,0,'{"seat": 0, "do": "discard", "city": "lagos"}',1000105.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',21,0,'{"seat": 1, "do": "draw"}',1000105.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',22,0,'{"seat": 1, "do": "discard", "city": "los-angeles"}',1000105.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',23,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000107.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',24,0,'{"seat": 2, "do": "discard", "city": "bogota", "by": "bot"}',1000108.5);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',25,0,'{"seat": 0, "do": "draw"}',1000109.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',26,0,'{"seat": 0, "do": "discard", "city": "shanghai"}',1000109.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',27,0,'{"seat": 1, "do": "draw"}',1000109.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',28,0,'{"seat": 1, "do": "discard", "city": "johannesburg"}',1000109.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',29,0,'{"seat": 2, "do": "add", "city": "chicago", "network": 0, "by": "bot"}',1000111.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',30,0,'{"seat": 2, "do": "invite", "whom": 0, "network": 0, "by": "bot"}',1000112.5);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',31,0,'{"seat": 2, "do": "take", "pile": "draw", "by": "bot"}',1000112.5);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',32,0,'{"seat": 0, "do": "draw"}',1000113.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',33,0,'{"seat": 0, "do": "discard", "city": "havana"}',1000113.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',34,0,'{"seat": 1, "do": "play", "cities": ["london", "paris", "dublin"]}',1000113.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',35,0,'{"seat": 1, "do": "take", "pile": "draw"}',1000113.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',36,0,'{"seat": 2, "do": "add", "city": "new-york", "network": 0, "by": "bot"}',1000115.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',37,0,'{"seat": 2, "do": "take", "pile": "draw", "by": "bot"}',1000116.5);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',38,0,'{"seat": 0, "do": "draw"}',1000117.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',39,0,'{"seat": 0, "do": "discard", "city": "honolulu"}',1000117.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',40,0,'{"seat": 1, "do": "add", "city": "gibraltar", "network": 1}',1000117.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',41,0,'{"seat": 1, "do": "invite", "whom": 0, "network": 1}',1000117.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',42,0,'{"seat": 1, "do": "take", "pile": "draw"}',1000117.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',43,0,'{"seat": 2, "do": "play", "cities": ["auckland", "sydney", "perth"], "by": "bot"}',1000119.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',44,0,'{"seat": 2, "do": "take", "pile": "draw", "by": "bot"}',1000120.5);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',45,0,'{"seat": 0, "do": "add", "city": "tunis", "network": 1}',1000121.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',46,0,'{"seat": 0, "do": "take", "pile": "draw"}',1000121.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',47,0,'{"seat": 1, "do": "add", "city": "beirut", "network": 1}',1000121.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',48,0,'{"seat": 1, "do": "take", "pile": "draw"}',1000121.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',49,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000123.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',50,0,'{"seat": 2, "do": "discard", "city": "addis-ababa", "by": "bot"}',1000124.5);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',51,0,'{"seat": 0, "do": "add", "city": "stockholm", "network": 1}',1000125.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',52,0,'{"seat": 0, "do": "take", "pile": "draw"}',1000125.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',53,0,'{"seat": 1, "do": "draw"}',1000125.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',54,0,'{"seat": 1, "do": "discard", "city": "prague"}',1000125.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',55,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000127.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',56,0,'{"seat": 2, "do": "discard", "city": "berlin", "by": "bot"}',1000128.5);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',57,0,'{"seat": 0, "do": "add", "city": "algiers", "network": 1}',1000129.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',58,0,'{"seat": 0, "do": "take", "pile": "draw"}',1000129.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',59,0,'{"seat": 1, "do": "draw"}',1000129.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',60,0,'{"seat": 1, "do": "discard", "city": "vancouver"}',1000129.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',61,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000131.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',62,0,'{"seat": 2, "do": "discard", "city": "vladivostok", "by": "bot"}',1000132.5);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',63,0,'{"seat": 0, "do": "add", "city": "rome", "network": 1}',1000133.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',64,0,'{"seat": 0, "do": "take", "pile": "draw"}',1000133.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',65,0,'{"seat": 1, "do": "draw"}',1000133.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',66,0,'{"seat": 1, "do": "discard", "city": "bangkok"}',1000133.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',67,0,'{"seat": 2, "do": "add", "city": "washington", "network": 0, "by": "bot"}',1000135.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',68,0,'{"seat": 2, "do": "take", "pile": "draw", "by": "bot"}',1000136.5);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',69,0,'{"seat": 0, "do": "draw"}',1000137.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',70,0,'{"seat": 0, "do": "discard", "city": "santiago"}',1000137.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',71,0,'{"seat": 1, "do": "draw"}',1000137.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',72,0,'{"seat": 1, "do": "discard", "city": "san-francisco"}',1000137.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',73,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000139.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',74,0,'{"seat": 2, "do": "discard", "city": "amman", "by": "bot"}',1000140.5);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',75,0,'{"seat": 0, "do": "add", "city": "amsterdam", "network": 1}',1000141.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',76,0,'{"seat": 0, "do": "take", "pile": "draw"}',1000141.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',77,0,'{"seat": 1, "do": "draw"}',1000141.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',78,0,'{"seat": 1, "do": "discard", "city": "panama-city"}',1000141.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',79,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000143.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',80,0,'{"seat": 2, "do": "discard", "city": "dubai", "by": "bot"}',1000144.5);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',81,0,'{"seat": 0, "do": "draw"}',1000145.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',82,0,'{"seat": 0, "do": "discard", "city": "guadalajara"}',1000145.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',83,0,'{"seat": 1, "do": "draw"}',1000145.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',84,0,'{"seat": 1, "do": "discard", "city": "los-angeles"}',1000145.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',85,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000147.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',86,0,'{"seat": 2, "do": "discard", "city": "athens", "by": "bot"}',1000148.5);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',87,0,'{"seat": 0, "do": "add", "city": "lagos", "network": 1}',1000149.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',88,0,'{"seat": 0, "do": "take", "pile": "draw"}',1000149.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',89,0,'{"seat": 1, "do": "draw"}',1000149.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',90,0,'{"seat": 1, "do": "discard", "city": "johannesburg"}',1000149.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',91,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000151.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',92,0,'{"seat": 2, "do": "discard", "city": "tehran", "by": "bot"}',1000152.5);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',84,1,'{"seat": 1, "do": "ready", "by": "stand-in"}',1000153.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',93,0,'{"seat": 0, "do": "draw"}',1000153.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',94,0,'{"seat": 0, "do": "discard", "city": "osaka"}',1000153.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',95,1,'{"seat": 0, "do": "ready"}',1000153.0);
INSERT INTO "moves" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',96,1,'{"seat": 2, "do": "ready", "by": "bot"}',1000153.5);
INSERT INTO "moves" VALUES('44475b0b020e4823b66d5a0393ec97f7',0,0,'{"seat": 3, "do": "ready"}',1000154.0);
INSERT INTO "moves" VALUES('44475b0b020e4823b66d5a0393ec97f7',1,0,'{"seat": 4, "do": "ready"}',1000154.0);
INSERT INTO "moves" VALUES('44475b0b020e4823b66d5a0393ec97f7',2,0,'{"seat": 1, "do": "ready"}',1000154.0);
INSERT INTO "moves" VALUES('44475b0b020e4823b66d5a0393ec97f7',3,0,'{"seat": 2, "do": "ready"}',1000154.0);
INSERT INTO "moves" VALUES('44475b0b020e4823b66d5a0393ec97f7',4,0,'{"seat": 0, "do": "ready"}',1000154.0);
INSERT INTO "moves" VALUES('44475b0b020e4823b66d5a0393ec97f7',5,0,'{"seat": 1, "do": "ask", "whom": 4, "region": "mediterranea"}',1000154.5);
INSERT INTO "moves" VALUES('44475b0b020e4823b66d5a0393ec97f7',6,0,'{"seat": 1, "do": "keep", "city": "mumbai"}',1000154.5);
INSERT INTO "moves" VALUES('44475b0b020e4823b66d5a0393ec97f7',7,0,'{"seat": 2, "do": "ask", "whom": 0, "region": "eastern-europe"}',1000154.5);
INSERT INTO "moves" VALUES('44475b0b020e4823b66d5a0393ec97f7',8,0,'{"seat": 2, "do": "keep", "city": "halifax"}',1000154.5);
INSERT INTO "moves" VALUES('44475b0b020e4823b66d5a0393ec97f7',9,0,'{"seat": 3, "do": "ask", "whom": 1, "region": "western-europe"}',1000154.5);
INSERT INTO "moves" VALUES('44475b0b020e4823b66d5a0393ec97f7',10,0,'{"seat": 3, "do": "keep", "city": "washington"}',1000154.5);
INSERT INTO "moves" VALUES('44475b0b020e4823b66d5a0393ec97f7',11,0,'{"seat": 4, "do": "ask", "whom": 2, "region": "pacific-asia"}',1000154.5);
INSERT INTO "moves" VALUES('44475b0b020e4823b66d5a0393ec97f7',12,0,'{"seat": 4, "do": "keep", "city": "paris"}',1000154.5);
INSERT INTO "moves" VALUES('44475b0b020e4823b66d5a0393ec97f7',13,0,'{"seat": 0, "do": "ask", "whom": 3, "region": "atlantic-north-america"}',1000154.5);
INSERT INTO "moves" VALUES('44475b0b020e4823b66d5a0393ec97f7',14,0,'{"seat": 1, "do": "ask", "whom": 2, "region": "western-asia"}',1000154.5);
INSERT INTO "moves" VALUES('44475b0b020e4823b66d5a0393ec97f7',15,0,'{"seat": 1, "do": "keep", "city": "suva"}',1000154.5);
INSERT INTO "moves" VALUES('44475b0b020e4823b66d5a0393ec97f7',16,0,'{"seat": 2, "do": "ask", "whom": 3, "region": "atlantic-north-america"}',1000154.5);
INSERT INTO "moves" VALUES('44475b0b020e4823b66d5a0393ec97f7',17,0,'{"seat": 2, "do": "keep", "city": "mexico-city"}',1000154.5);
INSERT INTO "moves" VALUES('44475b0b020e4823b66d5a0393ec97f7',18,0,'{"seat": 3, "do": "ask", "whom": 1, "region": "western-europe"}',1000154.5);
INSERT INTO "moves" VALUES('44475b0b020e4823b66d5a0393ec97f7',19,0,'{"seat": 3, "do": "keep", "city": "seattle"}',1000154.5);
INSERT INTO "moves" VALUES('44475b0b020e4823b66d5a0393ec97f7',20,0,'{"seat": 4, "do": "play", "cities": ["london", "paris"]}',1000154.5);
INSERT INTO "moves" VALUES('44475b0b020e4823b66d5a0393ec97f7',21,0,'{"seat": 4, "do": "keep", "city": "lagos"}',1000154.5);
INSERT INTO "moves" VALUES('44475b0b020e4823b66d5a0393ec97f7',22,0,'{"seat": 0, "do": "ask", "whom": 3, "region": "pacific-north-america"}',1000154.5);
INSERT INTO "moves" VALUES('44475b0b020e4823b66d5a0393ec97f7',23,0,'{"do": "bell"}',1000154.5);
INSERT INTO "moves" VALUES('44475b0b020e4823b66d5a0393ec97f7',24,0,'{"seat": 1, "do": "play", "cities": ["melbourne", "suva"]}',1000154.5);
INSERT INTO "moves" VALUES('44475b0b020e4823b66d5a0393ec97f7',25,0,'{"seat": 1, "do": "keep", "city": "seoul"}',1000154.5);
INSERT INTO "moves" VALUES('44475b0b020e4823b66d5a0393ec97f7',26,0,'{"seat": 2, "do": "play", "cities": ["havana", "mexico-city"]}',1000154.5);
INSERT INTO "moves" VALUES('44475b0b020e4823b66d5a0393ec97f7',27,0,'{"seat": 2, "do": "keep", "city": "hanoi"}',1000154.5);
INSERT INTO "moves" VALUES('44475b0b020e4823b66d5a0393ec97f7',28,0,'{"seat": 3, "do": "ask", "whom": 1, "region": "eastern-europe"}',1000154.5);
INSERT INTO "moves" VALUES('44475b0b020e4823b66d5a0393ec97f7',29,0,'{"seat": 3, "do": "keep", "city": "riga"}',1000154.5);
INSERT INTO "moves" VALUES('44475b0b020e4823b66d5a0393ec97f7',30,0,'{"seat": 4, "do": "ask", "whom": 2, "region": "western-asia"}',1000154.5);
INSERT INTO "moves" VALUES('44475b0b020e4823b66d5a0393ec97f7',31,0,'{"seat": 4, "do": "keep", "city": "lima"}',1000154.5);
INSERT INTO "moves" VALUES('44475b0b020e4823b66d5a0393ec97f7',32,0,'{"seat": 0, "do": "ask", "whom": 4, "region": "south-east-asia"}',1000154.5);
INSERT INTO "moves" VALUES('44475b0b020e4823b66d5a0393ec97f7',33,0,'{"seat": 0, "do": "keep", "city": "santiago"}',1000154.5);
INSERT INTO "moves" VALUES('b8e5903c407441f78be7816cff3d86b3',85,1,'{"seat": 2, "do": "play", "cities": ["johannesburg", "lagos", "dakar"], "by": "bot"}',1000155.0);
INSERT INTO "moves" VALUES('226586dc28ba41f38a72211325dd343b',0,0,'{"seat": 1, "do": "ready"}',1000155.0);
INSERT INTO "moves" VALUES('226586dc28ba41f38a72211325dd343b',1,0,'{"seat": 0, "do": "ready"}',1000155.0);
INSERT INTO "moves" VALUES('226586dc28ba41f38a72211325dd343b',2,0,'{"seat": 3, "do": "ready"}',1000155.0);
INSERT INTO "moves" VALUES('226586dc28ba41f38a72211325dd343b',3,0,'{"seat": 2, "do": "ready"}',1000155.0);
INSERT INTO "moves" VALUES('226586dc28ba41f38a72211325dd343b',4,0,'{"seat": 4, "do": "ready"}',1000155.0);
INSERT INTO "moves" VALUES('226586dc28ba41f38a72211325dd343b',5,0,'{"seat": 1, "do": "ask", "whom": 4, "region": "africa"}',1000155.5);
INSERT INTO "moves" VALUES('226586dc28ba41f38a72211325dd343b',6,0,'{"seat": 1, "do": "keep", "city": "amsterdam"}',1000155.5);
INSERT INTO "moves" VALUES('226586dc28ba41f38a72211325dd343b',7,0,'{"seat": 2, "do": "ask", "whom": 0, "region": "australasia"}',1000155.5);
INSERT INTO "moves" VALUES('226586dc28ba41f38a72211325dd343b',8,0,'{"seat": 2, "do": "keep", "city": "new-york"}',1000155.5);
INSERT INTO "moves" VALUES('226586dc28ba41f38a72211325dd343b',9,0,'{"seat": 3, "do": "play", "cities": ["kingston", "san-juan"]}',1000155.5);
INSERT INTO "moves" VALUES('226586dc28ba41f38a72211325dd343b',10,0,'{"seat": 3, "do": "keep", "city": "mumbai"}',1000155.5);
INSERT INTO "moves" VALUES('226586dc28ba41f38a72211325dd343b',11,0,'{"seat": 4, "do": "play", "cities": ["beijing", "sapporo"]}',1000155.5);
INSERT INTO "moves" VALUES('226586dc28ba41f38a72211325dd343b',12,0,'{"seat": 4, "do": "keep", "city": "dublin"}',1000155.5);
INSERT INTO "moves" VALUES('226586dc28ba41f38a72211325dd343b',13,0,'{"seat": 0, "do": "ask", "whom": 3, "region": "eastern-europe"}',1000155.5);
INSERT INTO "moves" VALUES('226586dc28ba41f38a72211325dd343b',14,0,'{"seat": 0, "do": "keep", "city": "tunis"}',1000155.5);
INSERT INTO "moves" VALUES('226586dc28ba41f38a72211325dd343b',15,0,'{"seat": 1, "do": "play", "cities": ["london", "amsterdam"]}',1000155.5);
INSERT INTO "moves" VALUES('226586dc28ba41f38a72211325dd343b',16,0,'{"seat": 1, "do": "keep", "city": "auckland"}',1000155.5);
INSERT INTO "moves" VALUES('226586dc28ba41f38a72211325dd343b',17,0,'{"seat": 2, "do": "ask", "whom": 3, "region": "atlantic-north-america"}',1000155.5);
INSERT INTO "moves" VALUES('226586dc28ba41f38a72211325dd343b',18,0,'{"seat": 2, "do": "keep", "city": "perth"}',1000155.5);
INSERT INTO "moves" VALUES('226586dc28ba41f38a72211325dd343b',19,0,'{"seat": 3, "do": "ask", "whom": 1, "region": "western-asia"}',1000155.5);
INSERT INTO "moves" VALUES('226586dc28ba41f38a72211325dd343b',20,0,'{"seat": 3, "do": "keep", "city": "delhi"}',1000155.5);
INSERT INTO "moves" VALUES('226586dc28ba41f38a72211325dd343b',21,0,'{"seat": 4, "do": "play", "cities": ["paris", "dublin"]}',1000155.5);
INSERT INTO "moves" VALUES('226586dc28ba41f38a72211325dd343b',22,0,'{"seat": 4, "do": "keep", "city": "zurich"}',1000155.5);
INSERT INTO "moves" VALUES('226586dc28ba41f38a72211325dd343b',23,0,'{"seat": 0, "do": "ask", "whom": 1, "region": "mediterranea"}',1000155.5);
INSERT INTO "moves" VALUES('226586dc28ba41f38a72211325dd343b',24,0,'{"seat": 0, "do": "keep", "city": "bucharest"}',1000155.5);
INSERT INTO "moves" VALUES('226586dc28ba41f38a72211325dd343b',25,0,'{"do": "bell"}',1000155.5);
INSERT INTO "moves" VALUES('226586dc28ba41f38a72211325dd343b',26,0,'{"seat": 1, "do": "ask", "whom": 4, "region": "africa"}',1000155.5);
INSERT INTO "moves" VALUES('226586dc28ba41f38a72211325dd343b',27,0,'{"seat": 1, "do": "keep", "city": "port-of-spain"}',1000155.5);
INSERT INTO "moves" VALUES('226586dc28ba41f38a72211325dd343b',28,0,'{"seat": 2, "do": "play", "cities": ["wellington", "perth"]}',1000155.5);
INSERT INTO "moves" VALUES('226586dc28ba41f38a72211325dd343b',29,0,'{"seat": 2, "do": "keep", "city": "montreal"}',1000155.5);
INSERT INTO "moves" VALUES('226586dc28ba41f38a72211325dd343b',30,0,'{"seat": 3, "do": "play", "cities": ["mumbai", "delhi"]}',1000155.5);
INSERT INTO "moves" VALUES('226586dc28ba41f38a72211325dd343b',31,0,'{"seat": 3, "do": "keep", "city": "guatemala-city"}',1000155.5);
INSERT INTO "moves" VALUES('226586dc28ba41f38a72211325dd343b',32,0,'{"seat": 4, "do": "play", "cities": ["zurich"]}',1000155.5);
INSERT INTO "moves" VALUES('226586dc28ba41f38a72211325dd343b',33,0,'{"seat": 4, "do": "keep", "city": "nairobi"}',1000155.5);
INSERT INTO "moves" VALUES('226586dc28ba41f38a72211325dd343b',34,0,'{"seat": 0, "do": "play", "cities": ["budapest", "bucharest"]}',1000155.5);
INSERT INTO "moves" VALUES('226586dc28ba41f38a72211325dd343b',35,0,'{"seat": 0, "do": "keep", "city": "shanghai"}',1000155.5);
INSERT INTO "moves" VALUES('f2d8fca566b74569916f85a9fed2ea98',0,0,'{"seat": 2, "do": "ready"}',1000156.5);
INSERT INTO "moves" VALUES('f2d8fca566b74569916f85a9fed2ea98',1,0,'{"seat": 3, "do": "ready"}',1000156.5);
INSERT INTO "moves" VALUES('f2d8fca566b74569916f85a9fed2ea98',2,0,'{"seat": 1, "do": "ready"}',1000156.5);
INSERT INTO "moves" VALUES('f2d8fca566b74569916f85a9fed2ea98',3,0,'{"seat": 0, "do": "ready"}',1000156.5);
CREATE TABLE papers (
	check_id VARCHAR NOT NULL, 
	pupil_id VARCHAR NOT NULL, 
	questions JSON NOT NULL, 
	given JSON NOT NULL, clock_from DOUBLE, handed_in BOOLEAN DEFAULT 1 NOT NULL, 
	CONSTRAINT pk_papers PRIMARY KEY (check_id, pupil_id), 
	CONSTRAINT fk_papers_check_id FOREIGN KEY(check_id) REFERENCES checks (id) ON DELETE CASCADE, 
	CONSTRAINT fk_papers_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE CASCADE
);
INSERT INTO "papers" VALUES('65f19d6163314c0c945b76f066d3e829','03d8efd6186440db83d45d9d61af0ecb','[["country", "athens", ["athens", "MK", "RO", "AL"], false], ["country", "port-moresby", ["FM", "port-moresby", "PW", "VU"], false], ["spot", "dubai", ["athens", "cairo", "budapest", "dubai"], false], ["country", "atlanta", ["BZ", "JM", "atlanta", "CA"], false], ["spot", "riga", ["zurich", "dublin", "algiers", "riga"], false], ["spot", "amsterdam", ["budapest", "athens", "tunis", "amsterdam"], false], ["spot", "buenos-aires", ["atlanta", "guatemala-city", "buenos-aires", "santo-domingo"], false], ["spot", "bangkok", ["bangkok", "hong-kong", "kuala-lumpur", "manila"], false], ["country", "kinshasa", ["CG", "kinshasa", "CM", "GQ"], false], ["country", "havana", ["HN", "havana", "HT", "BZ"], false], ["spot", "anchorage", ["washington", "havana", "halifax", "anchorage"], false], ["country", "osaka", ["KP", "osaka", "PW", "MN"], false]]','["athens", "port-moresby", "dubai", "atlanta", "riga", "amsterdam", "buenos-aires", "bangkok", "kinshasa", "HT", "washington", "PW"]',NULL,1);
INSERT INTO "papers" VALUES('65f19d6163314c0c945b76f066d3e829','32f6b09048164de08678f137e0d1cbae','[["country", "toronto", ["BS", "toronto", "JM", "DO"], false], ["spot", "yangon", ["mumbai", "yangon", "delhi", "riyadh"], false], ["spot", "tunis", ["tunis", "london", "prague", "bucharest"], false], ["country", "berlin", ["NL", "berlin", "CZ", "SK"], false], ["spot", "beijing", ["shanghai", "hanoi", "beijing", "bangkok"], false], ["country", "seattle", ["BS", "seattle", "GT", "BZ"], false], ["spot", "riyadh", ["yangon", "karachi", "riyadh", "delhi"], false], ["country", "auckland", ["WS", "TV", "auckland", "AU"], false], ["spot", "lagos", ["lagos", "kinshasa", "rome", "dakar"], false], ["spot", "santo-domingo", ["santo-domingo", "washington", "guatemala-city", "mexico-city"], false], ["country", "quito", ["CR", "VE", "quito", "CO"], false], ["country", "prague", ["SI", "DE", "prague", "SK"], false]]','["toronto", "yangon", "tunis", "CZ", "bangkok", "GT", "delhi", "AU", "kinshasa", "washington", "CO", "SK"]',NULL,1);
INSERT INTO "papers" VALUES('65f19d6163314c0c945b76f066d3e829','93ab9b8d1cb04b67a6e1ade810412b7c','[["spot", "sapporo", ["osaka", "manila", "hong-kong", "sapporo"], false], ["spot", "quito", ["santo-domingo", "new-york", "quito", "atlanta"], false], ["country", "bangkok", ["bangkok", "VN", "SG", "MM"], false], ["spot", "nairobi", ["kinshasa", "nairobi", "addis-ababa", "lagos"], false], ["spot", "los-angeles", ["denver", "los-angeles", "anchorage", "seattle"], false], ["country", "barcelona", ["DZ", "FR", "barcelona", "CH"], false], ["country", "berlin", ["SK", "NL", "DK", "berlin"], false], ["country", "atlanta", ["HT", "atlanta", "CA", "BZ"], false], ["spot", "mexico-city", ["atlanta", "san-francisco", "mexico-city", "seattle"], false], ["spot", "tehran", ["delhi", "tehran", "bangkok", "karachi"], false], ["country", "sydney", ["sydney", "FJ", "VU", "SB"], false], ["country", "warsaw", ["BY", "SK", "warsaw", "LT"], false]]','["sapporo", "quito", "bangkok", "nairobi", "los-angeles", "barcelona", "SK", "CA", "seattle", "bangkok", "FJ", "LT"]',NULL,1);
INSERT INTO "papers" VALUES('65f19d6163314c0c945b76f066d3e829','cc1276a703c44295a63dcfdb18698511','[["country", "prague", ["SK", "AT", "prague", "HU"], false], ["spot", "washington", ["montreal", "washington", "havana", "atlanta"], false], ["spot", "guatemala-city", ["toronto", "atlanta", "havana", "guatemala-city"], false], ["country", "shanghai", ["KP", "shanghai", "VN", "KR"], false], ["spot", "manila", ["sydney", "manila", "port-moresby", "perth"], false], ["country", "dublin", ["GB", "FR", "dublin", "LU"], false], ["spot", "beirut", ["bucharest", "beirut", "moscow", "warsaw"], false], ["country", "quito", ["quito", "NI", "CO", "VE"], false], ["country", "vancouver", ["vancouver", "MX", "BS", "CU"], false], ["spot", "lagos", ["lagos", "algiers", "kinshasa", "dakar"], false], ["spot", "tehran", ["tehran", "hanoi", "mumbai", "karachi"], false], ["country", "port-moresby", ["port-moresby", "PW", "SB", "TL"], false]]','["HU", "havana", "toronto", "VN", "port-moresby", "LU", "moscow", "NI", "MX", "algiers", "hanoi", "PW"]',NULL,1);
INSERT INTO "papers" VALUES('65f19d6163314c0c945b76f066d3e829','dca7eb3644a541abab10fe3d0852e727','[["spot", "buenos-aires", ["port-of-spain", "buenos-aires", "rio-de-janeiro", "quito"], false], ["country", "kinshasa", ["AO", "CF", "kinshasa", "CM"], false], ["spot", "san-juan", ["port-of-spain", "kingston", "san-juan", "atlanta"], false], ["country", "zurich", ["SM", "FR", "zurich", "LI"], false], ["country", "vancouver", ["US", "vancouver", "CU", "BZ"], false], ["country", "riga", ["riga", "LT", "FI", "BY"], false], ["country", "tehran", ["GE", "tehran", "AZ", "IQ"], false], ["spot", "algiers", ["london", "rome", "berlin", "algiers"], false], ["country", "kuala-lumpur", ["LA", "kuala-lumpur", "BN", "KH"], false], ["spot", "suva", ["jakarta", "perth", "suva", "sydney"], false], ["spot", "atlanta", ["atlanta", "port-of-spain", "santo-domingo", "bogota"], false], ["spot", "hong-kong", ["hong-kong", "beijing", "seoul", "sapporo"], false]]','["buenos-aires", "kinshasa", "san-juan", "zurich", "vancouver", "riga", "tehran", "algiers", "kuala-lumpur", "suva", "atlanta", "hong-kong"]',NULL,1);
CREATE TABLE people (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT pk_people PRIMARY KEY (id)
);
INSERT INTO "people" VALUES('cf52e92516094e55b0356f5360b07b94','Cheery Hare',1000000.0);
INSERT INTO "people" VALUES('71a5cfcba87b4316bb1f66677e80e120','Björn',1000000.0);
INSERT INTO "people" VALUES('615421c77e824f2a8b7d8acc57ea2ba3','Frosty Orca',1000000.0);
INSERT INTO "people" VALUES('9872572a6be043159ae5cd8c709451b1','Eager Tiger',1000037.0);
INSERT INTO "people" VALUES('3d518160ca454825a55a7417baefeb4e','Björn',1000037.0);
INSERT INTO "people" VALUES('65c5a798e47b4478b1f04e2f6de1b21a','Daring Heron',1000037.0);
INSERT INTO "people" VALUES('f0e6c4834f6b4c549b6458d3ac2ee184','Jolly Hare',1000092.0);
INSERT INTO "people" VALUES('fd5757ec85a44be1aa561b2c999edc4e','Björn',1000092.0);
INSERT INTO "people" VALUES('48e74833ecbd4c16973759800e100aa1','Lively Tiger',1000092.0);
INSERT INTO "people" VALUES('6854b3159c86471ab16d31ad24bbcf35','Merry Badger',1000153.0);
INSERT INTO "people" VALUES('cc1276a703c44295a63dcfdb18698511','Cheery Llama',1000153.0);
INSERT INTO "people" VALUES('32f6b09048164de08678f137e0d1cbae','Snowy Koala',1000153.0);
INSERT INTO "people" VALUES('93ab9b8d1cb04b67a6e1ade810412b7c','Nimble Owl',1000153.0);
INSERT INTO "people" VALUES('03d8efd6186440db83d45d9d61af0ecb','Happy Kiwi',1000153.0);
INSERT INTO "people" VALUES('dca7eb3644a541abab10fe3d0852e727','Keen Crane',1000153.0);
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
INSERT INTO "placings" VALUES('1af8862facad42858cecf2a518291028',1,'dca7eb3644a541abab10fe3d0852e727','44475b0b020e4823b66d5a0393ec97f7',1,0,'[4, 2, 2, 0, 2]',4,0,0,'[0, 0, 0, 0, 0]');
INSERT INTO "placings" VALUES('1af8862facad42858cecf2a518291028',1,'93ab9b8d1cb04b67a6e1ade810412b7c','44475b0b020e4823b66d5a0393ec97f7',1,1,'[4, 2, 2, 0, 2]',6,0,0,'[0, 0, 0, 0, 0]');
INSERT INTO "placings" VALUES('1af8862facad42858cecf2a518291028',1,'03d8efd6186440db83d45d9d61af0ecb','44475b0b020e4823b66d5a0393ec97f7',1,2,'[4, 2, 2, 0, 2]',6,0,0,'[0, 0, 0, 0, 0]');
INSERT INTO "placings" VALUES('1af8862facad42858cecf2a518291028',1,'cc1276a703c44295a63dcfdb18698511','44475b0b020e4823b66d5a0393ec97f7',1,3,'[4, 2, 2, 0, 2]',6,0,0,'[0, 0, 0, 0, 0]');
INSERT INTO "placings" VALUES('1af8862facad42858cecf2a518291028',1,'32f6b09048164de08678f137e0d1cbae','44475b0b020e4823b66d5a0393ec97f7',1,4,'[4, 2, 2, 0, 2]',6,0,0,'[0, 0, 0, 0, 0]');
INSERT INTO "placings" VALUES('e6dd9129cd9044e197ac08008fdf667c',1,'32f6b09048164de08678f137e0d1cbae','226586dc28ba41f38a72211325dd343b',1,0,'[2, 2, 2, 4, 5]',6,0,0,'[0, 0, 0, 0, 0]');
INSERT INTO "placings" VALUES('e6dd9129cd9044e197ac08008fdf667c',1,'cc1276a703c44295a63dcfdb18698511','226586dc28ba41f38a72211325dd343b',1,1,'[2, 2, 2, 4, 5]',6,0,0,'[0, 0, 0, 0, 0]');
INSERT INTO "placings" VALUES('e6dd9129cd9044e197ac08008fdf667c',1,'03d8efd6186440db83d45d9d61af0ecb','226586dc28ba41f38a72211325dd343b',1,2,'[2, 2, 2, 4, 5]',6,0,0,'[0, 0, 0, 0, 0]');
INSERT INTO "placings" VALUES('e6dd9129cd9044e197ac08008fdf667c',1,'93ab9b8d1cb04b67a6e1ade810412b7c','226586dc28ba41f38a72211325dd343b',1,3,'[2, 2, 2, 4, 5]',6,0,0,'[0, 0, 0, 0, 0]');
INSERT INTO "placings" VALUES('e6dd9129cd9044e197ac08008fdf667c',1,'dca7eb3644a541abab10fe3d0852e727','226586dc28ba41f38a72211325dd343b',1,4,'[2, 2, 2, 4, 5]',6,0,0,'[0, 0, 0, 0, 0]');
INSERT INTO "placings" VALUES('e6dd9129cd9044e197ac08008fdf667c',2,'dca7eb3644a541abab10fe3d0852e727','f2d8fca566b74569916f85a9fed2ea98',1,0,'[]',0,0,0,'[]');
INSERT INTO "placings" VALUES('e6dd9129cd9044e197ac08008fdf667c',2,'03d8efd6186440db83d45d9d61af0ecb','f2d8fca566b74569916f85a9fed2ea98',1,1,'[]',0,0,0,'[]');
INSERT INTO "placings" VALUES('e6dd9129cd9044e197ac08008fdf667c',2,'cc1276a703c44295a63dcfdb18698511','f2d8fca566b74569916f85a9fed2ea98',1,2,'[]',0,0,0,'[]');
INSERT INTO "placings" VALUES('e6dd9129cd9044e197ac08008fdf667c',2,'32f6b09048164de08678f137e0d1cbae','f2d8fca566b74569916f85a9fed2ea98',1,2,'[]',0,0,0,'[]');
INSERT INTO "placings" VALUES('e6dd9129cd9044e197ac08008fdf667c',2,'93ab9b8d1cb04b67a6e1ade810412b7c','f2d8fca566b74569916f85a9fed2ea98',1,3,'[]',0,0,0,'[]');
CREATE TABLE presences (
	worker_id VARCHAR NOT NULL, 
	tab VARCHAR NOT NULL, 
	place_id VARCHAR NOT NULL, 
	who VARCHAR NOT NULL, 
	"view" VARCHAR NOT NULL, 
	CONSTRAINT pk_presences PRIMARY KEY (worker_id, tab), 
	CONSTRAINT fk_presences_worker_id FOREIGN KEY(worker_id) REFERENCES workers (id) ON DELETE CASCADE
);
INSERT INTO "presences" VALUES('155657041c5445ddb34ebbe7322df0a7','c7d88100d9c01b755e59afc1977e8a3b94331a54b0fb48d75a87c1f22291b1b8','ad435def17b6489cac906afd42d0317e','cf52e92516094e55b0356f5360b07b94','own');
INSERT INTO "presences" VALUES('155657041c5445ddb34ebbe7322df0a7','2c67d5860de2296330b3723ac5a82155fb17379f75e014e0f9a90fef1f7e83a6','ad435def17b6489cac906afd42d0317e','71a5cfcba87b4316bb1f66677e80e120','own');
INSERT INTO "presences" VALUES('155657041c5445ddb34ebbe7322df0a7','f5faac9ce4697dc8e2fff980cfc3925e08c61e04a68c17ed1edb7325b74efb17','ad435def17b6489cac906afd42d0317e','615421c77e824f2a8b7d8acc57ea2ba3','own');
INSERT INTO "presences" VALUES('155657041c5445ddb34ebbe7322df0a7','176faf418fea29f4ea5b35b2cf255fdc686cfb3fd4b2d6d7c7c6314a0f462681','205827db0224425abe4d1da5b2607acd','9872572a6be043159ae5cd8c709451b1','own');
INSERT INTO "presences" VALUES('155657041c5445ddb34ebbe7322df0a7','a644707d49221e1f7caa4c4c6f58a904e3949d94b3abfcbbbec085bc9ba53b75','205827db0224425abe4d1da5b2607acd','3d518160ca454825a55a7417baefeb4e','own');
INSERT INTO "presences" VALUES('155657041c5445ddb34ebbe7322df0a7','d57565605b208f40804af1ff1476365e476dcf005b511438766edb51239755de','205827db0224425abe4d1da5b2607acd','65c5a798e47b4478b1f04e2f6de1b21a','own');
INSERT INTO "presences" VALUES('155657041c5445ddb34ebbe7322df0a7','fa5ba2ae3fcc63a951cd6b7a90d39cb32bb0b848611eb6c29c4adfc84eed4cc6','3af3940c500f4964af6a48e5c7f5f2a1','f0e6c4834f6b4c549b6458d3ac2ee184','own');
INSERT INTO "presences" VALUES('155657041c5445ddb34ebbe7322df0a7','7a35cb15c6c7f996207c90886b942a4846a912ad096203e9980477f855d5b4f7','3af3940c500f4964af6a48e5c7f5f2a1','fd5757ec85a44be1aa561b2c999edc4e','own');
INSERT INTO "presences" VALUES('155657041c5445ddb34ebbe7322df0a7','01fdf1ae9e6aab6d003aeaf219155d684e9d73eb6d32cf8d39c0a5b3c041d1f3','3af3940c500f4964af6a48e5c7f5f2a1','48e74833ecbd4c16973759800e100aa1','own');
INSERT INTO "presences" VALUES('155657041c5445ddb34ebbe7322df0a7','cddb254fc18b3b5a5e39d87e2cdfc4a79397b7aad4b3bcf886a3c3dce76e1e79','314437f0f5d643b99b7b566a874c646e','6ce21c68f422553ffb74ff0666c61953bffc4418cc9ad38a264f5538f1ac49d9','console');
INSERT INTO "presences" VALUES('155657041c5445ddb34ebbe7322df0a7','34285370fbdac9d2c4e1785c030c561b454525196c49f73dd23a3907c74d520e','314437f0f5d643b99b7b566a874c646e','ef25c83a76f70b5d1722b62cb3d915348bdd3b42cbc70639982ad867fc2eb3f5','own');
INSERT INTO "presences" VALUES('155657041c5445ddb34ebbe7322df0a7','fde34d47d56b05263dba92eaf7f6741f424cef19f4a01d415c987bcb21aeb68f','314437f0f5d643b99b7b566a874c646e','16f751356433386b407f2044498d9a9ec497036a928cfbea2a211ae26003c381','own');
INSERT INTO "presences" VALUES('155657041c5445ddb34ebbe7322df0a7','346c0e853db7b8f27ffd5d2bd4d33f63d8342a33894345def7fa5da2ed9ce385','314437f0f5d643b99b7b566a874c646e','1c1d9ba77a83bb162b82f871a6e57c552f427b8f13e26e406263b1de6b2d6575','own');
INSERT INTO "presences" VALUES('155657041c5445ddb34ebbe7322df0a7','8751869bbcc6d60c45c26602dafdbc446085e0e8f02b0de3b3faa6ed5a2a07d2','314437f0f5d643b99b7b566a874c646e','c89a786fe330986f91601f956d9374f7a924e6f0e09b8ab6970a5d21f2b7eea4','own');
INSERT INTO "presences" VALUES('155657041c5445ddb34ebbe7322df0a7','2e68a531feff9a14f3a58afc65fba288ecf2ae97ca96a1771adb6bb5d67a22be','314437f0f5d643b99b7b566a874c646e','8eebe3d32ddec15c0f41259e60ffd877cbe8e3adad6b11d9e47c11f3bf87cefb','own');
INSERT INTO "presences" VALUES('155657041c5445ddb34ebbe7322df0a7','3cdef8f6d39949db196e3c51870245a1ba9649618b2249b98564ec8f748bc5b5','314437f0f5d643b99b7b566a874c646e','358a7dc3c50c2289071424fc2985185cc72cc0ebc07cfa27c4e7de21272ecee7','own');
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
INSERT INTO "pupils" VALUES('cc1276a703c44295a63dcfdb18698511','314437f0f5d643b99b7b566a874c646e',0,'FFDRXHMBDDDB','Cheery Llama','Zoë','Müller','0071',0,'["32f6b09048164de08678f137e0d1cbae"]',0,NULL,'','[]',1,1);
INSERT INTO "pupils" VALUES('32f6b09048164de08678f137e0d1cbae','314437f0f5d643b99b7b566a874c646e',1,'KTBTXTPWVMVT','Snowy Koala','Sam','Okafor','0072',0,'["cc1276a703c44295a63dcfdb18698511"]',0,NULL,'','[]',1,1);
INSERT INTO "pupils" VALUES('93ab9b8d1cb04b67a6e1ade810412b7c','314437f0f5d643b99b7b566a874c646e',2,'BKXFNCJPKRBC','Nimble Owl','李','明','0073',1,'[]',0,NULL,'','[]',1,1);
INSERT INTO "pupils" VALUES('03d8efd6186440db83d45d9d61af0ecb','314437f0f5d643b99b7b566a874c646e',3,'KNKKWCVMJNTV','Happy Kiwi','Ida','Lindqvist','0074',0,'[]',0,NULL,'','[]',1,1);
INSERT INTO "pupils" VALUES('dca7eb3644a541abab10fe3d0852e727','314437f0f5d643b99b7b566a874c646e',4,'NDVWWFWRMVWN','Keen Crane','Tomás','O''Neill','0075',0,'[]',0,NULL,'','[]',1,1);
CREATE TABLE race_places (
	race_id VARCHAR NOT NULL, 
	pupil_id VARCHAR NOT NULL, 
	place INTEGER NOT NULL, 
	placed INTEGER NOT NULL, 
	seconds DOUBLE NOT NULL, 
	CONSTRAINT pk_race_places PRIMARY KEY (race_id, pupil_id), 
	CONSTRAINT fk_race_places_race_id FOREIGN KEY(race_id) REFERENCES race_results (id) ON DELETE CASCADE, 
	CONSTRAINT fk_race_places_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE CASCADE
);
INSERT INTO "race_places" VALUES('baf3ae1568ee4d4b9c9e2e2fa2089b73','cc1276a703c44295a63dcfdb18698511',1,1,0.0);
CREATE TABLE race_results (
	id VARCHAR NOT NULL, 
	class_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	cities INTEGER NOT NULL, 
	ended_at DOUBLE NOT NULL, 
	on_show BOOLEAN NOT NULL, 
	CONSTRAINT pk_race_results PRIMARY KEY (id), 
	CONSTRAINT fk_race_results_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "race_results" VALUES('baf3ae1568ee4d4b9c9e2e2fa2089b73','314437f0f5d643b99b7b566a874c646e',1,7,1000154.0,0);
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
	version INTEGER NOT NULL, deck VARCHAR DEFAULT 'world' NOT NULL, used_at DOUBLE DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_rooms PRIMARY KEY (id), 
	CONSTRAINT fk_rooms_host_id FOREIGN KEY(host_id) REFERENCES people (id), 
	CONSTRAINT uq_rooms_code UNIQUE (code)
);
INSERT INTO "rooms" VALUES('ad435def17b6489cac906afd42d0317e','WCRHN','cf52e92516094e55b0356f5360b07b94',1,'fish',1,'{}',60,'{"explorer": true}','d64dee0b6d8741bcbfb8b383f328120a',NULL,1000000.0,NULL,1000000.0,1000000.0,11,'world',0.0);
INSERT INTO "rooms" VALUES('205827db0224425abe4d1da5b2607acd','DVRBX','9872572a6be043159ae5cd8c709451b1',1,'rummy',3,'{}',60,'{"explorer": true}','b8e5903c407441f78be7816cff3d86b3',NULL,1000037.0,NULL,1000037.0,1000092.0,13,'world',92.0);
INSERT INTO "rooms" VALUES('3af3940c500f4964af6a48e5c7f5f2a1','PTJVM','f0e6c4834f6b4c549b6458d3ac2ee184',1,'connections',3,'{}',259200,'{"explorer": true}','ae0360d6b2ed4a6d8f19fdca854654ff',NULL,1000092.0,NULL,1000092.0,1000153.0,13,'world',153.0);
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
	time_factor INTEGER NOT NULL, seen JSON DEFAULT '[]' NOT NULL, pins JSON DEFAULT '[]' NOT NULL, partner_id VARCHAR, missed BOOLEAN DEFAULT 0 NOT NULL, shared BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_seats PRIMARY KEY (table_id, number), 
	CONSTRAINT fk_seats_person_id FOREIGN KEY(person_id) REFERENCES people (id), 
	CONSTRAINT fk_seats_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('d64dee0b6d8741bcbfb8b383f328120a',0,'cf52e92516094e55b0356f5360b07b94',NULL,'Cheery Hare',NULL,NULL,0,NULL,NULL,NULL,1000037.0,0,'{"asked": ["barcelona", "port-of-spain"], "city": "port-of-spain", "answer": null, "last": null, "journey": [["anchorage", "guatemala-city", "halifax", "jakarta", "los-angeles", "osaka", "phnom-penh", "santo-domingo", "seoul", "toronto", "yangon"], [], 0, false]}',1,'[]','[{"yangon": "passed", "jakarta": "passed", "seoul": "passed", "osaka": "passed", "phnom-penh": "passed", "halifax": "passed", "toronto": "passed", "guatemala-city": "passed", "santo-domingo": "passed", "los-angeles": "passed", "anchorage": "passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('d64dee0b6d8741bcbfb8b383f328120a',1,'71a5cfcba87b4316bb1f66677e80e120',NULL,'Björn',NULL,NULL,0,NULL,NULL,NULL,1000037.0,0,'{"asked": ["barcelona", "port-of-spain"], "city": "", "answer": null, "last": null, "journey": [["bangkok", "havana", "kingston", "manila", "paris", "perth", "port-moresby", "stockholm", "wellington", "zurich"], [], 0, false]}',1,'[]','[{"paris": "passed", "stockholm": "passed", "port-moresby": "passed", "perth": "passed", "bangkok": "passed", "manila": "passed", "zurich": "passed", "wellington": "passed", "kingston": "passed", "havana": "passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('d64dee0b6d8741bcbfb8b383f328120a',2,NULL,'easy','Cosy Owl',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{"answer": null, "last": null}',1,'[]','[{"athens": "wrong", "tunis": "wrong", "algiers": "wrong", "buenos-aires": "right", "quito": "wrong", "lagos": "right", "nairobi": "right", "addis-ababa": "right", "vancouver": "wrong", "san-francisco": "wrong", "suva": "right", "melbourne": "wrong"}]',NULL,0,0);
INSERT INTO "seats" VALUES('b8e5903c407441f78be7816cff3d86b3',0,'9872572a6be043159ae5cd8c709451b1',NULL,'Eager Tiger',NULL,NULL,1,NULL,NULL,NULL,NULL,0,'{"asked": ["dakar", "washington", "shanghai"], "city": "shanghai", "answer": null, "last": null, "journey": [["dubai", "guatemala-city", "havana", "kingston", "mumbai", "riyadh", "santo-domingo", "tehran"], [], 0, false]}',1,'[]','[{"mumbai": "passed", "tehran": "passed", "riyadh": "passed", "havana": "passed", "guatemala-city": "passed", "kingston": "passed", "santo-domingo": "passed", "dubai": "passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('b8e5903c407441f78be7816cff3d86b3',1,'3d518160ca454825a55a7417baefeb4e',NULL,'Björn',NULL,NULL,1,NULL,NULL,NULL,NULL,0,'{"asked": ["havana", "melbourne", "los-angeles", "tokyo", "sapporo", "port-moresby"], "city": "port-moresby", "answer": null, "last": null, "journey": [["athens", "auckland", "beirut", "cairo", "perth", "port-moresby", "sydney", "tunis"], [], 0, false]}',1,'[]','[{"sydney": "passed", "perth": "passed", "port-moresby": "passed", "athens": "passed", "cairo": "passed", "beirut": "passed", "tunis": "passed", "auckland": "passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('b8e5903c407441f78be7816cff3d86b3',2,NULL,'easy','Lucky Falcon',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{"answer": null, "last": null}',1,'[]','[{"atlanta": "wrong", "montreal": "wrong", "boston": "right", "new-york": "right", "hong-kong": "right", "beijing": "wrong", "osaka": "wrong", "washington": "wrong"}, {"johannesburg": "wrong", "lagos": "wrong", "dakar": "right"}]',NULL,0,0);
INSERT INTO "seats" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',0,'f0e6c4834f6b4c549b6458d3ac2ee184',NULL,'Jolly Hare',NULL,NULL,1,NULL,NULL,NULL,NULL,0,'{"asked": ["paris", "shanghai", "port-moresby", "santiago"], "city": "santiago", "answer": null, "last": null, "journey": [["algiers", "amsterdam", "lagos", "rome", "stockholm", "tunis"], [], 0, false]}',1,'[]','[{"tunis": "passed", "stockholm": "passed", "algiers": "passed", "rome": "passed", "amsterdam": "passed", "lagos": "passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',1,'fd5757ec85a44be1aa561b2c999edc4e',NULL,'Björn',NULL,NULL,1,NULL,NULL,NULL,NULL,0,'{"asked": ["buenos-aires", "san-francisco", "jakarta", "addis-ababa"], "city": "addis-ababa", "answer": null, "last": null, "journey": [["beirut", "dublin", "gibraltar", "london", "paris"], [], 0, false]}',1,'[]','[{"london": "passed", "paris": "passed", "dublin": "passed", "gibraltar": "passed", "beirut": "passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff',2,NULL,'easy','Swift Owl',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{"answer": null, "last": null}',1,'[]','[{"montreal": "wrong", "toronto": "wrong", "boston": "wrong", "chicago": "right", "new-york": "wrong", "auckland": "wrong", "sydney": "right", "perth": "wrong", "washington": "right"}]',NULL,0,0);
INSERT INTO "seats" VALUES('44475b0b020e4823b66d5a0393ec97f7',0,'dca7eb3644a541abab10fe3d0852e727',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000154.5,0,'{"asked": ["bangkok"], "city": "bangkok", "answer": null, "last": null, "journey": [["los-angeles", "new-york", "tijuana", "washington"], [], 0, false]}',1,'[]','[{"washington": "passed", "new-york": "passed", "tijuana": "passed", "los-angeles": "passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('44475b0b020e4823b66d5a0393ec97f7',1,'93ab9b8d1cb04b67a6e1ade810412b7c',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000154.5,0,'{"asked": ["tijuana", "montreal"], "city": "montreal", "answer": null, "last": null, "journey": [["melbourne", "suva"], [], 0, false]}',2,'[]','[{"melbourne": "passed", "suva": "passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('44475b0b020e4823b66d5a0393ec97f7',2,'03d8efd6186440db83d45d9d61af0ecb',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000154.5,0,'{"asked": ["kinshasa"], "city": "kinshasa", "answer": null, "last": null, "journey": [["havana", "mexico-city"], [], 0, false]}',1,'[]','[{"havana": "passed", "mexico-city": "passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('44475b0b020e4823b66d5a0393ec97f7',3,'cc1276a703c44295a63dcfdb18698511',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000154.5,0,'{"asked": ["vancouver"], "city": "vancouver", "answer": null, "last": null, "journey": [[], [], 1, false]}',1,'[]','[]',NULL,0,0);
INSERT INTO "seats" VALUES('44475b0b020e4823b66d5a0393ec97f7',4,'32f6b09048164de08678f137e0d1cbae',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000154.5,0,'{"asked": ["mumbai"], "city": "mumbai", "answer": null, "last": null, "journey": [["london", "paris"], [], 0, false]}',1,'[]','[{"london": "passed", "paris": "passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('226586dc28ba41f38a72211325dd343b',0,'32f6b09048164de08678f137e0d1cbae',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000155.5,0,'{"asked": ["barcelona"], "city": "barcelona", "answer": null, "last": null, "journey": [["bucharest", "budapest"], [], 0, false]}',1,'[]','[{"budapest": "passed", "bucharest": "passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('226586dc28ba41f38a72211325dd343b',1,'cc1276a703c44295a63dcfdb18698511',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000155.5,0,'{"asked": ["montreal", "bucharest"], "city": "bucharest", "answer": null, "last": null, "journey": [["amsterdam"], ["fish"], 1, false]}',1,'[]','[{"london": "passed", "amsterdam": "passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('226586dc28ba41f38a72211325dd343b',2,'03d8efd6186440db83d45d9d61af0ecb',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000155.5,0,'{"asked": ["athens"], "city": "athens", "answer": null, "last": null, "journey": [["perth", "wellington"], [], 0, false]}',1,'[]','[{"wellington": "passed", "perth": "passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('226586dc28ba41f38a72211325dd343b',3,'93ab9b8d1cb04b67a6e1ade810412b7c',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000155.5,0,'{"asked": ["montreal"], "city": "montreal", "answer": null, "last": null, "journey": [["delhi", "kingston", "mumbai", "san-juan"], ["fish"], 0, false]}',2,'[]','[{"kingston": "passed", "san-juan": "passed", "mumbai": "passed", "delhi": "passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('226586dc28ba41f38a72211325dd343b',4,'dca7eb3644a541abab10fe3d0852e727',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000155.5,0,'{"asked": ["melbourne", "vancouver"], "city": "vancouver", "answer": null, "last": null, "journey": [["beijing", "dublin", "sapporo", "zurich"], ["fish"], 0, false]}',1,'[]','[{"beijing": "passed", "sapporo": "passed", "paris": "passed", "dublin": "passed", "zurich": "passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('f2d8fca566b74569916f85a9fed2ea98',0,'dca7eb3644a541abab10fe3d0852e727',NULL,'',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{"asked": ["gdansk"], "city": "gdansk", "answer": null}',1,'[]','[]',NULL,0,0);
INSERT INTO "seats" VALUES('f2d8fca566b74569916f85a9fed2ea98',1,'03d8efd6186440db83d45d9d61af0ecb',NULL,'',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{"asked": ["gdansk"], "city": "gdansk", "answer": null}',1,'[]','[]',NULL,0,0);
INSERT INTO "seats" VALUES('f2d8fca566b74569916f85a9fed2ea98',2,'cc1276a703c44295a63dcfdb18698511',NULL,'',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{"asked": ["cologne"], "city": "cologne", "answer": null}',1,'[]','[]','32f6b09048164de08678f137e0d1cbae',0,0);
INSERT INTO "seats" VALUES('f2d8fca566b74569916f85a9fed2ea98',3,'93ab9b8d1cb04b67a6e1ade810412b7c',NULL,'',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{"asked": ["valencia"], "city": "valencia", "answer": null}',2,'[]','[]',NULL,0,0);
CREATE TABLE sign_ins (
	cookie_hash VARCHAR NOT NULL, 
	pupil_id VARCHAR NOT NULL, 
	made_at DOUBLE NOT NULL, 
	is_partner BOOLEAN NOT NULL, 
	CONSTRAINT pk_sign_ins PRIMARY KEY (cookie_hash, pupil_id), 
	CONSTRAINT fk_sign_ins_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE CASCADE
);
INSERT INTO "sign_ins" VALUES('ef25c83a76f70b5d1722b62cb3d915348bdd3b42cbc70639982ad867fc2eb3f5','cc1276a703c44295a63dcfdb18698511',1000153.0,0);
INSERT INTO "sign_ins" VALUES('16f751356433386b407f2044498d9a9ec497036a928cfbea2a211ae26003c381','32f6b09048164de08678f137e0d1cbae',1000153.0,0);
INSERT INTO "sign_ins" VALUES('1c1d9ba77a83bb162b82f871a6e57c552f427b8f13e26e406263b1de6b2d6575','93ab9b8d1cb04b67a6e1ade810412b7c',1000153.0,0);
INSERT INTO "sign_ins" VALUES('c89a786fe330986f91601f956d9374f7a924e6f0e09b8ab6970a5d21f2b7eea4','03d8efd6186440db83d45d9d61af0ecb',1000153.0,0);
INSERT INTO "sign_ins" VALUES('8eebe3d32ddec15c0f41259e60ffd877cbe8e3adad6b11d9e47c11f3bf87cefb','dca7eb3644a541abab10fe3d0852e727',1000153.0,0);
INSERT INTO "sign_ins" VALUES('ef25c83a76f70b5d1722b62cb3d915348bdd3b42cbc70639982ad867fc2eb3f5','32f6b09048164de08678f137e0d1cbae',1000156.0,1);
CREATE TABLE spare_codes (
	code VARCHAR NOT NULL, 
	pupil_id VARCHAR NOT NULL, 
	CONSTRAINT pk_spare_codes PRIMARY KEY (code), 
	CONSTRAINT fk_spare_codes_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE CASCADE
);
INSERT INTO "spare_codes" VALUES('RFRKVKFDFDBD','03d8efd6186440db83d45d9d61af0ecb');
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
INSERT INTO "tables" VALUES('d64dee0b6d8741bcbfb8b383f328120a','ad435def17b6489cac906afd42d0317e',NULL,'fish',1,'{}',60,NULL,1,61,1,'d64dee0b.1.over',1000037.0,1000037.0,1000037.3,'{}',NULL,NULL,1000000.0,85,'world','{"explorer": true}','1c49ccd69823f5ae');
INSERT INTO "tables" VALUES('b8e5903c407441f78be7816cff3d86b3','205827db0224425abe4d1da5b2607acd',NULL,'rummy',3,'{"set_points": [3, 6, 10]}',60,NULL,2,86,0,'b8e5903c.2.1',1000155.0,1000155.0,NULL,'{}',NULL,1000215.0,1000037.0,125,'world','{"explorer": true}','8328c8b6f6c337d2');
INSERT INTO "tables" VALUES('ae0360d6b2ed4a6d8f19fdca854654ff','3af3940c500f4964af6a48e5c7f5f2a1',NULL,'connections',3,'{}',259200,NULL,2,97,0,'ae0360d6.2.last-arrange',1000153.0,1000153.0,NULL,'{}',NULL,1000273.0,1000092.0,135,'world','{"explorer": true}','5eb38f390853ca90');
INSERT INTO "tables" VALUES('44475b0b020e4823b66d5a0393ec97f7',NULL,'314437f0f5d643b99b7b566a874c646e','fish',1,'{}',30,20,1,34,1,'44475b0b.1.over',1000154.5,1000154.5,NULL,'{}',NULL,NULL,1000154.0,37,'world','{"beginner": true, "explorer": "scored", "hints": false, "harder": false}','5a5963a8bf940279');
INSERT INTO "tables" VALUES('226586dc28ba41f38a72211325dd343b',NULL,'314437f0f5d643b99b7b566a874c646e','fish',1,'{}',30,20,1,36,1,'226586dc.1.over',1000155.5,1000155.5,NULL,'{}',NULL,NULL,1000155.0,38,'world','{"beginner": true, "explorer": "scored", "hints": false, "harder": false}','6d25c21f8b0685a9');
INSERT INTO "tables" VALUES('f2d8fca566b74569916f85a9fed2ea98',NULL,'314437f0f5d643b99b7b566a874c646e','fish',1,'{}',30,20,1,4,0,'f2d8fca5.1.0',1000156.5,1000156.5,NULL,'{}',NULL,1000186.5,1000156.0,6,'d0f0ff6929d46947feb5c4fce902ea4b','{"beginner": true, "explorer": "scored", "hints": false, "harder": false}','bdd20a2d39ca1110');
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
INSERT INTO "tournaments" VALUES('1af8862facad42858cecf2a518291028','314437f0f5d643b99b7b566a874c646e',1,'podium',1,1,'["fish"]','["44475b0b020e4823b66d5a0393ec97f7"]','{"for": [[0, 1, 2, 3, 4], [[0, 1]]], "rounds": [[[3, 0, 1, 2, 4]], [[1, 4, 3, 2, 0]], [[0, 1, 4, 2, 3]]]}',360,1000514.5,1,NULL,1000154.0);
INSERT INTO "tournaments" VALUES('e6dd9129cd9044e197ac08008fdf667c','314437f0f5d643b99b7b566a874c646e',2,'playing',2,0,'["fish", "fish"]','["f2d8fca566b74569916f85a9fed2ea98"]','{"for": [[0, 2, 3, 4], []], "rounds": [[[1, 3, 2, 0]], [[2, 1, 3, 0]]]}',360,NULL,0,NULL,1000155.0);
CREATE TABLE uploads (
	person_id VARCHAR NOT NULL, 
	content BLOB NOT NULL, 
	made_at DOUBLE NOT NULL, 
	CONSTRAINT pk_uploads PRIMARY KEY (person_id), 
	CONSTRAINT fk_uploads_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "uploads" VALUES('6854b3159c86471ab16d31ad24bbcf35',X'7B22666F726D6174223A2022636F736D6F706F6C69732D7265636F72642F31222C202267616D65223A202266697368222C2022706C6179657273223A205B224368656572792048617265222C2022426A5C7530306636726E222C2022436F7379204F776C225D2C20226F7074696F6E73223A207B22726F756E6473223A20317D2C202270696E73223A207B2273636F726564223A2066616C73652C2022726F756E6473223A205B5B7B2279616E676F6E223A2022706173736564222C20226A616B61727461223A2022706173736564222C202273656F756C223A2022706173736564222C20226F73616B61223A2022706173736564222C202270686E6F6D2D70656E68223A2022706173736564222C202268616C69666178223A2022706173736564222C2022746F726F6E746F223A2022706173736564222C202267756174656D616C612D63697479223A2022706173736564222C202273616E746F2D646F6D696E676F223A2022706173736564222C20226C6F732D616E67656C6573223A2022706173736564222C2022616E63686F72616765223A2022706173736564227D2C207B227061726973223A2022706173736564222C202273746F636B686F6C6D223A2022706173736564222C2022706F72742D6D6F7265736279223A2022706173736564222C20227065727468223A2022706173736564222C202262616E676B6F6B223A2022706173736564222C20226D616E696C61223A2022706173736564222C20227A7572696368223A2022706173736564222C202277656C6C696E67746F6E223A2022706173736564222C20226B696E6773746F6E223A2022706173736564222C2022686176616E61223A2022706173736564227D2C207B22617468656E73223A202277726F6E67222C202274756E6973223A202277726F6E67222C2022616C6769657273223A202277726F6E67222C20226275656E6F732D6169726573223A20227269676874222C2022717569746F223A202277726F6E67222C20226C61676F73223A20227269676874222C20226E6169726F6269223A20227269676874222C202261646469732D6162616261223A20227269676874222C202276616E636F75766572223A202277726F6E67222C202273616E2D6672616E636973636F223A202277726F6E67222C202273757661223A20227269676874222C20226D656C626F75726E65223A202277726F6E67227D5D5D7D2C2022726F756E6473223A205B7B226465636B223A205B5B227061726973222C20226D657869636F2D63697479225D2C205B226275656E6F732D6169726573222C2022776172736177225D2C205B2276616E636F75766572222C202264656C6869225D2C205B22706F72742D6D6F7265736279222C20226475626169225D2C205B226C61676F73222C20226D756D626169225D2C205B2279616E676F6E222C202272696761225D2C205B2262616E676B6F6B222C20226175636B6C616E64225D2C205B22617468656E73222C2022746F6B796F225D2C205B226A616B61727461222C20226A6F68616E6E657362757267225D2C205B2273656F756C222C2022707261677565225D2C205B2274756E6973222C20227368616E67686169225D2C205B2267756174656D616C612D63697479222C20226B75616C612D6C756D707572225D2C205B226B696E6773746F6E222C2022726F6D65225D2C205B2273616E2D6672616E636973636F222C202277617368696E67746F6E225D2C205B22616D7374657264616D222C20226D6F6E747265616C225D2C205B2268616C69666178222C202273656174746C65225D2C205B2273616F2D7061756C6F222C2022616C6769657273225D2C205B226F73616B61222C2022726979616468225D2C205B2273746F636B686F6C6D222C2022736170706F726F225D2C205B22717569746F222C20226D6F73636F77225D2C205B226265696A696E67222C20227065727468225D2C205B226E6169726F6269222C20226475626C696E225D2C205B2273757661222C2022636169726F225D2C205B226D616E696C61222C2022686F6E672D6B6F6E67225D2C205B226B617261636869222C202261646469732D6162616261225D2C205B22626569727574222C202270686E6F6D2D70656E68225D2C205B227A7572696368222C2022636170652D746F776E225D2C205B22706F72742D6F662D737061696E222C20226D656C626F75726E65225D2C205B2272696F2D64652D6A616E6569726F222C20226C6F732D616E67656C6573225D2C205B2261746C616E7461222C202277656C6C696E67746F6E225D2C205B22746F726F6E746F222C202273616E746961676F225D2C205B22626F676F7461222C20226B696E7368617361225D2C205B2262617263656C6F6E61222C2022686176616E61225D2C205B2268616E6F69222C20226275646170657374225D2C205B2273616E746F2D646F6D696E676F222C20227379646E6579225D2C205B2264616B6172222C202274696A75616E61225D2C205B22627563686172657374222C2022626F73746F6E225D2C205B22616E63686F72616765222C20226B796976225D2C205B2262616768646164222C202264656E766572225D2C205B2273616E2D6A75616E222C202274656872616E225D2C205B226265726C696E222C20226C696D61225D2C205B226C6F6E646F6E222C20226E65772D796F726B225D5D2C20226D6F766573223A205B7B2273656174223A20302C2022646F223A20227265616479227D2C207B2273656174223A20312C2022646F223A20227265616479227D2C207B2273656174223A20322C2022646F223A20227265616479222C20226279223A2022626F74227D2C207B2273656174223A20312C2022646F223A202261736B222C202277686F6D223A20322C2022726567696F6E223A2022706163696669632D61736961227D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A202268616C69666178227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B22617468656E73222C202274756E6973225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A2022616C6769657273222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B2279616E676F6E222C20226A616B61727461225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A20226F73616B61227D2C207B2273656174223A20312C2022646F223A202261736B222C202277686F6D223A20322C2022726567696F6E223A2022706163696669632D61736961227D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A202273746F636B686F6C6D227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B22616C6769657273225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A2022717569746F222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20312C2022726567696F6E223A2022706163696669632D61736961227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B227061726973222C202273746F636B686F6C6D225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A20227065727468227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B226275656E6F732D6169726573222C2022717569746F225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A20226E6169726F6269222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20322C2022726567696F6E223A20226361726962626561227D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A202273757661227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B22706F72742D6D6F7265736279222C20227065727468225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A20226D616E696C61227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B226C61676F73222C20226E6169726F6269225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A202261646469732D6162616261222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20312C2022726567696F6E223A20226175737472616C61736961227D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A202270686E6F6D2D70656E68227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B2262616E676B6F6B222C20226D616E696C61225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A20227A7572696368227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B2261646469732D6162616261225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A20226D656C626F75726E65222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B2270686E6F6D2D70656E68225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A20226C6F732D616E67656C6573227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B227A7572696368225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A202277656C6C696E67746F6E227D2C207B2273656174223A20322C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A2022706163696669632D6E6F7274682D616D6572696361222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20312C2022726567696F6E223A2022706163696669632D6E6F7274682D616D6572696361227D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A2022746F726F6E746F227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B2277656C6C696E67746F6E225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A2022626F676F7461227D2C207B2273656174223A20322C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A20226175737472616C61736961222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20312C2022726567696F6E223A202261746C616E7469632D6E6F7274682D616D6572696361227D2C207B2273656174223A20312C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A2022736F7574682D616D6572696361227D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A2022686176616E61227D2C207B2273656174223A20322C2022646F223A202264726177222C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A202268616E6F69222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20322C2022726567696F6E223A20227765737465726E2D6575726F7065227D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A202273616E746F2D646F6D696E676F227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B226B696E6773746F6E222C2022686176616E61225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A202264616B6172227D2C207B2273656174223A20322C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A2022736F7574682D656173742D61736961222C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A2022626F73746F6E222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B2267756174656D616C612D63697479222C202273616E746F2D646F6D696E676F225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A2022616E63686F72616765227D2C207B2273656174223A20312C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A2022616672696361227D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A202262616768646164227D2C207B2273656174223A20322C2022646F223A202261736B222C202277686F6D223A20312C2022726567696F6E223A2022736F7574682D656173742D61736961222C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A202274656872616E222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B226C6F732D616E67656C6573222C2022616E63686F72616765225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A20226265726C696E227D2C207B2273656174223A20312C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A2022616672696361227D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A20226C6F6E646F6E227D5D7D5D7D',1000153.0);
CREATE TABLE workers (
	id VARCHAR NOT NULL, 
	beat_at DOUBLE NOT NULL, uptime DOUBLE DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_workers PRIMARY KEY (id)
);
INSERT INTO "workers" VALUES('155657041c5445ddb34ebbe7322df0a7',1000156.0,156.0);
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
CREATE INDEX ix_race_results_class_id ON race_results (class_id);
CREATE INDEX ix_race_places_pupil_id ON race_places (pupil_id);
COMMIT;
