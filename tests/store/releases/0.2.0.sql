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
INSERT INTO "browsers" VALUES('05ec1f48d2aeeca1ef334bb733c48567bfa8d8333a3e4f0db9c57b1d22ae751f','10ab61be458f4825a4d1dc36bf9d6993');
INSERT INTO "browsers" VALUES('041e9cf462e210db1fd7b557cb7ffd65f437078fb80838b884bf0bb2579f0a53','7d80536a5f314a6186950e31eeaf920c');
INSERT INTO "browsers" VALUES('d5bda43b3f5b083bd65e926f20eff55c0cb2c7eaf60bedc1fecdbd3d495e4b6b','77bd82b08b5844589dde97aa409da7e3');
INSERT INTO "browsers" VALUES('92b16466a2964710de6bed712d7bd3f2583430020f545ce1324d17917a1a26cb','b6fd2552121d4c608a130679c4d067af');
INSERT INTO "browsers" VALUES('21a956bc813763ec1ae1bbab31075dadbd60cbf7c2d914eade92ee3ec71def55','ffdd2955170d48f1b11d87774af815bf');
INSERT INTO "browsers" VALUES('ae1f42f97d585586d26c078da2706d7b069025b0ca1bffb0bc047578a2de7bbb','5c060fed34a7447ab8a820ec59c72d6d');
INSERT INTO "browsers" VALUES('fad525c9d3fd8bfac40f98bb3157061a0b3b6ae940da0cc099d09b84587fb3b8','65faa410e60248a5b5b7ec644e8982ab');
CREATE TABLE checks (
	id VARCHAR NOT NULL, 
	class_id VARCHAR NOT NULL, 
	created_at DOUBLE NOT NULL, 
	clock_from DOUBLE NOT NULL, 
	CONSTRAINT pk_checks PRIMARY KEY (id), 
	CONSTRAINT fk_checks_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "checks" VALUES('c60d4b7b97fd49ca9abbc404569f0d99','a7af8846ef2d4c32b76b3bcd40386b8e',1000096.0,1000096.0);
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
	version INTEGER NOT NULL, waiting_for INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_classes PRIMARY KEY (id), 
	CONSTRAINT uq_classes_code UNIQUE (code), 
	CONSTRAINT uq_classes_key UNIQUE ("key"), 
	CONSTRAINT uq_classes_projector UNIQUE (projector)
);
INSERT INTO "classes" VALUES('a7af8846ef2d4c32b76b3bcd40386b8e','VPJXK','5b Geography','XHKRVFVKDFMKVWHNDCFPDCRNRCHCHPTM',0,'RNHTDMJNBVTKFCJT','{}',0,0,NULL,NULL,NULL,NULL,NULL,'[]','e76cd383db3a4cb6b4b5ee167c81f189',1000459.5,1000096.0,1000099.5,33,0);
CREATE TABLE deals (
	table_id VARCHAR NOT NULL, 
	round INTEGER NOT NULL, 
	deck JSON NOT NULL, 
	CONSTRAINT pk_deals PRIMARY KEY (table_id, round), 
	CONSTRAINT fk_deals_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "deals" VALUES('0de27cae553c4b3cbb13eac06a74aedc',0,'[["paris", "mexico-city"], ["buenos-aires", "warsaw"], ["vancouver", "delhi"], ["port-moresby", "dubai"], ["lagos", "mumbai"], ["yangon", "riga"], ["bangkok", "auckland"], ["athens", "tokyo"], ["jakarta", "johannesburg"], ["seoul", "prague"], ["tunis", "shanghai"], ["guatemala-city", "kuala-lumpur"], ["kingston", "rome"], ["san-francisco", "washington"], ["amsterdam", "montreal"], ["halifax", "seattle"], ["sao-paulo", "algiers"], ["osaka", "riyadh"], ["stockholm", "sapporo"], ["quito", "moscow"], ["beijing", "perth"], ["nairobi", "dublin"], ["suva", "cairo"], ["manila", "hong-kong"], ["karachi", "addis-ababa"], ["beirut", "phnom-penh"], ["zurich", "cape-town"], ["port-of-spain", "melbourne"], ["rio-de-janeiro", "los-angeles"], ["atlanta", "wellington"], ["toronto", "santiago"], ["bogota", "kinshasa"], ["barcelona", "havana"], ["hanoi", "budapest"], ["santo-domingo", "sydney"], ["dakar", "tijuana"], ["bucharest", "boston"], ["anchorage", "kyiv"], ["baghdad", "denver"], ["san-juan", "tehran"], ["berlin", "lima"], ["london", "new-york"]]');
INSERT INTO "deals" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',0,'[["beirut", "warsaw"], ["shanghai", "tijuana"], ["addis-ababa", "athens"], ["sao-paulo", "delhi"], ["dubai", "hanoi"], ["amsterdam", "mumbai"], ["havana", "tokyo"], ["tehran", "kyiv"], ["lagos", "washington"], ["paris", "riyadh"], ["vancouver", "algiers"], ["new-york", "tunis"], ["seoul", "yangon"], ["halifax", "los-angeles"], ["wellington", "guatemala-city"], ["jakarta", "rome"], ["london", "budapest"], ["seattle", "dublin"], ["melbourne", "baghdad"], ["toronto", "nairobi"], ["montreal", "cape-town"], ["boston", "phnom-penh"], ["manila", "sydney"], ["cairo", "kingston"], ["santo-domingo", "barcelona"], ["anchorage", "mexico-city"], ["san-juan", "karachi"], ["prague", "buenos-aires"], ["auckland", "rio-de-janeiro"], ["port-of-spain", "kinshasa"], ["quito", "atlanta"], ["stockholm", "denver"], ["hong-kong", "kuala-lumpur"], ["port-moresby", "moscow"], ["beijing", "santiago"], ["perth", "lima"], ["sapporo", "bangkok"], ["san-francisco", "suva"], ["bucharest", "bogota"], ["johannesburg", "berlin"], ["zurich", "riga"], ["dakar", "osaka"]]');
INSERT INTO "deals" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',1,'[["halifax", "stockholm"], ["bucharest", "san-francisco"], ["zurich", "tehran"], ["cairo", "budapest"], ["moscow", "sao-paulo"], ["bangkok", "quito"], ["warsaw", "boston"], ["wellington", "rome"], ["algiers", "mexico-city"], ["athens", "dubai"], ["lagos", "washington"], ["rio-de-janeiro", "vancouver"], ["suva", "kingston"], ["denver", "montreal"], ["barcelona", "johannesburg"], ["kuala-lumpur", "karachi"], ["new-york", "melbourne"], ["nairobi", "santo-domingo"], ["kinshasa", "port-moresby"], ["guatemala-city", "hong-kong"], ["buenos-aires", "manila"], ["seattle", "kyiv"], ["addis-ababa", "havana"], ["dublin", "atlanta"], ["jakarta", "tijuana"], ["seoul", "yangon"], ["sydney", "hanoi"], ["tunis", "riga"], ["toronto", "london"], ["riyadh", "beijing"], ["tokyo", "port-of-spain"], ["phnom-penh", "santiago"], ["auckland", "dakar"], ["mumbai", "perth"], ["delhi", "san-juan"], ["prague", "anchorage"], ["amsterdam", "beirut"], ["shanghai", "bogota"], ["los-angeles", "osaka"], ["sapporo", "baghdad"], ["berlin", "lima"], ["paris", "cape-town"]]');
INSERT INTO "deals" VALUES('36591ffcabe94a27a4b50f02a07ef83c',0,'[["auckland", "barcelona"], ["wellington", "algiers"], ["cape-town", "london"], ["santiago", "cairo"], ["beijing", "anchorage"], ["addis-ababa", "toronto"], ["bucharest", "dublin"], ["port-moresby", "santo-domingo"], ["bangkok", "sapporo"], ["montreal", "jakarta"], ["melbourne", "dubai"], ["lima", "mexico-city"], ["san-francisco", "boston"], ["port-of-spain", "prague"], ["warsaw", "tokyo"], ["zurich", "new-york"], ["moscow", "hanoi"], ["budapest", "dakar"], ["tijuana", "kuala-lumpur"], ["shanghai", "rio-de-janeiro"], ["rome", "halifax"], ["paris", "riga"], ["yangon", "quito"], ["stockholm", "havana"], ["buenos-aires", "suva"], ["phnom-penh", "bogota"], ["lagos", "seoul"], ["hong-kong", "beirut"], ["los-angeles", "kingston"], ["mumbai", "manila"], ["washington", "seattle"], ["sao-paulo", "vancouver"], ["athens", "riyadh"], ["denver", "amsterdam"], ["delhi", "kinshasa"], ["berlin", "san-juan"], ["johannesburg", "tunis"], ["atlanta", "tehran"], ["karachi", "nairobi"], ["osaka", "sydney"], ["perth", "kyiv"], ["baghdad", "guatemala-city"]]');
INSERT INTO "deals" VALUES('2dec69bd91524ee08805ddf511c533d2',0,'[["los-angeles", "hong-kong"], ["rio-de-janeiro", "paris"], ["riyadh", "tokyo"], ["dublin", "melbourne"], ["addis-ababa", "algiers"], ["jakarta", "amsterdam"], ["tijuana", "san-juan"], ["santo-domingo", "santiago"], ["halifax", "moscow"], ["port-moresby", "washington"], ["london", "boston"], ["new-york", "manila"], ["buenos-aires", "kingston"], ["tehran", "budapest"], ["san-francisco", "phnom-penh"], ["cairo", "nairobi"], ["port-of-spain", "athens"], ["mumbai", "kyiv"], ["johannesburg", "sydney"], ["perth", "baghdad"], ["mexico-city", "toronto"], ["berlin", "osaka"], ["suva", "tunis"], ["auckland", "sao-paulo"], ["barcelona", "warsaw"], ["bangkok", "zurich"], ["guatemala-city", "sapporo"], ["montreal", "dakar"], ["beijing", "bucharest"], ["rome", "riga"], ["yangon", "delhi"], ["lagos", "hanoi"], ["seattle", "atlanta"], ["stockholm", "denver"], ["vancouver", "kinshasa"], ["prague", "karachi"], ["havana", "seoul"], ["bogota", "wellington"], ["kuala-lumpur", "quito"], ["beirut", "lima"], ["cape-town", "shanghai"], ["dubai", "anchorage"]]');
INSERT INTO "deals" VALUES('4df600c2e4204c9f86413a473cdb8323',0,'[["johannesburg", "amsterdam"], ["stockholm", "los-angeles"], ["barcelona", "kinshasa"], ["quito", "wellington"], ["beirut", "osaka"], ["bucharest", "santiago"], ["seattle", "tunis"], ["port-moresby", "riyadh"], ["perth", "anchorage"], ["paris", "lima"], ["moscow", "montreal"], ["budapest", "rome"], ["karachi", "san-francisco"], ["dublin", "nairobi"], ["shanghai", "san-juan"], ["cape-town", "tehran"], ["athens", "atlanta"], ["delhi", "melbourne"], ["phnom-penh", "tijuana"], ["kingston", "auckland"], ["addis-ababa", "port-of-spain"], ["rio-de-janeiro", "kyiv"], ["toronto", "cairo"], ["seoul", "riga"], ["jakarta", "new-york"], ["sapporo", "yangon"], ["mexico-city", "sydney"], ["lagos", "havana"], ["berlin", "bangkok"], ["kuala-lumpur", "mumbai"], ["boston", "tokyo"], ["buenos-aires", "denver"], ["zurich", "bogota"], ["halifax", "sao-paulo"], ["hong-kong", "hanoi"], ["warsaw", "london"], ["dubai", "vancouver"], ["baghdad", "washington"], ["guatemala-city", "beijing"], ["manila", "santo-domingo"], ["dakar", "prague"], ["suva", "algiers"]]');
CREATE TABLE devices (
	class_id VARCHAR NOT NULL, 
	cookie_hash VARCHAR NOT NULL, 
	teaches BOOLEAN NOT NULL, 
	pupil_id VARCHAR, 
	confirmed_at DOUBLE, disowned_at DOUBLE, 
	CONSTRAINT pk_devices PRIMARY KEY (class_id, cookie_hash), 
	CONSTRAINT fk_devices_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT fk_devices_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE SET NULL
);
INSERT INTO "devices" VALUES('a7af8846ef2d4c32b76b3bcd40386b8e','d325ac90931dacea9ec94f6e237a9fa83ce5f51fa2a02f4412bba55eff4eb74e',1,NULL,NULL,NULL);
INSERT INTO "devices" VALUES('a7af8846ef2d4c32b76b3bcd40386b8e','f85e9f4f21c286419aeef3ee5e5d9b00fa18d67470317ccdd4b36a3c1ca367f2',0,'ba51f9c49cfb4610a38ee6bf0749615c',1000096.0,NULL);
INSERT INTO "devices" VALUES('a7af8846ef2d4c32b76b3bcd40386b8e','83fe1c4c9a1da23cea560e87e5fe3d3f50185de8e7358dbcc031a5d6bfe1e02f',0,'012e0314248640c4b80026301ea5bf10',1000096.0,NULL);
INSERT INTO "devices" VALUES('a7af8846ef2d4c32b76b3bcd40386b8e','1745e4cd0d65a483352b3c6fd85f44a05b91219718b843149ca7408e5064b087',0,'a586386362e34637a36984d2c29a0249',1000096.0,NULL);
INSERT INTO "devices" VALUES('a7af8846ef2d4c32b76b3bcd40386b8e','a6cf69c4b337bf6ca778cc71c9794cb6162ac3b88ac0bcdd5212a1a0fa7e6c01',0,'b67c21c8fbb443dabf6adbfd3650e458',1000096.0,NULL);
INSERT INTO "devices" VALUES('a7af8846ef2d4c32b76b3bcd40386b8e','238d5cf93e96e6d200214ab1a27d28ef4d82ff8bd70aa3ca7a892012f3be8233',0,'ca02add538a242798929bcce8a29d3fc',1000096.0,NULL);
INSERT INTO "devices" VALUES('a7af8846ef2d4c32b76b3bcd40386b8e','2680ee0ccafe54d17d4e55c7d072964beb47f6c6fd7e759d2c8c3beb4ee06fe1',0,'b67c21c8fbb443dabf6adbfd3650e458',1000098.0,NULL);
CREATE TABLE final_places (
	tournament_id VARCHAR NOT NULL, 
	pupil_id VARCHAR NOT NULL, 
	place INTEGER, 
	CONSTRAINT pk_final_places PRIMARY KEY (tournament_id, pupil_id), 
	CONSTRAINT fk_final_places_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE, 
	CONSTRAINT fk_final_places_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE CASCADE
);
INSERT INTO "final_places" VALUES('63eea32e43c148899ce61f485ae170d6','ba51f9c49cfb4610a38ee6bf0749615c',2);
INSERT INTO "final_places" VALUES('63eea32e43c148899ce61f485ae170d6','012e0314248640c4b80026301ea5bf10',4);
INSERT INTO "final_places" VALUES('63eea32e43c148899ce61f485ae170d6','a586386362e34637a36984d2c29a0249',4);
INSERT INTO "final_places" VALUES('63eea32e43c148899ce61f485ae170d6','b67c21c8fbb443dabf6adbfd3650e458',2);
INSERT INTO "final_places" VALUES('63eea32e43c148899ce61f485ae170d6','ca02add538a242798929bcce8a29d3fc',1);
CREATE TABLE learners (
	id VARCHAR NOT NULL, 
	guide VARCHAR, 
	guide_steps JSON NOT NULL, 
	guided JSON NOT NULL, 
	met JSON NOT NULL, 
	streak INTEGER NOT NULL, 
	sitting JSON NOT NULL, 
	active_at DOUBLE NOT NULL, 
	CONSTRAINT pk_learners PRIMARY KEY (id), 
	CONSTRAINT fk_learners_id FOREIGN KEY(id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "learners" VALUES('10ab61be458f4825a4d1dc36bf9d6993',NULL,'{}','[]','["addis-ababa", "algiers", "anchorage", "athens", "bangkok", "barcelona", "boston", "buenos-aires", "denver", "guatemala-city", "halifax", "hanoi", "jakarta", "lagos", "los-angeles", "manila", "nairobi", "osaka", "paris", "perth", "phnom-penh", "port-moresby", "port-of-spain", "quito", "san-francisco", "santo-domingo", "seoul", "stockholm", "tijuana", "toronto", "tunis", "vancouver", "wellington", "yangon", "zurich"]',0,'{}',1000039.0);
INSERT INTO "learners" VALUES('7d80536a5f314a6186950e31eeaf920c',NULL,'{}','[]','["addis-ababa", "algiers", "anchorage", "athens", "bangkok", "barcelona", "boston", "buenos-aires", "denver", "guatemala-city", "halifax", "hanoi", "jakarta", "lagos", "los-angeles", "manila", "nairobi", "osaka", "paris", "perth", "phnom-penh", "port-moresby", "port-of-spain", "quito", "san-francisco", "santo-domingo", "seoul", "stockholm", "tijuana", "toronto", "tunis", "vancouver", "wellington", "yangon", "zurich"]',0,'{}',1000039.0);
INSERT INTO "learners" VALUES('b6fd2552121d4c608a130679c4d067af',NULL,'{}','[]','["addis-ababa", "baghdad", "cape-town", "delhi", "jakarta", "johannesburg", "karachi", "kingston", "lagos", "los-angeles", "manila", "phnom-penh", "port-of-spain", "riyadh", "santo-domingo", "tijuana", "vancouver", "yangon"]',0,'{}',1000096.0);
INSERT INTO "learners" VALUES('ffdd2955170d48f1b11d87774af815bf',NULL,'{}','[]','["addis-ababa", "baghdad", "cape-town", "delhi", "jakarta", "johannesburg", "karachi", "kingston", "lagos", "los-angeles", "manila", "phnom-penh", "port-of-spain", "riyadh", "santo-domingo", "tijuana", "vancouver", "yangon"]',0,'{}',1000096.0);
INSERT INTO "learners" VALUES('65faa410e60248a5b5b7ec644e8982ab',NULL,'{}','[]','[]',0,'{"ends_at": 1000216.0, "regions": [], "hard": false, "asked": ["quito"], "right": 1, "question": ["region", "quito", ["quito", "kingston", "denver", "atlanta"], false], "marked": [true, "quito", []], "missed": []}',1000096.0);
INSERT INTO "learners" VALUES('b67c21c8fbb443dabf6adbfd3650e458',NULL,'{}','[]','["auckland", "berlin", "bucharest", "budapest", "dublin", "halifax", "melbourne", "mexico-city", "moscow", "mumbai", "new-york", "paris", "perth", "port-moresby", "port-of-spain", "riyadh", "san-francisco", "santo-domingo", "tijuana", "warsaw", "zurich"]',0,'{}',1000098.5);
INSERT INTO "learners" VALUES('a586386362e34637a36984d2c29a0249',NULL,'{}','[]','["auckland", "berlin", "bucharest", "budapest", "dublin", "halifax", "melbourne", "mexico-city", "moscow", "mumbai", "new-york", "paris", "perth", "port-moresby", "port-of-spain", "riyadh", "san-francisco", "santo-domingo", "tijuana", "warsaw", "zurich"]',0,'{}',1000098.5);
INSERT INTO "learners" VALUES('012e0314248640c4b80026301ea5bf10',NULL,'{}','[]','["auckland", "berlin", "bucharest", "budapest", "dublin", "halifax", "melbourne", "mexico-city", "moscow", "mumbai", "new-york", "paris", "perth", "port-moresby", "port-of-spain", "riyadh", "san-francisco", "santo-domingo", "tijuana", "warsaw", "zurich"]',0,'{}',1000098.5);
INSERT INTO "learners" VALUES('ca02add538a242798929bcce8a29d3fc',NULL,'{}','[]','["auckland", "berlin", "bucharest", "budapest", "dublin", "halifax", "melbourne", "mexico-city", "moscow", "mumbai", "new-york", "paris", "perth", "port-moresby", "port-of-spain", "riyadh", "san-francisco", "santo-domingo", "tijuana", "warsaw", "zurich"]',0,'{}',1000098.5);
INSERT INTO "learners" VALUES('ba51f9c49cfb4610a38ee6bf0749615c',NULL,'{}','[]','["auckland", "berlin", "bucharest", "budapest", "dublin", "halifax", "melbourne", "mexico-city", "moscow", "mumbai", "new-york", "paris", "perth", "port-moresby", "port-of-spain", "riyadh", "san-francisco", "santo-domingo", "tijuana", "warsaw", "zurich"]',0,'{}',1000098.5);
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
INSERT INTO "members" VALUES('73ef709e98144472856f0452fc184022','b087a17831ed4ae2954da30b84f4983c','10ab61be458f4825a4d1dc36bf9d6993',NULL,'Cheery Hare',0,0,0,0,1000000.0,NULL);
INSERT INTO "members" VALUES('f002216bc74447ce9766ae8e1520bcc8','b087a17831ed4ae2954da30b84f4983c','7d80536a5f314a6186950e31eeaf920c',NULL,'Björn',1,0,0,0,1000000.0,NULL);
INSERT INTO "members" VALUES('00ca4fe01c184f1ea49c81d1b57b480e','b087a17831ed4ae2954da30b84f4983c',NULL,'easy','Cosy Owl',2,0,0,0,1000000.0,NULL);
INSERT INTO "members" VALUES('dfc708739b1b4a568f788301b23877fc','b087a17831ed4ae2954da30b84f4983c','77bd82b08b5844589dde97aa409da7e3',NULL,'Frosty Orca',NULL,1,0,0,1000000.0,NULL);
INSERT INTO "members" VALUES('5a973aaacf1d45c0a276bbd0bdc219a1','c1126a1feb9741cb90d47c517ba92f39','b6fd2552121d4c608a130679c4d067af',NULL,'Daring Wolf',0,0,0,0,1000039.0,NULL);
INSERT INTO "members" VALUES('cc07f3db74304c37b5b1de09c5715871','c1126a1feb9741cb90d47c517ba92f39','ffdd2955170d48f1b11d87774af815bf',NULL,'Björn',1,0,0,0,1000039.0,NULL);
INSERT INTO "members" VALUES('d9607f0f16ec4ae08270ca8962a28bd8','c1126a1feb9741cb90d47c517ba92f39',NULL,'easy','Happy Hare',2,0,0,0,1000039.0,NULL);
INSERT INTO "members" VALUES('4fab4f737fcb402e8f4db602759edec4','c1126a1feb9741cb90d47c517ba92f39','5c060fed34a7447ab8a820ec59c72d6d',NULL,'Sunny Dolphin',NULL,1,0,0,1000039.0,NULL);
CREATE TABLE memories (
	person_id VARCHAR NOT NULL, 
	city VARCHAR NOT NULL, 
	state JSON NOT NULL, 
	CONSTRAINT pk_memories PRIMARY KEY (person_id, city), 
	CONSTRAINT fk_memories_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "memories" VALUES('65faa410e60248a5b5b7ec644e8982ab','quito','{"card": {"card_id": 0, "state": 1, "step": 1, "stability": 2.3065, "difficulty": 2.118103970459016, "due": "1970-01-12T13:58:16+00:00", "last_review": "1970-01-12T13:48:16+00:00"}, "due": 1000696.0, "last": 1000096.0, "run": 1, "run_since": 1000096.0}');
CREATE TABLE moves (
	table_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	entry JSON NOT NULL, 
	made_at DOUBLE NOT NULL, 
	CONSTRAINT pk_moves PRIMARY KEY (table_id, number), 
	CONSTRAINT fk_moves_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "moves" VALUES('0de27cae553c4b3cbb13eac06a74aedc',0,0,'{"seat": 0, "do": "ready"}',1000000.0);
INSERT INTO "moves" VALUES('0de27cae553c4b3cbb13eac06a74aedc',1,0,'{"seat": 1, "do": "ready"}',1000000.0);
INSERT INTO "moves" VALUES('0de27cae553c4b3cbb13eac06a74aedc',2,0,'{"seat": 2, "do": "ready", "by": "bot"}',1000001.0);
INSERT INTO "moves" VALUES('0de27cae553c4b3cbb13eac06a74aedc',3,0,'{"seat": 1, "do": "ask", "whom": 2, "region": "pacific-asia"}',1000001.0);
INSERT INTO "moves" VALUES('0de27cae553c4b3cbb13eac06a74aedc',4,0,'{"seat": 1, "do": "keep", "city": "halifax"}',1000001.0);
INSERT INTO "moves" VALUES('0de27cae553c4b3cbb13eac06a74aedc',5,0,'{"seat": 2, "do": "play", "cities": ["athens", "tunis"], "by": "bot"}',1000003.0);
INSERT INTO "moves" VALUES('0de27cae553c4b3cbb13eac06a74aedc',6,0,'{"seat": 2, "do": "keep", "city": "algiers", "by": "bot"}',1000004.5);
INSERT INTO "moves" VALUES('0de27cae553c4b3cbb13eac06a74aedc',7,0,'{"seat": 0, "do": "play", "cities": ["yangon", "jakarta"]}',1000005.0);
INSERT INTO "moves" VALUES('0de27cae553c4b3cbb13eac06a74aedc',8,0,'{"seat": 0, "do": "keep", "city": "osaka"}',1000005.0);
INSERT INTO "moves" VALUES('0de27cae553c4b3cbb13eac06a74aedc',9,0,'{"seat": 1, "do": "ask", "whom": 2, "region": "pacific-asia"}',1000005.0);
INSERT INTO "moves" VALUES('0de27cae553c4b3cbb13eac06a74aedc',10,0,'{"seat": 1, "do": "keep", "city": "stockholm"}',1000005.0);
INSERT INTO "moves" VALUES('0de27cae553c4b3cbb13eac06a74aedc',11,0,'{"seat": 2, "do": "play", "cities": ["algiers"], "by": "bot"}',1000007.0);
INSERT INTO "moves" VALUES('0de27cae553c4b3cbb13eac06a74aedc',12,0,'{"seat": 2, "do": "keep", "city": "quito", "by": "bot"}',1000008.5);
INSERT INTO "moves" VALUES('0de27cae553c4b3cbb13eac06a74aedc',13,0,'{"seat": 0, "do": "ask", "whom": 1, "region": "pacific-asia"}',1000009.0);
INSERT INTO "moves" VALUES('0de27cae553c4b3cbb13eac06a74aedc',14,0,'{"seat": 1, "do": "play", "cities": ["paris", "stockholm"]}',1000009.0);
INSERT INTO "moves" VALUES('0de27cae553c4b3cbb13eac06a74aedc',15,0,'{"seat": 1, "do": "keep", "city": "perth"}',1000009.0);
INSERT INTO "moves" VALUES('0de27cae553c4b3cbb13eac06a74aedc',16,0,'{"seat": 2, "do": "play", "cities": ["buenos-aires", "quito"], "by": "bot"}',1000011.0);
INSERT INTO "moves" VALUES('0de27cae553c4b3cbb13eac06a74aedc',17,0,'{"seat": 2, "do": "keep", "city": "nairobi", "by": "bot"}',1000012.5);
INSERT INTO "moves" VALUES('0de27cae553c4b3cbb13eac06a74aedc',18,0,'{"seat": 0, "do": "ask", "whom": 2, "region": "caribbea"}',1000013.0);
INSERT INTO "moves" VALUES('0de27cae553c4b3cbb13eac06a74aedc',19,0,'{"seat": 0, "do": "keep", "city": "suva"}',1000013.0);
INSERT INTO "moves" VALUES('0de27cae553c4b3cbb13eac06a74aedc',20,0,'{"seat": 1, "do": "play", "cities": ["port-moresby", "perth"]}',1000013.0);
INSERT INTO "moves" VALUES('0de27cae553c4b3cbb13eac06a74aedc',21,0,'{"seat": 1, "do": "keep", "city": "manila"}',1000013.0);
INSERT INTO "moves" VALUES('0de27cae553c4b3cbb13eac06a74aedc',22,0,'{"seat": 2, "do": "play", "cities": ["lagos", "nairobi"], "by": "bot"}',1000015.0);
INSERT INTO "moves" VALUES('0de27cae553c4b3cbb13eac06a74aedc',23,0,'{"seat": 2, "do": "keep", "city": "addis-ababa", "by": "bot"}',1000016.5);
INSERT INTO "moves" VALUES('0de27cae553c4b3cbb13eac06a74aedc',24,0,'{"seat": 0, "do": "ask", "whom": 1, "region": "australasia"}',1000017.0);
INSERT INTO "moves" VALUES('0de27cae553c4b3cbb13eac06a74aedc',25,0,'{"seat": 0, "do": "keep", "city": "phnom-penh"}',1000017.0);
INSERT INTO "moves" VALUES('0de27cae553c4b3cbb13eac06a74aedc',26,0,'{"seat": 1, "do": "play", "cities": ["bangkok", "manila"]}',1000017.0);
INSERT INTO "moves" VALUES('0de27cae553c4b3cbb13eac06a74aedc',27,0,'{"seat": 1, "do": "keep", "city": "zurich"}',1000017.0);
INSERT INTO "moves" VALUES('0de27cae553c4b3cbb13eac06a74aedc',28,0,'{"seat": 2, "do": "play", "cities": ["addis-ababa"], "by": "bot"}',1000019.0);
INSERT INTO "moves" VALUES('0de27cae553c4b3cbb13eac06a74aedc',29,0,'{"seat": 2, "do": "keep", "city": "port-of-spain", "by": "bot"}',1000020.5);
INSERT INTO "moves" VALUES('0de27cae553c4b3cbb13eac06a74aedc',30,0,'{"seat": 0, "do": "play", "cities": ["phnom-penh"]}',1000021.0);
INSERT INTO "moves" VALUES('0de27cae553c4b3cbb13eac06a74aedc',31,0,'{"seat": 0, "do": "keep", "city": "los-angeles"}',1000021.0);
INSERT INTO "moves" VALUES('0de27cae553c4b3cbb13eac06a74aedc',32,0,'{"seat": 1, "do": "play", "cities": ["zurich"]}',1000021.0);
INSERT INTO "moves" VALUES('0de27cae553c4b3cbb13eac06a74aedc',33,0,'{"seat": 1, "do": "keep", "city": "wellington"}',1000021.0);
INSERT INTO "moves" VALUES('0de27cae553c4b3cbb13eac06a74aedc',34,0,'{"seat": 2, "do": "ask", "whom": 0, "region": "caribbea", "by": "bot"}',1000023.0);
INSERT INTO "moves" VALUES('0de27cae553c4b3cbb13eac06a74aedc',35,0,'{"seat": 0, "do": "play", "cities": ["vancouver", "los-angeles"]}',1000023.0);
INSERT INTO "moves" VALUES('0de27cae553c4b3cbb13eac06a74aedc',36,0,'{"seat": 0, "do": "keep", "city": "toronto"}',1000023.0);
INSERT INTO "moves" VALUES('0de27cae553c4b3cbb13eac06a74aedc',37,0,'{"seat": 1, "do": "play", "cities": ["wellington"]}',1000023.0);
INSERT INTO "moves" VALUES('0de27cae553c4b3cbb13eac06a74aedc',38,0,'{"seat": 1, "do": "keep", "city": "bogota"}',1000023.0);
INSERT INTO "moves" VALUES('0de27cae553c4b3cbb13eac06a74aedc',39,0,'{"seat": 2, "do": "ask", "whom": 0, "region": "pacific-north-america", "by": "bot"}',1000025.0);
INSERT INTO "moves" VALUES('0de27cae553c4b3cbb13eac06a74aedc',40,0,'{"seat": 2, "do": "keep", "city": "barcelona", "by": "bot"}',1000026.5);
INSERT INTO "moves" VALUES('0de27cae553c4b3cbb13eac06a74aedc',41,0,'{"seat": 0, "do": "ask", "whom": 2, "region": "australasia"}',1000027.0);
INSERT INTO "moves" VALUES('0de27cae553c4b3cbb13eac06a74aedc',42,0,'{"seat": 0, "do": "keep", "city": "hanoi"}',1000027.0);
INSERT INTO "moves" VALUES('0de27cae553c4b3cbb13eac06a74aedc',43,0,'{"seat": 1, "do": "ask", "whom": 0, "region": "atlantic-north-america"}',1000027.0);
INSERT INTO "moves" VALUES('0de27cae553c4b3cbb13eac06a74aedc',44,0,'{"seat": 2, "do": "play", "cities": ["barcelona"], "by": "bot"}',1000029.0);
INSERT INTO "moves" VALUES('0de27cae553c4b3cbb13eac06a74aedc',45,0,'{"seat": 2, "do": "keep", "city": "santo-domingo", "by": "bot"}',1000030.5);
INSERT INTO "moves" VALUES('0de27cae553c4b3cbb13eac06a74aedc',46,0,'{"seat": 0, "do": "play", "cities": ["hanoi"]}',1000031.0);
INSERT INTO "moves" VALUES('0de27cae553c4b3cbb13eac06a74aedc',47,0,'{"seat": 0, "do": "keep", "city": "tijuana"}',1000031.0);
INSERT INTO "moves" VALUES('0de27cae553c4b3cbb13eac06a74aedc',48,0,'{"seat": 1, "do": "ask", "whom": 0, "region": "south-america"}',1000031.0);
INSERT INTO "moves" VALUES('0de27cae553c4b3cbb13eac06a74aedc',49,0,'{"seat": 1, "do": "keep", "city": "boston"}',1000031.0);
INSERT INTO "moves" VALUES('0de27cae553c4b3cbb13eac06a74aedc',50,0,'{"seat": 2, "do": "play", "cities": ["santo-domingo"], "by": "bot"}',1000033.0);
INSERT INTO "moves" VALUES('0de27cae553c4b3cbb13eac06a74aedc',51,0,'{"seat": 2, "do": "keep", "city": "anchorage", "by": "bot"}',1000034.5);
INSERT INTO "moves" VALUES('0de27cae553c4b3cbb13eac06a74aedc',52,0,'{"seat": 0, "do": "play", "cities": ["tijuana"]}',1000035.0);
INSERT INTO "moves" VALUES('0de27cae553c4b3cbb13eac06a74aedc',53,0,'{"seat": 0, "do": "keep", "city": "denver"}',1000035.0);
INSERT INTO "moves" VALUES('0de27cae553c4b3cbb13eac06a74aedc',54,0,'{"seat": 1, "do": "play", "cities": ["boston"]}',1000035.0);
INSERT INTO "moves" VALUES('0de27cae553c4b3cbb13eac06a74aedc',55,0,'{"seat": 1, "do": "keep", "city": "san-juan"}',1000035.0);
INSERT INTO "moves" VALUES('0de27cae553c4b3cbb13eac06a74aedc',56,0,'{"seat": 2, "do": "play", "cities": ["san-francisco", "anchorage"], "by": "bot"}',1000037.0);
INSERT INTO "moves" VALUES('0de27cae553c4b3cbb13eac06a74aedc',57,0,'{"seat": 2, "do": "keep", "city": "lima", "by": "bot"}',1000038.5);
INSERT INTO "moves" VALUES('0de27cae553c4b3cbb13eac06a74aedc',58,0,'{"seat": 0, "do": "play", "cities": ["denver"]}',1000039.0);
INSERT INTO "moves" VALUES('0de27cae553c4b3cbb13eac06a74aedc',59,0,'{"seat": 0, "do": "keep", "city": "london"}',1000039.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',0,0,'{"seat": 0, "do": "ready"}',1000039.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',1,0,'{"seat": 1, "do": "ready"}',1000039.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',2,0,'{"seat": 2, "do": "ready", "by": "bot"}',1000040.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',3,0,'{"seat": 1, "do": "play", "cities": ["delhi", "riyadh", "baghdad"]}',1000040.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',4,0,'{"seat": 2, "do": "play", "cities": ["tijuana", "vancouver", "los-angeles"], "by": "bot"}',1000042.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',5,0,'{"seat": 0, "do": "play", "cities": ["addis-ababa", "lagos", "cape-town"]}',1000042.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',6,0,'{"seat": 1, "do": "play", "cities": ["yangon", "jakarta", "phnom-penh"]}',1000042.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',7,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000044.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',8,0,'{"seat": 2, "do": "discard", "city": "london", "by": "bot"}',1000045.5);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',9,0,'{"seat": 0, "do": "draw"}',1000046.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',10,0,'{"seat": 0, "do": "discard", "city": "wellington"}',1000046.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',11,0,'{"seat": 1, "do": "draw"}',1000046.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',12,0,'{"seat": 1, "do": "discard", "city": "beirut"}',1000046.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',13,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000048.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',14,0,'{"seat": 2, "do": "discard", "city": "manila", "by": "bot"}',1000049.5);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',15,0,'{"seat": 0, "do": "draw"}',1000050.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',16,0,'{"seat": 0, "do": "discard", "city": "cairo"}',1000050.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',17,0,'{"seat": 1, "do": "play", "cities": ["karachi"]}',1000050.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',18,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000052.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',19,0,'{"seat": 2, "do": "discard", "city": "prague", "by": "bot"}',1000053.5);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',20,0,'{"seat": 0, "do": "draw"}',1000054.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',21,0,'{"seat": 0, "do": "discard", "city": "quito"}',1000054.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',22,0,'{"seat": 1, "do": "draw"}',1000054.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',23,0,'{"seat": 1, "do": "discard", "city": "stockholm"}',1000054.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',24,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000056.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',25,0,'{"seat": 2, "do": "discard", "city": "toronto", "by": "bot"}',1000057.5);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',26,0,'{"seat": 0, "do": "draw"}',1000058.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',27,0,'{"seat": 0, "do": "discard", "city": "new-york"}',1000058.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',28,0,'{"seat": 1, "do": "draw"}',1000058.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',29,0,'{"seat": 1, "do": "discard", "city": "beijing"}',1000058.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',30,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000060.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',31,0,'{"seat": 2, "do": "discard", "city": "perth", "by": "bot"}',1000061.5);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',32,0,'{"seat": 0, "do": "draw"}',1000062.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',33,0,'{"seat": 0, "do": "discard", "city": "sapporo"}',1000062.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',34,0,'{"seat": 1, "do": "draw"}',1000062.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',35,0,'{"seat": 1, "do": "discard", "city": "san-francisco"}',1000062.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',36,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000064.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',37,0,'{"seat": 2, "do": "discard", "city": "hong-kong", "by": "bot"}',1000065.5);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',38,0,'{"seat": 0, "do": "draw"}',1000066.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',39,0,'{"seat": 0, "do": "discard", "city": "amsterdam"}',1000066.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',40,0,'{"seat": 1, "do": "draw"}',1000066.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',41,0,'{"seat": 1, "do": "discard", "city": "zurich"}',1000066.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',42,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000068.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',43,0,'{"seat": 2, "do": "discard", "city": "bucharest", "by": "bot"}',1000069.5);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',44,0,'{"seat": 0, "do": "play", "cities": ["johannesburg"]}',1000070.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',45,0,'{"seat": 1, "do": "draw"}',1000070.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',46,0,'{"seat": 1, "do": "discard", "city": "london"}',1000070.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',47,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000072.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',48,0,'{"seat": 2, "do": "discard", "city": "wellington", "by": "bot"}',1000073.5);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',49,0,'{"seat": 0, "do": "draw"}',1000074.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',50,0,'{"seat": 0, "do": "discard", "city": "beirut"}',1000074.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',51,0,'{"seat": 1, "do": "draw"}',1000074.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',52,0,'{"seat": 1, "do": "discard", "city": "havana"}',1000074.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',53,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000076.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',54,0,'{"seat": 2, "do": "discard", "city": "dakar", "by": "bot"}',1000077.5);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',55,0,'{"seat": 0, "do": "draw"}',1000078.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',56,0,'{"seat": 0, "do": "discard", "city": "prague"}',1000078.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',57,0,'{"seat": 1, "do": "play", "cities": ["manila"]}',1000078.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',58,0,'{"seat": 2, "do": "play", "cities": ["santo-domingo", "port-of-spain", "kingston"], "by": "bot"}',1000080.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',59,0,'{"seat": 0, "do": "draw"}',1000080.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',60,0,'{"seat": 0, "do": "discard", "city": "quito"}',1000080.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',61,0,'{"seat": 1, "do": "draw"}',1000080.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',62,0,'{"seat": 1, "do": "discard", "city": "stockholm"}',1000080.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',63,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000082.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',64,0,'{"seat": 2, "do": "discard", "city": "toronto", "by": "bot"}',1000083.5);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',65,0,'{"seat": 0, "do": "draw"}',1000084.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',66,0,'{"seat": 0, "do": "discard", "city": "new-york"}',1000084.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',67,0,'{"seat": 1, "do": "draw"}',1000084.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',68,0,'{"seat": 1, "do": "discard", "city": "beijing"}',1000084.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',69,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000086.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',70,0,'{"seat": 2, "do": "discard", "city": "perth", "by": "bot"}',1000087.5);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',71,0,'{"seat": 0, "do": "draw"}',1000088.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',72,0,'{"seat": 0, "do": "discard", "city": "sapporo"}',1000088.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',73,0,'{"seat": 1, "do": "draw"}',1000088.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',74,0,'{"seat": 1, "do": "discard", "city": "san-francisco"}',1000088.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',75,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000090.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',76,0,'{"seat": 2, "do": "discard", "city": "hong-kong", "by": "bot"}',1000091.5);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',77,0,'{"seat": 0, "do": "draw"}',1000092.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',78,0,'{"seat": 0, "do": "discard", "city": "amsterdam"}',1000092.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',79,0,'{"seat": 1, "do": "draw"}',1000092.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',80,0,'{"seat": 1, "do": "discard", "city": "zurich"}',1000092.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',81,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000094.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',82,0,'{"seat": 2, "do": "discard", "city": "bucharest", "by": "bot"}',1000095.5);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',83,0,'{"seat": 0, "do": "draw"}',1000096.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',84,0,'{"seat": 0, "do": "discard", "city": "london"}',1000096.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',85,1,'{"seat": 0, "do": "ready"}',1000096.0);
INSERT INTO "moves" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',86,1,'{"seat": 2, "do": "ready", "by": "bot"}',1000096.5);
INSERT INTO "moves" VALUES('36591ffcabe94a27a4b50f02a07ef83c',0,0,'{"seat": 2, "do": "ready"}',1000097.0);
INSERT INTO "moves" VALUES('36591ffcabe94a27a4b50f02a07ef83c',1,0,'{"seat": 0, "do": "ready"}',1000097.0);
INSERT INTO "moves" VALUES('36591ffcabe94a27a4b50f02a07ef83c',2,0,'{"seat": 4, "do": "ready"}',1000097.0);
INSERT INTO "moves" VALUES('36591ffcabe94a27a4b50f02a07ef83c',3,0,'{"seat": 3, "do": "ready"}',1000097.0);
INSERT INTO "moves" VALUES('36591ffcabe94a27a4b50f02a07ef83c',4,0,'{"seat": 1, "do": "ready"}',1000097.0);
INSERT INTO "moves" VALUES('36591ffcabe94a27a4b50f02a07ef83c',5,0,'{"seat": 1, "do": "play", "cities": ["auckland", "melbourne"]}',1000097.5);
INSERT INTO "moves" VALUES('36591ffcabe94a27a4b50f02a07ef83c',6,0,'{"seat": 1, "do": "keep", "city": "zurich"}',1000097.5);
INSERT INTO "moves" VALUES('36591ffcabe94a27a4b50f02a07ef83c',7,0,'{"seat": 2, "do": "ask", "whom": 0, "region": "eastern-europe"}',1000097.5);
INSERT INTO "moves" VALUES('36591ffcabe94a27a4b50f02a07ef83c',8,0,'{"seat": 3, "do": "ask", "whom": 1, "region": "australasia"}',1000097.5);
INSERT INTO "moves" VALUES('36591ffcabe94a27a4b50f02a07ef83c',9,0,'{"seat": 3, "do": "keep", "city": "moscow"}',1000097.5);
INSERT INTO "moves" VALUES('36591ffcabe94a27a4b50f02a07ef83c',10,0,'{"seat": 4, "do": "ask", "whom": 2, "region": "south-east-asia"}',1000097.5);
INSERT INTO "moves" VALUES('36591ffcabe94a27a4b50f02a07ef83c',11,0,'{"seat": 4, "do": "keep", "city": "budapest"}',1000097.5);
INSERT INTO "moves" VALUES('36591ffcabe94a27a4b50f02a07ef83c',12,0,'{"seat": 0, "do": "ask", "whom": 3, "region": "atlantic-north-america"}',1000097.5);
INSERT INTO "moves" VALUES('36591ffcabe94a27a4b50f02a07ef83c',13,0,'{"seat": 0, "do": "keep", "city": "tijuana"}',1000097.5);
INSERT INTO "moves" VALUES('36591ffcabe94a27a4b50f02a07ef83c',14,0,'{"seat": 1, "do": "ask", "whom": 4, "region": "western-europe"}',1000097.5);
INSERT INTO "moves" VALUES('36591ffcabe94a27a4b50f02a07ef83c',15,0,'{"seat": 1, "do": "keep", "city": "shanghai"}',1000097.5);
INSERT INTO "moves" VALUES('36591ffcabe94a27a4b50f02a07ef83c',16,0,'{"seat": 2, "do": "ask", "whom": 0, "region": "south-america"}',1000097.5);
INSERT INTO "moves" VALUES('36591ffcabe94a27a4b50f02a07ef83c',17,0,'{"seat": 2, "do": "keep", "city": "rome"}',1000097.5);
INSERT INTO "moves" VALUES('36591ffcabe94a27a4b50f02a07ef83c',18,0,'{"seat": 3, "do": "ask", "whom": 4, "region": "eastern-europe"}',1000097.5);
INSERT INTO "moves" VALUES('36591ffcabe94a27a4b50f02a07ef83c',19,0,'{"seat": 4, "do": "ask", "whom": 2, "region": "south-east-asia"}',1000097.5);
INSERT INTO "moves" VALUES('36591ffcabe94a27a4b50f02a07ef83c',20,0,'{"seat": 4, "do": "keep", "city": "paris"}',1000097.5);
INSERT INTO "moves" VALUES('36591ffcabe94a27a4b50f02a07ef83c',21,0,'{"seat": 0, "do": "ask", "whom": 3, "region": "atlantic-north-america"}',1000097.5);
INSERT INTO "moves" VALUES('36591ffcabe94a27a4b50f02a07ef83c',22,0,'{"seat": 0, "do": "keep", "city": "yangon"}',1000097.5);
INSERT INTO "moves" VALUES('36591ffcabe94a27a4b50f02a07ef83c',23,0,'{"do": "bell"}',1000097.5);
INSERT INTO "moves" VALUES('36591ffcabe94a27a4b50f02a07ef83c',24,0,'{"seat": 1, "do": "ask", "whom": 4, "region": "western-europe"}',1000097.5);
INSERT INTO "moves" VALUES('36591ffcabe94a27a4b50f02a07ef83c',25,0,'{"seat": 2, "do": "ask", "whom": 0, "region": "south-america"}',1000097.5);
INSERT INTO "moves" VALUES('36591ffcabe94a27a4b50f02a07ef83c',26,0,'{"seat": 2, "do": "keep", "city": "stockholm"}',1000097.5);
INSERT INTO "moves" VALUES('36591ffcabe94a27a4b50f02a07ef83c',27,0,'{"seat": 3, "do": "ask", "whom": 1, "region": "australasia"}',1000097.5);
INSERT INTO "moves" VALUES('36591ffcabe94a27a4b50f02a07ef83c',28,0,'{"seat": 3, "do": "keep", "city": "suva"}',1000097.5);
INSERT INTO "moves" VALUES('36591ffcabe94a27a4b50f02a07ef83c',29,0,'{"seat": 4, "do": "ask", "whom": 2, "region": "south-east-asia"}',1000097.5);
INSERT INTO "moves" VALUES('36591ffcabe94a27a4b50f02a07ef83c',30,0,'{"seat": 4, "do": "keep", "city": "phnom-penh"}',1000097.5);
INSERT INTO "moves" VALUES('36591ffcabe94a27a4b50f02a07ef83c',31,0,'{"seat": 0, "do": "ask", "whom": 1, "region": "south-east-asia"}',1000097.5);
INSERT INTO "moves" VALUES('36591ffcabe94a27a4b50f02a07ef83c',32,0,'{"seat": 0, "do": "keep", "city": "seoul"}',1000097.5);
INSERT INTO "moves" VALUES('2dec69bd91524ee08805ddf511c533d2',0,0,'{"seat": 2, "do": "ready"}',1000098.0);
INSERT INTO "moves" VALUES('2dec69bd91524ee08805ddf511c533d2',1,0,'{"seat": 3, "do": "ready"}',1000098.0);
INSERT INTO "moves" VALUES('2dec69bd91524ee08805ddf511c533d2',2,0,'{"seat": 0, "do": "ready"}',1000098.0);
INSERT INTO "moves" VALUES('2dec69bd91524ee08805ddf511c533d2',3,0,'{"seat": 4, "do": "ready"}',1000098.0);
INSERT INTO "moves" VALUES('2dec69bd91524ee08805ddf511c533d2',4,0,'{"seat": 1, "do": "ready"}',1000098.0);
INSERT INTO "moves" VALUES('2dec69bd91524ee08805ddf511c533d2',5,0,'{"seat": 1, "do": "ask", "whom": 4, "region": "south-east-asia"}',1000098.5);
INSERT INTO "moves" VALUES('2dec69bd91524ee08805ddf511c533d2',6,0,'{"seat": 1, "do": "keep", "city": "cairo"}',1000098.5);
INSERT INTO "moves" VALUES('2dec69bd91524ee08805ddf511c533d2',7,0,'{"seat": 2, "do": "ask", "whom": 0, "region": "pacific-north-america"}',1000098.5);
INSERT INTO "moves" VALUES('2dec69bd91524ee08805ddf511c533d2',8,0,'{"seat": 3, "do": "ask", "whom": 1, "region": "caribbea"}',1000098.5);
INSERT INTO "moves" VALUES('2dec69bd91524ee08805ddf511c533d2',9,0,'{"seat": 3, "do": "keep", "city": "port-of-spain"}',1000098.5);
INSERT INTO "moves" VALUES('2dec69bd91524ee08805ddf511c533d2',10,0,'{"seat": 4, "do": "ask", "whom": 2, "region": "atlantic-north-america"}',1000098.5);
INSERT INTO "moves" VALUES('2dec69bd91524ee08805ddf511c533d2',11,0,'{"seat": 0, "do": "ask", "whom": 3, "region": "australasia"}',1000098.5);
INSERT INTO "moves" VALUES('2dec69bd91524ee08805ddf511c533d2',12,0,'{"seat": 0, "do": "keep", "city": "mumbai"}',1000098.5);
INSERT INTO "moves" VALUES('2dec69bd91524ee08805ddf511c533d2',13,0,'{"seat": 1, "do": "ask", "whom": 2, "region": "mediterranea"}',1000098.5);
INSERT INTO "moves" VALUES('2dec69bd91524ee08805ddf511c533d2',14,0,'{"seat": 1, "do": "keep", "city": "johannesburg"}',1000098.5);
INSERT INTO "moves" VALUES('2dec69bd91524ee08805ddf511c533d2',15,0,'{"seat": 2, "do": "ask", "whom": 1, "region": "south-america"}',1000098.5);
INSERT INTO "moves" VALUES('2dec69bd91524ee08805ddf511c533d2',16,0,'{"seat": 2, "do": "keep", "city": "perth"}',1000098.5);
INSERT INTO "moves" VALUES('2dec69bd91524ee08805ddf511c533d2',17,0,'{"seat": 3, "do": "play", "cities": ["santo-domingo", "port-of-spain"]}',1000098.5);
INSERT INTO "moves" VALUES('2dec69bd91524ee08805ddf511c533d2',18,0,'{"seat": 3, "do": "keep", "city": "mexico-city"}',1000098.5);
INSERT INTO "moves" VALUES('2dec69bd91524ee08805ddf511c533d2',19,0,'{"seat": 4, "do": "ask", "whom": 2, "region": "western-asia"}',1000098.5);
INSERT INTO "moves" VALUES('2dec69bd91524ee08805ddf511c533d2',20,0,'{"seat": 4, "do": "keep", "city": "berlin"}',1000098.5);
INSERT INTO "moves" VALUES('2dec69bd91524ee08805ddf511c533d2',21,0,'{"seat": 0, "do": "ask", "whom": 3, "region": "australasia"}',1000098.5);
INSERT INTO "moves" VALUES('2dec69bd91524ee08805ddf511c533d2',22,0,'{"seat": 0, "do": "keep", "city": "suva"}',1000098.5);
INSERT INTO "moves" VALUES('2dec69bd91524ee08805ddf511c533d2',23,0,'{"do": "bell"}',1000098.5);
INSERT INTO "moves" VALUES('2dec69bd91524ee08805ddf511c533d2',24,0,'{"seat": 1, "do": "ask", "whom": 2, "region": "mediterranea"}',1000098.5);
INSERT INTO "moves" VALUES('2dec69bd91524ee08805ddf511c533d2',25,0,'{"seat": 1, "do": "keep", "city": "auckland"}',1000098.5);
INSERT INTO "moves" VALUES('2dec69bd91524ee08805ddf511c533d2',26,0,'{"seat": 2, "do": "ask", "whom": 0, "region": "australasia"}',1000098.5);
INSERT INTO "moves" VALUES('2dec69bd91524ee08805ddf511c533d2',27,0,'{"seat": 3, "do": "play", "cities": ["mexico-city"]}',1000098.5);
INSERT INTO "moves" VALUES('2dec69bd91524ee08805ddf511c533d2',28,0,'{"seat": 3, "do": "keep", "city": "barcelona"}',1000098.5);
INSERT INTO "moves" VALUES('2dec69bd91524ee08805ddf511c533d2',29,0,'{"seat": 4, "do": "play", "cities": ["dublin", "berlin"]}',1000098.5);
INSERT INTO "moves" VALUES('2dec69bd91524ee08805ddf511c533d2',30,0,'{"seat": 4, "do": "keep", "city": "zurich"}',1000098.5);
INSERT INTO "moves" VALUES('2dec69bd91524ee08805ddf511c533d2',31,0,'{"seat": 0, "do": "ask", "whom": 3, "region": "western-asia"}',1000098.5);
INSERT INTO "moves" VALUES('4df600c2e4204c9f86413a473cdb8323',0,0,'{"seat": 3, "do": "ready"}',1000099.0);
INSERT INTO "moves" VALUES('4df600c2e4204c9f86413a473cdb8323',1,0,'{"seat": 2, "do": "ready"}',1000099.0);
INSERT INTO "moves" VALUES('4df600c2e4204c9f86413a473cdb8323',2,0,'{"seat": 1, "do": "ready"}',1000099.0);
INSERT INTO "moves" VALUES('4df600c2e4204c9f86413a473cdb8323',3,0,'{"seat": 4, "do": "ready"}',1000099.0);
INSERT INTO "moves" VALUES('4df600c2e4204c9f86413a473cdb8323',4,0,'{"seat": 0, "do": "ready"}',1000099.0);
CREATE TABLE papers (
	check_id VARCHAR NOT NULL, 
	pupil_id VARCHAR NOT NULL, 
	questions JSON NOT NULL, 
	given JSON NOT NULL, 
	CONSTRAINT pk_papers PRIMARY KEY (check_id, pupil_id), 
	CONSTRAINT fk_papers_check_id FOREIGN KEY(check_id) REFERENCES checks (id) ON DELETE CASCADE, 
	CONSTRAINT fk_papers_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE CASCADE
);
INSERT INTO "papers" VALUES('c60d4b7b97fd49ca9abbc404569f0d99','012e0314248640c4b80026301ea5bf10','[["spot", "dakar", ["rome", "dakar", "stockholm", "london"], false], ["spot", "moscow", ["paris", "moscow", "prague", "rome"], false], ["spot", "karachi", ["stockholm", "bucharest", "moscow", "karachi"], false], ["country", "santo-domingo", ["bogota", "atlanta", "kingston", "santo-domingo"], false], ["spot", "tokyo", ["beijing", "manila", "shanghai", "tokyo"], false], ["country", "cairo", ["addis-ababa", "baghdad", "karachi", "cairo"], false], ["spot", "rio-de-janeiro", ["bogota", "lima", "kingston", "rio-de-janeiro"], false], ["country", "london", ["zurich", "amsterdam", "london", "prague"], false], ["spot", "perth", ["suva", "port-moresby", "jakarta", "perth"], false], ["country", "kuala-lumpur", ["perth", "manila", "kuala-lumpur", "yangon"], false], ["country", "new-york", ["new-york", "santo-domingo", "halifax", "havana"], false], ["country", "denver", ["vancouver", "mexico-city", "guatemala-city", "denver"], false]]','["dakar", "moscow", "karachi", "bogota", "beijing", "addis-ababa", "bogota", "prague", "suva", "yangon", "santo-domingo", "vancouver"]');
INSERT INTO "papers" VALUES('c60d4b7b97fd49ca9abbc404569f0d99','a586386362e34637a36984d2c29a0249','[["spot", "kyiv", ["athens", "kyiv", "berlin", "rome"], false], ["spot", "kuala-lumpur", ["shanghai", "hanoi", "sapporo", "kuala-lumpur"], false], ["spot", "mexico-city", ["halifax", "mexico-city", "washington", "havana"], false], ["country", "johannesburg", ["riyadh", "lagos", "johannesburg", "addis-ababa"], false], ["country", "baghdad", ["kyiv", "baghdad", "riyadh", "tehran"], false], ["spot", "algiers", ["paris", "budapest", "riga", "algiers"], false], ["spot", "hong-kong", ["sapporo", "tokyo", "hong-kong", "seoul"], false], ["country", "buenos-aires", ["bogota", "buenos-aires", "kingston", "lima"], false], ["spot", "washington", ["montreal", "havana", "atlanta", "washington"], false], ["country", "denver", ["vancouver", "tijuana", "denver", "guatemala-city"], false], ["country", "amsterdam", ["prague", "amsterdam", "stockholm", "berlin"], false], ["country", "auckland", ["suva", "port-moresby", "auckland", "perth"], false]]','["kyiv", "kuala-lumpur", "mexico-city", "johannesburg", "baghdad", "algiers", "seoul", "kingston", "montreal", "guatemala-city", "stockholm", "perth"]');
INSERT INTO "papers" VALUES('c60d4b7b97fd49ca9abbc404569f0d99','b67c21c8fbb443dabf6adbfd3650e458','[["spot", "denver", ["toronto", "seattle", "denver", "san-francisco"], false], ["country", "phnom-penh", ["yangon", "bangkok", "phnom-penh", "mumbai"], false], ["spot", "mumbai", ["athens", "beirut", "riyadh", "mumbai"], false], ["country", "sapporo", ["sapporo", "seoul", "beijing", "manila"], false], ["spot", "buenos-aires", ["buenos-aires", "guatemala-city", "santo-domingo", "atlanta"], false], ["country", "prague", ["prague", "warsaw", "amsterdam", "riga"], false], ["spot", "port-moresby", ["perth", "phnom-penh", "sydney", "port-moresby"], false], ["spot", "washington", ["halifax", "washington", "havana", "atlanta"], false], ["spot", "tunis", ["bucharest", "beirut", "prague", "tunis"], false], ["country", "cape-town", ["nairobi", "lagos", "kinshasa", "cape-town"], false], ["country", "san-juan", ["san-juan", "quito", "havana", "lima"], false], ["country", "london", ["amsterdam", "london", "berlin", "prague"], false]]','["denver", "phnom-penh", "mumbai", "sapporo", "buenos-aires", "prague", "port-moresby", "washington", "tunis", "nairobi", "quito", "berlin"]');
INSERT INTO "papers" VALUES('c60d4b7b97fd49ca9abbc404569f0d99','ba51f9c49cfb4610a38ee6bf0749615c','[["country", "bucharest", ["warsaw", "bucharest", "prague", "moscow"], false], ["spot", "addis-ababa", ["riyadh", "kyiv", "addis-ababa", "cairo"], false], ["spot", "san-juan", ["denver", "montreal", "san-juan", "atlanta"], false], ["country", "dubai", ["riyadh", "delhi", "tehran", "dubai"], false], ["country", "halifax", ["washington", "havana", "halifax", "santo-domingo"], false], ["country", "stockholm", ["warsaw", "paris", "london", "stockholm"], false], ["spot", "hong-kong", ["kuala-lumpur", "bangkok", "mumbai", "hong-kong"], false], ["spot", "yangon", ["manila", "jakarta", "yangon", "kuala-lumpur"], false], ["country", "algiers", ["paris", "algiers", "amsterdam", "dublin"], false], ["spot", "port-moresby", ["port-moresby", "phnom-penh", "seoul", "hong-kong"], false], ["spot", "buenos-aires", ["rome", "port-of-spain", "lagos", "buenos-aires"], false], ["country", "anchorage", ["tijuana", "havana", "vancouver", "anchorage"], false]]','["prague", "cairo", "atlanta", "riyadh", "santo-domingo", "warsaw", "kuala-lumpur", "kuala-lumpur", "amsterdam", "phnom-penh", "rome", "tijuana"]');
INSERT INTO "papers" VALUES('c60d4b7b97fd49ca9abbc404569f0d99','ca02add538a242798929bcce8a29d3fc','[["spot", "shanghai", ["jakarta", "bangkok", "perth", "shanghai"], false], ["country", "perth", ["perth", "suva", "jakarta", "wellington"], false], ["spot", "kyiv", ["kyiv", "athens", "tunis", "cairo"], false], ["country", "new-york", ["havana", "halifax", "santo-domingo", "new-york"], false], ["country", "rio-de-janeiro", ["rio-de-janeiro", "buenos-aires", "quito", "port-of-spain"], false], ["spot", "riyadh", ["athens", "riyadh", "budapest", "kyiv"], false], ["spot", "hanoi", ["bangkok", "hanoi", "manila", "kuala-lumpur"], false], ["spot", "kingston", ["atlanta", "halifax", "kingston", "new-york"], false], ["country", "vancouver", ["tijuana", "san-francisco", "havana", "vancouver"], false], ["country", "beirut", ["baghdad", "beirut", "bucharest", "athens"], false], ["spot", "lagos", ["lagos", "nairobi", "cape-town", "kinshasa"], false], ["country", "stockholm", ["warsaw", "zurich", "prague", "stockholm"], false]]','["shanghai", "perth", "kyiv", "new-york", "rio-de-janeiro", "riyadh", "hanoi", "kingston", "vancouver", "beirut", "lagos", "stockholm"]');
CREATE TABLE people (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT pk_people PRIMARY KEY (id)
);
INSERT INTO "people" VALUES('10ab61be458f4825a4d1dc36bf9d6993','Cheery Hare',1000000.0);
INSERT INTO "people" VALUES('7d80536a5f314a6186950e31eeaf920c','Björn',1000000.0);
INSERT INTO "people" VALUES('77bd82b08b5844589dde97aa409da7e3','Frosty Orca',1000000.0);
INSERT INTO "people" VALUES('b6fd2552121d4c608a130679c4d067af','Daring Wolf',1000039.0);
INSERT INTO "people" VALUES('ffdd2955170d48f1b11d87774af815bf','Björn',1000039.0);
INSERT INTO "people" VALUES('5c060fed34a7447ab8a820ec59c72d6d','Sunny Dolphin',1000039.0);
INSERT INTO "people" VALUES('65faa410e60248a5b5b7ec644e8982ab','Happy Jaguar',1000096.0);
INSERT INTO "people" VALUES('ba51f9c49cfb4610a38ee6bf0749615c','Lively Crane',1000096.0);
INSERT INTO "people" VALUES('012e0314248640c4b80026301ea5bf10','Jolly Badger',1000096.0);
INSERT INTO "people" VALUES('a586386362e34637a36984d2c29a0249','Kind Panda',1000096.0);
INSERT INTO "people" VALUES('b67c21c8fbb443dabf6adbfd3650e458','Happy Lark',1000096.0);
INSERT INTO "people" VALUES('ca02add538a242798929bcce8a29d3fc','Mighty Llama',1000096.0);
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
	excused BOOLEAN NOT NULL, 
	CONSTRAINT pk_placings PRIMARY KEY (tournament_id, round, pupil_id), 
	CONSTRAINT fk_placings_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE CASCADE, 
	CONSTRAINT fk_placings_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE
);
INSERT INTO "placings" VALUES('63eea32e43c148899ce61f485ae170d6',1,'012e0314248640c4b80026301ea5bf10','36591ffcabe94a27a4b50f02a07ef83c',1,0,'[0, 4, 2, 2, 0]',6,0,0);
INSERT INTO "placings" VALUES('63eea32e43c148899ce61f485ae170d6',1,'ca02add538a242798929bcce8a29d3fc','36591ffcabe94a27a4b50f02a07ef83c',1,1,'[0, 4, 2, 2, 0]',5,0,0);
INSERT INTO "placings" VALUES('63eea32e43c148899ce61f485ae170d6',1,'ba51f9c49cfb4610a38ee6bf0749615c','36591ffcabe94a27a4b50f02a07ef83c',1,2,'[0, 4, 2, 2, 0]',5,0,0);
INSERT INTO "placings" VALUES('63eea32e43c148899ce61f485ae170d6',1,'b67c21c8fbb443dabf6adbfd3650e458','36591ffcabe94a27a4b50f02a07ef83c',1,3,'[0, 4, 2, 2, 0]',5,0,0);
INSERT INTO "placings" VALUES('63eea32e43c148899ce61f485ae170d6',1,'a586386362e34637a36984d2c29a0249','36591ffcabe94a27a4b50f02a07ef83c',1,4,'[0, 4, 2, 2, 0]',6,0,0);
INSERT INTO "placings" VALUES('e76cd383db3a4cb6b4b5ee167c81f189',1,'a586386362e34637a36984d2c29a0249','2dec69bd91524ee08805ddf511c533d2',1,0,'[2, 0, 4, 3, 4]',5,0,0);
INSERT INTO "placings" VALUES('e76cd383db3a4cb6b4b5ee167c81f189',1,'ca02add538a242798929bcce8a29d3fc','2dec69bd91524ee08805ddf511c533d2',1,1,'[2, 0, 4, 3, 4]',6,0,0);
INSERT INTO "placings" VALUES('e76cd383db3a4cb6b4b5ee167c81f189',1,'ba51f9c49cfb4610a38ee6bf0749615c','2dec69bd91524ee08805ddf511c533d2',1,2,'[2, 0, 4, 3, 4]',4,0,0);
INSERT INTO "placings" VALUES('e76cd383db3a4cb6b4b5ee167c81f189',1,'012e0314248640c4b80026301ea5bf10','2dec69bd91524ee08805ddf511c533d2',1,3,'[2, 0, 4, 3, 4]',6,0,0);
INSERT INTO "placings" VALUES('e76cd383db3a4cb6b4b5ee167c81f189',1,'b67c21c8fbb443dabf6adbfd3650e458','2dec69bd91524ee08805ddf511c533d2',1,4,'[2, 0, 4, 3, 4]',5,0,0);
INSERT INTO "placings" VALUES('e76cd383db3a4cb6b4b5ee167c81f189',2,'ca02add538a242798929bcce8a29d3fc','4df600c2e4204c9f86413a473cdb8323',1,0,'[]',0,0,0);
INSERT INTO "placings" VALUES('e76cd383db3a4cb6b4b5ee167c81f189',2,'a586386362e34637a36984d2c29a0249','4df600c2e4204c9f86413a473cdb8323',1,1,'[]',0,0,0);
INSERT INTO "placings" VALUES('e76cd383db3a4cb6b4b5ee167c81f189',2,'012e0314248640c4b80026301ea5bf10','4df600c2e4204c9f86413a473cdb8323',1,2,'[]',0,0,0);
INSERT INTO "placings" VALUES('e76cd383db3a4cb6b4b5ee167c81f189',2,'ba51f9c49cfb4610a38ee6bf0749615c','4df600c2e4204c9f86413a473cdb8323',1,3,'[]',0,0,0);
INSERT INTO "placings" VALUES('e76cd383db3a4cb6b4b5ee167c81f189',2,'b67c21c8fbb443dabf6adbfd3650e458','4df600c2e4204c9f86413a473cdb8323',1,4,'[]',0,0,0);
CREATE TABLE presences (
	worker_id VARCHAR NOT NULL, 
	tab VARCHAR NOT NULL, 
	place_id VARCHAR NOT NULL, 
	who VARCHAR NOT NULL, 
	"view" VARCHAR NOT NULL, 
	CONSTRAINT pk_presences PRIMARY KEY (worker_id, tab), 
	CONSTRAINT fk_presences_worker_id FOREIGN KEY(worker_id) REFERENCES workers (id) ON DELETE CASCADE
);
INSERT INTO "presences" VALUES('dd1d96c56046443d9cb221680991c814','6ab93e7b0eaebfec78e3514c7784ede0cc17c3e9ec1e852a0f80c472734712fb','b087a17831ed4ae2954da30b84f4983c','10ab61be458f4825a4d1dc36bf9d6993','own');
INSERT INTO "presences" VALUES('dd1d96c56046443d9cb221680991c814','54e8b87c59e3b313b388efe11818d63d61c3ff1fa0d8855b786b6ba394ca9db5','b087a17831ed4ae2954da30b84f4983c','7d80536a5f314a6186950e31eeaf920c','own');
INSERT INTO "presences" VALUES('dd1d96c56046443d9cb221680991c814','c8f08536476adfa74dc17a6843858f502f35bf5df25f8147acb27970600e2973','b087a17831ed4ae2954da30b84f4983c','77bd82b08b5844589dde97aa409da7e3','own');
INSERT INTO "presences" VALUES('dd1d96c56046443d9cb221680991c814','c76d38f018b9479737e686b3345af70574c7ddf824eecebb297f4546f95831e6','c1126a1feb9741cb90d47c517ba92f39','b6fd2552121d4c608a130679c4d067af','own');
INSERT INTO "presences" VALUES('dd1d96c56046443d9cb221680991c814','089ec1d7061b6a9187ef2f0d173f6371ecd3fa8a40b774aae55773ca3cc95eef','c1126a1feb9741cb90d47c517ba92f39','ffdd2955170d48f1b11d87774af815bf','own');
INSERT INTO "presences" VALUES('dd1d96c56046443d9cb221680991c814','d1fe9d58a081d646af0d5ddc493d4d1f259e8c533684eefd0d8832486ebb3b99','c1126a1feb9741cb90d47c517ba92f39','5c060fed34a7447ab8a820ec59c72d6d','own');
INSERT INTO "presences" VALUES('dd1d96c56046443d9cb221680991c814','b44ddc7088f60be963bd34dd2c03dd39a2f8b3497f1eb105c9137b3f5037d27a','a7af8846ef2d4c32b76b3bcd40386b8e','d325ac90931dacea9ec94f6e237a9fa83ce5f51fa2a02f4412bba55eff4eb74e','console');
INSERT INTO "presences" VALUES('dd1d96c56046443d9cb221680991c814','0941f8fd7150902b88c96cb2357500e48fe4cc57659f128debab4bb1db3d2f50','a7af8846ef2d4c32b76b3bcd40386b8e','f85e9f4f21c286419aeef3ee5e5d9b00fa18d67470317ccdd4b36a3c1ca367f2','own');
INSERT INTO "presences" VALUES('dd1d96c56046443d9cb221680991c814','1a6f07fc82c4c735e8e1a1d32c8e77041a3394d8c5fdf5ecba04c2be5919b67d','a7af8846ef2d4c32b76b3bcd40386b8e','83fe1c4c9a1da23cea560e87e5fe3d3f50185de8e7358dbcc031a5d6bfe1e02f','own');
INSERT INTO "presences" VALUES('dd1d96c56046443d9cb221680991c814','8ce3660025275f2b836b2cf397c67a3fd7e55d5ecbd4b37fa3fbb965db37a7e0','a7af8846ef2d4c32b76b3bcd40386b8e','1745e4cd0d65a483352b3c6fd85f44a05b91219718b843149ca7408e5064b087','own');
INSERT INTO "presences" VALUES('dd1d96c56046443d9cb221680991c814','0eba94f43e9d15b5daf35d8e1fb9d548047d387ee84361de0723dba03bdfda40','a7af8846ef2d4c32b76b3bcd40386b8e','a6cf69c4b337bf6ca778cc71c9794cb6162ac3b88ac0bcdd5212a1a0fa7e6c01','own');
INSERT INTO "presences" VALUES('dd1d96c56046443d9cb221680991c814','72080d23b286e7d35f35a5edbd5dbcd1146755437f45dd5849eb113bacc8be9b','a7af8846ef2d4c32b76b3bcd40386b8e','238d5cf93e96e6d200214ab1a27d28ef4d82ff8bd70aa3ca7a892012f3be8233','own');
INSERT INTO "presences" VALUES('dd1d96c56046443d9cb221680991c814','ba3b1b0f718836c2442bc9bd861931d2c2ce38498af73c63f02237634662f13e','a7af8846ef2d4c32b76b3bcd40386b8e','2680ee0ccafe54d17d4e55c7d072964beb47f6c6fd7e759d2c8c3beb4ee06fe1','own');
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
	away_since DOUBLE, code_shown BOOLEAN DEFAULT 1 NOT NULL, in_lesson BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_pupils PRIMARY KEY (id), 
	CONSTRAINT fk_pupils_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT fk_pupils_id FOREIGN KEY(id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT uq_pupils_code UNIQUE (code)
);
INSERT INTO "pupils" VALUES('ba51f9c49cfb4610a38ee6bf0749615c','a7af8846ef2d4c32b76b3bcd40386b8e',0,'CRHCHTDTBHXX','Lively Crane','Zoë','Müller','0071',0,'["012e0314248640c4b80026301ea5bf10"]',0,NULL,1,1);
INSERT INTO "pupils" VALUES('012e0314248640c4b80026301ea5bf10','a7af8846ef2d4c32b76b3bcd40386b8e',1,'MBKNHKFJRHXF','Jolly Badger','Sam','Okafor','0072',0,'["ba51f9c49cfb4610a38ee6bf0749615c"]',0,NULL,1,1);
INSERT INTO "pupils" VALUES('a586386362e34637a36984d2c29a0249','a7af8846ef2d4c32b76b3bcd40386b8e',2,'WTWHTVCKJBPB','Kind Panda','李','明','0073',1,'[]',0,NULL,1,1);
INSERT INTO "pupils" VALUES('b67c21c8fbb443dabf6adbfd3650e458','a7af8846ef2d4c32b76b3bcd40386b8e',3,'NXCTNKFRVFBM','Happy Lark','Ida','Lindqvist','0074',0,'[]',0,NULL,1,1);
INSERT INTO "pupils" VALUES('ca02add538a242798929bcce8a29d3fc','a7af8846ef2d4c32b76b3bcd40386b8e',4,'HRMMHBCJBDRB','Mighty Llama','Tomás','O''Neill','0075',0,'[]',0,NULL,1,1);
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
	version INTEGER NOT NULL, 
	CONSTRAINT pk_rooms PRIMARY KEY (id), 
	CONSTRAINT fk_rooms_host_id FOREIGN KEY(host_id) REFERENCES people (id), 
	CONSTRAINT uq_rooms_code UNIQUE (code)
);
INSERT INTO "rooms" VALUES('b087a17831ed4ae2954da30b84f4983c','WCRHN','10ab61be458f4825a4d1dc36bf9d6993',1,'fish',1,'{}',60,'{}','0de27cae553c4b3cbb13eac06a74aedc',NULL,1000000.0,NULL,1000000.0,1000000.0,10);
INSERT INTO "rooms" VALUES('c1126a1feb9741cb90d47c517ba92f39','VXWMV','b6fd2552121d4c608a130679c4d067af',1,'rummy',3,'{}',60,'{}','60d7e07aa4e84aabbc3453bd93ecd96c',NULL,1000039.0,NULL,1000039.0,1000039.0,10);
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
	time_factor INTEGER NOT NULL, 
	CONSTRAINT pk_seats PRIMARY KEY (table_id, number), 
	CONSTRAINT fk_seats_person_id FOREIGN KEY(person_id) REFERENCES people (id), 
	CONSTRAINT fk_seats_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('0de27cae553c4b3cbb13eac06a74aedc',0,'10ab61be458f4825a4d1dc36bf9d6993',NULL,'Cheery Hare',NULL,NULL,0,NULL,NULL,NULL,1000039.0,0,'{}',1);
