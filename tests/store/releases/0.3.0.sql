BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0008');
CREATE TABLE answers (
	attempt_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	kind VARCHAR NOT NULL, 
	city VARCHAR NOT NULL, 
	response JSON NOT NULL, 
	"right" BOOLEAN NOT NULL, 
	at DOUBLE NOT NULL, 
	seconds DOUBLE NOT NULL, 
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	CONSTRAINT uq_answers_attempt_id_number UNIQUE (attempt_id, number), 
	CONSTRAINT fk_answers_attempt_id FOREIGN KEY(attempt_id) REFERENCES attempts (id) ON DELETE CASCADE
);
INSERT INTO "answers" VALUES('1233d3e4f74842c3a8f5a6397280100f',1,'region','mexico-city','{"right": true, "given": "mexico-city", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,1);
INSERT INTO "answers" VALUES('9cda717c0d21451497896c90bd69e719',1,'spot','seoul','{"right": false, "given": "yangon", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,2);
INSERT INTO "answers" VALUES('9cda717c0d21451497896c90bd69e719',2,'country','manila','{"right": false, "given": "BN", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,3);
INSERT INTO "answers" VALUES('9cda717c0d21451497896c90bd69e719',3,'spot','delhi','{"right": false, "given": "riyadh", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,4);
INSERT INTO "answers" VALUES('9cda717c0d21451497896c90bd69e719',4,'spot','rome','{"right": false, "given": "london", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,5);
INSERT INTO "answers" VALUES('9cda717c0d21451497896c90bd69e719',5,'country','vancouver','{"right": false, "given": "BZ", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,6);
INSERT INTO "answers" VALUES('9cda717c0d21451497896c90bd69e719',6,'country','buenos-aires','{"right": false, "given": "BR", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,7);
INSERT INTO "answers" VALUES('9cda717c0d21451497896c90bd69e719',7,'spot','moscow','{"right": false, "given": "london", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,8);
INSERT INTO "answers" VALUES('9cda717c0d21451497896c90bd69e719',8,'country','wellington','{"right": false, "given": "VU", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,9);
INSERT INTO "answers" VALUES('9cda717c0d21451497896c90bd69e719',9,'country','cape-town','{"right": false, "given": "MZ", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,10);
INSERT INTO "answers" VALUES('9cda717c0d21451497896c90bd69e719',10,'spot','guatemala-city','{"right": false, "given": "kingston", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,11);
INSERT INTO "answers" VALUES('9cda717c0d21451497896c90bd69e719',11,'spot','boston','{"right": false, "given": "havana", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,12);
INSERT INTO "answers" VALUES('9cda717c0d21451497896c90bd69e719',12,'country','dublin','{"right": false, "given": "CH", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,13);
INSERT INTO "answers" VALUES('5181a4f49eb14772bcb8ec365a8d40e9',1,'spot','santiago','{"right": true, "given": "santiago", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,14);
INSERT INTO "answers" VALUES('5181a4f49eb14772bcb8ec365a8d40e9',2,'country','port-moresby','{"right": true, "given": "port-moresby", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,15);
INSERT INTO "answers" VALUES('5181a4f49eb14772bcb8ec365a8d40e9',3,'country','rome','{"right": true, "given": "rome", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,16);
INSERT INTO "answers" VALUES('5181a4f49eb14772bcb8ec365a8d40e9',4,'country','nairobi','{"right": false, "given": "SS", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,17);
INSERT INTO "answers" VALUES('5181a4f49eb14772bcb8ec365a8d40e9',5,'spot','havana','{"right": false, "given": "port-of-spain", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,18);
INSERT INTO "answers" VALUES('5181a4f49eb14772bcb8ec365a8d40e9',6,'country','seoul','{"right": false, "given": "JP", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,19);
INSERT INTO "answers" VALUES('5181a4f49eb14772bcb8ec365a8d40e9',7,'country','jakarta','{"right": false, "given": "KH", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,20);
INSERT INTO "answers" VALUES('5181a4f49eb14772bcb8ec365a8d40e9',8,'spot','tijuana','{"right": false, "given": "toronto", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,21);
INSERT INTO "answers" VALUES('5181a4f49eb14772bcb8ec365a8d40e9',9,'spot','zurich','{"right": false, "given": "stockholm", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,22);
INSERT INTO "answers" VALUES('5181a4f49eb14772bcb8ec365a8d40e9',10,'spot','montreal','{"right": false, "given": "quito", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,23);
INSERT INTO "answers" VALUES('5181a4f49eb14772bcb8ec365a8d40e9',11,'spot','mumbai','{"right": false, "given": "hong-kong", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,24);
INSERT INTO "answers" VALUES('5181a4f49eb14772bcb8ec365a8d40e9',12,'country','prague','{"right": false, "given": "SK", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,25);
INSERT INTO "answers" VALUES('6c077037f24c4063a98846e6ccdf8bb8',1,'country','melbourne','{"right": true, "given": "melbourne", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,26);
INSERT INTO "answers" VALUES('6c077037f24c4063a98846e6ccdf8bb8',2,'spot','atlanta','{"right": true, "given": "atlanta", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,27);
INSERT INTO "answers" VALUES('6c077037f24c4063a98846e6ccdf8bb8',3,'spot','los-angeles','{"right": true, "given": "los-angeles", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,28);
INSERT INTO "answers" VALUES('6c077037f24c4063a98846e6ccdf8bb8',4,'country','bangkok','{"right": true, "given": "bangkok", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,29);
INSERT INTO "answers" VALUES('6c077037f24c4063a98846e6ccdf8bb8',5,'country','dakar','{"right": true, "given": "dakar", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,30);
INSERT INTO "answers" VALUES('6c077037f24c4063a98846e6ccdf8bb8',6,'spot','hong-kong','{"right": true, "given": "hong-kong", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,31);
INSERT INTO "answers" VALUES('6c077037f24c4063a98846e6ccdf8bb8',7,'country','london','{"right": false, "given": "FR", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,32);
INSERT INTO "answers" VALUES('6c077037f24c4063a98846e6ccdf8bb8',8,'spot','guatemala-city','{"right": false, "given": "havana", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,33);
INSERT INTO "answers" VALUES('6c077037f24c4063a98846e6ccdf8bb8',9,'spot','dubai','{"right": false, "given": "addis-ababa", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,34);
INSERT INTO "answers" VALUES('6c077037f24c4063a98846e6ccdf8bb8',10,'country','moscow','{"right": false, "given": "LT", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,35);
INSERT INTO "answers" VALUES('6c077037f24c4063a98846e6ccdf8bb8',11,'country','barcelona','{"right": false, "given": "CH", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,36);
INSERT INTO "answers" VALUES('6c077037f24c4063a98846e6ccdf8bb8',12,'spot','quito','{"right": false, "given": "port-of-spain", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,37);
INSERT INTO "answers" VALUES('c90704a0d390476b8f5c96487a328213',1,'country','manila','{"right": true, "given": "manila", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,38);
INSERT INTO "answers" VALUES('c90704a0d390476b8f5c96487a328213',2,'spot','guatemala-city','{"right": true, "given": "guatemala-city", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,39);
INSERT INTO "answers" VALUES('c90704a0d390476b8f5c96487a328213',3,'country','tehran','{"right": true, "given": "tehran", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,40);
INSERT INTO "answers" VALUES('c90704a0d390476b8f5c96487a328213',4,'spot','washington','{"right": true, "given": "washington", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,41);
INSERT INTO "answers" VALUES('c90704a0d390476b8f5c96487a328213',5,'spot','tokyo','{"right": true, "given": "tokyo", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,42);
INSERT INTO "answers" VALUES('c90704a0d390476b8f5c96487a328213',6,'spot','beirut','{"right": true, "given": "beirut", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,43);
INSERT INTO "answers" VALUES('c90704a0d390476b8f5c96487a328213',7,'country','lagos','{"right": true, "given": "lagos", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,44);
INSERT INTO "answers" VALUES('c90704a0d390476b8f5c96487a328213',8,'spot','riga','{"right": true, "given": "riga", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,45);
INSERT INTO "answers" VALUES('c90704a0d390476b8f5c96487a328213',9,'country','london','{"right": true, "given": "london", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,46);
INSERT INTO "answers" VALUES('c90704a0d390476b8f5c96487a328213',10,'spot','wellington','{"right": false, "given": "perth", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,47);
INSERT INTO "answers" VALUES('c90704a0d390476b8f5c96487a328213',11,'country','san-francisco','{"right": false, "given": "BZ", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,48);
INSERT INTO "answers" VALUES('c90704a0d390476b8f5c96487a328213',12,'country','bogota','{"right": false, "given": "JM", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,49);
INSERT INTO "answers" VALUES('6f2730fbe2954dcbbe38f52d2ec73d2b',1,'country','sapporo','{"right": true, "given": "sapporo", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,50);
INSERT INTO "answers" VALUES('6f2730fbe2954dcbbe38f52d2ec73d2b',2,'spot','phnom-penh','{"right": true, "given": "phnom-penh", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,51);
INSERT INTO "answers" VALUES('6f2730fbe2954dcbbe38f52d2ec73d2b',3,'spot','athens','{"right": true, "given": "athens", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,52);
INSERT INTO "answers" VALUES('6f2730fbe2954dcbbe38f52d2ec73d2b',4,'country','prague','{"right": true, "given": "prague", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,53);
INSERT INTO "answers" VALUES('6f2730fbe2954dcbbe38f52d2ec73d2b',5,'spot','lagos','{"right": true, "given": "lagos", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,54);
INSERT INTO "answers" VALUES('6f2730fbe2954dcbbe38f52d2ec73d2b',6,'country','tehran','{"right": true, "given": "tehran", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,55);
INSERT INTO "answers" VALUES('6f2730fbe2954dcbbe38f52d2ec73d2b',7,'spot','bogota','{"right": true, "given": "bogota", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,56);
INSERT INTO "answers" VALUES('6f2730fbe2954dcbbe38f52d2ec73d2b',8,'country','amsterdam','{"right": true, "given": "amsterdam", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,57);
INSERT INTO "answers" VALUES('6f2730fbe2954dcbbe38f52d2ec73d2b',9,'country','perth','{"right": true, "given": "perth", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,58);
INSERT INTO "answers" VALUES('6f2730fbe2954dcbbe38f52d2ec73d2b',10,'spot','kingston','{"right": true, "given": "kingston", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,59);
INSERT INTO "answers" VALUES('6f2730fbe2954dcbbe38f52d2ec73d2b',11,'spot','anchorage','{"right": true, "given": "anchorage", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,60);
INSERT INTO "answers" VALUES('6f2730fbe2954dcbbe38f52d2ec73d2b',12,'country','boston','{"right": true, "given": "boston", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,61);
INSERT INTO "answers" VALUES('7c04d7787dc64ebb924acdd582e5d6d5',1,'spot','cape-town','{"right": true, "given": "cape-town", "tapped": [], "slip": false, "typed": ""}',1,1000154.0,0.0,62);
INSERT INTO "answers" VALUES('2c3ac20cffaa4e50a49f2bc2e0e41e07',1,'spot','gdansk','{"right": true, "given": "gdansk", "tapped": [], "slip": false, "typed": ""}',1,1000156.0,0.0,63);
CREATE TABLE assignments (
	class_id VARCHAR NOT NULL, 
	id VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	title VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	deck VARCHAR NOT NULL, 
	cities JSON NOT NULL, 
	amount INTEGER NOT NULL, 
	created_at DOUBLE NOT NULL, 
	held_at DOUBLE, 
	goal VARCHAR, 
	day VARCHAR, 
	zone VARCHAR, 
	deadline DOUBLE, 
	"after" INTEGER, 
	asked JSON, 
	seconds INTEGER, 
	sitting_from DOUBLE, 
	released BOOLEAN, course_id VARCHAR, step VARCHAR DEFAULT '' NOT NULL, 
	CONSTRAINT pk_assignments PRIMARY KEY (id), 
	CONSTRAINT fk_assignments_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "assignments" VALUES('155899038b834c9eb686de20c6043b00','e9f1010755b241e9aba1492f58780f4f','test','','Check 1',1,'world','[]',12,1000153.0,1000153.0,NULL,NULL,NULL,NULL,NULL,'[]',180,1000153.0,0,NULL,'');
INSERT INTO "assignments" VALUES('155899038b834c9eb686de20c6043b00','d604bc6b4ecd48e3be325f9ca6e5c68a','race','','',1,'world','["lagos", "nairobi", "cape-town", "kinshasa", "addis-ababa", "dakar", "johannesburg"]',7,1000154.0,1000154.0,NULL,NULL,NULL,NULL,NULL,'[]',NULL,0.0,0,NULL,'');
INSERT INTO "assignments" VALUES('155899038b834c9eb686de20c6043b00','a11f349d1ce043d8a4dcfb6b0f699d33','test','Test 1','Test 1',0,'f8d5f380c378d1e0001c0ca6d1eab671','[]',6,1000156.0,NULL,NULL,NULL,NULL,NULL,NULL,'[["spot", "valencia", false], ["name", "cologne", false], ["name", "gdansk", false], ["spot", "cologne", false], ["spot", "gdansk", false], ["name", "valencia", false]]',NULL,0.0,0,NULL,'');
INSERT INTO "assignments" VALUES('155899038b834c9eb686de20c6043b00','671e0c947f0d4c38a275dd6dbf3d1c46','homework','Week 3','Week 3',0,'f8d5f380c378d1e0001c0ca6d1eab671','["gdansk", "cologne", "valencia"]',2,1000156.0,NULL,'cities','1970-01-20','Europe/Berlin',1724400.0,62,'[]',NULL,0.0,0,NULL,'');
CREATE TABLE attempts (
	person_id VARCHAR NOT NULL, 
	assignment_id VARCHAR, 
	id VARCHAR NOT NULL, 
	go INTEGER NOT NULL, 
	sat VARCHAR NOT NULL, 
	deck VARCHAR NOT NULL, 
	policy JSON NOT NULL, 
	started_at DOUBLE NOT NULL, 
	used DOUBLE NOT NULL, 
	answered INTEGER NOT NULL, 
	score INTEGER NOT NULL, 
	counted INTEGER NOT NULL, 
	class_id VARCHAR, 
	since DOUBLE, 
	ended_at DOUBLE, 
	place INTEGER, 
	CONSTRAINT pk_attempts PRIMARY KEY (id), 
	CONSTRAINT fk_attempts_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT fk_attempts_assignment_id FOREIGN KEY(assignment_id) REFERENCES assignments (id) ON DELETE CASCADE
);
INSERT INTO "attempts" VALUES('71bc87f6ae184c208535b8c0abd57455',NULL,'1233d3e4f74842c3a8f5a6397280100f',1,'','world','{"name": "practice", "regions": [], "cities": [], "hard": false, "homework": "", "asked": ["mexico-city"], "missed": [], "question": ["region", "mexico-city", ["mexico-city", "bogota", "atlanta", "denver"], false], "marked": [true, "mexico-city", [], false, ""]}',1000153.0,0.0,1,1,0,NULL,1000153.0,NULL,NULL);
INSERT INTO "attempts" VALUES('443cf9e67dbc49d689fd7339d36c8974','e9f1010755b241e9aba1492f58780f4f','9cda717c0d21451497896c90bd69e719',1,'class','world','{"name": "exam", "questions": [["spot", "seoul", ["yangon", "hanoi", "phnom-penh", "seoul"], false], ["country", "manila", ["manila", "BN", "LA", "KH"], false], ["spot", "delhi", ["kyiv", "delhi", "riyadh", "baghdad"], false], ["spot", "rome", ["rome", "london", "prague", "algiers"], false], ["country", "vancouver", ["MX", "vancouver", "BZ", "GT"], false], ["country", "buenos-aires", ["buenos-aires", "BR", "BO", "CL"], false], ["spot", "moscow", ["london", "berlin", "riga", "moscow"], false], ["country", "wellington", ["wellington", "VU", "FJ", "WS"], false], ["country", "cape-town", ["NA", "cape-town", "MZ", "BW"], false], ["spot", "guatemala-city", ["kingston", "atlanta", "mexico-city", "guatemala-city"], false], ["spot", "boston", ["atlanta", "boston", "havana", "denver"], false], ["country", "dublin", ["dublin", "CH", "GB", "NL"], false]]}',1000153.0,0.0,12,0,0,'155899038b834c9eb686de20c6043b00',NULL,1000153.0,NULL);
INSERT INTO "attempts" VALUES('8666bcddb2834fed9305af07c4bc6ac3','e9f1010755b241e9aba1492f58780f4f','5181a4f49eb14772bcb8ec365a8d40e9',1,'class','world','{"name": "exam", "questions": [["spot", "santiago", ["santiago", "port-of-spain", "bogota", "lima"], false], ["country", "port-moresby", ["VU", "port-moresby", "SB", "NR"], false], ["country", "rome", ["MC", "BA", "rome", "ME"], false], ["country", "nairobi", ["nairobi", "SS", "RW", "TZ"], false], ["spot", "havana", ["port-of-spain", "quito", "san-juan", "havana"], false], ["country", "seoul", ["JP", "KP", "VN", "seoul"], false], ["country", "jakarta", ["KH", "TH", "MY", "jakarta"], false], ["spot", "tijuana", ["tijuana", "toronto", "vancouver", "anchorage"], false], ["spot", "zurich", ["zurich", "stockholm", "algiers", "dublin"], false], ["spot", "montreal", ["santo-domingo", "montreal", "quito", "atlanta"], false], ["spot", "mumbai", ["kuala-lumpur", "bangkok", "mumbai", "hong-kong"], false], ["country", "prague", ["DE", "prague", "SK", "LI"], false]]}',1000153.0,0.0,12,3,0,'155899038b834c9eb686de20c6043b00',NULL,1000153.0,NULL);
INSERT INTO "attempts" VALUES('88e14a8b3ffd4e5f967ae8e69607a264','e9f1010755b241e9aba1492f58780f4f','6c077037f24c4063a98846e6ccdf8bb8',1,'class','world','{"name": "exam", "questions": [["country", "melbourne", ["melbourne", "FJ", "SB", "VU"], false], ["spot", "atlanta", ["bogota", "atlanta", "san-juan", "kingston"], false], ["spot", "los-angeles", ["denver", "los-angeles", "anchorage", "seattle"], false], ["country", "bangkok", ["MM", "MY", "bangkok", "VN"], false], ["country", "dakar", ["GN", "SL", "GW", "dakar"], false], ["spot", "hong-kong", ["hong-kong", "phnom-penh", "manila", "kuala-lumpur"], false], ["country", "london", ["BE", "CH", "london", "FR"], false], ["spot", "guatemala-city", ["atlanta", "guatemala-city", "havana", "boston"], false], ["spot", "dubai", ["cairo", "dubai", "addis-ababa", "kinshasa"], false], ["country", "moscow", ["UA", "moscow", "LT", "BY"], false], ["country", "barcelona", ["AD", "TN", "barcelona", "CH"], false], ["spot", "quito", ["quito", "port-of-spain", "rio-de-janeiro", "buenos-aires"], false]]}',1000153.0,0.0,12,6,0,'155899038b834c9eb686de20c6043b00',NULL,1000153.0,NULL);
INSERT INTO "attempts" VALUES('a159fc68df1f446e87adf96f3e22ce43','e9f1010755b241e9aba1492f58780f4f','c90704a0d390476b8f5c96487a328213',1,'class','world','{"name": "exam", "questions": [["country", "manila", ["TH", "KH", "LA", "manila"], false], ["spot", "guatemala-city", ["kingston", "washington", "san-juan", "guatemala-city"], false], ["country", "tehran", ["AZ", "TM", "tehran", "AM"], false], ["spot", "washington", ["bogota", "havana", "san-juan", "washington"], false], ["spot", "tokyo", ["tokyo", "kuala-lumpur", "shanghai", "hanoi"], false], ["spot", "beirut", ["berlin", "rome", "bucharest", "beirut"], false], ["country", "lagos", ["GH", "NE", "TG", "lagos"], false], ["spot", "riga", ["riga", "rome", "berlin", "paris"], false], ["country", "london", ["CH", "IE", "london", "LU"], false], ["spot", "wellington", ["sydney", "suva", "wellington", "perth"], false], ["country", "san-francisco", ["MX", "san-francisco", "BZ", "SV"], false], ["country", "bogota", ["CR", "bogota", "JM", "TT"], false]]}',1000153.0,0.0,12,9,0,'155899038b834c9eb686de20c6043b00',NULL,1000153.0,NULL);
INSERT INTO "attempts" VALUES('d1d63b3bb5c94b01bb6d9afd87c947cb','e9f1010755b241e9aba1492f58780f4f','6f2730fbe2954dcbbe38f52d2ec73d2b',1,'class','world','{"name": "exam", "questions": [["country", "sapporo", ["MN", "CN", "KR", "sapporo"], false], ["spot", "phnom-penh", ["tokyo", "hanoi", "phnom-penh", "seoul"], false], ["spot", "athens", ["athens", "amsterdam", "budapest", "barcelona"], false], ["country", "prague", ["HU", "AT", "prague", "SI"], false], ["spot", "lagos", ["barcelona", "berlin", "dublin", "lagos"], false], ["country", "tehran", ["GE", "AZ", "TM", "tehran"], false], ["spot", "bogota", ["bogota", "lima", "santiago", "rio-de-janeiro"], false], ["country", "amsterdam", ["DE", "amsterdam", "FR", "GB"], false], ["country", "perth", ["MY", "perth", "TL", "SG"], false], ["spot", "kingston", ["washington", "atlanta", "kingston", "halifax"], false], ["spot", "anchorage", ["washington", "atlanta", "halifax", "anchorage"], false], ["country", "boston", ["JM", "CU", "boston", "DO"], false]]}',1000153.0,0.0,12,12,0,'155899038b834c9eb686de20c6043b00',NULL,1000153.0,NULL);
INSERT INTO "attempts" VALUES('443cf9e67dbc49d689fd7339d36c8974','d604bc6b4ecd48e3be325f9ca6e5c68a','7c04d7787dc64ebb924acdd582e5d6d5',1,'class','world','{"name": "race", "left": ["addis-ababa", "johannesburg", "kinshasa", "nairobi", "lagos", "dakar"], "placed": ["cape-town"], "missed": [], "is_homework": false, "twice": [], "last": "cape-town", "marked": [true, "cape-town", [], false, ""], "is_best": false}',1000154.0,0.0,1,1,0,'155899038b834c9eb686de20c6043b00',NULL,1000154.0,1);
INSERT INTO "attempts" VALUES('443cf9e67dbc49d689fd7339d36c8974',NULL,'2c3ac20cffaa4e50a49f2bc2e0e41e07',1,'','f8d5f380c378d1e0001c0ca6d1eab671','{"name": "practice", "regions": [], "cities": ["gdansk", "cologne", "valencia"], "hard": false, "homework": "671e0c947f0d4c38a275dd6dbf3d1c46", "asked": ["gdansk"], "missed": [], "question": ["spot", "gdansk", ["copenhagen", "g3083829", "gdansk", "g2910831"], true], "marked": [true, "gdansk", [], false, ""]}',1000156.0,0.0,1,1,1,NULL,NULL,1000156.0,NULL);
CREATE TABLE "class_decks" (
	id VARCHAR NOT NULL, 
	class_id VARCHAR, 
	name VARCHAR NOT NULL, 
	deck VARCHAR, 
	draft JSON NOT NULL, 
	created_at DOUBLE NOT NULL, 
	version INTEGER NOT NULL, 
	desk_id VARCHAR NOT NULL, 
	CONSTRAINT pk_class_decks PRIMARY KEY (id), 
	CONSTRAINT fk_class_decks_desk_id FOREIGN KEY(desk_id) REFERENCES desks (id) ON DELETE CASCADE
);
INSERT INTO "class_decks" VALUES('b06328ef02ed4efe9ff42e9026444a6a','155899038b834c9eb686de20c6043b00','Week 3','f8d5f380c378d1e0001c0ca6d1eab671','{"doubts": [[4, "Valencia", "Valencia", ["g3625549", "ES-VC", "region-ES-V", "g5405288", "lake-lake-valencia", "g3650301"], "valencia", false], [5, "Lisbonn", "Lisbonn", ["lisbon", "PT-11", "g2644411", "region-GB-LSB", "g3174679", "g1706609"], "", false], [6, "Oberkleinhausen", "Oberkleinhausen", [], "", false]], "skipped": [], "dropped": [], "arranged": false, "parts": 1, "larger": []}',1000156.0,1,'8e592d9b8b8c4470947ae054c7bdb29d');
CREATE TABLE "classes" (
	id VARCHAR NOT NULL, 
	code VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	projector VARCHAR NOT NULL, 
	settings JSON NOT NULL, 
	locked BOOLEAN NOT NULL, 
	paused BOOLEAN NOT NULL, 
	halted_at DOUBLE, 
	featured INTEGER, 
	shown_step INTEGER, 
	practice_regions JSON NOT NULL, 
	tournament_id VARCHAR, 
	due_at DOUBLE, 
	created_at DOUBLE NOT NULL, 
	active_at DOUBLE NOT NULL, 
	version INTEGER NOT NULL, 
	deck VARCHAR DEFAULT 'world' NOT NULL, 
	waiting_for INTEGER DEFAULT '0' NOT NULL, 
	used_at DOUBLE DEFAULT '0' NOT NULL, 
	slips_address VARCHAR DEFAULT ('') NOT NULL, 
	activity VARCHAR, 
	subject VARCHAR DEFAULT ('') NOT NULL, 
	revision INTEGER DEFAULT '0' NOT NULL, 
	guessing JSON, 
	crews INTEGER DEFAULT '0' NOT NULL, 
	archived_at DOUBLE, 
	desk_id VARCHAR NOT NULL, 
	comment VARCHAR DEFAULT ('') NOT NULL, 
	CONSTRAINT pk_classes PRIMARY KEY (id), 
	CONSTRAINT uq_classes_projector UNIQUE (projector), 
	CONSTRAINT uq_classes_code UNIQUE (code)
);
INSERT INTO "classes" VALUES('155899038b834c9eb686de20c6043b00','FFHCR','5b Geography','WRKMFFDRXHMBDDDB','{"games": ["fish"], "rounds": 4, "minutes": null, "turn_seconds": 30, "arrange_seconds": 20, "auto_next": false, "last_by_standing": false, "typed_names": false, "show_all": false, "beginner": true, "explorer": "scored", "hints": false, "harder": false, "reactions": false}',0,0,NULL,NULL,NULL,'[]','edf208b68a384fec8b762f48faec5a8b',1000156.5,1000153.0,1000156.0,44,'f8d5f380c378d1e0001c0ca6d1eab671',0,156.0,'',NULL,'',8,NULL,2,NULL,'8e592d9b8b8c4470947ae054c7bdb29d','');
CREATE TABLE courses (
	id VARCHAR NOT NULL, 
	class_id VARCHAR NOT NULL, 
	unit_id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	deck VARCHAR NOT NULL, 
	steps JSON NOT NULL, 
	created_at DOUBLE NOT NULL, 
	start VARCHAR NOT NULL, 
	zone VARCHAR NOT NULL, 
	holidays JSON NOT NULL, 
	given JSON NOT NULL, 
	due_at DOUBLE, 
	CONSTRAINT pk_courses PRIMARY KEY (id), 
	CONSTRAINT fk_courses_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "courses" VALUES('4bd08713f1b342c1b185cb806444a04b','155899038b834c9eb686de20c6043b00','801dff5dba02482e9fc00839e85d93ba','Week 3','f8d5f380c378d1e0001c0ca6d1eab671','[{"id": "4695187a3bed4f29abcb3a0807fe3572", "name": "Before", "day": 1, "kind": "check"}, {"id": "dcba8d3c82ad4309bf417ea51373fc7e", "name": "Week 1", "day": 1, "kind": "homework", "places": ["gdansk", "cologne", "valencia"], "goal": "cities", "amount": 3, "days": 6}, {"id": "76acea4297b14ba29e8fc09e3a7d6a49", "name": "Revision", "day": 8, "kind": "homework", "places": [], "goal": "minutes", "amount": 15, "days": 6}, {"id": "1b59632c507e4032851f894893ef918c", "name": "Final test", "day": 15, "kind": "test", "places": [], "ways": ["spot", "name"], "questions": 6, "minutes": 15, "at_home": false}, {"id": "cc820675e5584b02ac7dd6ac5970d17b", "name": "After", "day": 17, "kind": "check"}]',1000156.0,'1970-02-02','Europe/Berlin','[["1970-02-09", 1]]','[]',2761200.0);
CREATE TABLE credentials (
	secret VARCHAR NOT NULL, 
	membership_id VARCHAR NOT NULL, 
	is_spare BOOLEAN NOT NULL, 
	CONSTRAINT pk_credentials PRIMARY KEY (secret), 
	CONSTRAINT fk_credentials_membership_id FOREIGN KEY(membership_id) REFERENCES memberships (id) ON DELETE CASCADE
);
INSERT INTO "credentials" VALUES('MPTXKTCVJXWMKNKHPMDWCPXV','402199ec13264e63b6eb2a26d90c06c1',0);
INSERT INTO "credentials" VALUES('BTNJJFPWJXDDPTKBBXJTPXBH','ad5f7e54f5554ff0a9e0e35211853cc0',0);
INSERT INTO "credentials" VALUES('PVDXMBJRRKMMCHFVKXDXPJHC','c10a76939aa8405aa92d8864e9095cfd',0);
INSERT INTO "credentials" VALUES('WVMVTBKXFNCJ','443cf9e67dbc49d689fd7339d36c8974',0);
INSERT INTO "credentials" VALUES('PKRBCKMBFDVF','8666bcddb2834fed9305af07c4bc6ac3',0);
INSERT INTO "credentials" VALUES('MJNTVNDVWWFW','88e14a8b3ffd4e5f967ae8e69607a264',0);
INSERT INTO "credentials" VALUES('RMVWNVTKBMCF','a159fc68df1f446e87adf96f3e22ce43',0);
INSERT INTO "credentials" VALUES('HNVPRXXPKWJK','d1d63b3bb5c94b01bb6d9afd87c947cb',0);
INSERT INTO "credentials" VALUES('MXJKNJJMVFJW','a159fc68df1f446e87adf96f3e22ce43',1);
CREATE TABLE daily_deals (
	day VARCHAR NOT NULL, 
	game VARCHAR NOT NULL, 
	deck VARCHAR NOT NULL, 
	seed VARCHAR NOT NULL, 
	par INTEGER NOT NULL, 
	CONSTRAINT pk_daily_deals PRIMARY KEY (day)
);
INSERT INTO "daily_deals" VALUES('1970-01-12','connections','world','8974bb93613ca6087cee183ebe8e7ea57b6eb29d47166c303800c8356a9e813',24);
CREATE TABLE deals (
	table_id VARCHAR NOT NULL, 
	round INTEGER NOT NULL, 
	deck JSON NOT NULL, 
	CONSTRAINT pk_deals PRIMARY KEY (table_id, round), 
	CONSTRAINT fk_deals_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "deals" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',0,'[["paris","mexico-city"],["buenos-aires","warsaw"],["vancouver","delhi"],["port-moresby","dubai"],["lagos","mumbai"],["yangon","riga"],["bangkok","auckland"],["athens","tokyo"],["jakarta","johannesburg"],["seoul","prague"],["tunis","shanghai"],["guatemala-city","kuala-lumpur"],["kingston","rome"],["san-francisco","washington"],["amsterdam","montreal"],["halifax","seattle"],["sao-paulo","algiers"],["osaka","riyadh"],["stockholm","sapporo"],["quito","moscow"],["beijing","perth"],["nairobi","dublin"],["suva","cairo"],["manila","hong-kong"],["karachi","addis-ababa"],["beirut","phnom-penh"],["zurich","cape-town"],["port-of-spain","melbourne"],["rio-de-janeiro","los-angeles"],["atlanta","wellington"],["toronto","santiago"],["bogota","kinshasa"],["barcelona","havana"],["hanoi","budapest"],["santo-domingo","sydney"],["dakar","tijuana"],["bucharest","boston"],["anchorage","kyiv"],["baghdad","denver"],["san-juan","tehran"],["berlin","lima"],["london","new-york"]]');
INSERT INTO "deals" VALUES('affb82d0459f443d9b69987f76e92d0a',0,'[["karachi","kyiv"],["hong-kong","wellington"],["mumbai","santiago"],["shanghai","tijuana"],["atlanta","delhi"],["sapporo","halifax"],["athens","budapest"],["dakar","denver"],["havana","phnom-penh"],["london","toronto"],["yangon","montreal"],["anchorage","tehran"],["sydney","addis-ababa"],["dubai","mexico-city"],["tunis","berlin"],["los-angeles","quito"],["moscow","boston"],["stockholm","kuala-lumpur"],["perth","nairobi"],["port-of-spain","san-francisco"],["guatemala-city","johannesburg"],["buenos-aires","paris"],["seoul","new-york"],["riyadh","amsterdam"],["dublin","port-moresby"],["melbourne","sao-paulo"],["kingston","warsaw"],["cape-town","bangkok"],["kinshasa","algiers"],["washington","bogota"],["beijing","seattle"],["santo-domingo","rio-de-janeiro"],["baghdad","jakarta"],["zurich","bucharest"],["cairo","lagos"],["manila","barcelona"],["auckland","tokyo"],["lima","prague"],["osaka","riga"],["rome","san-juan"],["suva","beirut"],["vancouver","hanoi"]]');
INSERT INTO "deals" VALUES('affb82d0459f443d9b69987f76e92d0a',1,'[["johannesburg","anchorage"],["guatemala-city","melbourne"],["kuala-lumpur","los-angeles"],["zurich","atlanta"],["seoul","barcelona"],["nairobi","quito"],["shanghai","lagos"],["osaka","stockholm"],["sapporo","addis-ababa"],["algiers","riyadh"],["wellington","washington"],["cairo","yangon"],["san-juan","tunis"],["athens","dublin"],["montreal","beirut"],["beijing","amsterdam"],["kinshasa","prague"],["paris","lima"],["dakar","hanoi"],["boston","dubai"],["tokyo","kingston"],["moscow","mexico-city"],["seattle","sydney"],["baghdad","cape-town"],["buenos-aires","havana"],["kyiv","jakarta"],["port-moresby","delhi"],["santiago","auckland"],["tehran","tijuana"],["budapest","suva"],["halifax","rome"],["mumbai","santo-domingo"],["new-york","san-francisco"],["port-of-spain","riga"],["vancouver","bogota"],["phnom-penh","toronto"],["denver","perth"],["hong-kong","bucharest"],["manila","berlin"],["london","karachi"],["sao-paulo","bangkok"],["warsaw","rio-de-janeiro"]]');
INSERT INTO "deals" VALUES('c9e8f53edba544d0878315ffc5ca40e1',0,'[["nairobi","london"],["montreal","anchorage"],["vienna","guangzhou"],["quito","wellington"],["cape-town","auckland"],["dhaka","miami"],["paris","moscow"],["athens","karachi"],["singapore","djibouti"],["baku","gibraltar"],["denver","toronto"],["lisbon","helsinki"],["port-of-spain","bucharest"],["boston","seattle"],["mexico-city","budapest"],["darwin","kunming"],["bogota","yangon"],["rio-de-janeiro","mumbai"],["beijing","kingston"],["kinshasa","new-york"],["amsterdam","port-moresby"],["san-francisco","phnom-penh"],["sapporo","sydney"],["osaka","kyiv"],["panama-city","istanbul"],["tokyo","hanoi"],["lagos","tijuana"],["los-angeles","suva"],["dubai","zurich"],["shanghai","jakarta"],["johannesburg","sao-paulo"],["berlin","riga"],["havana","dakar"],["beirut","seoul"],["praia","chicago"],["honolulu","papeete"],["hong-kong","dublin"],["addis-ababa","buenos-aires"],["rome","halifax"],["riyadh","santo-domingo"],["delhi","perth"],["tunis","san-juan"],["houston","khartoum"],["amman","recife"],["kuala-lumpur","stockholm"],["lima","manila"],["tehran","barcelona"],["algiers","atlanta"],["prague","melbourne"],["vladivostok","caracas"],["santiago","guatemala-city"],["vancouver","baghdad"],["warsaw","washington"],["guadalajara","reykjavik"],["bangkok","cairo"]]');
INSERT INTO "deals" VALUES('c9e8f53edba544d0878315ffc5ca40e1',1,'[["santiago","osaka"],["karachi","amsterdam"],["prague","algiers"],["kinshasa","wellington"],["recife","amman"],["mumbai","beirut"],["athens","bucharest"],["lisbon","kunming"],["beijing","yangon"],["san-francisco","addis-ababa"],["tunis","hanoi"],["chicago","panama-city"],["boston","vancouver"],["baghdad","lima"],["baku","reykjavik"],["djibouti","vienna"],["gibraltar","houston"],["honolulu","guadalajara"],["guangzhou","praia"],["moscow","washington"],["hong-kong","rio-de-janeiro"],["tehran","phnom-penh"],["dhaka","khartoum"],["delhi","auckland"],["santo-domingo","kyiv"],["istanbul","caracas"],["mexico-city","johannesburg"],["denver","toronto"],["berlin","halifax"],["jakarta","perth"],["manila","seattle"],["london","los-angeles"],["helsinki","singapore"],["sapporo","suva"],["port-of-spain","atlanta"],["anchorage","quito"],["san-juan","dubai"],["port-moresby","rome"],["montreal","nairobi"],["seoul","buenos-aires"],["tijuana","paris"],["guatemala-city","zurich"],["kuala-lumpur","cairo"],["dakar","stockholm"],["papeete","vladivostok"],["kingston","sydney"],["riga","sao-paulo"],["darwin","miami"],["bangkok","shanghai"],["lagos","warsaw"],["barcelona","new-york"],["cape-town","melbourne"],["bogota","dublin"],["budapest","riyadh"],["havana","tokyo"]]');
INSERT INTO "deals" VALUES('86bbfbe67d8e494d8417f17c83741c50',0,'[["kinshasa","seattle"],["tehran","san-francisco"],["yangon","havana"],["washington","riyadh"],["addis-ababa","suva"],["istanbul","lisbon"],["seoul","mumbai"],["lagos","kingston"],["khartoum","reykjavik"],["cape-town","santiago"],["vladivostok","panama-city"],["baghdad","sydney"],["dubai","hanoi"],["melbourne","buenos-aires"],["kyiv","athens"],["kunming","amman"],["guangzhou","baku"],["mexico-city","sao-paulo"],["vienna","houston"],["rome","bangkok"],["tunis","delhi"],["praia","recife"],["djibouti","caracas"],["budapest","rio-de-janeiro"],["miami","guadalajara"],["dublin","manila"],["dakar","cairo"],["sapporo","barcelona"],["darwin","papeete"],["gibraltar","chicago"],["vancouver","paris"],["toronto","shanghai"],["moscow","atlanta"],["nairobi","osaka"],["bogota","beijing"],["jakarta","tokyo"],["port-of-spain","kuala-lumpur"],["hong-kong","port-moresby"],["riga","auckland"],["bucharest","denver"],["beirut","boston"],["anchorage","prague"],["wellington","stockholm"],["dhaka","singapore"],["tijuana","london"],["montreal","guatemala-city"],["berlin","los-angeles"],["johannesburg","quito"],["new-york","san-juan"],["amsterdam","karachi"],["phnom-penh","algiers"],["halifax","santo-domingo"],["helsinki","honolulu"],["lima","perth"],["zurich","warsaw"]]');
INSERT INTO "deals" VALUES('742508690ecf4fddb0cc255929651197',0,'[["stockholm","addis-ababa"],["kinshasa","santiago"],["dakar","auckland"],["riga","kingston"],["buenos-aires","tunis"],["guatemala-city","osaka"],["shanghai","los-angeles"],["tehran","vancouver"],["rome","halifax"],["barcelona","hanoi"],["seattle","lima"],["hong-kong","san-francisco"],["rio-de-janeiro","bucharest"],["algiers","yangon"],["amsterdam","cairo"],["moscow","tijuana"],["lagos","bogota"],["london","perth"],["sao-paulo","athens"],["santo-domingo","karachi"],["havana","bangkok"],["nairobi","port-of-spain"],["baghdad","seoul"],["zurich","cape-town"],["sapporo","wellington"],["beijing","dublin"],["manila","boston"],["sydney","berlin"],["delhi","washington"],["new-york","mumbai"],["montreal","mexico-city"],["atlanta","denver"],["dubai","anchorage"],["warsaw","melbourne"],["prague","phnom-penh"],["paris","beirut"],["riyadh","suva"],["san-juan","kuala-lumpur"],["port-moresby","kyiv"],["quito","jakarta"],["johannesburg","toronto"],["budapest","tokyo"]]');
INSERT INTO "deals" VALUES('e2f4d6d976734b7f9a1acc31ab4ff6ea',0,'[["sao-paulo","shanghai"],["washington","bucharest"],["algiers","los-angeles"],["auckland","boston"],["seoul","santo-domingo"],["kingston","quito"],["rome","mumbai"],["nairobi","london"],["jakarta","tijuana"],["beijing","tunis"],["hong-kong","yangon"],["suva","berlin"],["karachi","anchorage"],["halifax","athens"],["amsterdam","riga"],["budapest","paris"],["san-juan","san-francisco"],["osaka","lima"],["warsaw","baghdad"],["manila","vancouver"],["beirut","new-york"],["port-of-spain","phnom-penh"],["cape-town","atlanta"],["sydney","tehran"],["hanoi","mexico-city"],["denver","stockholm"],["buenos-aires","perth"],["toronto","guatemala-city"],["montreal","riyadh"],["tokyo","dublin"],["cairo","sapporo"],["seattle","prague"],["melbourne","barcelona"],["lagos","moscow"],["port-moresby","kinshasa"],["bogota","johannesburg"],["zurich","kuala-lumpur"],["bangkok","kyiv"],["dubai","santiago"],["addis-ababa","delhi"],["havana","wellington"],["rio-de-janeiro","dakar"]]');
INSERT INTO "deals" VALUES('c6f37a798c474531991b6ae2b2019e99',0,'[["amsterdam","chisinau"],["odesa","vienna"],["edinburgh","lisbon"],["g2519240","london"],["cologne","riga"],["budapest","g3102014"],["gdansk","seville"],["sarajevo","cardiff"],["minsk","oran"],["g2521978","naples"],["gothenburg","g2512989"],["casablanca","berlin"],["zagreb","frankfurt"],["tripoli","copenhagen"],["warsaw","moscow"],["helsinki","g2513416"],["kyiv","salzburg"],["krakow","dublin"],["gibraltar","manchester"],["g2910831","g3088171"],["belgrade","valencia"],["g2825297","oslo"],["bucharest","porto"],["vilnius","munich"],["g3081368","tallinn"],["tunis","g3104324"],["g2911298","stockholm"],["marseille","bordeaux"],["ljubljana","bergen"],["toulouse","brussels"],["g3083829","rome"],["madrid","g2520600"],["g2510409","g2514256"],["g3106672","saint-petersburg"],["g468902","rabat"],["g2935022","lviv"],["g3093133","marrakesh"],["barcelona","turku"],["milan","strasbourg"],["algiers","kharkiv"],["prague","zurich"],["paris","luxembourg"]]');
CREATE TABLE decks (
	"key" VARCHAR NOT NULL, 
	file VARCHAR NOT NULL, 
	CONSTRAINT pk_decks PRIMARY KEY ("key")
);
INSERT INTO "decks" VALUES('f8d5f380c378d1e0001c0ca6d1eab671','{"format":"cosmopolis-deck/1","id":"b06328ef02ed4efe9ff42e9026444a6a","name":"Week 3","regions":[{"id":"region-1","name":"Around Stockholm","unnamed":true,"cities":[{"id":"stockholm","name":"Stockholm","country":"SE","latitude":59.33,"longitude":18.07,"timezone":"Europe/Stockholm","population":1515017,"state":"SE-AB","capital":true,"focus":false},{"id":"oslo","name":"Oslo","country":"NO","latitude":59.91,"longitude":10.75,"timezone":"Europe/Oslo","population":1082575,"state":"NO-03","capital":true,"focus":false},{"id":"helsinki","name":"Helsinki","country":"FI","latitude":60.17,"longitude":24.94,"timezone":"Europe/Helsinki","population":658864,"state":"FI-18","capital":true,"focus":false},{"id":"gothenburg","name":"Gothenburg","country":"SE","latitude":57.71,"longitude":11.97,"timezone":"Europe/Stockholm","population":608462,"state":"SE-O","capital":false,"focus":false},{"id":"tallinn","name":"Tallinn","country":"EE","latitude":59.44,"longitude":24.75,"timezone":"Europe/Tallinn","population":394024,"state":"EE-37","capital":true,"focus":false},{"id":"bergen","name":"Bergen","country":"NO","latitude":60.39,"longitude":5.32,"timezone":"Europe/Oslo","population":294029,"state":"NO-46","capital":false,"focus":false},{"id":"turku","name":"Turku","country":"FI","latitude":60.45,"longitude":22.27,"timezone":"Europe/Helsinki","population":206655,"state":"FI-19","capital":false,"focus":false}]},{"id":"region-2","name":"Around Danzig","unnamed":true,"cities":[{"id":"gdansk","name":"Danzig","country":"PL","latitude":54.35,"longitude":18.65,"timezone":"Europe/Warsaw","population":487371,"state":"PL-PM","capital":false,"focus":true},{"id":"warsaw","name":"Warsaw","country":"PL","latitude":52.23,"longitude":21.01,"timezone":"Europe/Warsaw","population":1702139,"state":"PL-MZ","capital":true,"focus":false},{"id":"riga","name":"Riga","country":"LV","latitude":56.95,"longitude":24.11,"timezone":"Europe/Riga","population":742572,"state":"LV-RIG","capital":true,"focus":false},{"id":"g3093133","name":"\u0141\u00f3d\u017a","country":"PL","latitude":51.771,"longitude":19.474,"timezone":"Europe/Warsaw","population":639890,"state":"PL-LD","capital":false,"focus":false},{"id":"vilnius","name":"Vilnius","country":"LT","latitude":54.69,"longitude":25.28,"timezone":"Europe/Vilnius","population":542366,"state":"LT-VL","capital":true,"focus":false},{"id":"g3088171","name":"Pozna\u0144","country":"PL","latitude":52.407,"longitude":16.93,"timezone":"Europe/Warsaw","population":536151,"state":"PL-WP","capital":false,"focus":false},{"id":"g3102014","name":"Bydgoszcz","country":"PL","latitude":53.123,"longitude":18.008,"timezone":"Europe/Warsaw","population":330038,"state":"PL-KP","capital":false,"focus":false}]},{"id":"region-3","name":"Around Moscow","unnamed":true,"cities":[{"id":"moscow","name":"Moscow","country":"RU","latitude":55.75,"longitude":37.62,"timezone":"Europe/Moscow","population":10381222,"state":"RU-MOW","capital":true,"focus":false},{"id":"saint-petersburg","name":"Saint Petersburg","country":"RU","latitude":59.94,"longitude":30.31,"timezone":"Europe/Moscow","population":5351935,"state":"RU-SPE","capital":false,"focus":false},{"id":"kyiv","name":"Kyiv","country":"UA","latitude":50.45,"longitude":30.52,"timezone":"Europe/Kyiv","population":2952301,"state":"UA-30","capital":true,"focus":false},{"id":"minsk","name":"Minsk","country":"BY","latitude":53.9,"longitude":27.57,"timezone":"Europe/Minsk","population":1742124,"state":"BY-HM","capital":true,"focus":false},{"id":"kharkiv","name":"Kharkiv","country":"UA","latitude":49.98,"longitude":36.25,"timezone":"Europe/Kyiv","population":1421125,"state":"UA-63","capital":false,"focus":false},{"id":"odesa","name":"Odesa","country":"UA","latitude":46.49,"longitude":30.74,"timezone":"Europe/Kyiv","population":1010537,"state":"UA-51","capital":false,"focus":false},{"id":"g468902","name":"Yaroslavl","country":"RU","latitude":57.63,"longitude":39.874,"timezone":"Europe/Moscow","population":608722,"state":"RU-YAR","capital":false,"focus":false}]},{"id":"region-4","name":"Around Berlin","unnamed":true,"cities":[{"id":"berlin","name":"Berlin","country":"DE","latitude":52.52,"longitude":13.41,"timezone":"Europe/Berlin","population":3426354,"state":"DE-BE","capital":true,"focus":false},{"id":"g2911298","name":"Hamburg","country":"DE","latitude":53.551,"longitude":9.993,"timezone":"Europe/Berlin","population":1973896,"state":"DE-HH","capital":false,"focus":false},{"id":"prague","name":"Prague","country":"CZ","latitude":50.09,"longitude":14.42,"timezone":"Europe/Prague","population":1165581,"state":"CZ-PR","capital":true,"focus":false},{"id":"copenhagen","name":"Copenhagen","country":"DK","latitude":55.68,"longitude":12.57,"timezone":"Europe/Copenhagen","population":1153615,"state":"DK-84","capital":true,"focus":false},{"id":"g3081368","name":"Wroc\u0142aw","country":"PL","latitude":51.103,"longitude":17.03,"timezone":"Europe/Warsaw","population":672545,"state":"PL-DS","capital":false,"focus":false},{"id":"g2935022","name":"Dresden","country":"DE","latitude":51.051,"longitude":13.738,"timezone":"Europe/Berlin","population":564904,"state":"DE-SN","capital":false,"focus":false},{"id":"g3083829","name":"Szczecin","country":"PL","latitude":53.429,"longitude":14.553,"timezone":"Europe/Warsaw","population":395513,"state":"PL-ZP","capital":false,"focus":false}]},{"id":"region-5","name":"Around London","unnamed":true,"cities":[{"id":"london","name":"London","country":"GB","latitude":51.51,"longitude":-0.13,"timezone":"Europe/London","population":8961989,"state":"GB-ENG","capital":true,"focus":false},{"id":"paris","name":"Paris","country":"FR","latitude":48.85,"longitude":2.35,"timezone":"Europe/Paris","population":2138551,"state":"FR-IDF","capital":true,"focus":false},{"id":"dublin","name":"Dublin","country":"IE","latitude":53.33,"longitude":-6.25,"timezone":"Europe/Dublin","population":1024027,"state":"IE-D","capital":true,"focus":false},{"id":"amsterdam","name":"Amsterdam","country":"NL","latitude":52.37,"longitude":4.89,"timezone":"Europe/Amsterdam","population":741636,"state":"NL-NH","capital":true,"focus":false},{"id":"manchester","name":"Manchester","country":"GB","latitude":53.48,"longitude":-2.24,"timezone":"Europe/London","population":568996,"state":"GB-ENG","capital":false,"focus":false},{"id":"edinburgh","name":"Edinburgh","country":"GB","latitude":55.95,"longitude":-3.2,"timezone":"Europe/London","population":514990,"state":"GB-SCT","capital":false,"focus":false},{"id":"cardiff","name":"Cardiff","country":"GB","latitude":51.48,"longitude":-3.18,"timezone":"Europe/London","population":372089,"state":"GB-WLS","capital":false,"focus":false}]},{"id":"region-6","name":"Around K\u00f6ln","unnamed":true,"cities":[{"id":"cologne","name":"K\u00f6ln","country":"DE","latitude":50.93,"longitude":6.95,"timezone":"Europe/Berlin","population":1024621,"state":"DE-NW","capital":false,"focus":true},{"id":"brussels","name":"Brussels","country":"BE","latitude":50.85,"longitude":4.35,"timezone":"Europe/Brussels","population":1019022,"state":"BE-BRU","capital":true,"focus":false},{"id":"frankfurt","name":"Frankfurt","country":"DE","latitude":50.12,"longitude":8.68,"timezone":"Europe/Berlin","population":650000,"state":"DE-HE","capital":false,"focus":false},{"id":"g2825297","name":"Stuttgart","country":"DE","latitude":48.782,"longitude":9.177,"timezone":"Europe/Berlin","population":612663,"state":"DE-BW","capital":false,"focus":false},{"id":"g2910831","name":"Hannover","country":"DE","latitude":52.371,"longitude":9.733,"timezone":"Europe/Berlin","population":515140,"state":"DE-NI","capital":false,"focus":false},{"id":"strasbourg","name":"Strasbourg","country":"FR","latitude":48.58,"longitude":7.75,"timezone":"Europe/Paris","population":274845,"state":"FR-GES","capital":false,"focus":false},{"id":"luxembourg","name":"Luxembourg","country":"LU","latitude":49.61,"longitude":6.13,"timezone":"Europe/Luxembourg","population":76684,"state":"LU-LU","capital":true,"focus":false}]},{"id":"region-7","name":"Around Vienna","unnamed":true,"cities":[{"id":"vienna","name":"Vienna","country":"AT","latitude":48.21,"longitude":16.37,"timezone":"Europe/Vienna","population":1691468,"state":"AT-9","capital":true,"focus":false},{"id":"munich","name":"Munich","country":"DE","latitude":48.14,"longitude":11.58,"timezone":"Europe/Berlin","population":1505005,"state":"DE-BY","capital":false,"focus":false},{"id":"milan","name":"Milan","country":"IT","latitude":45.46,"longitude":9.19,"timezone":"Europe/Rome","population":1371498,"state":"IT-25","capital":false,"focus":false},{"id":"zagreb","name":"Zagreb","country":"HR","latitude":45.81,"longitude":15.98,"timezone":"Europe/Zagreb","population":663592,"state":"HR-21","capital":true,"focus":false},{"id":"zurich","name":"Z\u00fcrich","country":"CH","latitude":47.37,"longitude":8.55,"timezone":"Europe/Zurich","population":415367,"state":"CH-ZH","capital":false,"focus":false},{"id":"ljubljana","name":"Ljubljana","country":"SI","latitude":46.05,"longitude":14.51,"timezone":"Europe/Ljubljana","population":272220,"state":"SI-OSR","capital":true,"focus":false},{"id":"salzburg","name":"Salzburg","country":"AT","latitude":47.8,"longitude":13.04,"timezone":"Europe/Vienna","population":157245,"state":"AT-5","capital":false,"focus":false}]},{"id":"region-8","name":"Around Bucharest","unnamed":true,"cities":[{"id":"bucharest","name":"Bucharest","country":"RO","latitude":44.43,"longitude":26.11,"timezone":"Europe/Bucharest","population":1877155,"state":"RO-B","capital":true,"focus":false},{"id":"budapest","name":"Budapest","country":"HU","latitude":47.5,"longitude":19.04,"timezone":"Europe/Budapest","population":1741041,"state":"HU-BU","capital":true,"focus":false},{"id":"belgrade","name":"Belgrade","country":"RS","latitude":44.8,"longitude":20.47,"timezone":"Europe/Belgrade","population":1273651,"state":"RS-00","capital":true,"focus":false},{"id":"krakow","name":"Krak\u00f3w","country":"PL","latitude":50.06,"longitude":19.94,"timezone":"Europe/Warsaw","population":816614,"state":"PL-MA","capital":false,"focus":false},{"id":"lviv","name":"Lviv","country":"UA","latitude":49.84,"longitude":24.02,"timezone":"Europe/Kyiv","population":717273,"state":"UA-46","capital":false,"focus":false},{"id":"sarajevo","name":"Sarajevo","country":"BA","latitude":43.85,"longitude":18.36,"timezone":"Europe/Sarajevo","population":696731,"state":"BA-BIH","capital":true,"focus":false},{"id":"chisinau","name":"Chi\u0219in\u0103u","country":"MD","latitude":47.01,"longitude":28.86,"timezone":"Europe/Chisinau","population":635994,"state":"MD-CU","capital":true,"focus":false}]},{"id":"region-9","name":"Around Madrid","unnamed":true,"cities":[{"id":"madrid","name":"Madrid","country":"ES","latitude":40.42,"longitude":-3.7,"timezone":"Europe/Madrid","population":3255944,"state":"ES-MD","capital":true,"focus":false},{"id":"lisbon","name":"Lisbon","country":"PT","latitude":38.73,"longitude":-9.15,"timezone":"Europe/Lisbon","population":517802,"state":"PT-11","capital":true,"focus":false},{"id":"g2519240","name":"C\u00f3rdoba","country":"ES","latitude":37.892,"longitude":-4.773,"timezone":"Europe/Madrid","population":325708,"state":"ES-AN","capital":false,"focus":false},{"id":"g3106672","name":"Valladolid","country":"ES","latitude":41.655,"longitude":-4.724,"timezone":"Europe/Madrid","population":300618,"state":"ES-CL","capital":false,"focus":false},{"id":"bordeaux","name":"Bordeaux","country":"FR","latitude":44.84,"longitude":-0.58,"timezone":"Europe/Paris","population":265328,"state":"FR-NAQ","capital":false,"focus":false},{"id":"porto","name":"Porto","country":"PT","latitude":41.15,"longitude":-8.61,"timezone":"Europe/Lisbon","population":252687,"state":"PT-13","capital":false,"focus":false},{"id":"g2510409","name":"Toledo","country":"ES","latitude":39.858,"longitude":-4.023,"timezone":"Europe/Madrid","population":86526,"state":"ES-CM","capital":false,"focus":false}]},{"id":"region-10","name":"Around Valencia","unnamed":true,"cities":[{"id":"valencia","name":"Valencia","country":"ES","latitude":39.47,"longitude":-0.38,"timezone":"Europe/Madrid","population":824340,"state":"ES-VC","capital":false,"focus":true},{"id":"barcelona","name":"Barcelona","country":"ES","latitude":41.39,"longitude":2.16,"timezone":"Europe/Madrid","population":1686208,"state":"ES-CT","capital":false,"focus":false},{"id":"oran","name":"Oran","country":"DZ","latitude":35.7,"longitude":-0.64,"timezone":"Africa/Algiers","population":803329,"state":"DZ-31","capital":false,"focus":false},{"id":"g3104324","name":"Zaragoza","country":"ES","latitude":41.656,"longitude":-0.877,"timezone":"Europe/Madrid","population":686986,"state":"ES-AR","capital":false,"focus":false},{"id":"toulouse","name":"Toulouse","country":"FR","latitude":43.6,"longitude":1.44,"timezone":"Europe/Paris","population":511684,"state":"FR-OCC","capital":false,"focus":false},{"id":"g2513416","name":"Murcia","country":"ES","latitude":37.987,"longitude":-1.13,"timezone":"Europe/Madrid","population":471982,"state":"ES-MC","capital":false,"focus":false},{"id":"g2521978","name":"Alicante","country":"ES","latitude":38.345,"longitude":-0.481,"timezone":"Europe/Madrid","population":348901,"state":"ES-VC","capital":false,"focus":false}]},{"id":"region-11","name":"Around Rome","unnamed":true,"cities":[{"id":"algiers","name":"Algiers","country":"DZ","latitude":36.73,"longitude":3.09,"timezone":"Africa/Algiers","population":2364230,"state":"DZ-16","capital":true,"focus":false},{"id":"rome","name":"Rome","country":"IT","latitude":41.89,"longitude":12.51,"timezone":"Europe/Rome","population":2318895,"state":"IT-62","capital":true,"focus":false},{"id":"tripoli","name":"Tripoli","country":"LY","latitude":32.89,"longitude":13.19,"timezone":"Africa/Tripoli","population":1302947,"state":"LY-TB","capital":true,"focus":false},{"id":"naples","name":"Naples","country":"IT","latitude":40.85,"longitude":14.27,"timezone":"Europe/Rome","population":909048,"state":"IT-72","capital":false,"focus":false},{"id":"marseille","name":"Marseille","country":"FR","latitude":43.3,"longitude":5.38,"timezone":"Europe/Paris","population":877215,"state":"FR-PAC","capital":false,"focus":false},{"id":"tunis","name":"Tunis","country":"TN","latitude":36.82,"longitude":10.17,"timezone":"Africa/Tunis","population":693210,"state":"TN-11","capital":true,"focus":false},{"id":"g2512989","name":"Palma","country":"ES","latitude":39.569,"longitude":2.65,"timezone":"Europe/Madrid","population":438234,"state":"ES-IB","capital":false,"focus":false}]},{"id":"region-12","name":"Around Casablanca","unnamed":true,"cities":[{"id":"casablanca","name":"Casablanca","country":"MA","latitude":33.59,"longitude":-7.61,"timezone":"Africa/Casablanca","population":3665954,"state":"MA-06","capital":false,"focus":false},{"id":"rabat","name":"Rabat","country":"MA","latitude":34.01,"longitude":-6.83,"timezone":"Africa/Casablanca","population":1655753,"state":"MA-04","capital":true,"focus":false},{"id":"marrakesh","name":"Marrakesh","country":"MA","latitude":31.63,"longitude":-8.0,"timezone":"Africa/Casablanca","population":995871,"state":"MA-07","capital":false,"focus":false},{"id":"seville","name":"Seville","country":"ES","latitude":37.38,"longitude":-5.97,"timezone":"Europe/Madrid","population":686741,"state":"ES-AN","capital":false,"focus":false},{"id":"g2514256","name":"M\u00e1laga","country":"ES","latitude":36.72,"longitude":-4.42,"timezone":"Europe/Madrid","population":592346,"state":"ES-AN","capital":false,"focus":false},{"id":"g2520600","name":"C\u00e1diz","country":"ES","latitude":36.527,"longitude":-6.289,"timezone":"Europe/Madrid","population":116979,"state":"ES-AN","capital":false,"focus":false},{"id":"gibraltar","name":"Gibraltar","country":"GI","latitude":36.14,"longitude":-5.35,"timezone":"Europe/Gibraltar","population":26544,"capital":false,"focus":false}]}]}');
CREATE TABLE desks (
	id VARCHAR NOT NULL, 
	"key" VARCHAR NOT NULL, 
	key_saved BOOLEAN NOT NULL, 
	is_sealed BOOLEAN NOT NULL, 
	name VARCHAR NOT NULL, 
	created_at DOUBLE NOT NULL, 
	used_at DOUBLE NOT NULL, 
	host_id VARCHAR, 
	holder_id VARCHAR, 
	CONSTRAINT pk_desks PRIMARY KEY (id), 
	CONSTRAINT fk_desks_host_id FOREIGN KEY(host_id) REFERENCES desks (id) ON DELETE CASCADE, 
	CONSTRAINT fk_desks_holder_id FOREIGN KEY(holder_id) REFERENCES desks (id) ON DELETE SET NULL, 
	CONSTRAINT uq_desks_key UNIQUE ("key")
);
INSERT INTO "desks" VALUES('8e592d9b8b8c4470947ae054c7bdb29d','XHTBTKKJRWFDJHMFPDCDXPKNHHRTVVXW',0,0,'',1000153.0,153.0,NULL,NULL);
INSERT INTO "desks" VALUES('e666cfbd731a497da7bff4bd8e8105cf','PRPVNRRWXBNBMFDWWJCKNRBJVWXMTVDB',1,1,'Ms Cover',1000156.0,156.0,'8e592d9b8b8c4470947ae054c7bdb29d',NULL);
CREATE TABLE "final_places" (
	tournament_id VARCHAR NOT NULL, 
	pupil_id VARCHAR NOT NULL, 
	place INTEGER, 
	CONSTRAINT pk_final_places PRIMARY KEY (tournament_id, pupil_id), 
	CONSTRAINT fk_final_places_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE, 
	CONSTRAINT fk_final_places_pupil_id FOREIGN KEY(pupil_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "final_places" VALUES('a5fa1a8d7bfb470fa1bd585edf13e320','443cf9e67dbc49d689fd7339d36c8974',1);
INSERT INTO "final_places" VALUES('a5fa1a8d7bfb470fa1bd585edf13e320','8666bcddb2834fed9305af07c4bc6ac3',2);
INSERT INTO "final_places" VALUES('a5fa1a8d7bfb470fa1bd585edf13e320','88e14a8b3ffd4e5f967ae8e69607a264',3);
INSERT INTO "final_places" VALUES('a5fa1a8d7bfb470fa1bd585edf13e320','a159fc68df1f446e87adf96f3e22ce43',3);
INSERT INTO "final_places" VALUES('a5fa1a8d7bfb470fa1bd585edf13e320','d1d63b3bb5c94b01bb6d9afd87c947cb',3);
CREATE TABLE handouts (
	assignment_id VARCHAR NOT NULL, 
	pupil_id VARCHAR NOT NULL, 
	excused BOOLEAN NOT NULL, 
	opened BOOLEAN NOT NULL, 
	absent BOOLEAN NOT NULL, 
	tallies JSON NOT NULL, 
	progress DOUBLE NOT NULL, 
	typed DOUBLE, 
	worked_at DOUBLE, 
	CONSTRAINT pk_handouts PRIMARY KEY (assignment_id, pupil_id), 
	CONSTRAINT fk_handouts_assignment_id FOREIGN KEY(assignment_id) REFERENCES assignments (id) ON DELETE CASCADE, 
	CONSTRAINT fk_handouts_pupil_id FOREIGN KEY(pupil_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "handouts" VALUES('e9f1010755b241e9aba1492f58780f4f','443cf9e67dbc49d689fd7339d36c8974',0,0,0,'{}',0.0,NULL,NULL);
INSERT INTO "handouts" VALUES('e9f1010755b241e9aba1492f58780f4f','8666bcddb2834fed9305af07c4bc6ac3',0,0,0,'{}',0.0,NULL,NULL);
INSERT INTO "handouts" VALUES('e9f1010755b241e9aba1492f58780f4f','88e14a8b3ffd4e5f967ae8e69607a264',0,0,0,'{}',0.0,NULL,NULL);
INSERT INTO "handouts" VALUES('e9f1010755b241e9aba1492f58780f4f','a159fc68df1f446e87adf96f3e22ce43',0,0,0,'{}',0.0,NULL,NULL);
INSERT INTO "handouts" VALUES('e9f1010755b241e9aba1492f58780f4f','d1d63b3bb5c94b01bb6d9afd87c947cb',0,0,0,'{}',0.0,NULL,NULL);
INSERT INTO "handouts" VALUES('671e0c947f0d4c38a275dd6dbf3d1c46','443cf9e67dbc49d689fd7339d36c8974',0,0,0,'{"gdansk": [1, 1, 0, true]}',1.0,NULL,1000156.0);
CREATE TABLE learners (
	id VARCHAR NOT NULL, 
	guide VARCHAR, 
	guide_steps JSON NOT NULL, 
	guided JSON NOT NULL, 
	met JSON NOT NULL, 
	streak INTEGER NOT NULL, 
	active_at DOUBLE NOT NULL, deck VARCHAR DEFAULT 'world' NOT NULL, bests JSON DEFAULT '{}' NOT NULL, used_at DOUBLE DEFAULT '0' NOT NULL, attempt_id VARCHAR, played JSON, 
	CONSTRAINT pk_learners PRIMARY KEY (id), 
	CONSTRAINT fk_learners_id FOREIGN KEY(id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "learners" VALUES('6d699b4a39424b439c52fce7fa41dcd7',NULL,'{}','[]','["addis-ababa", "algiers", "anchorage", "athens", "bangkok", "buenos-aires", "guatemala-city", "halifax", "havana", "jakarta", "kingston", "lagos", "los-angeles", "manila", "melbourne", "nairobi", "osaka", "paris", "perth", "phnom-penh", "port-moresby", "quito", "san-francisco", "santo-domingo", "seoul", "stockholm", "suva", "toronto", "tunis", "vancouver", "wellington", "yangon", "zurich"]',0,1000037.0,'world','{"pins": 0.0, "fish": 11.0}',37.0,NULL,'{"game": "fish", "deck": "world", "level": "", "has_won": false, "explorer": true}');
INSERT INTO "learners" VALUES('a7a1fd746cc2462a93aad07ffc50171e',NULL,'{}','[]','["addis-ababa", "algiers", "anchorage", "athens", "bangkok", "buenos-aires", "guatemala-city", "halifax", "havana", "jakarta", "kingston", "lagos", "los-angeles", "manila", "melbourne", "nairobi", "osaka", "paris", "perth", "phnom-penh", "port-moresby", "quito", "san-francisco", "santo-domingo", "seoul", "stockholm", "suva", "toronto", "tunis", "vancouver", "wellington", "yangon", "zurich"]',0,1000037.0,'world','{"pins": 0.0, "fish": 10.0}',37.0,NULL,'{"game": "fish", "deck": "world", "level": "", "has_won": false, "explorer": true}');
INSERT INTO "learners" VALUES('a1b4cec145e445458ba28380ddb95ea2',NULL,'{}','[]','["athens", "atlanta", "auckland", "beijing", "beirut", "boston", "cairo", "dubai", "guatemala-city", "havana", "hong-kong", "kingston", "montreal", "mumbai", "new-york", "osaka", "perth", "port-moresby", "riyadh", "santo-domingo", "sydney", "tehran", "tunis", "washington"]',0,1000092.0,'world','{"pins": 0.0, "rummy": 12.0}',92.0,NULL,NULL);
INSERT INTO "learners" VALUES('3d6333076e6d4aa585f043fbf0209b12',NULL,'{}','[]','["athens", "atlanta", "auckland", "beijing", "beirut", "boston", "cairo", "dubai", "guatemala-city", "havana", "hong-kong", "kingston", "montreal", "mumbai", "new-york", "osaka", "perth", "port-moresby", "riyadh", "santo-domingo", "sydney", "tehran", "tunis", "washington"]',0,1000092.0,'world','{"pins": 0.0, "rummy": 12.0}',92.0,NULL,NULL);
INSERT INTO "learners" VALUES('65e4c628532a48d192485464b63a316a',NULL,'{}','[]','["algiers", "amsterdam", "auckland", "beirut", "boston", "chicago", "dublin", "gibraltar", "lagos", "london", "montreal", "new-york", "paris", "perth", "rome", "stockholm", "sydney", "toronto", "tunis", "washington"]',0,1000153.0,'world','{"pins": 0.0, "connections": 12.0}',153.0,NULL,NULL);
INSERT INTO "learners" VALUES('d64d5929acad420b9ee24180d8aaafa1',NULL,'{}','[]','["algiers", "amsterdam", "auckland", "beirut", "boston", "chicago", "dublin", "gibraltar", "lagos", "london", "montreal", "new-york", "paris", "perth", "rome", "stockholm", "sydney", "toronto", "tunis", "washington"]',0,1000153.0,'world','{"pins": 0.0, "connections": 10.0}',153.0,NULL,NULL);
INSERT INTO "learners" VALUES('71bc87f6ae184c208535b8c0abd57455',NULL,'{}','[]','["mexico-city"]',0,1000153.0,'world','{}',153.0,'1233d3e4f74842c3a8f5a6397280100f',NULL);
INSERT INTO "learners" VALUES('443cf9e67dbc49d689fd7339d36c8974',NULL,'{}','[]','["algiers", "athens", "auckland", "baghdad", "beijing", "cape-town", "gdansk", "guatemala-city", "hanoi", "hong-kong", "kinshasa", "lagos", "manila", "nairobi", "port-of-spain", "rome", "san-juan", "santo-domingo", "seattle", "seoul", "shanghai", "sydney", "tehran", "tijuana"]',0,1000156.0,'world','{"pins": 0.0, "fish": 5.0, "placed": 1.0}',156.0,'2c3ac20cffaa4e50a49f2bc2e0e41e07',NULL);
INSERT INTO "learners" VALUES('8666bcddb2834fed9305af07c4bc6ac3',NULL,'{}','[]','["algiers", "athens", "auckland", "baghdad", "beijing", "cape-town", "guatemala-city", "hanoi", "hong-kong", "kinshasa", "lagos", "manila", "nairobi", "port-of-spain", "rome", "san-juan", "santo-domingo", "seattle", "seoul", "shanghai", "sydney", "tehran", "tijuana"]',0,1000155.5,'world','{"pins": 0.0, "fish": 3.0}',155.0,NULL,NULL);
INSERT INTO "learners" VALUES('88e14a8b3ffd4e5f967ae8e69607a264',NULL,'{}','[]','["algiers", "athens", "auckland", "baghdad", "beijing", "cape-town", "guatemala-city", "hanoi", "hong-kong", "kinshasa", "lagos", "manila", "nairobi", "port-of-spain", "rome", "san-juan", "santo-domingo", "seattle", "seoul", "shanghai", "sydney", "tehran", "tijuana"]',0,1000155.5,'world','{"pins": 0.0, "fish": 2.0}',155.0,NULL,NULL);
INSERT INTO "learners" VALUES('a159fc68df1f446e87adf96f3e22ce43',NULL,'{}','[]','["algiers", "athens", "auckland", "baghdad", "beijing", "cape-town", "guatemala-city", "hanoi", "hong-kong", "kinshasa", "lagos", "manila", "nairobi", "port-of-spain", "rome", "san-juan", "santo-domingo", "seattle", "seoul", "shanghai", "sydney", "tehran", "tijuana"]',0,1000155.5,'world','{"pins": 0.0, "fish": 2.0}',155.0,NULL,NULL);
INSERT INTO "learners" VALUES('d1d63b3bb5c94b01bb6d9afd87c947cb',NULL,'{}','[]','["algiers", "athens", "auckland", "baghdad", "beijing", "cape-town", "guatemala-city", "hanoi", "hong-kong", "kinshasa", "lagos", "manila", "nairobi", "port-of-spain", "rome", "san-juan", "santo-domingo", "seattle", "seoul", "shanghai", "sydney", "tehran", "tijuana"]',0,1000155.5,'world','{"pins": 0.0, "fish": 4.0}',155.0,NULL,NULL);
CREATE TABLE "memberships" (
	id VARCHAR NOT NULL, 
	role VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	person_id VARCHAR, 
	room_id VARCHAR, 
	class_id VARCHAR, 
	removed BOOLEAN NOT NULL, 
	joined_at DOUBLE NOT NULL, 
	bot_level VARCHAR, 
	unseen_table_id VARCHAR, 
	given VARCHAR, 
	family VARCHAR, 
	school_id VARCHAR, 
	badge VARCHAR, 
	chair INTEGER, 
	unseen_seat INTEGER, 
	number INTEGER, 
	watching BOOLEAN, 
	wants_rematch BOOLEAN, 
	code_shown BOOLEAN, 
	double_time BOOLEAN, 
	in_lesson BOOLEAN, 
	is_owner BOOLEAN, 
	away_since DOUBLE, 
	reseated_at DOUBLE, 
	apart_from JSON, 
	crew INTEGER, 
	left_at DOUBLE, 
	came_from VARCHAR, 
	desk_id VARCHAR, 
	comment VARCHAR DEFAULT (''), 
	CONSTRAINT pk_memberships PRIMARY KEY (id), 
	CONSTRAINT uq_memberships_room_id_person_id UNIQUE (room_id, person_id), 
	CONSTRAINT fk_memberships_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT fk_memberships_room_id FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE, 
	CONSTRAINT fk_memberships_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT fk_memberships_desk_id FOREIGN KEY(desk_id) REFERENCES desks (id) ON DELETE CASCADE
);
INSERT INTO "memberships" VALUES('402199ec13264e63b6eb2a26d90c06c1','member','Cheery Hare','6d699b4a39424b439c52fce7fa41dcd7','d173a71a3aba4235b40c56e84999b1ce',NULL,0,1000000.0,NULL,NULL,'','',NULL,'',0,0,NULL,0,0,0,0,0,NULL,NULL,NULL,'[]',NULL,NULL,NULL,NULL,'');
INSERT INTO "memberships" VALUES('58eb07c281334d549f27d7b889cbf659','member','Björn','a7a1fd746cc2462a93aad07ffc50171e','d173a71a3aba4235b40c56e84999b1ce',NULL,0,1000000.0,NULL,NULL,'','',NULL,'',1,0,NULL,0,0,0,0,0,NULL,NULL,NULL,'[]',NULL,NULL,NULL,NULL,'');
INSERT INTO "memberships" VALUES('2132df0f1c45474181c171b4403f5990','member','Cosy Owl',NULL,'d173a71a3aba4235b40c56e84999b1ce',NULL,0,1000000.0,'easy',NULL,'','',NULL,'',2,0,NULL,0,0,0,0,0,NULL,NULL,NULL,'[]',NULL,NULL,NULL,NULL,'');
INSERT INTO "memberships" VALUES('c14d706768bd49f89430ef07f67c2045','member','Frosty Orca','093c2d4d51784ebcb97de51ea9211055','d173a71a3aba4235b40c56e84999b1ce',NULL,0,1000000.0,NULL,NULL,'','',NULL,'',NULL,0,NULL,1,0,0,0,0,NULL,NULL,NULL,'[]',NULL,NULL,NULL,NULL,'');
INSERT INTO "memberships" VALUES('ad5f7e54f5554ff0a9e0e35211853cc0','member','Eager Tiger','a1b4cec145e445458ba28380ddb95ea2','cc958c0c6634413da0a5303c8758851f',NULL,0,1000037.0,NULL,NULL,'','',NULL,'',0,0,NULL,0,0,0,0,0,NULL,NULL,NULL,'[]',NULL,NULL,NULL,NULL,'');
INSERT INTO "memberships" VALUES('31e2831ebf114190810735d83bc84210','member','Björn','3d6333076e6d4aa585f043fbf0209b12','cc958c0c6634413da0a5303c8758851f',NULL,0,1000037.0,NULL,NULL,'','',NULL,'',1,0,NULL,0,0,0,0,0,NULL,NULL,NULL,'[]',NULL,NULL,NULL,NULL,'');
INSERT INTO "memberships" VALUES('c152eeb801ef41f09e5efba1179649fb','member','Lucky Falcon',NULL,'cc958c0c6634413da0a5303c8758851f',NULL,0,1000037.0,'easy',NULL,'','',NULL,'',2,0,NULL,0,0,0,0,0,NULL,NULL,NULL,'[]',NULL,NULL,NULL,NULL,'');
INSERT INTO "memberships" VALUES('b81dbdec521f4fc8931c45016e4fba2d','member','Daring Heron','39151812e1b9467daa86358c6af09514','cc958c0c6634413da0a5303c8758851f',NULL,0,1000037.0,NULL,NULL,'','',NULL,'',NULL,0,NULL,1,0,0,0,0,NULL,NULL,NULL,'[]',NULL,NULL,NULL,NULL,'');
INSERT INTO "memberships" VALUES('c10a76939aa8405aa92d8864e9095cfd','member','Jolly Hare','65e4c628532a48d192485464b63a316a','b3db0b85c59f46dcbaa636f8fa2f77ae',NULL,0,1000092.0,NULL,NULL,'','',NULL,'',0,0,NULL,0,0,0,0,0,NULL,NULL,NULL,'[]',NULL,NULL,NULL,NULL,'');
INSERT INTO "memberships" VALUES('81b6718ca3c4482c8c26afda95b91322','member','Björn','d64d5929acad420b9ee24180d8aaafa1','b3db0b85c59f46dcbaa636f8fa2f77ae',NULL,0,1000092.0,NULL,NULL,'','',NULL,'',1,0,NULL,0,0,0,0,0,NULL,NULL,NULL,'[]',NULL,NULL,NULL,NULL,'');
INSERT INTO "memberships" VALUES('6bf6fb37511745c7b7f64236f2481c8a','member','Swift Owl',NULL,'b3db0b85c59f46dcbaa636f8fa2f77ae',NULL,0,1000092.0,'easy',NULL,'','',NULL,'',2,0,NULL,0,0,0,0,0,NULL,NULL,NULL,'[]',NULL,NULL,NULL,NULL,'');
INSERT INTO "memberships" VALUES('c299f8d7e8064e87af867e15363ccad9','member','Lively Tiger','a393a8720bcd43f79624a3ce9375336f','b3db0b85c59f46dcbaa636f8fa2f77ae',NULL,0,1000092.0,NULL,NULL,'','',NULL,'',NULL,0,NULL,1,0,0,0,0,NULL,NULL,NULL,'[]',NULL,NULL,NULL,NULL,'');
INSERT INTO "memberships" VALUES('5742f48315e042e09c802402dc6ead6c','member','Cosy Robin','71bc87f6ae184c208535b8c0abd57455','b6a4895b092949acbb72c7d701eed41b',NULL,0,1000153.0,NULL,NULL,'','',NULL,'',0,0,NULL,0,0,0,0,0,NULL,1000153.0,NULL,'[]',NULL,NULL,NULL,NULL,'');
INSERT INTO "memberships" VALUES('95b099f3e8644c22982475d47009b826','member','Snowy Wolf',NULL,'b6a4895b092949acbb72c7d701eed41b',NULL,0,1000153.0,'medium',NULL,'','',NULL,'',1,0,NULL,0,0,0,0,0,NULL,NULL,NULL,'[]',NULL,NULL,NULL,NULL,'');
INSERT INTO "memberships" VALUES('f711638b885345e895a64a85c6cd233b','member','Calm Ibis',NULL,'b6a4895b092949acbb72c7d701eed41b',NULL,0,1000153.0,'medium',NULL,'','',NULL,'',2,0,NULL,0,0,0,0,0,NULL,NULL,NULL,'[]',NULL,NULL,NULL,NULL,'');
INSERT INTO "memberships" VALUES('67734e94a9bd4f33a52831a0fc58b1a2','teacher','',NULL,NULL,'155899038b834c9eb686de20c6043b00',0,1000153.0,NULL,NULL,'','',NULL,'',NULL,0,NULL,0,0,0,0,0,1,NULL,NULL,'[]',NULL,NULL,NULL,'8e592d9b8b8c4470947ae054c7bdb29d','');
INSERT INTO "memberships" VALUES('443cf9e67dbc49d689fd7339d36c8974','pupil','Plucky Penguin','443cf9e67dbc49d689fd7339d36c8974',NULL,'155899038b834c9eb686de20c6043b00',0,1000153.0,NULL,NULL,'Zoë','Müller','0071','',NULL,0,0,0,0,1,0,1,NULL,NULL,NULL,'["8666bcddb2834fed9305af07c4bc6ac3"]',0,NULL,NULL,NULL,'Knows her capitals.');
INSERT INTO "memberships" VALUES('8666bcddb2834fed9305af07c4bc6ac3','pupil','Bold Ibis','8666bcddb2834fed9305af07c4bc6ac3',NULL,'155899038b834c9eb686de20c6043b00',0,1000153.0,NULL,NULL,'Sam','Okafor','0072','',NULL,0,1,0,0,1,0,1,NULL,NULL,NULL,'["443cf9e67dbc49d689fd7339d36c8974"]',1,NULL,NULL,NULL,'');
INSERT INTO "memberships" VALUES('88e14a8b3ffd4e5f967ae8e69607a264','pupil','Noble Jaguar','88e14a8b3ffd4e5f967ae8e69607a264',NULL,'155899038b834c9eb686de20c6043b00',0,1000153.0,NULL,NULL,'李','明','0073','',NULL,0,2,0,0,1,1,1,NULL,NULL,NULL,'[]',0,NULL,NULL,NULL,'');
INSERT INTO "memberships" VALUES('a159fc68df1f446e87adf96f3e22ce43','pupil','Clever Robin','a159fc68df1f446e87adf96f3e22ce43',NULL,'155899038b834c9eb686de20c6043b00',0,1000153.0,NULL,NULL,'Ida','Lindqvist','0074','',NULL,0,3,0,0,1,0,1,NULL,NULL,NULL,'[]',1,NULL,NULL,NULL,'');
INSERT INTO "memberships" VALUES('d1d63b3bb5c94b01bb6d9afd87c947cb','pupil','Mighty Llama','d1d63b3bb5c94b01bb6d9afd87c947cb',NULL,'155899038b834c9eb686de20c6043b00',0,1000153.0,NULL,NULL,'Tomás','O''Neill','0075','',NULL,0,4,0,0,1,0,1,NULL,NULL,NULL,'[]',0,NULL,NULL,NULL,'');
INSERT INTO "memberships" VALUES('d53bcbb3e0eb4e1092a444c8dc53aec4','teacher','',NULL,NULL,'155899038b834c9eb686de20c6043b00',0,1000156.0,NULL,NULL,'','',NULL,'',NULL,0,NULL,0,0,0,0,0,0,NULL,NULL,'[]',NULL,NULL,NULL,'e666cfbd731a497da7bff4bd8e8105cf','');
CREATE TABLE memories (
	person_id VARCHAR NOT NULL, 
	city VARCHAR NOT NULL, 
	state JSON NOT NULL, 
	CONSTRAINT pk_memories PRIMARY KEY (person_id, city), 
	CONSTRAINT fk_memories_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "memories" VALUES('71bc87f6ae184c208535b8c0abd57455','mexico-city','{"card": {"card_id": 0, "state": 1, "step": 1, "stability": 2.3065, "difficulty": 2.118103970459016, "due": "1970-01-12T13:59:13+00:00", "last_review": "1970-01-12T13:49:13+00:00"}, "due": 1000753.0, "last": 1000153.0, "run": 1, "run_since": 1000153.0, "lapsed": false}');
INSERT INTO "memories" VALUES('443cf9e67dbc49d689fd7339d36c8974','cape-town','{"card": {"card_id": 0, "state": 1, "step": 1, "stability": 2.3065, "difficulty": 2.118103970459016, "due": "1970-01-12T13:59:14+00:00", "last_review": "1970-01-12T13:49:14+00:00"}, "due": 1000754.0, "last": 1000154.0, "run": 1, "run_since": 1000154.0, "lapsed": false}');
INSERT INTO "memories" VALUES('443cf9e67dbc49d689fd7339d36c8974','gdansk','{"card": {"card_id": 0, "state": 1, "step": 1, "stability": 2.3065, "difficulty": 2.118103970459016, "due": "1970-01-12T13:59:16+00:00", "last_review": "1970-01-12T13:49:16+00:00"}, "due": 1000756.0, "last": 1000156.0, "run": 1, "run_since": 1000156.0, "lapsed": false}');
CREATE TABLE moves (
	table_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	entry JSON NOT NULL, 
	made_at DOUBLE NOT NULL, 
	CONSTRAINT pk_moves PRIMARY KEY (table_id, number), 
	CONSTRAINT fk_moves_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "moves" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',0,0,'{"seat":0,"do":"ready"}',1000000.0);
INSERT INTO "moves" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',1,0,'{"seat":1,"do":"ready"}',1000000.0);
INSERT INTO "moves" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',2,0,'{"seat":2,"do":"ready","by":"bot"}',1000001.0);
INSERT INTO "moves" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',3,0,'{"seat":1,"do":"ask","whom":2,"region":"pacific-asia"}',1000001.0);
INSERT INTO "moves" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',4,0,'{"seat":1,"do":"keep","city":"halifax"}',1000001.0);
INSERT INTO "moves" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',5,0,'{"seat":2,"do":"play","cities":["athens","tunis"],"by":"bot"}',1000003.0);
INSERT INTO "moves" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',6,0,'{"seat":2,"do":"keep","city":"algiers","by":"bot"}',1000004.5);
INSERT INTO "moves" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',7,0,'{"seat":0,"do":"play","cities":["yangon","jakarta"]}',1000005.0);
INSERT INTO "moves" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',8,0,'{"seat":0,"do":"keep","city":"osaka"}',1000005.0);
INSERT INTO "moves" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',9,0,'{"seat":1,"do":"ask","whom":2,"region":"pacific-asia"}',1000005.0);
INSERT INTO "moves" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',10,0,'{"seat":1,"do":"keep","city":"stockholm"}',1000005.0);
INSERT INTO "moves" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',11,0,'{"seat":2,"do":"play","cities":["algiers"],"by":"bot"}',1000007.0);
INSERT INTO "moves" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',12,0,'{"seat":2,"do":"keep","city":"quito","by":"bot"}',1000008.5);
INSERT INTO "moves" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',13,0,'{"seat":0,"do":"ask","whom":1,"region":"pacific-asia"}',1000009.0);
INSERT INTO "moves" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',14,0,'{"seat":1,"do":"play","cities":["paris","stockholm"]}',1000009.0);
INSERT INTO "moves" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',15,0,'{"seat":1,"do":"keep","city":"perth"}',1000009.0);
INSERT INTO "moves" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',16,0,'{"seat":2,"do":"play","cities":["buenos-aires","quito"],"by":"bot"}',1000011.0);
INSERT INTO "moves" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',17,0,'{"seat":2,"do":"keep","city":"nairobi","by":"bot"}',1000012.5);
INSERT INTO "moves" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',18,0,'{"seat":0,"do":"ask","whom":2,"region":"caribbea"}',1000013.0);
INSERT INTO "moves" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',19,0,'{"seat":0,"do":"keep","city":"suva"}',1000013.0);
INSERT INTO "moves" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',20,0,'{"seat":1,"do":"play","cities":["port-moresby","perth"]}',1000013.0);
INSERT INTO "moves" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',21,0,'{"seat":1,"do":"keep","city":"manila"}',1000013.0);
INSERT INTO "moves" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',22,0,'{"seat":2,"do":"play","cities":["lagos","nairobi"],"by":"bot"}',1000015.0);
INSERT INTO "moves" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',23,0,'{"seat":2,"do":"keep","city":"addis-ababa","by":"bot"}',1000016.5);
INSERT INTO "moves" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',24,0,'{"seat":0,"do":"ask","whom":1,"region":"australasia"}',1000017.0);
INSERT INTO "moves" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',25,0,'{"seat":0,"do":"keep","city":"phnom-penh"}',1000017.0);
INSERT INTO "moves" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',26,0,'{"seat":1,"do":"play","cities":["bangkok","manila"]}',1000017.0);
INSERT INTO "moves" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',27,0,'{"seat":1,"do":"keep","city":"zurich"}',1000017.0);
INSERT INTO "moves" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',28,0,'{"seat":2,"do":"play","cities":["addis-ababa"],"by":"bot"}',1000019.0);
INSERT INTO "moves" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',29,0,'{"seat":2,"do":"keep","city":"melbourne","by":"bot"}',1000020.5);
INSERT INTO "moves" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',30,0,'{"seat":0,"do":"play","cities":["phnom-penh"]}',1000021.0);
INSERT INTO "moves" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',31,0,'{"seat":0,"do":"keep","city":"los-angeles"}',1000021.0);
INSERT INTO "moves" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',32,0,'{"seat":1,"do":"play","cities":["zurich"]}',1000021.0);
INSERT INTO "moves" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',33,0,'{"seat":1,"do":"keep","city":"wellington"}',1000021.0);
INSERT INTO "moves" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',34,0,'{"seat":2,"do":"ask","whom":0,"region":"pacific-north-america","by":"bot"}',1000023.0);
INSERT INTO "moves" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',35,0,'{"seat":0,"do":"ask","whom":1,"region":"pacific-north-america"}',1000023.0);
INSERT INTO "moves" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',36,0,'{"seat":0,"do":"keep","city":"toronto"}',1000023.0);
INSERT INTO "moves" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',37,0,'{"seat":1,"do":"play","cities":["wellington"]}',1000023.0);
INSERT INTO "moves" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',38,0,'{"seat":1,"do":"keep","city":"bogota"}',1000023.0);
INSERT INTO "moves" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',39,0,'{"seat":2,"do":"ask","whom":0,"region":"australasia","by":"bot"}',1000025.0);
INSERT INTO "moves" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',40,0,'{"seat":0,"do":"ask","whom":1,"region":"atlantic-north-america"}',1000025.0);
INSERT INTO "moves" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',41,0,'{"seat":1,"do":"ask","whom":0,"region":"south-america"}',1000025.0);
INSERT INTO "moves" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',42,0,'{"seat":1,"do":"keep","city":"havana"}',1000025.0);
INSERT INTO "moves" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',43,0,'{"seat":2,"do":"draw","by":"bot"}',1000027.0);
INSERT INTO "moves" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',44,0,'{"seat":2,"do":"keep","city":"hanoi","by":"bot"}',1000028.5);
INSERT INTO "moves" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',45,0,'{"seat":0,"do":"ask","whom":2,"region":"western-europe"}',1000029.0);
INSERT INTO "moves" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',46,0,'{"seat":0,"do":"keep","city":"santo-domingo"}',1000029.0);
INSERT INTO "moves" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',47,0,'{"seat":1,"do":"play","cities":["kingston","havana"]}',1000029.0);
INSERT INTO "moves" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',48,0,'{"seat":1,"do":"keep","city":"dakar"}',1000029.0);
INSERT INTO "moves" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',49,0,'{"seat":2,"do":"ask","whom":0,"region":"south-east-asia","by":"bot"}',1000031.0);
INSERT INTO "moves" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',50,0,'{"seat":2,"do":"keep","city":"boston","by":"bot"}',1000032.5);
INSERT INTO "moves" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',51,0,'{"seat":0,"do":"play","cities":["guatemala-city","santo-domingo"]}',1000033.0);
INSERT INTO "moves" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',52,0,'{"seat":0,"do":"keep","city":"anchorage"}',1000033.0);
INSERT INTO "moves" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',53,0,'{"seat":1,"do":"ask","whom":0,"region":"africa"}',1000033.0);
INSERT INTO "moves" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',54,0,'{"seat":1,"do":"keep","city":"baghdad"}',1000033.0);
INSERT INTO "moves" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',55,0,'{"seat":2,"do":"ask","whom":1,"region":"south-east-asia","by":"bot"}',1000035.0);
INSERT INTO "moves" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',56,0,'{"seat":2,"do":"keep","city":"tehran","by":"bot"}',1000036.5);
INSERT INTO "moves" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',57,0,'{"seat":0,"do":"play","cities":["los-angeles","anchorage"]}',1000037.0);
INSERT INTO "moves" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',58,0,'{"seat":0,"do":"keep","city":"berlin"}',1000037.0);
INSERT INTO "moves" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',59,0,'{"seat":1,"do":"ask","whom":0,"region":"africa"}',1000037.0);
INSERT INTO "moves" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',60,0,'{"seat":1,"do":"keep","city":"london"}',1000037.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',0,0,'{"seat":0,"do":"ready"}',1000037.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',1,0,'{"seat":1,"do":"ready"}',1000037.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',2,0,'{"seat":2,"do":"ready","by":"bot"}',1000038.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',3,0,'{"seat":1,"do":"draw"}',1000038.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',4,0,'{"seat":1,"do":"discard","city":"buenos-aires"}',1000038.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',5,0,'{"seat":2,"do":"play","cities":["atlanta","montreal","boston","new-york"],"by":"bot"}',1000040.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',6,0,'{"seat":0,"do":"play","cities":["mumbai","tehran","riyadh"]}',1000040.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',7,0,'{"seat":1,"do":"play","cities":["sydney","perth","port-moresby"]}',1000040.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',8,0,'{"seat":2,"do":"draw","by":"bot"}',1000042.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',9,0,'{"seat":2,"do":"discard","city":"melbourne","by":"bot"}',1000043.5);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',10,0,'{"seat":0,"do":"draw"}',1000044.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',11,0,'{"seat":0,"do":"discard","city":"stockholm"}',1000044.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',12,0,'{"seat":1,"do":"draw"}',1000044.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',13,0,'{"seat":1,"do":"discard","city":"london"}',1000044.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',14,0,'{"seat":2,"do":"draw","by":"bot"}',1000046.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',15,0,'{"seat":2,"do":"discard","city":"dubai","by":"bot"}',1000047.5);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',16,0,'{"seat":0,"do":"play","cities":["havana","guatemala-city","kingston"]}',1000048.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',17,0,'{"seat":1,"do":"draw"}',1000048.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',18,0,'{"seat":1,"do":"discard","city":"los-angeles"}',1000048.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',19,0,'{"seat":2,"do":"draw","by":"bot"}',1000050.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',20,0,'{"seat":2,"do":"discard","city":"port-of-spain","by":"bot"}',1000051.5);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',21,0,'{"seat":0,"do":"draw"}',1000052.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',22,0,'{"seat":0,"do":"discard","city":"tunis"}',1000052.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',23,0,'{"seat":1,"do":"draw"}',1000052.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',24,0,'{"seat":1,"do":"discard","city":"cape-town"}',1000052.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',25,0,'{"seat":2,"do":"draw","by":"bot"}',1000054.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',26,0,'{"seat":2,"do":"discard","city":"zurich","by":"bot"}',1000055.5);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',27,0,'{"seat":0,"do":"play","cities":["santo-domingo"]}',1000056.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',28,0,'{"seat":1,"do":"draw"}',1000056.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',29,0,'{"seat":1,"do":"discard","city":"washington"}',1000056.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',30,0,'{"seat":2,"do":"draw","by":"bot"}',1000058.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',31,0,'{"seat":2,"do":"discard","city":"manila","by":"bot"}',1000059.5);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',32,0,'{"seat":0,"do":"draw"}',1000060.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',33,0,'{"seat":0,"do":"discard","city":"auckland"}',1000060.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',34,0,'{"seat":1,"do":"draw"}',1000060.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',35,0,'{"seat":1,"do":"discard","city":"lima"}',1000060.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',36,0,'{"seat":2,"do":"draw","by":"bot"}',1000062.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',37,0,'{"seat":2,"do":"discard","city":"kinshasa","by":"bot"}',1000063.5);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',38,0,'{"seat":0,"do":"draw"}',1000064.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',39,0,'{"seat":0,"do":"discard","city":"rome"}',1000064.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',40,0,'{"seat":1,"do":"draw"}',1000064.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',41,0,'{"seat":1,"do":"discard","city":"shanghai"}',1000064.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',42,0,'{"seat":2,"do":"play","cities":["hong-kong","beijing","osaka"],"by":"bot"}',1000066.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',43,0,'{"seat":0,"do":"draw"}',1000066.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',44,0,'{"seat":0,"do":"discard","city":"vancouver"}',1000066.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',45,0,'{"seat":1,"do":"play","cities":["athens","cairo","beirut"]}',1000066.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',46,0,'{"seat":2,"do":"draw","by":"bot"}',1000068.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',47,0,'{"seat":2,"do":"discard","city":"buenos-aires","by":"bot"}',1000069.5);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',48,0,'{"seat":0,"do":"draw"}',1000070.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',49,0,'{"seat":0,"do":"discard","city":"melbourne"}',1000070.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',50,0,'{"seat":1,"do":"draw"}',1000070.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',51,0,'{"seat":1,"do":"discard","city":"stockholm"}',1000070.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',52,0,'{"seat":2,"do":"draw","by":"bot"}',1000072.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',53,0,'{"seat":2,"do":"discard","city":"london","by":"bot"}',1000073.5);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',54,0,'{"seat":0,"do":"draw"}',1000074.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',55,0,'{"seat":0,"do":"discard","city":"sapporo"}',1000074.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',56,0,'{"seat":1,"do":"draw"}',1000074.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',57,0,'{"seat":1,"do":"discard","city":"los-angeles"}',1000074.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',58,0,'{"seat":2,"do":"draw","by":"bot"}',1000076.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',59,0,'{"seat":2,"do":"discard","city":"dakar","by":"bot"}',1000077.5);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',60,0,'{"seat":0,"do":"play","cities":["dubai"]}',1000078.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',61,0,'{"seat":1,"do":"draw"}',1000078.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',62,0,'{"seat":1,"do":"discard","city":"baghdad"}',1000078.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',63,0,'{"seat":2,"do":"draw","by":"bot"}',1000080.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',64,0,'{"seat":2,"do":"discard","city":"cape-town","by":"bot"}',1000081.5);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',65,0,'{"seat":0,"do":"draw"}',1000082.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',66,0,'{"seat":0,"do":"discard","city":"zurich"}',1000082.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',67,0,'{"seat":1,"do":"play","cities":["tunis"]}',1000082.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',68,0,'{"seat":2,"do":"draw","by":"bot"}',1000084.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',69,0,'{"seat":2,"do":"discard","city":"port-of-spain","by":"bot"}',1000085.5);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',70,0,'{"seat":0,"do":"draw"}',1000086.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',71,0,'{"seat":0,"do":"discard","city":"manila"}',1000086.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',72,0,'{"seat":1,"do":"draw"}',1000086.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',73,0,'{"seat":1,"do":"discard","city":"karachi"}',1000086.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',74,0,'{"seat":2,"do":"play","cities":["washington"],"by":"bot"}',1000088.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',75,0,'{"seat":0,"do":"draw"}',1000088.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',76,0,'{"seat":0,"do":"discard","city":"lima"}',1000088.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',77,0,'{"seat":1,"do":"play","cities":["auckland"]}',1000088.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',78,0,'{"seat":2,"do":"draw","by":"bot"}',1000090.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',79,0,'{"seat":2,"do":"discard","city":"kinshasa","by":"bot"}',1000091.5);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',80,0,'{"seat":0,"do":"draw"}',1000092.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',81,0,'{"seat":0,"do":"discard","city":"rome"}',1000092.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',82,1,'{"seat":0,"do":"ready"}',1000092.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',0,0,'{"seat":0,"do":"ready"}',1000092.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',1,0,'{"seat":1,"do":"ready"}',1000092.0);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',83,1,'{"seat":2,"do":"ready","by":"bot"}',1000092.5);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',2,0,'{"seat":2,"do":"ready","by":"bot"}',1000093.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',3,0,'{"seat":1,"do":"draw"}',1000093.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',4,0,'{"seat":1,"do":"discard","city":"beijing"}',1000093.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',5,0,'{"seat":2,"do":"play","cities":["montreal","toronto","boston"],"by":"bot"}',1000095.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',6,0,'{"seat":2,"do":"take","pile":"draw","by":"bot"}',1000096.5);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',7,0,'{"seat":0,"do":"draw"}',1000097.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',8,0,'{"seat":0,"do":"discard","city":"amsterdam"}',1000097.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',9,0,'{"seat":1,"do":"draw"}',1000097.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',10,0,'{"seat":1,"do":"discard","city":"san-francisco"}',1000097.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',11,0,'{"seat":2,"do":"draw","by":"bot"}',1000099.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',12,0,'{"seat":2,"do":"discard","city":"dubai","by":"bot"}',1000100.5);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',13,0,'{"seat":0,"do":"draw"}',1000101.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',14,0,'{"seat":0,"do":"discard","city":"osaka"}',1000101.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',15,0,'{"seat":1,"do":"draw"}',1000101.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',16,0,'{"seat":1,"do":"discard","city":"panama-city"}',1000101.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',17,0,'{"seat":2,"do":"draw","by":"bot"}',1000103.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',18,0,'{"seat":2,"do":"discard","city":"athens","by":"bot"}',1000104.5);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',19,0,'{"seat":0,"do":"draw"}',1000105.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',20,0,'{"seat":0,"do":"discard","city":"lagos"}',1000105.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',21,0,'{"seat":1,"do":"draw"}',1000105.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',22,0,'{"seat":1,"do":"discard","city":"los-angeles"}',1000105.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',23,0,'{"seat":2,"do":"draw","by":"bot"}',1000107.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',24,0,'{"seat":2,"do":"discard","city":"bogota","by":"bot"}',1000108.5);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',25,0,'{"seat":0,"do":"draw"}',1000109.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',26,0,'{"seat":0,"do":"discard","city":"shanghai"}',1000109.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',27,0,'{"seat":1,"do":"draw"}',1000109.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',28,0,'{"seat":1,"do":"discard","city":"johannesburg"}',1000109.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',29,0,'{"seat":2,"do":"add","city":"chicago","network":0,"by":"bot"}',1000111.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',30,0,'{"seat":2,"do":"invite","whom":0,"network":0,"by":"bot"}',1000112.5);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',31,0,'{"seat":2,"do":"take","pile":"draw","by":"bot"}',1000112.5);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',32,0,'{"seat":0,"do":"draw"}',1000113.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',33,0,'{"seat":0,"do":"discard","city":"havana"}',1000113.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',34,0,'{"seat":1,"do":"play","cities":["london","paris","dublin"]}',1000113.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',35,0,'{"seat":1,"do":"take","pile":"draw"}',1000113.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',36,0,'{"seat":2,"do":"add","city":"new-york","network":0,"by":"bot"}',1000115.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',37,0,'{"seat":2,"do":"take","pile":"draw","by":"bot"}',1000116.5);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',38,0,'{"seat":0,"do":"draw"}',1000117.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',39,0,'{"seat":0,"do":"discard","city":"honolulu"}',1000117.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',40,0,'{"seat":1,"do":"add","city":"gibraltar","network":1}',1000117.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',41,0,'{"seat":1,"do":"invite","whom":0,"network":1}',1000117.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',42,0,'{"seat":1,"do":"take","pile":"draw"}',1000117.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',43,0,'{"seat":2,"do":"play","cities":["auckland","sydney","perth"],"by":"bot"}',1000119.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',44,0,'{"seat":2,"do":"take","pile":"draw","by":"bot"}',1000120.5);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',45,0,'{"seat":0,"do":"add","city":"tunis","network":1}',1000121.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',46,0,'{"seat":0,"do":"take","pile":"draw"}',1000121.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',47,0,'{"seat":1,"do":"add","city":"beirut","network":1}',1000121.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',48,0,'{"seat":1,"do":"take","pile":"draw"}',1000121.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',49,0,'{"seat":2,"do":"draw","by":"bot"}',1000123.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',50,0,'{"seat":2,"do":"discard","city":"addis-ababa","by":"bot"}',1000124.5);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',51,0,'{"seat":0,"do":"add","city":"stockholm","network":1}',1000125.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',52,0,'{"seat":0,"do":"take","pile":"draw"}',1000125.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',53,0,'{"seat":1,"do":"draw"}',1000125.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',54,0,'{"seat":1,"do":"discard","city":"prague"}',1000125.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',55,0,'{"seat":2,"do":"draw","by":"bot"}',1000127.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',56,0,'{"seat":2,"do":"discard","city":"berlin","by":"bot"}',1000128.5);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',57,0,'{"seat":0,"do":"add","city":"algiers","network":1}',1000129.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',58,0,'{"seat":0,"do":"take","pile":"draw"}',1000129.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',59,0,'{"seat":1,"do":"draw"}',1000129.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',60,0,'{"seat":1,"do":"discard","city":"vancouver"}',1000129.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',61,0,'{"seat":2,"do":"draw","by":"bot"}',1000131.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',62,0,'{"seat":2,"do":"discard","city":"vladivostok","by":"bot"}',1000132.5);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',63,0,'{"seat":0,"do":"add","city":"rome","network":1}',1000133.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',64,0,'{"seat":0,"do":"take","pile":"draw"}',1000133.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',65,0,'{"seat":1,"do":"draw"}',1000133.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',66,0,'{"seat":1,"do":"discard","city":"bangkok"}',1000133.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',67,0,'{"seat":2,"do":"add","city":"washington","network":0,"by":"bot"}',1000135.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',68,0,'{"seat":2,"do":"take","pile":"draw","by":"bot"}',1000136.5);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',69,0,'{"seat":0,"do":"draw"}',1000137.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',70,0,'{"seat":0,"do":"discard","city":"santiago"}',1000137.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',71,0,'{"seat":1,"do":"draw"}',1000137.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',72,0,'{"seat":1,"do":"discard","city":"san-francisco"}',1000137.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',73,0,'{"seat":2,"do":"draw","by":"bot"}',1000139.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',74,0,'{"seat":2,"do":"discard","city":"amman","by":"bot"}',1000140.5);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',75,0,'{"seat":0,"do":"add","city":"amsterdam","network":1}',1000141.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',76,0,'{"seat":0,"do":"take","pile":"draw"}',1000141.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',77,0,'{"seat":1,"do":"draw"}',1000141.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',78,0,'{"seat":1,"do":"discard","city":"panama-city"}',1000141.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',79,0,'{"seat":2,"do":"draw","by":"bot"}',1000143.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',80,0,'{"seat":2,"do":"discard","city":"dubai","by":"bot"}',1000144.5);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',81,0,'{"seat":0,"do":"draw"}',1000145.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',82,0,'{"seat":0,"do":"discard","city":"guadalajara"}',1000145.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',83,0,'{"seat":1,"do":"draw"}',1000145.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',84,0,'{"seat":1,"do":"discard","city":"los-angeles"}',1000145.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',85,0,'{"seat":2,"do":"draw","by":"bot"}',1000147.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',86,0,'{"seat":2,"do":"discard","city":"athens","by":"bot"}',1000148.5);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',87,0,'{"seat":0,"do":"add","city":"lagos","network":1}',1000149.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',88,0,'{"seat":0,"do":"take","pile":"draw"}',1000149.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',89,0,'{"seat":1,"do":"draw"}',1000149.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',90,0,'{"seat":1,"do":"discard","city":"johannesburg"}',1000149.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',91,0,'{"seat":2,"do":"draw","by":"bot"}',1000151.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',92,0,'{"seat":2,"do":"discard","city":"tehran","by":"bot"}',1000152.5);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',84,1,'{"seat":1,"do":"ready","by":"stand-in"}',1000153.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',93,0,'{"seat":0,"do":"draw"}',1000153.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',94,0,'{"seat":0,"do":"discard","city":"osaka"}',1000153.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',95,1,'{"seat":0,"do":"ready"}',1000153.0);
INSERT INTO "moves" VALUES('c9e8f53edba544d0878315ffc5ca40e1',96,1,'{"seat":2,"do":"ready","by":"bot"}',1000153.5);
INSERT INTO "moves" VALUES('742508690ecf4fddb0cc255929651197',0,0,'{"seat":2,"do":"ready"}',1000154.0);
INSERT INTO "moves" VALUES('742508690ecf4fddb0cc255929651197',1,0,'{"seat":4,"do":"ready"}',1000154.0);
INSERT INTO "moves" VALUES('742508690ecf4fddb0cc255929651197',2,0,'{"seat":0,"do":"ready"}',1000154.0);
INSERT INTO "moves" VALUES('742508690ecf4fddb0cc255929651197',3,0,'{"seat":3,"do":"ready"}',1000154.0);
INSERT INTO "moves" VALUES('742508690ecf4fddb0cc255929651197',4,0,'{"seat":1,"do":"ready"}',1000154.0);
INSERT INTO "moves" VALUES('742508690ecf4fddb0cc255929651197',5,0,'{"seat":1,"do":"ask","whom":4,"region":"caribbea"}',1000154.5);
INSERT INTO "moves" VALUES('742508690ecf4fddb0cc255929651197',6,0,'{"seat":1,"do":"keep","city":"tijuana"}',1000154.5);
INSERT INTO "moves" VALUES('742508690ecf4fddb0cc255929651197',7,0,'{"seat":2,"do":"play","cities":["shanghai","hong-kong"]}',1000154.5);
INSERT INTO "moves" VALUES('742508690ecf4fddb0cc255929651197',8,0,'{"seat":2,"do":"keep","city":"lagos"}',1000154.5);
INSERT INTO "moves" VALUES('742508690ecf4fddb0cc255929651197',9,0,'{"seat":3,"do":"ask","whom":1,"region":"western-asia"}',1000154.5);
INSERT INTO "moves" VALUES('742508690ecf4fddb0cc255929651197',10,0,'{"seat":3,"do":"keep","city":"london"}',1000154.5);
INSERT INTO "moves" VALUES('742508690ecf4fddb0cc255929651197',11,0,'{"seat":4,"do":"play","cities":["rome","algiers"]}',1000154.5);
INSERT INTO "moves" VALUES('742508690ecf4fddb0cc255929651197',12,0,'{"seat":4,"do":"keep","city":"athens"}',1000154.5);
INSERT INTO "moves" VALUES('742508690ecf4fddb0cc255929651197',13,0,'{"seat":0,"do":"ask","whom":3,"region":"mediterranea"}',1000154.5);
INSERT INTO "moves" VALUES('742508690ecf4fddb0cc255929651197',14,0,'{"seat":0,"do":"keep","city":"santo-domingo"}',1000154.5);
INSERT INTO "moves" VALUES('742508690ecf4fddb0cc255929651197',15,0,'{"seat":1,"do":"play","cities":["seattle","tijuana"]}',1000154.5);
INSERT INTO "moves" VALUES('742508690ecf4fddb0cc255929651197',16,0,'{"seat":1,"do":"keep","city":"havana"}',1000154.5);
INSERT INTO "moves" VALUES('742508690ecf4fddb0cc255929651197',17,0,'{"seat":2,"do":"play","cities":["kinshasa","lagos"]}',1000154.5);
INSERT INTO "moves" VALUES('742508690ecf4fddb0cc255929651197',18,0,'{"seat":2,"do":"keep","city":"nairobi"}',1000154.5);
INSERT INTO "moves" VALUES('742508690ecf4fddb0cc255929651197',19,0,'{"seat":3,"do":"ask","whom":4,"region":"western-europe"}',1000154.5);
INSERT INTO "moves" VALUES('742508690ecf4fddb0cc255929651197',20,0,'{"seat":3,"do":"keep","city":"baghdad"}',1000154.5);
INSERT INTO "moves" VALUES('742508690ecf4fddb0cc255929651197',21,0,'{"seat":4,"do":"play","cities":["athens"]}',1000154.5);
INSERT INTO "moves" VALUES('742508690ecf4fddb0cc255929651197',22,0,'{"seat":4,"do":"keep","city":"zurich"}',1000154.5);
INSERT INTO "moves" VALUES('742508690ecf4fddb0cc255929651197',23,0,'{"seat":0,"do":"ask","whom":1,"region":"caribbea"}',1000154.5);
INSERT INTO "moves" VALUES('742508690ecf4fddb0cc255929651197',24,0,'{"do":"bell"}',1000154.5);
INSERT INTO "moves" VALUES('742508690ecf4fddb0cc255929651197',25,0,'{"seat":1,"do":"ask","whom":4,"region":"caribbea"}',1000154.5);
INSERT INTO "moves" VALUES('742508690ecf4fddb0cc255929651197',26,0,'{"seat":1,"do":"keep","city":"sapporo"}',1000154.5);
INSERT INTO "moves" VALUES('742508690ecf4fddb0cc255929651197',27,0,'{"seat":2,"do":"play","cities":["nairobi"]}',1000154.5);
INSERT INTO "moves" VALUES('742508690ecf4fddb0cc255929651197',28,0,'{"seat":2,"do":"keep","city":"beijing"}',1000154.5);
INSERT INTO "moves" VALUES('742508690ecf4fddb0cc255929651197',29,0,'{"seat":3,"do":"play","cities":["tehran","baghdad"]}',1000154.5);
INSERT INTO "moves" VALUES('742508690ecf4fddb0cc255929651197',30,0,'{"seat":3,"do":"keep","city":"manila"}',1000154.5);
INSERT INTO "moves" VALUES('742508690ecf4fddb0cc255929651197',31,0,'{"seat":4,"do":"ask","whom":2,"region":"western-europe"}',1000154.5);
INSERT INTO "moves" VALUES('742508690ecf4fddb0cc255929651197',32,0,'{"seat":4,"do":"keep","city":"berlin"}',1000154.5);
INSERT INTO "moves" VALUES('742508690ecf4fddb0cc255929651197',33,0,'{"seat":0,"do":"ask","whom":3,"region":"mediterranea"}',1000154.5);
INSERT INTO "moves" VALUES('742508690ecf4fddb0cc255929651197',34,0,'{"seat":0,"do":"keep","city":"delhi"}',1000154.5);
INSERT INTO "moves" VALUES('affb82d0459f443d9b69987f76e92d0a',85,1,'{"seat":2,"do":"play","cities":["johannesburg","lagos","dakar"],"by":"bot"}',1000155.0);
INSERT INTO "moves" VALUES('e2f4d6d976734b7f9a1acc31ab4ff6ea',0,0,'{"seat":1,"do":"ready"}',1000155.0);
INSERT INTO "moves" VALUES('e2f4d6d976734b7f9a1acc31ab4ff6ea',1,0,'{"seat":4,"do":"ready"}',1000155.0);
INSERT INTO "moves" VALUES('e2f4d6d976734b7f9a1acc31ab4ff6ea',2,0,'{"seat":2,"do":"ready"}',1000155.0);
INSERT INTO "moves" VALUES('e2f4d6d976734b7f9a1acc31ab4ff6ea',3,0,'{"seat":3,"do":"ready"}',1000155.0);
INSERT INTO "moves" VALUES('e2f4d6d976734b7f9a1acc31ab4ff6ea',4,0,'{"seat":0,"do":"ready"}',1000155.0);
INSERT INTO "moves" VALUES('e2f4d6d976734b7f9a1acc31ab4ff6ea',5,0,'{"seat":1,"do":"ask","whom":4,"region":"caribbea"}',1000155.5);
INSERT INTO "moves" VALUES('e2f4d6d976734b7f9a1acc31ab4ff6ea',6,0,'{"seat":1,"do":"keep","city":"budapest"}',1000155.5);
INSERT INTO "moves" VALUES('e2f4d6d976734b7f9a1acc31ab4ff6ea',7,0,'{"seat":2,"do":"ask","whom":0,"region":"mediterranea"}',1000155.5);
INSERT INTO "moves" VALUES('e2f4d6d976734b7f9a1acc31ab4ff6ea',8,0,'{"seat":2,"do":"keep","city":"san-juan"}',1000155.5);
INSERT INTO "moves" VALUES('e2f4d6d976734b7f9a1acc31ab4ff6ea',9,0,'{"seat":3,"do":"ask","whom":1,"region":"africa"}',1000155.5);
INSERT INTO "moves" VALUES('e2f4d6d976734b7f9a1acc31ab4ff6ea',10,0,'{"seat":3,"do":"keep","city":"osaka"}',1000155.5);
INSERT INTO "moves" VALUES('e2f4d6d976734b7f9a1acc31ab4ff6ea',11,0,'{"seat":4,"do":"ask","whom":2,"region":"south-east-asia"}',1000155.5);
INSERT INTO "moves" VALUES('e2f4d6d976734b7f9a1acc31ab4ff6ea',12,0,'{"seat":4,"do":"keep","city":"warsaw"}',1000155.5);
INSERT INTO "moves" VALUES('e2f4d6d976734b7f9a1acc31ab4ff6ea',13,0,'{"seat":0,"do":"play","cities":["seoul","beijing"]}',1000155.5);
INSERT INTO "moves" VALUES('e2f4d6d976734b7f9a1acc31ab4ff6ea',14,0,'{"seat":0,"do":"keep","city":"manila"}',1000155.5);
INSERT INTO "moves" VALUES('e2f4d6d976734b7f9a1acc31ab4ff6ea',15,0,'{"seat":1,"do":"ask","whom":2,"region":"eastern-europe"}',1000155.5);
INSERT INTO "moves" VALUES('e2f4d6d976734b7f9a1acc31ab4ff6ea',16,0,'{"seat":1,"do":"keep","city":"beirut"}',1000155.5);
INSERT INTO "moves" VALUES('e2f4d6d976734b7f9a1acc31ab4ff6ea',17,0,'{"seat":2,"do":"ask","whom":3,"region":"caribbea"}',1000155.5);
INSERT INTO "moves" VALUES('e2f4d6d976734b7f9a1acc31ab4ff6ea',18,0,'{"seat":2,"do":"keep","city":"port-of-spain"}',1000155.5);
INSERT INTO "moves" VALUES('e2f4d6d976734b7f9a1acc31ab4ff6ea',19,0,'{"seat":3,"do":"ask","whom":4,"region":"pacific-asia"}',1000155.5);
INSERT INTO "moves" VALUES('e2f4d6d976734b7f9a1acc31ab4ff6ea',20,0,'{"seat":3,"do":"keep","city":"cape-town"}',1000155.5);
INSERT INTO "moves" VALUES('e2f4d6d976734b7f9a1acc31ab4ff6ea',21,0,'{"seat":4,"do":"ask","whom":0,"region":"eastern-europe"}',1000155.5);
INSERT INTO "moves" VALUES('e2f4d6d976734b7f9a1acc31ab4ff6ea',22,0,'{"seat":4,"do":"keep","city":"sydney"}',1000155.5);
INSERT INTO "moves" VALUES('e2f4d6d976734b7f9a1acc31ab4ff6ea',23,0,'{"seat":0,"do":"ask","whom":3,"region":"south-east-asia"}',1000155.5);
INSERT INTO "moves" VALUES('e2f4d6d976734b7f9a1acc31ab4ff6ea',24,0,'{"seat":0,"do":"keep","city":"hanoi"}',1000155.5);
INSERT INTO "moves" VALUES('e2f4d6d976734b7f9a1acc31ab4ff6ea',25,0,'{"do":"bell"}',1000155.5);
INSERT INTO "moves" VALUES('e2f4d6d976734b7f9a1acc31ab4ff6ea',26,0,'{"seat":1,"do":"ask","whom":2,"region":"eastern-europe"}',1000155.5);
INSERT INTO "moves" VALUES('e2f4d6d976734b7f9a1acc31ab4ff6ea',27,0,'{"seat":1,"do":"keep","city":"denver"}',1000155.5);
INSERT INTO "moves" VALUES('e2f4d6d976734b7f9a1acc31ab4ff6ea',28,0,'{"seat":2,"do":"play","cities":["san-juan","port-of-spain"]}',1000155.5);
INSERT INTO "moves" VALUES('e2f4d6d976734b7f9a1acc31ab4ff6ea',29,0,'{"seat":2,"do":"keep","city":"perth"}',1000155.5);
INSERT INTO "moves" VALUES('e2f4d6d976734b7f9a1acc31ab4ff6ea',30,0,'{"seat":3,"do":"play","cities":["nairobi","cape-town"]}',1000155.5);
INSERT INTO "moves" VALUES('e2f4d6d976734b7f9a1acc31ab4ff6ea',31,0,'{"seat":3,"do":"keep","city":"toronto"}',1000155.5);
INSERT INTO "moves" VALUES('e2f4d6d976734b7f9a1acc31ab4ff6ea',32,0,'{"seat":4,"do":"play","cities":["auckland","sydney"]}',1000155.5);
INSERT INTO "moves" VALUES('e2f4d6d976734b7f9a1acc31ab4ff6ea',33,0,'{"seat":4,"do":"keep","city":"montreal"}',1000155.5);
INSERT INTO "moves" VALUES('e2f4d6d976734b7f9a1acc31ab4ff6ea',34,0,'{"seat":0,"do":"play","cities":["manila","hanoi"]}',1000155.5);
INSERT INTO "moves" VALUES('e2f4d6d976734b7f9a1acc31ab4ff6ea',35,0,'{"seat":0,"do":"keep","city":"tokyo"}',1000155.5);
INSERT INTO "moves" VALUES('c6f37a798c474531991b6ae2b2019e99',0,0,'{"seat":2,"do":"ready"}',1000156.5);
INSERT INTO "moves" VALUES('c6f37a798c474531991b6ae2b2019e99',1,0,'{"seat":0,"do":"ready"}',1000156.5);
INSERT INTO "moves" VALUES('c6f37a798c474531991b6ae2b2019e99',2,0,'{"seat":3,"do":"ready"}',1000156.5);
INSERT INTO "moves" VALUES('c6f37a798c474531991b6ae2b2019e99',3,0,'{"seat":1,"do":"ready"}',1000156.5);
CREATE TABLE people (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT pk_people PRIMARY KEY (id)
);
INSERT INTO "people" VALUES('6d699b4a39424b439c52fce7fa41dcd7','Cheery Hare',1000000.0);
INSERT INTO "people" VALUES('a7a1fd746cc2462a93aad07ffc50171e','Björn',1000000.0);
INSERT INTO "people" VALUES('093c2d4d51784ebcb97de51ea9211055','Frosty Orca',1000000.0);
INSERT INTO "people" VALUES('a1b4cec145e445458ba28380ddb95ea2','Eager Tiger',1000037.0);
INSERT INTO "people" VALUES('3d6333076e6d4aa585f043fbf0209b12','Björn',1000037.0);
INSERT INTO "people" VALUES('39151812e1b9467daa86358c6af09514','Daring Heron',1000037.0);
INSERT INTO "people" VALUES('65e4c628532a48d192485464b63a316a','Jolly Hare',1000092.0);
INSERT INTO "people" VALUES('d64d5929acad420b9ee24180d8aaafa1','Björn',1000092.0);
INSERT INTO "people" VALUES('a393a8720bcd43f79624a3ce9375336f','Lively Tiger',1000092.0);
INSERT INTO "people" VALUES('71bc87f6ae184c208535b8c0abd57455','Cosy Robin',1000153.0);
INSERT INTO "people" VALUES('443cf9e67dbc49d689fd7339d36c8974','Plucky Penguin',1000153.0);
INSERT INTO "people" VALUES('8666bcddb2834fed9305af07c4bc6ac3','Bold Ibis',1000153.0);
INSERT INTO "people" VALUES('88e14a8b3ffd4e5f967ae8e69607a264','Noble Jaguar',1000153.0);
INSERT INTO "people" VALUES('a159fc68df1f446e87adf96f3e22ce43','Clever Robin',1000153.0);
INSERT INTO "people" VALUES('d1d63b3bb5c94b01bb6d9afd87c947cb','Mighty Llama',1000153.0);
CREATE TABLE "placings" (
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
	pins JSON DEFAULT '[]' NOT NULL, right_pins INTEGER DEFAULT '0' NOT NULL, all_pins INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_placings PRIMARY KEY (tournament_id, round, pupil_id), 
	CONSTRAINT fk_placings_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE, 
	CONSTRAINT fk_placings_pupil_id FOREIGN KEY(pupil_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "placings" VALUES('a5fa1a8d7bfb470fa1bd585edf13e320',1,'88e14a8b3ffd4e5f967ae8e69607a264','742508690ecf4fddb0cc255929651197',1,0,'[2, 2, 5, 2, 3]',5,0,0,'[0, 0, 0, 0, 0]',0,2);
INSERT INTO "placings" VALUES('a5fa1a8d7bfb470fa1bd585edf13e320',1,'d1d63b3bb5c94b01bb6d9afd87c947cb','742508690ecf4fddb0cc255929651197',1,1,'[2, 2, 5, 2, 3]',6,0,0,'[0, 0, 0, 0, 0]',0,2);
INSERT INTO "placings" VALUES('a5fa1a8d7bfb470fa1bd585edf13e320',1,'443cf9e67dbc49d689fd7339d36c8974','742508690ecf4fddb0cc255929651197',1,2,'[2, 2, 5, 2, 3]',6,0,0,'[0, 0, 0, 0, 0]',0,5);
INSERT INTO "placings" VALUES('a5fa1a8d7bfb470fa1bd585edf13e320',1,'a159fc68df1f446e87adf96f3e22ce43','742508690ecf4fddb0cc255929651197',1,3,'[2, 2, 5, 2, 3]',6,0,0,'[0, 0, 0, 0, 0]',0,2);
INSERT INTO "placings" VALUES('a5fa1a8d7bfb470fa1bd585edf13e320',1,'8666bcddb2834fed9305af07c4bc6ac3','742508690ecf4fddb0cc255929651197',1,4,'[2, 2, 5, 2, 3]',6,0,0,'[0, 0, 0, 0, 0]',0,3);
INSERT INTO "placings" VALUES('edf208b68a384fec8b762f48faec5a8b',1,'d1d63b3bb5c94b01bb6d9afd87c947cb','e2f4d6d976734b7f9a1acc31ab4ff6ea',1,0,'[4, 0, 2, 2, 2]',6,0,0,'[0, 0, 0, 0, 0]',0,4);
INSERT INTO "placings" VALUES('edf208b68a384fec8b762f48faec5a8b',1,'443cf9e67dbc49d689fd7339d36c8974','e2f4d6d976734b7f9a1acc31ab4ff6ea',1,1,'[4, 0, 2, 2, 2]',6,0,0,'[0, 0, 0, 0, 0]',0,0);
INSERT INTO "placings" VALUES('edf208b68a384fec8b762f48faec5a8b',1,'88e14a8b3ffd4e5f967ae8e69607a264','e2f4d6d976734b7f9a1acc31ab4ff6ea',1,2,'[4, 0, 2, 2, 2]',6,0,0,'[0, 0, 0, 0, 0]',0,2);
INSERT INTO "placings" VALUES('edf208b68a384fec8b762f48faec5a8b',1,'a159fc68df1f446e87adf96f3e22ce43','e2f4d6d976734b7f9a1acc31ab4ff6ea',1,3,'[4, 0, 2, 2, 2]',6,0,0,'[0, 0, 0, 0, 0]',0,2);
INSERT INTO "placings" VALUES('edf208b68a384fec8b762f48faec5a8b',1,'8666bcddb2834fed9305af07c4bc6ac3','e2f4d6d976734b7f9a1acc31ab4ff6ea',1,4,'[4, 0, 2, 2, 2]',6,0,0,'[0, 0, 0, 0, 0]',0,2);
INSERT INTO "placings" VALUES('edf208b68a384fec8b762f48faec5a8b',2,'88e14a8b3ffd4e5f967ae8e69607a264','c6f37a798c474531991b6ae2b2019e99',1,0,'[]',0,0,0,'[]',0,0);
INSERT INTO "placings" VALUES('edf208b68a384fec8b762f48faec5a8b',2,'d1d63b3bb5c94b01bb6d9afd87c947cb','c6f37a798c474531991b6ae2b2019e99',1,1,'[]',0,0,0,'[]',0,0);
INSERT INTO "placings" VALUES('edf208b68a384fec8b762f48faec5a8b',2,'443cf9e67dbc49d689fd7339d36c8974','c6f37a798c474531991b6ae2b2019e99',1,2,'[]',0,0,0,'[]',0,0);
INSERT INTO "placings" VALUES('edf208b68a384fec8b762f48faec5a8b',2,'8666bcddb2834fed9305af07c4bc6ac3','c6f37a798c474531991b6ae2b2019e99',1,2,'[]',0,0,0,'[]',0,0);
INSERT INTO "placings" VALUES('edf208b68a384fec8b762f48faec5a8b',2,'a159fc68df1f446e87adf96f3e22ce43','c6f37a798c474531991b6ae2b2019e99',1,3,'[]',0,0,0,'[]',0,0);
CREATE TABLE presences (
	worker_id VARCHAR NOT NULL, 
	tab VARCHAR NOT NULL, 
	venue_id VARCHAR NOT NULL, 
	who VARCHAR NOT NULL, 
	"view" VARCHAR NOT NULL, 
	CONSTRAINT pk_presences PRIMARY KEY (worker_id, tab), 
	CONSTRAINT fk_presences_worker_id FOREIGN KEY(worker_id) REFERENCES workers (id) ON DELETE CASCADE
);
INSERT INTO "presences" VALUES('cc6bb20c10f04a72b7cb167e546b2bea','f3ee160ff416d0f9ffa91271149093c8a77510e6431c6fc6ba05eac49379d5f6','d173a71a3aba4235b40c56e84999b1ce','6d699b4a39424b439c52fce7fa41dcd7','own');
INSERT INTO "presences" VALUES('cc6bb20c10f04a72b7cb167e546b2bea','4dc1c525830918bc3fcffca6631b9546dfa344c047109a7dac974793feb3aca7','d173a71a3aba4235b40c56e84999b1ce','a7a1fd746cc2462a93aad07ffc50171e','own');
INSERT INTO "presences" VALUES('cc6bb20c10f04a72b7cb167e546b2bea','430111c41a9f2f02643360e9520fda5e562a3e007fa9805dba13f67902e087ec','d173a71a3aba4235b40c56e84999b1ce','093c2d4d51784ebcb97de51ea9211055','own');
INSERT INTO "presences" VALUES('cc6bb20c10f04a72b7cb167e546b2bea','b37e716ea0cace2d4d33094bb1f45c746c04fc09e8b284f22e2309cbacbea1bd','cc958c0c6634413da0a5303c8758851f','a1b4cec145e445458ba28380ddb95ea2','own');
INSERT INTO "presences" VALUES('cc6bb20c10f04a72b7cb167e546b2bea','30b960807d355655584107492dd0c138bd7cbbc1e942c1173da9e50b14edefbc','cc958c0c6634413da0a5303c8758851f','3d6333076e6d4aa585f043fbf0209b12','own');
INSERT INTO "presences" VALUES('cc6bb20c10f04a72b7cb167e546b2bea','ebffb948b6fbdd3d255cdabb44daa9440c471a054cf672ef2094cf6ce140eddc','cc958c0c6634413da0a5303c8758851f','39151812e1b9467daa86358c6af09514','own');
INSERT INTO "presences" VALUES('cc6bb20c10f04a72b7cb167e546b2bea','795ebfcfd19965dbc55d592fb9c1d38ce836539bbdafb17e843bbd171a22b6f8','b3db0b85c59f46dcbaa636f8fa2f77ae','65e4c628532a48d192485464b63a316a','own');
INSERT INTO "presences" VALUES('cc6bb20c10f04a72b7cb167e546b2bea','155cdfd7a1b64f0612a71f2eebb1d47f8796313f57149a2dd2542d94ba62d8b0','b3db0b85c59f46dcbaa636f8fa2f77ae','d64d5929acad420b9ee24180d8aaafa1','own');
INSERT INTO "presences" VALUES('cc6bb20c10f04a72b7cb167e546b2bea','8c6b591af28434cadef650bf7c1db24e06e731acab40cc1f7bca9b7f91535a2c','b3db0b85c59f46dcbaa636f8fa2f77ae','a393a8720bcd43f79624a3ce9375336f','own');
INSERT INTO "presences" VALUES('cc6bb20c10f04a72b7cb167e546b2bea','a7c6262e65e744b8723fee398bffadae96122e5e1c6a45270eea99df3eae6acd','155899038b834c9eb686de20c6043b00','94f603956870286acaa94990500b60047d35a71023dfac3b5638120040cac312','console');
INSERT INTO "presences" VALUES('cc6bb20c10f04a72b7cb167e546b2bea','4d653c7a4d83e72541e9189bb9da9c59156609b3228bd3e6dc072fd984574ae9','155899038b834c9eb686de20c6043b00','d30beb0f58801581ba3ad525bd95d34ca15c4457c5bc8902ef4d6d757fd13dfb','own');
INSERT INTO "presences" VALUES('cc6bb20c10f04a72b7cb167e546b2bea','0c0bd3f9104850a4a927d86dc1c79a2dccb7069c7e8e02e11b4a67e4f6e5ad14','155899038b834c9eb686de20c6043b00','9a8f7a8b46ef10c253848546237706069b64e6c6b435b71312aced3245120a83','own');
INSERT INTO "presences" VALUES('cc6bb20c10f04a72b7cb167e546b2bea','1966d603f216855fb4837987b29765d8561310af415900d4a09916bc6e55d495','155899038b834c9eb686de20c6043b00','4c95adca6d2c58967d5d540da9bf5a586d72b00cf623c44a0fe3ce7febd0ea72','own');
INSERT INTO "presences" VALUES('cc6bb20c10f04a72b7cb167e546b2bea','7067046f757959fd1ae48e0cc5e74d9a922c2e54d1ef2920b2ef50c7ff315a64','155899038b834c9eb686de20c6043b00','cb4ad7a812712162fabf326246f6733cd8f5a5c060ee8712125f6385ba625558','own');
INSERT INTO "presences" VALUES('cc6bb20c10f04a72b7cb167e546b2bea','ef61c8a08020d140f07f3f5c994b499323561599bdec3fba86c6680182e48aa2','155899038b834c9eb686de20c6043b00','2d59b96254f743db4b4b09c5fb5543548ed6c0b766e195281e008778bed4f450','own');
INSERT INTO "presences" VALUES('cc6bb20c10f04a72b7cb167e546b2bea','47fbd075bcbe4d8db43fc620dd0eab8c5b8be456b52377d55443f02beef4b4e6','155899038b834c9eb686de20c6043b00','6f981d0d390c0f0754200bf8e51e29f4e6ba3c497e5941e352ac2384b22378c9','own');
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
	version INTEGER NOT NULL, deck VARCHAR DEFAULT 'world' NOT NULL, used_at DOUBLE DEFAULT '0' NOT NULL, guessing JSON, daily JSON, 
	CONSTRAINT pk_rooms PRIMARY KEY (id), 
	CONSTRAINT fk_rooms_host_id FOREIGN KEY(host_id) REFERENCES people (id), 
	CONSTRAINT uq_rooms_code UNIQUE (code)
);
INSERT INTO "rooms" VALUES('d173a71a3aba4235b40c56e84999b1ce','WCRHN','6d699b4a39424b439c52fce7fa41dcd7',1,'fish',1,'{}',60,'{"beginner": true, "explorer": "fun", "hints": true, "harder": false}','32b034cdcc1542cc9d76ac9eeed7252b',NULL,1000000.0,NULL,1000000.0,1000000.0,10,'world',0.0,NULL,NULL);
INSERT INTO "rooms" VALUES('cc958c0c6634413da0a5303c8758851f','DVRBX','a1b4cec145e445458ba28380ddb95ea2',1,'rummy',3,'{}',60,'{"beginner": true, "explorer": "fun", "hints": true, "harder": false}','affb82d0459f443d9b69987f76e92d0a',NULL,1000037.0,NULL,1000037.0,1000092.0,12,'world',92.0,NULL,NULL);
INSERT INTO "rooms" VALUES('b3db0b85c59f46dcbaa636f8fa2f77ae','PTJVM','65e4c628532a48d192485464b63a316a',1,'connections',3,'{}',259200,'{"beginner": true, "explorer": "fun", "hints": true, "harder": false}','c9e8f53edba544d0878315ffc5ca40e1',NULL,1000092.0,NULL,1000092.0,1000153.0,12,'world',153.0,NULL,NULL);
INSERT INTO "rooms" VALUES('b6a4895b092949acbb72c7d701eed41b','CHPWX','71bc87f6ae184c208535b8c0abd57455',1,'connections',1,'{}',NULL,'{"beginner": true, "explorer": "fun", "hints": false, "harder": false}','86bbfbe67d8e494d8417f17c83741c50',NULL,NULL,NULL,1000153.0,1000153.0,1,'world',153.0,NULL,'{"day": "1970-01-12", "par": 24}');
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
INSERT INTO "seats" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',0,'6d699b4a39424b439c52fce7fa41dcd7',NULL,'Cheery Hare',NULL,NULL,0,NULL,NULL,NULL,1000037.0,0,'{"asked":["barcelona","port-of-spain"],"city":"port-of-spain","answers":0,"answer":null,"last":null,"journey":{"new":["anchorage","guatemala-city","halifax","jakarta","los-angeles","osaka","phnom-penh","santo-domingo","seoul","toronto","yangon"],"bests":[],"placed":0,"stamped":false},"pinned":[]}',1,'[1,0]','[{"yangon":"passed","jakarta":"passed","seoul":"passed","osaka":"passed","phnom-penh":"passed","halifax":"passed","toronto":"passed","guatemala-city":"passed","santo-domingo":"passed","los-angeles":"passed","anchorage":"passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',1,'a7a1fd746cc2462a93aad07ffc50171e',NULL,'Björn',NULL,NULL,0,NULL,NULL,NULL,1000037.0,0,'{"asked":["barcelona","port-of-spain"],"city":"","answers":0,"answer":null,"last":null,"journey":{"new":["bangkok","havana","kingston","manila","paris","perth","port-moresby","stockholm","wellington","zurich"],"bests":[],"placed":0,"stamped":false},"pinned":[]}',1,'[1,0]','[{"paris":"passed","stockholm":"passed","port-moresby":"passed","perth":"passed","bangkok":"passed","manila":"passed","zurich":"passed","wellington":"passed","kingston":"passed","havana":"passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('32b034cdcc1542cc9d76ac9eeed7252b',2,NULL,'easy','Cosy Owl',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{"asked":[],"city":"","answers":0,"answer":null,"last":null,"journey":null,"pinned":[]}',1,'[]','[{"athens":"wrong","tunis":"wrong","algiers":"wrong","buenos-aires":"right","quito":"wrong","lagos":"right","nairobi":"right","addis-ababa":"right","vancouver":"wrong","san-francisco":"wrong","suva":"right","melbourne":"wrong"}]',NULL,0,0);
INSERT INTO "seats" VALUES('affb82d0459f443d9b69987f76e92d0a',0,'a1b4cec145e445458ba28380ddb95ea2',NULL,'Eager Tiger',NULL,NULL,1,NULL,NULL,NULL,NULL,0,'{"asked":["dakar","washington","shanghai"],"city":"shanghai","answers":0,"answer":null,"last":null,"journey":{"new":["dubai","guatemala-city","havana","kingston","mumbai","riyadh","santo-domingo","tehran"],"bests":[],"placed":0,"stamped":false},"pinned":[]}',1,'[1,84]','[{"mumbai":"passed","tehran":"passed","riyadh":"passed","havana":"passed","guatemala-city":"passed","kingston":"passed","santo-domingo":"passed","dubai":"passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('affb82d0459f443d9b69987f76e92d0a',1,'3d6333076e6d4aa585f043fbf0209b12',NULL,'Björn',NULL,NULL,1,NULL,NULL,NULL,NULL,0,'{"asked":["havana","melbourne","los-angeles","tokyo","sapporo","port-moresby"],"city":"port-moresby","answers":0,"answer":null,"last":null,"journey":{"new":["athens","auckland","beirut","cairo","perth","port-moresby","sydney","tunis"],"bests":[],"placed":0,"stamped":false},"pinned":[]}',1,'[1,84]','[{"sydney":"passed","perth":"passed","port-moresby":"passed","athens":"passed","cairo":"passed","beirut":"passed","tunis":"passed","auckland":"passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('affb82d0459f443d9b69987f76e92d0a',2,NULL,'easy','Lucky Falcon',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{"asked":[],"city":"","answers":0,"answer":null,"last":null,"journey":null,"pinned":[]}',1,'[]','[{"atlanta":"wrong","montreal":"wrong","boston":"right","new-york":"right","hong-kong":"right","beijing":"wrong","osaka":"wrong","washington":"wrong"},{"johannesburg":"wrong","lagos":"wrong","dakar":"right"}]',NULL,0,0);
INSERT INTO "seats" VALUES('c9e8f53edba544d0878315ffc5ca40e1',0,'65e4c628532a48d192485464b63a316a',NULL,'Jolly Hare',NULL,NULL,1,NULL,NULL,NULL,NULL,0,'{"asked":["paris","shanghai","port-moresby","santiago"],"city":"santiago","answers":0,"answer":null,"last":null,"journey":{"new":["algiers","amsterdam","lagos","rome","stockholm","tunis"],"bests":[],"placed":0,"stamped":false},"pinned":[]}',1,'[2,0]','[{"tunis":"passed","stockholm":"passed","algiers":"passed","rome":"passed","amsterdam":"passed","lagos":"passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('c9e8f53edba544d0878315ffc5ca40e1',1,'d64d5929acad420b9ee24180d8aaafa1',NULL,'Björn',NULL,NULL,1,NULL,NULL,NULL,NULL,0,'{"asked":["buenos-aires","san-francisco","jakarta","addis-ababa"],"city":"addis-ababa","answers":0,"answer":null,"last":null,"journey":{"new":["beirut","dublin","gibraltar","london","paris"],"bests":[],"placed":0,"stamped":false},"pinned":[]}',1,'[2,0]','[{"london":"passed","paris":"passed","dublin":"passed","gibraltar":"passed","beirut":"passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('c9e8f53edba544d0878315ffc5ca40e1',2,NULL,'easy','Swift Owl',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{"asked":[],"city":"","answers":0,"answer":null,"last":null,"journey":null,"pinned":[]}',1,'[]','[{"montreal":"wrong","toronto":"wrong","boston":"wrong","chicago":"right","new-york":"wrong","auckland":"wrong","sydney":"right","perth":"wrong","washington":"right"}]',NULL,0,0);
INSERT INTO "seats" VALUES('86bbfbe67d8e494d8417f17c83741c50',0,'71bc87f6ae184c208535b8c0abd57455',NULL,'Cosy Robin',1000153.0,NULL,0,NULL,NULL,NULL,NULL,0,'{"asked":[],"city":"","answers":0,"answer":null,"last":null,"journey":null,"pinned":[]}',1,'[]','[]',NULL,0,0);
INSERT INTO "seats" VALUES('86bbfbe67d8e494d8417f17c83741c50',1,NULL,'medium','Snowy Wolf',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{"asked":[],"city":"","answers":0,"answer":null,"last":null,"journey":null,"pinned":[]}',1,'[]','[]',NULL,0,0);
INSERT INTO "seats" VALUES('86bbfbe67d8e494d8417f17c83741c50',2,NULL,'medium','Calm Ibis',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{"asked":[],"city":"","answers":0,"answer":null,"last":null,"journey":null,"pinned":[]}',1,'[]','[]',NULL,0,0);
INSERT INTO "seats" VALUES('742508690ecf4fddb0cc255929651197',0,'88e14a8b3ffd4e5f967ae8e69607a264',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000154.5,0,'{"asked":["beirut"],"city":"beirut","answers":0,"answer":null,"last":null,"journey":{"new":["guatemala-city","santo-domingo"],"bests":[],"placed":0,"stamped":false},"pinned":[]}',2,'[1,0]','[{"guatemala-city":"passed","santo-domingo":"passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('742508690ecf4fddb0cc255929651197',1,'d1d63b3bb5c94b01bb6d9afd87c947cb',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000154.5,0,'{"asked":["seoul","karachi"],"city":"karachi","answers":0,"answer":null,"last":null,"journey":{"new":["seattle","tijuana"],"bests":[],"placed":0,"stamped":false},"pinned":[]}',1,'[1,0]','[{"seattle":"passed","tijuana":"passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('742508690ecf4fddb0cc255929651197',2,'443cf9e67dbc49d689fd7339d36c8974',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000154.5,0,'{"asked":["karachi","moscow"],"city":"moscow","answers":0,"answer":null,"last":null,"journey":{"new":["hong-kong","kinshasa","lagos","nairobi","shanghai"],"bests":[],"placed":1,"stamped":false},"pinned":[]}',1,'[1,0]','[{"shanghai":"passed","hong-kong":"passed","kinshasa":"passed","lagos":"passed","nairobi":"passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('742508690ecf4fddb0cc255929651197',3,'a159fc68df1f446e87adf96f3e22ce43',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000154.5,0,'{"asked":["warsaw"],"city":"warsaw","answers":0,"answer":null,"last":null,"journey":{"new":["baghdad","tehran"],"bests":[],"placed":0,"stamped":false},"pinned":[]}',1,'[1,0]','[{"tehran":"passed","baghdad":"passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('742508690ecf4fddb0cc255929651197',4,'8666bcddb2834fed9305af07c4bc6ac3',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000154.5,0,'{"asked":["mumbai"],"city":"mumbai","answers":0,"answer":null,"last":null,"journey":{"new":["algiers","athens","rome"],"bests":[],"placed":0,"stamped":false},"pinned":[]}',1,'[1,0]','[{"rome":"passed","algiers":"passed","athens":"passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('e2f4d6d976734b7f9a1acc31ab4ff6ea',0,'d1d63b3bb5c94b01bb6d9afd87c947cb',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000155.5,0,'{"asked":["budapest","kuala-lumpur"],"city":"kuala-lumpur","answers":0,"answer":null,"last":null,"journey":{"new":["beijing","hanoi","manila","seoul"],"bests":["fish"],"placed":0,"stamped":false},"pinned":[]}',1,'[1,0]','[{"seoul":"passed","beijing":"passed","manila":"passed","hanoi":"passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('e2f4d6d976734b7f9a1acc31ab4ff6ea',1,'443cf9e67dbc49d689fd7339d36c8974',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000155.5,0,'{"asked":["osaka"],"city":"osaka","answers":0,"answer":null,"last":null,"journey":{"new":[],"bests":[],"placed":1,"stamped":false},"pinned":[]}',1,'[1,0]','[]',NULL,0,0);
INSERT INTO "seats" VALUES('e2f4d6d976734b7f9a1acc31ab4ff6ea',2,'88e14a8b3ffd4e5f967ae8e69607a264',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000155.5,0,'{"asked":["auckland"],"city":"auckland","answers":0,"answer":null,"last":null,"journey":{"new":["port-of-spain","san-juan"],"bests":[],"placed":0,"stamped":false},"pinned":[]}',2,'[1,0]','[{"san-juan":"passed","port-of-spain":"passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('e2f4d6d976734b7f9a1acc31ab4ff6ea',3,'a159fc68df1f446e87adf96f3e22ce43',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000155.5,0,'{"asked":["perth"],"city":"perth","answers":0,"answer":null,"last":null,"journey":{"new":["cape-town"],"bests":[],"placed":0,"stamped":false},"pinned":[]}',1,'[1,0]','[{"nairobi":"passed","cape-town":"passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('e2f4d6d976734b7f9a1acc31ab4ff6ea',4,'8666bcddb2834fed9305af07c4bc6ac3',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000155.5,0,'{"asked":["osaka"],"city":"osaka","answers":0,"answer":null,"last":null,"journey":{"new":["auckland","sydney"],"bests":[],"placed":0,"stamped":false},"pinned":[]}',1,'[1,0]','[{"auckland":"passed","sydney":"passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('c6f37a798c474531991b6ae2b2019e99',0,'88e14a8b3ffd4e5f967ae8e69607a264',NULL,'',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{"asked":["gdansk"],"city":"gdansk","answers":0,"answer":null,"last":null,"journey":null,"pinned":[]}',2,'[1,0]','[]',NULL,0,0);
INSERT INTO "seats" VALUES('c6f37a798c474531991b6ae2b2019e99',1,'d1d63b3bb5c94b01bb6d9afd87c947cb',NULL,'',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{"asked":["valencia"],"city":"valencia","answers":0,"answer":null,"last":null,"journey":null,"pinned":[]}',1,'[1,0]','[]',NULL,0,0);
INSERT INTO "seats" VALUES('c6f37a798c474531991b6ae2b2019e99',2,'443cf9e67dbc49d689fd7339d36c8974',NULL,'',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{"asked":["cologne"],"city":"cologne","answers":0,"answer":null,"last":null,"journey":null,"pinned":[]}',1,'[1,0]','[]','8666bcddb2834fed9305af07c4bc6ac3',0,0);
INSERT INTO "seats" VALUES('c6f37a798c474531991b6ae2b2019e99',3,'a159fc68df1f446e87adf96f3e22ce43',NULL,'',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{"asked":["valencia"],"city":"valencia","answers":0,"answer":null,"last":null,"journey":null,"pinned":[]}',1,'[1,0]','[]',NULL,0,0);
CREATE TABLE "sign_ins" (
	id INTEGER NOT NULL, 
	browser VARCHAR NOT NULL, 
	person_id VARCHAR, 
	membership_id VARCHAR, 
	class_id VARCHAR, 
	beside VARCHAR, 
	confirmed_at DOUBLE NOT NULL, 
	proved_at DOUBLE NOT NULL, 
	disowned_at DOUBLE NOT NULL, 
	desk_id VARCHAR, 
	agent VARCHAR DEFAULT ('') NOT NULL, 
	CONSTRAINT pk_sign_ins PRIMARY KEY (id), 
	CONSTRAINT fk_sign_ins_membership_id FOREIGN KEY(membership_id) REFERENCES memberships (id) ON DELETE CASCADE, 
	CONSTRAINT fk_sign_ins_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT fk_sign_ins_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT fk_sign_ins_desk_id FOREIGN KEY(desk_id) REFERENCES desks (id) ON DELETE CASCADE
);
INSERT INTO "sign_ins" VALUES(1,'8119a0f615090d9b43c1fe06bffacd8517c7ed1960fac73c2e6e0eb6deff0b32','6d699b4a39424b439c52fce7fa41dcd7',NULL,NULL,NULL,0.0,0.0,0.0,NULL,'');
INSERT INTO "sign_ins" VALUES(2,'46d0430fd3a8a32ea4080709aed4a97b327fd5f13c88fd2fd34a46f5ccf18334','a7a1fd746cc2462a93aad07ffc50171e',NULL,NULL,NULL,0.0,0.0,0.0,NULL,'');
INSERT INTO "sign_ins" VALUES(3,'f2da43ff5e62b2479bccb1e7078ef9799df96f59983d32d6f32769d904e02381','093c2d4d51784ebcb97de51ea9211055',NULL,NULL,NULL,0.0,0.0,0.0,NULL,'');
INSERT INTO "sign_ins" VALUES(4,'ee616de3b672e100ef6a5b459478bec710b45aeb4692c4453a8304f40de554c1','a1b4cec145e445458ba28380ddb95ea2',NULL,NULL,NULL,0.0,0.0,0.0,NULL,'');
INSERT INTO "sign_ins" VALUES(5,'fe3987b522c5ba495e67748838525bd02e3698302c0b525a0efa18c8b066888d','3d6333076e6d4aa585f043fbf0209b12',NULL,NULL,NULL,0.0,0.0,0.0,NULL,'');
INSERT INTO "sign_ins" VALUES(6,'83c6618a35e45d30b82247411e2b4673c0c2fb6348ccfbed3287e8ebd259c7f5','39151812e1b9467daa86358c6af09514',NULL,NULL,NULL,0.0,0.0,0.0,NULL,'');
INSERT INTO "sign_ins" VALUES(7,'8262cc2223f8d251b3fa8c94dc2b63ad024cf610d1950d6503032abd961dda7c','65e4c628532a48d192485464b63a316a',NULL,NULL,NULL,0.0,0.0,0.0,NULL,'');
INSERT INTO "sign_ins" VALUES(8,'a67e4ed9106c2558ccaa4568ca2c57c89bb265b8a414b329ac019ac33142d7dc','d64d5929acad420b9ee24180d8aaafa1',NULL,NULL,NULL,0.0,0.0,0.0,NULL,'');
INSERT INTO "sign_ins" VALUES(9,'5c46fa75541515a18dfa6b7d72e273339f37fdf2e7f16aa9f559c579dfc5cb9a','a393a8720bcd43f79624a3ce9375336f',NULL,NULL,NULL,0.0,0.0,0.0,NULL,'');
INSERT INTO "sign_ins" VALUES(10,'952db8f7b055dd9aedf1a2c86527152c685d396a7bf41361a066f9d0a302671e','71bc87f6ae184c208535b8c0abd57455',NULL,NULL,NULL,0.0,0.0,0.0,NULL,'');
INSERT INTO "sign_ins" VALUES(11,'94f603956870286acaa94990500b60047d35a71023dfac3b5638120040cac312',NULL,NULL,NULL,NULL,1000153.0,1000153.0,0.0,'8e592d9b8b8c4470947ae054c7bdb29d','');
INSERT INTO "sign_ins" VALUES(12,'d30beb0f58801581ba3ad525bd95d34ca15c4457c5bc8902ef4d6d757fd13dfb',NULL,'443cf9e67dbc49d689fd7339d36c8974','155899038b834c9eb686de20c6043b00',NULL,1000153.0,1000153.0,0.0,NULL,'');
INSERT INTO "sign_ins" VALUES(13,'9a8f7a8b46ef10c253848546237706069b64e6c6b435b71312aced3245120a83',NULL,'8666bcddb2834fed9305af07c4bc6ac3','155899038b834c9eb686de20c6043b00',NULL,1000153.0,1000153.0,0.0,NULL,'');
INSERT INTO "sign_ins" VALUES(14,'4c95adca6d2c58967d5d540da9bf5a586d72b00cf623c44a0fe3ce7febd0ea72',NULL,'88e14a8b3ffd4e5f967ae8e69607a264','155899038b834c9eb686de20c6043b00',NULL,1000153.0,1000153.0,0.0,NULL,'');
INSERT INTO "sign_ins" VALUES(15,'cb4ad7a812712162fabf326246f6733cd8f5a5c060ee8712125f6385ba625558',NULL,'a159fc68df1f446e87adf96f3e22ce43','155899038b834c9eb686de20c6043b00',NULL,1000153.0,1000153.0,0.0,NULL,'');
INSERT INTO "sign_ins" VALUES(16,'2d59b96254f743db4b4b09c5fb5543548ed6c0b766e195281e008778bed4f450',NULL,'d1d63b3bb5c94b01bb6d9afd87c947cb','155899038b834c9eb686de20c6043b00',NULL,1000153.0,1000153.0,0.0,NULL,'');
INSERT INTO "sign_ins" VALUES(17,'6f981d0d390c0f0754200bf8e51e29f4e6ba3c497e5941e352ac2384b22378c9',NULL,'a159fc68df1f446e87adf96f3e22ce43','155899038b834c9eb686de20c6043b00',NULL,1000155.0,1000155.0,0.0,NULL,'');
INSERT INTO "sign_ins" VALUES(18,'d30beb0f58801581ba3ad525bd95d34ca15c4457c5bc8902ef4d6d757fd13dfb',NULL,'8666bcddb2834fed9305af07c4bc6ac3','155899038b834c9eb686de20c6043b00','443cf9e67dbc49d689fd7339d36c8974',1000156.0,1000156.0,0.0,NULL,'');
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
	version INTEGER NOT NULL, deck VARCHAR DEFAULT 'world' NOT NULL, aids JSON DEFAULT '{}' NOT NULL, seating VARCHAR DEFAULT '' NOT NULL, seed VARCHAR DEFAULT '' NOT NULL, 
	CONSTRAINT pk_tables PRIMARY KEY (id), 
	CONSTRAINT fk_tables_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT fk_tables_room_id FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE
);
INSERT INTO "tables" VALUES('32b034cdcc1542cc9d76ac9eeed7252b','d173a71a3aba4235b40c56e84999b1ce',NULL,'fish',1,'{}',60,NULL,1,61,1,'32b034cd.1.over',1000037.0,1000037.0,1000037.3,'{}',NULL,NULL,1000000.0,84,'world','{"beginner":true,"explorer":"fun","hints":true,"harder":false}','c7c096c212b4ac55','');
INSERT INTO "tables" VALUES('affb82d0459f443d9b69987f76e92d0a','cc958c0c6634413da0a5303c8758851f',NULL,'rummy',3,'{"set_points":[3,6,10]}',60,NULL,2,86,0,'affb82d0.2.1',1000155.0,1000155.0,NULL,'{}',NULL,1000215.0,1000037.0,124,'world','{"beginner":true,"explorer":"fun","hints":true,"harder":false}','c7134b9e659d190d','');
INSERT INTO "tables" VALUES('c9e8f53edba544d0878315ffc5ca40e1','b3db0b85c59f46dcbaa636f8fa2f77ae',NULL,'connections',3,'{}',259200,NULL,2,97,0,'c9e8f53e.2.last-arrange',1000153.0,1000153.0,NULL,'{}',NULL,1000273.0,1000092.0,134,'world','{"beginner":true,"explorer":"fun","hints":true,"harder":false}','590f9fa78fbff399','');
INSERT INTO "tables" VALUES('86bbfbe67d8e494d8417f17c83741c50','b6a4895b092949acbb72c7d701eed41b',NULL,'connections',1,'{}',NULL,NULL,1,0,0,'86bbfbe6.1.arrange',1000153.0,1000153.0,1000153.8,'{}',1000153.0,NULL,1000153.0,2,'world','{"beginner":true,"explorer":"fun","hints":false,"harder":false}','b5611a7d95af31b1','8974bb93613ca6087cee183ebe8e7ea57b6eb29d47166c303800c8356a9e813');
INSERT INTO "tables" VALUES('742508690ecf4fddb0cc255929651197',NULL,'155899038b834c9eb686de20c6043b00','fish',1,'{}',30,20,1,35,1,'74250869.1.over',1000154.5,1000154.5,NULL,'{}',NULL,NULL,1000154.0,38,'world','{"beginner":true,"explorer":"scored","hints":false,"harder":false}','15694a6933cb5776','');
INSERT INTO "tables" VALUES('e2f4d6d976734b7f9a1acc31ab4ff6ea',NULL,'155899038b834c9eb686de20c6043b00','fish',1,'{}',30,20,1,36,1,'e2f4d6d9.1.over',1000155.5,1000155.5,NULL,'{}',NULL,NULL,1000155.0,38,'world','{"beginner":true,"explorer":"scored","hints":false,"harder":false}','c3b71f8283806304','');
INSERT INTO "tables" VALUES('c6f37a798c474531991b6ae2b2019e99',NULL,'155899038b834c9eb686de20c6043b00','fish',1,'{}',30,20,1,4,0,'c6f37a79.1.0',1000156.5,1000156.5,NULL,'{}',NULL,1000186.5,1000156.0,6,'f8d5f380c378d1e0001c0ca6d1eab671','{"beginner":true,"explorer":"scored","hints":false,"harder":false}','1cb1f3f97315cdef','');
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
	created_at DOUBLE NOT NULL, ended_at DOUBLE, 
	CONSTRAINT pk_tournaments PRIMARY KEY (id), 
	CONSTRAINT fk_tournaments_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "tournaments" VALUES('a5fa1a8d7bfb470fa1bd585edf13e320','155899038b834c9eb686de20c6043b00',1,'podium',1,1,'["fish"]','["742508690ecf4fddb0cc255929651197"]','{"made_for": [[0, 1, 2, 3, 4], [[0, 1]]], "rounds": [[[4, 0, 2, 3, 1]], [[0, 2, 4, 3, 1]], [[3, 1, 2, 4, 0]]], "crews": [0, 1, 0, 1, 0]}',360,1000514.5,1,NULL,1000154.0,1000155.0);
INSERT INTO "tournaments" VALUES('edf208b68a384fec8b762f48faec5a8b','155899038b834c9eb686de20c6043b00',2,'playing',2,0,'["fish", "fish"]','["c6f37a798c474531991b6ae2b2019e99"]','{"made_for": [[0, 2, 3, 4], []], "rounds": [[[2, 1, 0, 3]], [[0, 2, 1, 3]]], "crews": [0, 0, 1, 0]}',360,NULL,0,NULL,1000155.0,NULL);
CREATE TABLE units (
	id VARCHAR NOT NULL, 
	desk_id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	deck VARCHAR NOT NULL, 
	steps JSON NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT pk_units PRIMARY KEY (id), 
	CONSTRAINT fk_units_desk_id FOREIGN KEY(desk_id) REFERENCES desks (id) ON DELETE CASCADE
);
INSERT INTO "units" VALUES('801dff5dba02482e9fc00839e85d93ba','8e592d9b8b8c4470947ae054c7bdb29d','Week 3','f8d5f380c378d1e0001c0ca6d1eab671','[{"id": "4695187a3bed4f29abcb3a0807fe3572", "name": "Before", "day": 1, "kind": "check"}, {"id": "dcba8d3c82ad4309bf417ea51373fc7e", "name": "Week 1", "day": 1, "kind": "homework", "places": ["gdansk", "cologne", "valencia"], "goal": "cities", "amount": 3, "days": 6}, {"id": "76acea4297b14ba29e8fc09e3a7d6a49", "name": "Revision", "day": 8, "kind": "homework", "places": [], "goal": "minutes", "amount": 15, "days": 6}, {"id": "1b59632c507e4032851f894893ef918c", "name": "Final test", "day": 15, "kind": "test", "places": [], "ways": ["spot", "name"], "questions": 6, "minutes": 15, "at_home": false}, {"id": "cc820675e5584b02ac7dd6ac5970d17b", "name": "After", "day": 17, "kind": "check"}]',1000156.0);
CREATE TABLE uploads (
	person_id VARCHAR NOT NULL, 
	content BLOB NOT NULL, 
	made_at DOUBLE NOT NULL, 
	CONSTRAINT pk_uploads PRIMARY KEY (person_id), 
	CONSTRAINT fk_uploads_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "uploads" VALUES('71bc87f6ae184c208535b8c0abd57455',X'7B22666F726D6174223A2022636F736D6F706F6C69732D7265636F72642F31222C202267616D65223A202266697368222C2022706C6179657273223A205B224368656572792048617265222C2022426A5C7530306636726E222C2022436F7379204F776C225D2C20226F7074696F6E73223A207B22726F756E6473223A20317D2C202270696E73223A207B2273636F726564223A2066616C73652C2022726F756E6473223A205B5B7B2279616E676F6E223A2022706173736564222C20226A616B61727461223A2022706173736564222C202273656F756C223A2022706173736564222C20226F73616B61223A2022706173736564222C202270686E6F6D2D70656E68223A2022706173736564222C202268616C69666178223A2022706173736564222C2022746F726F6E746F223A2022706173736564222C202267756174656D616C612D63697479223A2022706173736564222C202273616E746F2D646F6D696E676F223A2022706173736564222C20226C6F732D616E67656C6573223A2022706173736564222C2022616E63686F72616765223A2022706173736564227D2C207B227061726973223A2022706173736564222C202273746F636B686F6C6D223A2022706173736564222C2022706F72742D6D6F7265736279223A2022706173736564222C20227065727468223A2022706173736564222C202262616E676B6F6B223A2022706173736564222C20226D616E696C61223A2022706173736564222C20227A7572696368223A2022706173736564222C202277656C6C696E67746F6E223A2022706173736564222C20226B696E6773746F6E223A2022706173736564222C2022686176616E61223A2022706173736564227D2C207B22617468656E73223A202277726F6E67222C202274756E6973223A202277726F6E67222C2022616C6769657273223A202277726F6E67222C20226275656E6F732D6169726573223A20227269676874222C2022717569746F223A202277726F6E67222C20226C61676F73223A20227269676874222C20226E6169726F6269223A20227269676874222C202261646469732D6162616261223A20227269676874222C202276616E636F75766572223A202277726F6E67222C202273616E2D6672616E636973636F223A202277726F6E67222C202273757661223A20227269676874222C20226D656C626F75726E65223A202277726F6E67227D5D5D7D2C2022726F756E6473223A205B7B226465636B223A205B5B227061726973222C20226D657869636F2D63697479225D2C205B226275656E6F732D6169726573222C2022776172736177225D2C205B2276616E636F75766572222C202264656C6869225D2C205B22706F72742D6D6F7265736279222C20226475626169225D2C205B226C61676F73222C20226D756D626169225D2C205B2279616E676F6E222C202272696761225D2C205B2262616E676B6F6B222C20226175636B6C616E64225D2C205B22617468656E73222C2022746F6B796F225D2C205B226A616B61727461222C20226A6F68616E6E657362757267225D2C205B2273656F756C222C2022707261677565225D2C205B2274756E6973222C20227368616E67686169225D2C205B2267756174656D616C612D63697479222C20226B75616C612D6C756D707572225D2C205B226B696E6773746F6E222C2022726F6D65225D2C205B2273616E2D6672616E636973636F222C202277617368696E67746F6E225D2C205B22616D7374657264616D222C20226D6F6E747265616C225D2C205B2268616C69666178222C202273656174746C65225D2C205B2273616F2D7061756C6F222C2022616C6769657273225D2C205B226F73616B61222C2022726979616468225D2C205B2273746F636B686F6C6D222C2022736170706F726F225D2C205B22717569746F222C20226D6F73636F77225D2C205B226265696A696E67222C20227065727468225D2C205B226E6169726F6269222C20226475626C696E225D2C205B2273757661222C2022636169726F225D2C205B226D616E696C61222C2022686F6E672D6B6F6E67225D2C205B226B617261636869222C202261646469732D6162616261225D2C205B22626569727574222C202270686E6F6D2D70656E68225D2C205B227A7572696368222C2022636170652D746F776E225D2C205B22706F72742D6F662D737061696E222C20226D656C626F75726E65225D2C205B2272696F2D64652D6A616E6569726F222C20226C6F732D616E67656C6573225D2C205B2261746C616E7461222C202277656C6C696E67746F6E225D2C205B22746F726F6E746F222C202273616E746961676F225D2C205B22626F676F7461222C20226B696E7368617361225D2C205B2262617263656C6F6E61222C2022686176616E61225D2C205B2268616E6F69222C20226275646170657374225D2C205B2273616E746F2D646F6D696E676F222C20227379646E6579225D2C205B2264616B6172222C202274696A75616E61225D2C205B22627563686172657374222C2022626F73746F6E225D2C205B22616E63686F72616765222C20226B796976225D2C205B2262616768646164222C202264656E766572225D2C205B2273616E2D6A75616E222C202274656872616E225D2C205B226265726C696E222C20226C696D61225D2C205B226C6F6E646F6E222C20226E65772D796F726B225D5D2C20226D6F766573223A205B7B2273656174223A20302C2022646F223A20227265616479227D2C207B2273656174223A20312C2022646F223A20227265616479227D2C207B2273656174223A20322C2022646F223A20227265616479222C20226279223A2022626F74227D2C207B2273656174223A20312C2022646F223A202261736B222C202277686F6D223A20322C2022726567696F6E223A2022706163696669632D61736961227D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A202268616C69666178227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B22617468656E73222C202274756E6973225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A2022616C6769657273222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B2279616E676F6E222C20226A616B61727461225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A20226F73616B61227D2C207B2273656174223A20312C2022646F223A202261736B222C202277686F6D223A20322C2022726567696F6E223A2022706163696669632D61736961227D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A202273746F636B686F6C6D227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B22616C6769657273225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A2022717569746F222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20312C2022726567696F6E223A2022706163696669632D61736961227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B227061726973222C202273746F636B686F6C6D225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A20227065727468227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B226275656E6F732D6169726573222C2022717569746F225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A20226E6169726F6269222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20322C2022726567696F6E223A20226361726962626561227D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A202273757661227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B22706F72742D6D6F7265736279222C20227065727468225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A20226D616E696C61227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B226C61676F73222C20226E6169726F6269225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A202261646469732D6162616261222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20312C2022726567696F6E223A20226175737472616C61736961227D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A202270686E6F6D2D70656E68227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B2262616E676B6F6B222C20226D616E696C61225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A20227A7572696368227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B2261646469732D6162616261225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A20226D656C626F75726E65222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B2270686E6F6D2D70656E68225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A20226C6F732D616E67656C6573227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B227A7572696368225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A202277656C6C696E67746F6E227D2C207B2273656174223A20322C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A2022706163696669632D6E6F7274682D616D6572696361222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20312C2022726567696F6E223A2022706163696669632D6E6F7274682D616D6572696361227D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A2022746F726F6E746F227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B2277656C6C696E67746F6E225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A2022626F676F7461227D2C207B2273656174223A20322C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A20226175737472616C61736961222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20312C2022726567696F6E223A202261746C616E7469632D6E6F7274682D616D6572696361227D2C207B2273656174223A20312C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A2022736F7574682D616D6572696361227D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A2022686176616E61227D2C207B2273656174223A20322C2022646F223A202264726177222C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A202268616E6F69222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20322C2022726567696F6E223A20227765737465726E2D6575726F7065227D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A202273616E746F2D646F6D696E676F227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B226B696E6773746F6E222C2022686176616E61225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A202264616B6172227D2C207B2273656174223A20322C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A2022736F7574682D656173742D61736961222C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A2022626F73746F6E222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B2267756174656D616C612D63697479222C202273616E746F2D646F6D696E676F225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A2022616E63686F72616765227D2C207B2273656174223A20312C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A2022616672696361227D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A202262616768646164227D2C207B2273656174223A20322C2022646F223A202261736B222C202277686F6D223A20312C2022726567696F6E223A2022736F7574682D656173742D61736961222C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A202274656872616E222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B226C6F732D616E67656C6573222C2022616E63686F72616765225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A20226265726C696E227D2C207B2273656174223A20312C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A2022616672696361227D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A20226C6F6E646F6E227D5D7D5D7D',1000153.0);
CREATE TABLE workers (
	id VARCHAR NOT NULL, 
	beat_at DOUBLE NOT NULL, uptime DOUBLE DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_workers PRIMARY KEY (id)
);
INSERT INTO "workers" VALUES('cc6bb20c10f04a72b7cb167e546b2bea',1000156.0,156.0);
CREATE INDEX ix_rooms_due_at ON rooms (due_at);
CREATE INDEX ix_rooms_host_id ON rooms (host_id);
CREATE INDEX ix_tournaments_class_id ON tournaments (class_id);
CREATE INDEX ix_tables_class_id ON tables (class_id);
CREATE INDEX ix_tables_due_at ON tables (due_at);
CREATE INDEX ix_tables_room_id ON tables (room_id);
CREATE INDEX ix_seats_person_id ON seats (person_id);
CREATE INDEX ix_placings_pupil_id ON placings (pupil_id);
CREATE INDEX ix_final_places_pupil_id ON final_places (pupil_id);
CREATE INDEX ix_presences_venue_id ON presences (venue_id);
CREATE INDEX ix_credentials_membership_id ON credentials (membership_id);
CREATE INDEX ix_assignments_class_id ON assignments (class_id);
CREATE INDEX ix_handouts_pupil_id ON handouts (pupil_id);
CREATE INDEX ix_attempts_person_id ON attempts (person_id);
CREATE INDEX ix_attempts_assignment_id ON attempts (assignment_id);
CREATE INDEX ix_attempts_class_id ON attempts (class_id, since);
CREATE INDEX ix_memberships_class_id ON memberships (class_id);
CREATE INDEX ix_memberships_person_id ON memberships (person_id);
CREATE INDEX ix_sign_ins_beside ON sign_ins (beside);
CREATE INDEX ix_sign_ins_browser ON sign_ins (browser);
CREATE INDEX ix_sign_ins_membership_id ON sign_ins (membership_id);
CREATE INDEX ix_sign_ins_person_id ON sign_ins (person_id);
CREATE INDEX ix_sign_ins_class_id ON sign_ins (class_id);
CREATE INDEX ix_class_decks_class_id ON class_decks (class_id);
CREATE INDEX ix_classes_due_at ON classes (due_at);
CREATE INDEX ix_memberships_desk_id ON memberships (desk_id);
CREATE INDEX ix_sign_ins_desk_id ON sign_ins (desk_id);
CREATE INDEX ix_classes_desk_id ON classes (desk_id);
CREATE INDEX ix_class_decks_desk_id ON class_decks (desk_id);
CREATE INDEX ix_units_desk_id ON units (desk_id);
CREATE INDEX ix_desks_host_id ON desks (host_id);
CREATE INDEX ix_desks_holder_id ON desks (holder_id);
CREATE INDEX ix_courses_class_id ON courses (class_id);
CREATE INDEX ix_courses_unit_id ON courses (unit_id);
CREATE INDEX ix_courses_due_at ON courses (due_at);
CREATE INDEX ix_assignments_course_id ON assignments (course_id);
COMMIT;
