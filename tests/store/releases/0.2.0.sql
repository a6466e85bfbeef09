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
INSERT INTO "browsers" VALUES('a29354ec76092d8ca63ae251c2527bd4414b334846aa7b845a90943b0d71e2e2','926f70aeca8f460c944e333eb18c8a59');
INSERT INTO "browsers" VALUES('5bc77cc6a71c11f210c70fc7fa99927025e19e533a2013c80cc390c8d8cb37f1','046dda3df083451fb170d55d207abe7a');
INSERT INTO "browsers" VALUES('553014455395fa2d935e542411f1fa3012843f69818a04cc659505ab296de946','8d30a7421817481d87b217e8e367d7d1');
INSERT INTO "browsers" VALUES('0250718bbc8b42258c631610190168b8233eb6b1aea533936968aa65bf50255e','0b3310def0c84cb4845297ac6fb82146');
INSERT INTO "browsers" VALUES('6b6af9e7f7f25ddf32971cd591f7e926446cb7aba9a4e7648e683fd520a0139d','7c4252ccaeba49ad934e7dacd74dcb91');
INSERT INTO "browsers" VALUES('496a94081fdfa180787f14678d1b1525651ea3221659e016e1172185191ad434','3965c25d32f54e69b5ba6919215b4a74');
INSERT INTO "browsers" VALUES('e2503a95ee4fdddceda4ef1a85d82d0787135c0a3189a81cecad9b6a4e120dc6','39f35862f6524e27a0bb02b61c657f06');
CREATE TABLE checks (
	id VARCHAR NOT NULL, 
	class_id VARCHAR NOT NULL, 
	created_at DOUBLE NOT NULL, 
	clock_from DOUBLE NOT NULL, 
	CONSTRAINT pk_checks PRIMARY KEY (id), 
	CONSTRAINT fk_checks_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "checks" VALUES('12b0a9242b3042f59d99aa5dfe2f8082','05310b6f071447e0b59900396c25752d',1000096.0,1000096.0);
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
INSERT INTO "classes" VALUES('05310b6f071447e0b59900396c25752d','VPJXK','5b Geography','XHKRVFVKDFMKVWHNDCFPDCRNRCHCHPTM',0,'RNHTDMJNBVTKFCJT','{}',0,0,NULL,NULL,NULL,NULL,NULL,'[]','7383158fd5434102a130fbb9e2a6ddf1',1000459.5,1000096.0,1000099.5,33,0);
CREATE TABLE deals (
	table_id VARCHAR NOT NULL, 
	round INTEGER NOT NULL, 
	deck JSON NOT NULL, 
	CONSTRAINT pk_deals PRIMARY KEY (table_id, round), 
	CONSTRAINT fk_deals_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "deals" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',0,'[["paris", "mexico-city"], ["buenos-aires", "warsaw"], ["vancouver", "delhi"], ["port-moresby", "dubai"], ["lagos", "mumbai"], ["yangon", "riga"], ["bangkok", "auckland"], ["athens", "tokyo"], ["jakarta", "johannesburg"], ["seoul", "prague"], ["tunis", "shanghai"], ["guatemala-city", "kuala-lumpur"], ["kingston", "rome"], ["san-francisco", "washington"], ["amsterdam", "montreal"], ["halifax", "seattle"], ["sao-paulo", "algiers"], ["osaka", "riyadh"], ["stockholm", "sapporo"], ["quito", "moscow"], ["beijing", "perth"], ["nairobi", "dublin"], ["suva", "cairo"], ["manila", "hong-kong"], ["karachi", "addis-ababa"], ["beirut", "phnom-penh"], ["zurich", "cape-town"], ["port-of-spain", "melbourne"], ["rio-de-janeiro", "los-angeles"], ["atlanta", "wellington"], ["toronto", "santiago"], ["bogota", "kinshasa"], ["barcelona", "havana"], ["hanoi", "budapest"], ["santo-domingo", "sydney"], ["dakar", "tijuana"], ["bucharest", "boston"], ["anchorage", "kyiv"], ["baghdad", "denver"], ["san-juan", "tehran"], ["berlin", "lima"], ["london", "new-york"]]');
INSERT INTO "deals" VALUES('39ee06a196c04650b2661cc2f8d1e643',0,'[["beirut", "warsaw"], ["shanghai", "tijuana"], ["addis-ababa", "athens"], ["sao-paulo", "delhi"], ["dubai", "hanoi"], ["amsterdam", "mumbai"], ["havana", "tokyo"], ["tehran", "kyiv"], ["lagos", "washington"], ["paris", "riyadh"], ["vancouver", "algiers"], ["new-york", "tunis"], ["seoul", "yangon"], ["halifax", "los-angeles"], ["wellington", "guatemala-city"], ["jakarta", "rome"], ["london", "budapest"], ["seattle", "dublin"], ["melbourne", "baghdad"], ["toronto", "nairobi"], ["montreal", "cape-town"], ["boston", "phnom-penh"], ["manila", "sydney"], ["cairo", "kingston"], ["santo-domingo", "barcelona"], ["anchorage", "mexico-city"], ["san-juan", "karachi"], ["prague", "buenos-aires"], ["auckland", "rio-de-janeiro"], ["port-of-spain", "kinshasa"], ["quito", "atlanta"], ["stockholm", "denver"], ["hong-kong", "kuala-lumpur"], ["port-moresby", "moscow"], ["beijing", "santiago"], ["perth", "lima"], ["sapporo", "bangkok"], ["san-francisco", "suva"], ["bucharest", "bogota"], ["johannesburg", "berlin"], ["zurich", "riga"], ["dakar", "osaka"]]');
INSERT INTO "deals" VALUES('39ee06a196c04650b2661cc2f8d1e643',1,'[["halifax", "stockholm"], ["bucharest", "san-francisco"], ["zurich", "tehran"], ["cairo", "budapest"], ["moscow", "sao-paulo"], ["bangkok", "quito"], ["warsaw", "boston"], ["wellington", "rome"], ["algiers", "mexico-city"], ["athens", "dubai"], ["lagos", "washington"], ["rio-de-janeiro", "vancouver"], ["suva", "kingston"], ["denver", "montreal"], ["barcelona", "johannesburg"], ["kuala-lumpur", "karachi"], ["new-york", "melbourne"], ["nairobi", "santo-domingo"], ["kinshasa", "port-moresby"], ["guatemala-city", "hong-kong"], ["buenos-aires", "manila"], ["seattle", "kyiv"], ["addis-ababa", "havana"], ["dublin", "atlanta"], ["jakarta", "tijuana"], ["seoul", "yangon"], ["sydney", "hanoi"], ["tunis", "riga"], ["toronto", "london"], ["riyadh", "beijing"], ["tokyo", "port-of-spain"], ["phnom-penh", "santiago"], ["auckland", "dakar"], ["mumbai", "perth"], ["delhi", "san-juan"], ["prague", "anchorage"], ["amsterdam", "beirut"], ["shanghai", "bogota"], ["los-angeles", "osaka"], ["sapporo", "baghdad"], ["berlin", "lima"], ["paris", "cape-town"]]');
INSERT INTO "deals" VALUES('309aba50025a49a9adf9492684684651',0,'[["anchorage", "san-juan"], ["yangon", "mumbai"], ["guatemala-city", "beirut"], ["suva", "algiers"], ["seoul", "buenos-aires"], ["rio-de-janeiro", "san-francisco"], ["shanghai", "prague"], ["cairo", "tehran"], ["kuala-lumpur", "toronto"], ["quito", "sydney"], ["osaka", "riga"], ["jakarta", "havana"], ["perth", "karachi"], ["hong-kong", "vancouver"], ["beijing", "rome"], ["dubai", "nairobi"], ["kingston", "kyiv"], ["johannesburg", "auckland"], ["athens", "bogota"], ["london", "hanoi"], ["montreal", "moscow"], ["seattle", "warsaw"], ["riyadh", "zurich"], ["sapporo", "addis-ababa"], ["amsterdam", "denver"], ["cape-town", "lima"], ["santo-domingo", "atlanta"], ["los-angeles", "kinshasa"], ["mexico-city", "halifax"], ["port-of-spain", "delhi"], ["dakar", "baghdad"], ["berlin", "melbourne"], ["barcelona", "sao-paulo"], ["washington", "tunis"], ["port-moresby", "manila"], ["budapest", "boston"], ["stockholm", "santiago"], ["bangkok", "dublin"], ["bucharest", "tokyo"], ["wellington", "new-york"], ["lagos", "phnom-penh"], ["tijuana", "paris"]]');
INSERT INTO "deals" VALUES('06261725f02847c4920742673dfb257c',0,'[["boston", "kinshasa"], ["manila", "cape-town"], ["mexico-city", "rome"], ["sapporo", "new-york"], ["lagos", "suva"], ["dubai", "tijuana"], ["moscow", "sao-paulo"], ["washington", "athens"], ["budapest", "cairo"], ["port-moresby", "bucharest"], ["tunis", "rio-de-janeiro"], ["bogota", "montreal"], ["melbourne", "riyadh"], ["kyiv", "yangon"], ["riga", "mumbai"], ["barcelona", "jakarta"], ["shanghai", "zurich"], ["paris", "lima"], ["denver", "london"], ["warsaw", "quito"], ["los-angeles", "beijing"], ["delhi", "toronto"], ["tokyo", "port-of-spain"], ["dublin", "baghdad"], ["san-juan", "halifax"], ["addis-ababa", "phnom-penh"], ["seoul", "atlanta"], ["san-francisco", "johannesburg"], ["dakar", "guatemala-city"], ["kuala-lumpur", "prague"], ["nairobi", "wellington"], ["berlin", "perth"], ["algiers", "stockholm"], ["buenos-aires", "tehran"], ["santo-domingo", "hanoi"], ["santiago", "auckland"], ["karachi", "seattle"], ["beirut", "osaka"], ["hong-kong", "sydney"], ["kingston", "bangkok"], ["amsterdam", "vancouver"], ["anchorage", "havana"]]');
INSERT INTO "deals" VALUES('8ecabb987ee2459d88a2a9ce61c1c265',0,'[["sao-paulo", "auckland"], ["karachi", "budapest"], ["san-francisco", "santiago"], ["hong-kong", "paris"], ["los-angeles", "nairobi"], ["warsaw", "tehran"], ["johannesburg", "buenos-aires"], ["denver", "addis-ababa"], ["moscow", "athens"], ["bucharest", "kingston"], ["hanoi", "suva"], ["atlanta", "delhi"], ["phnom-penh", "anchorage"], ["prague", "seattle"], ["halifax", "stockholm"], ["jakarta", "algiers"], ["shanghai", "lima"], ["tijuana", "tokyo"], ["riyadh", "wellington"], ["dublin", "beirut"], ["perth", "vancouver"], ["sydney", "mumbai"], ["cairo", "kyiv"], ["seoul", "berlin"], ["sapporo", "amsterdam"], ["new-york", "rome"], ["zurich", "kuala-lumpur"], ["boston", "dubai"], ["osaka", "barcelona"], ["lagos", "bogota"], ["cape-town", "port-of-spain"], ["melbourne", "baghdad"], ["mexico-city", "kinshasa"], ["dakar", "yangon"], ["santo-domingo", "quito"], ["london", "port-moresby"], ["manila", "guatemala-city"], ["beijing", "bangkok"], ["san-juan", "toronto"], ["montreal", "riga"], ["havana", "rio-de-janeiro"], ["tunis", "washington"]]');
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
INSERT INTO "devices" VALUES('05310b6f071447e0b59900396c25752d','0502bb86042b7676824e3c6cdb223f6db685225b1a9db738771d5c5e99c38bb4',1,NULL,NULL,NULL);
INSERT INTO "devices" VALUES('05310b6f071447e0b59900396c25752d','c04b27103c2aa7ec400c6c7e568b079ad584dd387374135e6028ac5d569fade9',0,'20398ce3defb4b64b6cb7a5a8cf4a8b3',1000096.0,NULL);
INSERT INTO "devices" VALUES('05310b6f071447e0b59900396c25752d','3b0617ea320c5b53ef40ea77555cda945e087504bf43373fe7b4e3a76fdbd547',0,'954985ed522447d1aaa02f5b9960ced7',1000096.0,NULL);
INSERT INTO "devices" VALUES('05310b6f071447e0b59900396c25752d','4c1fdf9743d48fe8f19234a5159db782f1fad1f235f205752a783ca31a72dfc7',0,'f779448cad0f4521bf7919db3de07391',1000096.0,NULL);
INSERT INTO "devices" VALUES('05310b6f071447e0b59900396c25752d','64549ca91213adbce6be0583ae13acf991c984002ddc45f484bc0235bcf455b1',0,'ec6a1a3849744b3ca490affb1be4884a',1000096.0,NULL);
INSERT INTO "devices" VALUES('05310b6f071447e0b59900396c25752d','02ff03c3157dbd8b693e2f22edb91266a59c49afdc98a080f857a6e94776c21a',0,'edb29b370c0d47289caf11f8e2525579',1000096.0,NULL);
INSERT INTO "devices" VALUES('05310b6f071447e0b59900396c25752d','62c8971beb444a00409e3f4b948742a8f96dac7b315d01aedd7460dea543dee1',0,'ec6a1a3849744b3ca490affb1be4884a',1000098.0,NULL);
CREATE TABLE final_places (
	tournament_id VARCHAR NOT NULL, 
	pupil_id VARCHAR NOT NULL, 
	place INTEGER, 
	CONSTRAINT pk_final_places PRIMARY KEY (tournament_id, pupil_id), 
	CONSTRAINT fk_final_places_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE, 
	CONSTRAINT fk_final_places_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE CASCADE
);
INSERT INTO "final_places" VALUES('969e7656706045b9be7d1bf70dfc548b','20398ce3defb4b64b6cb7a5a8cf4a8b3',2);
INSERT INTO "final_places" VALUES('969e7656706045b9be7d1bf70dfc548b','954985ed522447d1aaa02f5b9960ced7',5);
INSERT INTO "final_places" VALUES('969e7656706045b9be7d1bf70dfc548b','f779448cad0f4521bf7919db3de07391',2);
INSERT INTO "final_places" VALUES('969e7656706045b9be7d1bf70dfc548b','ec6a1a3849744b3ca490affb1be4884a',1);
INSERT INTO "final_places" VALUES('969e7656706045b9be7d1bf70dfc548b','edb29b370c0d47289caf11f8e2525579',2);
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
INSERT INTO "learners" VALUES('926f70aeca8f460c944e333eb18c8a59',NULL,'{}','[]','["addis-ababa", "algiers", "anchorage", "athens", "bangkok", "barcelona", "boston", "buenos-aires", "denver", "guatemala-city", "halifax", "hanoi", "jakarta", "lagos", "los-angeles", "manila", "nairobi", "osaka", "paris", "perth", "phnom-penh", "port-moresby", "port-of-spain", "quito", "san-francisco", "santo-domingo", "seoul", "stockholm", "tijuana", "toronto", "tunis", "vancouver", "wellington", "yangon", "zurich"]',0,'{}',1000039.0);
INSERT INTO "learners" VALUES('046dda3df083451fb170d55d207abe7a',NULL,'{}','[]','["addis-ababa", "algiers", "anchorage", "athens", "bangkok", "barcelona", "boston", "buenos-aires", "denver", "guatemala-city", "halifax", "hanoi", "jakarta", "lagos", "los-angeles", "manila", "nairobi", "osaka", "paris", "perth", "phnom-penh", "port-moresby", "port-of-spain", "quito", "san-francisco", "santo-domingo", "seoul", "stockholm", "tijuana", "toronto", "tunis", "vancouver", "wellington", "yangon", "zurich"]',0,'{}',1000039.0);
INSERT INTO "learners" VALUES('0b3310def0c84cb4845297ac6fb82146',NULL,'{}','[]','["addis-ababa", "baghdad", "cape-town", "delhi", "jakarta", "johannesburg", "karachi", "kingston", "lagos", "los-angeles", "manila", "phnom-penh", "port-of-spain", "riyadh", "santo-domingo", "tijuana", "vancouver", "yangon"]',0,'{}',1000096.0);
INSERT INTO "learners" VALUES('7c4252ccaeba49ad934e7dacd74dcb91',NULL,'{}','[]','["addis-ababa", "baghdad", "cape-town", "delhi", "jakarta", "johannesburg", "karachi", "kingston", "lagos", "los-angeles", "manila", "phnom-penh", "port-of-spain", "riyadh", "santo-domingo", "tijuana", "vancouver", "yangon"]',0,'{}',1000096.0);
INSERT INTO "learners" VALUES('39f35862f6524e27a0bb02b61c657f06',NULL,'{}','[]','[]',0,'{"ends_at": 1000216.0, "regions": [], "hard": false, "asked": ["quito"], "right": 1, "question": ["region", "quito", ["quito", "kingston", "denver", "atlanta"], false], "marked": [true, "quito", []], "missed": []}',1000096.0);
INSERT INTO "learners" VALUES('ec6a1a3849744b3ca490affb1be4884a',NULL,'{}','[]','["amsterdam", "auckland", "barcelona", "beijing", "boston", "budapest", "hong-kong", "jakarta", "kyiv", "london", "melbourne", "moscow", "perth", "port-moresby", "riga", "sapporo", "seoul", "shanghai", "tunis", "washington", "yangon"]',0,'{}',1000098.5);
INSERT INTO "learners" VALUES('954985ed522447d1aaa02f5b9960ced7',NULL,'{}','[]','["amsterdam", "auckland", "barcelona", "beijing", "boston", "budapest", "hong-kong", "jakarta", "kyiv", "london", "melbourne", "moscow", "perth", "port-moresby", "riga", "sapporo", "seoul", "shanghai", "tunis", "washington", "yangon"]',0,'{}',1000098.5);
INSERT INTO "learners" VALUES('20398ce3defb4b64b6cb7a5a8cf4a8b3',NULL,'{}','[]','["amsterdam", "auckland", "barcelona", "beijing", "boston", "budapest", "hong-kong", "jakarta", "kyiv", "london", "melbourne", "moscow", "perth", "port-moresby", "riga", "sapporo", "seoul", "shanghai", "tunis", "washington", "yangon"]',0,'{}',1000098.5);
INSERT INTO "learners" VALUES('f779448cad0f4521bf7919db3de07391',NULL,'{}','[]','["amsterdam", "auckland", "barcelona", "beijing", "boston", "budapest", "hong-kong", "jakarta", "kyiv", "london", "melbourne", "moscow", "perth", "port-moresby", "riga", "sapporo", "seoul", "shanghai", "tunis", "washington", "yangon"]',0,'{}',1000098.5);
INSERT INTO "learners" VALUES('edb29b370c0d47289caf11f8e2525579',NULL,'{}','[]','["amsterdam", "auckland", "barcelona", "beijing", "boston", "budapest", "hong-kong", "jakarta", "kyiv", "london", "melbourne", "moscow", "perth", "port-moresby", "riga", "sapporo", "seoul", "shanghai", "tunis", "washington", "yangon"]',0,'{}',1000098.5);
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
INSERT INTO "members" VALUES('01ba5ffe1216496ab8a20ea20df39c8a','ef96ee2f29b448c2a3b2901f9ad77b03','926f70aeca8f460c944e333eb18c8a59',NULL,'Cheery Hare',0,0,0,0,1000000.0,NULL);
INSERT INTO "members" VALUES('5ad1c5c34e8a49c38dfdb0f57331bf33','ef96ee2f29b448c2a3b2901f9ad77b03','046dda3df083451fb170d55d207abe7a',NULL,'Björn',1,0,0,0,1000000.0,NULL);
INSERT INTO "members" VALUES('eafb5d7688f14a7e9b74ce4455760817','ef96ee2f29b448c2a3b2901f9ad77b03',NULL,'easy','Cosy Owl',2,0,0,0,1000000.0,NULL);
INSERT INTO "members" VALUES('d7e9aeb0753d4197b6d8b93ec35d68b4','ef96ee2f29b448c2a3b2901f9ad77b03','8d30a7421817481d87b217e8e367d7d1',NULL,'Frosty Orca',NULL,1,0,0,1000000.0,NULL);
INSERT INTO "members" VALUES('c73c6bedb474489aad00232a4895c87b','d923e014899d4555a22b9f0259028141','0b3310def0c84cb4845297ac6fb82146',NULL,'Daring Wolf',0,0,0,0,1000039.0,NULL);
INSERT INTO "members" VALUES('e3755d91986a43038bbf89f88503418e','d923e014899d4555a22b9f0259028141','7c4252ccaeba49ad934e7dacd74dcb91',NULL,'Björn',1,0,0,0,1000039.0,NULL);
INSERT INTO "members" VALUES('0384284d3e224e66b38f15cd869bed50','d923e014899d4555a22b9f0259028141',NULL,'easy','Happy Hare',2,0,0,0,1000039.0,NULL);
INSERT INTO "members" VALUES('2d9cfbc6fc734101b60b2769bf101348','d923e014899d4555a22b9f0259028141','3965c25d32f54e69b5ba6919215b4a74',NULL,'Sunny Dolphin',NULL,1,0,0,1000039.0,NULL);
CREATE TABLE memories (
	person_id VARCHAR NOT NULL, 
	city VARCHAR NOT NULL, 
	state JSON NOT NULL, 
	CONSTRAINT pk_memories PRIMARY KEY (person_id, city), 
	CONSTRAINT fk_memories_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "memories" VALUES('39f35862f6524e27a0bb02b61c657f06','quito','{"card": {"card_id": 0, "state": 1, "step": 1, "stability": 2.3065, "difficulty": 2.118103970459016, "due": "1970-01-12T13:58:16+00:00", "last_review": "1970-01-12T13:48:16+00:00"}, "due": 1000696.0, "last": 1000096.0, "run": 1, "run_since": 1000096.0}');
CREATE TABLE moves (
	table_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	entry JSON NOT NULL, 
	made_at DOUBLE NOT NULL, 
	CONSTRAINT pk_moves PRIMARY KEY (table_id, number), 
	CONSTRAINT fk_moves_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "moves" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',0,0,'{"seat": 0, "do": "ready"}',1000000.0);
INSERT INTO "moves" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',1,0,'{"seat": 1, "do": "ready"}',1000000.0);
INSERT INTO "moves" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',2,0,'{"seat": 2, "do": "ready", "by": "bot"}',1000001.0);
INSERT INTO "moves" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',3,0,'{"seat": 1, "do": "ask", "whom": 2, "region": "pacific-asia"}',1000001.0);
INSERT INTO "moves" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',4,0,'{"seat": 1, "do": "keep", "city": "halifax"}',1000001.0);
INSERT INTO "moves" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',5,0,'{"seat": 2, "do": "play", "cities": ["athens", "tunis"], "by": "bot"}',1000003.0);
INSERT INTO "moves" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',6,0,'{"seat": 2, "do": "keep", "city": "algiers", "by": "bot"}',1000004.5);
INSERT INTO "moves" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',7,0,'{"seat": 0, "do": "play", "cities": ["yangon", "jakarta"]}',1000005.0);
INSERT INTO "moves" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',8,0,'{"seat": 0, "do": "keep", "city": "osaka"}',1000005.0);
INSERT INTO "moves" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',9,0,'{"seat": 1, "do": "ask", "whom": 2, "region": "pacific-asia"}',1000005.0);
INSERT INTO "moves" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',10,0,'{"seat": 1, "do": "keep", "city": "stockholm"}',1000005.0);
INSERT INTO "moves" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',11,0,'{"seat": 2, "do": "play", "cities": ["algiers"], "by": "bot"}',1000007.0);
INSERT INTO "moves" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',12,0,'{"seat": 2, "do": "keep", "city": "quito", "by": "bot"}',1000008.5);
INSERT INTO "moves" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',13,0,'{"seat": 0, "do": "ask", "whom": 1, "region": "pacific-asia"}',1000009.0);
INSERT INTO "moves" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',14,0,'{"seat": 1, "do": "play", "cities": ["paris", "stockholm"]}',1000009.0);
INSERT INTO "moves" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',15,0,'{"seat": 1, "do": "keep", "city": "perth"}',1000009.0);
INSERT INTO "moves" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',16,0,'{"seat": 2, "do": "play", "cities": ["buenos-aires", "quito"], "by": "bot"}',1000011.0);
INSERT INTO "moves" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',17,0,'{"seat": 2, "do": "keep", "city": "nairobi", "by": "bot"}',1000012.5);
INSERT INTO "moves" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',18,0,'{"seat": 0, "do": "ask", "whom": 2, "region": "caribbea"}',1000013.0);
INSERT INTO "moves" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',19,0,'{"seat": 0, "do": "keep", "city": "suva"}',1000013.0);
INSERT INTO "moves" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',20,0,'{"seat": 1, "do": "play", "cities": ["port-moresby", "perth"]}',1000013.0);
INSERT INTO "moves" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',21,0,'{"seat": 1, "do": "keep", "city": "manila"}',1000013.0);
INSERT INTO "moves" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',22,0,'{"seat": 2, "do": "play", "cities": ["lagos", "nairobi"], "by": "bot"}',1000015.0);
INSERT INTO "moves" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',23,0,'{"seat": 2, "do": "keep", "city": "addis-ababa", "by": "bot"}',1000016.5);
INSERT INTO "moves" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',24,0,'{"seat": 0, "do": "ask", "whom": 1, "region": "australasia"}',1000017.0);
INSERT INTO "moves" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',25,0,'{"seat": 0, "do": "keep", "city": "phnom-penh"}',1000017.0);
INSERT INTO "moves" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',26,0,'{"seat": 1, "do": "play", "cities": ["bangkok", "manila"]}',1000017.0);
INSERT INTO "moves" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',27,0,'{"seat": 1, "do": "keep", "city": "zurich"}',1000017.0);
INSERT INTO "moves" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',28,0,'{"seat": 2, "do": "play", "cities": ["addis-ababa"], "by": "bot"}',1000019.0);
INSERT INTO "moves" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',29,0,'{"seat": 2, "do": "keep", "city": "port-of-spain", "by": "bot"}',1000020.5);
INSERT INTO "moves" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',30,0,'{"seat": 0, "do": "play", "cities": ["phnom-penh"]}',1000021.0);
INSERT INTO "moves" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',31,0,'{"seat": 0, "do": "keep", "city": "los-angeles"}',1000021.0);
INSERT INTO "moves" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',32,0,'{"seat": 1, "do": "play", "cities": ["zurich"]}',1000021.0);
INSERT INTO "moves" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',33,0,'{"seat": 1, "do": "keep", "city": "wellington"}',1000021.0);
INSERT INTO "moves" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',34,0,'{"seat": 2, "do": "ask", "whom": 0, "region": "caribbea", "by": "bot"}',1000023.0);
INSERT INTO "moves" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',35,0,'{"seat": 0, "do": "play", "cities": ["vancouver", "los-angeles"]}',1000023.0);
INSERT INTO "moves" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',36,0,'{"seat": 0, "do": "keep", "city": "toronto"}',1000023.0);
INSERT INTO "moves" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',37,0,'{"seat": 1, "do": "play", "cities": ["wellington"]}',1000023.0);
INSERT INTO "moves" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',38,0,'{"seat": 1, "do": "keep", "city": "bogota"}',1000023.0);
INSERT INTO "moves" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',39,0,'{"seat": 2, "do": "ask", "whom": 0, "region": "pacific-north-america", "by": "bot"}',1000025.0);
INSERT INTO "moves" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',40,0,'{"seat": 2, "do": "keep", "city": "barcelona", "by": "bot"}',1000026.5);
INSERT INTO "moves" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',41,0,'{"seat": 0, "do": "ask", "whom": 2, "region": "australasia"}',1000027.0);
INSERT INTO "moves" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',42,0,'{"seat": 0, "do": "keep", "city": "hanoi"}',1000027.0);
INSERT INTO "moves" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',43,0,'{"seat": 1, "do": "ask", "whom": 0, "region": "atlantic-north-america"}',1000027.0);
INSERT INTO "moves" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',44,0,'{"seat": 2, "do": "play", "cities": ["barcelona"], "by": "bot"}',1000029.0);
INSERT INTO "moves" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',45,0,'{"seat": 2, "do": "keep", "city": "santo-domingo", "by": "bot"}',1000030.5);
INSERT INTO "moves" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',46,0,'{"seat": 0, "do": "play", "cities": ["hanoi"]}',1000031.0);
INSERT INTO "moves" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',47,0,'{"seat": 0, "do": "keep", "city": "tijuana"}',1000031.0);
INSERT INTO "moves" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',48,0,'{"seat": 1, "do": "ask", "whom": 0, "region": "south-america"}',1000031.0);
INSERT INTO "moves" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',49,0,'{"seat": 1, "do": "keep", "city": "boston"}',1000031.0);
INSERT INTO "moves" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',50,0,'{"seat": 2, "do": "play", "cities": ["santo-domingo"], "by": "bot"}',1000033.0);
INSERT INTO "moves" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',51,0,'{"seat": 2, "do": "keep", "city": "anchorage", "by": "bot"}',1000034.5);
INSERT INTO "moves" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',52,0,'{"seat": 0, "do": "play", "cities": ["tijuana"]}',1000035.0);
INSERT INTO "moves" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',53,0,'{"seat": 0, "do": "keep", "city": "denver"}',1000035.0);
INSERT INTO "moves" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',54,0,'{"seat": 1, "do": "play", "cities": ["boston"]}',1000035.0);
INSERT INTO "moves" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',55,0,'{"seat": 1, "do": "keep", "city": "san-juan"}',1000035.0);
INSERT INTO "moves" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',56,0,'{"seat": 2, "do": "play", "cities": ["san-francisco", "anchorage"], "by": "bot"}',1000037.0);
INSERT INTO "moves" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',57,0,'{"seat": 2, "do": "keep", "city": "lima", "by": "bot"}',1000038.5);
INSERT INTO "moves" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',58,0,'{"seat": 0, "do": "play", "cities": ["denver"]}',1000039.0);
INSERT INTO "moves" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',59,0,'{"seat": 0, "do": "keep", "city": "london"}',1000039.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',0,0,'{"seat": 0, "do": "ready"}',1000039.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',1,0,'{"seat": 1, "do": "ready"}',1000039.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',2,0,'{"seat": 2, "do": "ready", "by": "bot"}',1000040.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',3,0,'{"seat": 1, "do": "play", "cities": ["delhi", "riyadh", "baghdad"]}',1000040.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',4,0,'{"seat": 2, "do": "play", "cities": ["tijuana", "vancouver", "los-angeles"], "by": "bot"}',1000042.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',5,0,'{"seat": 0, "do": "play", "cities": ["addis-ababa", "lagos", "cape-town"]}',1000042.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',6,0,'{"seat": 1, "do": "play", "cities": ["yangon", "jakarta", "phnom-penh"]}',1000042.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',7,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000044.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',8,0,'{"seat": 2, "do": "discard", "city": "london", "by": "bot"}',1000045.5);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',9,0,'{"seat": 0, "do": "draw"}',1000046.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',10,0,'{"seat": 0, "do": "discard", "city": "wellington"}',1000046.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',11,0,'{"seat": 1, "do": "draw"}',1000046.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',12,0,'{"seat": 1, "do": "discard", "city": "beirut"}',1000046.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',13,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000048.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',14,0,'{"seat": 2, "do": "discard", "city": "manila", "by": "bot"}',1000049.5);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',15,0,'{"seat": 0, "do": "draw"}',1000050.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',16,0,'{"seat": 0, "do": "discard", "city": "cairo"}',1000050.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',17,0,'{"seat": 1, "do": "play", "cities": ["karachi"]}',1000050.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',18,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000052.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',19,0,'{"seat": 2, "do": "discard", "city": "prague", "by": "bot"}',1000053.5);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',20,0,'{"seat": 0, "do": "draw"}',1000054.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',21,0,'{"seat": 0, "do": "discard", "city": "quito"}',1000054.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',22,0,'{"seat": 1, "do": "draw"}',1000054.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',23,0,'{"seat": 1, "do": "discard", "city": "stockholm"}',1000054.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',24,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000056.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',25,0,'{"seat": 2, "do": "discard", "city": "toronto", "by": "bot"}',1000057.5);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',26,0,'{"seat": 0, "do": "draw"}',1000058.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',27,0,'{"seat": 0, "do": "discard", "city": "new-york"}',1000058.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',28,0,'{"seat": 1, "do": "draw"}',1000058.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',29,0,'{"seat": 1, "do": "discard", "city": "beijing"}',1000058.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',30,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000060.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',31,0,'{"seat": 2, "do": "discard", "city": "perth", "by": "bot"}',1000061.5);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',32,0,'{"seat": 0, "do": "draw"}',1000062.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',33,0,'{"seat": 0, "do": "discard", "city": "sapporo"}',1000062.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',34,0,'{"seat": 1, "do": "draw"}',1000062.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',35,0,'{"seat": 1, "do": "discard", "city": "san-francisco"}',1000062.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',36,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000064.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',37,0,'{"seat": 2, "do": "discard", "city": "hong-kong", "by": "bot"}',1000065.5);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',38,0,'{"seat": 0, "do": "draw"}',1000066.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',39,0,'{"seat": 0, "do": "discard", "city": "amsterdam"}',1000066.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',40,0,'{"seat": 1, "do": "draw"}',1000066.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',41,0,'{"seat": 1, "do": "discard", "city": "zurich"}',1000066.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',42,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000068.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',43,0,'{"seat": 2, "do": "discard", "city": "bucharest", "by": "bot"}',1000069.5);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',44,0,'{"seat": 0, "do": "play", "cities": ["johannesburg"]}',1000070.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',45,0,'{"seat": 1, "do": "draw"}',1000070.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',46,0,'{"seat": 1, "do": "discard", "city": "london"}',1000070.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',47,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000072.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',48,0,'{"seat": 2, "do": "discard", "city": "wellington", "by": "bot"}',1000073.5);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',49,0,'{"seat": 0, "do": "draw"}',1000074.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',50,0,'{"seat": 0, "do": "discard", "city": "beirut"}',1000074.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',51,0,'{"seat": 1, "do": "draw"}',1000074.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',52,0,'{"seat": 1, "do": "discard", "city": "havana"}',1000074.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',53,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000076.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',54,0,'{"seat": 2, "do": "discard", "city": "dakar", "by": "bot"}',1000077.5);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',55,0,'{"seat": 0, "do": "draw"}',1000078.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',56,0,'{"seat": 0, "do": "discard", "city": "prague"}',1000078.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',57,0,'{"seat": 1, "do": "play", "cities": ["manila"]}',1000078.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',58,0,'{"seat": 2, "do": "play", "cities": ["santo-domingo", "port-of-spain", "kingston"], "by": "bot"}',1000080.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',59,0,'{"seat": 0, "do": "draw"}',1000080.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',60,0,'{"seat": 0, "do": "discard", "city": "quito"}',1000080.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',61,0,'{"seat": 1, "do": "draw"}',1000080.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',62,0,'{"seat": 1, "do": "discard", "city": "stockholm"}',1000080.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',63,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000082.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',64,0,'{"seat": 2, "do": "discard", "city": "toronto", "by": "bot"}',1000083.5);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',65,0,'{"seat": 0, "do": "draw"}',1000084.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',66,0,'{"seat": 0, "do": "discard", "city": "new-york"}',1000084.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',67,0,'{"seat": 1, "do": "draw"}',1000084.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',68,0,'{"seat": 1, "do": "discard", "city": "beijing"}',1000084.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',69,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000086.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',70,0,'{"seat": 2, "do": "discard", "city": "perth", "by": "bot"}',1000087.5);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',71,0,'{"seat": 0, "do": "draw"}',1000088.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',72,0,'{"seat": 0, "do": "discard", "city": "sapporo"}',1000088.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',73,0,'{"seat": 1, "do": "draw"}',1000088.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',74,0,'{"seat": 1, "do": "discard", "city": "san-francisco"}',1000088.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',75,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000090.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',76,0,'{"seat": 2, "do": "discard", "city": "hong-kong", "by": "bot"}',1000091.5);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',77,0,'{"seat": 0, "do": "draw"}',1000092.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',78,0,'{"seat": 0, "do": "discard", "city": "amsterdam"}',1000092.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',79,0,'{"seat": 1, "do": "draw"}',1000092.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',80,0,'{"seat": 1, "do": "discard", "city": "zurich"}',1000092.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',81,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000094.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',82,0,'{"seat": 2, "do": "discard", "city": "bucharest", "by": "bot"}',1000095.5);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',83,0,'{"seat": 0, "do": "draw"}',1000096.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',84,0,'{"seat": 0, "do": "discard", "city": "london"}',1000096.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',85,1,'{"seat": 0, "do": "ready"}',1000096.0);
INSERT INTO "moves" VALUES('39ee06a196c04650b2661cc2f8d1e643',86,1,'{"seat": 2, "do": "ready", "by": "bot"}',1000096.5);
INSERT INTO "moves" VALUES('309aba50025a49a9adf9492684684651',0,0,'{"seat": 2, "do": "ready"}',1000097.0);
INSERT INTO "moves" VALUES('309aba50025a49a9adf9492684684651',1,0,'{"seat": 1, "do": "ready"}',1000097.0);
INSERT INTO "moves" VALUES('309aba50025a49a9adf9492684684651',2,0,'{"seat": 3, "do": "ready"}',1000097.0);
INSERT INTO "moves" VALUES('309aba50025a49a9adf9492684684651',3,0,'{"seat": 0, "do": "ready"}',1000097.0);
INSERT INTO "moves" VALUES('309aba50025a49a9adf9492684684651',4,0,'{"seat": 4, "do": "ready"}',1000097.0);
INSERT INTO "moves" VALUES('309aba50025a49a9adf9492684684651',5,0,'{"seat": 1, "do": "ask", "whom": 4, "region": "south-america"}',1000097.5);
INSERT INTO "moves" VALUES('309aba50025a49a9adf9492684684651',6,0,'{"seat": 1, "do": "keep", "city": "dubai"}',1000097.5);
INSERT INTO "moves" VALUES('309aba50025a49a9adf9492684684651',7,0,'{"seat": 2, "do": "play", "cities": ["yangon", "jakarta"]}',1000097.5);
INSERT INTO "moves" VALUES('309aba50025a49a9adf9492684684651',8,0,'{"seat": 2, "do": "keep", "city": "kingston"}',1000097.5);
INSERT INTO "moves" VALUES('309aba50025a49a9adf9492684684651',9,0,'{"seat": 3, "do": "ask", "whom": 1, "region": "mediterranea"}',1000097.5);
INSERT INTO "moves" VALUES('309aba50025a49a9adf9492684684651',10,0,'{"seat": 3, "do": "keep", "city": "auckland"}',1000097.5);
INSERT INTO "moves" VALUES('309aba50025a49a9adf9492684684651',11,0,'{"seat": 4, "do": "ask", "whom": 2, "region": "south-east-asia"}',1000097.5);
INSERT INTO "moves" VALUES('309aba50025a49a9adf9492684684651',12,0,'{"seat": 4, "do": "keep", "city": "athens"}',1000097.5);
INSERT INTO "moves" VALUES('309aba50025a49a9adf9492684684651',13,0,'{"seat": 0, "do": "play", "cities": ["seoul", "beijing"]}',1000097.5);
INSERT INTO "moves" VALUES('309aba50025a49a9adf9492684684651',14,0,'{"seat": 0, "do": "keep", "city": "london"}',1000097.5);
INSERT INTO "moves" VALUES('309aba50025a49a9adf9492684684651',15,0,'{"seat": 1, "do": "ask", "whom": 2, "region": "western-asia"}',1000097.5);
INSERT INTO "moves" VALUES('309aba50025a49a9adf9492684684651',16,0,'{"seat": 1, "do": "keep", "city": "montreal"}',1000097.5);
INSERT INTO "moves" VALUES('309aba50025a49a9adf9492684684651',17,0,'{"seat": 2, "do": "ask", "whom": 0, "region": "caribbea"}',1000097.5);
INSERT INTO "moves" VALUES('309aba50025a49a9adf9492684684651',18,0,'{"seat": 2, "do": "keep", "city": "seattle"}',1000097.5);
INSERT INTO "moves" VALUES('309aba50025a49a9adf9492684684651',19,0,'{"seat": 3, "do": "play", "cities": ["perth", "auckland"]}',1000097.5);
INSERT INTO "moves" VALUES('309aba50025a49a9adf9492684684651',20,0,'{"seat": 3, "do": "keep", "city": "riyadh"}',1000097.5);
INSERT INTO "moves" VALUES('309aba50025a49a9adf9492684684651',21,0,'{"seat": 4, "do": "ask", "whom": 0, "region": "mediterranea"}',1000097.5);
INSERT INTO "moves" VALUES('309aba50025a49a9adf9492684684651',22,0,'{"seat": 4, "do": "keep", "city": "sapporo"}',1000097.5);
INSERT INTO "moves" VALUES('309aba50025a49a9adf9492684684651',23,0,'{"seat": 0, "do": "ask", "whom": 3, "region": "western-europe"}',1000097.5);
INSERT INTO "moves" VALUES('309aba50025a49a9adf9492684684651',24,0,'{"seat": 0, "do": "keep", "city": "amsterdam"}',1000097.5);
INSERT INTO "moves" VALUES('309aba50025a49a9adf9492684684651',25,0,'{"do": "bell"}',1000097.5);
INSERT INTO "moves" VALUES('309aba50025a49a9adf9492684684651',26,0,'{"seat": 1, "do": "ask", "whom": 2, "region": "western-asia"}',1000097.5);
INSERT INTO "moves" VALUES('309aba50025a49a9adf9492684684651',27,0,'{"seat": 1, "do": "keep", "city": "lima"}',1000097.5);
INSERT INTO "moves" VALUES('309aba50025a49a9adf9492684684651',28,0,'{"seat": 2, "do": "ask", "whom": 0, "region": "caribbea"}',1000097.5);
INSERT INTO "moves" VALUES('309aba50025a49a9adf9492684684651',29,0,'{"seat": 2, "do": "keep", "city": "santo-domingo"}',1000097.5);
INSERT INTO "moves" VALUES('309aba50025a49a9adf9492684684651',30,0,'{"seat": 3, "do": "ask", "whom": 1, "region": "mediterranea"}',1000097.5);
INSERT INTO "moves" VALUES('309aba50025a49a9adf9492684684651',31,0,'{"seat": 3, "do": "keep", "city": "los-angeles"}',1000097.5);
INSERT INTO "moves" VALUES('309aba50025a49a9adf9492684684651',32,0,'{"seat": 4, "do": "play", "cities": ["hong-kong", "sapporo"]}',1000097.5);
INSERT INTO "moves" VALUES('309aba50025a49a9adf9492684684651',33,0,'{"seat": 4, "do": "keep", "city": "mexico-city"}',1000097.5);
INSERT INTO "moves" VALUES('309aba50025a49a9adf9492684684651',34,0,'{"seat": 0, "do": "play", "cities": ["london", "amsterdam"]}',1000097.5);
INSERT INTO "moves" VALUES('309aba50025a49a9adf9492684684651',35,0,'{"seat": 0, "do": "keep", "city": "port-of-spain"}',1000097.5);
INSERT INTO "moves" VALUES('06261725f02847c4920742673dfb257c',0,0,'{"seat": 4, "do": "ready"}',1000098.0);
INSERT INTO "moves" VALUES('06261725f02847c4920742673dfb257c',1,0,'{"seat": 2, "do": "ready"}',1000098.0);
INSERT INTO "moves" VALUES('06261725f02847c4920742673dfb257c',2,0,'{"seat": 0, "do": "ready"}',1000098.0);
INSERT INTO "moves" VALUES('06261725f02847c4920742673dfb257c',3,0,'{"seat": 1, "do": "ready"}',1000098.0);
INSERT INTO "moves" VALUES('06261725f02847c4920742673dfb257c',4,0,'{"seat": 3, "do": "ready"}',1000098.0);
INSERT INTO "moves" VALUES('06261725f02847c4920742673dfb257c',5,0,'{"seat": 1, "do": "ask", "whom": 4, "region": "western-asia"}',1000098.5);
INSERT INTO "moves" VALUES('06261725f02847c4920742673dfb257c',6,0,'{"seat": 1, "do": "keep", "city": "barcelona"}',1000098.5);
INSERT INTO "moves" VALUES('06261725f02847c4920742673dfb257c',7,0,'{"seat": 2, "do": "ask", "whom": 0, "region": "eastern-europe"}',1000098.5);
INSERT INTO "moves" VALUES('06261725f02847c4920742673dfb257c',8,0,'{"seat": 3, "do": "ask", "whom": 1, "region": "atlantic-north-america"}',1000098.5);
INSERT INTO "moves" VALUES('06261725f02847c4920742673dfb257c',9,0,'{"seat": 4, "do": "play", "cities": ["budapest", "kyiv"]}',1000098.5);
INSERT INTO "moves" VALUES('06261725f02847c4920742673dfb257c',10,0,'{"seat": 4, "do": "keep", "city": "shanghai"}',1000098.5);
INSERT INTO "moves" VALUES('06261725f02847c4920742673dfb257c',11,0,'{"seat": 0, "do": "ask", "whom": 3, "region": "australasia"}',1000098.5);
INSERT INTO "moves" VALUES('06261725f02847c4920742673dfb257c',12,0,'{"seat": 1, "do": "play", "cities": ["tunis", "barcelona"]}',1000098.5);
INSERT INTO "moves" VALUES('06261725f02847c4920742673dfb257c',13,0,'{"seat": 1, "do": "keep", "city": "paris"}',1000098.5);
INSERT INTO "moves" VALUES('06261725f02847c4920742673dfb257c',14,0,'{"seat": 2, "do": "ask", "whom": 0, "region": "south-america"}',1000098.5);
INSERT INTO "moves" VALUES('06261725f02847c4920742673dfb257c',15,0,'{"seat": 2, "do": "keep", "city": "denver"}',1000098.5);
INSERT INTO "moves" VALUES('06261725f02847c4920742673dfb257c',16,0,'{"seat": 3, "do": "ask", "whom": 2, "region": "caribbea"}',1000098.5);
INSERT INTO "moves" VALUES('06261725f02847c4920742673dfb257c',17,0,'{"seat": 3, "do": "keep", "city": "warsaw"}',1000098.5);
INSERT INTO "moves" VALUES('06261725f02847c4920742673dfb257c',18,0,'{"seat": 4, "do": "play", "cities": ["sapporo", "shanghai"]}',1000098.5);
INSERT INTO "moves" VALUES('06261725f02847c4920742673dfb257c',19,0,'{"seat": 4, "do": "keep", "city": "beijing"}',1000098.5);
INSERT INTO "moves" VALUES('06261725f02847c4920742673dfb257c',20,0,'{"seat": 0, "do": "ask", "whom": 4, "region": "africa"}',1000098.5);
INSERT INTO "moves" VALUES('06261725f02847c4920742673dfb257c',21,0,'{"seat": 0, "do": "keep", "city": "delhi"}',1000098.5);
INSERT INTO "moves" VALUES('06261725f02847c4920742673dfb257c',22,0,'{"do": "bell"}',1000098.5);
INSERT INTO "moves" VALUES('06261725f02847c4920742673dfb257c',23,0,'{"seat": 1, "do": "ask", "whom": 4, "region": "western-europe"}',1000098.5);
INSERT INTO "moves" VALUES('06261725f02847c4920742673dfb257c',24,0,'{"seat": 1, "do": "keep", "city": "tokyo"}',1000098.5);
INSERT INTO "moves" VALUES('06261725f02847c4920742673dfb257c',25,0,'{"seat": 2, "do": "ask", "whom": 0, "region": "south-america"}',1000098.5);
INSERT INTO "moves" VALUES('06261725f02847c4920742673dfb257c',26,0,'{"seat": 2, "do": "keep", "city": "dublin"}',1000098.5);
INSERT INTO "moves" VALUES('06261725f02847c4920742673dfb257c',27,0,'{"seat": 3, "do": "ask", "whom": 1, "region": "eastern-europe"}',1000098.5);
INSERT INTO "moves" VALUES('06261725f02847c4920742673dfb257c',28,0,'{"seat": 3, "do": "keep", "city": "halifax"}',1000098.5);
INSERT INTO "moves" VALUES('06261725f02847c4920742673dfb257c',29,0,'{"seat": 4, "do": "play", "cities": ["beijing"]}',1000098.5);
INSERT INTO "moves" VALUES('06261725f02847c4920742673dfb257c',30,0,'{"seat": 4, "do": "keep", "city": "addis-ababa"}',1000098.5);
INSERT INTO "moves" VALUES('06261725f02847c4920742673dfb257c',31,0,'{"seat": 0, "do": "ask", "whom": 3, "region": "western-asia"}',1000098.5);
INSERT INTO "moves" VALUES('06261725f02847c4920742673dfb257c',32,0,'{"seat": 0, "do": "keep", "city": "seoul"}',1000098.5);
INSERT INTO "moves" VALUES('8ecabb987ee2459d88a2a9ce61c1c265',0,0,'{"seat": 1, "do": "ready"}',1000099.0);
INSERT INTO "moves" VALUES('8ecabb987ee2459d88a2a9ce61c1c265',1,0,'{"seat": 4, "do": "ready"}',1000099.0);
INSERT INTO "moves" VALUES('8ecabb987ee2459d88a2a9ce61c1c265',2,0,'{"seat": 3, "do": "ready"}',1000099.0);
INSERT INTO "moves" VALUES('8ecabb987ee2459d88a2a9ce61c1c265',3,0,'{"seat": 0, "do": "ready"}',1000099.0);
INSERT INTO "moves" VALUES('8ecabb987ee2459d88a2a9ce61c1c265',4,0,'{"seat": 2, "do": "ready"}',1000099.0);
CREATE TABLE papers (
	check_id VARCHAR NOT NULL, 
	pupil_id VARCHAR NOT NULL, 
	questions JSON NOT NULL, 
	given JSON NOT NULL, 
	CONSTRAINT pk_papers PRIMARY KEY (check_id, pupil_id), 
	CONSTRAINT fk_papers_check_id FOREIGN KEY(check_id) REFERENCES checks (id) ON DELETE CASCADE, 
	CONSTRAINT fk_papers_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE CASCADE
);
INSERT INTO "papers" VALUES('12b0a9242b3042f59d99aa5dfe2f8082','20398ce3defb4b64b6cb7a5a8cf4a8b3','[["country", "quito", ["bogota", "guatemala-city", "atlanta", "quito"], false], ["country", "seoul", ["hanoi", "beijing", "seoul", "osaka"], false], ["spot", "karachi", ["karachi", "riyadh", "cairo", "kinshasa"], false], ["country", "yangon", ["kuala-lumpur", "hanoi", "yangon", "phnom-penh"], false], ["country", "prague", ["prague", "bucharest", "stockholm", "warsaw"], false], ["spot", "amsterdam", ["amsterdam", "warsaw", "barcelona", "rome"], false], ["spot", "nairobi", ["addis-ababa", "tehran", "beirut", "nairobi"], false], ["country", "tijuana", ["anchorage", "guatemala-city", "vancouver", "tijuana"], false], ["spot", "kingston", ["kingston", "washington", "guatemala-city", "mexico-city"], false], ["country", "auckland", ["port-moresby", "suva", "sydney", "auckland"], false], ["spot", "beirut", ["prague", "rome", "paris", "beirut"], false], ["spot", "new-york", ["atlanta", "new-york", "port-of-spain", "kingston"], false]]','["bogota", "osaka", "riyadh", "phnom-penh", "bucharest", "warsaw", "addis-ababa", "anchorage", "washington", "port-moresby", "prague", "port-of-spain"]');
INSERT INTO "papers" VALUES('12b0a9242b3042f59d99aa5dfe2f8082','954985ed522447d1aaa02f5b9960ced7','[["spot", "washington", ["atlanta", "havana", "halifax", "washington"], false], ["country", "amsterdam", ["zurich", "london", "amsterdam", "barcelona"], false], ["spot", "baghdad", ["tunis", "bucharest", "baghdad", "cairo"], false], ["country", "kyiv", ["berlin", "rome", "zurich", "kyiv"], false], ["country", "jakarta", ["hanoi", "phnom-penh", "yangon", "jakarta"], false], ["spot", "cape-town", ["cape-town", "beirut", "dubai", "mumbai"], false], ["spot", "havana", ["denver", "atlanta", "havana", "boston"], false], ["country", "wellington", ["jakarta", "melbourne", "wellington", "suva"], false], ["spot", "los-angeles", ["montreal", "los-angeles", "atlanta", "washington"], false], ["country", "rio-de-janeiro", ["port-of-spain", "lima", "rio-de-janeiro", "bogota"], false], ["country", "rome", ["rome", "london", "algiers", "paris"], false], ["spot", "shanghai", ["phnom-penh", "shanghai", "kuala-lumpur", "hanoi"], false]]','["washington", "amsterdam", "baghdad", "berlin", "hanoi", "beirut", "boston", "suva", "atlanta", "bogota", "london", "kuala-lumpur"]');
INSERT INTO "papers" VALUES('12b0a9242b3042f59d99aa5dfe2f8082','ec6a1a3849744b3ca490affb1be4884a','[["spot", "mumbai", ["mumbai", "beirut", "dubai", "kyiv"], false], ["country", "sapporo", ["shanghai", "manila", "sapporo", "seoul"], false], ["country", "lima", ["port-of-spain", "quito", "lima", "santo-domingo"], false], ["country", "rome", ["budapest", "paris", "barcelona", "rome"], false], ["spot", "port-of-spain", ["port-of-spain", "guatemala-city", "san-juan", "bogota"], false], ["spot", "kyiv", ["kyiv", "berlin", "rome", "paris"], false], ["spot", "addis-ababa", ["addis-ababa", "cape-town", "kinshasa", "cairo"], false], ["spot", "manila", ["bangkok", "kuala-lumpur", "hanoi", "manila"], false], ["spot", "halifax", ["toronto", "halifax", "havana", "atlanta"], false], ["country", "port-moresby", ["auckland", "melbourne", "tokyo", "port-moresby"], false], ["country", "dublin", ["london", "prague", "paris", "dublin"], false], ["country", "denver", ["denver", "vancouver", "guatemala-city", "mexico-city"], false]]','["mumbai", "sapporo", "lima", "rome", "port-of-spain", "kyiv", "addis-ababa", "manila", "halifax", "auckland", "london", "vancouver"]');
INSERT INTO "papers" VALUES('12b0a9242b3042f59d99aa5dfe2f8082','edb29b370c0d47289caf11f8e2525579','[["spot", "tunis", ["zurich", "bucharest", "tunis", "warsaw"], false], ["country", "kingston", ["quito", "santo-domingo", "kingston", "lima"], false], ["spot", "addis-ababa", ["riyadh", "delhi", "addis-ababa", "bangkok"], false], ["country", "bucharest", ["prague", "budapest", "riga", "bucharest"], false], ["country", "osaka", ["osaka", "seoul", "manila", "beijing"], false], ["spot", "wellington", ["suva", "perth", "sydney", "wellington"], false], ["country", "seattle", ["guatemala-city", "seattle", "tijuana", "vancouver"], false], ["country", "quito", ["quito", "guatemala-city", "lima", "kingston"], false], ["country", "delhi", ["tehran", "delhi", "riyadh", "bangkok"], false], ["spot", "zurich", ["warsaw", "algiers", "zurich", "dublin"], false], ["spot", "jakarta", ["phnom-penh", "jakarta", "yangon", "kuala-lumpur"], false], ["spot", "boston", ["boston", "atlanta", "havana", "santo-domingo"], false]]','["tunis", "kingston", "addis-ababa", "bucharest", "osaka", "wellington", "seattle", "quito", "delhi", "zurich", "jakarta", "boston"]');
INSERT INTO "papers" VALUES('12b0a9242b3042f59d99aa5dfe2f8082','f779448cad0f4521bf7919db3de07391','[["country", "san-francisco", ["toronto", "tijuana", "havana", "san-francisco"], false], ["country", "cape-town", ["dakar", "nairobi", "cape-town", "kinshasa"], false], ["country", "warsaw", ["berlin", "budapest", "riga", "warsaw"], false], ["spot", "boston", ["boston", "denver", "vancouver", "san-francisco"], false], ["spot", "bangkok", ["tokyo", "seoul", "beijing", "bangkok"], false], ["country", "shanghai", ["shanghai", "bangkok", "phnom-penh", "yangon"], false], ["spot", "havana", ["atlanta", "havana", "montreal", "denver"], false], ["spot", "tunis", ["dublin", "tunis", "zurich", "warsaw"], false], ["country", "berlin", ["kyiv", "zurich", "berlin", "bucharest"], false], ["spot", "delhi", ["tehran", "karachi", "riyadh", "delhi"], false], ["country", "sao-paulo", ["buenos-aires", "sao-paulo", "port-of-spain", "bogota"], false], ["spot", "perth", ["perth", "phnom-penh", "shanghai", "delhi"], false]]','["san-francisco", "cape-town", "warsaw", "boston", "bangkok", "shanghai", "montreal", "zurich", "bucharest", "tehran", "port-of-spain", "phnom-penh"]');
CREATE TABLE people (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT pk_people PRIMARY KEY (id)
);
INSERT INTO "people" VALUES('926f70aeca8f460c944e333eb18c8a59','Cheery Hare',1000000.0);
INSERT INTO "people" VALUES('046dda3df083451fb170d55d207abe7a','Björn',1000000.0);
INSERT INTO "people" VALUES('8d30a7421817481d87b217e8e367d7d1','Frosty Orca',1000000.0);
INSERT INTO "people" VALUES('0b3310def0c84cb4845297ac6fb82146','Daring Wolf',1000039.0);
INSERT INTO "people" VALUES('7c4252ccaeba49ad934e7dacd74dcb91','Björn',1000039.0);
INSERT INTO "people" VALUES('3965c25d32f54e69b5ba6919215b4a74','Sunny Dolphin',1000039.0);
INSERT INTO "people" VALUES('39f35862f6524e27a0bb02b61c657f06','Happy Jaguar',1000096.0);
INSERT INTO "people" VALUES('20398ce3defb4b64b6cb7a5a8cf4a8b3','Lively Crane',1000096.0);
INSERT INTO "people" VALUES('954985ed522447d1aaa02f5b9960ced7','Brave Wolf',1000096.0);
INSERT INTO "people" VALUES('f779448cad0f4521bf7919db3de07391','Noble Robin',1000096.0);
INSERT INTO "people" VALUES('ec6a1a3849744b3ca490affb1be4884a','Daring Eagle',1000096.0);
INSERT INTO "people" VALUES('edb29b370c0d47289caf11f8e2525579','Bright Finch',1000096.0);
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
INSERT INTO "placings" VALUES('969e7656706045b9be7d1bf70dfc548b',1,'ec6a1a3849744b3ca490affb1be4884a','309aba50025a49a9adf9492684684651',1,0,'[4, 0, 2, 2, 2]',6,0,0);
INSERT INTO "placings" VALUES('969e7656706045b9be7d1bf70dfc548b',1,'954985ed522447d1aaa02f5b9960ced7','309aba50025a49a9adf9492684684651',1,1,'[4, 0, 2, 2, 2]',6,0,0);
INSERT INTO "placings" VALUES('969e7656706045b9be7d1bf70dfc548b',1,'20398ce3defb4b64b6cb7a5a8cf4a8b3','309aba50025a49a9adf9492684684651',1,2,'[4, 0, 2, 2, 2]',6,0,0);
INSERT INTO "placings" VALUES('969e7656706045b9be7d1bf70dfc548b',1,'f779448cad0f4521bf7919db3de07391','309aba50025a49a9adf9492684684651',1,3,'[4, 0, 2, 2, 2]',6,0,0);
INSERT INTO "placings" VALUES('969e7656706045b9be7d1bf70dfc548b',1,'edb29b370c0d47289caf11f8e2525579','309aba50025a49a9adf9492684684651',1,4,'[4, 0, 2, 2, 2]',6,0,0);
INSERT INTO "placings" VALUES('7383158fd5434102a130fbb9e2a6ddf1',1,'f779448cad0f4521bf7919db3de07391','06261725f02847c4920742673dfb257c',1,0,'[2, 2, 2, 2, 5]',5,0,0);
INSERT INTO "placings" VALUES('7383158fd5434102a130fbb9e2a6ddf1',1,'ec6a1a3849744b3ca490affb1be4884a','06261725f02847c4920742673dfb257c',1,1,'[2, 2, 2, 2, 5]',6,0,0);
INSERT INTO "placings" VALUES('7383158fd5434102a130fbb9e2a6ddf1',1,'954985ed522447d1aaa02f5b9960ced7','06261725f02847c4920742673dfb257c',1,2,'[2, 2, 2, 2, 5]',5,0,0);
INSERT INTO "placings" VALUES('7383158fd5434102a130fbb9e2a6ddf1',1,'edb29b370c0d47289caf11f8e2525579','06261725f02847c4920742673dfb257c',1,3,'[2, 2, 2, 2, 5]',5,0,0);
INSERT INTO "placings" VALUES('7383158fd5434102a130fbb9e2a6ddf1',1,'20398ce3defb4b64b6cb7a5a8cf4a8b3','06261725f02847c4920742673dfb257c',1,4,'[2, 2, 2, 2, 5]',6,0,0);
INSERT INTO "placings" VALUES('7383158fd5434102a130fbb9e2a6ddf1',2,'ec6a1a3849744b3ca490affb1be4884a','8ecabb987ee2459d88a2a9ce61c1c265',1,0,'[]',0,0,0);
INSERT INTO "placings" VALUES('7383158fd5434102a130fbb9e2a6ddf1',2,'20398ce3defb4b64b6cb7a5a8cf4a8b3','8ecabb987ee2459d88a2a9ce61c1c265',1,1,'[]',0,0,0);
INSERT INTO "placings" VALUES('7383158fd5434102a130fbb9e2a6ddf1',2,'edb29b370c0d47289caf11f8e2525579','8ecabb987ee2459d88a2a9ce61c1c265',1,2,'[]',0,0,0);
INSERT INTO "placings" VALUES('7383158fd5434102a130fbb9e2a6ddf1',2,'f779448cad0f4521bf7919db3de07391','8ecabb987ee2459d88a2a9ce61c1c265',1,3,'[]',0,0,0);
INSERT INTO "placings" VALUES('7383158fd5434102a130fbb9e2a6ddf1',2,'954985ed522447d1aaa02f5b9960ced7','8ecabb987ee2459d88a2a9ce61c1c265',1,4,'[]',0,0,0);
CREATE TABLE presences (
	worker_id VARCHAR NOT NULL, 
	tab VARCHAR NOT NULL, 
	place_id VARCHAR NOT NULL, 
	who VARCHAR NOT NULL, 
	"view" VARCHAR NOT NULL, 
	CONSTRAINT pk_presences PRIMARY KEY (worker_id, tab), 
	CONSTRAINT fk_presences_worker_id FOREIGN KEY(worker_id) REFERENCES workers (id) ON DELETE CASCADE
);
INSERT INTO "presences" VALUES('7248f5a1a5924106846bf0c5c5ebfade','ef5fd4d53320bdf448eac5705b4752adc54661aa82f3dd2880757981aa1e78ba','ef96ee2f29b448c2a3b2901f9ad77b03','926f70aeca8f460c944e333eb18c8a59','own');
INSERT INTO "presences" VALUES('7248f5a1a5924106846bf0c5c5ebfade','f71d2120348212e167bdfea7d7f54edfd0d980db28263ed92085a710645a50e2','ef96ee2f29b448c2a3b2901f9ad77b03','046dda3df083451fb170d55d207abe7a','own');
INSERT INTO "presences" VALUES('7248f5a1a5924106846bf0c5c5ebfade','b97ad43bff3a4e04023c9a945b7570f86877c1dfa3817c45dbcb26228c92c120','ef96ee2f29b448c2a3b2901f9ad77b03','8d30a7421817481d87b217e8e367d7d1','own');
INSERT INTO "presences" VALUES('7248f5a1a5924106846bf0c5c5ebfade','889a1beb087f5348e72f02d754280abff55ee678934f00a15ae6424d63cd3d0a','d923e014899d4555a22b9f0259028141','0b3310def0c84cb4845297ac6fb82146','own');
INSERT INTO "presences" VALUES('7248f5a1a5924106846bf0c5c5ebfade','b4cf95789e35b7c7fac24f6021f4f524e1b414774f9a14fa65f94720c567061c','d923e014899d4555a22b9f0259028141','7c4252ccaeba49ad934e7dacd74dcb91','own');
INSERT INTO "presences" VALUES('7248f5a1a5924106846bf0c5c5ebfade','b317a058e0ce1552a2765ac4257409633a5bbe5bbb511e88b77a237f51e5eb93','d923e014899d4555a22b9f0259028141','3965c25d32f54e69b5ba6919215b4a74','own');
INSERT INTO "presences" VALUES('7248f5a1a5924106846bf0c5c5ebfade','be82652d24d2649f25cc080232eae7533bdea2788abb10a2e0de677ab4add3c0','05310b6f071447e0b59900396c25752d','0502bb86042b7676824e3c6cdb223f6db685225b1a9db738771d5c5e99c38bb4','console');
INSERT INTO "presences" VALUES('7248f5a1a5924106846bf0c5c5ebfade','735515e64c6ba0f4644d9b1b32555f5e36c30f5c039abc85449b059ce52d2275','05310b6f071447e0b59900396c25752d','c04b27103c2aa7ec400c6c7e568b079ad584dd387374135e6028ac5d569fade9','own');
INSERT INTO "presences" VALUES('7248f5a1a5924106846bf0c5c5ebfade','787f37983b8e6dc4c35beb83c63d180746945e626f6fc760843b32c221513490','05310b6f071447e0b59900396c25752d','3b0617ea320c5b53ef40ea77555cda945e087504bf43373fe7b4e3a76fdbd547','own');
INSERT INTO "presences" VALUES('7248f5a1a5924106846bf0c5c5ebfade','560fa65746a0ea58c832295363ff4aa968dd7a916b91932b3936a75237a2e7f8','05310b6f071447e0b59900396c25752d','4c1fdf9743d48fe8f19234a5159db782f1fad1f235f205752a783ca31a72dfc7','own');
INSERT INTO "presences" VALUES('7248f5a1a5924106846bf0c5c5ebfade','0bda4ac50b2968ccdcda80cfa366fe3ba175a2956108ad7fdf748de7a340dd80','05310b6f071447e0b59900396c25752d','64549ca91213adbce6be0583ae13acf991c984002ddc45f484bc0235bcf455b1','own');
INSERT INTO "presences" VALUES('7248f5a1a5924106846bf0c5c5ebfade','a5468bf50a9b5156754908fad2d06339330001cd75c89c25b0f09f57dcb9a1ec','05310b6f071447e0b59900396c25752d','02ff03c3157dbd8b693e2f22edb91266a59c49afdc98a080f857a6e94776c21a','own');
INSERT INTO "presences" VALUES('7248f5a1a5924106846bf0c5c5ebfade','7e8bebcba201d0cac65b9be2b26fa3b55fc564b6e1bbc4b437d86f7d33463ef7','05310b6f071447e0b59900396c25752d','62c8971beb444a00409e3f4b948742a8f96dac7b315d01aedd7460dea543dee1','own');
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
INSERT INTO "pupils" VALUES('20398ce3defb4b64b6cb7a5a8cf4a8b3','05310b6f071447e0b59900396c25752d',0,'HTDTBHXXMMBK','Lively Crane','Zoë','Müller','0071',0,'["954985ed522447d1aaa02f5b9960ced7"]',0,NULL,1,1);
INSERT INTO "pupils" VALUES('954985ed522447d1aaa02f5b9960ced7','05310b6f071447e0b59900396c25752d',1,'NHKFJRHXFNWT','Brave Wolf','Sam','Okafor','0072',0,'["20398ce3defb4b64b6cb7a5a8cf4a8b3"]',0,NULL,1,1);
INSERT INTO "pupils" VALUES('f779448cad0f4521bf7919db3de07391','05310b6f071447e0b59900396c25752d',2,'WHTVCKJBPBMN','Noble Robin','李','明','0073',1,'[]',0,NULL,1,1);
INSERT INTO "pupils" VALUES('ec6a1a3849744b3ca490affb1be4884a','05310b6f071447e0b59900396c25752d',3,'XCTNKFRVFBMX','Daring Eagle','Ida','Lindqvist','0074',0,'[]',0,NULL,1,1);
INSERT INTO "pupils" VALUES('edb29b370c0d47289caf11f8e2525579','05310b6f071447e0b59900396c25752d',4,'KWVTBCKHCWMM','Bright Finch','Tomás','O''Neill','0075',0,'[]',0,NULL,1,1);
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
INSERT INTO "rooms" VALUES('ef96ee2f29b448c2a3b2901f9ad77b03','WCRHN','926f70aeca8f460c944e333eb18c8a59',1,'fish',1,'{}',60,'{}','9a9b1ff893c64b439d723e6ea2485e8c',NULL,1000000.0,NULL,1000000.0,1000000.0,10);
INSERT INTO "rooms" VALUES('d923e014899d4555a22b9f0259028141','VXWMV','0b3310def0c84cb4845297ac6fb82146',1,'rummy',3,'{}',60,'{}','39ee06a196c04650b2661cc2f8d1e643',NULL,1000039.0,NULL,1000039.0,1000039.0,10);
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
INSERT INTO "seats" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',0,'926f70aeca8f460c944e333eb18c8a59',NULL,'Cheery Hare',NULL,NULL,0,NULL,NULL,NULL,1000039.0,0,'{}',1);
INSERT INTO "seats" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',1,'046dda3df083451fb170d55d207abe7a',NULL,'Björn',NULL,NULL,0,NULL,NULL,NULL,1000035.0,0,'{}',1);
INSERT INTO "seats" VALUES('9a9b1ff893c64b439d723e6ea2485e8c',2,NULL,'easy','Cosy Owl',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{}',1);
INSERT INTO "seats" VALUES('39ee06a196c04650b2661cc2f8d1e643',0,'0b3310def0c84cb4845297ac6fb82146',NULL,'Daring Wolf',NULL,NULL,1,NULL,NULL,NULL,NULL,0,'{}',1);
INSERT INTO "seats" VALUES('39ee06a196c04650b2661cc2f8d1e643',1,'7c4252ccaeba49ad934e7dacd74dcb91',NULL,'Björn',NULL,NULL,1,NULL,NULL,NULL,NULL,0,'{}',1);
INSERT INTO "seats" VALUES('39ee06a196c04650b2661cc2f8d1e643',2,NULL,'easy','Happy Hare',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{}',1);
INSERT INTO "seats" VALUES('309aba50025a49a9adf9492684684651',0,'ec6a1a3849744b3ca490affb1be4884a',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000097.5,0,'{"asked": ["auckland", "johannesburg"], "streak": 0}',1);
INSERT INTO "seats" VALUES('309aba50025a49a9adf9492684684651',1,'954985ed522447d1aaa02f5b9960ced7',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000097.5,0,'{"asked": ["auckland", "johannesburg"], "question": ["spot", "johannesburg", ["riyadh", "johannesburg", "addis-ababa", "bucharest"], true], "marked": null, "streak": 0}',1);
INSERT INTO "seats" VALUES('309aba50025a49a9adf9492684684651',2,'20398ce3defb4b64b6cb7a5a8cf4a8b3',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000097.5,0,'{"asked": ["auckland", "johannesburg"], "question": ["spot", "johannesburg", ["mumbai", "johannesburg", "yangon", "riyadh"], true], "marked": null, "streak": 0}',1);
INSERT INTO "seats" VALUES('309aba50025a49a9adf9492684684651',3,'f779448cad0f4521bf7919db3de07391',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000097.5,0,'{"asked": ["johannesburg"], "question": ["spot", "johannesburg", ["johannesburg", "addis-ababa", "kinshasa", "algiers"], true], "marked": null, "streak": 0}',2);
INSERT INTO "seats" VALUES('309aba50025a49a9adf9492684684651',4,'edb29b370c0d47289caf11f8e2525579',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000097.5,0,'{"asked": ["auckland", "johannesburg"], "question": ["spot", "johannesburg", ["lagos", "dakar", "addis-ababa", "johannesburg"], true], "marked": null, "streak": 0}',1);
INSERT INTO "seats" VALUES('06261725f02847c4920742673dfb257c',0,'f779448cad0f4521bf7919db3de07391',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000098.5,0,'{"asked": ["zurich"], "streak": 0}',2);
INSERT INTO "seats" VALUES('06261725f02847c4920742673dfb257c',1,'ec6a1a3849744b3ca490affb1be4884a',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000098.5,0,'{"asked": ["jakarta"], "question": ["spot", "jakarta", ["jakarta", "hong-kong", "phnom-penh", "beijing"], true], "marked": null, "streak": 0}',1);
INSERT INTO "seats" VALUES('06261725f02847c4920742673dfb257c',2,'954985ed522447d1aaa02f5b9960ced7',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000098.5,0,'{"asked": ["jakarta"], "question": ["spot", "jakarta", ["yangon", "kuala-lumpur", "jakarta", "hanoi"], true], "marked": null, "streak": 0}',1);
INSERT INTO "seats" VALUES('06261725f02847c4920742673dfb257c',3,'edb29b370c0d47289caf11f8e2525579',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000098.5,0,'{"asked": ["jakarta"], "question": ["spot", "jakarta", ["melbourne", "auckland", "port-moresby", "jakarta"], true], "marked": null, "streak": 0}',1);
INSERT INTO "seats" VALUES('06261725f02847c4920742673dfb257c',4,'20398ce3defb4b64b6cb7a5a8cf4a8b3',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000098.5,0,'{"asked": ["zurich"], "question": ["spot", "zurich", ["dublin", "stockholm", "algiers", "zurich"], true], "marked": null, "streak": 0}',1);
INSERT INTO "seats" VALUES('8ecabb987ee2459d88a2a9ce61c1c265',0,'ec6a1a3849744b3ca490affb1be4884a',NULL,'',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{}',1);
INSERT INTO "seats" VALUES('8ecabb987ee2459d88a2a9ce61c1c265',1,'20398ce3defb4b64b6cb7a5a8cf4a8b3',NULL,'',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{}',1);
INSERT INTO "seats" VALUES('8ecabb987ee2459d88a2a9ce61c1c265',2,'edb29b370c0d47289caf11f8e2525579',NULL,'',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{}',1);
INSERT INTO "seats" VALUES('8ecabb987ee2459d88a2a9ce61c1c265',3,'f779448cad0f4521bf7919db3de07391',NULL,'',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{}',2);
INSERT INTO "seats" VALUES('8ecabb987ee2459d88a2a9ce61c1c265',4,'954985ed522447d1aaa02f5b9960ced7',NULL,'',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{}',1);
CREATE TABLE spare_codes (
	code VARCHAR NOT NULL, 
	pupil_id VARCHAR NOT NULL, 
	CONSTRAINT pk_spare_codes PRIMARY KEY (code), 
	CONSTRAINT fk_spare_codes_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE CASCADE
);
INSERT INTO "spare_codes" VALUES('KMCJMNBJKBBR','ec6a1a3849744b3ca490affb1be4884a');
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
	version INTEGER NOT NULL, aids JSON DEFAULT '{}' NOT NULL, seating VARCHAR DEFAULT '' NOT NULL, 
	CONSTRAINT pk_tables PRIMARY KEY (id), 
	CONSTRAINT fk_tables_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT fk_tables_room_id FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE
);
INSERT INTO "tables" VALUES('9a9b1ff893c64b439d723e6ea2485e8c','ef96ee2f29b448c2a3b2901f9ad77b03',NULL,'fish',1,'{}',60,NULL,1,60,1,'9a9b1ff8.1.over',1000039.0,1000039.0,1000039.3,'{}',NULL,NULL,1000000.0,84,'{}','59d1334a616070db');
INSERT INTO "tables" VALUES('39ee06a196c04650b2661cc2f8d1e643','d923e014899d4555a22b9f0259028141',NULL,'rummy',3,'{"set_points": [3, 6, 10]}',60,NULL,2,87,0,'39ee06a1.2.arrange',1000096.0,1000096.0,NULL,'{}',NULL,1000156.0,1000039.0,123,'{}','cb6e250d05967f13');
INSERT INTO "tables" VALUES('309aba50025a49a9adf9492684684651',NULL,'05310b6f071447e0b59900396c25752d','fish',1,'{}',30,20,1,36,1,'309aba50.1.over',1000097.5,1000097.5,NULL,'{}',NULL,NULL,1000097.0,39,'{"beginner": true, "explorer": true, "hints": false}','a5029e637aa7a9b9');
INSERT INTO "tables" VALUES('06261725f02847c4920742673dfb257c',NULL,'05310b6f071447e0b59900396c25752d','fish',1,'{}',30,20,1,33,1,'06261725.1.over',1000098.5,1000098.5,NULL,'{}',NULL,NULL,1000098.0,35,'{"beginner": true, "explorer": true, "hints": false}','0bb30efbbaf97070');
INSERT INTO "tables" VALUES('8ecabb987ee2459d88a2a9ce61c1c265',NULL,'05310b6f071447e0b59900396c25752d','fish',1,'{}',30,20,1,5,0,'8ecabb98.1.0',1000099.0,1000099.0,NULL,'{}',NULL,1000129.0,1000099.0,7,'{"beginner": true, "explorer": true, "hints": false}','ac770cc9b3fb34f3');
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
INSERT INTO "tournaments" VALUES('969e7656706045b9be7d1bf70dfc548b','05310b6f071447e0b59900396c25752d',1,'podium',1,1,'["fish"]','["309aba50025a49a9adf9492684684651"]','{"for": [[0, 1, 2, 3, 4], [[0, 1]]], "rounds": [[[1, 2, 0, 4, 3]], [[2, 4, 1, 0, 3]], [[4, 3, 2, 1, 0]]]}',360,1000457.5,1,NULL,1000097.0);
INSERT INTO "tournaments" VALUES('7383158fd5434102a130fbb9e2a6ddf1','05310b6f071447e0b59900396c25752d',2,'playing',2,0,'["fish", "fish"]','["8ecabb987ee2459d88a2a9ce61c1c265"]','{"for": [[0, 1, 2, 3, 4], [[0, 1]]], "rounds": [[[0, 2, 4, 3, 1]], [[1, 4, 0, 2, 3]]]}',360,1000459.5,0,NULL,1000098.0);
CREATE TABLE uploads (
	person_id VARCHAR NOT NULL, 
	content BLOB NOT NULL, 
	made_at DOUBLE NOT NULL, 
	CONSTRAINT pk_uploads PRIMARY KEY (person_id), 
	CONSTRAINT fk_uploads_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "uploads" VALUES('39f35862f6524e27a0bb02b61c657f06',X'7B22666F726D6174223A2022636F736D6F706F6C69732D7265636F72642F31222C202267616D65223A202266697368222C2022706C6179657273223A205B224368656572792048617265222C2022426A5C7530306636726E222C2022436F7379204F776C225D2C20226F7074696F6E73223A207B22726F756E6473223A20317D2C2022726F756E6473223A205B7B226465636B223A205B5B227061726973222C20226D657869636F2D63697479225D2C205B226275656E6F732D6169726573222C2022776172736177225D2C205B2276616E636F75766572222C202264656C6869225D2C205B22706F72742D6D6F7265736279222C20226475626169225D2C205B226C61676F73222C20226D756D626169225D2C205B2279616E676F6E222C202272696761225D2C205B2262616E676B6F6B222C20226175636B6C616E64225D2C205B22617468656E73222C2022746F6B796F225D2C205B226A616B61727461222C20226A6F68616E6E657362757267225D2C205B2273656F756C222C2022707261677565225D2C205B2274756E6973222C20227368616E67686169225D2C205B2267756174656D616C612D63697479222C20226B75616C612D6C756D707572225D2C205B226B696E6773746F6E222C2022726F6D65225D2C205B2273616E2D6672616E636973636F222C202277617368696E67746F6E225D2C205B22616D7374657264616D222C20226D6F6E747265616C225D2C205B2268616C69666178222C202273656174746C65225D2C205B2273616F2D7061756C6F222C2022616C6769657273225D2C205B226F73616B61222C2022726979616468225D2C205B2273746F636B686F6C6D222C2022736170706F726F225D2C205B22717569746F222C20226D6F73636F77225D2C205B226265696A696E67222C20227065727468225D2C205B226E6169726F6269222C20226475626C696E225D2C205B2273757661222C2022636169726F225D2C205B226D616E696C61222C2022686F6E672D6B6F6E67225D2C205B226B617261636869222C202261646469732D6162616261225D2C205B22626569727574222C202270686E6F6D2D70656E68225D2C205B227A7572696368222C2022636170652D746F776E225D2C205B22706F72742D6F662D737061696E222C20226D656C626F75726E65225D2C205B2272696F2D64652D6A616E6569726F222C20226C6F732D616E67656C6573225D2C205B2261746C616E7461222C202277656C6C696E67746F6E225D2C205B22746F726F6E746F222C202273616E746961676F225D2C205B22626F676F7461222C20226B696E7368617361225D2C205B2262617263656C6F6E61222C2022686176616E61225D2C205B2268616E6F69222C20226275646170657374225D2C205B2273616E746F2D646F6D696E676F222C20227379646E6579225D2C205B2264616B6172222C202274696A75616E61225D2C205B22627563686172657374222C2022626F73746F6E225D2C205B22616E63686F72616765222C20226B796976225D2C205B2262616768646164222C202264656E766572225D2C205B2273616E2D6A75616E222C202274656872616E225D2C205B226265726C696E222C20226C696D61225D2C205B226C6F6E646F6E222C20226E65772D796F726B225D5D2C20226D6F766573223A205B7B2273656174223A20302C2022646F223A20227265616479227D2C207B2273656174223A20312C2022646F223A20227265616479227D2C207B2273656174223A20322C2022646F223A20227265616479222C20226279223A2022626F74227D2C207B2273656174223A20312C2022646F223A202261736B222C202277686F6D223A20322C2022726567696F6E223A2022706163696669632D61736961227D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A202268616C69666178227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B22617468656E73222C202274756E6973225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A2022616C6769657273222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B2279616E676F6E222C20226A616B61727461225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A20226F73616B61227D2C207B2273656174223A20312C2022646F223A202261736B222C202277686F6D223A20322C2022726567696F6E223A2022706163696669632D61736961227D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A202273746F636B686F6C6D227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B22616C6769657273225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A2022717569746F222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20312C2022726567696F6E223A2022706163696669632D61736961227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B227061726973222C202273746F636B686F6C6D225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A20227065727468227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B226275656E6F732D6169726573222C2022717569746F225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A20226E6169726F6269222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20322C2022726567696F6E223A20226361726962626561227D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A202273757661227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B22706F72742D6D6F7265736279222C20227065727468225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A20226D616E696C61227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B226C61676F73222C20226E6169726F6269225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A202261646469732D6162616261222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20312C2022726567696F6E223A20226175737472616C61736961227D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A202270686E6F6D2D70656E68227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B2262616E676B6F6B222C20226D616E696C61225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A20227A7572696368227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B2261646469732D6162616261225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A2022706F72742D6F662D737061696E222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B2270686E6F6D2D70656E68225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A20226C6F732D616E67656C6573227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B227A7572696368225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A202277656C6C696E67746F6E227D2C207B2273656174223A20322C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A20226361726962626561222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B2276616E636F75766572222C20226C6F732D616E67656C6573225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A2022746F726F6E746F227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B2277656C6C696E67746F6E225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A2022626F676F7461227D2C207B2273656174223A20322C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A2022706163696669632D6E6F7274682D616D6572696361222C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A202262617263656C6F6E61222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20322C2022726567696F6E223A20226175737472616C61736961227D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A202268616E6F69227D2C207B2273656174223A20312C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A202261746C616E7469632D6E6F7274682D616D6572696361227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B2262617263656C6F6E61225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A202273616E746F2D646F6D696E676F222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B2268616E6F69225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A202274696A75616E61227D2C207B2273656174223A20312C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A2022736F7574682D616D6572696361227D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A2022626F73746F6E227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B2273616E746F2D646F6D696E676F225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A2022616E63686F72616765222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B2274696A75616E61225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A202264656E766572227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B22626F73746F6E225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A202273616E2D6A75616E227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B2273616E2D6672616E636973636F222C2022616E63686F72616765225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A20226C696D61222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B2264656E766572225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A20226C6F6E646F6E227D5D7D5D7D',1000096.0);
CREATE TABLE workers (
	id VARCHAR NOT NULL, 
	beat_at DOUBLE NOT NULL, 
	CONSTRAINT pk_workers PRIMARY KEY (id)
);
INSERT INTO "workers" VALUES('7248f5a1a5924106846bf0c5c5ebfade',1000099.5);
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
