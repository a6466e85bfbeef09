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
INSERT INTO "browsers" VALUES('502a81cca3c778bcd10fd8d40c20497d5c4ab318e5e27438208ee5ac8cb929b4','6ae49c37946b407f83c1ddd5e485b89a');
INSERT INTO "browsers" VALUES('f71c36286f3006bc28e1c2d83d3706356a561009fb052bcaf0cd0424bedd6402','6b58294cf5794afa9d896fcb23c09819');
INSERT INTO "browsers" VALUES('1741a1a98186c67740860dbafe1bb8440944b595ce95cd9d6a08e5a0e15d4bcc','0284eff1ece044b497638f32f3144f0d');
INSERT INTO "browsers" VALUES('1803e62c3142a364b39e84f66ab09606643894f4de5ec7fe3837d158fbae2cf4','957eced7ba5a45019a89bbefc210dc65');
INSERT INTO "browsers" VALUES('e888ceb0773c169345819e3a133843e519f741153aa51f32ec70e081eeb46216','3fbdbce1bb774c0f8485733c89c9ac54');
INSERT INTO "browsers" VALUES('a64bbb8ade3a845c5cf195635297afa48feacc80f859ee36d0954f119d4952fb','fb08aeece8a34bfeaa4c5a7295293e1d');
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
INSERT INTO "classes" VALUES('ee4be664eadd46a4becb6a8cc7c95581','FRXDN','5b Geography','XTRDCHVMHNHRNDRMJPXKNMHMJHFCTDJN',0,'WHKNDDFXDJMNVFTW','{}',0,0,NULL,NULL,'95aad53d54ab4c67afca7cd57f3af6f7',1000457.5,1000096.0,1000097.5,21);
CREATE TABLE deals (
	table_id VARCHAR NOT NULL, 
	round INTEGER NOT NULL, 
	deck JSON NOT NULL, 
	CONSTRAINT pk_deals PRIMARY KEY (table_id, round), 
	CONSTRAINT fk_deals_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "deals" VALUES('1a3603ba31d044308c769f938c020e42',0,'[["paris", "mexico-city"], ["buenos-aires", "warsaw"], ["vancouver", "delhi"], ["port-moresby", "dubai"], ["lagos", "mumbai"], ["yangon", "riga"], ["bangkok", "auckland"], ["athens", "tokyo"], ["jakarta", "johannesburg"], ["seoul", "prague"], ["tunis", "shanghai"], ["guatemala-city", "kuala-lumpur"], ["kingston", "rome"], ["san-francisco", "washington"], ["amsterdam", "montreal"], ["halifax", "seattle"], ["sao-paulo", "algiers"], ["osaka", "riyadh"], ["stockholm", "sapporo"], ["quito", "moscow"], ["beijing", "perth"], ["nairobi", "dublin"], ["suva", "cairo"], ["manila", "hong-kong"], ["karachi", "addis-ababa"], ["beirut", "phnom-penh"], ["zurich", "cape-town"], ["port-of-spain", "melbourne"], ["rio-de-janeiro", "los-angeles"], ["atlanta", "wellington"], ["toronto", "santiago"], ["bogota", "kinshasa"], ["barcelona", "havana"], ["hanoi", "budapest"], ["santo-domingo", "sydney"], ["dakar", "tijuana"], ["bucharest", "boston"], ["anchorage", "kyiv"], ["baghdad", "denver"], ["san-juan", "tehran"], ["berlin", "lima"], ["london", "new-york"]]');
INSERT INTO "deals" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',0,'[["beirut", "warsaw"], ["shanghai", "tijuana"], ["addis-ababa", "athens"], ["sao-paulo", "delhi"], ["dubai", "hanoi"], ["amsterdam", "mumbai"], ["havana", "tokyo"], ["tehran", "kyiv"], ["lagos", "washington"], ["paris", "riyadh"], ["vancouver", "algiers"], ["new-york", "tunis"], ["seoul", "yangon"], ["halifax", "los-angeles"], ["wellington", "guatemala-city"], ["jakarta", "rome"], ["london", "budapest"], ["seattle", "dublin"], ["melbourne", "baghdad"], ["toronto", "nairobi"], ["montreal", "cape-town"], ["boston", "phnom-penh"], ["manila", "sydney"], ["cairo", "kingston"], ["santo-domingo", "barcelona"], ["anchorage", "mexico-city"], ["san-juan", "karachi"], ["prague", "buenos-aires"], ["auckland", "rio-de-janeiro"], ["port-of-spain", "kinshasa"], ["quito", "atlanta"], ["stockholm", "denver"], ["hong-kong", "kuala-lumpur"], ["port-moresby", "moscow"], ["beijing", "santiago"], ["perth", "lima"], ["sapporo", "bangkok"], ["san-francisco", "suva"], ["bucharest", "bogota"], ["johannesburg", "berlin"], ["zurich", "riga"], ["dakar", "osaka"]]');
INSERT INTO "deals" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',1,'[["halifax", "stockholm"], ["bucharest", "san-francisco"], ["zurich", "tehran"], ["cairo", "budapest"], ["moscow", "sao-paulo"], ["bangkok", "quito"], ["warsaw", "boston"], ["wellington", "rome"], ["algiers", "mexico-city"], ["athens", "dubai"], ["lagos", "washington"], ["rio-de-janeiro", "vancouver"], ["suva", "kingston"], ["denver", "montreal"], ["barcelona", "johannesburg"], ["kuala-lumpur", "karachi"], ["new-york", "melbourne"], ["nairobi", "santo-domingo"], ["kinshasa", "port-moresby"], ["guatemala-city", "hong-kong"], ["buenos-aires", "manila"], ["seattle", "kyiv"], ["addis-ababa", "havana"], ["dublin", "atlanta"], ["jakarta", "tijuana"], ["seoul", "yangon"], ["sydney", "hanoi"], ["tunis", "riga"], ["toronto", "london"], ["riyadh", "beijing"], ["tokyo", "port-of-spain"], ["phnom-penh", "santiago"], ["auckland", "dakar"], ["mumbai", "perth"], ["delhi", "san-juan"], ["prague", "anchorage"], ["amsterdam", "beirut"], ["shanghai", "bogota"], ["los-angeles", "osaka"], ["sapporo", "baghdad"], ["berlin", "lima"], ["paris", "cape-town"]]');
INSERT INTO "deals" VALUES('afd77c23f1634e7ea6931b96f75ec15a',0,'[["athens", "anchorage"], ["berlin", "budapest"], ["johannesburg", "san-francisco"], ["sao-paulo", "riga"], ["tokyo", "kingston"], ["suva", "yangon"], ["new-york", "port-moresby"], ["dakar", "warsaw"], ["vancouver", "quito"], ["cape-town", "hanoi"], ["bangkok", "boston"], ["halifax", "cairo"], ["melbourne", "seattle"], ["sydney", "montreal"], ["london", "seoul"], ["osaka", "riyadh"], ["mumbai", "bucharest"], ["hong-kong", "manila"], ["kinshasa", "tunis"], ["karachi", "phnom-penh"], ["bogota", "nairobi"], ["beirut", "paris"], ["los-angeles", "amsterdam"], ["rio-de-janeiro", "wellington"], ["delhi", "moscow"], ["barcelona", "auckland"], ["beijing", "prague"], ["santiago", "mexico-city"], ["lagos", "atlanta"], ["dubai", "algiers"], ["buenos-aires", "san-juan"], ["denver", "kyiv"], ["guatemala-city", "washington"], ["rome", "toronto"], ["addis-ababa", "santo-domingo"], ["jakarta", "perth"], ["stockholm", "sapporo"], ["shanghai", "baghdad"], ["havana", "kuala-lumpur"], ["port-of-spain", "zurich"], ["tijuana", "tehran"], ["lima", "dublin"]]');
INSERT INTO "deals" VALUES('a2ea0e94447d4bfb9f07eddefce97d75',0,'[["washington", "sapporo"], ["kingston", "seoul"], ["atlanta", "moscow"], ["guatemala-city", "beijing"], ["santiago", "port-of-spain"], ["osaka", "delhi"], ["tokyo", "riyadh"], ["athens", "stockholm"], ["los-angeles", "wellington"], ["seattle", "mumbai"], ["toronto", "phnom-penh"], ["jakarta", "rio-de-janeiro"], ["warsaw", "dakar"], ["san-juan", "kuala-lumpur"], ["san-francisco", "perth"], ["budapest", "london"], ["hanoi", "melbourne"], ["addis-ababa", "karachi"], ["kyiv", "paris"], ["port-moresby", "halifax"], ["cairo", "prague"], ["dublin", "new-york"], ["anchorage", "buenos-aires"], ["tunis", "johannesburg"], ["lima", "denver"], ["barcelona", "dubai"], ["vancouver", "quito"], ["baghdad", "montreal"], ["shanghai", "boston"], ["manila", "bogota"], ["bangkok", "havana"], ["tijuana", "sao-paulo"], ["yangon", "lagos"], ["berlin", "cape-town"], ["beirut", "amsterdam"], ["suva", "mexico-city"], ["zurich", "nairobi"], ["rome", "sydney"], ["auckland", "tehran"], ["hong-kong", "riga"], ["algiers", "kinshasa"], ["bucharest", "santo-domingo"]]');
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
INSERT INTO "devices" VALUES('ee4be664eadd46a4becb6a8cc7c95581','be3c13f1aeb552317c3cd6560dce8d5a60413b28776b257c3da87169c4ac67fb',1,NULL,NULL);
INSERT INTO "devices" VALUES('ee4be664eadd46a4becb6a8cc7c95581','4b08fbb9de1e8cde19b373fa7a052f6964c6091858c86b58fdfb4c394187d0e7',0,'1954ad3462464e12b69c4767a5e5a079',1000096.0);
INSERT INTO "devices" VALUES('ee4be664eadd46a4becb6a8cc7c95581','3b43f2760dd24d8f79ad00a2be35266936fda59f4a1becc6659161ee2f611339',0,'cd0a3cb2abd8420dadfe16bf3f2d5c09',1000096.0);
INSERT INTO "devices" VALUES('ee4be664eadd46a4becb6a8cc7c95581','5bcbcbbe4c7f4986063027cb3fa7066b28a6033dc56d9b8479eefd3f290d0985',0,'c3a92457e939454cb34f7da4455fd933',1000096.0);
INSERT INTO "devices" VALUES('ee4be664eadd46a4becb6a8cc7c95581','7144e9e355eb979a75045647fb5d56013460b1fe936a317d4115a236b30bda25',0,'f8ca0b4a8a204481bb28fd607b6c5521',1000096.0);
INSERT INTO "devices" VALUES('ee4be664eadd46a4becb6a8cc7c95581','ad57a6032dc9a7bb4f67754c0aefb5e731baaf6c95a9b76596cfb77e2f4da434',0,'d6c78e90422a43efac7a62114a1e17ec',1000096.0);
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
INSERT INTO "members" VALUES('4acf3fa70614443aa6b31b32e4ad45a6','a39c68b7874d4020ac201d2efdcd7d57','6ae49c37946b407f83c1ddd5e485b89a',NULL,'Cheery Hare',0,0,0,0,1000000.0,NULL);
INSERT INTO "members" VALUES('76c575abba6a48518542c2d854feea19','a39c68b7874d4020ac201d2efdcd7d57','6b58294cf5794afa9d896fcb23c09819',NULL,'Björn',1,0,0,0,1000000.0,NULL);
INSERT INTO "members" VALUES('bc2308478ced401aa62d882546ef13d7','a39c68b7874d4020ac201d2efdcd7d57',NULL,'easy','Cosy Owl',2,0,0,0,1000000.0,NULL);
INSERT INTO "members" VALUES('a93551ba765a40c19cf06003e8b1a987','a39c68b7874d4020ac201d2efdcd7d57','0284eff1ece044b497638f32f3144f0d',NULL,'Frosty Orca',NULL,1,0,0,1000000.0,NULL);
INSERT INTO "members" VALUES('17d21bc7296b4cfbb35dd4f9dea0705f','c549e5ff7a904a549abcf13e4013b279','957eced7ba5a45019a89bbefc210dc65',NULL,'Daring Wolf',0,0,0,0,1000039.0,NULL);
INSERT INTO "members" VALUES('bce9b5ec3fea427faff4f2495b33b1ba','c549e5ff7a904a549abcf13e4013b279','3fbdbce1bb774c0f8485733c89c9ac54',NULL,'Björn',1,0,0,0,1000039.0,NULL);
INSERT INTO "members" VALUES('a86434c3ec3742ee9db0a02d650d3b9c','c549e5ff7a904a549abcf13e4013b279',NULL,'easy','Happy Hare',2,0,0,0,1000039.0,NULL);
INSERT INTO "members" VALUES('43e0c0673e7740fbadc9af9634a772dc','c549e5ff7a904a549abcf13e4013b279','fb08aeece8a34bfeaa4c5a7295293e1d',NULL,'Sunny Dolphin',NULL,1,0,0,1000039.0,NULL);
CREATE TABLE moves (
	table_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	entry JSON NOT NULL, 
	made_at DOUBLE NOT NULL, 
	CONSTRAINT pk_moves PRIMARY KEY (table_id, number), 
	CONSTRAINT fk_moves_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "moves" VALUES('1a3603ba31d044308c769f938c020e42',0,0,'{"seat": 0, "do": "ready"}',1000000.0);
INSERT INTO "moves" VALUES('1a3603ba31d044308c769f938c020e42',1,0,'{"seat": 1, "do": "ready"}',1000000.0);
INSERT INTO "moves" VALUES('1a3603ba31d044308c769f938c020e42',2,0,'{"seat": 2, "do": "ready", "by": "bot"}',1000001.0);
INSERT INTO "moves" VALUES('1a3603ba31d044308c769f938c020e42',3,0,'{"seat": 1, "do": "ask", "whom": 2, "region": "pacific-asia"}',1000001.0);
INSERT INTO "moves" VALUES('1a3603ba31d044308c769f938c020e42',4,0,'{"seat": 1, "do": "keep", "city": "halifax"}',1000001.0);
INSERT INTO "moves" VALUES('1a3603ba31d044308c769f938c020e42',5,0,'{"seat": 2, "do": "play", "cities": ["athens", "tunis"], "by": "bot"}',1000003.0);
INSERT INTO "moves" VALUES('1a3603ba31d044308c769f938c020e42',6,0,'{"seat": 2, "do": "keep", "city": "algiers", "by": "bot"}',1000004.5);
INSERT INTO "moves" VALUES('1a3603ba31d044308c769f938c020e42',7,0,'{"seat": 0, "do": "play", "cities": ["yangon", "jakarta"]}',1000005.0);
INSERT INTO "moves" VALUES('1a3603ba31d044308c769f938c020e42',8,0,'{"seat": 0, "do": "keep", "city": "osaka"}',1000005.0);
INSERT INTO "moves" VALUES('1a3603ba31d044308c769f938c020e42',9,0,'{"seat": 1, "do": "ask", "whom": 2, "region": "pacific-asia"}',1000005.0);
INSERT INTO "moves" VALUES('1a3603ba31d044308c769f938c020e42',10,0,'{"seat": 1, "do": "keep", "city": "stockholm"}',1000005.0);
INSERT INTO "moves" VALUES('1a3603ba31d044308c769f938c020e42',11,0,'{"seat": 2, "do": "play", "cities": ["algiers"], "by": "bot"}',1000007.0);
INSERT INTO "moves" VALUES('1a3603ba31d044308c769f938c020e42',12,0,'{"seat": 2, "do": "keep", "city": "quito", "by": "bot"}',1000008.5);
INSERT INTO "moves" VALUES('1a3603ba31d044308c769f938c020e42',13,0,'{"seat": 0, "do": "ask", "whom": 1, "region": "pacific-asia"}',1000009.0);
INSERT INTO "moves" VALUES('1a3603ba31d044308c769f938c020e42',14,0,'{"seat": 1, "do": "play", "cities": ["paris", "stockholm"]}',1000009.0);
INSERT INTO "moves" VALUES('1a3603ba31d044308c769f938c020e42',15,0,'{"seat": 1, "do": "keep", "city": "perth"}',1000009.0);
INSERT INTO "moves" VALUES('1a3603ba31d044308c769f938c020e42',16,0,'{"seat": 2, "do": "play", "cities": ["buenos-aires", "quito"], "by": "bot"}',1000011.0);
INSERT INTO "moves" VALUES('1a3603ba31d044308c769f938c020e42',17,0,'{"seat": 2, "do": "keep", "city": "nairobi", "by": "bot"}',1000012.5);
INSERT INTO "moves" VALUES('1a3603ba31d044308c769f938c020e42',18,0,'{"seat": 0, "do": "ask", "whom": 2, "region": "caribbea"}',1000013.0);
INSERT INTO "moves" VALUES('1a3603ba31d044308c769f938c020e42',19,0,'{"seat": 0, "do": "keep", "city": "suva"}',1000013.0);
INSERT INTO "moves" VALUES('1a3603ba31d044308c769f938c020e42',20,0,'{"seat": 1, "do": "play", "cities": ["port-moresby", "perth"]}',1000013.0);
INSERT INTO "moves" VALUES('1a3603ba31d044308c769f938c020e42',21,0,'{"seat": 1, "do": "keep", "city": "manila"}',1000013.0);
INSERT INTO "moves" VALUES('1a3603ba31d044308c769f938c020e42',22,0,'{"seat": 2, "do": "play", "cities": ["lagos", "nairobi"], "by": "bot"}',1000015.0);
INSERT INTO "moves" VALUES('1a3603ba31d044308c769f938c020e42',23,0,'{"seat": 2, "do": "keep", "city": "addis-ababa", "by": "bot"}',1000016.5);
INSERT INTO "moves" VALUES('1a3603ba31d044308c769f938c020e42',24,0,'{"seat": 0, "do": "ask", "whom": 1, "region": "australasia"}',1000017.0);
INSERT INTO "moves" VALUES('1a3603ba31d044308c769f938c020e42',25,0,'{"seat": 0, "do": "keep", "city": "phnom-penh"}',1000017.0);
INSERT INTO "moves" VALUES('1a3603ba31d044308c769f938c020e42',26,0,'{"seat": 1, "do": "play", "cities": ["bangkok", "manila"]}',1000017.0);
INSERT INTO "moves" VALUES('1a3603ba31d044308c769f938c020e42',27,0,'{"seat": 1, "do": "keep", "city": "zurich"}',1000017.0);
INSERT INTO "moves" VALUES('1a3603ba31d044308c769f938c020e42',28,0,'{"seat": 2, "do": "play", "cities": ["addis-ababa"], "by": "bot"}',1000019.0);
INSERT INTO "moves" VALUES('1a3603ba31d044308c769f938c020e42',29,0,'{"seat": 2, "do": "keep", "city": "port-of-spain", "by": "bot"}',1000020.5);
INSERT INTO "moves" VALUES('1a3603ba31d044308c769f938c020e42',30,0,'{"seat": 0, "do": "play", "cities": ["phnom-penh"]}',1000021.0);
INSERT INTO "moves" VALUES('1a3603ba31d044308c769f938c020e42',31,0,'{"seat": 0, "do": "keep", "city": "los-angeles"}',1000021.0);
INSERT INTO "moves" VALUES('1a3603ba31d044308c769f938c020e42',32,0,'{"seat": 1, "do": "play", "cities": ["zurich"]}',1000021.0);
INSERT INTO "moves" VALUES('1a3603ba31d044308c769f938c020e42',33,0,'{"seat": 1, "do": "keep", "city": "wellington"}',1000021.0);
INSERT INTO "moves" VALUES('1a3603ba31d044308c769f938c020e42',34,0,'{"seat": 2, "do": "ask", "whom": 0, "region": "caribbea", "by": "bot"}',1000023.0);
INSERT INTO "moves" VALUES('1a3603ba31d044308c769f938c020e42',35,0,'{"seat": 0, "do": "play", "cities": ["vancouver", "los-angeles"]}',1000023.0);
INSERT INTO "moves" VALUES('1a3603ba31d044308c769f938c020e42',36,0,'{"seat": 0, "do": "keep", "city": "toronto"}',1000023.0);
INSERT INTO "moves" VALUES('1a3603ba31d044308c769f938c020e42',37,0,'{"seat": 1, "do": "play", "cities": ["wellington"]}',1000023.0);
INSERT INTO "moves" VALUES('1a3603ba31d044308c769f938c020e42',38,0,'{"seat": 1, "do": "keep", "city": "bogota"}',1000023.0);
INSERT INTO "moves" VALUES('1a3603ba31d044308c769f938c020e42',39,0,'{"seat": 2, "do": "ask", "whom": 0, "region": "pacific-north-america", "by": "bot"}',1000025.0);
INSERT INTO "moves" VALUES('1a3603ba31d044308c769f938c020e42',40,0,'{"seat": 2, "do": "keep", "city": "barcelona", "by": "bot"}',1000026.5);
INSERT INTO "moves" VALUES('1a3603ba31d044308c769f938c020e42',41,0,'{"seat": 0, "do": "ask", "whom": 2, "region": "australasia"}',1000027.0);
INSERT INTO "moves" VALUES('1a3603ba31d044308c769f938c020e42',42,0,'{"seat": 0, "do": "keep", "city": "hanoi"}',1000027.0);
INSERT INTO "moves" VALUES('1a3603ba31d044308c769f938c020e42',43,0,'{"seat": 1, "do": "ask", "whom": 0, "region": "atlantic-north-america"}',1000027.0);
INSERT INTO "moves" VALUES('1a3603ba31d044308c769f938c020e42',44,0,'{"seat": 2, "do": "play", "cities": ["barcelona"], "by": "bot"}',1000029.0);
INSERT INTO "moves" VALUES('1a3603ba31d044308c769f938c020e42',45,0,'{"seat": 2, "do": "keep", "city": "santo-domingo", "by": "bot"}',1000030.5);
INSERT INTO "moves" VALUES('1a3603ba31d044308c769f938c020e42',46,0,'{"seat": 0, "do": "play", "cities": ["hanoi"]}',1000031.0);
INSERT INTO "moves" VALUES('1a3603ba31d044308c769f938c020e42',47,0,'{"seat": 0, "do": "keep", "city": "tijuana"}',1000031.0);
INSERT INTO "moves" VALUES('1a3603ba31d044308c769f938c020e42',48,0,'{"seat": 1, "do": "ask", "whom": 0, "region": "south-america"}',1000031.0);
INSERT INTO "moves" VALUES('1a3603ba31d044308c769f938c020e42',49,0,'{"seat": 1, "do": "keep", "city": "boston"}',1000031.0);
INSERT INTO "moves" VALUES('1a3603ba31d044308c769f938c020e42',50,0,'{"seat": 2, "do": "play", "cities": ["santo-domingo"], "by": "bot"}',1000033.0);
INSERT INTO "moves" VALUES('1a3603ba31d044308c769f938c020e42',51,0,'{"seat": 2, "do": "keep", "city": "anchorage", "by": "bot"}',1000034.5);
INSERT INTO "moves" VALUES('1a3603ba31d044308c769f938c020e42',52,0,'{"seat": 0, "do": "play", "cities": ["tijuana"]}',1000035.0);
INSERT INTO "moves" VALUES('1a3603ba31d044308c769f938c020e42',53,0,'{"seat": 0, "do": "keep", "city": "denver"}',1000035.0);
INSERT INTO "moves" VALUES('1a3603ba31d044308c769f938c020e42',54,0,'{"seat": 1, "do": "play", "cities": ["boston"]}',1000035.0);
INSERT INTO "moves" VALUES('1a3603ba31d044308c769f938c020e42',55,0,'{"seat": 1, "do": "keep", "city": "san-juan"}',1000035.0);
INSERT INTO "moves" VALUES('1a3603ba31d044308c769f938c020e42',56,0,'{"seat": 2, "do": "play", "cities": ["san-francisco", "anchorage"], "by": "bot"}',1000037.0);
INSERT INTO "moves" VALUES('1a3603ba31d044308c769f938c020e42',57,0,'{"seat": 2, "do": "keep", "city": "lima", "by": "bot"}',1000038.5);
INSERT INTO "moves" VALUES('1a3603ba31d044308c769f938c020e42',58,0,'{"seat": 0, "do": "play", "cities": ["denver"]}',1000039.0);
INSERT INTO "moves" VALUES('1a3603ba31d044308c769f938c020e42',59,0,'{"seat": 0, "do": "keep", "city": "london"}',1000039.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',0,0,'{"seat": 0, "do": "ready"}',1000039.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',1,0,'{"seat": 1, "do": "ready"}',1000039.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',2,0,'{"seat": 2, "do": "ready", "by": "bot"}',1000040.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',3,0,'{"seat": 1, "do": "play", "cities": ["delhi", "riyadh", "baghdad"]}',1000040.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',4,0,'{"seat": 2, "do": "play", "cities": ["tijuana", "vancouver", "los-angeles"], "by": "bot"}',1000042.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',5,0,'{"seat": 0, "do": "play", "cities": ["addis-ababa", "lagos", "cape-town"]}',1000042.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',6,0,'{"seat": 1, "do": "play", "cities": ["yangon", "jakarta", "phnom-penh"]}',1000042.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',7,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000044.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',8,0,'{"seat": 2, "do": "discard", "city": "london", "by": "bot"}',1000045.5);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',9,0,'{"seat": 0, "do": "draw"}',1000046.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',10,0,'{"seat": 0, "do": "discard", "city": "wellington"}',1000046.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',11,0,'{"seat": 1, "do": "draw"}',1000046.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',12,0,'{"seat": 1, "do": "discard", "city": "beirut"}',1000046.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',13,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000048.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',14,0,'{"seat": 2, "do": "discard", "city": "manila", "by": "bot"}',1000049.5);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',15,0,'{"seat": 0, "do": "draw"}',1000050.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',16,0,'{"seat": 0, "do": "discard", "city": "cairo"}',1000050.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',17,0,'{"seat": 1, "do": "play", "cities": ["karachi"]}',1000050.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',18,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000052.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',19,0,'{"seat": 2, "do": "discard", "city": "prague", "by": "bot"}',1000053.5);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',20,0,'{"seat": 0, "do": "draw"}',1000054.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',21,0,'{"seat": 0, "do": "discard", "city": "quito"}',1000054.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',22,0,'{"seat": 1, "do": "draw"}',1000054.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',23,0,'{"seat": 1, "do": "discard", "city": "stockholm"}',1000054.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',24,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000056.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',25,0,'{"seat": 2, "do": "discard", "city": "toronto", "by": "bot"}',1000057.5);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',26,0,'{"seat": 0, "do": "draw"}',1000058.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',27,0,'{"seat": 0, "do": "discard", "city": "new-york"}',1000058.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',28,0,'{"seat": 1, "do": "draw"}',1000058.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',29,0,'{"seat": 1, "do": "discard", "city": "beijing"}',1000058.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',30,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000060.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',31,0,'{"seat": 2, "do": "discard", "city": "perth", "by": "bot"}',1000061.5);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',32,0,'{"seat": 0, "do": "draw"}',1000062.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',33,0,'{"seat": 0, "do": "discard", "city": "sapporo"}',1000062.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',34,0,'{"seat": 1, "do": "draw"}',1000062.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',35,0,'{"seat": 1, "do": "discard", "city": "san-francisco"}',1000062.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',36,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000064.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',37,0,'{"seat": 2, "do": "discard", "city": "hong-kong", "by": "bot"}',1000065.5);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',38,0,'{"seat": 0, "do": "draw"}',1000066.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',39,0,'{"seat": 0, "do": "discard", "city": "amsterdam"}',1000066.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',40,0,'{"seat": 1, "do": "draw"}',1000066.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',41,0,'{"seat": 1, "do": "discard", "city": "zurich"}',1000066.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',42,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000068.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',43,0,'{"seat": 2, "do": "discard", "city": "bucharest", "by": "bot"}',1000069.5);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',44,0,'{"seat": 0, "do": "play", "cities": ["johannesburg"]}',1000070.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',45,0,'{"seat": 1, "do": "draw"}',1000070.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',46,0,'{"seat": 1, "do": "discard", "city": "london"}',1000070.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',47,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000072.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',48,0,'{"seat": 2, "do": "discard", "city": "wellington", "by": "bot"}',1000073.5);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',49,0,'{"seat": 0, "do": "draw"}',1000074.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',50,0,'{"seat": 0, "do": "discard", "city": "beirut"}',1000074.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',51,0,'{"seat": 1, "do": "draw"}',1000074.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',52,0,'{"seat": 1, "do": "discard", "city": "havana"}',1000074.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',53,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000076.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',54,0,'{"seat": 2, "do": "discard", "city": "dakar", "by": "bot"}',1000077.5);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',55,0,'{"seat": 0, "do": "draw"}',1000078.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',56,0,'{"seat": 0, "do": "discard", "city": "prague"}',1000078.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',57,0,'{"seat": 1, "do": "play", "cities": ["manila"]}',1000078.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',58,0,'{"seat": 2, "do": "play", "cities": ["santo-domingo", "port-of-spain", "kingston"], "by": "bot"}',1000080.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',59,0,'{"seat": 0, "do": "draw"}',1000080.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',60,0,'{"seat": 0, "do": "discard", "city": "quito"}',1000080.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',61,0,'{"seat": 1, "do": "draw"}',1000080.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',62,0,'{"seat": 1, "do": "discard", "city": "stockholm"}',1000080.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',63,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000082.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',64,0,'{"seat": 2, "do": "discard", "city": "toronto", "by": "bot"}',1000083.5);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',65,0,'{"seat": 0, "do": "draw"}',1000084.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',66,0,'{"seat": 0, "do": "discard", "city": "new-york"}',1000084.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',67,0,'{"seat": 1, "do": "draw"}',1000084.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',68,0,'{"seat": 1, "do": "discard", "city": "beijing"}',1000084.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',69,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000086.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',70,0,'{"seat": 2, "do": "discard", "city": "perth", "by": "bot"}',1000087.5);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',71,0,'{"seat": 0, "do": "draw"}',1000088.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',72,0,'{"seat": 0, "do": "discard", "city": "sapporo"}',1000088.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',73,0,'{"seat": 1, "do": "draw"}',1000088.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',74,0,'{"seat": 1, "do": "discard", "city": "san-francisco"}',1000088.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',75,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000090.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',76,0,'{"seat": 2, "do": "discard", "city": "hong-kong", "by": "bot"}',1000091.5);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',77,0,'{"seat": 0, "do": "draw"}',1000092.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',78,0,'{"seat": 0, "do": "discard", "city": "amsterdam"}',1000092.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',79,0,'{"seat": 1, "do": "draw"}',1000092.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',80,0,'{"seat": 1, "do": "discard", "city": "zurich"}',1000092.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',81,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000094.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',82,0,'{"seat": 2, "do": "discard", "city": "bucharest", "by": "bot"}',1000095.5);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',83,0,'{"seat": 0, "do": "draw"}',1000096.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',84,0,'{"seat": 0, "do": "discard", "city": "london"}',1000096.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',85,1,'{"seat": 0, "do": "ready"}',1000096.0);
INSERT INTO "moves" VALUES('afd77c23f1634e7ea6931b96f75ec15a',0,0,'{"seat": 2, "do": "ready"}',1000096.0);
INSERT INTO "moves" VALUES('afd77c23f1634e7ea6931b96f75ec15a',1,0,'{"seat": 3, "do": "ready"}',1000096.0);
INSERT INTO "moves" VALUES('afd77c23f1634e7ea6931b96f75ec15a',2,0,'{"seat": 4, "do": "ready"}',1000096.0);
INSERT INTO "moves" VALUES('afd77c23f1634e7ea6931b96f75ec15a',3,0,'{"seat": 1, "do": "ready"}',1000096.0);
INSERT INTO "moves" VALUES('afd77c23f1634e7ea6931b96f75ec15a',4,0,'{"seat": 0, "do": "ready"}',1000096.0);
INSERT INTO "moves" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',86,1,'{"seat": 2, "do": "ready", "by": "bot"}',1000096.5);
INSERT INTO "moves" VALUES('afd77c23f1634e7ea6931b96f75ec15a',5,0,'{"seat": 1, "do": "ask", "whom": 4, "region": "australasia"}',1000096.5);
INSERT INTO "moves" VALUES('afd77c23f1634e7ea6931b96f75ec15a',6,0,'{"seat": 2, "do": "play", "cities": ["new-york", "halifax"]}',1000096.5);
INSERT INTO "moves" VALUES('afd77c23f1634e7ea6931b96f75ec15a',7,0,'{"seat": 2, "do": "keep", "city": "osaka"}',1000096.5);
INSERT INTO "moves" VALUES('afd77c23f1634e7ea6931b96f75ec15a',8,0,'{"seat": 3, "do": "play", "cities": ["johannesburg", "dakar"]}',1000096.5);
INSERT INTO "moves" VALUES('afd77c23f1634e7ea6931b96f75ec15a',9,0,'{"seat": 3, "do": "keep", "city": "mumbai"}',1000096.5);
INSERT INTO "moves" VALUES('afd77c23f1634e7ea6931b96f75ec15a',10,0,'{"seat": 4, "do": "ask", "whom": 2, "region": "pacific-north-america"}',1000096.5);
INSERT INTO "moves" VALUES('afd77c23f1634e7ea6931b96f75ec15a',11,0,'{"seat": 4, "do": "keep", "city": "hong-kong"}',1000096.5);
INSERT INTO "moves" VALUES('afd77c23f1634e7ea6931b96f75ec15a',12,0,'{"seat": 0, "do": "ask", "whom": 3, "region": "africa"}',1000096.5);
INSERT INTO "moves" VALUES('afd77c23f1634e7ea6931b96f75ec15a',13,0,'{"seat": 0, "do": "keep", "city": "kinshasa"}',1000096.5);
INSERT INTO "moves" VALUES('afd77c23f1634e7ea6931b96f75ec15a',14,0,'{"seat": 1, "do": "ask", "whom": 4, "region": "south-east-asia"}',1000096.5);
INSERT INTO "moves" VALUES('afd77c23f1634e7ea6931b96f75ec15a',15,0,'{"seat": 1, "do": "keep", "city": "phnom-penh"}',1000096.5);
INSERT INTO "moves" VALUES('afd77c23f1634e7ea6931b96f75ec15a',16,0,'{"seat": 2, "do": "ask", "whom": 0, "region": "pacific-asia"}',1000096.5);
INSERT INTO "moves" VALUES('afd77c23f1634e7ea6931b96f75ec15a',17,0,'{"seat": 3, "do": "ask", "whom": 1, "region": "western-asia"}',1000096.5);
INSERT INTO "moves" VALUES('afd77c23f1634e7ea6931b96f75ec15a',18,0,'{"seat": 3, "do": "keep", "city": "nairobi"}',1000096.5);
INSERT INTO "moves" VALUES('afd77c23f1634e7ea6931b96f75ec15a',19,0,'{"seat": 4, "do": "ask", "whom": 2, "region": "pacific-north-america"}',1000096.5);
INSERT INTO "moves" VALUES('afd77c23f1634e7ea6931b96f75ec15a',20,0,'{"seat": 4, "do": "keep", "city": "beirut"}',1000096.5);
INSERT INTO "moves" VALUES('afd77c23f1634e7ea6931b96f75ec15a',21,0,'{"seat": 0, "do": "play", "cities": ["cape-town", "kinshasa"]}',1000096.5);
INSERT INTO "moves" VALUES('afd77c23f1634e7ea6931b96f75ec15a',22,0,'{"seat": 0, "do": "keep", "city": "amsterdam"}',1000096.5);
INSERT INTO "moves" VALUES('afd77c23f1634e7ea6931b96f75ec15a',23,0,'{"do": "bell"}',1000096.5);
INSERT INTO "moves" VALUES('afd77c23f1634e7ea6931b96f75ec15a',24,0,'{"seat": 1, "do": "play", "cities": ["bangkok", "phnom-penh"]}',1000096.5);
INSERT INTO "moves" VALUES('afd77c23f1634e7ea6931b96f75ec15a',25,0,'{"seat": 1, "do": "keep", "city": "wellington"}',1000096.5);
INSERT INTO "moves" VALUES('afd77c23f1634e7ea6931b96f75ec15a',26,0,'{"seat": 2, "do": "ask", "whom": 1, "region": "western-europe"}',1000096.5);
INSERT INTO "moves" VALUES('afd77c23f1634e7ea6931b96f75ec15a',27,0,'{"seat": 2, "do": "keep", "city": "delhi"}',1000096.5);
INSERT INTO "moves" VALUES('afd77c23f1634e7ea6931b96f75ec15a',28,0,'{"seat": 3, "do": "play", "cities": ["nairobi"]}',1000096.5);
INSERT INTO "moves" VALUES('afd77c23f1634e7ea6931b96f75ec15a',29,0,'{"seat": 3, "do": "keep", "city": "auckland"}',1000096.5);
INSERT INTO "moves" VALUES('afd77c23f1634e7ea6931b96f75ec15a',30,0,'{"seat": 4, "do": "ask", "whom": 0, "region": "mediterranea"}',1000096.5);
INSERT INTO "moves" VALUES('afd77c23f1634e7ea6931b96f75ec15a',31,0,'{"seat": 4, "do": "keep", "city": "beijing"}',1000096.5);
INSERT INTO "moves" VALUES('afd77c23f1634e7ea6931b96f75ec15a',32,0,'{"seat": 0, "do": "play", "cities": ["london", "amsterdam"]}',1000096.5);
INSERT INTO "moves" VALUES('afd77c23f1634e7ea6931b96f75ec15a',33,0,'{"seat": 0, "do": "keep", "city": "santiago"}',1000096.5);
INSERT INTO "moves" VALUES('a2ea0e94447d4bfb9f07eddefce97d75',0,0,'{"seat": 3, "do": "ready"}',1000097.0);
INSERT INTO "moves" VALUES('a2ea0e94447d4bfb9f07eddefce97d75',1,0,'{"seat": 4, "do": "ready"}',1000097.0);
INSERT INTO "moves" VALUES('a2ea0e94447d4bfb9f07eddefce97d75',2,0,'{"seat": 2, "do": "ready"}',1000097.0);
INSERT INTO "moves" VALUES('a2ea0e94447d4bfb9f07eddefce97d75',3,0,'{"seat": 0, "do": "ready"}',1000097.0);
INSERT INTO "moves" VALUES('a2ea0e94447d4bfb9f07eddefce97d75',4,0,'{"seat": 1, "do": "ready"}',1000097.0);
CREATE TABLE people (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT pk_people PRIMARY KEY (id)
);
INSERT INTO "people" VALUES('6ae49c37946b407f83c1ddd5e485b89a','Cheery Hare',1000000.0);
INSERT INTO "people" VALUES('6b58294cf5794afa9d896fcb23c09819','Björn',1000000.0);
INSERT INTO "people" VALUES('0284eff1ece044b497638f32f3144f0d','Frosty Orca',1000000.0);
INSERT INTO "people" VALUES('957eced7ba5a45019a89bbefc210dc65','Daring Wolf',1000039.0);
INSERT INTO "people" VALUES('3fbdbce1bb774c0f8485733c89c9ac54','Björn',1000039.0);
INSERT INTO "people" VALUES('fb08aeece8a34bfeaa4c5a7295293e1d','Sunny Dolphin',1000039.0);
INSERT INTO "people" VALUES('1954ad3462464e12b69c4767a5e5a079','Amber Hare',1000096.0);
INSERT INTO "people" VALUES('cd0a3cb2abd8420dadfe16bf3f2d5c09','Brave Crane',1000096.0);
INSERT INTO "people" VALUES('c3a92457e939454cb34f7da4455fd933','Bold Llama',1000096.0);
INSERT INTO "people" VALUES('f8ca0b4a8a204481bb28fd607b6c5521','Noble Turtle',1000096.0);
INSERT INTO "people" VALUES('d6c78e90422a43efac7a62114a1e17ec','Merry Otter',1000096.0);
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
INSERT INTO "placings" VALUES('95aad53d54ab4c67afca7cd57f3af6f7',1,'d6c78e90422a43efac7a62114a1e17ec','afd77c23f1634e7ea6931b96f75ec15a',1,0,'[4, 4, 4, 3, 0]',6,0,0);
INSERT INTO "placings" VALUES('95aad53d54ab4c67afca7cd57f3af6f7',1,'f8ca0b4a8a204481bb28fd607b6c5521','afd77c23f1634e7ea6931b96f75ec15a',1,1,'[4, 4, 4, 3, 0]',5,0,0);
INSERT INTO "placings" VALUES('95aad53d54ab4c67afca7cd57f3af6f7',1,'1954ad3462464e12b69c4767a5e5a079','afd77c23f1634e7ea6931b96f75ec15a',1,2,'[4, 4, 4, 3, 0]',5,0,0);
INSERT INTO "placings" VALUES('95aad53d54ab4c67afca7cd57f3af6f7',1,'cd0a3cb2abd8420dadfe16bf3f2d5c09','afd77c23f1634e7ea6931b96f75ec15a',1,3,'[4, 4, 4, 3, 0]',6,0,0);
INSERT INTO "placings" VALUES('95aad53d54ab4c67afca7cd57f3af6f7',1,'c3a92457e939454cb34f7da4455fd933','afd77c23f1634e7ea6931b96f75ec15a',1,4,'[4, 4, 4, 3, 0]',6,0,0);
INSERT INTO "placings" VALUES('95aad53d54ab4c67afca7cd57f3af6f7',2,'f8ca0b4a8a204481bb28fd607b6c5521','a2ea0e94447d4bfb9f07eddefce97d75',1,0,'[]',0,0,0);
INSERT INTO "placings" VALUES('95aad53d54ab4c67afca7cd57f3af6f7',2,'d6c78e90422a43efac7a62114a1e17ec','a2ea0e94447d4bfb9f07eddefce97d75',1,1,'[]',0,0,0);
INSERT INTO "placings" VALUES('95aad53d54ab4c67afca7cd57f3af6f7',2,'c3a92457e939454cb34f7da4455fd933','a2ea0e94447d4bfb9f07eddefce97d75',1,2,'[]',0,0,0);
INSERT INTO "placings" VALUES('95aad53d54ab4c67afca7cd57f3af6f7',2,'1954ad3462464e12b69c4767a5e5a079','a2ea0e94447d4bfb9f07eddefce97d75',1,3,'[]',0,0,0);
INSERT INTO "placings" VALUES('95aad53d54ab4c67afca7cd57f3af6f7',2,'cd0a3cb2abd8420dadfe16bf3f2d5c09','a2ea0e94447d4bfb9f07eddefce97d75',1,4,'[]',0,0,0);
CREATE TABLE presences (
	worker_id VARCHAR NOT NULL, 
	tab VARCHAR NOT NULL, 
	place_id VARCHAR NOT NULL, 
	who VARCHAR NOT NULL, 
	"view" VARCHAR NOT NULL, 
	CONSTRAINT pk_presences PRIMARY KEY (worker_id, tab), 
	CONSTRAINT fk_presences_worker_id FOREIGN KEY(worker_id) REFERENCES workers (id) ON DELETE CASCADE
);
INSERT INTO "presences" VALUES('edda73b973c3415284dde1b6942e9214','0208a06130444ca70af416ba8cd882f2be6b7453834c957fed34232e9fff820c','a39c68b7874d4020ac201d2efdcd7d57','6ae49c37946b407f83c1ddd5e485b89a','own');
INSERT INTO "presences" VALUES('edda73b973c3415284dde1b6942e9214','96137cc64bf9f191ff0c9bc5d42f75af374776c337ea5709eccd32fc22821845','a39c68b7874d4020ac201d2efdcd7d57','6b58294cf5794afa9d896fcb23c09819','own');
INSERT INTO "presences" VALUES('edda73b973c3415284dde1b6942e9214','2210c892732369ac108ea2ddf153a60a9868d29855f74ddf4461b15695a4ed44','a39c68b7874d4020ac201d2efdcd7d57','0284eff1ece044b497638f32f3144f0d','own');
INSERT INTO "presences" VALUES('edda73b973c3415284dde1b6942e9214','2acf05e14dda137ee0bd5968a46022f76328572b126fe03879ee375571263f9e','c549e5ff7a904a549abcf13e4013b279','957eced7ba5a45019a89bbefc210dc65','own');
INSERT INTO "presences" VALUES('edda73b973c3415284dde1b6942e9214','9d5f5229d58fbd9d0f382a222333c8e122cadeb75934a0d2ff4426333aa4a2c5','c549e5ff7a904a549abcf13e4013b279','3fbdbce1bb774c0f8485733c89c9ac54','own');
INSERT INTO "presences" VALUES('edda73b973c3415284dde1b6942e9214','34665bebfd3a349744aadf0d05a45b2b157a340b6ef1784b17a654d525da93c0','c549e5ff7a904a549abcf13e4013b279','fb08aeece8a34bfeaa4c5a7295293e1d','own');
INSERT INTO "presences" VALUES('edda73b973c3415284dde1b6942e9214','bae7611682846af6ffcd81a90eab5a3a19b818465897b5006a95c6d3e40b79c7','ee4be664eadd46a4becb6a8cc7c95581','be3c13f1aeb552317c3cd6560dce8d5a60413b28776b257c3da87169c4ac67fb','console');
INSERT INTO "presences" VALUES('edda73b973c3415284dde1b6942e9214','2e4514e3de04f684e90a2635a3f785ba82066c3c7d2fd4a9beb217aa080ccee7','ee4be664eadd46a4becb6a8cc7c95581','4b08fbb9de1e8cde19b373fa7a052f6964c6091858c86b58fdfb4c394187d0e7','own');
INSERT INTO "presences" VALUES('edda73b973c3415284dde1b6942e9214','c4f6dd257ae444cb6b35f6fbc250e02dc881d208a9a94ae6b5204a76cfa72f69','ee4be664eadd46a4becb6a8cc7c95581','3b43f2760dd24d8f79ad00a2be35266936fda59f4a1becc6659161ee2f611339','own');
INSERT INTO "presences" VALUES('edda73b973c3415284dde1b6942e9214','03beaac69dd624eab2f2edd9e3a6cc50a233791a6a1a473cc080fbc2ca853d63','ee4be664eadd46a4becb6a8cc7c95581','5bcbcbbe4c7f4986063027cb3fa7066b28a6033dc56d9b8479eefd3f290d0985','own');
INSERT INTO "presences" VALUES('edda73b973c3415284dde1b6942e9214','a0e6f5c7e2590a896861a82b403b29ff8171605121752d9f22899dcf936403d4','ee4be664eadd46a4becb6a8cc7c95581','7144e9e355eb979a75045647fb5d56013460b1fe936a317d4115a236b30bda25','own');
INSERT INTO "presences" VALUES('edda73b973c3415284dde1b6942e9214','170a6851ef85580be76a4c24135cc0cfc5ace04b3f3c88d244e894340e6fab7d','ee4be664eadd46a4becb6a8cc7c95581','ad57a6032dc9a7bb4f67754c0aefb5e731baaf6c95a9b76596cfb77e2f4da434','own');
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
INSERT INTO "pupils" VALUES('1954ad3462464e12b69c4767a5e5a079','ee4be664eadd46a4becb6a8cc7c95581',0,'WDTHPWHBRHPJ','Amber Hare','Zoë','Müller','0071',0,'["cd0a3cb2abd8420dadfe16bf3f2d5c09"]',0,NULL);
INSERT INTO "pupils" VALUES('cd0a3cb2abd8420dadfe16bf3f2d5c09','ee4be664eadd46a4becb6a8cc7c95581',1,'XVCDBJXJVPNH','Brave Crane','Sam','Okafor','0072',0,'["1954ad3462464e12b69c4767a5e5a079"]',0,NULL);
INSERT INTO "pupils" VALUES('c3a92457e939454cb34f7da4455fd933','ee4be664eadd46a4becb6a8cc7c95581',2,'RHCNMJFHWVJP','Bold Llama','李','明','0073',1,'[]',0,NULL);
INSERT INTO "pupils" VALUES('f8ca0b4a8a204481bb28fd607b6c5521','ee4be664eadd46a4becb6a8cc7c95581',3,'TWHTVCKJBPBM','Noble Turtle','Ida','Lindqvist','0074',0,'[]',0,NULL);
INSERT INTO "pupils" VALUES('d6c78e90422a43efac7a62114a1e17ec','ee4be664eadd46a4becb6a8cc7c95581',4,'XCTNKFRVFBMX','Merry Otter','Tomás','O''Neill','0075',0,'[]',0,NULL);
CREATE TABLE rooms (
	id VARCHAR NOT NULL, 
	code VARCHAR NOT NULL, 
	host_id VARCHAR NOT NULL, 
	locked BOOLEAN NOT NULL, 
	game VARCHAR NOT NULL, 
	rounds INTEGER, 
	options JSON NOT NULL, 
	turn_seconds INTEGER, 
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
INSERT INTO "rooms" VALUES('a39c68b7874d4020ac201d2efdcd7d57','WCRHN','6ae49c37946b407f83c1ddd5e485b89a',1,'fish',1,'{}',60,'1a3603ba31d044308c769f938c020e42',NULL,1000000.0,NULL,1000000.0,1000000.0,10);
INSERT INTO "rooms" VALUES('c549e5ff7a904a549abcf13e4013b279','VXWMV','957eced7ba5a45019a89bbefc210dc65',1,'rummy',3,'{}',60,'d7d3ef866b8f4b87b78e79e85b4a5200',NULL,1000039.0,NULL,1000039.0,1000039.0,10);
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
	time_factor INTEGER NOT NULL, 
	CONSTRAINT pk_seats PRIMARY KEY (table_id, number), 
	CONSTRAINT fk_seats_person_id FOREIGN KEY(person_id) REFERENCES people (id), 
	CONSTRAINT fk_seats_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('1a3603ba31d044308c769f938c020e42',0,'6ae49c37946b407f83c1ddd5e485b89a',NULL,'Cheery Hare',NULL,NULL,0,NULL,NULL,NULL,1);
INSERT INTO "seats" VALUES('1a3603ba31d044308c769f938c020e42',1,'6b58294cf5794afa9d896fcb23c09819',NULL,'Björn',NULL,NULL,0,NULL,NULL,NULL,1);
INSERT INTO "seats" VALUES('1a3603ba31d044308c769f938c020e42',2,NULL,'easy','Cosy Owl',NULL,NULL,0,NULL,NULL,NULL,1);
INSERT INTO "seats" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',0,'957eced7ba5a45019a89bbefc210dc65',NULL,'Daring Wolf',NULL,NULL,1,NULL,NULL,NULL,1);
INSERT INTO "seats" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',1,'3fbdbce1bb774c0f8485733c89c9ac54',NULL,'Björn',NULL,NULL,1,NULL,NULL,NULL,1);
INSERT INTO "seats" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200',2,NULL,'easy','Happy Hare',NULL,NULL,0,NULL,NULL,NULL,1);
INSERT INTO "seats" VALUES('afd77c23f1634e7ea6931b96f75ec15a',0,'d6c78e90422a43efac7a62114a1e17ec',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1);
INSERT INTO "seats" VALUES('afd77c23f1634e7ea6931b96f75ec15a',1,'f8ca0b4a8a204481bb28fd607b6c5521',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1);
INSERT INTO "seats" VALUES('afd77c23f1634e7ea6931b96f75ec15a',2,'1954ad3462464e12b69c4767a5e5a079',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1);
INSERT INTO "seats" VALUES('afd77c23f1634e7ea6931b96f75ec15a',3,'cd0a3cb2abd8420dadfe16bf3f2d5c09',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1);
INSERT INTO "seats" VALUES('afd77c23f1634e7ea6931b96f75ec15a',4,'c3a92457e939454cb34f7da4455fd933',NULL,'',NULL,NULL,0,NULL,NULL,NULL,2);
INSERT INTO "seats" VALUES('a2ea0e94447d4bfb9f07eddefce97d75',0,'f8ca0b4a8a204481bb28fd607b6c5521',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1);
INSERT INTO "seats" VALUES('a2ea0e94447d4bfb9f07eddefce97d75',1,'d6c78e90422a43efac7a62114a1e17ec',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1);
INSERT INTO "seats" VALUES('a2ea0e94447d4bfb9f07eddefce97d75',2,'c3a92457e939454cb34f7da4455fd933',NULL,'',NULL,NULL,0,NULL,NULL,NULL,2);
INSERT INTO "seats" VALUES('a2ea0e94447d4bfb9f07eddefce97d75',3,'1954ad3462464e12b69c4767a5e5a079',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1);
INSERT INTO "seats" VALUES('a2ea0e94447d4bfb9f07eddefce97d75',4,'cd0a3cb2abd8420dadfe16bf3f2d5c09',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1);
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
	paused_at DOUBLE, 
	due_at DOUBLE, 
	created_at DOUBLE NOT NULL, 
	version INTEGER NOT NULL, 
	CONSTRAINT pk_tables PRIMARY KEY (id), 
	CONSTRAINT fk_tables_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT fk_tables_room_id FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE
);
INSERT INTO "tables" VALUES('1a3603ba31d044308c769f938c020e42','a39c68b7874d4020ac201d2efdcd7d57',NULL,'fish',1,'{}',60,NULL,1,60,1,'1a3603ba.1.over',1000039.0,1000039.0,1000039.3,NULL,NULL,1000000.0,84);
INSERT INTO "tables" VALUES('d7d3ef866b8f4b87b78e79e85b4a5200','c549e5ff7a904a549abcf13e4013b279',NULL,'rummy',3,'{"set_points": [3, 6, 10]}',60,NULL,2,87,0,'d7d3ef86.2.arrange',1000096.0,1000096.0,NULL,NULL,1000156.0,1000039.0,123);
INSERT INTO "tables" VALUES('afd77c23f1634e7ea6931b96f75ec15a',NULL,'ee4be664eadd46a4becb6a8cc7c95581','fish',1,'{}',30,20,1,34,1,'afd77c23.1.over',1000096.5,1000096.5,NULL,NULL,NULL,1000096.0,36);
INSERT INTO "tables" VALUES('a2ea0e94447d4bfb9f07eddefce97d75',NULL,'ee4be664eadd46a4becb6a8cc7c95581','fish',1,'{}',30,20,1,5,0,'a2ea0e94.1.0',1000097.0,1000097.0,NULL,NULL,1000127.0,1000097.0,7);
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
INSERT INTO "tournaments" VALUES('95aad53d54ab4c67afca7cd57f3af6f7','ee4be664eadd46a4becb6a8cc7c95581',1,'playing',2,0,'["fish", "fish"]','["a2ea0e94447d4bfb9f07eddefce97d75"]','{"for": [[0, 1, 2, 3, 4], [[0, 1]]], "rounds": [[[2, 1, 0, 4, 3]], [[1, 0, 4, 3, 2]]]}',360,1000457.5,0,NULL,1000096.0);
CREATE TABLE workers (
	id VARCHAR NOT NULL, 
	beat_at DOUBLE NOT NULL, 
	CONSTRAINT pk_workers PRIMARY KEY (id)
);
INSERT INTO "workers" VALUES('edda73b973c3415284dde1b6942e9214',1000096.0);
CREATE INDEX ix_classes_due_at ON classes (due_at);
CREATE INDEX ix_browsers_person_id ON browsers (person_id);
CREATE INDEX ix_presences_place_id ON presences (place_id);
CREATE INDEX ix_pupils_class_id ON pupils (class_id);
CREATE INDEX ix_rooms_due_at ON rooms (due_at);
CREATE INDEX ix_rooms_host_id ON rooms (host_id);
CREATE INDEX ix_tournaments_class_id ON tournaments (class_id);
CREATE INDEX ix_devices_cookie_hash ON devices (cookie_hash);
CREATE INDEX ix_devices_pupil_id ON devices (pupil_id);
CREATE INDEX ix_members_person_id ON members (person_id);
CREATE INDEX ix_placings_pupil_id ON placings (pupil_id);
CREATE INDEX ix_tables_class_id ON tables (class_id);
CREATE INDEX ix_tables_due_at ON tables (due_at);
CREATE INDEX ix_tables_room_id ON tables (room_id);
CREATE INDEX ix_seats_person_id ON seats (person_id);
COMMIT;