INSERT INTO "seats" VALUES('0de27cae553c4b3cbb13eac06a74aedc',1,'7d80536a5f314a6186950e31eeaf920c',NULL,'Björn',NULL,NULL,0,NULL,NULL,NULL,1000035.0,0,'{}',1);
INSERT INTO "seats" VALUES('0de27cae553c4b3cbb13eac06a74aedc',2,NULL,'easy','Cosy Owl',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{}',1);
INSERT INTO "seats" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',0,'b6fd2552121d4c608a130679c4d067af',NULL,'Daring Wolf',NULL,NULL,1,NULL,NULL,NULL,NULL,0,'{}',1);
INSERT INTO "seats" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',1,'ffdd2955170d48f1b11d87774af815bf',NULL,'Björn',NULL,NULL,1,NULL,NULL,NULL,NULL,0,'{}',1);
INSERT INTO "seats" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c',2,NULL,'easy','Happy Hare',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{}',1);
INSERT INTO "seats" VALUES('36591ffcabe94a27a4b50f02a07ef83c',0,'012e0314248640c4b80026301ea5bf10',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000097.5,0,'{"asked": ["hanoi"]}',1);
INSERT INTO "seats" VALUES('36591ffcabe94a27a4b50f02a07ef83c',1,'ca02add538a242798929bcce8a29d3fc',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000097.5,0,'{"asked": ["new-york"], "question": ["spot", "new-york", ["havana", "new-york", "lima", "port-of-spain"], true], "marked": null, "streak": 0}',1);
INSERT INTO "seats" VALUES('36591ffcabe94a27a4b50f02a07ef83c',2,'ba51f9c49cfb4610a38ee6bf0749615c',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000097.5,0,'{"asked": ["hanoi"], "question": ["spot", "hanoi", ["bangkok", "kuala-lumpur", "hanoi", "mumbai"], true], "marked": null, "streak": 0}',1);
INSERT INTO "seats" VALUES('36591ffcabe94a27a4b50f02a07ef83c',3,'b67c21c8fbb443dabf6adbfd3650e458',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000097.5,0,'{"asked": ["dakar"], "question": ["spot", "dakar", ["johannesburg", "kinshasa", "cairo", "dakar"], true], "marked": null, "streak": 0}',1);
INSERT INTO "seats" VALUES('36591ffcabe94a27a4b50f02a07ef83c',4,'a586386362e34637a36984d2c29a0249',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000097.5,0,'{"asked": ["dakar"], "question": ["spot", "dakar", ["athens", "barcelona", "rome", "dakar"], true], "marked": null, "streak": 0}',2);
INSERT INTO "seats" VALUES('2dec69bd91524ee08805ddf511c533d2',0,'a586386362e34637a36984d2c29a0249',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000098.5,0,'{"asked": ["athens"]}',2);
INSERT INTO "seats" VALUES('2dec69bd91524ee08805ddf511c533d2',1,'ca02add538a242798929bcce8a29d3fc',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000098.5,0,'{"asked": ["athens"], "question": ["spot", "athens", ["berlin", "athens", "rome", "kyiv"], true], "marked": null, "streak": 0}',1);
INSERT INTO "seats" VALUES('2dec69bd91524ee08805ddf511c533d2',2,'ba51f9c49cfb4610a38ee6bf0749615c',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000098.5,0,'{"asked": ["athens"], "question": ["spot", "athens", ["kyiv", "athens", "budapest", "beirut"], true], "marked": null, "streak": 0}',1);
INSERT INTO "seats" VALUES('2dec69bd91524ee08805ddf511c533d2',3,'012e0314248640c4b80026301ea5bf10',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000098.5,0,'{"asked": ["athens"], "question": ["spot", "athens", ["algiers", "rome", "athens", "paris"], true], "marked": null, "streak": 0}',1);
INSERT INTO "seats" VALUES('2dec69bd91524ee08805ddf511c533d2',4,'b67c21c8fbb443dabf6adbfd3650e458',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000098.5,0,'{"asked": ["athens"], "question": ["spot", "athens", ["kyiv", "cairo", "athens", "baghdad"], true], "marked": null, "streak": 0}',1);
INSERT INTO "seats" VALUES('4df600c2e4204c9f86413a473cdb8323',0,'ca02add538a242798929bcce8a29d3fc',NULL,'',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{}',1);
INSERT INTO "seats" VALUES('4df600c2e4204c9f86413a473cdb8323',1,'a586386362e34637a36984d2c29a0249',NULL,'',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{}',2);
INSERT INTO "seats" VALUES('4df600c2e4204c9f86413a473cdb8323',2,'012e0314248640c4b80026301ea5bf10',NULL,'',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{}',1);
INSERT INTO "seats" VALUES('4df600c2e4204c9f86413a473cdb8323',3,'ba51f9c49cfb4610a38ee6bf0749615c',NULL,'',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{}',1);
INSERT INTO "seats" VALUES('4df600c2e4204c9f86413a473cdb8323',4,'b67c21c8fbb443dabf6adbfd3650e458',NULL,'',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{}',1);
CREATE TABLE spare_codes (
	code VARCHAR NOT NULL, 
	pupil_id VARCHAR NOT NULL, 
	CONSTRAINT pk_spare_codes PRIMARY KEY (code), 
	CONSTRAINT fk_spare_codes_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE CASCADE
);
INSERT INTO "spare_codes" VALUES('DMKFHKRHKNVX','b67c21c8fbb443dabf6adbfd3650e458');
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
	version INTEGER NOT NULL, 
	CONSTRAINT pk_tables PRIMARY KEY (id), 
	CONSTRAINT fk_tables_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT fk_tables_room_id FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE
);
INSERT INTO "tables" VALUES('0de27cae553c4b3cbb13eac06a74aedc','b087a17831ed4ae2954da30b84f4983c',NULL,'fish',1,'{}',60,NULL,1,60,1,'0de27cae.1.over',1000039.0,1000039.0,1000039.3,'{}',NULL,NULL,1000000.0,84);
INSERT INTO "tables" VALUES('60d7e07aa4e84aabbc3453bd93ecd96c','c1126a1feb9741cb90d47c517ba92f39',NULL,'rummy',3,'{"set_points": [3, 6, 10]}',60,NULL,2,87,0,'60d7e07a.2.arrange',1000096.0,1000096.0,NULL,'{}',NULL,1000156.0,1000039.0,123);
INSERT INTO "tables" VALUES('36591ffcabe94a27a4b50f02a07ef83c',NULL,'a7af8846ef2d4c32b76b3bcd40386b8e','fish',1,'{}',30,20,1,33,1,'36591ffc.1.over',1000097.5,1000097.5,NULL,'{}',NULL,NULL,1000097.0,35);
INSERT INTO "tables" VALUES('2dec69bd91524ee08805ddf511c533d2',NULL,'a7af8846ef2d4c32b76b3bcd40386b8e','fish',1,'{}',30,20,1,32,1,'2dec69bd.1.over',1000098.5,1000098.5,NULL,'{}',NULL,NULL,1000098.0,34);
INSERT INTO "tables" VALUES('4df600c2e4204c9f86413a473cdb8323',NULL,'a7af8846ef2d4c32b76b3bcd40386b8e','fish',1,'{}',30,20,1,5,0,'4df600c2.1.0',1000099.0,1000099.0,NULL,'{}',NULL,1000159.0,1000099.0,7);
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
INSERT INTO "tournaments" VALUES('63eea32e43c148899ce61f485ae170d6','a7af8846ef2d4c32b76b3bcd40386b8e',1,'podium',1,1,'["fish"]','["36591ffcabe94a27a4b50f02a07ef83c"]','{"for": [[0, 1, 2, 3, 4], [[0, 1]]], "rounds": [[[4, 2, 1, 0, 3]], [[3, 0, 1, 2, 4]], [[0, 1, 2, 3, 4]]]}',360,1000457.5,1,NULL,1000097.0);
INSERT INTO "tournaments" VALUES('e76cd383db3a4cb6b4b5ee167c81f189','a7af8846ef2d4c32b76b3bcd40386b8e',2,'playing',2,0,'["fish", "fish"]','["4df600c2e4204c9f86413a473cdb8323"]','{"for": [[0, 1, 2, 3, 4], [[0, 1]]], "rounds": [[[1, 0, 2, 3, 4]], [[0, 1, 4, 2, 3]]]}',360,1000459.5,0,NULL,1000098.0);
CREATE TABLE uploads (
	person_id VARCHAR NOT NULL, 
	content BLOB NOT NULL, 
	made_at DOUBLE NOT NULL, 
	CONSTRAINT pk_uploads PRIMARY KEY (person_id), 
	CONSTRAINT fk_uploads_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "uploads" VALUES('65faa410e60248a5b5b7ec644e8982ab',X'7B22666F726D6174223A2022636F736D6F706F6C69732D7265636F72642F31222C202267616D65223A202266697368222C2022706C6179657273223A205B224368656572792048617265222C2022426A5C7530306636726E222C2022436F7379204F776C225D2C20226F7074696F6E73223A207B22726F756E6473223A20317D2C2022726F756E6473223A205B7B226465636B223A205B5B227061726973222C20226D657869636F2D63697479225D2C205B226275656E6F732D6169726573222C2022776172736177225D2C205B2276616E636F75766572222C202264656C6869225D2C205B22706F72742D6D6F7265736279222C20226475626169225D2C205B226C61676F73222C20226D756D626169225D2C205B2279616E676F6E222C202272696761225D2C205B2262616E676B6F6B222C20226175636B6C616E64225D2C205B22617468656E73222C2022746F6B796F225D2C205B226A616B61727461222C20226A6F68616E6E657362757267225D2C205B2273656F756C222C2022707261677565225D2C205B2274756E6973222C20227368616E67686169225D2C205B2267756174656D616C612D63697479222C20226B75616C612D6C756D707572225D2C205B226B696E6773746F6E222C2022726F6D65225D2C205B2273616E2D6672616E636973636F222C202277617368696E67746F6E225D2C205B22616D7374657264616D222C20226D6F6E747265616C225D2C205B2268616C69666178222C202273656174746C65225D2C205B2273616F2D7061756C6F222C2022616C6769657273225D2C205B226F73616B61222C2022726979616468225D2C205B2273746F636B686F6C6D222C2022736170706F726F225D2C205B22717569746F222C20226D6F73636F77225D2C205B226265696A696E67222C20227065727468225D2C205B226E6169726F6269222C20226475626C696E225D2C205B2273757661222C2022636169726F225D2C205B226D616E696C61222C2022686F6E672D6B6F6E67225D2C205B226B617261636869222C202261646469732D6162616261225D2C205B22626569727574222C202270686E6F6D2D70656E68225D2C205B227A7572696368222C2022636170652D746F776E225D2C205B22706F72742D6F662D737061696E222C20226D656C626F75726E65225D2C205B2272696F2D64652D6A616E6569726F222C20226C6F732D616E67656C6573225D2C205B2261746C616E7461222C202277656C6C696E67746F6E225D2C205B22746F726F6E746F222C202273616E746961676F225D2C205B22626F676F7461222C20226B696E7368617361225D2C205B2262617263656C6F6E61222C2022686176616E61225D2C205B2268616E6F69222C20226275646170657374225D2C205B2273616E746F2D646F6D696E676F222C20227379646E6579225D2C205B2264616B6172222C202274696A75616E61225D2C205B22627563686172657374222C2022626F73746F6E225D2C205B22616E63686F72616765222C20226B796976225D2C205B2262616768646164222C202264656E766572225D2C205B2273616E2D6A75616E222C202274656872616E225D2C205B226265726C696E222C20226C696D61225D2C205B226C6F6E646F6E222C20226E65772D796F726B225D5D2C20226D6F766573223A205B7B2273656174223A20302C2022646F223A20227265616479227D2C207B2273656174223A20312C2022646F223A20227265616479227D2C207B2273656174223A20322C2022646F223A20227265616479222C20226279223A2022626F74227D2C207B2273656174223A20312C2022646F223A202261736B222C202277686F6D223A20322C2022726567696F6E223A2022706163696669632D61736961227D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A202268616C69666178227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B22617468656E73222C202274756E6973225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A2022616C6769657273222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B2279616E676F6E222C20226A616B61727461225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A20226F73616B61227D2C207B2273656174223A20312C2022646F223A202261736B222C202277686F6D223A20322C2022726567696F6E223A2022706163696669632D61736961227D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A202273746F636B686F6C6D227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B22616C6769657273225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A2022717569746F222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20312C2022726567696F6E223A2022706163696669632D61736961227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B227061726973222C202273746F636B686F6C6D225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A20227065727468227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B226275656E6F732D6169726573222C2022717569746F225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A20226E6169726F6269222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20322C2022726567696F6E223A20226361726962626561227D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A202273757661227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B22706F72742D6D6F7265736279222C20227065727468225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A20226D616E696C61227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B226C61676F73222C20226E6169726F6269225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A202261646469732D6162616261222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20312C2022726567696F6E223A20226175737472616C61736961227D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A202270686E6F6D2D70656E68227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B2262616E676B6F6B222C20226D616E696C61225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A20227A7572696368227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B2261646469732D6162616261225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A2022706F72742D6F662D737061696E222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B2270686E6F6D2D70656E68225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A20226C6F732D616E67656C6573227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B227A7572696368225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A202277656C6C696E67746F6E227D2C207B2273656174223A20322C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A20226361726962626561222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B2276616E636F75766572222C20226C6F732D616E67656C6573225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A2022746F726F6E746F227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B2277656C6C696E67746F6E225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A2022626F676F7461227D2C207B2273656174223A20322C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A2022706163696669632D6E6F7274682D616D6572696361222C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A202262617263656C6F6E61222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20322C2022726567696F6E223A20226175737472616C61736961227D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A202268616E6F69227D2C207B2273656174223A20312C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A202261746C616E7469632D6E6F7274682D616D6572696361227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B2262617263656C6F6E61225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A202273616E746F2D646F6D696E676F222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B2268616E6F69225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A202274696A75616E61227D2C207B2273656174223A20312C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A2022736F7574682D616D6572696361227D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A2022626F73746F6E227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B2273616E746F2D646F6D696E676F225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A2022616E63686F72616765222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B2274696A75616E61225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A202264656E766572227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B22626F73746F6E225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A202273616E2D6A75616E227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B2273616E2D6672616E636973636F222C2022616E63686F72616765225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A20226C696D61222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B2264656E766572225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A20226C6F6E646F6E227D5D7D5D7D',1000096.0);
CREATE TABLE workers (
	id VARCHAR NOT NULL, 
	beat_at DOUBLE NOT NULL, 
	CONSTRAINT pk_workers PRIMARY KEY (id)
);
INSERT INTO "workers" VALUES('dd1d96c56046443d9cb221680991c814',1000098.0);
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
CREATE INDEX ix_spare_codes_pupil_id ON spare_codes (pupil_id);
CREATE INDEX ix_final_places_pupil_id ON final_places (pupil_id);
COMMIT;
