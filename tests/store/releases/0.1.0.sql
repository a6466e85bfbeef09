BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE browsers (
	cookie_hash VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	CONSTRAINT pk_browsers PRIMARY KEY (cookie_hash), 
	CONSTRAINT fk_browsers_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "browsers" VALUES('8a00f849ae9908a370f3b9424ff678902766fd32e9e19c3bbeffcba4acc5c9b0','3884c1e6377f4a7ab38bb854690571ed');
INSERT INTO "browsers" VALUES('5f4311a674a44397733c27006fc154d8a5cc4f358ad773afc6b6a5ca3c129e12','d6025a2efa7f48c98897a221d38d71b8');
INSERT INTO "browsers" VALUES('6c3809380b6a5079d8083d379143b8df1c157ca60bf05ee7c364d5591279f326','f3ac09cdeedc41ff8ffd1a0d25e17493');
INSERT INTO "browsers" VALUES('8bea0d3fb96f1aaaf5b36cf2a391981f715871556be2927d7113f88df3654696','2606a1a9f6db49d1abfb2a3ed0bdff03');
INSERT INTO "browsers" VALUES('1c7716f8f4850d8f723922f9f3f02e3a71bee8fa0d7512ae18209629ec0dabea','8129ccf0570b4f4d9c7c197e3d7857f3');
INSERT INTO "browsers" VALUES('d03c0cc5a9db0e80f23e5481bb24cfa112cf089a26f61d48529bfcfdb416cd0c','844d42ebd2f24df89e5eed2c4ee9e883');
INSERT INTO "browsers" VALUES('2c21b1a7e7e5bbc07f0ae7a37662e484fbe377accbb5361753f6081d8bcbbd0c','84986949770d48518c5a4a9369c50330');
CREATE TABLE checks (
	id VARCHAR NOT NULL, 
	class_id VARCHAR NOT NULL, 
	created_at DOUBLE NOT NULL, 
	clock_from DOUBLE NOT NULL, 
	CONSTRAINT pk_checks PRIMARY KEY (id), 
	CONSTRAINT fk_checks_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "checks" VALUES('08f660edc0aa4c14be2f466599553e82','fbcef326754447dba27795aebf4fa371',1000096.0,1000096.0);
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
	version INTEGER NOT NULL, 
	CONSTRAINT pk_classes PRIMARY KEY (id), 
	CONSTRAINT uq_classes_code UNIQUE (code), 
	CONSTRAINT uq_classes_key UNIQUE ("key"), 
	CONSTRAINT uq_classes_projector UNIQUE (projector)
);
INSERT INTO "classes" VALUES('fbcef326754447dba27795aebf4fa371','VPJXK','5b Geography','XHKRVFVKDFMKVWHNDCFPDCRNRCHCHPTM',0,'RNHTDMJNBVTKFCJT','{}',0,0,NULL,NULL,NULL,NULL,NULL,'[]','ee32574f613c412c93a7faa9844fc32f',1000458.5,1000096.0,1000098.5,23);
CREATE TABLE deals (
	table_id VARCHAR NOT NULL, 
	round INTEGER NOT NULL, 
	deck JSON NOT NULL, 
	CONSTRAINT pk_deals PRIMARY KEY (table_id, round), 
	CONSTRAINT fk_deals_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "deals" VALUES('2e27d418709046d0b9e4e14eaa660984',0,'[["paris", "mexico-city"], ["buenos-aires", "warsaw"], ["vancouver", "delhi"], ["port-moresby", "dubai"], ["lagos", "mumbai"], ["yangon", "riga"], ["bangkok", "auckland"], ["athens", "tokyo"], ["jakarta", "johannesburg"], ["seoul", "prague"], ["tunis", "shanghai"], ["guatemala-city", "kuala-lumpur"], ["kingston", "rome"], ["san-francisco", "washington"], ["amsterdam", "montreal"], ["halifax", "seattle"], ["sao-paulo", "algiers"], ["osaka", "riyadh"], ["stockholm", "sapporo"], ["quito", "moscow"], ["beijing", "perth"], ["nairobi", "dublin"], ["suva", "cairo"], ["manila", "hong-kong"], ["karachi", "addis-ababa"], ["beirut", "phnom-penh"], ["zurich", "cape-town"], ["port-of-spain", "melbourne"], ["rio-de-janeiro", "los-angeles"], ["atlanta", "wellington"], ["toronto", "santiago"], ["bogota", "kinshasa"], ["barcelona", "havana"], ["hanoi", "budapest"], ["santo-domingo", "sydney"], ["dakar", "tijuana"], ["bucharest", "boston"], ["anchorage", "kyiv"], ["baghdad", "denver"], ["san-juan", "tehran"], ["berlin", "lima"], ["london", "new-york"]]');
INSERT INTO "deals" VALUES('e3893dbdd3794f9480ae879d9f670055',0,'[["beirut", "warsaw"], ["shanghai", "tijuana"], ["addis-ababa", "athens"], ["sao-paulo", "delhi"], ["dubai", "hanoi"], ["amsterdam", "mumbai"], ["havana", "tokyo"], ["tehran", "kyiv"], ["lagos", "washington"], ["paris", "riyadh"], ["vancouver", "algiers"], ["new-york", "tunis"], ["seoul", "yangon"], ["halifax", "los-angeles"], ["wellington", "guatemala-city"], ["jakarta", "rome"], ["london", "budapest"], ["seattle", "dublin"], ["melbourne", "baghdad"], ["toronto", "nairobi"], ["montreal", "cape-town"], ["boston", "phnom-penh"], ["manila", "sydney"], ["cairo", "kingston"], ["santo-domingo", "barcelona"], ["anchorage", "mexico-city"], ["san-juan", "karachi"], ["prague", "buenos-aires"], ["auckland", "rio-de-janeiro"], ["port-of-spain", "kinshasa"], ["quito", "atlanta"], ["stockholm", "denver"], ["hong-kong", "kuala-lumpur"], ["port-moresby", "moscow"], ["beijing", "santiago"], ["perth", "lima"], ["sapporo", "bangkok"], ["san-francisco", "suva"], ["bucharest", "bogota"], ["johannesburg", "berlin"], ["zurich", "riga"], ["dakar", "osaka"]]');
INSERT INTO "deals" VALUES('e3893dbdd3794f9480ae879d9f670055',1,'[["halifax", "stockholm"], ["bucharest", "san-francisco"], ["zurich", "tehran"], ["cairo", "budapest"], ["moscow", "sao-paulo"], ["bangkok", "quito"], ["warsaw", "boston"], ["wellington", "rome"], ["algiers", "mexico-city"], ["athens", "dubai"], ["lagos", "washington"], ["rio-de-janeiro", "vancouver"], ["suva", "kingston"], ["denver", "montreal"], ["barcelona", "johannesburg"], ["kuala-lumpur", "karachi"], ["new-york", "melbourne"], ["nairobi", "santo-domingo"], ["kinshasa", "port-moresby"], ["guatemala-city", "hong-kong"], ["buenos-aires", "manila"], ["seattle", "kyiv"], ["addis-ababa", "havana"], ["dublin", "atlanta"], ["jakarta", "tijuana"], ["seoul", "yangon"], ["sydney", "hanoi"], ["tunis", "riga"], ["toronto", "london"], ["riyadh", "beijing"], ["tokyo", "port-of-spain"], ["phnom-penh", "santiago"], ["auckland", "dakar"], ["mumbai", "perth"], ["delhi", "san-juan"], ["prague", "anchorage"], ["amsterdam", "beirut"], ["shanghai", "bogota"], ["los-angeles", "osaka"], ["sapporo", "baghdad"], ["berlin", "lima"], ["paris", "cape-town"]]');
INSERT INTO "deals" VALUES('0009fb59c37a4dcea35deaf270a91eba',0,'[["auckland", "barcelona"], ["wellington", "algiers"], ["cape-town", "london"], ["santiago", "cairo"], ["beijing", "anchorage"], ["addis-ababa", "toronto"], ["bucharest", "dublin"], ["port-moresby", "santo-domingo"], ["bangkok", "sapporo"], ["montreal", "jakarta"], ["melbourne", "dubai"], ["lima", "mexico-city"], ["san-francisco", "boston"], ["port-of-spain", "prague"], ["warsaw", "tokyo"], ["zurich", "new-york"], ["moscow", "hanoi"], ["budapest", "dakar"], ["tijuana", "kuala-lumpur"], ["shanghai", "rio-de-janeiro"], ["rome", "halifax"], ["paris", "riga"], ["yangon", "quito"], ["stockholm", "havana"], ["buenos-aires", "suva"], ["phnom-penh", "bogota"], ["lagos", "seoul"], ["hong-kong", "beirut"], ["los-angeles", "kingston"], ["mumbai", "manila"], ["washington", "seattle"], ["sao-paulo", "vancouver"], ["athens", "riyadh"], ["denver", "amsterdam"], ["delhi", "kinshasa"], ["berlin", "san-juan"], ["johannesburg", "tunis"], ["atlanta", "tehran"], ["karachi", "nairobi"], ["osaka", "sydney"], ["perth", "kyiv"], ["baghdad", "guatemala-city"]]');
INSERT INTO "deals" VALUES('aa881ddc6e9a40a0a579985bb3d3c4ad',0,'[["perth", "rome"], ["los-angeles", "santiago"], ["tunis", "kuala-lumpur"], ["auckland", "manila"], ["port-of-spain", "jakarta"], ["santo-domingo", "lagos"], ["addis-ababa", "guatemala-city"], ["buenos-aires", "san-francisco"], ["berlin", "barcelona"], ["athens", "wellington"], ["tijuana", "algiers"], ["beijing", "denver"], ["bogota", "hong-kong"], ["suva", "johannesburg"], ["montreal", "kyiv"], ["atlanta", "kingston"], ["hanoi", "cairo"], ["nairobi", "baghdad"], ["sydney", "zurich"], ["kinshasa", "dubai"], ["seattle", "delhi"], ["rio-de-janeiro", "phnom-penh"], ["paris", "tehran"], ["stockholm", "mumbai"], ["sao-paulo", "london"], ["boston", "port-moresby"], ["dublin", "osaka"], ["anchorage", "warsaw"], ["vancouver", "san-juan"], ["bangkok", "moscow"], ["halifax", "lima"], ["dakar", "shanghai"], ["havana", "quito"], ["cape-town", "yangon"], ["prague", "melbourne"], ["riga", "new-york"], ["toronto", "amsterdam"], ["bucharest", "riyadh"], ["seoul", "budapest"], ["tokyo", "mexico-city"], ["karachi", "sapporo"], ["washington", "beirut"]]');
CREATE TABLE devices (
	class_id VARCHAR NOT NULL, 
	cookie_hash VARCHAR NOT NULL, 
	teaches BOOLEAN NOT NULL, 
	pupil_id VARCHAR, 
	confirmed_at DOUBLE, 
	CONSTRAINT pk_devices PRIMARY KEY (class_id, cookie_hash), 
	CONSTRAINT fk_devices_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT fk_devices_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE SET NULL
);
INSERT INTO "devices" VALUES('fbcef326754447dba27795aebf4fa371','e473f405d10e1c2bc9d7dbc86a1b09f3f80dd27e948d4ee56e5ab0f49be29297',1,NULL,NULL);
INSERT INTO "devices" VALUES('fbcef326754447dba27795aebf4fa371','f510de976771627053f9e691a69c2c809892577b07d4bef12c62116ffeb3168b',0,'a2782e410616485ebd6ae048a0e2799a',1000096.0);
INSERT INTO "devices" VALUES('fbcef326754447dba27795aebf4fa371','edd9c705cd62de1d31bc0b1a3a7186f66bc005a3e0d435cafe7d15e5277d06cb',0,'3dbad620aba94df3b47b2c69e2561a41',1000096.0);
INSERT INTO "devices" VALUES('fbcef326754447dba27795aebf4fa371','ba2847233f7a5cefe5c375a2da8eb7e893cc8cd7b23dfc6801c4d8a841135da5',0,'833b9be047bb4534866c1dc426745551',1000096.0);
INSERT INTO "devices" VALUES('fbcef326754447dba27795aebf4fa371','1056e11767cd6ee899c011fd88ed6ac302e69f84033e46aec56fb17d113e4284',0,'a4308300e88f4e65a971b0980c96bbc1',1000096.0);
INSERT INTO "devices" VALUES('fbcef326754447dba27795aebf4fa371','bbe86c95e3498bb7ff7b0e7bfb67a9ec2fe1c8c5924965f4079d26b567386fac',0,'c6fc014f1d0144e3bcedcbc6938a0727',1000096.0);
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
INSERT INTO "learners" VALUES('3884c1e6377f4a7ab38bb854690571ed',NULL,'{}','[]','["addis-ababa", "algiers", "anchorage", "athens", "bangkok", "barcelona", "boston", "buenos-aires", "denver", "guatemala-city", "halifax", "hanoi", "jakarta", "lagos", "los-angeles", "manila", "nairobi", "osaka", "paris", "perth", "phnom-penh", "port-moresby", "port-of-spain", "quito", "san-francisco", "santo-domingo", "seoul", "stockholm", "tijuana", "toronto", "tunis", "vancouver", "wellington", "yangon", "zurich"]',0,'{}',1000039.0);
INSERT INTO "learners" VALUES('d6025a2efa7f48c98897a221d38d71b8',NULL,'{}','[]','["addis-ababa", "algiers", "anchorage", "athens", "bangkok", "barcelona", "boston", "buenos-aires", "denver", "guatemala-city", "halifax", "hanoi", "jakarta", "lagos", "los-angeles", "manila", "nairobi", "osaka", "paris", "perth", "phnom-penh", "port-moresby", "port-of-spain", "quito", "san-francisco", "santo-domingo", "seoul", "stockholm", "tijuana", "toronto", "tunis", "vancouver", "wellington", "yangon", "zurich"]',0,'{}',1000039.0);
INSERT INTO "learners" VALUES('2606a1a9f6db49d1abfb2a3ed0bdff03',NULL,'{}','[]','["addis-ababa", "baghdad", "cape-town", "delhi", "jakarta", "johannesburg", "karachi", "kingston", "lagos", "los-angeles", "manila", "phnom-penh", "port-of-spain", "riyadh", "santo-domingo", "tijuana", "vancouver", "yangon"]',0,'{}',1000096.0);
INSERT INTO "learners" VALUES('8129ccf0570b4f4d9c7c197e3d7857f3',NULL,'{}','[]','["addis-ababa", "baghdad", "cape-town", "delhi", "jakarta", "johannesburg", "karachi", "kingston", "lagos", "los-angeles", "manila", "phnom-penh", "port-of-spain", "riyadh", "santo-domingo", "tijuana", "vancouver", "yangon"]',0,'{}',1000096.0);
INSERT INTO "learners" VALUES('84986949770d48518c5a4a9369c50330',NULL,'{}','[]','[]',0,'{"ends_at": 1000216.0, "regions": [], "hard": false, "asked": ["quito"], "right": 1, "question": ["region", "quito", ["quito", "kingston", "denver", "atlanta"], false], "marked": [true, "quito", []]}',1000096.0);
INSERT INTO "learners" VALUES('a4308300e88f4e65a971b0980c96bbc1',NULL,'{}','[]','["auckland", "bucharest", "budapest", "melbourne", "moscow", "paris", "warsaw", "zurich"]',0,'{}',1000097.5);
INSERT INTO "learners" VALUES('833b9be047bb4534866c1dc426745551',NULL,'{}','[]','["auckland", "bucharest", "budapest", "melbourne", "moscow", "paris", "warsaw", "zurich"]',0,'{}',1000097.5);
INSERT INTO "learners" VALUES('3dbad620aba94df3b47b2c69e2561a41',NULL,'{}','[]','["auckland", "bucharest", "budapest", "melbourne", "moscow", "paris", "warsaw", "zurich"]',0,'{}',1000097.5);
INSERT INTO "learners" VALUES('c6fc014f1d0144e3bcedcbc6938a0727',NULL,'{}','[]','["auckland", "bucharest", "budapest", "melbourne", "moscow", "paris", "warsaw", "zurich"]',0,'{}',1000097.5);
INSERT INTO "learners" VALUES('a2782e410616485ebd6ae048a0e2799a',NULL,'{}','[]','["auckland", "bucharest", "budapest", "melbourne", "moscow", "paris", "warsaw", "zurich"]',0,'{}',1000097.5);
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
INSERT INTO "members" VALUES('5e325c3cb6aa4b4389a2865f22b3c5d3','20a41d48000e42f2afbfd6042dd40a57','3884c1e6377f4a7ab38bb854690571ed',NULL,'Cheery Hare',0,0,0,0,1000000.0,NULL);
INSERT INTO "members" VALUES('09bb3e8f52224f6a836210e7b6c3eaa1','20a41d48000e42f2afbfd6042dd40a57','d6025a2efa7f48c98897a221d38d71b8',NULL,'Björn',1,0,0,0,1000000.0,NULL);
INSERT INTO "members" VALUES('213bbeae07f24400b8b5a76ab4c3d573','20a41d48000e42f2afbfd6042dd40a57',NULL,'easy','Cosy Owl',2,0,0,0,1000000.0,NULL);
INSERT INTO "members" VALUES('61f24d96da904f81bbcfca9e96acbb2d','20a41d48000e42f2afbfd6042dd40a57','f3ac09cdeedc41ff8ffd1a0d25e17493',NULL,'Frosty Orca',NULL,1,0,0,1000000.0,NULL);
INSERT INTO "members" VALUES('c4d4be1f5ed94d76839772d1ebf784c1','bd58583ec34d45fba8f35d509f4d96fe','2606a1a9f6db49d1abfb2a3ed0bdff03',NULL,'Daring Wolf',0,0,0,0,1000039.0,NULL);
INSERT INTO "members" VALUES('84fd75d75c1348fbb0ecc228a8197c6d','bd58583ec34d45fba8f35d509f4d96fe','8129ccf0570b4f4d9c7c197e3d7857f3',NULL,'Björn',1,0,0,0,1000039.0,NULL);
INSERT INTO "members" VALUES('fbc59afbc9694e42a2a2cda23b21a003','bd58583ec34d45fba8f35d509f4d96fe',NULL,'easy','Happy Hare',2,0,0,0,1000039.0,NULL);
INSERT INTO "members" VALUES('6cb9b5de2a854a7eb48e158a7ac63563','bd58583ec34d45fba8f35d509f4d96fe','844d42ebd2f24df89e5eed2c4ee9e883',NULL,'Sunny Dolphin',NULL,1,0,0,1000039.0,NULL);
CREATE TABLE memories (
	person_id VARCHAR NOT NULL, 
	city VARCHAR NOT NULL, 
	state JSON NOT NULL, 
	CONSTRAINT pk_memories PRIMARY KEY (person_id, city), 
	CONSTRAINT fk_memories_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "memories" VALUES('84986949770d48518c5a4a9369c50330','quito','{"card": {"card_id": 0, "state": 1, "step": 1, "stability": 2.3065, "difficulty": 2.118103970459016, "due": "1970-01-12T13:58:16+00:00", "last_review": "1970-01-12T13:48:16+00:00"}, "due": 1000696.0, "last": 1000096.0, "run": 1, "run_since": 1000096.0}');
CREATE TABLE moves (
	table_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	entry JSON NOT NULL, 
	made_at DOUBLE NOT NULL, 
	CONSTRAINT pk_moves PRIMARY KEY (table_id, number), 
	CONSTRAINT fk_moves_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "moves" VALUES('2e27d418709046d0b9e4e14eaa660984',0,0,'{"seat": 0, "do": "ready"}',1000000.0);
INSERT INTO "moves" VALUES('2e27d418709046d0b9e4e14eaa660984',1,0,'{"seat": 1, "do": "ready"}',1000000.0);
INSERT INTO "moves" VALUES('2e27d418709046d0b9e4e14eaa660984',2,0,'{"seat": 2, "do": "ready", "by": "bot"}',1000001.0);
INSERT INTO "moves" VALUES('2e27d418709046d0b9e4e14eaa660984',3,0,'{"seat": 1, "do": "ask", "whom": 2, "region": "pacific-asia"}',1000001.0);
INSERT INTO "moves" VALUES('2e27d418709046d0b9e4e14eaa660984',4,0,'{"seat": 1, "do": "keep", "city": "halifax"}',1000001.0);
INSERT INTO "moves" VALUES('2e27d418709046d0b9e4e14eaa660984',5,0,'{"seat": 2, "do": "play", "cities": ["athens", "tunis"], "by": "bot"}',1000003.0);
INSERT INTO "moves" VALUES('2e27d418709046d0b9e4e14eaa660984',6,0,'{"seat": 2, "do": "keep", "city": "algiers", "by": "bot"}',1000004.5);
INSERT INTO "moves" VALUES('2e27d418709046d0b9e4e14eaa660984',7,0,'{"seat": 0, "do": "play", "cities": ["yangon", "jakarta"]}',1000005.0);
INSERT INTO "moves" VALUES('2e27d418709046d0b9e4e14eaa660984',8,0,'{"seat": 0, "do": "keep", "city": "osaka"}',1000005.0);
INSERT INTO "moves" VALUES('2e27d418709046d0b9e4e14eaa660984',9,0,'{"seat": 1, "do": "ask", "whom": 2, "region": "pacific-asia"}',1000005.0);
INSERT INTO "moves" VALUES('2e27d418709046d0b9e4e14eaa660984',10,0,'{"seat": 1, "do": "keep", "city": "stockholm"}',1000005.0);
INSERT INTO "moves" VALUES('2e27d418709046d0b9e4e14eaa660984',11,0,'{"seat": 2, "do": "play", "cities": ["algiers"], "by": "bot"}',1000007.0);
INSERT INTO "moves" VALUES('2e27d418709046d0b9e4e14eaa660984',12,0,'{"seat": 2, "do": "keep", "city": "quito", "by": "bot"}',1000008.5);
INSERT INTO "moves" VALUES('2e27d418709046d0b9e4e14eaa660984',13,0,'{"seat": 0, "do": "ask", "whom": 1, "region": "pacific-asia"}',1000009.0);
INSERT INTO "moves" VALUES('2e27d418709046d0b9e4e14eaa660984',14,0,'{"seat": 1, "do": "play", "cities": ["paris", "stockholm"]}',1000009.0);
INSERT INTO "moves" VALUES('2e27d418709046d0b9e4e14eaa660984',15,0,'{"seat": 1, "do": "keep", "city": "perth"}',1000009.0);
INSERT INTO "moves" VALUES('2e27d418709046d0b9e4e14eaa660984',16,0,'{"seat": 2, "do": "play", "cities": ["buenos-aires", "quito"], "by": "bot"}',1000011.0);
INSERT INTO "moves" VALUES('2e27d418709046d0b9e4e14eaa660984',17,0,'{"seat": 2, "do": "keep", "city": "nairobi", "by": "bot"}',1000012.5);
INSERT INTO "moves" VALUES('2e27d418709046d0b9e4e14eaa660984',18,0,'{"seat": 0, "do": "ask", "whom": 2, "region": "caribbea"}',1000013.0);
INSERT INTO "moves" VALUES('2e27d418709046d0b9e4e14eaa660984',19,0,'{"seat": 0, "do": "keep", "city": "suva"}',1000013.0);
INSERT INTO "moves" VALUES('2e27d418709046d0b9e4e14eaa660984',20,0,'{"seat": 1, "do": "play", "cities": ["port-moresby", "perth"]}',1000013.0);
INSERT INTO "moves" VALUES('2e27d418709046d0b9e4e14eaa660984',21,0,'{"seat": 1, "do": "keep", "city": "manila"}',1000013.0);
INSERT INTO "moves" VALUES('2e27d418709046d0b9e4e14eaa660984',22,0,'{"seat": 2, "do": "play", "cities": ["lagos", "nairobi"], "by": "bot"}',1000015.0);
INSERT INTO "moves" VALUES('2e27d418709046d0b9e4e14eaa660984',23,0,'{"seat": 2, "do": "keep", "city": "addis-ababa", "by": "bot"}',1000016.5);
INSERT INTO "moves" VALUES('2e27d418709046d0b9e4e14eaa660984',24,0,'{"seat": 0, "do": "ask", "whom": 1, "region": "australasia"}',1000017.0);
INSERT INTO "moves" VALUES('2e27d418709046d0b9e4e14eaa660984',25,0,'{"seat": 0, "do": "keep", "city": "phnom-penh"}',1000017.0);
INSERT INTO "moves" VALUES('2e27d418709046d0b9e4e14eaa660984',26,0,'{"seat": 1, "do": "play", "cities": ["bangkok", "manila"]}',1000017.0);
INSERT INTO "moves" VALUES('2e27d418709046d0b9e4e14eaa660984',27,0,'{"seat": 1, "do": "keep", "city": "zurich"}',1000017.0);
INSERT INTO "moves" VALUES('2e27d418709046d0b9e4e14eaa660984',28,0,'{"seat": 2, "do": "play", "cities": ["addis-ababa"], "by": "bot"}',1000019.0);
INSERT INTO "moves" VALUES('2e27d418709046d0b9e4e14eaa660984',29,0,'{"seat": 2, "do": "keep", "city": "port-of-spain", "by": "bot"}',1000020.5);
INSERT INTO "moves" VALUES('2e27d418709046d0b9e4e14eaa660984',30,0,'{"seat": 0, "do": "play", "cities": ["phnom-penh"]}',1000021.0);
INSERT INTO "moves" VALUES('2e27d418709046d0b9e4e14eaa660984',31,0,'{"seat": 0, "do": "keep", "city": "los-angeles"}',1000021.0);
INSERT INTO "moves" VALUES('2e27d418709046d0b9e4e14eaa660984',32,0,'{"seat": 1, "do": "play", "cities": ["zurich"]}',1000021.0);
INSERT INTO "moves" VALUES('2e27d418709046d0b9e4e14eaa660984',33,0,'{"seat": 1, "do": "keep", "city": "wellington"}',1000021.0);
INSERT INTO "moves" VALUES('2e27d418709046d0b9e4e14eaa660984',34,0,'{"seat": 2, "do": "ask", "whom": 0, "region": "caribbea", "by": "bot"}',1000023.0);
INSERT INTO "moves" VALUES('2e27d418709046d0b9e4e14eaa660984',35,0,'{"seat": 0, "do": "play", "cities": ["vancouver", "los-angeles"]}',1000023.0);
INSERT INTO "moves" VALUES('2e27d418709046d0b9e4e14eaa660984',36,0,'{"seat": 0, "do": "keep", "city": "toronto"}',1000023.0);
INSERT INTO "moves" VALUES('2e27d418709046d0b9e4e14eaa660984',37,0,'{"seat": 1, "do": "play", "cities": ["wellington"]}',1000023.0);
INSERT INTO "moves" VALUES('2e27d418709046d0b9e4e14eaa660984',38,0,'{"seat": 1, "do": "keep", "city": "bogota"}',1000023.0);
INSERT INTO "moves" VALUES('2e27d418709046d0b9e4e14eaa660984',39,0,'{"seat": 2, "do": "ask", "whom": 0, "region": "pacific-north-america", "by": "bot"}',1000025.0);
INSERT INTO "moves" VALUES('2e27d418709046d0b9e4e14eaa660984',40,0,'{"seat": 2, "do": "keep", "city": "barcelona", "by": "bot"}',1000026.5);
INSERT INTO "moves" VALUES('2e27d418709046d0b9e4e14eaa660984',41,0,'{"seat": 0, "do": "ask", "whom": 2, "region": "australasia"}',1000027.0);
INSERT INTO "moves" VALUES('2e27d418709046d0b9e4e14eaa660984',42,0,'{"seat": 0, "do": "keep", "city": "hanoi"}',1000027.0);
INSERT INTO "moves" VALUES('2e27d418709046d0b9e4e14eaa660984',43,0,'{"seat": 1, "do": "ask", "whom": 0, "region": "atlantic-north-america"}',1000027.0);
INSERT INTO "moves" VALUES('2e27d418709046d0b9e4e14eaa660984',44,0,'{"seat": 2, "do": "play", "cities": ["barcelona"], "by": "bot"}',1000029.0);
INSERT INTO "moves" VALUES('2e27d418709046d0b9e4e14eaa660984',45,0,'{"seat": 2, "do": "keep", "city": "santo-domingo", "by": "bot"}',1000030.5);
INSERT INTO "moves" VALUES('2e27d418709046d0b9e4e14eaa660984',46,0,'{"seat": 0, "do": "play", "cities": ["hanoi"]}',1000031.0);
INSERT INTO "moves" VALUES('2e27d418709046d0b9e4e14eaa660984',47,0,'{"seat": 0, "do": "keep", "city": "tijuana"}',1000031.0);
INSERT INTO "moves" VALUES('2e27d418709046d0b9e4e14eaa660984',48,0,'{"seat": 1, "do": "ask", "whom": 0, "region": "south-america"}',1000031.0);
INSERT INTO "moves" VALUES('2e27d418709046d0b9e4e14eaa660984',49,0,'{"seat": 1, "do": "keep", "city": "boston"}',1000031.0);
INSERT INTO "moves" VALUES('2e27d418709046d0b9e4e14eaa660984',50,0,'{"seat": 2, "do": "play", "cities": ["santo-domingo"], "by": "bot"}',1000033.0);
INSERT INTO "moves" VALUES('2e27d418709046d0b9e4e14eaa660984',51,0,'{"seat": 2, "do": "keep", "city": "anchorage", "by": "bot"}',1000034.5);
INSERT INTO "moves" VALUES('2e27d418709046d0b9e4e14eaa660984',52,0,'{"seat": 0, "do": "play", "cities": ["tijuana"]}',1000035.0);
INSERT INTO "moves" VALUES('2e27d418709046d0b9e4e14eaa660984',53,0,'{"seat": 0, "do": "keep", "city": "denver"}',1000035.0);
INSERT INTO "moves" VALUES('2e27d418709046d0b9e4e14eaa660984',54,0,'{"seat": 1, "do": "play", "cities": ["boston"]}',1000035.0);
INSERT INTO "moves" VALUES('2e27d418709046d0b9e4e14eaa660984',55,0,'{"seat": 1, "do": "keep", "city": "san-juan"}',1000035.0);
INSERT INTO "moves" VALUES('2e27d418709046d0b9e4e14eaa660984',56,0,'{"seat": 2, "do": "play", "cities": ["san-francisco", "anchorage"], "by": "bot"}',1000037.0);
INSERT INTO "moves" VALUES('2e27d418709046d0b9e4e14eaa660984',57,0,'{"seat": 2, "do": "keep", "city": "lima", "by": "bot"}',1000038.5);
INSERT INTO "moves" VALUES('2e27d418709046d0b9e4e14eaa660984',58,0,'{"seat": 0, "do": "play", "cities": ["denver"]}',1000039.0);
INSERT INTO "moves" VALUES('2e27d418709046d0b9e4e14eaa660984',59,0,'{"seat": 0, "do": "keep", "city": "london"}',1000039.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',0,0,'{"seat": 0, "do": "ready"}',1000039.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',1,0,'{"seat": 1, "do": "ready"}',1000039.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',2,0,'{"seat": 2, "do": "ready", "by": "bot"}',1000040.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',3,0,'{"seat": 1, "do": "play", "cities": ["delhi", "riyadh", "baghdad"]}',1000040.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',4,0,'{"seat": 2, "do": "play", "cities": ["tijuana", "vancouver", "los-angeles"], "by": "bot"}',1000042.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',5,0,'{"seat": 0, "do": "play", "cities": ["addis-ababa", "lagos", "cape-town"]}',1000042.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',6,0,'{"seat": 1, "do": "play", "cities": ["yangon", "jakarta", "phnom-penh"]}',1000042.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',7,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000044.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',8,0,'{"seat": 2, "do": "discard", "city": "london", "by": "bot"}',1000045.5);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',9,0,'{"seat": 0, "do": "draw"}',1000046.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',10,0,'{"seat": 0, "do": "discard", "city": "wellington"}',1000046.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',11,0,'{"seat": 1, "do": "draw"}',1000046.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',12,0,'{"seat": 1, "do": "discard", "city": "beirut"}',1000046.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',13,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000048.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',14,0,'{"seat": 2, "do": "discard", "city": "manila", "by": "bot"}',1000049.5);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',15,0,'{"seat": 0, "do": "draw"}',1000050.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',16,0,'{"seat": 0, "do": "discard", "city": "cairo"}',1000050.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',17,0,'{"seat": 1, "do": "play", "cities": ["karachi"]}',1000050.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',18,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000052.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',19,0,'{"seat": 2, "do": "discard", "city": "prague", "by": "bot"}',1000053.5);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',20,0,'{"seat": 0, "do": "draw"}',1000054.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',21,0,'{"seat": 0, "do": "discard", "city": "quito"}',1000054.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',22,0,'{"seat": 1, "do": "draw"}',1000054.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',23,0,'{"seat": 1, "do": "discard", "city": "stockholm"}',1000054.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',24,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000056.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',25,0,'{"seat": 2, "do": "discard", "city": "toronto", "by": "bot"}',1000057.5);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',26,0,'{"seat": 0, "do": "draw"}',1000058.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',27,0,'{"seat": 0, "do": "discard", "city": "new-york"}',1000058.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',28,0,'{"seat": 1, "do": "draw"}',1000058.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',29,0,'{"seat": 1, "do": "discard", "city": "beijing"}',1000058.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',30,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000060.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',31,0,'{"seat": 2, "do": "discard", "city": "perth", "by": "bot"}',1000061.5);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',32,0,'{"seat": 0, "do": "draw"}',1000062.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',33,0,'{"seat": 0, "do": "discard", "city": "sapporo"}',1000062.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',34,0,'{"seat": 1, "do": "draw"}',1000062.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',35,0,'{"seat": 1, "do": "discard", "city": "san-francisco"}',1000062.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',36,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000064.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',37,0,'{"seat": 2, "do": "discard", "city": "hong-kong", "by": "bot"}',1000065.5);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',38,0,'{"seat": 0, "do": "draw"}',1000066.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',39,0,'{"seat": 0, "do": "discard", "city": "amsterdam"}',1000066.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',40,0,'{"seat": 1, "do": "draw"}',1000066.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',41,0,'{"seat": 1, "do": "discard", "city": "zurich"}',1000066.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',42,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000068.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',43,0,'{"seat": 2, "do": "discard", "city": "bucharest", "by": "bot"}',1000069.5);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',44,0,'{"seat": 0, "do": "play", "cities": ["johannesburg"]}',1000070.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',45,0,'{"seat": 1, "do": "draw"}',1000070.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',46,0,'{"seat": 1, "do": "discard", "city": "london"}',1000070.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',47,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000072.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',48,0,'{"seat": 2, "do": "discard", "city": "wellington", "by": "bot"}',1000073.5);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',49,0,'{"seat": 0, "do": "draw"}',1000074.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',50,0,'{"seat": 0, "do": "discard", "city": "beirut"}',1000074.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',51,0,'{"seat": 1, "do": "draw"}',1000074.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',52,0,'{"seat": 1, "do": "discard", "city": "havana"}',1000074.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',53,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000076.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',54,0,'{"seat": 2, "do": "discard", "city": "dakar", "by": "bot"}',1000077.5);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',55,0,'{"seat": 0, "do": "draw"}',1000078.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',56,0,'{"seat": 0, "do": "discard", "city": "prague"}',1000078.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',57,0,'{"seat": 1, "do": "play", "cities": ["manila"]}',1000078.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',58,0,'{"seat": 2, "do": "play", "cities": ["santo-domingo", "port-of-spain", "kingston"], "by": "bot"}',1000080.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',59,0,'{"seat": 0, "do": "draw"}',1000080.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',60,0,'{"seat": 0, "do": "discard", "city": "quito"}',1000080.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',61,0,'{"seat": 1, "do": "draw"}',1000080.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',62,0,'{"seat": 1, "do": "discard", "city": "stockholm"}',1000080.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',63,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000082.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',64,0,'{"seat": 2, "do": "discard", "city": "toronto", "by": "bot"}',1000083.5);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',65,0,'{"seat": 0, "do": "draw"}',1000084.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',66,0,'{"seat": 0, "do": "discard", "city": "new-york"}',1000084.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',67,0,'{"seat": 1, "do": "draw"}',1000084.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',68,0,'{"seat": 1, "do": "discard", "city": "beijing"}',1000084.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',69,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000086.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',70,0,'{"seat": 2, "do": "discard", "city": "perth", "by": "bot"}',1000087.5);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',71,0,'{"seat": 0, "do": "draw"}',1000088.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',72,0,'{"seat": 0, "do": "discard", "city": "sapporo"}',1000088.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',73,0,'{"seat": 1, "do": "draw"}',1000088.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',74,0,'{"seat": 1, "do": "discard", "city": "san-francisco"}',1000088.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',75,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000090.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',76,0,'{"seat": 2, "do": "discard", "city": "hong-kong", "by": "bot"}',1000091.5);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',77,0,'{"seat": 0, "do": "draw"}',1000092.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',78,0,'{"seat": 0, "do": "discard", "city": "amsterdam"}',1000092.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',79,0,'{"seat": 1, "do": "draw"}',1000092.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',80,0,'{"seat": 1, "do": "discard", "city": "zurich"}',1000092.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',81,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000094.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',82,0,'{"seat": 2, "do": "discard", "city": "bucharest", "by": "bot"}',1000095.5);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',83,0,'{"seat": 0, "do": "draw"}',1000096.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',84,0,'{"seat": 0, "do": "discard", "city": "london"}',1000096.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',85,1,'{"seat": 0, "do": "ready"}',1000096.0);
INSERT INTO "moves" VALUES('e3893dbdd3794f9480ae879d9f670055',86,1,'{"seat": 2, "do": "ready", "by": "bot"}',1000096.5);
INSERT INTO "moves" VALUES('0009fb59c37a4dcea35deaf270a91eba',0,0,'{"seat": 2, "do": "ready"}',1000097.0);
INSERT INTO "moves" VALUES('0009fb59c37a4dcea35deaf270a91eba',1,0,'{"seat": 0, "do": "ready"}',1000097.0);
INSERT INTO "moves" VALUES('0009fb59c37a4dcea35deaf270a91eba',2,0,'{"seat": 4, "do": "ready"}',1000097.0);
INSERT INTO "moves" VALUES('0009fb59c37a4dcea35deaf270a91eba',3,0,'{"seat": 3, "do": "ready"}',1000097.0);
INSERT INTO "moves" VALUES('0009fb59c37a4dcea35deaf270a91eba',4,0,'{"seat": 1, "do": "ready"}',1000097.0);
INSERT INTO "moves" VALUES('0009fb59c37a4dcea35deaf270a91eba',5,0,'{"seat": 1, "do": "play", "cities": ["auckland", "melbourne"]}',1000097.5);
INSERT INTO "moves" VALUES('0009fb59c37a4dcea35deaf270a91eba',6,0,'{"seat": 1, "do": "keep", "city": "zurich"}',1000097.5);
INSERT INTO "moves" VALUES('0009fb59c37a4dcea35deaf270a91eba',7,0,'{"seat": 2, "do": "ask", "whom": 0, "region": "eastern-europe"}',1000097.5);
INSERT INTO "moves" VALUES('0009fb59c37a4dcea35deaf270a91eba',8,0,'{"seat": 3, "do": "ask", "whom": 1, "region": "australasia"}',1000097.5);
INSERT INTO "moves" VALUES('0009fb59c37a4dcea35deaf270a91eba',9,0,'{"seat": 3, "do": "keep", "city": "moscow"}',1000097.5);
INSERT INTO "moves" VALUES('0009fb59c37a4dcea35deaf270a91eba',10,0,'{"seat": 4, "do": "ask", "whom": 2, "region": "south-east-asia"}',1000097.5);
INSERT INTO "moves" VALUES('0009fb59c37a4dcea35deaf270a91eba',11,0,'{"seat": 4, "do": "keep", "city": "budapest"}',1000097.5);
INSERT INTO "moves" VALUES('0009fb59c37a4dcea35deaf270a91eba',12,0,'{"seat": 0, "do": "ask", "whom": 3, "region": "atlantic-north-america"}',1000097.5);
INSERT INTO "moves" VALUES('0009fb59c37a4dcea35deaf270a91eba',13,0,'{"seat": 0, "do": "keep", "city": "tijuana"}',1000097.5);
INSERT INTO "moves" VALUES('0009fb59c37a4dcea35deaf270a91eba',14,0,'{"seat": 1, "do": "ask", "whom": 4, "region": "western-europe"}',1000097.5);
INSERT INTO "moves" VALUES('0009fb59c37a4dcea35deaf270a91eba',15,0,'{"seat": 1, "do": "keep", "city": "shanghai"}',1000097.5);
INSERT INTO "moves" VALUES('0009fb59c37a4dcea35deaf270a91eba',16,0,'{"seat": 2, "do": "ask", "whom": 0, "region": "south-america"}',1000097.5);
INSERT INTO "moves" VALUES('0009fb59c37a4dcea35deaf270a91eba',17,0,'{"seat": 2, "do": "keep", "city": "rome"}',1000097.5);
INSERT INTO "moves" VALUES('0009fb59c37a4dcea35deaf270a91eba',18,0,'{"seat": 3, "do": "ask", "whom": 4, "region": "eastern-europe"}',1000097.5);
INSERT INTO "moves" VALUES('0009fb59c37a4dcea35deaf270a91eba',19,0,'{"seat": 4, "do": "ask", "whom": 2, "region": "south-east-asia"}',1000097.5);
INSERT INTO "moves" VALUES('0009fb59c37a4dcea35deaf270a91eba',20,0,'{"seat": 4, "do": "keep", "city": "paris"}',1000097.5);
INSERT INTO "moves" VALUES('0009fb59c37a4dcea35deaf270a91eba',21,0,'{"seat": 0, "do": "ask", "whom": 3, "region": "atlantic-north-america"}',1000097.5);
INSERT INTO "moves" VALUES('0009fb59c37a4dcea35deaf270a91eba',22,0,'{"seat": 0, "do": "keep", "city": "yangon"}',1000097.5);
INSERT INTO "moves" VALUES('0009fb59c37a4dcea35deaf270a91eba',23,0,'{"do": "bell"}',1000097.5);
INSERT INTO "moves" VALUES('0009fb59c37a4dcea35deaf270a91eba',24,0,'{"seat": 1, "do": "ask", "whom": 4, "region": "western-europe"}',1000097.5);
INSERT INTO "moves" VALUES('0009fb59c37a4dcea35deaf270a91eba',25,0,'{"seat": 2, "do": "ask", "whom": 0, "region": "south-america"}',1000097.5);
INSERT INTO "moves" VALUES('0009fb59c37a4dcea35deaf270a91eba',26,0,'{"seat": 2, "do": "keep", "city": "stockholm"}',1000097.5);
INSERT INTO "moves" VALUES('0009fb59c37a4dcea35deaf270a91eba',27,0,'{"seat": 3, "do": "ask", "whom": 1, "region": "australasia"}',1000097.5);
INSERT INTO "moves" VALUES('0009fb59c37a4dcea35deaf270a91eba',28,0,'{"seat": 3, "do": "keep", "city": "suva"}',1000097.5);
INSERT INTO "moves" VALUES('0009fb59c37a4dcea35deaf270a91eba',29,0,'{"seat": 4, "do": "ask", "whom": 2, "region": "south-east-asia"}',1000097.5);
INSERT INTO "moves" VALUES('0009fb59c37a4dcea35deaf270a91eba',30,0,'{"seat": 4, "do": "keep", "city": "phnom-penh"}',1000097.5);
INSERT INTO "moves" VALUES('0009fb59c37a4dcea35deaf270a91eba',31,0,'{"seat": 0, "do": "ask", "whom": 1, "region": "south-east-asia"}',1000097.5);
INSERT INTO "moves" VALUES('0009fb59c37a4dcea35deaf270a91eba',32,0,'{"seat": 0, "do": "keep", "city": "seoul"}',1000097.5);
INSERT INTO "moves" VALUES('aa881ddc6e9a40a0a579985bb3d3c4ad',0,0,'{"seat": 3, "do": "ready"}',1000098.0);
INSERT INTO "moves" VALUES('aa881ddc6e9a40a0a579985bb3d3c4ad',1,0,'{"seat": 2, "do": "ready"}',1000098.0);
INSERT INTO "moves" VALUES('aa881ddc6e9a40a0a579985bb3d3c4ad',2,0,'{"seat": 1, "do": "ready"}',1000098.0);
INSERT INTO "moves" VALUES('aa881ddc6e9a40a0a579985bb3d3c4ad',3,0,'{"seat": 4, "do": "ready"}',1000098.0);
INSERT INTO "moves" VALUES('aa881ddc6e9a40a0a579985bb3d3c4ad',4,0,'{"seat": 0, "do": "ready"}',1000098.0);
CREATE TABLE papers (
	check_id VARCHAR NOT NULL, 
	pupil_id VARCHAR NOT NULL, 
	questions JSON NOT NULL, 
	given JSON NOT NULL, 
	CONSTRAINT pk_papers PRIMARY KEY (check_id, pupil_id), 
	CONSTRAINT fk_papers_check_id FOREIGN KEY(check_id) REFERENCES checks (id) ON DELETE CASCADE, 
	CONSTRAINT fk_papers_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE CASCADE
);
INSERT INTO "papers" VALUES('08f660edc0aa4c14be2f466599553e82','3dbad620aba94df3b47b2c69e2561a41','[["spot", "dakar", ["cairo", "dakar", "moscow", "london"], false], ["spot", "moscow", ["cairo", "moscow", "paris", "dakar"], false], ["spot", "karachi", ["stockholm", "algiers", "beirut", "karachi"], false], ["country", "santo-domingo", ["bogota", "atlanta", "kingston", "santo-domingo"], false], ["spot", "tokyo", ["jakarta", "port-moresby", "manila", "tokyo"], false], ["country", "cairo", ["addis-ababa", "baghdad", "karachi", "cairo"], false], ["spot", "rio-de-janeiro", ["kingston", "lima", "washington", "rio-de-janeiro"], false], ["country", "london", ["zurich", "amsterdam", "london", "prague"], false], ["spot", "perth", ["suva", "port-moresby", "jakarta", "perth"], false], ["country", "kuala-lumpur", ["perth", "manila", "kuala-lumpur", "yangon"], false], ["country", "new-york", ["new-york", "santo-domingo", "halifax", "havana"], false], ["country", "denver", ["vancouver", "mexico-city", "guatemala-city", "denver"], false]]','["dakar", "moscow", "karachi", "bogota", "jakarta", "addis-ababa", "kingston", "prague", "suva", "yangon", "santo-domingo", "vancouver"]');
INSERT INTO "papers" VALUES('08f660edc0aa4c14be2f466599553e82','833b9be047bb4534866c1dc426745551','[["spot", "kyiv", ["riyadh", "kyiv", "dublin", "delhi"], false], ["spot", "kuala-lumpur", ["shanghai", "delhi", "moscow", "kuala-lumpur"], false], ["spot", "mexico-city", ["halifax", "mexico-city", "santo-domingo", "seattle"], false], ["country", "johannesburg", ["riyadh", "lagos", "johannesburg", "addis-ababa"], false], ["country", "baghdad", ["kyiv", "baghdad", "riyadh", "tehran"], false], ["spot", "algiers", ["beirut", "riga", "dakar", "algiers"], false], ["spot", "hong-kong", ["anchorage", "port-moresby", "hong-kong", "sapporo"], false], ["country", "buenos-aires", ["bogota", "buenos-aires", "kingston", "lima"], false], ["spot", "washington", ["dublin", "seattle", "kingston", "washington"], false], ["country", "denver", ["vancouver", "tijuana", "denver", "guatemala-city"], false], ["country", "amsterdam", ["prague", "amsterdam", "stockholm", "berlin"], false], ["country", "auckland", ["suva", "port-moresby", "auckland", "perth"], false]]','["kyiv", "kuala-lumpur", "mexico-city", "johannesburg", "baghdad", "algiers", "sapporo", "kingston", "dublin", "guatemala-city", "stockholm", "perth"]');
INSERT INTO "papers" VALUES('08f660edc0aa4c14be2f466599553e82','a2782e410616485ebd6ae048a0e2799a','[["spot", "denver", ["anchorage", "montreal", "denver", "guatemala-city"], false], ["country", "phnom-penh", ["mumbai", "bangkok", "phnom-penh", "hong-kong"], false], ["spot", "mumbai", ["zurich", "beirut", "addis-ababa", "mumbai"], false], ["country", "sapporo", ["sapporo", "seoul", "beijing", "manila"], false], ["spot", "buenos-aires", ["buenos-aires", "guatemala-city", "port-of-spain", "atlanta"], false], ["country", "prague", ["prague", "warsaw", "amsterdam", "riga"], false], ["spot", "port-moresby", ["perth", "phnom-penh", "sydney", "port-moresby"], false], ["spot", "washington", ["kingston", "washington", "seattle", "dublin"], false], ["spot", "tunis", ["baghdad", "addis-ababa", "lagos", "tunis"], false], ["country", "cape-town", ["nairobi", "lagos", "kinshasa", "cape-town"], false], ["country", "san-juan", ["san-juan", "quito", "havana", "lima"], false], ["country", "london", ["amsterdam", "london", "berlin", "prague"], false]]','["guatemala-city", "hong-kong", "zurich", "seoul", "guatemala-city", "warsaw", "perth", "seattle", "baghdad", "nairobi", "quito", "berlin"]');
INSERT INTO "papers" VALUES('08f660edc0aa4c14be2f466599553e82','a4308300e88f4e65a971b0980c96bbc1','[["country", "bucharest", ["warsaw", "bucharest", "prague", "moscow"], false], ["spot", "addis-ababa", ["karachi", "moscow", "addis-ababa", "cairo"], false], ["spot", "san-juan", ["anchorage", "montreal", "san-juan", "denver"], false], ["country", "dubai", ["riyadh", "delhi", "tehran", "dubai"], false], ["country", "halifax", ["washington", "havana", "halifax", "santo-domingo"], false], ["country", "stockholm", ["warsaw", "paris", "london", "stockholm"], false], ["spot", "hong-kong", ["jakarta", "mumbai", "tehran", "hong-kong"], false], ["spot", "yangon", ["jakarta", "beijing", "yangon", "karachi"], false], ["country", "algiers", ["paris", "algiers", "amsterdam", "dublin"], false], ["spot", "port-moresby", ["port-moresby", "jakarta", "sapporo", "hong-kong"], false], ["spot", "buenos-aires", ["rome", "port-of-spain", "lagos", "buenos-aires"], false], ["country", "anchorage", ["tijuana", "havana", "vancouver", "anchorage"], false]]','["bucharest", "addis-ababa", "san-juan", "dubai", "halifax", "stockholm", "hong-kong", "yangon", "algiers", "jakarta", "rome", "tijuana"]');
INSERT INTO "papers" VALUES('08f660edc0aa4c14be2f466599553e82','c6fc014f1d0144e3bcedcbc6938a0727','[["spot", "shanghai", ["jakarta", "port-moresby", "perth", "shanghai"], false], ["country", "perth", ["perth", "suva", "jakarta", "wellington"], false], ["spot", "kyiv", ["kyiv", "lagos", "algiers", "riyadh"], false], ["country", "new-york", ["havana", "halifax", "santo-domingo", "new-york"], false], ["country", "rio-de-janeiro", ["rio-de-janeiro", "buenos-aires", "quito", "port-of-spain"], false], ["spot", "riyadh", ["lagos", "riyadh", "budapest", "delhi"], false], ["spot", "hanoi", ["port-moresby", "hanoi", "jakarta", "perth"], false], ["spot", "kingston", ["dublin", "halifax", "kingston", "denver"], false], ["country", "vancouver", ["tijuana", "san-francisco", "havana", "vancouver"], false], ["country", "beirut", ["baghdad", "beirut", "bucharest", "athens"], false], ["spot", "lagos", ["lagos", "nairobi", "cape-town", "riyadh"], false], ["country", "stockholm", ["warsaw", "zurich", "prague", "stockholm"], false]]','["shanghai", "perth", "kyiv", "new-york", "rio-de-janeiro", "riyadh", "hanoi", "kingston", "vancouver", "beirut", "lagos", "stockholm"]');
CREATE TABLE people (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT pk_people PRIMARY KEY (id)
);
INSERT INTO "people" VALUES('3884c1e6377f4a7ab38bb854690571ed','Cheery Hare',1000000.0);
INSERT INTO "people" VALUES('d6025a2efa7f48c98897a221d38d71b8','Björn',1000000.0);
INSERT INTO "people" VALUES('f3ac09cdeedc41ff8ffd1a0d25e17493','Frosty Orca',1000000.0);
INSERT INTO "people" VALUES('2606a1a9f6db49d1abfb2a3ed0bdff03','Daring Wolf',1000039.0);
INSERT INTO "people" VALUES('8129ccf0570b4f4d9c7c197e3d7857f3','Björn',1000039.0);
INSERT INTO "people" VALUES('844d42ebd2f24df89e5eed2c4ee9e883','Sunny Dolphin',1000039.0);
INSERT INTO "people" VALUES('84986949770d48518c5a4a9369c50330','Happy Jaguar',1000096.0);
INSERT INTO "people" VALUES('a2782e410616485ebd6ae048a0e2799a','Lively Crane',1000096.0);
INSERT INTO "people" VALUES('3dbad620aba94df3b47b2c69e2561a41','Jolly Badger',1000096.0);
INSERT INTO "people" VALUES('833b9be047bb4534866c1dc426745551','Kind Panda',1000096.0);
INSERT INTO "people" VALUES('a4308300e88f4e65a971b0980c96bbc1','Happy Lark',1000096.0);
INSERT INTO "people" VALUES('c6fc014f1d0144e3bcedcbc6938a0727','Mighty Llama',1000096.0);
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
INSERT INTO "placings" VALUES('ee32574f613c412c93a7faa9844fc32f',1,'3dbad620aba94df3b47b2c69e2561a41','0009fb59c37a4dcea35deaf270a91eba',1,0,'[0, 4, 2, 2, 0]',6,0,0);
INSERT INTO "placings" VALUES('ee32574f613c412c93a7faa9844fc32f',1,'c6fc014f1d0144e3bcedcbc6938a0727','0009fb59c37a4dcea35deaf270a91eba',1,1,'[0, 4, 2, 2, 0]',5,0,0);
INSERT INTO "placings" VALUES('ee32574f613c412c93a7faa9844fc32f',1,'a2782e410616485ebd6ae048a0e2799a','0009fb59c37a4dcea35deaf270a91eba',1,2,'[0, 4, 2, 2, 0]',5,0,0);
INSERT INTO "placings" VALUES('ee32574f613c412c93a7faa9844fc32f',1,'a4308300e88f4e65a971b0980c96bbc1','0009fb59c37a4dcea35deaf270a91eba',1,3,'[0, 4, 2, 2, 0]',5,0,0);
INSERT INTO "placings" VALUES('ee32574f613c412c93a7faa9844fc32f',1,'833b9be047bb4534866c1dc426745551','0009fb59c37a4dcea35deaf270a91eba',1,4,'[0, 4, 2, 2, 0]',6,0,0);
INSERT INTO "placings" VALUES('ee32574f613c412c93a7faa9844fc32f',2,'c6fc014f1d0144e3bcedcbc6938a0727','aa881ddc6e9a40a0a579985bb3d3c4ad',1,0,'[]',0,0,0);
INSERT INTO "placings" VALUES('ee32574f613c412c93a7faa9844fc32f',2,'833b9be047bb4534866c1dc426745551','aa881ddc6e9a40a0a579985bb3d3c4ad',1,1,'[]',0,0,0);
INSERT INTO "placings" VALUES('ee32574f613c412c93a7faa9844fc32f',2,'3dbad620aba94df3b47b2c69e2561a41','aa881ddc6e9a40a0a579985bb3d3c4ad',1,2,'[]',0,0,0);
INSERT INTO "placings" VALUES('ee32574f613c412c93a7faa9844fc32f',2,'a2782e410616485ebd6ae048a0e2799a','aa881ddc6e9a40a0a579985bb3d3c4ad',1,3,'[]',0,0,0);
INSERT INTO "placings" VALUES('ee32574f613c412c93a7faa9844fc32f',2,'a4308300e88f4e65a971b0980c96bbc1','aa881ddc6e9a40a0a579985bb3d3c4ad',1,4,'[]',0,0,0);
CREATE TABLE presences (
	worker_id VARCHAR NOT NULL, 
	tab VARCHAR NOT NULL, 
	place_id VARCHAR NOT NULL, 
	who VARCHAR NOT NULL, 
	"view" VARCHAR NOT NULL, 
	CONSTRAINT pk_presences PRIMARY KEY (worker_id, tab), 
	CONSTRAINT fk_presences_worker_id FOREIGN KEY(worker_id) REFERENCES workers (id) ON DELETE CASCADE
);
INSERT INTO "presences" VALUES('1b600775848340ddacd044d53980ee00','1cfd647e4582c705aae3376efbfe61241387dfe5c2da4b5f5704c45bedd72370','20a41d48000e42f2afbfd6042dd40a57','3884c1e6377f4a7ab38bb854690571ed','own');
INSERT INTO "presences" VALUES('1b600775848340ddacd044d53980ee00','6ed6dadb81236e6bb3b8c6577e9f882c61ee9b2ae08d1968401bc60e5d6b3a9e','20a41d48000e42f2afbfd6042dd40a57','d6025a2efa7f48c98897a221d38d71b8','own');
INSERT INTO "presences" VALUES('1b600775848340ddacd044d53980ee00','7401ba4a9e9d271a3ebdd12cfeb4bbc8e3a9b0bc7f8076e381d971fe6da48d42','20a41d48000e42f2afbfd6042dd40a57','f3ac09cdeedc41ff8ffd1a0d25e17493','own');
INSERT INTO "presences" VALUES('1b600775848340ddacd044d53980ee00','2d15dee84678f2b4b67e0557fd66a07f110d466bdd5b97d0259bd0e2853f98c3','bd58583ec34d45fba8f35d509f4d96fe','2606a1a9f6db49d1abfb2a3ed0bdff03','own');
INSERT INTO "presences" VALUES('1b600775848340ddacd044d53980ee00','798b0d79664683b9dca585c4f774dcfaa29f5fab5e9d0e455422e27ac322d08e','bd58583ec34d45fba8f35d509f4d96fe','8129ccf0570b4f4d9c7c197e3d7857f3','own');
INSERT INTO "presences" VALUES('1b600775848340ddacd044d53980ee00','c11eb16a16c3fcfbfea980827b74271e391a241c4cd0370e74beb9d74fdbe4e8','bd58583ec34d45fba8f35d509f4d96fe','844d42ebd2f24df89e5eed2c4ee9e883','own');
INSERT INTO "presences" VALUES('1b600775848340ddacd044d53980ee00','a1064ebf3aab11e9a081b1a3849eaff17097320a42ec56bf8b7fa914defc578b','fbcef326754447dba27795aebf4fa371','e473f405d10e1c2bc9d7dbc86a1b09f3f80dd27e948d4ee56e5ab0f49be29297','console');
INSERT INTO "presences" VALUES('1b600775848340ddacd044d53980ee00','b931093b3b584d7026ade9212ae4756adb25b3d19e3ff31fc7ac3ff854f9149c','fbcef326754447dba27795aebf4fa371','f510de976771627053f9e691a69c2c809892577b07d4bef12c62116ffeb3168b','own');
INSERT INTO "presences" VALUES('1b600775848340ddacd044d53980ee00','2562948a36caf768ee0d9ab3b5d4d32501099dbc67e056d20dec875df77826a7','fbcef326754447dba27795aebf4fa371','edd9c705cd62de1d31bc0b1a3a7186f66bc005a3e0d435cafe7d15e5277d06cb','own');
INSERT INTO "presences" VALUES('1b600775848340ddacd044d53980ee00','1ba6b07d3d0b70b7fe329901e62fec8e62e22800de0cd2394206382a68e720c1','fbcef326754447dba27795aebf4fa371','ba2847233f7a5cefe5c375a2da8eb7e893cc8cd7b23dfc6801c4d8a841135da5','own');
INSERT INTO "presences" VALUES('1b600775848340ddacd044d53980ee00','2c6ea1b3cb876afe8b18c387daa57d211b83fb69b3bcd8009a6263623572947f','fbcef326754447dba27795aebf4fa371','1056e11767cd6ee899c011fd88ed6ac302e69f84033e46aec56fb17d113e4284','own');
INSERT INTO "presences" VALUES('1b600775848340ddacd044d53980ee00','30330b3a92c5ad72849c4906fa668a9686d7d42de5e952f0e29cd177cf2c758e','fbcef326754447dba27795aebf4fa371','bbe86c95e3498bb7ff7b0e7bfb67a9ec2fe1c8c5924965f4079d26b567386fac','own');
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
	away_since DOUBLE, 
	CONSTRAINT pk_pupils PRIMARY KEY (id), 
	CONSTRAINT fk_pupils_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT fk_pupils_id FOREIGN KEY(id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT uq_pupils_code UNIQUE (code)
);
INSERT INTO "pupils" VALUES('a2782e410616485ebd6ae048a0e2799a','fbcef326754447dba27795aebf4fa371',0,'CRHCHTDTBHXX','Lively Crane','Zoë','Müller','0071',0,'["3dbad620aba94df3b47b2c69e2561a41"]',0,NULL);
INSERT INTO "pupils" VALUES('3dbad620aba94df3b47b2c69e2561a41','fbcef326754447dba27795aebf4fa371',1,'MBKNHKFJRHXF','Jolly Badger','Sam','Okafor','0072',0,'["a2782e410616485ebd6ae048a0e2799a"]',0,NULL);
INSERT INTO "pupils" VALUES('833b9be047bb4534866c1dc426745551','fbcef326754447dba27795aebf4fa371',2,'WTWHTVCKJBPB','Kind Panda','李','明','0073',1,'[]',0,NULL);
INSERT INTO "pupils" VALUES('a4308300e88f4e65a971b0980c96bbc1','fbcef326754447dba27795aebf4fa371',3,'NXCTNKFRVFBM','Happy Lark','Ida','Lindqvist','0074',0,'[]',0,NULL);
INSERT INTO "pupils" VALUES('c6fc014f1d0144e3bcedcbc6938a0727','fbcef326754447dba27795aebf4fa371',4,'HRMMHBCJBDRB','Mighty Llama','Tomás','O''Neill','0075',0,'[]',0,NULL);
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
INSERT INTO "rooms" VALUES('20a41d48000e42f2afbfd6042dd40a57','WCRHN','3884c1e6377f4a7ab38bb854690571ed',1,'fish',1,'{}',60,'{}','2e27d418709046d0b9e4e14eaa660984',NULL,1000000.0,NULL,1000000.0,1000000.0,10);
INSERT INTO "rooms" VALUES('bd58583ec34d45fba8f35d509f4d96fe','VXWMV','2606a1a9f6db49d1abfb2a3ed0bdff03',1,'rummy',3,'{}',60,'{}','e3893dbdd3794f9480ae879d9f670055',NULL,1000039.0,NULL,1000039.0,1000039.0,10);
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
INSERT INTO "seats" VALUES('2e27d418709046d0b9e4e14eaa660984',0,'3884c1e6377f4a7ab38bb854690571ed',NULL,'Cheery Hare',NULL,NULL,0,NULL,NULL,NULL,1000039.0,0,'{}',1);
INSERT INTO "seats" VALUES('2e27d418709046d0b9e4e14eaa660984',1,'d6025a2efa7f48c98897a221d38d71b8',NULL,'Björn',NULL,NULL,0,NULL,NULL,NULL,1000035.0,0,'{}',1);
INSERT INTO "seats" VALUES('2e27d418709046d0b9e4e14eaa660984',2,NULL,'easy','Cosy Owl',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{}',1);
INSERT INTO "seats" VALUES('e3893dbdd3794f9480ae879d9f670055',0,'2606a1a9f6db49d1abfb2a3ed0bdff03',NULL,'Daring Wolf',NULL,NULL,1,NULL,NULL,NULL,NULL,0,'{}',1);
INSERT INTO "seats" VALUES('e3893dbdd3794f9480ae879d9f670055',1,'8129ccf0570b4f4d9c7c197e3d7857f3',NULL,'Björn',NULL,NULL,1,NULL,NULL,NULL,NULL,0,'{}',1);
INSERT INTO "seats" VALUES('e3893dbdd3794f9480ae879d9f670055',2,NULL,'easy','Happy Hare',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{}',1);
INSERT INTO "seats" VALUES('0009fb59c37a4dcea35deaf270a91eba',0,'3dbad620aba94df3b47b2c69e2561a41',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000097.5,0,'{"asked": ["hanoi"]}',1);
INSERT INTO "seats" VALUES('0009fb59c37a4dcea35deaf270a91eba',1,'c6fc014f1d0144e3bcedcbc6938a0727',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000097.5,0,'{"asked": ["new-york"], "question": ["spot", "new-york", ["guatemala-city", "new-york", "lima", "port-of-spain"], true], "marked": null, "streak": 0}',1);
INSERT INTO "seats" VALUES('0009fb59c37a4dcea35deaf270a91eba',2,'a2782e410616485ebd6ae048a0e2799a',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000097.5,0,'{"asked": ["hanoi"], "question": ["spot", "hanoi", ["mumbai", "osaka", "hanoi", "jakarta"], true], "marked": null, "streak": 0}',1);
INSERT INTO "seats" VALUES('0009fb59c37a4dcea35deaf270a91eba',3,'a4308300e88f4e65a971b0980c96bbc1',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000097.5,0,'{"asked": ["dakar"], "question": ["spot", "dakar", ["johannesburg", "kinshasa", "cairo", "dakar"], true], "marked": null, "streak": 0}',1);
INSERT INTO "seats" VALUES('0009fb59c37a4dcea35deaf270a91eba',4,'833b9be047bb4534866c1dc426745551',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000097.5,0,'{"asked": ["dakar"], "question": ["spot", "dakar", ["athens", "dublin", "riyadh", "dakar"], true], "marked": null, "streak": 0}',2);
INSERT INTO "seats" VALUES('aa881ddc6e9a40a0a579985bb3d3c4ad',0,'c6fc014f1d0144e3bcedcbc6938a0727',NULL,'',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{}',1);
INSERT INTO "seats" VALUES('aa881ddc6e9a40a0a579985bb3d3c4ad',1,'833b9be047bb4534866c1dc426745551',NULL,'',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{}',2);
INSERT INTO "seats" VALUES('aa881ddc6e9a40a0a579985bb3d3c4ad',2,'3dbad620aba94df3b47b2c69e2561a41',NULL,'',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{}',1);
INSERT INTO "seats" VALUES('aa881ddc6e9a40a0a579985bb3d3c4ad',3,'a2782e410616485ebd6ae048a0e2799a',NULL,'',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{}',1);
INSERT INTO "seats" VALUES('aa881ddc6e9a40a0a579985bb3d3c4ad',4,'a4308300e88f4e65a971b0980c96bbc1',NULL,'',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{}',1);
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
INSERT INTO "tables" VALUES('2e27d418709046d0b9e4e14eaa660984','20a41d48000e42f2afbfd6042dd40a57',NULL,'fish',1,'{}',60,NULL,1,60,1,'2e27d418.1.over',1000039.0,1000039.0,1000039.3,'{}',NULL,NULL,1000000.0,84);
INSERT INTO "tables" VALUES('e3893dbdd3794f9480ae879d9f670055','bd58583ec34d45fba8f35d509f4d96fe',NULL,'rummy',3,'{"set_points": [3, 6, 10]}',60,NULL,2,87,0,'e3893dbd.2.arrange',1000096.0,1000096.0,NULL,'{}',NULL,1000156.0,1000039.0,123);
INSERT INTO "tables" VALUES('0009fb59c37a4dcea35deaf270a91eba',NULL,'fbcef326754447dba27795aebf4fa371','fish',1,'{}',30,20,1,33,1,'0009fb59.1.over',1000097.5,1000097.5,NULL,'{}',NULL,NULL,1000097.0,35);
INSERT INTO "tables" VALUES('aa881ddc6e9a40a0a579985bb3d3c4ad',NULL,'fbcef326754447dba27795aebf4fa371','fish',1,'{}',30,20,1,5,0,'aa881ddc.1.0',1000098.0,1000098.0,NULL,'{}',NULL,1000158.0,1000098.0,7);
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
INSERT INTO "tournaments" VALUES('ee32574f613c412c93a7faa9844fc32f','fbcef326754447dba27795aebf4fa371',1,'playing',2,0,'["fish", "fish"]','["aa881ddc6e9a40a0a579985bb3d3c4ad"]','{"for": [[0, 1, 2, 3, 4], [[0, 1]]], "rounds": [[[3, 0, 1, 2, 4]], [[0, 1, 2, 3, 4]]]}',360,1000458.5,0,NULL,1000097.0);
CREATE TABLE uploads (
	person_id VARCHAR NOT NULL, 
	content BLOB NOT NULL, 
	made_at DOUBLE NOT NULL, 
	CONSTRAINT pk_uploads PRIMARY KEY (person_id), 
	CONSTRAINT fk_uploads_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "uploads" VALUES('84986949770d48518c5a4a9369c50330',X'7B22666F726D6174223A2022636F736D6F706F6C69732D7265636F72642F31222C202267616D65223A202266697368222C2022706C6179657273223A205B224368656572792048617265222C2022426A5C7530306636726E222C2022436F7379204F776C225D2C20226F7074696F6E73223A207B22726F756E6473223A20317D2C2022726F756E6473223A205B7B226465636B223A205B5B227061726973222C20226D657869636F2D63697479225D2C205B226275656E6F732D6169726573222C2022776172736177225D2C205B2276616E636F75766572222C202264656C6869225D2C205B22706F72742D6D6F7265736279222C20226475626169225D2C205B226C61676F73222C20226D756D626169225D2C205B2279616E676F6E222C202272696761225D2C205B2262616E676B6F6B222C20226175636B6C616E64225D2C205B22617468656E73222C2022746F6B796F225D2C205B226A616B61727461222C20226A6F68616E6E657362757267225D2C205B2273656F756C222C2022707261677565225D2C205B2274756E6973222C20227368616E67686169225D2C205B2267756174656D616C612D63697479222C20226B75616C612D6C756D707572225D2C205B226B696E6773746F6E222C2022726F6D65225D2C205B2273616E2D6672616E636973636F222C202277617368696E67746F6E225D2C205B22616D7374657264616D222C20226D6F6E747265616C225D2C205B2268616C69666178222C202273656174746C65225D2C205B2273616F2D7061756C6F222C2022616C6769657273225D2C205B226F73616B61222C2022726979616468225D2C205B2273746F636B686F6C6D222C2022736170706F726F225D2C205B22717569746F222C20226D6F73636F77225D2C205B226265696A696E67222C20227065727468225D2C205B226E6169726F6269222C20226475626C696E225D2C205B2273757661222C2022636169726F225D2C205B226D616E696C61222C2022686F6E672D6B6F6E67225D2C205B226B617261636869222C202261646469732D6162616261225D2C205B22626569727574222C202270686E6F6D2D70656E68225D2C205B227A7572696368222C2022636170652D746F776E225D2C205B22706F72742D6F662D737061696E222C20226D656C626F75726E65225D2C205B2272696F2D64652D6A616E6569726F222C20226C6F732D616E67656C6573225D2C205B2261746C616E7461222C202277656C6C696E67746F6E225D2C205B22746F726F6E746F222C202273616E746961676F225D2C205B22626F676F7461222C20226B696E7368617361225D2C205B2262617263656C6F6E61222C2022686176616E61225D2C205B2268616E6F69222C20226275646170657374225D2C205B2273616E746F2D646F6D696E676F222C20227379646E6579225D2C205B2264616B6172222C202274696A75616E61225D2C205B22627563686172657374222C2022626F73746F6E225D2C205B22616E63686F72616765222C20226B796976225D2C205B2262616768646164222C202264656E766572225D2C205B2273616E2D6A75616E222C202274656872616E225D2C205B226265726C696E222C20226C696D61225D2C205B226C6F6E646F6E222C20226E65772D796F726B225D5D2C20226D6F766573223A205B7B2273656174223A20302C2022646F223A20227265616479227D2C207B2273656174223A20312C2022646F223A20227265616479227D2C207B2273656174223A20322C2022646F223A20227265616479222C20226279223A2022626F74227D2C207B2273656174223A20312C2022646F223A202261736B222C202277686F6D223A20322C2022726567696F6E223A2022706163696669632D61736961227D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A202268616C69666178227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B22617468656E73222C202274756E6973225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A2022616C6769657273222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B2279616E676F6E222C20226A616B61727461225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A20226F73616B61227D2C207B2273656174223A20312C2022646F223A202261736B222C202277686F6D223A20322C2022726567696F6E223A2022706163696669632D61736961227D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A202273746F636B686F6C6D227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B22616C6769657273225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A2022717569746F222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20312C2022726567696F6E223A2022706163696669632D61736961227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B227061726973222C202273746F636B686F6C6D225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A20227065727468227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B226275656E6F732D6169726573222C2022717569746F225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A20226E6169726F6269222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20322C2022726567696F6E223A20226361726962626561227D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A202273757661227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B22706F72742D6D6F7265736279222C20227065727468225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A20226D616E696C61227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B226C61676F73222C20226E6169726F6269225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A202261646469732D6162616261222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20312C2022726567696F6E223A20226175737472616C61736961227D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A202270686E6F6D2D70656E68227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B2262616E676B6F6B222C20226D616E696C61225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A20227A7572696368227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B2261646469732D6162616261225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A2022706F72742D6F662D737061696E222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B2270686E6F6D2D70656E68225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A20226C6F732D616E67656C6573227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B227A7572696368225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A202277656C6C696E67746F6E227D2C207B2273656174223A20322C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A20226361726962626561222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B2276616E636F75766572222C20226C6F732D616E67656C6573225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A2022746F726F6E746F227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B2277656C6C696E67746F6E225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A2022626F676F7461227D2C207B2273656174223A20322C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A2022706163696669632D6E6F7274682D616D6572696361222C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A202262617263656C6F6E61222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20322C2022726567696F6E223A20226175737472616C61736961227D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A202268616E6F69227D2C207B2273656174223A20312C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A202261746C616E7469632D6E6F7274682D616D6572696361227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B2262617263656C6F6E61225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A202273616E746F2D646F6D696E676F222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B2268616E6F69225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A202274696A75616E61227D2C207B2273656174223A20312C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A2022736F7574682D616D6572696361227D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A2022626F73746F6E227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B2273616E746F2D646F6D696E676F225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A2022616E63686F72616765222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B2274696A75616E61225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A202264656E766572227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B22626F73746F6E225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A202273616E2D6A75616E227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B2273616E2D6672616E636973636F222C2022616E63686F72616765225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A20226C696D61222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B2264656E766572225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A20226C6F6E646F6E227D5D7D5D7D',1000096.0);
CREATE TABLE workers (
	id VARCHAR NOT NULL, 
	beat_at DOUBLE NOT NULL, 
	CONSTRAINT pk_workers PRIMARY KEY (id)
);
INSERT INTO "workers" VALUES('1b600775848340ddacd044d53980ee00',1000098.0);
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
COMMIT;
