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
INSERT INTO "browsers" VALUES('e6f60c9fca24d1de4d32d929452708c46b5048b63f4f720f7e499b43589d7e75','3f9a56de58d44a668f774708e00ca0b0');
INSERT INTO "browsers" VALUES('32de12d35adae9eb3c3fddeb32fb025cc73cb9a17d6f81f76480adff4642a6ec','dd96e7bc96704afc8496d15c126bce36');
INSERT INTO "browsers" VALUES('279ee46cde9e3bb4f6a5c8be4fa96f61953b6256f17895dd1ead385d2eb70158','ac493fd6ec754c528f1241d42b2e71a5');
INSERT INTO "browsers" VALUES('3929c47cdb0aed22448cdb9006ed6cacc779d0c49b90e60f73cea8a890c412e3','5ce22449cb7444cdbda25494d23f1f2e');
INSERT INTO "browsers" VALUES('a373bd09d22f9ffb7dd918264143023f42e4636d7ddcab495466fd403870e983','5896489462b843069d58cb62f59fbb30');
INSERT INTO "browsers" VALUES('958dfd613d352c99a57c7e870313e070b50a7b8da93637f7b047799b55be23ba','19021cad69234141bf4282d26f86bbdd');
INSERT INTO "browsers" VALUES('5b67258cd37d08089857f48d5117c38a1706a03e52773ec9facb61b4ee0af409','897b24844aac4bc7a5ac281a274e1d44');
CREATE TABLE checks (
	id VARCHAR NOT NULL, 
	class_id VARCHAR NOT NULL, 
	created_at DOUBLE NOT NULL, 
	clock_from DOUBLE NOT NULL, 
	CONSTRAINT pk_checks PRIMARY KEY (id), 
	CONSTRAINT fk_checks_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "checks" VALUES('6585a73fddb541648779428b80a04cf8','d30de57c9a75463297001469fb6b06e0',1000096.0,1000096.0);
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
INSERT INTO "classes" VALUES('d30de57c9a75463297001469fb6b06e0','VPJXK','5b Geography','XHKRVFVKDFMKVWHNDCFPDCRNRCHCHPTM',0,'RNHTDMJNBVTKFCJT','{}',0,0,NULL,NULL,NULL,NULL,NULL,'[]','6257d588604f47639be945f1fa086fcb',1000459.5,1000096.0,1000099.5,33,0);
CREATE TABLE deals (
	table_id VARCHAR NOT NULL, 
	round INTEGER NOT NULL, 
	deck JSON NOT NULL, 
	CONSTRAINT pk_deals PRIMARY KEY (table_id, round), 
	CONSTRAINT fk_deals_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "deals" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',0,'[["paris", "mexico-city"], ["buenos-aires", "warsaw"], ["vancouver", "delhi"], ["port-moresby", "dubai"], ["lagos", "mumbai"], ["yangon", "riga"], ["bangkok", "auckland"], ["athens", "tokyo"], ["jakarta", "johannesburg"], ["seoul", "prague"], ["tunis", "shanghai"], ["guatemala-city", "kuala-lumpur"], ["kingston", "rome"], ["san-francisco", "washington"], ["amsterdam", "montreal"], ["halifax", "seattle"], ["sao-paulo", "algiers"], ["osaka", "riyadh"], ["stockholm", "sapporo"], ["quito", "moscow"], ["beijing", "perth"], ["nairobi", "dublin"], ["suva", "cairo"], ["manila", "hong-kong"], ["karachi", "addis-ababa"], ["beirut", "phnom-penh"], ["zurich", "cape-town"], ["port-of-spain", "melbourne"], ["rio-de-janeiro", "los-angeles"], ["atlanta", "wellington"], ["toronto", "santiago"], ["bogota", "kinshasa"], ["barcelona", "havana"], ["hanoi", "budapest"], ["santo-domingo", "sydney"], ["dakar", "tijuana"], ["bucharest", "boston"], ["anchorage", "kyiv"], ["baghdad", "denver"], ["san-juan", "tehran"], ["berlin", "lima"], ["london", "new-york"]]');
INSERT INTO "deals" VALUES('ae32be68b92b42f7829b6cec09139e58',0,'[["beirut", "warsaw"], ["shanghai", "tijuana"], ["addis-ababa", "athens"], ["sao-paulo", "delhi"], ["dubai", "hanoi"], ["amsterdam", "mumbai"], ["havana", "tokyo"], ["tehran", "kyiv"], ["lagos", "washington"], ["paris", "riyadh"], ["vancouver", "algiers"], ["new-york", "tunis"], ["seoul", "yangon"], ["halifax", "los-angeles"], ["wellington", "guatemala-city"], ["jakarta", "rome"], ["london", "budapest"], ["seattle", "dublin"], ["melbourne", "baghdad"], ["toronto", "nairobi"], ["montreal", "cape-town"], ["boston", "phnom-penh"], ["manila", "sydney"], ["cairo", "kingston"], ["santo-domingo", "barcelona"], ["anchorage", "mexico-city"], ["san-juan", "karachi"], ["prague", "buenos-aires"], ["auckland", "rio-de-janeiro"], ["port-of-spain", "kinshasa"], ["quito", "atlanta"], ["stockholm", "denver"], ["hong-kong", "kuala-lumpur"], ["port-moresby", "moscow"], ["beijing", "santiago"], ["perth", "lima"], ["sapporo", "bangkok"], ["san-francisco", "suva"], ["bucharest", "bogota"], ["johannesburg", "berlin"], ["zurich", "riga"], ["dakar", "osaka"]]');
INSERT INTO "deals" VALUES('ae32be68b92b42f7829b6cec09139e58',1,'[["halifax", "stockholm"], ["bucharest", "san-francisco"], ["zurich", "tehran"], ["cairo", "budapest"], ["moscow", "sao-paulo"], ["bangkok", "quito"], ["warsaw", "boston"], ["wellington", "rome"], ["algiers", "mexico-city"], ["athens", "dubai"], ["lagos", "washington"], ["rio-de-janeiro", "vancouver"], ["suva", "kingston"], ["denver", "montreal"], ["barcelona", "johannesburg"], ["kuala-lumpur", "karachi"], ["new-york", "melbourne"], ["nairobi", "santo-domingo"], ["kinshasa", "port-moresby"], ["guatemala-city", "hong-kong"], ["buenos-aires", "manila"], ["seattle", "kyiv"], ["addis-ababa", "havana"], ["dublin", "atlanta"], ["jakarta", "tijuana"], ["seoul", "yangon"], ["sydney", "hanoi"], ["tunis", "riga"], ["toronto", "london"], ["riyadh", "beijing"], ["tokyo", "port-of-spain"], ["phnom-penh", "santiago"], ["auckland", "dakar"], ["mumbai", "perth"], ["delhi", "san-juan"], ["prague", "anchorage"], ["amsterdam", "beirut"], ["shanghai", "bogota"], ["los-angeles", "osaka"], ["sapporo", "baghdad"], ["berlin", "lima"], ["paris", "cape-town"]]');
INSERT INTO "deals" VALUES('7223a05aff3a43aa9dff5b43307672b8',0,'[["auckland", "barcelona"], ["wellington", "algiers"], ["cape-town", "london"], ["santiago", "cairo"], ["beijing", "anchorage"], ["addis-ababa", "toronto"], ["bucharest", "dublin"], ["port-moresby", "santo-domingo"], ["bangkok", "sapporo"], ["montreal", "jakarta"], ["melbourne", "dubai"], ["lima", "mexico-city"], ["san-francisco", "boston"], ["port-of-spain", "prague"], ["warsaw", "tokyo"], ["zurich", "new-york"], ["moscow", "hanoi"], ["budapest", "dakar"], ["tijuana", "kuala-lumpur"], ["shanghai", "rio-de-janeiro"], ["rome", "halifax"], ["paris", "riga"], ["yangon", "quito"], ["stockholm", "havana"], ["buenos-aires", "suva"], ["phnom-penh", "bogota"], ["lagos", "seoul"], ["hong-kong", "beirut"], ["los-angeles", "kingston"], ["mumbai", "manila"], ["washington", "seattle"], ["sao-paulo", "vancouver"], ["athens", "riyadh"], ["denver", "amsterdam"], ["delhi", "kinshasa"], ["berlin", "san-juan"], ["johannesburg", "tunis"], ["atlanta", "tehran"], ["karachi", "nairobi"], ["osaka", "sydney"], ["perth", "kyiv"], ["baghdad", "guatemala-city"]]');
INSERT INTO "deals" VALUES('8926d94a28a2404b9f25eeea7fb14cbb',0,'[["los-angeles", "hong-kong"], ["rio-de-janeiro", "paris"], ["riyadh", "tokyo"], ["dublin", "melbourne"], ["addis-ababa", "algiers"], ["jakarta", "amsterdam"], ["tijuana", "san-juan"], ["santo-domingo", "santiago"], ["halifax", "moscow"], ["port-moresby", "washington"], ["london", "boston"], ["new-york", "manila"], ["buenos-aires", "kingston"], ["tehran", "budapest"], ["san-francisco", "phnom-penh"], ["cairo", "nairobi"], ["port-of-spain", "athens"], ["mumbai", "kyiv"], ["johannesburg", "sydney"], ["perth", "baghdad"], ["mexico-city", "toronto"], ["berlin", "osaka"], ["suva", "tunis"], ["auckland", "sao-paulo"], ["barcelona", "warsaw"], ["bangkok", "zurich"], ["guatemala-city", "sapporo"], ["montreal", "dakar"], ["beijing", "bucharest"], ["rome", "riga"], ["yangon", "delhi"], ["lagos", "hanoi"], ["seattle", "atlanta"], ["stockholm", "denver"], ["vancouver", "kinshasa"], ["prague", "karachi"], ["havana", "seoul"], ["bogota", "wellington"], ["kuala-lumpur", "quito"], ["beirut", "lima"], ["cape-town", "shanghai"], ["dubai", "anchorage"]]');
INSERT INTO "deals" VALUES('c0af60b5c2194ffc99dea650efdf3f69',0,'[["johannesburg", "amsterdam"], ["stockholm", "los-angeles"], ["barcelona", "kinshasa"], ["quito", "wellington"], ["beirut", "osaka"], ["bucharest", "santiago"], ["seattle", "tunis"], ["port-moresby", "riyadh"], ["perth", "anchorage"], ["paris", "lima"], ["moscow", "montreal"], ["budapest", "rome"], ["karachi", "san-francisco"], ["dublin", "nairobi"], ["shanghai", "san-juan"], ["cape-town", "tehran"], ["athens", "atlanta"], ["delhi", "melbourne"], ["phnom-penh", "tijuana"], ["kingston", "auckland"], ["addis-ababa", "port-of-spain"], ["rio-de-janeiro", "kyiv"], ["toronto", "cairo"], ["seoul", "riga"], ["jakarta", "new-york"], ["sapporo", "yangon"], ["mexico-city", "sydney"], ["lagos", "havana"], ["berlin", "bangkok"], ["kuala-lumpur", "mumbai"], ["boston", "tokyo"], ["buenos-aires", "denver"], ["zurich", "bogota"], ["halifax", "sao-paulo"], ["hong-kong", "hanoi"], ["warsaw", "london"], ["dubai", "vancouver"], ["baghdad", "washington"], ["guatemala-city", "beijing"], ["manila", "santo-domingo"], ["dakar", "prague"], ["suva", "algiers"]]');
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
INSERT INTO "devices" VALUES('d30de57c9a75463297001469fb6b06e0','1fc26facd7c503c49b241108c44465393ae74d1a3c9febb4688dcb63b3e27e9d',1,NULL,NULL,NULL);
INSERT INTO "devices" VALUES('d30de57c9a75463297001469fb6b06e0','91adb06467c2e5cb978cae78d61f6625575423c6e78ec24741ad062ecf6d76a2',0,'e11557ac508c4290878f9f3bdfa8e373',1000096.0,NULL);
INSERT INTO "devices" VALUES('d30de57c9a75463297001469fb6b06e0','61957cd8b1220f96909b3c3bc44b7e47b6c96a7f9d190172addbbb339b286012',0,'b5643409d7604e829f1a5a827ae2e9a1',1000096.0,NULL);
INSERT INTO "devices" VALUES('d30de57c9a75463297001469fb6b06e0','98bd5e27a42b789a83de43faf95b85a2e9dbffa6e835cfb845f378579521ba1e',0,'99b17d53ca4145e79636401081cf3e66',1000096.0,NULL);
INSERT INTO "devices" VALUES('d30de57c9a75463297001469fb6b06e0','2fab33048532229ff8f9f8e2d273f60dabfdce171070dc5124567a8939426b3d',0,'3ab5e5fb986b419d8eb10448a30cd109',1000096.0,NULL);
INSERT INTO "devices" VALUES('d30de57c9a75463297001469fb6b06e0','100df6b4e4f00d99ef4cb502023b262291920f77e466285a9b7be9da04bf8ab8',0,'4c7d81a8404a401db9e17c84accd8bb7',1000096.0,NULL);
INSERT INTO "devices" VALUES('d30de57c9a75463297001469fb6b06e0','57ee6ef8c0fc30eb10cbb1a4d7841564b5ab4e2423ff9f7c2f819058cd02cb00',0,'3ab5e5fb986b419d8eb10448a30cd109',1000098.0,NULL);
CREATE TABLE final_places (
	tournament_id VARCHAR NOT NULL, 
	pupil_id VARCHAR NOT NULL, 
	place INTEGER, 
	CONSTRAINT pk_final_places PRIMARY KEY (tournament_id, pupil_id), 
	CONSTRAINT fk_final_places_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE, 
	CONSTRAINT fk_final_places_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE CASCADE
);
INSERT INTO "final_places" VALUES('ba14b852622e433eb7397cb50f19734b','e11557ac508c4290878f9f3bdfa8e373',2);
INSERT INTO "final_places" VALUES('ba14b852622e433eb7397cb50f19734b','b5643409d7604e829f1a5a827ae2e9a1',4);
INSERT INTO "final_places" VALUES('ba14b852622e433eb7397cb50f19734b','99b17d53ca4145e79636401081cf3e66',4);
INSERT INTO "final_places" VALUES('ba14b852622e433eb7397cb50f19734b','3ab5e5fb986b419d8eb10448a30cd109',2);
INSERT INTO "final_places" VALUES('ba14b852622e433eb7397cb50f19734b','4c7d81a8404a401db9e17c84accd8bb7',1);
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
INSERT INTO "learners" VALUES('3f9a56de58d44a668f774708e00ca0b0',NULL,'{}','[]','["addis-ababa", "algiers", "anchorage", "athens", "bangkok", "barcelona", "boston", "buenos-aires", "denver", "guatemala-city", "halifax", "hanoi", "jakarta", "lagos", "los-angeles", "manila", "nairobi", "osaka", "paris", "perth", "phnom-penh", "port-moresby", "port-of-spain", "quito", "san-francisco", "santo-domingo", "seoul", "stockholm", "tijuana", "toronto", "tunis", "vancouver", "wellington", "yangon", "zurich"]',0,'{}',1000039.0);
INSERT INTO "learners" VALUES('dd96e7bc96704afc8496d15c126bce36',NULL,'{}','[]','["addis-ababa", "algiers", "anchorage", "athens", "bangkok", "barcelona", "boston", "buenos-aires", "denver", "guatemala-city", "halifax", "hanoi", "jakarta", "lagos", "los-angeles", "manila", "nairobi", "osaka", "paris", "perth", "phnom-penh", "port-moresby", "port-of-spain", "quito", "san-francisco", "santo-domingo", "seoul", "stockholm", "tijuana", "toronto", "tunis", "vancouver", "wellington", "yangon", "zurich"]',0,'{}',1000039.0);
INSERT INTO "learners" VALUES('5ce22449cb7444cdbda25494d23f1f2e',NULL,'{}','[]','["addis-ababa", "baghdad", "cape-town", "delhi", "jakarta", "johannesburg", "karachi", "kingston", "lagos", "los-angeles", "manila", "phnom-penh", "port-of-spain", "riyadh", "santo-domingo", "tijuana", "vancouver", "yangon"]',0,'{}',1000096.0);
INSERT INTO "learners" VALUES('5896489462b843069d58cb62f59fbb30',NULL,'{}','[]','["addis-ababa", "baghdad", "cape-town", "delhi", "jakarta", "johannesburg", "karachi", "kingston", "lagos", "los-angeles", "manila", "phnom-penh", "port-of-spain", "riyadh", "santo-domingo", "tijuana", "vancouver", "yangon"]',0,'{}',1000096.0);
INSERT INTO "learners" VALUES('897b24844aac4bc7a5ac281a274e1d44',NULL,'{}','[]','[]',0,'{"ends_at": 1000216.0, "regions": [], "hard": false, "asked": ["quito"], "right": 1, "question": ["region", "quito", ["quito", "kingston", "denver", "atlanta"], false], "marked": [true, "quito", []], "missed": []}',1000096.0);
INSERT INTO "learners" VALUES('3ab5e5fb986b419d8eb10448a30cd109',NULL,'{}','[]','["auckland", "berlin", "bucharest", "budapest", "dublin", "halifax", "melbourne", "mexico-city", "moscow", "mumbai", "new-york", "paris", "perth", "port-moresby", "port-of-spain", "riyadh", "san-francisco", "santo-domingo", "tijuana", "warsaw", "zurich"]',0,'{}',1000098.5);
INSERT INTO "learners" VALUES('99b17d53ca4145e79636401081cf3e66',NULL,'{}','[]','["auckland", "berlin", "bucharest", "budapest", "dublin", "halifax", "melbourne", "mexico-city", "moscow", "mumbai", "new-york", "paris", "perth", "port-moresby", "port-of-spain", "riyadh", "san-francisco", "santo-domingo", "tijuana", "warsaw", "zurich"]',0,'{}',1000098.5);
INSERT INTO "learners" VALUES('b5643409d7604e829f1a5a827ae2e9a1',NULL,'{}','[]','["auckland", "berlin", "bucharest", "budapest", "dublin", "halifax", "melbourne", "mexico-city", "moscow", "mumbai", "new-york", "paris", "perth", "port-moresby", "port-of-spain", "riyadh", "san-francisco", "santo-domingo", "tijuana", "warsaw", "zurich"]',0,'{}',1000098.5);
INSERT INTO "learners" VALUES('4c7d81a8404a401db9e17c84accd8bb7',NULL,'{}','[]','["auckland", "berlin", "bucharest", "budapest", "dublin", "halifax", "melbourne", "mexico-city", "moscow", "mumbai", "new-york", "paris", "perth", "port-moresby", "port-of-spain", "riyadh", "san-francisco", "santo-domingo", "tijuana", "warsaw", "zurich"]',0,'{}',1000098.5);
INSERT INTO "learners" VALUES('e11557ac508c4290878f9f3bdfa8e373',NULL,'{}','[]','["auckland", "berlin", "bucharest", "budapest", "dublin", "halifax", "melbourne", "mexico-city", "moscow", "mumbai", "new-york", "paris", "perth", "port-moresby", "port-of-spain", "riyadh", "san-francisco", "santo-domingo", "tijuana", "warsaw", "zurich"]',0,'{}',1000098.5);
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
INSERT INTO "members" VALUES('3e49bb8c7feb4e46b85cd64a834ebd32','91b59cc1930243e2a119fb5fe6dba060','3f9a56de58d44a668f774708e00ca0b0',NULL,'Cheery Hare',0,0,0,0,1000000.0,NULL);
INSERT INTO "members" VALUES('c26618675822465aac348863b72e480b','91b59cc1930243e2a119fb5fe6dba060','dd96e7bc96704afc8496d15c126bce36',NULL,'Björn',1,0,0,0,1000000.0,NULL);
INSERT INTO "members" VALUES('7ac26015998240da8a98fb1187eda6e5','91b59cc1930243e2a119fb5fe6dba060',NULL,'easy','Cosy Owl',2,0,0,0,1000000.0,NULL);
INSERT INTO "members" VALUES('5da465e6f55f4a5eb13a645cfe71db76','91b59cc1930243e2a119fb5fe6dba060','ac493fd6ec754c528f1241d42b2e71a5',NULL,'Frosty Orca',NULL,1,0,0,1000000.0,NULL);
INSERT INTO "members" VALUES('b92050df5e004e9a9155efdc813ee338','a14321e530274f12bc9184ef184a5d03','5ce22449cb7444cdbda25494d23f1f2e',NULL,'Daring Wolf',0,0,0,0,1000039.0,NULL);
INSERT INTO "members" VALUES('77a5293de8ac4ae297cab8679916685a','a14321e530274f12bc9184ef184a5d03','5896489462b843069d58cb62f59fbb30',NULL,'Björn',1,0,0,0,1000039.0,NULL);
INSERT INTO "members" VALUES('b8b1b4499e494375975f6805734bbdbe','a14321e530274f12bc9184ef184a5d03',NULL,'easy','Happy Hare',2,0,0,0,1000039.0,NULL);
INSERT INTO "members" VALUES('3c56db8898d44dfbb59df7a35877ab68','a14321e530274f12bc9184ef184a5d03','19021cad69234141bf4282d26f86bbdd',NULL,'Sunny Dolphin',NULL,1,0,0,1000039.0,NULL);
CREATE TABLE memories (
	person_id VARCHAR NOT NULL, 
	city VARCHAR NOT NULL, 
	state JSON NOT NULL, 
	CONSTRAINT pk_memories PRIMARY KEY (person_id, city), 
	CONSTRAINT fk_memories_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "memories" VALUES('897b24844aac4bc7a5ac281a274e1d44','quito','{"card": {"card_id": 0, "state": 1, "step": 1, "stability": 2.3065, "difficulty": 2.118103970459016, "due": "1970-01-12T13:58:16+00:00", "last_review": "1970-01-12T13:48:16+00:00"}, "due": 1000696.0, "last": 1000096.0, "run": 1, "run_since": 1000096.0}');
CREATE TABLE moves (
	table_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	entry JSON NOT NULL, 
	made_at DOUBLE NOT NULL, 
	CONSTRAINT pk_moves PRIMARY KEY (table_id, number), 
	CONSTRAINT fk_moves_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "moves" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',0,0,'{"seat": 0, "do": "ready"}',1000000.0);
INSERT INTO "moves" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',1,0,'{"seat": 1, "do": "ready"}',1000000.0);
INSERT INTO "moves" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',2,0,'{"seat": 2, "do": "ready", "by": "bot"}',1000001.0);
INSERT INTO "moves" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',3,0,'{"seat": 1, "do": "ask", "whom": 2, "region": "pacific-asia"}',1000001.0);
INSERT INTO "moves" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',4,0,'{"seat": 1, "do": "keep", "city": "halifax"}',1000001.0);
INSERT INTO "moves" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',5,0,'{"seat": 2, "do": "play", "cities": ["athens", "tunis"], "by": "bot"}',1000003.0);
INSERT INTO "moves" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',6,0,'{"seat": 2, "do": "keep", "city": "algiers", "by": "bot"}',1000004.5);
INSERT INTO "moves" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',7,0,'{"seat": 0, "do": "play", "cities": ["yangon", "jakarta"]}',1000005.0);
INSERT INTO "moves" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',8,0,'{"seat": 0, "do": "keep", "city": "osaka"}',1000005.0);
INSERT INTO "moves" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',9,0,'{"seat": 1, "do": "ask", "whom": 2, "region": "pacific-asia"}',1000005.0);
INSERT INTO "moves" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',10,0,'{"seat": 1, "do": "keep", "city": "stockholm"}',1000005.0);
INSERT INTO "moves" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',11,0,'{"seat": 2, "do": "play", "cities": ["algiers"], "by": "bot"}',1000007.0);
INSERT INTO "moves" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',12,0,'{"seat": 2, "do": "keep", "city": "quito", "by": "bot"}',1000008.5);
INSERT INTO "moves" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',13,0,'{"seat": 0, "do": "ask", "whom": 1, "region": "pacific-asia"}',1000009.0);
INSERT INTO "moves" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',14,0,'{"seat": 1, "do": "play", "cities": ["paris", "stockholm"]}',1000009.0);
INSERT INTO "moves" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',15,0,'{"seat": 1, "do": "keep", "city": "perth"}',1000009.0);
INSERT INTO "moves" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',16,0,'{"seat": 2, "do": "play", "cities": ["buenos-aires", "quito"], "by": "bot"}',1000011.0);
INSERT INTO "moves" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',17,0,'{"seat": 2, "do": "keep", "city": "nairobi", "by": "bot"}',1000012.5);
INSERT INTO "moves" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',18,0,'{"seat": 0, "do": "ask", "whom": 2, "region": "caribbea"}',1000013.0);
INSERT INTO "moves" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',19,0,'{"seat": 0, "do": "keep", "city": "suva"}',1000013.0);
INSERT INTO "moves" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',20,0,'{"seat": 1, "do": "play", "cities": ["port-moresby", "perth"]}',1000013.0);
INSERT INTO "moves" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',21,0,'{"seat": 1, "do": "keep", "city": "manila"}',1000013.0);
INSERT INTO "moves" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',22,0,'{"seat": 2, "do": "play", "cities": ["lagos", "nairobi"], "by": "bot"}',1000015.0);
INSERT INTO "moves" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',23,0,'{"seat": 2, "do": "keep", "city": "addis-ababa", "by": "bot"}',1000016.5);
INSERT INTO "moves" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',24,0,'{"seat": 0, "do": "ask", "whom": 1, "region": "australasia"}',1000017.0);
INSERT INTO "moves" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',25,0,'{"seat": 0, "do": "keep", "city": "phnom-penh"}',1000017.0);
INSERT INTO "moves" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',26,0,'{"seat": 1, "do": "play", "cities": ["bangkok", "manila"]}',1000017.0);
INSERT INTO "moves" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',27,0,'{"seat": 1, "do": "keep", "city": "zurich"}',1000017.0);
INSERT INTO "moves" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',28,0,'{"seat": 2, "do": "play", "cities": ["addis-ababa"], "by": "bot"}',1000019.0);
INSERT INTO "moves" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',29,0,'{"seat": 2, "do": "keep", "city": "port-of-spain", "by": "bot"}',1000020.5);
INSERT INTO "moves" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',30,0,'{"seat": 0, "do": "play", "cities": ["phnom-penh"]}',1000021.0);
INSERT INTO "moves" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',31,0,'{"seat": 0, "do": "keep", "city": "los-angeles"}',1000021.0);
INSERT INTO "moves" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',32,0,'{"seat": 1, "do": "play", "cities": ["zurich"]}',1000021.0);
INSERT INTO "moves" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',33,0,'{"seat": 1, "do": "keep", "city": "wellington"}',1000021.0);
INSERT INTO "moves" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',34,0,'{"seat": 2, "do": "ask", "whom": 0, "region": "caribbea", "by": "bot"}',1000023.0);
INSERT INTO "moves" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',35,0,'{"seat": 0, "do": "play", "cities": ["vancouver", "los-angeles"]}',1000023.0);
INSERT INTO "moves" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',36,0,'{"seat": 0, "do": "keep", "city": "toronto"}',1000023.0);
INSERT INTO "moves" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',37,0,'{"seat": 1, "do": "play", "cities": ["wellington"]}',1000023.0);
INSERT INTO "moves" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',38,0,'{"seat": 1, "do": "keep", "city": "bogota"}',1000023.0);
INSERT INTO "moves" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',39,0,'{"seat": 2, "do": "ask", "whom": 0, "region": "pacific-north-america", "by": "bot"}',1000025.0);
INSERT INTO "moves" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',40,0,'{"seat": 2, "do": "keep", "city": "barcelona", "by": "bot"}',1000026.5);
INSERT INTO "moves" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',41,0,'{"seat": 0, "do": "ask", "whom": 2, "region": "australasia"}',1000027.0);
INSERT INTO "moves" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',42,0,'{"seat": 0, "do": "keep", "city": "hanoi"}',1000027.0);
INSERT INTO "moves" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',43,0,'{"seat": 1, "do": "ask", "whom": 0, "region": "atlantic-north-america"}',1000027.0);
INSERT INTO "moves" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',44,0,'{"seat": 2, "do": "play", "cities": ["barcelona"], "by": "bot"}',1000029.0);
INSERT INTO "moves" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',45,0,'{"seat": 2, "do": "keep", "city": "santo-domingo", "by": "bot"}',1000030.5);
INSERT INTO "moves" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',46,0,'{"seat": 0, "do": "play", "cities": ["hanoi"]}',1000031.0);
INSERT INTO "moves" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',47,0,'{"seat": 0, "do": "keep", "city": "tijuana"}',1000031.0);
INSERT INTO "moves" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',48,0,'{"seat": 1, "do": "ask", "whom": 0, "region": "south-america"}',1000031.0);
INSERT INTO "moves" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',49,0,'{"seat": 1, "do": "keep", "city": "boston"}',1000031.0);
INSERT INTO "moves" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',50,0,'{"seat": 2, "do": "play", "cities": ["santo-domingo"], "by": "bot"}',1000033.0);
INSERT INTO "moves" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',51,0,'{"seat": 2, "do": "keep", "city": "anchorage", "by": "bot"}',1000034.5);
INSERT INTO "moves" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',52,0,'{"seat": 0, "do": "play", "cities": ["tijuana"]}',1000035.0);
INSERT INTO "moves" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',53,0,'{"seat": 0, "do": "keep", "city": "denver"}',1000035.0);
INSERT INTO "moves" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',54,0,'{"seat": 1, "do": "play", "cities": ["boston"]}',1000035.0);
INSERT INTO "moves" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',55,0,'{"seat": 1, "do": "keep", "city": "san-juan"}',1000035.0);
INSERT INTO "moves" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',56,0,'{"seat": 2, "do": "play", "cities": ["san-francisco", "anchorage"], "by": "bot"}',1000037.0);
INSERT INTO "moves" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',57,0,'{"seat": 2, "do": "keep", "city": "lima", "by": "bot"}',1000038.5);
INSERT INTO "moves" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',58,0,'{"seat": 0, "do": "play", "cities": ["denver"]}',1000039.0);
INSERT INTO "moves" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',59,0,'{"seat": 0, "do": "keep", "city": "london"}',1000039.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',0,0,'{"seat": 0, "do": "ready"}',1000039.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',1,0,'{"seat": 1, "do": "ready"}',1000039.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',2,0,'{"seat": 2, "do": "ready", "by": "bot"}',1000040.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',3,0,'{"seat": 1, "do": "play", "cities": ["delhi", "riyadh", "baghdad"]}',1000040.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',4,0,'{"seat": 2, "do": "play", "cities": ["tijuana", "vancouver", "los-angeles"], "by": "bot"}',1000042.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',5,0,'{"seat": 0, "do": "play", "cities": ["addis-ababa", "lagos", "cape-town"]}',1000042.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',6,0,'{"seat": 1, "do": "play", "cities": ["yangon", "jakarta", "phnom-penh"]}',1000042.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',7,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000044.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',8,0,'{"seat": 2, "do": "discard", "city": "london", "by": "bot"}',1000045.5);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',9,0,'{"seat": 0, "do": "draw"}',1000046.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',10,0,'{"seat": 0, "do": "discard", "city": "wellington"}',1000046.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',11,0,'{"seat": 1, "do": "draw"}',1000046.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',12,0,'{"seat": 1, "do": "discard", "city": "beirut"}',1000046.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',13,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000048.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',14,0,'{"seat": 2, "do": "discard", "city": "manila", "by": "bot"}',1000049.5);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',15,0,'{"seat": 0, "do": "draw"}',1000050.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',16,0,'{"seat": 0, "do": "discard", "city": "cairo"}',1000050.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',17,0,'{"seat": 1, "do": "play", "cities": ["karachi"]}',1000050.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',18,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000052.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',19,0,'{"seat": 2, "do": "discard", "city": "prague", "by": "bot"}',1000053.5);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',20,0,'{"seat": 0, "do": "draw"}',1000054.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',21,0,'{"seat": 0, "do": "discard", "city": "quito"}',1000054.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',22,0,'{"seat": 1, "do": "draw"}',1000054.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',23,0,'{"seat": 1, "do": "discard", "city": "stockholm"}',1000054.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',24,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000056.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',25,0,'{"seat": 2, "do": "discard", "city": "toronto", "by": "bot"}',1000057.5);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',26,0,'{"seat": 0, "do": "draw"}',1000058.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',27,0,'{"seat": 0, "do": "discard", "city": "new-york"}',1000058.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',28,0,'{"seat": 1, "do": "draw"}',1000058.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',29,0,'{"seat": 1, "do": "discard", "city": "beijing"}',1000058.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',30,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000060.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',31,0,'{"seat": 2, "do": "discard", "city": "perth", "by": "bot"}',1000061.5);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',32,0,'{"seat": 0, "do": "draw"}',1000062.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',33,0,'{"seat": 0, "do": "discard", "city": "sapporo"}',1000062.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',34,0,'{"seat": 1, "do": "draw"}',1000062.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',35,0,'{"seat": 1, "do": "discard", "city": "san-francisco"}',1000062.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',36,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000064.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',37,0,'{"seat": 2, "do": "discard", "city": "hong-kong", "by": "bot"}',1000065.5);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',38,0,'{"seat": 0, "do": "draw"}',1000066.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',39,0,'{"seat": 0, "do": "discard", "city": "amsterdam"}',1000066.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',40,0,'{"seat": 1, "do": "draw"}',1000066.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',41,0,'{"seat": 1, "do": "discard", "city": "zurich"}',1000066.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',42,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000068.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',43,0,'{"seat": 2, "do": "discard", "city": "bucharest", "by": "bot"}',1000069.5);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',44,0,'{"seat": 0, "do": "play", "cities": ["johannesburg"]}',1000070.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',45,0,'{"seat": 1, "do": "draw"}',1000070.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',46,0,'{"seat": 1, "do": "discard", "city": "london"}',1000070.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',47,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000072.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',48,0,'{"seat": 2, "do": "discard", "city": "wellington", "by": "bot"}',1000073.5);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',49,0,'{"seat": 0, "do": "draw"}',1000074.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',50,0,'{"seat": 0, "do": "discard", "city": "beirut"}',1000074.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',51,0,'{"seat": 1, "do": "draw"}',1000074.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',52,0,'{"seat": 1, "do": "discard", "city": "havana"}',1000074.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',53,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000076.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',54,0,'{"seat": 2, "do": "discard", "city": "dakar", "by": "bot"}',1000077.5);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',55,0,'{"seat": 0, "do": "draw"}',1000078.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',56,0,'{"seat": 0, "do": "discard", "city": "prague"}',1000078.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',57,0,'{"seat": 1, "do": "play", "cities": ["manila"]}',1000078.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',58,0,'{"seat": 2, "do": "play", "cities": ["santo-domingo", "port-of-spain", "kingston"], "by": "bot"}',1000080.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',59,0,'{"seat": 0, "do": "draw"}',1000080.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',60,0,'{"seat": 0, "do": "discard", "city": "quito"}',1000080.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',61,0,'{"seat": 1, "do": "draw"}',1000080.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',62,0,'{"seat": 1, "do": "discard", "city": "stockholm"}',1000080.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',63,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000082.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',64,0,'{"seat": 2, "do": "discard", "city": "toronto", "by": "bot"}',1000083.5);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',65,0,'{"seat": 0, "do": "draw"}',1000084.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',66,0,'{"seat": 0, "do": "discard", "city": "new-york"}',1000084.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',67,0,'{"seat": 1, "do": "draw"}',1000084.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',68,0,'{"seat": 1, "do": "discard", "city": "beijing"}',1000084.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',69,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000086.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',70,0,'{"seat": 2, "do": "discard", "city": "perth", "by": "bot"}',1000087.5);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',71,0,'{"seat": 0, "do": "draw"}',1000088.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',72,0,'{"seat": 0, "do": "discard", "city": "sapporo"}',1000088.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',73,0,'{"seat": 1, "do": "draw"}',1000088.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',74,0,'{"seat": 1, "do": "discard", "city": "san-francisco"}',1000088.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',75,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000090.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',76,0,'{"seat": 2, "do": "discard", "city": "hong-kong", "by": "bot"}',1000091.5);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',77,0,'{"seat": 0, "do": "draw"}',1000092.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',78,0,'{"seat": 0, "do": "discard", "city": "amsterdam"}',1000092.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',79,0,'{"seat": 1, "do": "draw"}',1000092.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',80,0,'{"seat": 1, "do": "discard", "city": "zurich"}',1000092.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',81,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000094.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',82,0,'{"seat": 2, "do": "discard", "city": "bucharest", "by": "bot"}',1000095.5);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',83,0,'{"seat": 0, "do": "draw"}',1000096.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',84,0,'{"seat": 0, "do": "discard", "city": "london"}',1000096.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',85,1,'{"seat": 0, "do": "ready"}',1000096.0);
INSERT INTO "moves" VALUES('ae32be68b92b42f7829b6cec09139e58',86,1,'{"seat": 2, "do": "ready", "by": "bot"}',1000096.5);
INSERT INTO "moves" VALUES('7223a05aff3a43aa9dff5b43307672b8',0,0,'{"seat": 2, "do": "ready"}',1000097.0);
INSERT INTO "moves" VALUES('7223a05aff3a43aa9dff5b43307672b8',1,0,'{"seat": 0, "do": "ready"}',1000097.0);
INSERT INTO "moves" VALUES('7223a05aff3a43aa9dff5b43307672b8',2,0,'{"seat": 4, "do": "ready"}',1000097.0);
INSERT INTO "moves" VALUES('7223a05aff3a43aa9dff5b43307672b8',3,0,'{"seat": 3, "do": "ready"}',1000097.0);
INSERT INTO "moves" VALUES('7223a05aff3a43aa9dff5b43307672b8',4,0,'{"seat": 1, "do": "ready"}',1000097.0);
INSERT INTO "moves" VALUES('7223a05aff3a43aa9dff5b43307672b8',5,0,'{"seat": 1, "do": "play", "cities": ["auckland", "melbourne"]}',1000097.5);
INSERT INTO "moves" VALUES('7223a05aff3a43aa9dff5b43307672b8',6,0,'{"seat": 1, "do": "keep", "city": "zurich"}',1000097.5);
INSERT INTO "moves" VALUES('7223a05aff3a43aa9dff5b43307672b8',7,0,'{"seat": 2, "do": "ask", "whom": 0, "region": "eastern-europe"}',1000097.5);
INSERT INTO "moves" VALUES('7223a05aff3a43aa9dff5b43307672b8',8,0,'{"seat": 3, "do": "ask", "whom": 1, "region": "australasia"}',1000097.5);
INSERT INTO "moves" VALUES('7223a05aff3a43aa9dff5b43307672b8',9,0,'{"seat": 3, "do": "keep", "city": "moscow"}',1000097.5);
INSERT INTO "moves" VALUES('7223a05aff3a43aa9dff5b43307672b8',10,0,'{"seat": 4, "do": "ask", "whom": 2, "region": "south-east-asia"}',1000097.5);
INSERT INTO "moves" VALUES('7223a05aff3a43aa9dff5b43307672b8',11,0,'{"seat": 4, "do": "keep", "city": "budapest"}',1000097.5);
INSERT INTO "moves" VALUES('7223a05aff3a43aa9dff5b43307672b8',12,0,'{"seat": 0, "do": "ask", "whom": 3, "region": "atlantic-north-america"}',1000097.5);
INSERT INTO "moves" VALUES('7223a05aff3a43aa9dff5b43307672b8',13,0,'{"seat": 0, "do": "keep", "city": "tijuana"}',1000097.5);
INSERT INTO "moves" VALUES('7223a05aff3a43aa9dff5b43307672b8',14,0,'{"seat": 1, "do": "ask", "whom": 4, "region": "western-europe"}',1000097.5);
INSERT INTO "moves" VALUES('7223a05aff3a43aa9dff5b43307672b8',15,0,'{"seat": 1, "do": "keep", "city": "shanghai"}',1000097.5);
INSERT INTO "moves" VALUES('7223a05aff3a43aa9dff5b43307672b8',16,0,'{"seat": 2, "do": "ask", "whom": 0, "region": "south-america"}',1000097.5);
INSERT INTO "moves" VALUES('7223a05aff3a43aa9dff5b43307672b8',17,0,'{"seat": 2, "do": "keep", "city": "rome"}',1000097.5);
INSERT INTO "moves" VALUES('7223a05aff3a43aa9dff5b43307672b8',18,0,'{"seat": 3, "do": "ask", "whom": 4, "region": "eastern-europe"}',1000097.5);
INSERT INTO "moves" VALUES('7223a05aff3a43aa9dff5b43307672b8',19,0,'{"seat": 4, "do": "ask", "whom": 2, "region": "south-east-asia"}',1000097.5);
INSERT INTO "moves" VALUES('7223a05aff3a43aa9dff5b43307672b8',20,0,'{"seat": 4, "do": "keep", "city": "paris"}',1000097.5);
INSERT INTO "moves" VALUES('7223a05aff3a43aa9dff5b43307672b8',21,0,'{"seat": 0, "do": "ask", "whom": 3, "region": "atlantic-north-america"}',1000097.5);
INSERT INTO "moves" VALUES('7223a05aff3a43aa9dff5b43307672b8',22,0,'{"seat": 0, "do": "keep", "city": "yangon"}',1000097.5);
INSERT INTO "moves" VALUES('7223a05aff3a43aa9dff5b43307672b8',23,0,'{"do": "bell"}',1000097.5);
INSERT INTO "moves" VALUES('7223a05aff3a43aa9dff5b43307672b8',24,0,'{"seat": 1, "do": "ask", "whom": 4, "region": "western-europe"}',1000097.5);
INSERT INTO "moves" VALUES('7223a05aff3a43aa9dff5b43307672b8',25,0,'{"seat": 2, "do": "ask", "whom": 0, "region": "south-america"}',1000097.5);
INSERT INTO "moves" VALUES('7223a05aff3a43aa9dff5b43307672b8',26,0,'{"seat": 2, "do": "keep", "city": "stockholm"}',1000097.5);
INSERT INTO "moves" VALUES('7223a05aff3a43aa9dff5b43307672b8',27,0,'{"seat": 3, "do": "ask", "whom": 1, "region": "australasia"}',1000097.5);
INSERT INTO "moves" VALUES('7223a05aff3a43aa9dff5b43307672b8',28,0,'{"seat": 3, "do": "keep", "city": "suva"}',1000097.5);
INSERT INTO "moves" VALUES('7223a05aff3a43aa9dff5b43307672b8',29,0,'{"seat": 4, "do": "ask", "whom": 2, "region": "south-east-asia"}',1000097.5);
INSERT INTO "moves" VALUES('7223a05aff3a43aa9dff5b43307672b8',30,0,'{"seat": 4, "do": "keep", "city": "phnom-penh"}',1000097.5);
INSERT INTO "moves" VALUES('7223a05aff3a43aa9dff5b43307672b8',31,0,'{"seat": 0, "do": "ask", "whom": 1, "region": "south-east-asia"}',1000097.5);
INSERT INTO "moves" VALUES('7223a05aff3a43aa9dff5b43307672b8',32,0,'{"seat": 0, "do": "keep", "city": "seoul"}',1000097.5);
INSERT INTO "moves" VALUES('8926d94a28a2404b9f25eeea7fb14cbb',0,0,'{"seat": 2, "do": "ready"}',1000098.0);
INSERT INTO "moves" VALUES('8926d94a28a2404b9f25eeea7fb14cbb',1,0,'{"seat": 3, "do": "ready"}',1000098.0);
INSERT INTO "moves" VALUES('8926d94a28a2404b9f25eeea7fb14cbb',2,0,'{"seat": 0, "do": "ready"}',1000098.0);
INSERT INTO "moves" VALUES('8926d94a28a2404b9f25eeea7fb14cbb',3,0,'{"seat": 4, "do": "ready"}',1000098.0);
INSERT INTO "moves" VALUES('8926d94a28a2404b9f25eeea7fb14cbb',4,0,'{"seat": 1, "do": "ready"}',1000098.0);
INSERT INTO "moves" VALUES('8926d94a28a2404b9f25eeea7fb14cbb',5,0,'{"seat": 1, "do": "ask", "whom": 4, "region": "south-east-asia"}',1000098.5);
INSERT INTO "moves" VALUES('8926d94a28a2404b9f25eeea7fb14cbb',6,0,'{"seat": 1, "do": "keep", "city": "cairo"}',1000098.5);
INSERT INTO "moves" VALUES('8926d94a28a2404b9f25eeea7fb14cbb',7,0,'{"seat": 2, "do": "ask", "whom": 0, "region": "pacific-north-america"}',1000098.5);
INSERT INTO "moves" VALUES('8926d94a28a2404b9f25eeea7fb14cbb',8,0,'{"seat": 3, "do": "ask", "whom": 1, "region": "caribbea"}',1000098.5);
INSERT INTO "moves" VALUES('8926d94a28a2404b9f25eeea7fb14cbb',9,0,'{"seat": 3, "do": "keep", "city": "port-of-spain"}',1000098.5);
INSERT INTO "moves" VALUES('8926d94a28a2404b9f25eeea7fb14cbb',10,0,'{"seat": 4, "do": "ask", "whom": 2, "region": "atlantic-north-america"}',1000098.5);
INSERT INTO "moves" VALUES('8926d94a28a2404b9f25eeea7fb14cbb',11,0,'{"seat": 0, "do": "ask", "whom": 3, "region": "australasia"}',1000098.5);
INSERT INTO "moves" VALUES('8926d94a28a2404b9f25eeea7fb14cbb',12,0,'{"seat": 0, "do": "keep", "city": "mumbai"}',1000098.5);
INSERT INTO "moves" VALUES('8926d94a28a2404b9f25eeea7fb14cbb',13,0,'{"seat": 1, "do": "ask", "whom": 2, "region": "mediterranea"}',1000098.5);
INSERT INTO "moves" VALUES('8926d94a28a2404b9f25eeea7fb14cbb',14,0,'{"seat": 1, "do": "keep", "city": "johannesburg"}',1000098.5);
INSERT INTO "moves" VALUES('8926d94a28a2404b9f25eeea7fb14cbb',15,0,'{"seat": 2, "do": "ask", "whom": 1, "region": "south-america"}',1000098.5);
INSERT INTO "moves" VALUES('8926d94a28a2404b9f25eeea7fb14cbb',16,0,'{"seat": 2, "do": "keep", "city": "perth"}',1000098.5);
INSERT INTO "moves" VALUES('8926d94a28a2404b9f25eeea7fb14cbb',17,0,'{"seat": 3, "do": "play", "cities": ["santo-domingo", "port-of-spain"]}',1000098.5);
INSERT INTO "moves" VALUES('8926d94a28a2404b9f25eeea7fb14cbb',18,0,'{"seat": 3, "do": "keep", "city": "mexico-city"}',1000098.5);
INSERT INTO "moves" VALUES('8926d94a28a2404b9f25eeea7fb14cbb',19,0,'{"seat": 4, "do": "ask", "whom": 2, "region": "western-asia"}',1000098.5);
INSERT INTO "moves" VALUES('8926d94a28a2404b9f25eeea7fb14cbb',20,0,'{"seat": 4, "do": "keep", "city": "berlin"}',1000098.5);
INSERT INTO "moves" VALUES('8926d94a28a2404b9f25eeea7fb14cbb',21,0,'{"seat": 0, "do": "ask", "whom": 3, "region": "australasia"}',1000098.5);
INSERT INTO "moves" VALUES('8926d94a28a2404b9f25eeea7fb14cbb',22,0,'{"seat": 0, "do": "keep", "city": "suva"}',1000098.5);
INSERT INTO "moves" VALUES('8926d94a28a2404b9f25eeea7fb14cbb',23,0,'{"do": "bell"}',1000098.5);
INSERT INTO "moves" VALUES('8926d94a28a2404b9f25eeea7fb14cbb',24,0,'{"seat": 1, "do": "ask", "whom": 2, "region": "mediterranea"}',1000098.5);
INSERT INTO "moves" VALUES('8926d94a28a2404b9f25eeea7fb14cbb',25,0,'{"seat": 1, "do": "keep", "city": "auckland"}',1000098.5);
INSERT INTO "moves" VALUES('8926d94a28a2404b9f25eeea7fb14cbb',26,0,'{"seat": 2, "do": "ask", "whom": 0, "region": "australasia"}',1000098.5);
INSERT INTO "moves" VALUES('8926d94a28a2404b9f25eeea7fb14cbb',27,0,'{"seat": 3, "do": "play", "cities": ["mexico-city"]}',1000098.5);
INSERT INTO "moves" VALUES('8926d94a28a2404b9f25eeea7fb14cbb',28,0,'{"seat": 3, "do": "keep", "city": "barcelona"}',1000098.5);
INSERT INTO "moves" VALUES('8926d94a28a2404b9f25eeea7fb14cbb',29,0,'{"seat": 4, "do": "play", "cities": ["dublin", "berlin"]}',1000098.5);
INSERT INTO "moves" VALUES('8926d94a28a2404b9f25eeea7fb14cbb',30,0,'{"seat": 4, "do": "keep", "city": "zurich"}',1000098.5);
INSERT INTO "moves" VALUES('8926d94a28a2404b9f25eeea7fb14cbb',31,0,'{"seat": 0, "do": "ask", "whom": 3, "region": "western-asia"}',1000098.5);
INSERT INTO "moves" VALUES('c0af60b5c2194ffc99dea650efdf3f69',0,0,'{"seat": 3, "do": "ready"}',1000099.0);
INSERT INTO "moves" VALUES('c0af60b5c2194ffc99dea650efdf3f69',1,0,'{"seat": 2, "do": "ready"}',1000099.0);
INSERT INTO "moves" VALUES('c0af60b5c2194ffc99dea650efdf3f69',2,0,'{"seat": 1, "do": "ready"}',1000099.0);
INSERT INTO "moves" VALUES('c0af60b5c2194ffc99dea650efdf3f69',3,0,'{"seat": 4, "do": "ready"}',1000099.0);
INSERT INTO "moves" VALUES('c0af60b5c2194ffc99dea650efdf3f69',4,0,'{"seat": 0, "do": "ready"}',1000099.0);
CREATE TABLE papers (
	check_id VARCHAR NOT NULL, 
	pupil_id VARCHAR NOT NULL, 
	questions JSON NOT NULL, 
	given JSON NOT NULL, 
	CONSTRAINT pk_papers PRIMARY KEY (check_id, pupil_id), 
	CONSTRAINT fk_papers_check_id FOREIGN KEY(check_id) REFERENCES checks (id) ON DELETE CASCADE, 
	CONSTRAINT fk_papers_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE CASCADE
);
INSERT INTO "papers" VALUES('6585a73fddb541648779428b80a04cf8','3ab5e5fb986b419d8eb10448a30cd109','[["spot", "dakar", ["rome", "dakar", "stockholm", "london"], false], ["spot", "moscow", ["paris", "moscow", "prague", "rome"], false], ["spot", "karachi", ["stockholm", "bucharest", "moscow", "karachi"], false], ["country", "santo-domingo", ["bogota", "atlanta", "kingston", "santo-domingo"], false], ["spot", "tokyo", ["beijing", "manila", "shanghai", "tokyo"], false], ["country", "cairo", ["addis-ababa", "baghdad", "karachi", "cairo"], false], ["spot", "rio-de-janeiro", ["bogota", "lima", "kingston", "rio-de-janeiro"], false], ["country", "london", ["zurich", "amsterdam", "london", "prague"], false], ["spot", "perth", ["suva", "port-moresby", "jakarta", "perth"], false], ["country", "kuala-lumpur", ["perth", "manila", "kuala-lumpur", "yangon"], false], ["country", "new-york", ["new-york", "santo-domingo", "halifax", "havana"], false], ["country", "denver", ["vancouver", "mexico-city", "guatemala-city", "denver"], false]]','["dakar", "moscow", "karachi", "santo-domingo", "tokyo", "cairo", "rio-de-janeiro", "london", "perth", "yangon", "santo-domingo", "vancouver"]');
INSERT INTO "papers" VALUES('6585a73fddb541648779428b80a04cf8','4c7d81a8404a401db9e17c84accd8bb7','[["spot", "kyiv", ["athens", "kyiv", "berlin", "rome"], false], ["spot", "kuala-lumpur", ["shanghai", "hanoi", "sapporo", "kuala-lumpur"], false], ["spot", "mexico-city", ["halifax", "mexico-city", "washington", "havana"], false], ["country", "johannesburg", ["riyadh", "lagos", "johannesburg", "addis-ababa"], false], ["country", "baghdad", ["kyiv", "baghdad", "riyadh", "tehran"], false], ["spot", "algiers", ["paris", "budapest", "riga", "algiers"], false], ["spot", "hong-kong", ["sapporo", "tokyo", "hong-kong", "seoul"], false], ["country", "buenos-aires", ["bogota", "buenos-aires", "kingston", "lima"], false], ["spot", "washington", ["montreal", "havana", "atlanta", "washington"], false], ["country", "denver", ["vancouver", "tijuana", "denver", "guatemala-city"], false], ["country", "amsterdam", ["prague", "amsterdam", "stockholm", "berlin"], false], ["country", "auckland", ["suva", "port-moresby", "auckland", "perth"], false]]','["kyiv", "kuala-lumpur", "mexico-city", "johannesburg", "baghdad", "algiers", "hong-kong", "buenos-aires", "washington", "denver", "amsterdam", "auckland"]');
INSERT INTO "papers" VALUES('6585a73fddb541648779428b80a04cf8','99b17d53ca4145e79636401081cf3e66','[["spot", "denver", ["toronto", "seattle", "denver", "san-francisco"], false], ["country", "phnom-penh", ["yangon", "bangkok", "phnom-penh", "mumbai"], false], ["spot", "mumbai", ["athens", "beirut", "riyadh", "mumbai"], false], ["country", "sapporo", ["sapporo", "seoul", "beijing", "manila"], false], ["spot", "buenos-aires", ["buenos-aires", "guatemala-city", "santo-domingo", "atlanta"], false], ["country", "prague", ["prague", "warsaw", "amsterdam", "riga"], false], ["spot", "port-moresby", ["perth", "phnom-penh", "sydney", "port-moresby"], false], ["spot", "washington", ["halifax", "washington", "havana", "atlanta"], false], ["spot", "tunis", ["bucharest", "beirut", "prague", "tunis"], false], ["country", "cape-town", ["nairobi", "lagos", "kinshasa", "cape-town"], false], ["country", "san-juan", ["san-juan", "quito", "havana", "lima"], false], ["country", "london", ["amsterdam", "london", "berlin", "prague"], false]]','["denver", "phnom-penh", "mumbai", "sapporo", "buenos-aires", "prague", "perth", "havana", "bucharest", "nairobi", "quito", "berlin"]');
INSERT INTO "papers" VALUES('6585a73fddb541648779428b80a04cf8','b5643409d7604e829f1a5a827ae2e9a1','[["country", "bucharest", ["warsaw", "bucharest", "prague", "moscow"], false], ["spot", "addis-ababa", ["riyadh", "kyiv", "addis-ababa", "cairo"], false], ["spot", "san-juan", ["denver", "montreal", "san-juan", "atlanta"], false], ["country", "dubai", ["riyadh", "delhi", "tehran", "dubai"], false], ["country", "halifax", ["washington", "havana", "halifax", "santo-domingo"], false], ["country", "stockholm", ["warsaw", "paris", "london", "stockholm"], false], ["spot", "hong-kong", ["kuala-lumpur", "bangkok", "mumbai", "hong-kong"], false], ["spot", "yangon", ["manila", "jakarta", "yangon", "kuala-lumpur"], false], ["country", "algiers", ["paris", "algiers", "amsterdam", "dublin"], false], ["spot", "port-moresby", ["port-moresby", "phnom-penh", "seoul", "hong-kong"], false], ["spot", "buenos-aires", ["rome", "port-of-spain", "lagos", "buenos-aires"], false], ["country", "anchorage", ["tijuana", "havana", "vancouver", "anchorage"], false]]','["bucharest", "addis-ababa", "san-juan", "riyadh", "santo-domingo", "warsaw", "kuala-lumpur", "kuala-lumpur", "amsterdam", "phnom-penh", "rome", "tijuana"]');
INSERT INTO "papers" VALUES('6585a73fddb541648779428b80a04cf8','e11557ac508c4290878f9f3bdfa8e373','[["spot", "shanghai", ["jakarta", "bangkok", "perth", "shanghai"], false], ["country", "perth", ["perth", "suva", "jakarta", "wellington"], false], ["spot", "kyiv", ["kyiv", "athens", "tunis", "cairo"], false], ["country", "new-york", ["havana", "halifax", "santo-domingo", "new-york"], false], ["country", "rio-de-janeiro", ["rio-de-janeiro", "buenos-aires", "quito", "port-of-spain"], false], ["spot", "riyadh", ["athens", "riyadh", "budapest", "kyiv"], false], ["spot", "hanoi", ["bangkok", "hanoi", "manila", "kuala-lumpur"], false], ["spot", "kingston", ["atlanta", "halifax", "kingston", "new-york"], false], ["country", "vancouver", ["tijuana", "san-francisco", "havana", "vancouver"], false], ["country", "beirut", ["baghdad", "beirut", "bucharest", "athens"], false], ["spot", "lagos", ["lagos", "nairobi", "cape-town", "kinshasa"], false], ["country", "stockholm", ["warsaw", "zurich", "prague", "stockholm"], false]]','["jakarta", "suva", "athens", "havana", "buenos-aires", "budapest", "manila", "new-york", "tijuana", "bucharest", "nairobi", "warsaw"]');
CREATE TABLE people (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT pk_people PRIMARY KEY (id)
);
INSERT INTO "people" VALUES('3f9a56de58d44a668f774708e00ca0b0','Cheery Hare',1000000.0);
INSERT INTO "people" VALUES('dd96e7bc96704afc8496d15c126bce36','Björn',1000000.0);
INSERT INTO "people" VALUES('ac493fd6ec754c528f1241d42b2e71a5','Frosty Orca',1000000.0);
INSERT INTO "people" VALUES('5ce22449cb7444cdbda25494d23f1f2e','Daring Wolf',1000039.0);
INSERT INTO "people" VALUES('5896489462b843069d58cb62f59fbb30','Björn',1000039.0);
INSERT INTO "people" VALUES('19021cad69234141bf4282d26f86bbdd','Sunny Dolphin',1000039.0);
INSERT INTO "people" VALUES('897b24844aac4bc7a5ac281a274e1d44','Happy Jaguar',1000096.0);
INSERT INTO "people" VALUES('e11557ac508c4290878f9f3bdfa8e373','Lively Crane',1000096.0);
INSERT INTO "people" VALUES('b5643409d7604e829f1a5a827ae2e9a1','Jolly Badger',1000096.0);
INSERT INTO "people" VALUES('99b17d53ca4145e79636401081cf3e66','Kind Panda',1000096.0);
INSERT INTO "people" VALUES('3ab5e5fb986b419d8eb10448a30cd109','Happy Lark',1000096.0);
INSERT INTO "people" VALUES('4c7d81a8404a401db9e17c84accd8bb7','Mighty Llama',1000096.0);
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
INSERT INTO "placings" VALUES('ba14b852622e433eb7397cb50f19734b',1,'b5643409d7604e829f1a5a827ae2e9a1','7223a05aff3a43aa9dff5b43307672b8',1,0,'[0, 4, 2, 2, 0]',6,0,0);
INSERT INTO "placings" VALUES('ba14b852622e433eb7397cb50f19734b',1,'4c7d81a8404a401db9e17c84accd8bb7','7223a05aff3a43aa9dff5b43307672b8',1,1,'[0, 4, 2, 2, 0]',5,0,0);
INSERT INTO "placings" VALUES('ba14b852622e433eb7397cb50f19734b',1,'e11557ac508c4290878f9f3bdfa8e373','7223a05aff3a43aa9dff5b43307672b8',1,2,'[0, 4, 2, 2, 0]',5,0,0);
INSERT INTO "placings" VALUES('ba14b852622e433eb7397cb50f19734b',1,'3ab5e5fb986b419d8eb10448a30cd109','7223a05aff3a43aa9dff5b43307672b8',1,3,'[0, 4, 2, 2, 0]',5,0,0);
INSERT INTO "placings" VALUES('ba14b852622e433eb7397cb50f19734b',1,'99b17d53ca4145e79636401081cf3e66','7223a05aff3a43aa9dff5b43307672b8',1,4,'[0, 4, 2, 2, 0]',6,0,0);
INSERT INTO "placings" VALUES('6257d588604f47639be945f1fa086fcb',1,'99b17d53ca4145e79636401081cf3e66','8926d94a28a2404b9f25eeea7fb14cbb',1,0,'[2, 0, 4, 3, 4]',5,0,0);
INSERT INTO "placings" VALUES('6257d588604f47639be945f1fa086fcb',1,'4c7d81a8404a401db9e17c84accd8bb7','8926d94a28a2404b9f25eeea7fb14cbb',1,1,'[2, 0, 4, 3, 4]',6,0,0);
INSERT INTO "placings" VALUES('6257d588604f47639be945f1fa086fcb',1,'e11557ac508c4290878f9f3bdfa8e373','8926d94a28a2404b9f25eeea7fb14cbb',1,2,'[2, 0, 4, 3, 4]',4,0,0);
INSERT INTO "placings" VALUES('6257d588604f47639be945f1fa086fcb',1,'b5643409d7604e829f1a5a827ae2e9a1','8926d94a28a2404b9f25eeea7fb14cbb',1,3,'[2, 0, 4, 3, 4]',6,0,0);
INSERT INTO "placings" VALUES('6257d588604f47639be945f1fa086fcb',1,'3ab5e5fb986b419d8eb10448a30cd109','8926d94a28a2404b9f25eeea7fb14cbb',1,4,'[2, 0, 4, 3, 4]',5,0,0);
INSERT INTO "placings" VALUES('6257d588604f47639be945f1fa086fcb',2,'4c7d81a8404a401db9e17c84accd8bb7','c0af60b5c2194ffc99dea650efdf3f69',1,0,'[]',0,0,0);
INSERT INTO "placings" VALUES('6257d588604f47639be945f1fa086fcb',2,'99b17d53ca4145e79636401081cf3e66','c0af60b5c2194ffc99dea650efdf3f69',1,1,'[]',0,0,0);
INSERT INTO "placings" VALUES('6257d588604f47639be945f1fa086fcb',2,'b5643409d7604e829f1a5a827ae2e9a1','c0af60b5c2194ffc99dea650efdf3f69',1,2,'[]',0,0,0);
INSERT INTO "placings" VALUES('6257d588604f47639be945f1fa086fcb',2,'e11557ac508c4290878f9f3bdfa8e373','c0af60b5c2194ffc99dea650efdf3f69',1,3,'[]',0,0,0);
INSERT INTO "placings" VALUES('6257d588604f47639be945f1fa086fcb',2,'3ab5e5fb986b419d8eb10448a30cd109','c0af60b5c2194ffc99dea650efdf3f69',1,4,'[]',0,0,0);
CREATE TABLE presences (
	worker_id VARCHAR NOT NULL, 
	tab VARCHAR NOT NULL, 
	place_id VARCHAR NOT NULL, 
	who VARCHAR NOT NULL, 
	"view" VARCHAR NOT NULL, 
	CONSTRAINT pk_presences PRIMARY KEY (worker_id, tab), 
	CONSTRAINT fk_presences_worker_id FOREIGN KEY(worker_id) REFERENCES workers (id) ON DELETE CASCADE
);
INSERT INTO "presences" VALUES('e94e9f79b3e84c0a9d638d532d3a6fa7','f9922cd346a40592453d4a638e0abfb23124139f97f9b0ae4befc08221d0f8da','91b59cc1930243e2a119fb5fe6dba060','3f9a56de58d44a668f774708e00ca0b0','own');
INSERT INTO "presences" VALUES('e94e9f79b3e84c0a9d638d532d3a6fa7','48e29ef9b5e3eaaccdaa84799363c37d638195a3b4e773b1d3bb56e7c6147dc3','91b59cc1930243e2a119fb5fe6dba060','dd96e7bc96704afc8496d15c126bce36','own');
INSERT INTO "presences" VALUES('e94e9f79b3e84c0a9d638d532d3a6fa7','bad0effa4e1f96fe7605321b5784ddb717d3cb9a8a7c9b1252371bb04d055ada','91b59cc1930243e2a119fb5fe6dba060','ac493fd6ec754c528f1241d42b2e71a5','own');
INSERT INTO "presences" VALUES('e94e9f79b3e84c0a9d638d532d3a6fa7','ea59ca0fb166e0d37a47bfefbe51fba1a7ab2f4150e4b82b3ea8795fa55e181e','a14321e530274f12bc9184ef184a5d03','5ce22449cb7444cdbda25494d23f1f2e','own');
INSERT INTO "presences" VALUES('e94e9f79b3e84c0a9d638d532d3a6fa7','e811c765f65d38b4ec155999b9c84f3210c70ec041ab577034bed1ea1b3bce92','a14321e530274f12bc9184ef184a5d03','5896489462b843069d58cb62f59fbb30','own');
INSERT INTO "presences" VALUES('e94e9f79b3e84c0a9d638d532d3a6fa7','a07c37977a42eb6c1a4e350abbfc474b2e8c8ab50bc12cd539aa9817bdf3feb2','a14321e530274f12bc9184ef184a5d03','19021cad69234141bf4282d26f86bbdd','own');
INSERT INTO "presences" VALUES('e94e9f79b3e84c0a9d638d532d3a6fa7','e16b3b85ea47196c816eeb03bacc0e6c2ae228bf198ae3fc01a447923c77ac94','d30de57c9a75463297001469fb6b06e0','1fc26facd7c503c49b241108c44465393ae74d1a3c9febb4688dcb63b3e27e9d','console');
INSERT INTO "presences" VALUES('e94e9f79b3e84c0a9d638d532d3a6fa7','5d359a87c8913217ee2a99d1b13fb76d9c291fbf360932962b51a6528aee9381','d30de57c9a75463297001469fb6b06e0','91adb06467c2e5cb978cae78d61f6625575423c6e78ec24741ad062ecf6d76a2','own');
INSERT INTO "presences" VALUES('e94e9f79b3e84c0a9d638d532d3a6fa7','d23461741e52929a0d0b03d5b18b7ab2b88940290d2ed4e8c7e9862298c01e86','d30de57c9a75463297001469fb6b06e0','61957cd8b1220f96909b3c3bc44b7e47b6c96a7f9d190172addbbb339b286012','own');
INSERT INTO "presences" VALUES('e94e9f79b3e84c0a9d638d532d3a6fa7','f682ab8a405406d9a036ae133bd3608693137d986f61f39337b88c3499dada65','d30de57c9a75463297001469fb6b06e0','98bd5e27a42b789a83de43faf95b85a2e9dbffa6e835cfb845f378579521ba1e','own');
INSERT INTO "presences" VALUES('e94e9f79b3e84c0a9d638d532d3a6fa7','be00f4dbdae348871dbb6eb0e50874e08e74a81005a6c982414e1f441e910386','d30de57c9a75463297001469fb6b06e0','2fab33048532229ff8f9f8e2d273f60dabfdce171070dc5124567a8939426b3d','own');
INSERT INTO "presences" VALUES('e94e9f79b3e84c0a9d638d532d3a6fa7','338bb45889e03e01b39936afafeaadd7ee9c634a4403ad08b61401dbd4cd53f9','d30de57c9a75463297001469fb6b06e0','100df6b4e4f00d99ef4cb502023b262291920f77e466285a9b7be9da04bf8ab8','own');
INSERT INTO "presences" VALUES('e94e9f79b3e84c0a9d638d532d3a6fa7','2c601fd54401de60ff2a450f056d2e42df1701f938281ec037dea33c3fb0955c','d30de57c9a75463297001469fb6b06e0','57ee6ef8c0fc30eb10cbb1a4d7841564b5ab4e2423ff9f7c2f819058cd02cb00','own');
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
INSERT INTO "pupils" VALUES('e11557ac508c4290878f9f3bdfa8e373','d30de57c9a75463297001469fb6b06e0',0,'CRHCHTDTBHXX','Lively Crane','Zoë','Müller','0071',0,'["b5643409d7604e829f1a5a827ae2e9a1"]',0,NULL,1,1);
INSERT INTO "pupils" VALUES('b5643409d7604e829f1a5a827ae2e9a1','d30de57c9a75463297001469fb6b06e0',1,'MBKNHKFJRHXF','Jolly Badger','Sam','Okafor','0072',0,'["e11557ac508c4290878f9f3bdfa8e373"]',0,NULL,1,1);
INSERT INTO "pupils" VALUES('99b17d53ca4145e79636401081cf3e66','d30de57c9a75463297001469fb6b06e0',2,'WTWHTVCKJBPB','Kind Panda','李','明','0073',1,'[]',0,NULL,1,1);
INSERT INTO "pupils" VALUES('3ab5e5fb986b419d8eb10448a30cd109','d30de57c9a75463297001469fb6b06e0',3,'NXCTNKFRVFBM','Happy Lark','Ida','Lindqvist','0074',0,'[]',0,NULL,1,1);
INSERT INTO "pupils" VALUES('4c7d81a8404a401db9e17c84accd8bb7','d30de57c9a75463297001469fb6b06e0',4,'HRMMHBCJBDRB','Mighty Llama','Tomás','O''Neill','0075',0,'[]',0,NULL,1,1);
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
INSERT INTO "rooms" VALUES('91b59cc1930243e2a119fb5fe6dba060','WCRHN','3f9a56de58d44a668f774708e00ca0b0',1,'fish',1,'{}',60,'{}','4e4acd6c66324b86989ff2ecdb44ed5a',NULL,1000000.0,NULL,1000000.0,1000000.0,10);
INSERT INTO "rooms" VALUES('a14321e530274f12bc9184ef184a5d03','VXWMV','5ce22449cb7444cdbda25494d23f1f2e',1,'rummy',3,'{}',60,'{}','ae32be68b92b42f7829b6cec09139e58',NULL,1000039.0,NULL,1000039.0,1000039.0,10);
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
INSERT INTO "seats" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',0,'3f9a56de58d44a668f774708e00ca0b0',NULL,'Cheery Hare',NULL,NULL,0,NULL,NULL,NULL,1000039.0,0,'{}',1);
INSERT INTO "seats" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',1,'dd96e7bc96704afc8496d15c126bce36',NULL,'Björn',NULL,NULL,0,NULL,NULL,NULL,1000035.0,0,'{}',1);
INSERT INTO "seats" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a',2,NULL,'easy','Cosy Owl',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{}',1);
INSERT INTO "seats" VALUES('ae32be68b92b42f7829b6cec09139e58',0,'5ce22449cb7444cdbda25494d23f1f2e',NULL,'Daring Wolf',NULL,NULL,1,NULL,NULL,NULL,NULL,0,'{}',1);
INSERT INTO "seats" VALUES('ae32be68b92b42f7829b6cec09139e58',1,'5896489462b843069d58cb62f59fbb30',NULL,'Björn',NULL,NULL,1,NULL,NULL,NULL,NULL,0,'{}',1);
INSERT INTO "seats" VALUES('ae32be68b92b42f7829b6cec09139e58',2,NULL,'easy','Happy Hare',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{}',1);
INSERT INTO "seats" VALUES('7223a05aff3a43aa9dff5b43307672b8',0,'b5643409d7604e829f1a5a827ae2e9a1',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000097.5,0,'{"asked": ["hanoi"]}',1);
INSERT INTO "seats" VALUES('7223a05aff3a43aa9dff5b43307672b8',1,'4c7d81a8404a401db9e17c84accd8bb7',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000097.5,0,'{"asked": ["new-york"], "question": ["spot", "new-york", ["havana", "new-york", "lima", "port-of-spain"], true], "marked": null, "streak": 0}',1);
INSERT INTO "seats" VALUES('7223a05aff3a43aa9dff5b43307672b8',2,'e11557ac508c4290878f9f3bdfa8e373',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000097.5,0,'{"asked": ["hanoi"], "question": ["spot", "hanoi", ["bangkok", "kuala-lumpur", "hanoi", "mumbai"], true], "marked": null, "streak": 0}',1);
INSERT INTO "seats" VALUES('7223a05aff3a43aa9dff5b43307672b8',3,'3ab5e5fb986b419d8eb10448a30cd109',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000097.5,0,'{"asked": ["dakar"], "question": ["spot", "dakar", ["johannesburg", "kinshasa", "cairo", "dakar"], true], "marked": null, "streak": 0}',1);
INSERT INTO "seats" VALUES('7223a05aff3a43aa9dff5b43307672b8',4,'99b17d53ca4145e79636401081cf3e66',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000097.5,0,'{"asked": ["dakar"], "question": ["spot", "dakar", ["athens", "barcelona", "rome", "dakar"], true], "marked": null, "streak": 0}',2);
INSERT INTO "seats" VALUES('8926d94a28a2404b9f25eeea7fb14cbb',0,'99b17d53ca4145e79636401081cf3e66',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000098.5,0,'{"asked": ["athens"]}',2);
INSERT INTO "seats" VALUES('8926d94a28a2404b9f25eeea7fb14cbb',1,'4c7d81a8404a401db9e17c84accd8bb7',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000098.5,0,'{"asked": ["athens"], "question": ["spot", "athens", ["berlin", "athens", "rome", "kyiv"], true], "marked": null, "streak": 0}',1);
INSERT INTO "seats" VALUES('8926d94a28a2404b9f25eeea7fb14cbb',2,'e11557ac508c4290878f9f3bdfa8e373',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000098.5,0,'{"asked": ["athens"], "question": ["spot", "athens", ["kyiv", "athens", "budapest", "beirut"], true], "marked": null, "streak": 0}',1);
INSERT INTO "seats" VALUES('8926d94a28a2404b9f25eeea7fb14cbb',3,'b5643409d7604e829f1a5a827ae2e9a1',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000098.5,0,'{"asked": ["athens"], "question": ["spot", "athens", ["algiers", "rome", "athens", "paris"], true], "marked": null, "streak": 0}',1);
INSERT INTO "seats" VALUES('8926d94a28a2404b9f25eeea7fb14cbb',4,'3ab5e5fb986b419d8eb10448a30cd109',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000098.5,0,'{"asked": ["athens"], "question": ["spot", "athens", ["kyiv", "cairo", "athens", "baghdad"], true], "marked": null, "streak": 0}',1);
INSERT INTO "seats" VALUES('c0af60b5c2194ffc99dea650efdf3f69',0,'4c7d81a8404a401db9e17c84accd8bb7',NULL,'',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{}',1);
INSERT INTO "seats" VALUES('c0af60b5c2194ffc99dea650efdf3f69',1,'99b17d53ca4145e79636401081cf3e66',NULL,'',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{}',2);
INSERT INTO "seats" VALUES('c0af60b5c2194ffc99dea650efdf3f69',2,'b5643409d7604e829f1a5a827ae2e9a1',NULL,'',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{}',1);
INSERT INTO "seats" VALUES('c0af60b5c2194ffc99dea650efdf3f69',3,'e11557ac508c4290878f9f3bdfa8e373',NULL,'',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{}',1);
INSERT INTO "seats" VALUES('c0af60b5c2194ffc99dea650efdf3f69',4,'3ab5e5fb986b419d8eb10448a30cd109',NULL,'',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{}',1);
CREATE TABLE spare_codes (
	code VARCHAR NOT NULL, 
	pupil_id VARCHAR NOT NULL, 
	CONSTRAINT pk_spare_codes PRIMARY KEY (code), 
	CONSTRAINT fk_spare_codes_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE CASCADE
);
INSERT INTO "spare_codes" VALUES('DMKFHKRHKNVX','3ab5e5fb986b419d8eb10448a30cd109');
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
INSERT INTO "tables" VALUES('4e4acd6c66324b86989ff2ecdb44ed5a','91b59cc1930243e2a119fb5fe6dba060',NULL,'fish',1,'{}',60,NULL,1,60,1,'4e4acd6c.1.over',1000039.0,1000039.0,1000039.3,'{}',NULL,NULL,1000000.0,84);
INSERT INTO "tables" VALUES('ae32be68b92b42f7829b6cec09139e58','a14321e530274f12bc9184ef184a5d03',NULL,'rummy',3,'{"set_points": [3, 6, 10]}',60,NULL,2,87,0,'ae32be68.2.arrange',1000096.0,1000096.0,NULL,'{}',NULL,1000156.0,1000039.0,123);
INSERT INTO "tables" VALUES('7223a05aff3a43aa9dff5b43307672b8',NULL,'d30de57c9a75463297001469fb6b06e0','fish',1,'{}',30,20,1,33,1,'7223a05a.1.over',1000097.5,1000097.5,NULL,'{}',NULL,NULL,1000097.0,35);
INSERT INTO "tables" VALUES('8926d94a28a2404b9f25eeea7fb14cbb',NULL,'d30de57c9a75463297001469fb6b06e0','fish',1,'{}',30,20,1,32,1,'8926d94a.1.over',1000098.5,1000098.5,NULL,'{}',NULL,NULL,1000098.0,34);
INSERT INTO "tables" VALUES('c0af60b5c2194ffc99dea650efdf3f69',NULL,'d30de57c9a75463297001469fb6b06e0','fish',1,'{}',30,20,1,5,0,'c0af60b5.1.0',1000099.0,1000099.0,NULL,'{}',NULL,1000159.0,1000099.0,7);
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
INSERT INTO "tournaments" VALUES('ba14b852622e433eb7397cb50f19734b','d30de57c9a75463297001469fb6b06e0',1,'podium',1,1,'["fish"]','["7223a05aff3a43aa9dff5b43307672b8"]','{"for": [[0, 1, 2, 3, 4], [[0, 1]]], "rounds": [[[4, 2, 1, 0, 3]], [[3, 0, 1, 2, 4]], [[0, 1, 2, 3, 4]]]}',360,1000457.5,1,NULL,1000097.0);
INSERT INTO "tournaments" VALUES('6257d588604f47639be945f1fa086fcb','d30de57c9a75463297001469fb6b06e0',2,'playing',2,0,'["fish", "fish"]','["c0af60b5c2194ffc99dea650efdf3f69"]','{"for": [[0, 1, 2, 3, 4], [[0, 1]]], "rounds": [[[1, 0, 2, 3, 4]], [[0, 1, 4, 2, 3]]]}',360,1000459.5,0,NULL,1000098.0);
CREATE TABLE uploads (
	person_id VARCHAR NOT NULL, 
	content BLOB NOT NULL, 
	made_at DOUBLE NOT NULL, 
	CONSTRAINT pk_uploads PRIMARY KEY (person_id), 
	CONSTRAINT fk_uploads_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "uploads" VALUES('897b24844aac4bc7a5ac281a274e1d44',X'7B22666F726D6174223A2022636F736D6F706F6C69732D7265636F72642F31222C202267616D65223A202266697368222C2022706C6179657273223A205B224368656572792048617265222C2022426A5C7530306636726E222C2022436F7379204F776C225D2C20226F7074696F6E73223A207B22726F756E6473223A20317D2C2022726F756E6473223A205B7B226465636B223A205B5B227061726973222C20226D657869636F2D63697479225D2C205B226275656E6F732D6169726573222C2022776172736177225D2C205B2276616E636F75766572222C202264656C6869225D2C205B22706F72742D6D6F7265736279222C20226475626169225D2C205B226C61676F73222C20226D756D626169225D2C205B2279616E676F6E222C202272696761225D2C205B2262616E676B6F6B222C20226175636B6C616E64225D2C205B22617468656E73222C2022746F6B796F225D2C205B226A616B61727461222C20226A6F68616E6E657362757267225D2C205B2273656F756C222C2022707261677565225D2C205B2274756E6973222C20227368616E67686169225D2C205B2267756174656D616C612D63697479222C20226B75616C612D6C756D707572225D2C205B226B696E6773746F6E222C2022726F6D65225D2C205B2273616E2D6672616E636973636F222C202277617368696E67746F6E225D2C205B22616D7374657264616D222C20226D6F6E747265616C225D2C205B2268616C69666178222C202273656174746C65225D2C205B2273616F2D7061756C6F222C2022616C6769657273225D2C205B226F73616B61222C2022726979616468225D2C205B2273746F636B686F6C6D222C2022736170706F726F225D2C205B22717569746F222C20226D6F73636F77225D2C205B226265696A696E67222C20227065727468225D2C205B226E6169726F6269222C20226475626C696E225D2C205B2273757661222C2022636169726F225D2C205B226D616E696C61222C2022686F6E672D6B6F6E67225D2C205B226B617261636869222C202261646469732D6162616261225D2C205B22626569727574222C202270686E6F6D2D70656E68225D2C205B227A7572696368222C2022636170652D746F776E225D2C205B22706F72742D6F662D737061696E222C20226D656C626F75726E65225D2C205B2272696F2D64652D6A616E6569726F222C20226C6F732D616E67656C6573225D2C205B2261746C616E7461222C202277656C6C696E67746F6E225D2C205B22746F726F6E746F222C202273616E746961676F225D2C205B22626F676F7461222C20226B696E7368617361225D2C205B2262617263656C6F6E61222C2022686176616E61225D2C205B2268616E6F69222C20226275646170657374225D2C205B2273616E746F2D646F6D696E676F222C20227379646E6579225D2C205B2264616B6172222C202274696A75616E61225D2C205B22627563686172657374222C2022626F73746F6E225D2C205B22616E63686F72616765222C20226B796976225D2C205B2262616768646164222C202264656E766572225D2C205B2273616E2D6A75616E222C202274656872616E225D2C205B226265726C696E222C20226C696D61225D2C205B226C6F6E646F6E222C20226E65772D796F726B225D5D2C20226D6F766573223A205B7B2273656174223A20302C2022646F223A20227265616479227D2C207B2273656174223A20312C2022646F223A20227265616479227D2C207B2273656174223A20322C2022646F223A20227265616479222C20226279223A2022626F74227D2C207B2273656174223A20312C2022646F223A202261736B222C202277686F6D223A20322C2022726567696F6E223A2022706163696669632D61736961227D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A202268616C69666178227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B22617468656E73222C202274756E6973225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A2022616C6769657273222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B2279616E676F6E222C20226A616B61727461225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A20226F73616B61227D2C207B2273656174223A20312C2022646F223A202261736B222C202277686F6D223A20322C2022726567696F6E223A2022706163696669632D61736961227D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A202273746F636B686F6C6D227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B22616C6769657273225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A2022717569746F222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20312C2022726567696F6E223A2022706163696669632D61736961227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B227061726973222C202273746F636B686F6C6D225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A20227065727468227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B226275656E6F732D6169726573222C2022717569746F225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A20226E6169726F6269222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20322C2022726567696F6E223A20226361726962626561227D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A202273757661227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B22706F72742D6D6F7265736279222C20227065727468225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A20226D616E696C61227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B226C61676F73222C20226E6169726F6269225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A202261646469732D6162616261222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20312C2022726567696F6E223A20226175737472616C61736961227D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A202270686E6F6D2D70656E68227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B2262616E676B6F6B222C20226D616E696C61225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A20227A7572696368227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B2261646469732D6162616261225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A2022706F72742D6F662D737061696E222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B2270686E6F6D2D70656E68225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A20226C6F732D616E67656C6573227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B227A7572696368225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A202277656C6C696E67746F6E227D2C207B2273656174223A20322C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A20226361726962626561222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B2276616E636F75766572222C20226C6F732D616E67656C6573225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A2022746F726F6E746F227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B2277656C6C696E67746F6E225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A2022626F676F7461227D2C207B2273656174223A20322C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A2022706163696669632D6E6F7274682D616D6572696361222C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A202262617263656C6F6E61222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20322C2022726567696F6E223A20226175737472616C61736961227D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A202268616E6F69227D2C207B2273656174223A20312C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A202261746C616E7469632D6E6F7274682D616D6572696361227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B2262617263656C6F6E61225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A202273616E746F2D646F6D696E676F222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B2268616E6F69225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A202274696A75616E61227D2C207B2273656174223A20312C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A2022736F7574682D616D6572696361227D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A2022626F73746F6E227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B2273616E746F2D646F6D696E676F225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A2022616E63686F72616765222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B2274696A75616E61225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A202264656E766572227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B22626F73746F6E225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A202273616E2D6A75616E227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B2273616E2D6672616E636973636F222C2022616E63686F72616765225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A20226C696D61222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B2264656E766572225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A20226C6F6E646F6E227D5D7D5D7D',1000096.0);
CREATE TABLE workers (
	id VARCHAR NOT NULL, 
	beat_at DOUBLE NOT NULL, 
	CONSTRAINT pk_workers PRIMARY KEY (id)
);
INSERT INTO "workers" VALUES('e94e9f79b3e84c0a9d638d532d3a6fa7',1000098.0);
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
