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
INSERT INTO "answers" VALUES('13d20fb679cb4660999a139da2d77410',1,'region','mexico-city','{"right": true, "given": "mexico-city", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,1);
INSERT INTO "answers" VALUES('e2ad36bcbc0146c8a2eff30233634c4e',1,'spot','santiago','{"right": false, "given": "port-of-spain", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,2);
INSERT INTO "answers" VALUES('e2ad36bcbc0146c8a2eff30233634c4e',2,'country','port-moresby','{"right": false, "given": "SB", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,3);
INSERT INTO "answers" VALUES('e2ad36bcbc0146c8a2eff30233634c4e',3,'country','rome','{"right": false, "given": "ME", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,4);
INSERT INTO "answers" VALUES('e2ad36bcbc0146c8a2eff30233634c4e',4,'country','nairobi','{"right": false, "given": "SS", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,5);
INSERT INTO "answers" VALUES('e2ad36bcbc0146c8a2eff30233634c4e',5,'spot','havana','{"right": false, "given": "port-of-spain", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,6);
INSERT INTO "answers" VALUES('e2ad36bcbc0146c8a2eff30233634c4e',6,'country','seoul','{"right": false, "given": "JP", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,7);
INSERT INTO "answers" VALUES('e2ad36bcbc0146c8a2eff30233634c4e',7,'country','jakarta','{"right": false, "given": "KH", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,8);
INSERT INTO "answers" VALUES('e2ad36bcbc0146c8a2eff30233634c4e',8,'spot','tijuana','{"right": false, "given": "toronto", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,9);
INSERT INTO "answers" VALUES('e2ad36bcbc0146c8a2eff30233634c4e',9,'spot','zurich','{"right": false, "given": "stockholm", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,10);
INSERT INTO "answers" VALUES('e2ad36bcbc0146c8a2eff30233634c4e',10,'spot','montreal','{"right": false, "given": "quito", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,11);
INSERT INTO "answers" VALUES('e2ad36bcbc0146c8a2eff30233634c4e',11,'spot','mumbai','{"right": false, "given": "hong-kong", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,12);
INSERT INTO "answers" VALUES('e2ad36bcbc0146c8a2eff30233634c4e',12,'country','prague','{"right": false, "given": "SK", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,13);
INSERT INTO "answers" VALUES('164c5a280c864dc5a171c566eb4b2f5e',1,'spot','seoul','{"right": true, "given": "seoul", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,14);
INSERT INTO "answers" VALUES('164c5a280c864dc5a171c566eb4b2f5e',2,'country','manila','{"right": true, "given": "manila", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,15);
INSERT INTO "answers" VALUES('164c5a280c864dc5a171c566eb4b2f5e',3,'spot','delhi','{"right": true, "given": "delhi", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,16);
INSERT INTO "answers" VALUES('164c5a280c864dc5a171c566eb4b2f5e',4,'spot','rome','{"right": false, "given": "london", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,17);
INSERT INTO "answers" VALUES('164c5a280c864dc5a171c566eb4b2f5e',5,'country','vancouver','{"right": false, "given": "BZ", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,18);
INSERT INTO "answers" VALUES('164c5a280c864dc5a171c566eb4b2f5e',6,'country','buenos-aires','{"right": false, "given": "BR", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,19);
INSERT INTO "answers" VALUES('164c5a280c864dc5a171c566eb4b2f5e',7,'spot','moscow','{"right": false, "given": "london", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,20);
INSERT INTO "answers" VALUES('164c5a280c864dc5a171c566eb4b2f5e',8,'country','wellington','{"right": false, "given": "VU", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,21);
INSERT INTO "answers" VALUES('164c5a280c864dc5a171c566eb4b2f5e',9,'country','cape-town','{"right": false, "given": "MZ", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,22);
INSERT INTO "answers" VALUES('164c5a280c864dc5a171c566eb4b2f5e',10,'spot','guatemala-city','{"right": false, "given": "kingston", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,23);
INSERT INTO "answers" VALUES('164c5a280c864dc5a171c566eb4b2f5e',11,'spot','boston','{"right": false, "given": "havana", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,24);
INSERT INTO "answers" VALUES('164c5a280c864dc5a171c566eb4b2f5e',12,'country','dublin','{"right": false, "given": "CH", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,25);
INSERT INTO "answers" VALUES('5c87547053534f6c97ac7c63d5884b90',1,'country','manila','{"right": true, "given": "manila", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,26);
INSERT INTO "answers" VALUES('5c87547053534f6c97ac7c63d5884b90',2,'spot','guatemala-city','{"right": true, "given": "guatemala-city", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,27);
INSERT INTO "answers" VALUES('5c87547053534f6c97ac7c63d5884b90',3,'country','tehran','{"right": true, "given": "tehran", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,28);
INSERT INTO "answers" VALUES('5c87547053534f6c97ac7c63d5884b90',4,'spot','washington','{"right": true, "given": "washington", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,29);
INSERT INTO "answers" VALUES('5c87547053534f6c97ac7c63d5884b90',5,'spot','tokyo','{"right": true, "given": "tokyo", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,30);
INSERT INTO "answers" VALUES('5c87547053534f6c97ac7c63d5884b90',6,'spot','beirut','{"right": true, "given": "beirut", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,31);
INSERT INTO "answers" VALUES('5c87547053534f6c97ac7c63d5884b90',7,'country','lagos','{"right": false, "given": "GH", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,32);
INSERT INTO "answers" VALUES('5c87547053534f6c97ac7c63d5884b90',8,'spot','riga','{"right": false, "given": "rome", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,33);
INSERT INTO "answers" VALUES('5c87547053534f6c97ac7c63d5884b90',9,'country','london','{"right": false, "given": "LU", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,34);
INSERT INTO "answers" VALUES('5c87547053534f6c97ac7c63d5884b90',10,'spot','wellington','{"right": false, "given": "perth", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,35);
INSERT INTO "answers" VALUES('5c87547053534f6c97ac7c63d5884b90',11,'country','san-francisco','{"right": false, "given": "BZ", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,36);
INSERT INTO "answers" VALUES('5c87547053534f6c97ac7c63d5884b90',12,'country','bogota','{"right": false, "given": "JM", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,37);
INSERT INTO "answers" VALUES('c99103cbd9f440449deff2e9a92db74c',1,'country','sapporo','{"right": true, "given": "sapporo", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,38);
INSERT INTO "answers" VALUES('c99103cbd9f440449deff2e9a92db74c',2,'spot','phnom-penh','{"right": true, "given": "phnom-penh", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,39);
INSERT INTO "answers" VALUES('c99103cbd9f440449deff2e9a92db74c',3,'spot','athens','{"right": true, "given": "athens", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,40);
INSERT INTO "answers" VALUES('c99103cbd9f440449deff2e9a92db74c',4,'country','prague','{"right": true, "given": "prague", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,41);
INSERT INTO "answers" VALUES('c99103cbd9f440449deff2e9a92db74c',5,'spot','lagos','{"right": true, "given": "lagos", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,42);
INSERT INTO "answers" VALUES('c99103cbd9f440449deff2e9a92db74c',6,'country','tehran','{"right": true, "given": "tehran", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,43);
INSERT INTO "answers" VALUES('c99103cbd9f440449deff2e9a92db74c',7,'spot','bogota','{"right": true, "given": "bogota", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,44);
INSERT INTO "answers" VALUES('c99103cbd9f440449deff2e9a92db74c',8,'country','amsterdam','{"right": true, "given": "amsterdam", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,45);
INSERT INTO "answers" VALUES('c99103cbd9f440449deff2e9a92db74c',9,'country','perth','{"right": true, "given": "perth", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,46);
INSERT INTO "answers" VALUES('c99103cbd9f440449deff2e9a92db74c',10,'spot','kingston','{"right": false, "given": "halifax", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,47);
INSERT INTO "answers" VALUES('c99103cbd9f440449deff2e9a92db74c',11,'spot','anchorage','{"right": false, "given": "washington", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,48);
INSERT INTO "answers" VALUES('c99103cbd9f440449deff2e9a92db74c',12,'country','boston','{"right": false, "given": "DO", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,49);
INSERT INTO "answers" VALUES('298029c70c0443cbaa20facc16f623a0',1,'country','melbourne','{"right": true, "given": "melbourne", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,50);
INSERT INTO "answers" VALUES('298029c70c0443cbaa20facc16f623a0',2,'spot','atlanta','{"right": true, "given": "atlanta", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,51);
INSERT INTO "answers" VALUES('298029c70c0443cbaa20facc16f623a0',3,'spot','los-angeles','{"right": true, "given": "los-angeles", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,52);
INSERT INTO "answers" VALUES('298029c70c0443cbaa20facc16f623a0',4,'country','bangkok','{"right": true, "given": "bangkok", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,53);
INSERT INTO "answers" VALUES('298029c70c0443cbaa20facc16f623a0',5,'country','dakar','{"right": true, "given": "dakar", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,54);
INSERT INTO "answers" VALUES('298029c70c0443cbaa20facc16f623a0',6,'spot','hong-kong','{"right": true, "given": "hong-kong", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,55);
INSERT INTO "answers" VALUES('298029c70c0443cbaa20facc16f623a0',7,'country','london','{"right": true, "given": "london", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,56);
INSERT INTO "answers" VALUES('298029c70c0443cbaa20facc16f623a0',8,'spot','guatemala-city','{"right": true, "given": "guatemala-city", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,57);
INSERT INTO "answers" VALUES('298029c70c0443cbaa20facc16f623a0',9,'spot','dubai','{"right": true, "given": "dubai", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,58);
INSERT INTO "answers" VALUES('298029c70c0443cbaa20facc16f623a0',10,'country','moscow','{"right": true, "given": "moscow", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,59);
INSERT INTO "answers" VALUES('298029c70c0443cbaa20facc16f623a0',11,'country','barcelona','{"right": true, "given": "barcelona", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,60);
INSERT INTO "answers" VALUES('298029c70c0443cbaa20facc16f623a0',12,'spot','quito','{"right": true, "given": "quito", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,61);
INSERT INTO "answers" VALUES('f69f3bbfd3db498284ed5cecc2b4fa09',1,'spot','cape-town','{"right": true, "given": "cape-town", "tapped": [], "slip": false, "typed": ""}',1,1000154.0,0.0,62);
INSERT INTO "answers" VALUES('88c8ecddb66342dc809ffa936e01e7a7',1,'spot','gdansk','{"right": true, "given": "gdansk", "tapped": [], "slip": false, "typed": ""}',1,1000156.0,0.0,63);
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
INSERT INTO "assignments" VALUES('fe1eee7f101c4b0eb8bceb1255bcf43b','c16e10f4450d41528486af82b85d79e3','test','','Check 1',1,'world','[]',12,1000153.0,1000153.0,NULL,NULL,NULL,NULL,NULL,'[]',180,1000153.0,0,NULL,'');
INSERT INTO "assignments" VALUES('fe1eee7f101c4b0eb8bceb1255bcf43b','0b0c280e75a742eaa924871b3236b882','race','','',1,'world','["lagos", "nairobi", "cape-town", "kinshasa", "addis-ababa", "dakar", "johannesburg"]',7,1000154.0,1000154.0,NULL,NULL,NULL,NULL,NULL,'[]',NULL,0.0,0,NULL,'');
INSERT INTO "assignments" VALUES('fe1eee7f101c4b0eb8bceb1255bcf43b','a755d3977a7d403ca5ed678f85f7effa','test','Test 1','Test 1',0,'a16e59ee3038dbc8677a542d1e329964','[]',6,1000156.0,NULL,NULL,NULL,NULL,NULL,NULL,'[["spot", "valencia", false], ["name", "cologne", false], ["name", "gdansk", false], ["spot", "cologne", false], ["spot", "gdansk", false], ["name", "valencia", false]]',NULL,0.0,0,NULL,'');
INSERT INTO "assignments" VALUES('fe1eee7f101c4b0eb8bceb1255bcf43b','8d55dfc074484194a5ed2b2d8009ab57','homework','Week 3','Week 3',0,'a16e59ee3038dbc8677a542d1e329964','["gdansk", "cologne", "valencia"]',2,1000156.0,NULL,'cities','1970-01-20','Europe/Berlin',1724400.0,62,'[]',NULL,0.0,0,NULL,'');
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
INSERT INTO "attempts" VALUES('4c804a837b8d458fb5bfe488cbf14aab',NULL,'13d20fb679cb4660999a139da2d77410',1,'','world','{"name": "practice", "regions": [], "cities": [], "hard": false, "homework": "", "asked": ["mexico-city"], "missed": [], "question": ["region", "mexico-city", ["mexico-city", "bogota", "atlanta", "denver"], false], "marked": [true, "mexico-city", [], false, ""]}',1000153.0,0.0,1,1,0,NULL,1000153.0,NULL,NULL);
INSERT INTO "attempts" VALUES('33c3981ed2fd4422907d224bec81daea','c16e10f4450d41528486af82b85d79e3','164c5a280c864dc5a171c566eb4b2f5e',1,'class','world','{"name": "exam", "questions": [["spot", "seoul", ["yangon", "hanoi", "phnom-penh", "seoul"], false], ["country", "manila", ["manila", "BN", "LA", "KH"], false], ["spot", "delhi", ["kyiv", "delhi", "riyadh", "baghdad"], false], ["spot", "rome", ["rome", "london", "prague", "algiers"], false], ["country", "vancouver", ["MX", "vancouver", "BZ", "GT"], false], ["country", "buenos-aires", ["buenos-aires", "BR", "BO", "CL"], false], ["spot", "moscow", ["london", "berlin", "riga", "moscow"], false], ["country", "wellington", ["wellington", "VU", "FJ", "WS"], false], ["country", "cape-town", ["NA", "cape-town", "MZ", "BW"], false], ["spot", "guatemala-city", ["kingston", "atlanta", "mexico-city", "guatemala-city"], false], ["spot", "boston", ["atlanta", "boston", "havana", "denver"], false], ["country", "dublin", ["dublin", "CH", "GB", "NL"], false]]}',1000153.0,0.0,12,3,0,'fe1eee7f101c4b0eb8bceb1255bcf43b',NULL,1000153.0,NULL);
INSERT INTO "attempts" VALUES('4fb615677b8e41df9d4551411dd12663','c16e10f4450d41528486af82b85d79e3','e2ad36bcbc0146c8a2eff30233634c4e',1,'class','world','{"name": "exam", "questions": [["spot", "santiago", ["santiago", "port-of-spain", "bogota", "lima"], false], ["country", "port-moresby", ["VU", "port-moresby", "SB", "NR"], false], ["country", "rome", ["MC", "BA", "rome", "ME"], false], ["country", "nairobi", ["nairobi", "SS", "RW", "TZ"], false], ["spot", "havana", ["port-of-spain", "quito", "san-juan", "havana"], false], ["country", "seoul", ["JP", "KP", "VN", "seoul"], false], ["country", "jakarta", ["KH", "TH", "MY", "jakarta"], false], ["spot", "tijuana", ["tijuana", "toronto", "vancouver", "anchorage"], false], ["spot", "zurich", ["zurich", "stockholm", "algiers", "dublin"], false], ["spot", "montreal", ["santo-domingo", "montreal", "quito", "atlanta"], false], ["spot", "mumbai", ["kuala-lumpur", "bangkok", "mumbai", "hong-kong"], false], ["country", "prague", ["DE", "prague", "SK", "LI"], false]]}',1000153.0,0.0,12,0,0,'fe1eee7f101c4b0eb8bceb1255bcf43b',NULL,1000153.0,NULL);
INSERT INTO "attempts" VALUES('933cdf0d0dd140bfabe2ddda0a5a3bd2','c16e10f4450d41528486af82b85d79e3','298029c70c0443cbaa20facc16f623a0',1,'class','world','{"name": "exam", "questions": [["country", "melbourne", ["melbourne", "FJ", "SB", "VU"], false], ["spot", "atlanta", ["bogota", "atlanta", "san-juan", "kingston"], false], ["spot", "los-angeles", ["denver", "los-angeles", "anchorage", "seattle"], false], ["country", "bangkok", ["MM", "MY", "bangkok", "VN"], false], ["country", "dakar", ["GN", "SL", "GW", "dakar"], false], ["spot", "hong-kong", ["hong-kong", "phnom-penh", "manila", "kuala-lumpur"], false], ["country", "london", ["BE", "CH", "london", "FR"], false], ["spot", "guatemala-city", ["atlanta", "guatemala-city", "havana", "boston"], false], ["spot", "dubai", ["cairo", "dubai", "addis-ababa", "kinshasa"], false], ["country", "moscow", ["UA", "moscow", "LT", "BY"], false], ["country", "barcelona", ["AD", "TN", "barcelona", "CH"], false], ["spot", "quito", ["quito", "port-of-spain", "rio-de-janeiro", "buenos-aires"], false]]}',1000153.0,0.0,12,12,0,'fe1eee7f101c4b0eb8bceb1255bcf43b',NULL,1000153.0,NULL);
INSERT INTO "attempts" VALUES('aeb6f5bfa7f14430912b341ee39d006b','c16e10f4450d41528486af82b85d79e3','5c87547053534f6c97ac7c63d5884b90',1,'class','world','{"name": "exam", "questions": [["country", "manila", ["TH", "KH", "LA", "manila"], false], ["spot", "guatemala-city", ["kingston", "washington", "san-juan", "guatemala-city"], false], ["country", "tehran", ["AZ", "TM", "tehran", "AM"], false], ["spot", "washington", ["bogota", "havana", "san-juan", "washington"], false], ["spot", "tokyo", ["tokyo", "kuala-lumpur", "shanghai", "hanoi"], false], ["spot", "beirut", ["berlin", "rome", "bucharest", "beirut"], false], ["country", "lagos", ["GH", "NE", "TG", "lagos"], false], ["spot", "riga", ["riga", "rome", "berlin", "paris"], false], ["country", "london", ["CH", "IE", "london", "LU"], false], ["spot", "wellington", ["sydney", "suva", "wellington", "perth"], false], ["country", "san-francisco", ["MX", "san-francisco", "BZ", "SV"], false], ["country", "bogota", ["CR", "bogota", "JM", "TT"], false]]}',1000153.0,0.0,12,6,0,'fe1eee7f101c4b0eb8bceb1255bcf43b',NULL,1000153.0,NULL);
INSERT INTO "attempts" VALUES('e0a935acec4547ddb88d582174156a80','c16e10f4450d41528486af82b85d79e3','c99103cbd9f440449deff2e9a92db74c',1,'class','world','{"name": "exam", "questions": [["country", "sapporo", ["MN", "CN", "KR", "sapporo"], false], ["spot", "phnom-penh", ["tokyo", "hanoi", "phnom-penh", "seoul"], false], ["spot", "athens", ["athens", "amsterdam", "budapest", "barcelona"], false], ["country", "prague", ["HU", "AT", "prague", "SI"], false], ["spot", "lagos", ["barcelona", "berlin", "dublin", "lagos"], false], ["country", "tehran", ["GE", "AZ", "TM", "tehran"], false], ["spot", "bogota", ["bogota", "lima", "santiago", "rio-de-janeiro"], false], ["country", "amsterdam", ["DE", "amsterdam", "FR", "GB"], false], ["country", "perth", ["MY", "perth", "TL", "SG"], false], ["spot", "kingston", ["washington", "atlanta", "kingston", "halifax"], false], ["spot", "anchorage", ["washington", "atlanta", "halifax", "anchorage"], false], ["country", "boston", ["JM", "CU", "boston", "DO"], false]]}',1000153.0,0.0,12,9,0,'fe1eee7f101c4b0eb8bceb1255bcf43b',NULL,1000153.0,NULL);
INSERT INTO "attempts" VALUES('4fb615677b8e41df9d4551411dd12663','0b0c280e75a742eaa924871b3236b882','f69f3bbfd3db498284ed5cecc2b4fa09',1,'class','world','{"name": "race", "left": ["addis-ababa", "johannesburg", "kinshasa", "nairobi", "lagos", "dakar"], "placed": ["cape-town"], "missed": [], "is_homework": false, "twice": [], "last": "cape-town", "marked": [true, "cape-town", [], false, ""], "is_best": false}',1000154.0,0.0,1,1,0,'fe1eee7f101c4b0eb8bceb1255bcf43b',NULL,1000154.0,1);
INSERT INTO "attempts" VALUES('4fb615677b8e41df9d4551411dd12663',NULL,'88c8ecddb66342dc809ffa936e01e7a7',1,'','a16e59ee3038dbc8677a542d1e329964','{"name": "practice", "regions": [], "cities": ["gdansk", "cologne", "valencia"], "hard": false, "homework": "8d55dfc074484194a5ed2b2d8009ab57", "asked": ["gdansk"], "missed": [], "question": ["spot", "gdansk", ["copenhagen", "g3083829", "gdansk", "g2910831"], true], "marked": [true, "gdansk", [], false, ""]}',1000156.0,0.0,1,1,1,NULL,NULL,1000156.0,NULL);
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
INSERT INTO "class_decks" VALUES('325201ec6dca41028f24233549b1e256','fe1eee7f101c4b0eb8bceb1255bcf43b','Week 3','a16e59ee3038dbc8677a542d1e329964','{"doubts": [[4, "Valencia", "Valencia", ["g3625549", "ES-VC", "region-ES-V", "g5405288", "lake-lake-valencia", "g3650301"], "valencia", false], [5, "Lisbonn", "Lisbonn", ["lisbon", "PT-11", "g2644411", "region-GB-LSB", "g3174679", "g1706609"], "", false], [6, "Oberkleinhausen", "Oberkleinhausen", [], "", false]], "skipped": [], "dropped": [], "arranged": false, "parts": 1, "larger": []}',1000156.0,1,'0d28741023184226af9d5a5c6ed10513');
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
INSERT INTO "classes" VALUES('fe1eee7f101c4b0eb8bceb1255bcf43b','FFHCR','5b Geography','WRKMFFDRXHMBDDDB','{"games": ["fish"], "rounds": 4, "minutes": null, "turn_seconds": 30, "arrange_seconds": 20, "auto_next": false, "last_by_standing": false, "typed_names": false, "show_all": false, "beginner": true, "explorer": "scored", "hints": false, "harder": false, "reactions": false}',0,0,NULL,NULL,NULL,'[]','b2465c83be364eddb0ce8513672786e5',1000156.5,1000153.0,1000156.0,44,'a16e59ee3038dbc8677a542d1e329964',0,156.0,'',NULL,'',8,NULL,2,NULL,'0d28741023184226af9d5a5c6ed10513','');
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
INSERT INTO "courses" VALUES('6ef8bcf2b9db4001897f82793d639e2b','fe1eee7f101c4b0eb8bceb1255bcf43b','0b4f0cb6ac6a4a11b957977ec0f301fd','Week 3','a16e59ee3038dbc8677a542d1e329964','[{"id": "b462fae9143b43b89326827837506fb3", "name": "Before", "day": 1, "kind": "check"}, {"id": "83bafd28684d4290baa1fe0133bfdae3", "name": "Week 1", "day": 1, "kind": "homework", "places": ["gdansk", "cologne", "valencia"], "goal": "cities", "amount": 3, "days": 6}, {"id": "11f38bdb7e574a75a8b2be648d3c7191", "name": "Revision", "day": 8, "kind": "homework", "places": [], "goal": "minutes", "amount": 15, "days": 6}, {"id": "1f3ae100f83e451b91b7f57e8eedc70f", "name": "Final test", "day": 15, "kind": "test", "places": [], "ways": ["spot", "name"], "questions": 6, "minutes": 15, "at_home": false}, {"id": "ff1495032da64abcacf4755b74c2fa66", "name": "After", "day": 17, "kind": "check"}]',1000156.0,'1970-02-02','Europe/Berlin','[["1970-02-09", 1]]','[]',2761200.0);
CREATE TABLE credentials (
	secret VARCHAR NOT NULL, 
	membership_id VARCHAR NOT NULL, 
	is_spare BOOLEAN NOT NULL, 
	CONSTRAINT pk_credentials PRIMARY KEY (secret), 
	CONSTRAINT fk_credentials_membership_id FOREIGN KEY(membership_id) REFERENCES memberships (id) ON DELETE CASCADE
);
INSERT INTO "credentials" VALUES('MPTXKTCVJXWMKNKHPMDWCPXV','8d7e2705874c44ffabe155a4948f285e',0);
INSERT INTO "credentials" VALUES('BTNJJFPWJXDDPTKBBXJTPXBH','f0ac85718ee240a79b084f62aead6d62',0);
INSERT INTO "credentials" VALUES('PVDXMBJRRKMMCHFVKXDXPJHC','89cf3d010cd947ad8f400f7a1151c67d',0);
INSERT INTO "credentials" VALUES('WVMVTBKXFNCJ','4fb615677b8e41df9d4551411dd12663',0);
INSERT INTO "credentials" VALUES('PKRBCKMBFDVF','33c3981ed2fd4422907d224bec81daea',0);
INSERT INTO "credentials" VALUES('MJNTVNDVWWFW','aeb6f5bfa7f14430912b341ee39d006b',0);
INSERT INTO "credentials" VALUES('RMVWNVTKBMCF','e0a935acec4547ddb88d582174156a80',0);
INSERT INTO "credentials" VALUES('HNVPRXXPKWJK','933cdf0d0dd140bfabe2ddda0a5a3bd2',0);
INSERT INTO "credentials" VALUES('MXJKNJJMVFJW','e0a935acec4547ddb88d582174156a80',1);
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
INSERT INTO "deals" VALUES('c906051960ee458bb69174160b36a032',0,'[["paris","mexico-city"],["buenos-aires","warsaw"],["vancouver","delhi"],["port-moresby","dubai"],["lagos","mumbai"],["yangon","riga"],["bangkok","auckland"],["athens","tokyo"],["jakarta","johannesburg"],["seoul","prague"],["tunis","shanghai"],["guatemala-city","kuala-lumpur"],["kingston","rome"],["san-francisco","washington"],["amsterdam","montreal"],["halifax","seattle"],["sao-paulo","algiers"],["osaka","riyadh"],["stockholm","sapporo"],["quito","moscow"],["beijing","perth"],["nairobi","dublin"],["suva","cairo"],["manila","hong-kong"],["karachi","addis-ababa"],["beirut","phnom-penh"],["zurich","cape-town"],["port-of-spain","melbourne"],["rio-de-janeiro","los-angeles"],["atlanta","wellington"],["toronto","santiago"],["bogota","kinshasa"],["barcelona","havana"],["hanoi","budapest"],["santo-domingo","sydney"],["dakar","tijuana"],["bucharest","boston"],["anchorage","kyiv"],["baghdad","denver"],["san-juan","tehran"],["berlin","lima"],["london","new-york"]]');
INSERT INTO "deals" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',0,'[["karachi","kyiv"],["hong-kong","wellington"],["mumbai","santiago"],["shanghai","tijuana"],["atlanta","delhi"],["sapporo","halifax"],["athens","budapest"],["dakar","denver"],["havana","phnom-penh"],["london","toronto"],["yangon","montreal"],["anchorage","tehran"],["sydney","addis-ababa"],["dubai","mexico-city"],["tunis","berlin"],["los-angeles","quito"],["moscow","boston"],["stockholm","kuala-lumpur"],["perth","nairobi"],["port-of-spain","san-francisco"],["guatemala-city","johannesburg"],["buenos-aires","paris"],["seoul","new-york"],["riyadh","amsterdam"],["dublin","port-moresby"],["melbourne","sao-paulo"],["kingston","warsaw"],["cape-town","bangkok"],["kinshasa","algiers"],["washington","bogota"],["beijing","seattle"],["santo-domingo","rio-de-janeiro"],["baghdad","jakarta"],["zurich","bucharest"],["cairo","lagos"],["manila","barcelona"],["auckland","tokyo"],["lima","prague"],["osaka","riga"],["rome","san-juan"],["suva","beirut"],["vancouver","hanoi"]]');
INSERT INTO "deals" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',1,'[["johannesburg","anchorage"],["guatemala-city","melbourne"],["kuala-lumpur","los-angeles"],["zurich","atlanta"],["seoul","barcelona"],["nairobi","quito"],["shanghai","lagos"],["osaka","stockholm"],["sapporo","addis-ababa"],["algiers","riyadh"],["wellington","washington"],["cairo","yangon"],["san-juan","tunis"],["athens","dublin"],["montreal","beirut"],["beijing","amsterdam"],["kinshasa","prague"],["paris","lima"],["dakar","hanoi"],["boston","dubai"],["tokyo","kingston"],["moscow","mexico-city"],["seattle","sydney"],["baghdad","cape-town"],["buenos-aires","havana"],["kyiv","jakarta"],["port-moresby","delhi"],["santiago","auckland"],["tehran","tijuana"],["budapest","suva"],["halifax","rome"],["mumbai","santo-domingo"],["new-york","san-francisco"],["port-of-spain","riga"],["vancouver","bogota"],["phnom-penh","toronto"],["denver","perth"],["hong-kong","bucharest"],["manila","berlin"],["london","karachi"],["sao-paulo","bangkok"],["warsaw","rio-de-janeiro"]]');
INSERT INTO "deals" VALUES('615ae5d42dc44a75981e33852cb9c906',0,'[["nairobi","london"],["montreal","anchorage"],["vienna","guangzhou"],["quito","wellington"],["cape-town","auckland"],["dhaka","miami"],["paris","moscow"],["athens","karachi"],["singapore","djibouti"],["baku","gibraltar"],["denver","toronto"],["lisbon","helsinki"],["port-of-spain","bucharest"],["boston","seattle"],["mexico-city","budapest"],["darwin","kunming"],["bogota","yangon"],["rio-de-janeiro","mumbai"],["beijing","kingston"],["kinshasa","new-york"],["amsterdam","port-moresby"],["san-francisco","phnom-penh"],["sapporo","sydney"],["osaka","kyiv"],["panama-city","istanbul"],["tokyo","hanoi"],["lagos","tijuana"],["los-angeles","suva"],["dubai","zurich"],["shanghai","jakarta"],["johannesburg","sao-paulo"],["berlin","riga"],["havana","dakar"],["beirut","seoul"],["praia","chicago"],["honolulu","papeete"],["hong-kong","dublin"],["addis-ababa","buenos-aires"],["rome","halifax"],["riyadh","santo-domingo"],["delhi","perth"],["tunis","san-juan"],["houston","khartoum"],["amman","recife"],["kuala-lumpur","stockholm"],["lima","manila"],["tehran","barcelona"],["algiers","atlanta"],["prague","melbourne"],["vladivostok","caracas"],["santiago","guatemala-city"],["vancouver","baghdad"],["warsaw","washington"],["guadalajara","reykjavik"],["bangkok","cairo"]]');
INSERT INTO "deals" VALUES('615ae5d42dc44a75981e33852cb9c906',1,'[["santiago","osaka"],["karachi","amsterdam"],["prague","algiers"],["kinshasa","wellington"],["recife","amman"],["mumbai","beirut"],["athens","bucharest"],["lisbon","kunming"],["beijing","yangon"],["san-francisco","addis-ababa"],["tunis","hanoi"],["chicago","panama-city"],["boston","vancouver"],["baghdad","lima"],["baku","reykjavik"],["djibouti","vienna"],["gibraltar","houston"],["honolulu","guadalajara"],["guangzhou","praia"],["moscow","washington"],["hong-kong","rio-de-janeiro"],["tehran","phnom-penh"],["dhaka","khartoum"],["delhi","auckland"],["santo-domingo","kyiv"],["istanbul","caracas"],["mexico-city","johannesburg"],["denver","toronto"],["berlin","halifax"],["jakarta","perth"],["manila","seattle"],["london","los-angeles"],["helsinki","singapore"],["sapporo","suva"],["port-of-spain","atlanta"],["anchorage","quito"],["san-juan","dubai"],["port-moresby","rome"],["montreal","nairobi"],["seoul","buenos-aires"],["tijuana","paris"],["guatemala-city","zurich"],["kuala-lumpur","cairo"],["dakar","stockholm"],["papeete","vladivostok"],["kingston","sydney"],["riga","sao-paulo"],["darwin","miami"],["bangkok","shanghai"],["lagos","warsaw"],["barcelona","new-york"],["cape-town","melbourne"],["bogota","dublin"],["budapest","riyadh"],["havana","tokyo"]]');
INSERT INTO "deals" VALUES('5ca6cb19b2394bb7a588f3c02186020a',0,'[["kinshasa","seattle"],["tehran","san-francisco"],["yangon","havana"],["washington","riyadh"],["addis-ababa","suva"],["istanbul","lisbon"],["seoul","mumbai"],["lagos","kingston"],["khartoum","reykjavik"],["cape-town","santiago"],["vladivostok","panama-city"],["baghdad","sydney"],["dubai","hanoi"],["melbourne","buenos-aires"],["kyiv","athens"],["kunming","amman"],["guangzhou","baku"],["mexico-city","sao-paulo"],["vienna","houston"],["rome","bangkok"],["tunis","delhi"],["praia","recife"],["djibouti","caracas"],["budapest","rio-de-janeiro"],["miami","guadalajara"],["dublin","manila"],["dakar","cairo"],["sapporo","barcelona"],["darwin","papeete"],["gibraltar","chicago"],["vancouver","paris"],["toronto","shanghai"],["moscow","atlanta"],["nairobi","osaka"],["bogota","beijing"],["jakarta","tokyo"],["port-of-spain","kuala-lumpur"],["hong-kong","port-moresby"],["riga","auckland"],["bucharest","denver"],["beirut","boston"],["anchorage","prague"],["wellington","stockholm"],["dhaka","singapore"],["tijuana","london"],["montreal","guatemala-city"],["berlin","los-angeles"],["johannesburg","quito"],["new-york","san-juan"],["amsterdam","karachi"],["phnom-penh","algiers"],["halifax","santo-domingo"],["helsinki","honolulu"],["lima","perth"],["zurich","warsaw"]]');
INSERT INTO "deals" VALUES('9d4f8bd03aa247e68efdedfddeadd93b',0,'[["stockholm","addis-ababa"],["kinshasa","santiago"],["dakar","auckland"],["riga","kingston"],["buenos-aires","tunis"],["guatemala-city","osaka"],["shanghai","los-angeles"],["tehran","vancouver"],["rome","halifax"],["barcelona","hanoi"],["seattle","lima"],["hong-kong","san-francisco"],["rio-de-janeiro","bucharest"],["algiers","yangon"],["amsterdam","cairo"],["moscow","tijuana"],["lagos","bogota"],["london","perth"],["sao-paulo","athens"],["santo-domingo","karachi"],["havana","bangkok"],["nairobi","port-of-spain"],["baghdad","seoul"],["zurich","cape-town"],["sapporo","wellington"],["beijing","dublin"],["manila","boston"],["sydney","berlin"],["delhi","washington"],["new-york","mumbai"],["montreal","mexico-city"],["atlanta","denver"],["dubai","anchorage"],["warsaw","melbourne"],["prague","phnom-penh"],["paris","beirut"],["riyadh","suva"],["san-juan","kuala-lumpur"],["port-moresby","kyiv"],["quito","jakarta"],["johannesburg","toronto"],["budapest","tokyo"]]');
INSERT INTO "deals" VALUES('52ce1a532a004508b6c4c06a65c44ab1',0,'[["sao-paulo","shanghai"],["washington","bucharest"],["algiers","los-angeles"],["auckland","boston"],["seoul","santo-domingo"],["kingston","quito"],["rome","mumbai"],["nairobi","london"],["jakarta","tijuana"],["beijing","tunis"],["hong-kong","yangon"],["suva","berlin"],["karachi","anchorage"],["halifax","athens"],["amsterdam","riga"],["budapest","paris"],["san-juan","san-francisco"],["osaka","lima"],["warsaw","baghdad"],["manila","vancouver"],["beirut","new-york"],["port-of-spain","phnom-penh"],["cape-town","atlanta"],["sydney","tehran"],["hanoi","mexico-city"],["denver","stockholm"],["buenos-aires","perth"],["toronto","guatemala-city"],["montreal","riyadh"],["tokyo","dublin"],["cairo","sapporo"],["seattle","prague"],["melbourne","barcelona"],["lagos","moscow"],["port-moresby","kinshasa"],["bogota","johannesburg"],["zurich","kuala-lumpur"],["bangkok","kyiv"],["dubai","santiago"],["addis-ababa","delhi"],["havana","wellington"],["rio-de-janeiro","dakar"]]');
INSERT INTO "deals" VALUES('7bc64b7b1e534a45b3c016cb91a1082e',0,'[["amsterdam","chisinau"],["odesa","vienna"],["edinburgh","lisbon"],["g2519240","london"],["cologne","riga"],["budapest","g3102014"],["gdansk","seville"],["sarajevo","cardiff"],["minsk","oran"],["g2521978","naples"],["gothenburg","g2512989"],["casablanca","berlin"],["zagreb","frankfurt"],["tripoli","copenhagen"],["warsaw","moscow"],["helsinki","g2513416"],["kyiv","salzburg"],["krakow","dublin"],["gibraltar","manchester"],["g2910831","g3088171"],["belgrade","valencia"],["g2825297","oslo"],["bucharest","porto"],["vilnius","munich"],["g3081368","tallinn"],["tunis","g3104324"],["g2911298","stockholm"],["marseille","bordeaux"],["ljubljana","bergen"],["toulouse","brussels"],["g3083829","rome"],["madrid","g2520600"],["g2510409","g2514256"],["g3106672","saint-petersburg"],["g468902","rabat"],["g2935022","lviv"],["g3093133","marrakesh"],["barcelona","turku"],["milan","strasbourg"],["algiers","kharkiv"],["prague","zurich"],["paris","luxembourg"]]');
CREATE TABLE decks (
	"key" VARCHAR NOT NULL, 
	file VARCHAR NOT NULL, 
	CONSTRAINT pk_decks PRIMARY KEY ("key")
);
INSERT INTO "decks" VALUES('a16e59ee3038dbc8677a542d1e329964','{"format":"cosmopolis-deck/1","id":"325201ec6dca41028f24233549b1e256","name":"Week 3","regions":[{"id":"region-1","name":"Around Stockholm","unnamed":true,"cities":[{"id":"stockholm","name":"Stockholm","country":"SE","latitude":59.33,"longitude":18.07,"timezone":"Europe/Stockholm","population":1515017,"state":"SE-AB","capital":true,"focus":false},{"id":"oslo","name":"Oslo","country":"NO","latitude":59.91,"longitude":10.75,"timezone":"Europe/Oslo","population":1082575,"state":"NO-03","capital":true,"focus":false},{"id":"helsinki","name":"Helsinki","country":"FI","latitude":60.17,"longitude":24.94,"timezone":"Europe/Helsinki","population":658864,"state":"FI-18","capital":true,"focus":false},{"id":"gothenburg","name":"Gothenburg","country":"SE","latitude":57.71,"longitude":11.97,"timezone":"Europe/Stockholm","population":608462,"state":"SE-O","capital":false,"focus":false},{"id":"tallinn","name":"Tallinn","country":"EE","latitude":59.44,"longitude":24.75,"timezone":"Europe/Tallinn","population":394024,"state":"EE-37","capital":true,"focus":false},{"id":"bergen","name":"Bergen","country":"NO","latitude":60.39,"longitude":5.32,"timezone":"Europe/Oslo","population":294029,"state":"NO-46","capital":false,"focus":false},{"id":"turku","name":"Turku","country":"FI","latitude":60.45,"longitude":22.27,"timezone":"Europe/Helsinki","population":206655,"state":"FI-19","capital":false,"focus":false}]},{"id":"region-2","name":"Around Danzig","unnamed":true,"cities":[{"id":"gdansk","name":"Danzig","country":"PL","latitude":54.35,"longitude":18.65,"timezone":"Europe/Warsaw","population":487371,"state":"PL-PM","capital":false,"focus":true},{"id":"warsaw","name":"Warsaw","country":"PL","latitude":52.23,"longitude":21.01,"timezone":"Europe/Warsaw","population":1702139,"state":"PL-MZ","capital":true,"focus":false},{"id":"riga","name":"Riga","country":"LV","latitude":56.95,"longitude":24.11,"timezone":"Europe/Riga","population":742572,"state":"LV-RIG","capital":true,"focus":false},{"id":"g3093133","name":"\u0141\u00f3d\u017a","country":"PL","latitude":51.771,"longitude":19.474,"timezone":"Europe/Warsaw","population":639890,"state":"PL-LD","capital":false,"focus":false},{"id":"vilnius","name":"Vilnius","country":"LT","latitude":54.69,"longitude":25.28,"timezone":"Europe/Vilnius","population":542366,"state":"LT-VL","capital":true,"focus":false},{"id":"g3088171","name":"Pozna\u0144","country":"PL","latitude":52.407,"longitude":16.93,"timezone":"Europe/Warsaw","population":536151,"state":"PL-WP","capital":false,"focus":false},{"id":"g3102014","name":"Bydgoszcz","country":"PL","latitude":53.123,"longitude":18.008,"timezone":"Europe/Warsaw","population":330038,"state":"PL-KP","capital":false,"focus":false}]},{"id":"region-3","name":"Around Moscow","unnamed":true,"cities":[{"id":"moscow","name":"Moscow","country":"RU","latitude":55.75,"longitude":37.62,"timezone":"Europe/Moscow","population":10381222,"state":"RU-MOW","capital":true,"focus":false},{"id":"saint-petersburg","name":"Saint Petersburg","country":"RU","latitude":59.94,"longitude":30.31,"timezone":"Europe/Moscow","population":5351935,"state":"RU-SPE","capital":false,"focus":false},{"id":"kyiv","name":"Kyiv","country":"UA","latitude":50.45,"longitude":30.52,"timezone":"Europe/Kyiv","population":2952301,"state":"UA-30","capital":true,"focus":false},{"id":"minsk","name":"Minsk","country":"BY","latitude":53.9,"longitude":27.57,"timezone":"Europe/Minsk","population":1742124,"state":"BY-HM","capital":true,"focus":false},{"id":"kharkiv","name":"Kharkiv","country":"UA","latitude":49.98,"longitude":36.25,"timezone":"Europe/Kyiv","population":1421125,"state":"UA-63","capital":false,"focus":false},{"id":"odesa","name":"Odesa","country":"UA","latitude":46.49,"longitude":30.74,"timezone":"Europe/Kyiv","population":1010537,"state":"UA-51","capital":false,"focus":false},{"id":"g468902","name":"Yaroslavl","country":"RU","latitude":57.63,"longitude":39.874,"timezone":"Europe/Moscow","population":608722,"state":"RU-YAR","capital":false,"focus":false}]},{"id":"region-4","name":"Around Berlin","unnamed":true,"cities":[{"id":"berlin","name":"Berlin","country":"DE","latitude":52.52,"longitude":13.41,"timezone":"Europe/Berlin","population":3426354,"state":"DE-BE","capital":true,"focus":false},{"id":"g2911298","name":"Hamburg","country":"DE","latitude":53.551,"longitude":9.993,"timezone":"Europe/Berlin","population":1973896,"state":"DE-HH","capital":false,"focus":false},{"id":"prague","name":"Prague","country":"CZ","latitude":50.09,"longitude":14.42,"timezone":"Europe/Prague","population":1165581,"state":"CZ-PR","capital":true,"focus":false},{"id":"copenhagen","name":"Copenhagen","country":"DK","latitude":55.68,"longitude":12.57,"timezone":"Europe/Copenhagen","population":1153615,"state":"DK-84","capital":true,"focus":false},{"id":"g3081368","name":"Wroc\u0142aw","country":"PL","latitude":51.103,"longitude":17.03,"timezone":"Europe/Warsaw","population":672545,"state":"PL-DS","capital":false,"focus":false},{"id":"g2935022","name":"Dresden","country":"DE","latitude":51.051,"longitude":13.738,"timezone":"Europe/Berlin","population":564904,"state":"DE-SN","capital":false,"focus":false},{"id":"g3083829","name":"Szczecin","country":"PL","latitude":53.429,"longitude":14.553,"timezone":"Europe/Warsaw","population":395513,"state":"PL-ZP","capital":false,"focus":false}]},{"id":"region-5","name":"Around London","unnamed":true,"cities":[{"id":"london","name":"London","country":"GB","latitude":51.51,"longitude":-0.13,"timezone":"Europe/London","population":8961989,"state":"GB-ENG","capital":true,"focus":false},{"id":"paris","name":"Paris","country":"FR","latitude":48.85,"longitude":2.35,"timezone":"Europe/Paris","population":2138551,"state":"FR-IDF","capital":true,"focus":false},{"id":"dublin","name":"Dublin","country":"IE","latitude":53.33,"longitude":-6.25,"timezone":"Europe/Dublin","population":1024027,"state":"IE-D","capital":true,"focus":false},{"id":"amsterdam","name":"Amsterdam","country":"NL","latitude":52.37,"longitude":4.89,"timezone":"Europe/Amsterdam","population":741636,"state":"NL-NH","capital":true,"focus":false},{"id":"manchester","name":"Manchester","country":"GB","latitude":53.48,"longitude":-2.24,"timezone":"Europe/London","population":568996,"state":"GB-ENG","capital":false,"focus":false},{"id":"edinburgh","name":"Edinburgh","country":"GB","latitude":55.95,"longitude":-3.2,"timezone":"Europe/London","population":514990,"state":"GB-SCT","capital":false,"focus":false},{"id":"cardiff","name":"Cardiff","country":"GB","latitude":51.48,"longitude":-3.18,"timezone":"Europe/London","population":372089,"state":"GB-WLS","capital":false,"focus":false}]},{"id":"region-6","name":"Around K\u00f6ln","unnamed":true,"cities":[{"id":"cologne","name":"K\u00f6ln","country":"DE","latitude":50.93,"longitude":6.95,"timezone":"Europe/Berlin","population":1024621,"state":"DE-NW","capital":false,"focus":true},{"id":"brussels","name":"Brussels","country":"BE","latitude":50.85,"longitude":4.35,"timezone":"Europe/Brussels","population":1019022,"state":"BE-BRU","capital":true,"focus":false},{"id":"frankfurt","name":"Frankfurt","country":"DE","latitude":50.12,"longitude":8.68,"timezone":"Europe/Berlin","population":650000,"state":"DE-HE","capital":false,"focus":false},{"id":"g2825297","name":"Stuttgart","country":"DE","latitude":48.782,"longitude":9.177,"timezone":"Europe/Berlin","population":612663,"state":"DE-BW","capital":false,"focus":false},{"id":"g2910831","name":"Hannover","country":"DE","latitude":52.371,"longitude":9.733,"timezone":"Europe/Berlin","population":515140,"state":"DE-NI","capital":false,"focus":false},{"id":"strasbourg","name":"Strasbourg","country":"FR","latitude":48.58,"longitude":7.75,"timezone":"Europe/Paris","population":274845,"state":"FR-GES","capital":false,"focus":false},{"id":"luxembourg","name":"Luxembourg","country":"LU","latitude":49.61,"longitude":6.13,"timezone":"Europe/Luxembourg","population":76684,"state":"LU-LU","capital":true,"focus":false}]},{"id":"region-7","name":"Around Vienna","unnamed":true,"cities":[{"id":"vienna","name":"Vienna","country":"AT","latitude":48.21,"longitude":16.37,"timezone":"Europe/Vienna","population":1691468,"state":"AT-9","capital":true,"focus":false},{"id":"munich","name":"Munich","country":"DE","latitude":48.14,"longitude":11.58,"timezone":"Europe/Berlin","population":1505005,"state":"DE-BY","capital":false,"focus":false},{"id":"milan","name":"Milan","country":"IT","latitude":45.46,"longitude":9.19,"timezone":"Europe/Rome","population":1371498,"state":"IT-25","capital":false,"focus":false},{"id":"zagreb","name":"Zagreb","country":"HR","latitude":45.81,"longitude":15.98,"timezone":"Europe/Zagreb","population":663592,"state":"HR-21","capital":true,"focus":false},{"id":"zurich","name":"Z\u00fcrich","country":"CH","latitude":47.37,"longitude":8.55,"timezone":"Europe/Zurich","population":415367,"state":"CH-ZH","capital":false,"focus":false},{"id":"ljubljana","name":"Ljubljana","country":"SI","latitude":46.05,"longitude":14.51,"timezone":"Europe/Ljubljana","population":272220,"state":"SI-OSR","capital":true,"focus":false},{"id":"salzburg","name":"Salzburg","country":"AT","latitude":47.8,"longitude":13.04,"timezone":"Europe/Vienna","population":157245,"state":"AT-5","capital":false,"focus":false}]},{"id":"region-8","name":"Around Bucharest","unnamed":true,"cities":[{"id":"bucharest","name":"Bucharest","country":"RO","latitude":44.43,"longitude":26.11,"timezone":"Europe/Bucharest","population":1877155,"state":"RO-B","capital":true,"focus":false},{"id":"budapest","name":"Budapest","country":"HU","latitude":47.5,"longitude":19.04,"timezone":"Europe/Budapest","population":1741041,"state":"HU-BU","capital":true,"focus":false},{"id":"belgrade","name":"Belgrade","country":"RS","latitude":44.8,"longitude":20.47,"timezone":"Europe/Belgrade","population":1273651,"state":"RS-00","capital":true,"focus":false},{"id":"krakow","name":"Krak\u00f3w","country":"PL","latitude":50.06,"longitude":19.94,"timezone":"Europe/Warsaw","population":816614,"state":"PL-MA","capital":false,"focus":false},{"id":"lviv","name":"Lviv","country":"UA","latitude":49.84,"longitude":24.02,"timezone":"Europe/Kyiv","population":717273,"state":"UA-46","capital":false,"focus":false},{"id":"sarajevo","name":"Sarajevo","country":"BA","latitude":43.85,"longitude":18.36,"timezone":"Europe/Sarajevo","population":696731,"state":"BA-BIH","capital":true,"focus":false},{"id":"chisinau","name":"Chi\u0219in\u0103u","country":"MD","latitude":47.01,"longitude":28.86,"timezone":"Europe/Chisinau","population":635994,"state":"MD-CU","capital":true,"focus":false}]},{"id":"region-9","name":"Around Madrid","unnamed":true,"cities":[{"id":"madrid","name":"Madrid","country":"ES","latitude":40.42,"longitude":-3.7,"timezone":"Europe/Madrid","population":3255944,"state":"ES-MD","capital":true,"focus":false},{"id":"lisbon","name":"Lisbon","country":"PT","latitude":38.73,"longitude":-9.15,"timezone":"Europe/Lisbon","population":517802,"state":"PT-11","capital":true,"focus":false},{"id":"g2519240","name":"C\u00f3rdoba","country":"ES","latitude":37.892,"longitude":-4.773,"timezone":"Europe/Madrid","population":325708,"state":"ES-AN","capital":false,"focus":false},{"id":"g3106672","name":"Valladolid","country":"ES","latitude":41.655,"longitude":-4.724,"timezone":"Europe/Madrid","population":300618,"state":"ES-CL","capital":false,"focus":false},{"id":"bordeaux","name":"Bordeaux","country":"FR","latitude":44.84,"longitude":-0.58,"timezone":"Europe/Paris","population":265328,"state":"FR-NAQ","capital":false,"focus":false},{"id":"porto","name":"Porto","country":"PT","latitude":41.15,"longitude":-8.61,"timezone":"Europe/Lisbon","population":252687,"state":"PT-13","capital":false,"focus":false},{"id":"g2510409","name":"Toledo","country":"ES","latitude":39.858,"longitude":-4.023,"timezone":"Europe/Madrid","population":86526,"state":"ES-CM","capital":false,"focus":false}]},{"id":"region-10","name":"Around Valencia","unnamed":true,"cities":[{"id":"valencia","name":"Valencia","country":"ES","latitude":39.47,"longitude":-0.38,"timezone":"Europe/Madrid","population":824340,"state":"ES-VC","capital":false,"focus":true},{"id":"barcelona","name":"Barcelona","country":"ES","latitude":41.39,"longitude":2.16,"timezone":"Europe/Madrid","population":1686208,"state":"ES-CT","capital":false,"focus":false},{"id":"oran","name":"Oran","country":"DZ","latitude":35.7,"longitude":-0.64,"timezone":"Africa/Algiers","population":803329,"state":"DZ-31","capital":false,"focus":false},{"id":"g3104324","name":"Zaragoza","country":"ES","latitude":41.656,"longitude":-0.877,"timezone":"Europe/Madrid","population":686986,"state":"ES-AR","capital":false,"focus":false},{"id":"toulouse","name":"Toulouse","country":"FR","latitude":43.6,"longitude":1.44,"timezone":"Europe/Paris","population":511684,"state":"FR-OCC","capital":false,"focus":false},{"id":"g2513416","name":"Murcia","country":"ES","latitude":37.987,"longitude":-1.13,"timezone":"Europe/Madrid","population":471982,"state":"ES-MC","capital":false,"focus":false},{"id":"g2521978","name":"Alicante","country":"ES","latitude":38.345,"longitude":-0.481,"timezone":"Europe/Madrid","population":348901,"state":"ES-VC","capital":false,"focus":false}]},{"id":"region-11","name":"Around Rome","unnamed":true,"cities":[{"id":"algiers","name":"Algiers","country":"DZ","latitude":36.73,"longitude":3.09,"timezone":"Africa/Algiers","population":2364230,"state":"DZ-16","capital":true,"focus":false},{"id":"rome","name":"Rome","country":"IT","latitude":41.89,"longitude":12.51,"timezone":"Europe/Rome","population":2318895,"state":"IT-62","capital":true,"focus":false},{"id":"tripoli","name":"Tripoli","country":"LY","latitude":32.89,"longitude":13.19,"timezone":"Africa/Tripoli","population":1302947,"state":"LY-TB","capital":true,"focus":false},{"id":"naples","name":"Naples","country":"IT","latitude":40.85,"longitude":14.27,"timezone":"Europe/Rome","population":909048,"state":"IT-72","capital":false,"focus":false},{"id":"marseille","name":"Marseille","country":"FR","latitude":43.3,"longitude":5.38,"timezone":"Europe/Paris","population":877215,"state":"FR-PAC","capital":false,"focus":false},{"id":"tunis","name":"Tunis","country":"TN","latitude":36.82,"longitude":10.17,"timezone":"Africa/Tunis","population":693210,"state":"TN-11","capital":true,"focus":false},{"id":"g2512989","name":"Palma","country":"ES","latitude":39.569,"longitude":2.65,"timezone":"Europe/Madrid","population":438234,"state":"ES-IB","capital":false,"focus":false}]},{"id":"region-12","name":"Around Casablanca","unnamed":true,"cities":[{"id":"casablanca","name":"Casablanca","country":"MA","latitude":33.59,"longitude":-7.61,"timezone":"Africa/Casablanca","population":3665954,"state":"MA-06","capital":false,"focus":false},{"id":"rabat","name":"Rabat","country":"MA","latitude":34.01,"longitude":-6.83,"timezone":"Africa/Casablanca","population":1655753,"state":"MA-04","capital":true,"focus":false},{"id":"marrakesh","name":"Marrakesh","country":"MA","latitude":31.63,"longitude":-8.0,"timezone":"Africa/Casablanca","population":995871,"state":"MA-07","capital":false,"focus":false},{"id":"seville","name":"Seville","country":"ES","latitude":37.38,"longitude":-5.97,"timezone":"Europe/Madrid","population":686741,"state":"ES-AN","capital":false,"focus":false},{"id":"g2514256","name":"M\u00e1laga","country":"ES","latitude":36.72,"longitude":-4.42,"timezone":"Europe/Madrid","population":592346,"state":"ES-AN","capital":false,"focus":false},{"id":"g2520600","name":"C\u00e1diz","country":"ES","latitude":36.527,"longitude":-6.289,"timezone":"Europe/Madrid","population":116979,"state":"ES-AN","capital":false,"focus":false},{"id":"gibraltar","name":"Gibraltar","country":"GI","latitude":36.14,"longitude":-5.35,"timezone":"Europe/Gibraltar","population":26544,"capital":false,"focus":false}]}]}');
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
INSERT INTO "desks" VALUES('0d28741023184226af9d5a5c6ed10513','XHTBTKKJRWFDJHMFPDCDXPKNHHRTVVXW',0,0,'',1000153.0,153.0,NULL,NULL);
INSERT INTO "desks" VALUES('ff34c01f8d9245aa85b75086f31a6a0c','PRPVNRRWXBNBMFDWWJCKNRBJVWXMTVDB',1,1,'Ms Cover',1000156.0,156.0,'0d28741023184226af9d5a5c6ed10513',NULL);
CREATE TABLE "final_places" (
	tournament_id VARCHAR NOT NULL, 
	pupil_id VARCHAR NOT NULL, 
	place INTEGER, 
	CONSTRAINT pk_final_places PRIMARY KEY (tournament_id, pupil_id), 
	CONSTRAINT fk_final_places_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE, 
	CONSTRAINT fk_final_places_pupil_id FOREIGN KEY(pupil_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "final_places" VALUES('d2f1047d2102440c8101619c80ddb817','4fb615677b8e41df9d4551411dd12663',1);
INSERT INTO "final_places" VALUES('d2f1047d2102440c8101619c80ddb817','33c3981ed2fd4422907d224bec81daea',2);
INSERT INTO "final_places" VALUES('d2f1047d2102440c8101619c80ddb817','aeb6f5bfa7f14430912b341ee39d006b',3);
INSERT INTO "final_places" VALUES('d2f1047d2102440c8101619c80ddb817','e0a935acec4547ddb88d582174156a80',3);
INSERT INTO "final_places" VALUES('d2f1047d2102440c8101619c80ddb817','933cdf0d0dd140bfabe2ddda0a5a3bd2',3);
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
INSERT INTO "handouts" VALUES('c16e10f4450d41528486af82b85d79e3','4fb615677b8e41df9d4551411dd12663',0,0,0,'{}',0.0,NULL,NULL);
INSERT INTO "handouts" VALUES('c16e10f4450d41528486af82b85d79e3','33c3981ed2fd4422907d224bec81daea',0,0,0,'{}',0.0,NULL,NULL);
INSERT INTO "handouts" VALUES('c16e10f4450d41528486af82b85d79e3','aeb6f5bfa7f14430912b341ee39d006b',0,0,0,'{}',0.0,NULL,NULL);
INSERT INTO "handouts" VALUES('c16e10f4450d41528486af82b85d79e3','e0a935acec4547ddb88d582174156a80',0,0,0,'{}',0.0,NULL,NULL);
INSERT INTO "handouts" VALUES('c16e10f4450d41528486af82b85d79e3','933cdf0d0dd140bfabe2ddda0a5a3bd2',0,0,0,'{}',0.0,NULL,NULL);
INSERT INTO "handouts" VALUES('8d55dfc074484194a5ed2b2d8009ab57','4fb615677b8e41df9d4551411dd12663',0,0,0,'{"gdansk": [1, 1, 0, true]}',1.0,NULL,1000156.0);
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
INSERT INTO "learners" VALUES('63a07be850f6460daf25ea8bc6094bad',NULL,'{}','[]','["addis-ababa", "algiers", "anchorage", "athens", "bangkok", "buenos-aires", "guatemala-city", "halifax", "havana", "jakarta", "kingston", "lagos", "los-angeles", "manila", "melbourne", "nairobi", "osaka", "paris", "perth", "phnom-penh", "port-moresby", "quito", "san-francisco", "santo-domingo", "seoul", "stockholm", "suva", "toronto", "tunis", "vancouver", "wellington", "yangon", "zurich"]',0,1000037.0,'world','{"pins": 0.0, "fish": 11.0}',37.0,NULL,'{"game": "fish", "deck": "world", "level": "", "has_won": false, "explorer": true}');
INSERT INTO "learners" VALUES('1c669fb32f77491bb0f0f789de12548f',NULL,'{}','[]','["addis-ababa", "algiers", "anchorage", "athens", "bangkok", "buenos-aires", "guatemala-city", "halifax", "havana", "jakarta", "kingston", "lagos", "los-angeles", "manila", "melbourne", "nairobi", "osaka", "paris", "perth", "phnom-penh", "port-moresby", "quito", "san-francisco", "santo-domingo", "seoul", "stockholm", "suva", "toronto", "tunis", "vancouver", "wellington", "yangon", "zurich"]',0,1000037.0,'world','{"pins": 0.0, "fish": 10.0}',37.0,NULL,'{"game": "fish", "deck": "world", "level": "", "has_won": false, "explorer": true}');
INSERT INTO "learners" VALUES('18586e2751464551a9506228521b48ca',NULL,'{}','[]','["athens", "atlanta", "auckland", "beijing", "beirut", "boston", "cairo", "dubai", "guatemala-city", "havana", "hong-kong", "kingston", "montreal", "mumbai", "new-york", "osaka", "perth", "port-moresby", "riyadh", "santo-domingo", "sydney", "tehran", "tunis", "washington"]',0,1000092.0,'world','{"pins": 0.0, "rummy": 12.0}',92.0,NULL,NULL);
INSERT INTO "learners" VALUES('7804c22f1fc544c6be48797494ad7914',NULL,'{}','[]','["athens", "atlanta", "auckland", "beijing", "beirut", "boston", "cairo", "dubai", "guatemala-city", "havana", "hong-kong", "kingston", "montreal", "mumbai", "new-york", "osaka", "perth", "port-moresby", "riyadh", "santo-domingo", "sydney", "tehran", "tunis", "washington"]',0,1000092.0,'world','{"pins": 0.0, "rummy": 12.0}',92.0,NULL,NULL);
INSERT INTO "learners" VALUES('3e77943d1719464e955b279735b4842b',NULL,'{}','[]','["algiers", "amsterdam", "auckland", "beirut", "boston", "chicago", "dublin", "gibraltar", "lagos", "london", "montreal", "new-york", "paris", "perth", "rome", "stockholm", "sydney", "toronto", "tunis", "washington"]',0,1000153.0,'world','{"pins": 0.0, "connections": 12.0}',153.0,NULL,NULL);
INSERT INTO "learners" VALUES('4260390f9ca84aeba3c10df4ada6cf8f',NULL,'{}','[]','["algiers", "amsterdam", "auckland", "beirut", "boston", "chicago", "dublin", "gibraltar", "lagos", "london", "montreal", "new-york", "paris", "perth", "rome", "stockholm", "sydney", "toronto", "tunis", "washington"]',0,1000153.0,'world','{"pins": 0.0, "connections": 10.0}',153.0,NULL,NULL);
INSERT INTO "learners" VALUES('4c804a837b8d458fb5bfe488cbf14aab',NULL,'{}','[]','["mexico-city"]',0,1000153.0,'world','{}',153.0,'13d20fb679cb4660999a139da2d77410',NULL);
INSERT INTO "learners" VALUES('4fb615677b8e41df9d4551411dd12663',NULL,'{}','[]','["algiers", "athens", "auckland", "baghdad", "beijing", "cape-town", "gdansk", "guatemala-city", "hanoi", "hong-kong", "kinshasa", "lagos", "manila", "nairobi", "port-of-spain", "rome", "san-juan", "santo-domingo", "seattle", "seoul", "shanghai", "sydney", "tehran", "tijuana"]',0,1000156.0,'world','{"pins": 0.0, "fish": 5.0, "placed": 1.0}',156.0,'88c8ecddb66342dc809ffa936e01e7a7',NULL);
INSERT INTO "learners" VALUES('33c3981ed2fd4422907d224bec81daea',NULL,'{}','[]','["algiers", "athens", "auckland", "baghdad", "beijing", "cape-town", "guatemala-city", "hanoi", "hong-kong", "kinshasa", "lagos", "manila", "nairobi", "port-of-spain", "rome", "san-juan", "santo-domingo", "seattle", "seoul", "shanghai", "sydney", "tehran", "tijuana"]',0,1000155.5,'world','{"pins": 0.0, "fish": 3.0}',155.0,NULL,NULL);
INSERT INTO "learners" VALUES('aeb6f5bfa7f14430912b341ee39d006b',NULL,'{}','[]','["algiers", "athens", "auckland", "baghdad", "beijing", "cape-town", "guatemala-city", "hanoi", "hong-kong", "kinshasa", "lagos", "manila", "nairobi", "port-of-spain", "rome", "san-juan", "santo-domingo", "seattle", "seoul", "shanghai", "sydney", "tehran", "tijuana"]',0,1000155.5,'world','{"pins": 0.0, "fish": 2.0}',155.0,NULL,NULL);
INSERT INTO "learners" VALUES('e0a935acec4547ddb88d582174156a80',NULL,'{}','[]','["algiers", "athens", "auckland", "baghdad", "beijing", "cape-town", "guatemala-city", "hanoi", "hong-kong", "kinshasa", "lagos", "manila", "nairobi", "port-of-spain", "rome", "san-juan", "santo-domingo", "seattle", "seoul", "shanghai", "sydney", "tehran", "tijuana"]',0,1000155.5,'world','{"pins": 0.0, "fish": 2.0}',155.0,NULL,NULL);
INSERT INTO "learners" VALUES('933cdf0d0dd140bfabe2ddda0a5a3bd2',NULL,'{}','[]','["algiers", "athens", "auckland", "baghdad", "beijing", "cape-town", "guatemala-city", "hanoi", "hong-kong", "kinshasa", "lagos", "manila", "nairobi", "port-of-spain", "rome", "san-juan", "santo-domingo", "seattle", "seoul", "shanghai", "sydney", "tehran", "tijuana"]',0,1000155.5,'world','{"pins": 0.0, "fish": 4.0}',155.0,NULL,NULL);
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
	CONSTRAINT fk_memberships_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT uq_memberships_room_id_person_id UNIQUE (room_id, person_id), 
	CONSTRAINT fk_memberships_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT fk_memberships_room_id FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE, 
	CONSTRAINT fk_memberships_desk_id FOREIGN KEY(desk_id) REFERENCES desks (id) ON DELETE CASCADE
);
INSERT INTO "memberships" VALUES('8d7e2705874c44ffabe155a4948f285e','member','Cheery Hare','63a07be850f6460daf25ea8bc6094bad','9faf6cf4b97a42b7b64e72742be2b038',NULL,0,1000000.0,NULL,NULL,'','',NULL,'',0,0,NULL,0,0,0,0,0,NULL,NULL,NULL,'[]',NULL,NULL,NULL,NULL,'');
INSERT INTO "memberships" VALUES('4d6583bd10d147748bd11b8c7802a717','member','Björn','1c669fb32f77491bb0f0f789de12548f','9faf6cf4b97a42b7b64e72742be2b038',NULL,0,1000000.0,NULL,NULL,'','',NULL,'',1,0,NULL,0,0,0,0,0,NULL,NULL,NULL,'[]',NULL,NULL,NULL,NULL,'');
INSERT INTO "memberships" VALUES('7e4dce0078444fdeb80547674acec478','member','Cosy Owl',NULL,'9faf6cf4b97a42b7b64e72742be2b038',NULL,0,1000000.0,'easy',NULL,'','',NULL,'',2,0,NULL,0,0,0,0,0,NULL,NULL,NULL,'[]',NULL,NULL,NULL,NULL,'');
INSERT INTO "memberships" VALUES('9f3b7a6fd1204351b62a543271461d1c','member','Frosty Orca','78f98564a1244692ba909a8221e94903','9faf6cf4b97a42b7b64e72742be2b038',NULL,0,1000000.0,NULL,NULL,'','',NULL,'',NULL,0,NULL,1,0,0,0,0,NULL,NULL,NULL,'[]',NULL,NULL,NULL,NULL,'');
INSERT INTO "memberships" VALUES('f0ac85718ee240a79b084f62aead6d62','member','Eager Tiger','18586e2751464551a9506228521b48ca','0995a6857fec4b90b5602fa7fcb891d6',NULL,0,1000037.0,NULL,NULL,'','',NULL,'',0,0,NULL,0,0,0,0,0,NULL,NULL,NULL,'[]',NULL,NULL,NULL,NULL,'');
INSERT INTO "memberships" VALUES('4463380cb0924308ac1ce9f4181b814e','member','Björn','7804c22f1fc544c6be48797494ad7914','0995a6857fec4b90b5602fa7fcb891d6',NULL,0,1000037.0,NULL,NULL,'','',NULL,'',1,0,NULL,0,0,0,0,0,NULL,NULL,NULL,'[]',NULL,NULL,NULL,NULL,'');
INSERT INTO "memberships" VALUES('71f13d6bcf264bad801a037cfa4f30f1','member','Lucky Falcon',NULL,'0995a6857fec4b90b5602fa7fcb891d6',NULL,0,1000037.0,'easy',NULL,'','',NULL,'',2,0,NULL,0,0,0,0,0,NULL,NULL,NULL,'[]',NULL,NULL,NULL,NULL,'');
INSERT INTO "memberships" VALUES('5cf52ca628d64975a90bb7304cac57fe','member','Daring Heron','df01c701b2f5413abc2068603af62ec8','0995a6857fec4b90b5602fa7fcb891d6',NULL,0,1000037.0,NULL,NULL,'','',NULL,'',NULL,0,NULL,1,0,0,0,0,NULL,NULL,NULL,'[]',NULL,NULL,NULL,NULL,'');
INSERT INTO "memberships" VALUES('89cf3d010cd947ad8f400f7a1151c67d','member','Jolly Hare','3e77943d1719464e955b279735b4842b','daa9178c5e204646ae5ea3cc8a7913a4',NULL,0,1000092.0,NULL,NULL,'','',NULL,'',0,0,NULL,0,0,0,0,0,NULL,NULL,NULL,'[]',NULL,NULL,NULL,NULL,'');
INSERT INTO "memberships" VALUES('35174d6da19147ac81ce3b2f70bdf097','member','Björn','4260390f9ca84aeba3c10df4ada6cf8f','daa9178c5e204646ae5ea3cc8a7913a4',NULL,0,1000092.0,NULL,NULL,'','',NULL,'',1,0,NULL,0,0,0,0,0,NULL,NULL,NULL,'[]',NULL,NULL,NULL,NULL,'');
INSERT INTO "memberships" VALUES('ec3a337d49a1425586c4b480645212d9','member','Swift Owl',NULL,'daa9178c5e204646ae5ea3cc8a7913a4',NULL,0,1000092.0,'easy',NULL,'','',NULL,'',2,0,NULL,0,0,0,0,0,NULL,NULL,NULL,'[]',NULL,NULL,NULL,NULL,'');
INSERT INTO "memberships" VALUES('407c5468580343dbaf72dd95aa70d9ea','member','Lively Tiger','e45f1ff56b79407197829c7c604c5813','daa9178c5e204646ae5ea3cc8a7913a4',NULL,0,1000092.0,NULL,NULL,'','',NULL,'',NULL,0,NULL,1,0,0,0,0,NULL,NULL,NULL,'[]',NULL,NULL,NULL,NULL,'');
INSERT INTO "memberships" VALUES('eadcf9348a294f6dacfc6b3dd139373b','member','Cosy Robin','4c804a837b8d458fb5bfe488cbf14aab','5e648d2d079641e397f7387084593744',NULL,0,1000153.0,NULL,NULL,'','',NULL,'',0,0,NULL,0,0,0,0,0,NULL,1000153.0,NULL,'[]',NULL,NULL,NULL,NULL,'');
INSERT INTO "memberships" VALUES('d57b6350e95a436280fca496dadc3c5b','member','Snowy Wolf',NULL,'5e648d2d079641e397f7387084593744',NULL,0,1000153.0,'medium',NULL,'','',NULL,'',1,0,NULL,0,0,0,0,0,NULL,NULL,NULL,'[]',NULL,NULL,NULL,NULL,'');
INSERT INTO "memberships" VALUES('ad24180443b64aecb5beb0b2a57b0111','member','Calm Ibis',NULL,'5e648d2d079641e397f7387084593744',NULL,0,1000153.0,'medium',NULL,'','',NULL,'',2,0,NULL,0,0,0,0,0,NULL,NULL,NULL,'[]',NULL,NULL,NULL,NULL,'');
INSERT INTO "memberships" VALUES('6a1a65d857ab4c4f8d94b34b5c65cd60','teacher','',NULL,NULL,'fe1eee7f101c4b0eb8bceb1255bcf43b',0,1000153.0,NULL,NULL,'','',NULL,'',NULL,0,NULL,0,0,0,0,0,1,NULL,NULL,'[]',NULL,NULL,NULL,'0d28741023184226af9d5a5c6ed10513','');
INSERT INTO "memberships" VALUES('4fb615677b8e41df9d4551411dd12663','pupil','Plucky Penguin','4fb615677b8e41df9d4551411dd12663',NULL,'fe1eee7f101c4b0eb8bceb1255bcf43b',0,1000153.0,NULL,NULL,'Zoë','Müller','0071','',NULL,0,0,0,0,1,0,1,NULL,NULL,NULL,'["33c3981ed2fd4422907d224bec81daea"]',0,NULL,NULL,NULL,'Knows her capitals.');
INSERT INTO "memberships" VALUES('33c3981ed2fd4422907d224bec81daea','pupil','Bold Ibis','33c3981ed2fd4422907d224bec81daea',NULL,'fe1eee7f101c4b0eb8bceb1255bcf43b',0,1000153.0,NULL,NULL,'Sam','Okafor','0072','',NULL,0,1,0,0,1,0,1,NULL,NULL,NULL,'["4fb615677b8e41df9d4551411dd12663"]',1,NULL,NULL,NULL,'');
INSERT INTO "memberships" VALUES('aeb6f5bfa7f14430912b341ee39d006b','pupil','Noble Jaguar','aeb6f5bfa7f14430912b341ee39d006b',NULL,'fe1eee7f101c4b0eb8bceb1255bcf43b',0,1000153.0,NULL,NULL,'李','明','0073','',NULL,0,2,0,0,1,1,1,NULL,NULL,NULL,'[]',0,NULL,NULL,NULL,'');
INSERT INTO "memberships" VALUES('e0a935acec4547ddb88d582174156a80','pupil','Clever Robin','e0a935acec4547ddb88d582174156a80',NULL,'fe1eee7f101c4b0eb8bceb1255bcf43b',0,1000153.0,NULL,NULL,'Ida','Lindqvist','0074','',NULL,0,3,0,0,1,0,1,NULL,NULL,NULL,'[]',1,NULL,NULL,NULL,'');
INSERT INTO "memberships" VALUES('933cdf0d0dd140bfabe2ddda0a5a3bd2','pupil','Mighty Llama','933cdf0d0dd140bfabe2ddda0a5a3bd2',NULL,'fe1eee7f101c4b0eb8bceb1255bcf43b',0,1000153.0,NULL,NULL,'Tomás','O''Neill','0075','',NULL,0,4,0,0,1,0,1,NULL,NULL,NULL,'[]',0,NULL,NULL,NULL,'');
INSERT INTO "memberships" VALUES('f87369b3061e4decabbcca78e043af3d','teacher','',NULL,NULL,'fe1eee7f101c4b0eb8bceb1255bcf43b',0,1000156.0,NULL,NULL,'','',NULL,'',NULL,0,NULL,0,0,0,0,0,0,NULL,NULL,'[]',NULL,NULL,NULL,'ff34c01f8d9245aa85b75086f31a6a0c','');
CREATE TABLE memories (
	person_id VARCHAR NOT NULL, 
	city VARCHAR NOT NULL, 
	state JSON NOT NULL, 
	CONSTRAINT pk_memories PRIMARY KEY (person_id, city), 
	CONSTRAINT fk_memories_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "memories" VALUES('4c804a837b8d458fb5bfe488cbf14aab','mexico-city','{"card": {"card_id": 0, "state": 1, "step": 1, "stability": 2.3065, "difficulty": 2.118103970459016, "due": "1970-01-12T13:59:13+00:00", "last_review": "1970-01-12T13:49:13+00:00"}, "due": 1000753.0, "last": 1000153.0, "run": 1, "run_since": 1000153.0, "lapsed": false}');
INSERT INTO "memories" VALUES('4fb615677b8e41df9d4551411dd12663','cape-town','{"card": {"card_id": 0, "state": 1, "step": 1, "stability": 2.3065, "difficulty": 2.118103970459016, "due": "1970-01-12T13:59:14+00:00", "last_review": "1970-01-12T13:49:14+00:00"}, "due": 1000754.0, "last": 1000154.0, "run": 1, "run_since": 1000154.0, "lapsed": false}');
INSERT INTO "memories" VALUES('4fb615677b8e41df9d4551411dd12663','gdansk','{"card": {"card_id": 0, "state": 1, "step": 1, "stability": 2.3065, "difficulty": 2.118103970459016, "due": "1970-01-12T13:59:16+00:00", "last_review": "1970-01-12T13:49:16+00:00"}, "due": 1000756.0, "last": 1000156.0, "run": 1, "run_since": 1000156.0, "lapsed": false}');
CREATE TABLE moves (
	table_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	entry JSON NOT NULL, 
	made_at DOUBLE NOT NULL, 
	CONSTRAINT pk_moves PRIMARY KEY (table_id, number), 
	CONSTRAINT fk_moves_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "moves" VALUES('c906051960ee458bb69174160b36a032',0,0,'{"seat":0,"do":"ready"}',1000000.0);
INSERT INTO "moves" VALUES('c906051960ee458bb69174160b36a032',1,0,'{"seat":1,"do":"ready"}',1000000.0);
INSERT INTO "moves" VALUES('c906051960ee458bb69174160b36a032',2,0,'{"seat":2,"do":"ready","by":"bot"}',1000001.0);
INSERT INTO "moves" VALUES('c906051960ee458bb69174160b36a032',3,0,'{"seat":1,"do":"ask","whom":2,"region":"pacific-asia"}',1000001.0);
INSERT INTO "moves" VALUES('c906051960ee458bb69174160b36a032',4,0,'{"seat":1,"do":"keep","city":"halifax"}',1000001.0);
INSERT INTO "moves" VALUES('c906051960ee458bb69174160b36a032',5,0,'{"seat":2,"do":"play","cities":["athens","tunis"],"by":"bot"}',1000003.0);
INSERT INTO "moves" VALUES('c906051960ee458bb69174160b36a032',6,0,'{"seat":2,"do":"keep","city":"algiers","by":"bot"}',1000004.5);
INSERT INTO "moves" VALUES('c906051960ee458bb69174160b36a032',7,0,'{"seat":0,"do":"play","cities":["yangon","jakarta"]}',1000005.0);
INSERT INTO "moves" VALUES('c906051960ee458bb69174160b36a032',8,0,'{"seat":0,"do":"keep","city":"osaka"}',1000005.0);
INSERT INTO "moves" VALUES('c906051960ee458bb69174160b36a032',9,0,'{"seat":1,"do":"ask","whom":2,"region":"pacific-asia"}',1000005.0);
INSERT INTO "moves" VALUES('c906051960ee458bb69174160b36a032',10,0,'{"seat":1,"do":"keep","city":"stockholm"}',1000005.0);
INSERT INTO "moves" VALUES('c906051960ee458bb69174160b36a032',11,0,'{"seat":2,"do":"play","cities":["algiers"],"by":"bot"}',1000007.0);
INSERT INTO "moves" VALUES('c906051960ee458bb69174160b36a032',12,0,'{"seat":2,"do":"keep","city":"quito","by":"bot"}',1000008.5);
INSERT INTO "moves" VALUES('c906051960ee458bb69174160b36a032',13,0,'{"seat":0,"do":"ask","whom":1,"region":"pacific-asia"}',1000009.0);
INSERT INTO "moves" VALUES('c906051960ee458bb69174160b36a032',14,0,'{"seat":1,"do":"play","cities":["paris","stockholm"]}',1000009.0);
INSERT INTO "moves" VALUES('c906051960ee458bb69174160b36a032',15,0,'{"seat":1,"do":"keep","city":"perth"}',1000009.0);
INSERT INTO "moves" VALUES('c906051960ee458bb69174160b36a032',16,0,'{"seat":2,"do":"play","cities":["buenos-aires","quito"],"by":"bot"}',1000011.0);
INSERT INTO "moves" VALUES('c906051960ee458bb69174160b36a032',17,0,'{"seat":2,"do":"keep","city":"nairobi","by":"bot"}',1000012.5);
INSERT INTO "moves" VALUES('c906051960ee458bb69174160b36a032',18,0,'{"seat":0,"do":"ask","whom":2,"region":"caribbea"}',1000013.0);
INSERT INTO "moves" VALUES('c906051960ee458bb69174160b36a032',19,0,'{"seat":0,"do":"keep","city":"suva"}',1000013.0);
INSERT INTO "moves" VALUES('c906051960ee458bb69174160b36a032',20,0,'{"seat":1,"do":"play","cities":["port-moresby","perth"]}',1000013.0);
INSERT INTO "moves" VALUES('c906051960ee458bb69174160b36a032',21,0,'{"seat":1,"do":"keep","city":"manila"}',1000013.0);
INSERT INTO "moves" VALUES('c906051960ee458bb69174160b36a032',22,0,'{"seat":2,"do":"play","cities":["lagos","nairobi"],"by":"bot"}',1000015.0);
INSERT INTO "moves" VALUES('c906051960ee458bb69174160b36a032',23,0,'{"seat":2,"do":"keep","city":"addis-ababa","by":"bot"}',1000016.5);
INSERT INTO "moves" VALUES('c906051960ee458bb69174160b36a032',24,0,'{"seat":0,"do":"ask","whom":1,"region":"australasia"}',1000017.0);
INSERT INTO "moves" VALUES('c906051960ee458bb69174160b36a032',25,0,'{"seat":0,"do":"keep","city":"phnom-penh"}',1000017.0);
INSERT INTO "moves" VALUES('c906051960ee458bb69174160b36a032',26,0,'{"seat":1,"do":"play","cities":["bangkok","manila"]}',1000017.0);
INSERT INTO "moves" VALUES('c906051960ee458bb69174160b36a032',27,0,'{"seat":1,"do":"keep","city":"zurich"}',1000017.0);
INSERT INTO "moves" VALUES('c906051960ee458bb69174160b36a032',28,0,'{"seat":2,"do":"play","cities":["addis-ababa"],"by":"bot"}',1000019.0);
INSERT INTO "moves" VALUES('c906051960ee458bb69174160b36a032',29,0,'{"seat":2,"do":"keep","city":"melbourne","by":"bot"}',1000020.5);
INSERT INTO "moves" VALUES('c906051960ee458bb69174160b36a032',30,0,'{"seat":0,"do":"play","cities":["phnom-penh"]}',1000021.0);
INSERT INTO "moves" VALUES('c906051960ee458bb69174160b36a032',31,0,'{"seat":0,"do":"keep","city":"los-angeles"}',1000021.0);
INSERT INTO "moves" VALUES('c906051960ee458bb69174160b36a032',32,0,'{"seat":1,"do":"play","cities":["zurich"]}',1000021.0);
INSERT INTO "moves" VALUES('c906051960ee458bb69174160b36a032',33,0,'{"seat":1,"do":"keep","city":"wellington"}',1000021.0);
INSERT INTO "moves" VALUES('c906051960ee458bb69174160b36a032',34,0,'{"seat":2,"do":"ask","whom":0,"region":"pacific-north-america","by":"bot"}',1000023.0);
INSERT INTO "moves" VALUES('c906051960ee458bb69174160b36a032',35,0,'{"seat":0,"do":"ask","whom":1,"region":"pacific-north-america"}',1000023.0);
INSERT INTO "moves" VALUES('c906051960ee458bb69174160b36a032',36,0,'{"seat":0,"do":"keep","city":"toronto"}',1000023.0);
INSERT INTO "moves" VALUES('c906051960ee458bb69174160b36a032',37,0,'{"seat":1,"do":"play","cities":["wellington"]}',1000023.0);
INSERT INTO "moves" VALUES('c906051960ee458bb69174160b36a032',38,0,'{"seat":1,"do":"keep","city":"bogota"}',1000023.0);
INSERT INTO "moves" VALUES('c906051960ee458bb69174160b36a032',39,0,'{"seat":2,"do":"ask","whom":0,"region":"australasia","by":"bot"}',1000025.0);
INSERT INTO "moves" VALUES('c906051960ee458bb69174160b36a032',40,0,'{"seat":0,"do":"ask","whom":1,"region":"atlantic-north-america"}',1000025.0);
INSERT INTO "moves" VALUES('c906051960ee458bb69174160b36a032',41,0,'{"seat":1,"do":"ask","whom":0,"region":"south-america"}',1000025.0);
INSERT INTO "moves" VALUES('c906051960ee458bb69174160b36a032',42,0,'{"seat":1,"do":"keep","city":"havana"}',1000025.0);
INSERT INTO "moves" VALUES('c906051960ee458bb69174160b36a032',43,0,'{"seat":2,"do":"draw","by":"bot"}',1000027.0);
INSERT INTO "moves" VALUES('c906051960ee458bb69174160b36a032',44,0,'{"seat":2,"do":"keep","city":"hanoi","by":"bot"}',1000028.5);
INSERT INTO "moves" VALUES('c906051960ee458bb69174160b36a032',45,0,'{"seat":0,"do":"ask","whom":2,"region":"western-europe"}',1000029.0);
INSERT INTO "moves" VALUES('c906051960ee458bb69174160b36a032',46,0,'{"seat":0,"do":"keep","city":"santo-domingo"}',1000029.0);
INSERT INTO "moves" VALUES('c906051960ee458bb69174160b36a032',47,0,'{"seat":1,"do":"play","cities":["kingston","havana"]}',1000029.0);
INSERT INTO "moves" VALUES('c906051960ee458bb69174160b36a032',48,0,'{"seat":1,"do":"keep","city":"dakar"}',1000029.0);
INSERT INTO "moves" VALUES('c906051960ee458bb69174160b36a032',49,0,'{"seat":2,"do":"ask","whom":0,"region":"south-east-asia","by":"bot"}',1000031.0);
INSERT INTO "moves" VALUES('c906051960ee458bb69174160b36a032',50,0,'{"seat":2,"do":"keep","city":"boston","by":"bot"}',1000032.5);
INSERT INTO "moves" VALUES('c906051960ee458bb69174160b36a032',51,0,'{"seat":0,"do":"play","cities":["guatemala-city","santo-domingo"]}',1000033.0);
INSERT INTO "moves" VALUES('c906051960ee458bb69174160b36a032',52,0,'{"seat":0,"do":"keep","city":"anchorage"}',1000033.0);
INSERT INTO "moves" VALUES('c906051960ee458bb69174160b36a032',53,0,'{"seat":1,"do":"ask","whom":0,"region":"africa"}',1000033.0);
INSERT INTO "moves" VALUES('c906051960ee458bb69174160b36a032',54,0,'{"seat":1,"do":"keep","city":"baghdad"}',1000033.0);
INSERT INTO "moves" VALUES('c906051960ee458bb69174160b36a032',55,0,'{"seat":2,"do":"ask","whom":1,"region":"south-east-asia","by":"bot"}',1000035.0);
INSERT INTO "moves" VALUES('c906051960ee458bb69174160b36a032',56,0,'{"seat":2,"do":"keep","city":"tehran","by":"bot"}',1000036.5);
INSERT INTO "moves" VALUES('c906051960ee458bb69174160b36a032',57,0,'{"seat":0,"do":"play","cities":["los-angeles","anchorage"]}',1000037.0);
INSERT INTO "moves" VALUES('c906051960ee458bb69174160b36a032',58,0,'{"seat":0,"do":"keep","city":"berlin"}',1000037.0);
INSERT INTO "moves" VALUES('c906051960ee458bb69174160b36a032',59,0,'{"seat":1,"do":"ask","whom":0,"region":"africa"}',1000037.0);
INSERT INTO "moves" VALUES('c906051960ee458bb69174160b36a032',60,0,'{"seat":1,"do":"keep","city":"london"}',1000037.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',0,0,'{"seat":0,"do":"ready"}',1000037.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',1,0,'{"seat":1,"do":"ready"}',1000037.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',2,0,'{"seat":2,"do":"ready","by":"bot"}',1000038.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',3,0,'{"seat":1,"do":"draw"}',1000038.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',4,0,'{"seat":1,"do":"discard","city":"buenos-aires"}',1000038.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',5,0,'{"seat":2,"do":"play","cities":["atlanta","montreal","boston","new-york"],"by":"bot"}',1000040.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',6,0,'{"seat":0,"do":"play","cities":["mumbai","tehran","riyadh"]}',1000040.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',7,0,'{"seat":1,"do":"play","cities":["sydney","perth","port-moresby"]}',1000040.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',8,0,'{"seat":2,"do":"draw","by":"bot"}',1000042.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',9,0,'{"seat":2,"do":"discard","city":"melbourne","by":"bot"}',1000043.5);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',10,0,'{"seat":0,"do":"draw"}',1000044.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',11,0,'{"seat":0,"do":"discard","city":"stockholm"}',1000044.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',12,0,'{"seat":1,"do":"draw"}',1000044.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',13,0,'{"seat":1,"do":"discard","city":"london"}',1000044.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',14,0,'{"seat":2,"do":"draw","by":"bot"}',1000046.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',15,0,'{"seat":2,"do":"discard","city":"dubai","by":"bot"}',1000047.5);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',16,0,'{"seat":0,"do":"play","cities":["havana","guatemala-city","kingston"]}',1000048.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',17,0,'{"seat":1,"do":"draw"}',1000048.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',18,0,'{"seat":1,"do":"discard","city":"los-angeles"}',1000048.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',19,0,'{"seat":2,"do":"draw","by":"bot"}',1000050.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',20,0,'{"seat":2,"do":"discard","city":"port-of-spain","by":"bot"}',1000051.5);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',21,0,'{"seat":0,"do":"draw"}',1000052.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',22,0,'{"seat":0,"do":"discard","city":"tunis"}',1000052.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',23,0,'{"seat":1,"do":"draw"}',1000052.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',24,0,'{"seat":1,"do":"discard","city":"cape-town"}',1000052.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',25,0,'{"seat":2,"do":"draw","by":"bot"}',1000054.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',26,0,'{"seat":2,"do":"discard","city":"zurich","by":"bot"}',1000055.5);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',27,0,'{"seat":0,"do":"play","cities":["santo-domingo"]}',1000056.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',28,0,'{"seat":1,"do":"draw"}',1000056.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',29,0,'{"seat":1,"do":"discard","city":"washington"}',1000056.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',30,0,'{"seat":2,"do":"draw","by":"bot"}',1000058.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',31,0,'{"seat":2,"do":"discard","city":"manila","by":"bot"}',1000059.5);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',32,0,'{"seat":0,"do":"draw"}',1000060.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',33,0,'{"seat":0,"do":"discard","city":"auckland"}',1000060.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',34,0,'{"seat":1,"do":"draw"}',1000060.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',35,0,'{"seat":1,"do":"discard","city":"lima"}',1000060.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',36,0,'{"seat":2,"do":"draw","by":"bot"}',1000062.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',37,0,'{"seat":2,"do":"discard","city":"kinshasa","by":"bot"}',1000063.5);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',38,0,'{"seat":0,"do":"draw"}',1000064.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',39,0,'{"seat":0,"do":"discard","city":"rome"}',1000064.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',40,0,'{"seat":1,"do":"draw"}',1000064.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',41,0,'{"seat":1,"do":"discard","city":"shanghai"}',1000064.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',42,0,'{"seat":2,"do":"play","cities":["hong-kong","beijing","osaka"],"by":"bot"}',1000066.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',43,0,'{"seat":0,"do":"draw"}',1000066.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',44,0,'{"seat":0,"do":"discard","city":"vancouver"}',1000066.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',45,0,'{"seat":1,"do":"play","cities":["athens","cairo","beirut"]}',1000066.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',46,0,'{"seat":2,"do":"draw","by":"bot"}',1000068.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',47,0,'{"seat":2,"do":"discard","city":"buenos-aires","by":"bot"}',1000069.5);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',48,0,'{"seat":0,"do":"draw"}',1000070.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',49,0,'{"seat":0,"do":"discard","city":"melbourne"}',1000070.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',50,0,'{"seat":1,"do":"draw"}',1000070.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',51,0,'{"seat":1,"do":"discard","city":"stockholm"}',1000070.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',52,0,'{"seat":2,"do":"draw","by":"bot"}',1000072.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',53,0,'{"seat":2,"do":"discard","city":"london","by":"bot"}',1000073.5);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',54,0,'{"seat":0,"do":"draw"}',1000074.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',55,0,'{"seat":0,"do":"discard","city":"sapporo"}',1000074.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',56,0,'{"seat":1,"do":"draw"}',1000074.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',57,0,'{"seat":1,"do":"discard","city":"los-angeles"}',1000074.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',58,0,'{"seat":2,"do":"draw","by":"bot"}',1000076.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',59,0,'{"seat":2,"do":"discard","city":"dakar","by":"bot"}',1000077.5);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',60,0,'{"seat":0,"do":"play","cities":["dubai"]}',1000078.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',61,0,'{"seat":1,"do":"draw"}',1000078.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',62,0,'{"seat":1,"do":"discard","city":"baghdad"}',1000078.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',63,0,'{"seat":2,"do":"draw","by":"bot"}',1000080.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',64,0,'{"seat":2,"do":"discard","city":"cape-town","by":"bot"}',1000081.5);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',65,0,'{"seat":0,"do":"draw"}',1000082.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',66,0,'{"seat":0,"do":"discard","city":"zurich"}',1000082.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',67,0,'{"seat":1,"do":"play","cities":["tunis"]}',1000082.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',68,0,'{"seat":2,"do":"draw","by":"bot"}',1000084.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',69,0,'{"seat":2,"do":"discard","city":"port-of-spain","by":"bot"}',1000085.5);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',70,0,'{"seat":0,"do":"draw"}',1000086.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',71,0,'{"seat":0,"do":"discard","city":"manila"}',1000086.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',72,0,'{"seat":1,"do":"draw"}',1000086.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',73,0,'{"seat":1,"do":"discard","city":"karachi"}',1000086.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',74,0,'{"seat":2,"do":"play","cities":["washington"],"by":"bot"}',1000088.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',75,0,'{"seat":0,"do":"draw"}',1000088.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',76,0,'{"seat":0,"do":"discard","city":"lima"}',1000088.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',77,0,'{"seat":1,"do":"play","cities":["auckland"]}',1000088.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',78,0,'{"seat":2,"do":"draw","by":"bot"}',1000090.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',79,0,'{"seat":2,"do":"discard","city":"kinshasa","by":"bot"}',1000091.5);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',80,0,'{"seat":0,"do":"draw"}',1000092.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',81,0,'{"seat":0,"do":"discard","city":"rome"}',1000092.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',82,1,'{"seat":0,"do":"ready"}',1000092.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',0,0,'{"seat":0,"do":"ready"}',1000092.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',1,0,'{"seat":1,"do":"ready"}',1000092.0);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',83,1,'{"seat":2,"do":"ready","by":"bot"}',1000092.5);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',2,0,'{"seat":2,"do":"ready","by":"bot"}',1000093.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',3,0,'{"seat":1,"do":"draw"}',1000093.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',4,0,'{"seat":1,"do":"discard","city":"beijing"}',1000093.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',5,0,'{"seat":2,"do":"play","cities":["montreal","toronto","boston"],"by":"bot"}',1000095.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',6,0,'{"seat":2,"do":"take","pile":"draw","by":"bot"}',1000096.5);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',7,0,'{"seat":0,"do":"draw"}',1000097.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',8,0,'{"seat":0,"do":"discard","city":"amsterdam"}',1000097.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',9,0,'{"seat":1,"do":"draw"}',1000097.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',10,0,'{"seat":1,"do":"discard","city":"san-francisco"}',1000097.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',11,0,'{"seat":2,"do":"draw","by":"bot"}',1000099.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',12,0,'{"seat":2,"do":"discard","city":"dubai","by":"bot"}',1000100.5);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',13,0,'{"seat":0,"do":"draw"}',1000101.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',14,0,'{"seat":0,"do":"discard","city":"osaka"}',1000101.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',15,0,'{"seat":1,"do":"draw"}',1000101.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',16,0,'{"seat":1,"do":"discard","city":"panama-city"}',1000101.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',17,0,'{"seat":2,"do":"draw","by":"bot"}',1000103.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',18,0,'{"seat":2,"do":"discard","city":"athens","by":"bot"}',1000104.5);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',19,0,'{"seat":0,"do":"draw"}',1000105.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',20,0,'{"seat":0,"do":"discard","city":"lagos"}',1000105.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',21,0,'{"seat":1,"do":"draw"}',1000105.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',22,0,'{"seat":1,"do":"discard","city":"los-angeles"}',1000105.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',23,0,'{"seat":2,"do":"draw","by":"bot"}',1000107.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',24,0,'{"seat":2,"do":"discard","city":"bogota","by":"bot"}',1000108.5);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',25,0,'{"seat":0,"do":"draw"}',1000109.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',26,0,'{"seat":0,"do":"discard","city":"shanghai"}',1000109.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',27,0,'{"seat":1,"do":"draw"}',1000109.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',28,0,'{"seat":1,"do":"discard","city":"johannesburg"}',1000109.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',29,0,'{"seat":2,"do":"add","city":"chicago","network":0,"by":"bot"}',1000111.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',30,0,'{"seat":2,"do":"invite","whom":0,"network":0,"by":"bot"}',1000112.5);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',31,0,'{"seat":2,"do":"take","pile":"draw","by":"bot"}',1000112.5);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',32,0,'{"seat":0,"do":"draw"}',1000113.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',33,0,'{"seat":0,"do":"discard","city":"havana"}',1000113.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',34,0,'{"seat":1,"do":"play","cities":["london","paris","dublin"]}',1000113.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',35,0,'{"seat":1,"do":"take","pile":"draw"}',1000113.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',36,0,'{"seat":2,"do":"add","city":"new-york","network":0,"by":"bot"}',1000115.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',37,0,'{"seat":2,"do":"take","pile":"draw","by":"bot"}',1000116.5);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',38,0,'{"seat":0,"do":"draw"}',1000117.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',39,0,'{"seat":0,"do":"discard","city":"honolulu"}',1000117.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',40,0,'{"seat":1,"do":"add","city":"gibraltar","network":1}',1000117.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',41,0,'{"seat":1,"do":"invite","whom":0,"network":1}',1000117.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',42,0,'{"seat":1,"do":"take","pile":"draw"}',1000117.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',43,0,'{"seat":2,"do":"play","cities":["auckland","sydney","perth"],"by":"bot"}',1000119.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',44,0,'{"seat":2,"do":"take","pile":"draw","by":"bot"}',1000120.5);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',45,0,'{"seat":0,"do":"add","city":"tunis","network":1}',1000121.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',46,0,'{"seat":0,"do":"take","pile":"draw"}',1000121.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',47,0,'{"seat":1,"do":"add","city":"beirut","network":1}',1000121.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',48,0,'{"seat":1,"do":"take","pile":"draw"}',1000121.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',49,0,'{"seat":2,"do":"draw","by":"bot"}',1000123.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',50,0,'{"seat":2,"do":"discard","city":"addis-ababa","by":"bot"}',1000124.5);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',51,0,'{"seat":0,"do":"add","city":"stockholm","network":1}',1000125.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',52,0,'{"seat":0,"do":"take","pile":"draw"}',1000125.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',53,0,'{"seat":1,"do":"draw"}',1000125.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',54,0,'{"seat":1,"do":"discard","city":"prague"}',1000125.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',55,0,'{"seat":2,"do":"draw","by":"bot"}',1000127.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',56,0,'{"seat":2,"do":"discard","city":"berlin","by":"bot"}',1000128.5);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',57,0,'{"seat":0,"do":"add","city":"algiers","network":1}',1000129.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',58,0,'{"seat":0,"do":"take","pile":"draw"}',1000129.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',59,0,'{"seat":1,"do":"draw"}',1000129.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',60,0,'{"seat":1,"do":"discard","city":"vancouver"}',1000129.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',61,0,'{"seat":2,"do":"draw","by":"bot"}',1000131.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',62,0,'{"seat":2,"do":"discard","city":"vladivostok","by":"bot"}',1000132.5);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',63,0,'{"seat":0,"do":"add","city":"rome","network":1}',1000133.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',64,0,'{"seat":0,"do":"take","pile":"draw"}',1000133.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',65,0,'{"seat":1,"do":"draw"}',1000133.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',66,0,'{"seat":1,"do":"discard","city":"bangkok"}',1000133.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',67,0,'{"seat":2,"do":"add","city":"washington","network":0,"by":"bot"}',1000135.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',68,0,'{"seat":2,"do":"take","pile":"draw","by":"bot"}',1000136.5);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',69,0,'{"seat":0,"do":"draw"}',1000137.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',70,0,'{"seat":0,"do":"discard","city":"santiago"}',1000137.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',71,0,'{"seat":1,"do":"draw"}',1000137.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',72,0,'{"seat":1,"do":"discard","city":"san-francisco"}',1000137.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',73,0,'{"seat":2,"do":"draw","by":"bot"}',1000139.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',74,0,'{"seat":2,"do":"discard","city":"amman","by":"bot"}',1000140.5);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',75,0,'{"seat":0,"do":"add","city":"amsterdam","network":1}',1000141.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',76,0,'{"seat":0,"do":"take","pile":"draw"}',1000141.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',77,0,'{"seat":1,"do":"draw"}',1000141.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',78,0,'{"seat":1,"do":"discard","city":"panama-city"}',1000141.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',79,0,'{"seat":2,"do":"draw","by":"bot"}',1000143.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',80,0,'{"seat":2,"do":"discard","city":"dubai","by":"bot"}',1000144.5);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',81,0,'{"seat":0,"do":"draw"}',1000145.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',82,0,'{"seat":0,"do":"discard","city":"guadalajara"}',1000145.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',83,0,'{"seat":1,"do":"draw"}',1000145.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',84,0,'{"seat":1,"do":"discard","city":"los-angeles"}',1000145.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',85,0,'{"seat":2,"do":"draw","by":"bot"}',1000147.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',86,0,'{"seat":2,"do":"discard","city":"athens","by":"bot"}',1000148.5);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',87,0,'{"seat":0,"do":"add","city":"lagos","network":1}',1000149.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',88,0,'{"seat":0,"do":"take","pile":"draw"}',1000149.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',89,0,'{"seat":1,"do":"draw"}',1000149.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',90,0,'{"seat":1,"do":"discard","city":"johannesburg"}',1000149.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',91,0,'{"seat":2,"do":"draw","by":"bot"}',1000151.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',92,0,'{"seat":2,"do":"discard","city":"tehran","by":"bot"}',1000152.5);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',84,1,'{"seat":1,"do":"ready","by":"stand-in"}',1000153.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',93,0,'{"seat":0,"do":"draw"}',1000153.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',94,0,'{"seat":0,"do":"discard","city":"osaka"}',1000153.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',95,1,'{"seat":0,"do":"ready"}',1000153.0);
INSERT INTO "moves" VALUES('615ae5d42dc44a75981e33852cb9c906',96,1,'{"seat":2,"do":"ready","by":"bot"}',1000153.5);
INSERT INTO "moves" VALUES('9d4f8bd03aa247e68efdedfddeadd93b',0,0,'{"seat":2,"do":"ready"}',1000154.0);
INSERT INTO "moves" VALUES('9d4f8bd03aa247e68efdedfddeadd93b',1,0,'{"seat":4,"do":"ready"}',1000154.0);
INSERT INTO "moves" VALUES('9d4f8bd03aa247e68efdedfddeadd93b',2,0,'{"seat":0,"do":"ready"}',1000154.0);
INSERT INTO "moves" VALUES('9d4f8bd03aa247e68efdedfddeadd93b',3,0,'{"seat":3,"do":"ready"}',1000154.0);
INSERT INTO "moves" VALUES('9d4f8bd03aa247e68efdedfddeadd93b',4,0,'{"seat":1,"do":"ready"}',1000154.0);
INSERT INTO "moves" VALUES('9d4f8bd03aa247e68efdedfddeadd93b',5,0,'{"seat":1,"do":"ask","whom":4,"region":"caribbea"}',1000154.5);
INSERT INTO "moves" VALUES('9d4f8bd03aa247e68efdedfddeadd93b',6,0,'{"seat":1,"do":"keep","city":"tijuana"}',1000154.5);
INSERT INTO "moves" VALUES('9d4f8bd03aa247e68efdedfddeadd93b',7,0,'{"seat":2,"do":"play","cities":["shanghai","hong-kong"]}',1000154.5);
INSERT INTO "moves" VALUES('9d4f8bd03aa247e68efdedfddeadd93b',8,0,'{"seat":2,"do":"keep","city":"lagos"}',1000154.5);
INSERT INTO "moves" VALUES('9d4f8bd03aa247e68efdedfddeadd93b',9,0,'{"seat":3,"do":"ask","whom":1,"region":"western-asia"}',1000154.5);
INSERT INTO "moves" VALUES('9d4f8bd03aa247e68efdedfddeadd93b',10,0,'{"seat":3,"do":"keep","city":"london"}',1000154.5);
INSERT INTO "moves" VALUES('9d4f8bd03aa247e68efdedfddeadd93b',11,0,'{"seat":4,"do":"play","cities":["rome","algiers"]}',1000154.5);
INSERT INTO "moves" VALUES('9d4f8bd03aa247e68efdedfddeadd93b',12,0,'{"seat":4,"do":"keep","city":"athens"}',1000154.5);
INSERT INTO "moves" VALUES('9d4f8bd03aa247e68efdedfddeadd93b',13,0,'{"seat":0,"do":"ask","whom":3,"region":"mediterranea"}',1000154.5);
INSERT INTO "moves" VALUES('9d4f8bd03aa247e68efdedfddeadd93b',14,0,'{"seat":0,"do":"keep","city":"santo-domingo"}',1000154.5);
INSERT INTO "moves" VALUES('9d4f8bd03aa247e68efdedfddeadd93b',15,0,'{"seat":1,"do":"play","cities":["seattle","tijuana"]}',1000154.5);
INSERT INTO "moves" VALUES('9d4f8bd03aa247e68efdedfddeadd93b',16,0,'{"seat":1,"do":"keep","city":"havana"}',1000154.5);
INSERT INTO "moves" VALUES('9d4f8bd03aa247e68efdedfddeadd93b',17,0,'{"seat":2,"do":"play","cities":["kinshasa","lagos"]}',1000154.5);
INSERT INTO "moves" VALUES('9d4f8bd03aa247e68efdedfddeadd93b',18,0,'{"seat":2,"do":"keep","city":"nairobi"}',1000154.5);
INSERT INTO "moves" VALUES('9d4f8bd03aa247e68efdedfddeadd93b',19,0,'{"seat":3,"do":"ask","whom":4,"region":"western-europe"}',1000154.5);
INSERT INTO "moves" VALUES('9d4f8bd03aa247e68efdedfddeadd93b',20,0,'{"seat":3,"do":"keep","city":"baghdad"}',1000154.5);
INSERT INTO "moves" VALUES('9d4f8bd03aa247e68efdedfddeadd93b',21,0,'{"seat":4,"do":"play","cities":["athens"]}',1000154.5);
INSERT INTO "moves" VALUES('9d4f8bd03aa247e68efdedfddeadd93b',22,0,'{"seat":4,"do":"keep","city":"zurich"}',1000154.5);
INSERT INTO "moves" VALUES('9d4f8bd03aa247e68efdedfddeadd93b',23,0,'{"seat":0,"do":"ask","whom":1,"region":"caribbea"}',1000154.5);
INSERT INTO "moves" VALUES('9d4f8bd03aa247e68efdedfddeadd93b',24,0,'{"do":"bell"}',1000154.5);
INSERT INTO "moves" VALUES('9d4f8bd03aa247e68efdedfddeadd93b',25,0,'{"seat":1,"do":"ask","whom":4,"region":"caribbea"}',1000154.5);
INSERT INTO "moves" VALUES('9d4f8bd03aa247e68efdedfddeadd93b',26,0,'{"seat":1,"do":"keep","city":"sapporo"}',1000154.5);
INSERT INTO "moves" VALUES('9d4f8bd03aa247e68efdedfddeadd93b',27,0,'{"seat":2,"do":"play","cities":["nairobi"]}',1000154.5);
INSERT INTO "moves" VALUES('9d4f8bd03aa247e68efdedfddeadd93b',28,0,'{"seat":2,"do":"keep","city":"beijing"}',1000154.5);
INSERT INTO "moves" VALUES('9d4f8bd03aa247e68efdedfddeadd93b',29,0,'{"seat":3,"do":"play","cities":["tehran","baghdad"]}',1000154.5);
INSERT INTO "moves" VALUES('9d4f8bd03aa247e68efdedfddeadd93b',30,0,'{"seat":3,"do":"keep","city":"manila"}',1000154.5);
INSERT INTO "moves" VALUES('9d4f8bd03aa247e68efdedfddeadd93b',31,0,'{"seat":4,"do":"ask","whom":2,"region":"western-europe"}',1000154.5);
INSERT INTO "moves" VALUES('9d4f8bd03aa247e68efdedfddeadd93b',32,0,'{"seat":4,"do":"keep","city":"berlin"}',1000154.5);
INSERT INTO "moves" VALUES('9d4f8bd03aa247e68efdedfddeadd93b',33,0,'{"seat":0,"do":"ask","whom":3,"region":"mediterranea"}',1000154.5);
INSERT INTO "moves" VALUES('9d4f8bd03aa247e68efdedfddeadd93b',34,0,'{"seat":0,"do":"keep","city":"delhi"}',1000154.5);
INSERT INTO "moves" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',85,1,'{"seat":2,"do":"play","cities":["johannesburg","lagos","dakar"],"by":"bot"}',1000155.0);
INSERT INTO "moves" VALUES('52ce1a532a004508b6c4c06a65c44ab1',0,0,'{"seat":1,"do":"ready"}',1000155.0);
INSERT INTO "moves" VALUES('52ce1a532a004508b6c4c06a65c44ab1',1,0,'{"seat":4,"do":"ready"}',1000155.0);
INSERT INTO "moves" VALUES('52ce1a532a004508b6c4c06a65c44ab1',2,0,'{"seat":2,"do":"ready"}',1000155.0);
INSERT INTO "moves" VALUES('52ce1a532a004508b6c4c06a65c44ab1',3,0,'{"seat":3,"do":"ready"}',1000155.0);
INSERT INTO "moves" VALUES('52ce1a532a004508b6c4c06a65c44ab1',4,0,'{"seat":0,"do":"ready"}',1000155.0);
INSERT INTO "moves" VALUES('52ce1a532a004508b6c4c06a65c44ab1',5,0,'{"seat":1,"do":"ask","whom":4,"region":"caribbea"}',1000155.5);
INSERT INTO "moves" VALUES('52ce1a532a004508b6c4c06a65c44ab1',6,0,'{"seat":1,"do":"keep","city":"budapest"}',1000155.5);
INSERT INTO "moves" VALUES('52ce1a532a004508b6c4c06a65c44ab1',7,0,'{"seat":2,"do":"ask","whom":0,"region":"mediterranea"}',1000155.5);
INSERT INTO "moves" VALUES('52ce1a532a004508b6c4c06a65c44ab1',8,0,'{"seat":2,"do":"keep","city":"san-juan"}',1000155.5);
INSERT INTO "moves" VALUES('52ce1a532a004508b6c4c06a65c44ab1',9,0,'{"seat":3,"do":"ask","whom":1,"region":"africa"}',1000155.5);
INSERT INTO "moves" VALUES('52ce1a532a004508b6c4c06a65c44ab1',10,0,'{"seat":3,"do":"keep","city":"osaka"}',1000155.5);
INSERT INTO "moves" VALUES('52ce1a532a004508b6c4c06a65c44ab1',11,0,'{"seat":4,"do":"ask","whom":2,"region":"south-east-asia"}',1000155.5);
INSERT INTO "moves" VALUES('52ce1a532a004508b6c4c06a65c44ab1',12,0,'{"seat":4,"do":"keep","city":"warsaw"}',1000155.5);
INSERT INTO "moves" VALUES('52ce1a532a004508b6c4c06a65c44ab1',13,0,'{"seat":0,"do":"play","cities":["seoul","beijing"]}',1000155.5);
INSERT INTO "moves" VALUES('52ce1a532a004508b6c4c06a65c44ab1',14,0,'{"seat":0,"do":"keep","city":"manila"}',1000155.5);
INSERT INTO "moves" VALUES('52ce1a532a004508b6c4c06a65c44ab1',15,0,'{"seat":1,"do":"ask","whom":2,"region":"eastern-europe"}',1000155.5);
INSERT INTO "moves" VALUES('52ce1a532a004508b6c4c06a65c44ab1',16,0,'{"seat":1,"do":"keep","city":"beirut"}',1000155.5);
INSERT INTO "moves" VALUES('52ce1a532a004508b6c4c06a65c44ab1',17,0,'{"seat":2,"do":"ask","whom":3,"region":"caribbea"}',1000155.5);
INSERT INTO "moves" VALUES('52ce1a532a004508b6c4c06a65c44ab1',18,0,'{"seat":2,"do":"keep","city":"port-of-spain"}',1000155.5);
INSERT INTO "moves" VALUES('52ce1a532a004508b6c4c06a65c44ab1',19,0,'{"seat":3,"do":"ask","whom":4,"region":"pacific-asia"}',1000155.5);
INSERT INTO "moves" VALUES('52ce1a532a004508b6c4c06a65c44ab1',20,0,'{"seat":3,"do":"keep","city":"cape-town"}',1000155.5);
INSERT INTO "moves" VALUES('52ce1a532a004508b6c4c06a65c44ab1',21,0,'{"seat":4,"do":"ask","whom":0,"region":"eastern-europe"}',1000155.5);
INSERT INTO "moves" VALUES('52ce1a532a004508b6c4c06a65c44ab1',22,0,'{"seat":4,"do":"keep","city":"sydney"}',1000155.5);
INSERT INTO "moves" VALUES('52ce1a532a004508b6c4c06a65c44ab1',23,0,'{"seat":0,"do":"ask","whom":3,"region":"south-east-asia"}',1000155.5);
INSERT INTO "moves" VALUES('52ce1a532a004508b6c4c06a65c44ab1',24,0,'{"seat":0,"do":"keep","city":"hanoi"}',1000155.5);
INSERT INTO "moves" VALUES('52ce1a532a004508b6c4c06a65c44ab1',25,0,'{"do":"bell"}',1000155.5);
INSERT INTO "moves" VALUES('52ce1a532a004508b6c4c06a65c44ab1',26,0,'{"seat":1,"do":"ask","whom":2,"region":"eastern-europe"}',1000155.5);
INSERT INTO "moves" VALUES('52ce1a532a004508b6c4c06a65c44ab1',27,0,'{"seat":1,"do":"keep","city":"denver"}',1000155.5);
INSERT INTO "moves" VALUES('52ce1a532a004508b6c4c06a65c44ab1',28,0,'{"seat":2,"do":"play","cities":["san-juan","port-of-spain"]}',1000155.5);
INSERT INTO "moves" VALUES('52ce1a532a004508b6c4c06a65c44ab1',29,0,'{"seat":2,"do":"keep","city":"perth"}',1000155.5);
INSERT INTO "moves" VALUES('52ce1a532a004508b6c4c06a65c44ab1',30,0,'{"seat":3,"do":"play","cities":["nairobi","cape-town"]}',1000155.5);
INSERT INTO "moves" VALUES('52ce1a532a004508b6c4c06a65c44ab1',31,0,'{"seat":3,"do":"keep","city":"toronto"}',1000155.5);
INSERT INTO "moves" VALUES('52ce1a532a004508b6c4c06a65c44ab1',32,0,'{"seat":4,"do":"play","cities":["auckland","sydney"]}',1000155.5);
INSERT INTO "moves" VALUES('52ce1a532a004508b6c4c06a65c44ab1',33,0,'{"seat":4,"do":"keep","city":"montreal"}',1000155.5);
INSERT INTO "moves" VALUES('52ce1a532a004508b6c4c06a65c44ab1',34,0,'{"seat":0,"do":"play","cities":["manila","hanoi"]}',1000155.5);
INSERT INTO "moves" VALUES('52ce1a532a004508b6c4c06a65c44ab1',35,0,'{"seat":0,"do":"keep","city":"tokyo"}',1000155.5);
INSERT INTO "moves" VALUES('7bc64b7b1e534a45b3c016cb91a1082e',0,0,'{"seat":2,"do":"ready"}',1000156.5);
INSERT INTO "moves" VALUES('7bc64b7b1e534a45b3c016cb91a1082e',1,0,'{"seat":0,"do":"ready"}',1000156.5);
INSERT INTO "moves" VALUES('7bc64b7b1e534a45b3c016cb91a1082e',2,0,'{"seat":3,"do":"ready"}',1000156.5);
INSERT INTO "moves" VALUES('7bc64b7b1e534a45b3c016cb91a1082e',3,0,'{"seat":1,"do":"ready"}',1000156.5);
CREATE TABLE people (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT pk_people PRIMARY KEY (id)
);
INSERT INTO "people" VALUES('63a07be850f6460daf25ea8bc6094bad','Cheery Hare',1000000.0);
INSERT INTO "people" VALUES('1c669fb32f77491bb0f0f789de12548f','Björn',1000000.0);
INSERT INTO "people" VALUES('78f98564a1244692ba909a8221e94903','Frosty Orca',1000000.0);
INSERT INTO "people" VALUES('18586e2751464551a9506228521b48ca','Eager Tiger',1000037.0);
INSERT INTO "people" VALUES('7804c22f1fc544c6be48797494ad7914','Björn',1000037.0);
INSERT INTO "people" VALUES('df01c701b2f5413abc2068603af62ec8','Daring Heron',1000037.0);
INSERT INTO "people" VALUES('3e77943d1719464e955b279735b4842b','Jolly Hare',1000092.0);
INSERT INTO "people" VALUES('4260390f9ca84aeba3c10df4ada6cf8f','Björn',1000092.0);
INSERT INTO "people" VALUES('e45f1ff56b79407197829c7c604c5813','Lively Tiger',1000092.0);
INSERT INTO "people" VALUES('4c804a837b8d458fb5bfe488cbf14aab','Cosy Robin',1000153.0);
INSERT INTO "people" VALUES('4fb615677b8e41df9d4551411dd12663','Plucky Penguin',1000153.0);
INSERT INTO "people" VALUES('33c3981ed2fd4422907d224bec81daea','Bold Ibis',1000153.0);
INSERT INTO "people" VALUES('aeb6f5bfa7f14430912b341ee39d006b','Noble Jaguar',1000153.0);
INSERT INTO "people" VALUES('e0a935acec4547ddb88d582174156a80','Clever Robin',1000153.0);
INSERT INTO "people" VALUES('933cdf0d0dd140bfabe2ddda0a5a3bd2','Mighty Llama',1000153.0);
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
INSERT INTO "placings" VALUES('d2f1047d2102440c8101619c80ddb817',1,'aeb6f5bfa7f14430912b341ee39d006b','9d4f8bd03aa247e68efdedfddeadd93b',1,0,'[2, 2, 5, 2, 3]',5,0,0,'[0, 0, 0, 0, 0]',0,2);
INSERT INTO "placings" VALUES('d2f1047d2102440c8101619c80ddb817',1,'933cdf0d0dd140bfabe2ddda0a5a3bd2','9d4f8bd03aa247e68efdedfddeadd93b',1,1,'[2, 2, 5, 2, 3]',6,0,0,'[0, 0, 0, 0, 0]',0,2);
INSERT INTO "placings" VALUES('d2f1047d2102440c8101619c80ddb817',1,'4fb615677b8e41df9d4551411dd12663','9d4f8bd03aa247e68efdedfddeadd93b',1,2,'[2, 2, 5, 2, 3]',6,0,0,'[0, 0, 0, 0, 0]',0,5);
INSERT INTO "placings" VALUES('d2f1047d2102440c8101619c80ddb817',1,'e0a935acec4547ddb88d582174156a80','9d4f8bd03aa247e68efdedfddeadd93b',1,3,'[2, 2, 5, 2, 3]',6,0,0,'[0, 0, 0, 0, 0]',0,2);
INSERT INTO "placings" VALUES('d2f1047d2102440c8101619c80ddb817',1,'33c3981ed2fd4422907d224bec81daea','9d4f8bd03aa247e68efdedfddeadd93b',1,4,'[2, 2, 5, 2, 3]',6,0,0,'[0, 0, 0, 0, 0]',0,3);
INSERT INTO "placings" VALUES('b2465c83be364eddb0ce8513672786e5',1,'933cdf0d0dd140bfabe2ddda0a5a3bd2','52ce1a532a004508b6c4c06a65c44ab1',1,0,'[4, 0, 2, 2, 2]',6,0,0,'[0, 0, 0, 0, 0]',0,4);
INSERT INTO "placings" VALUES('b2465c83be364eddb0ce8513672786e5',1,'4fb615677b8e41df9d4551411dd12663','52ce1a532a004508b6c4c06a65c44ab1',1,1,'[4, 0, 2, 2, 2]',6,0,0,'[0, 0, 0, 0, 0]',0,0);
INSERT INTO "placings" VALUES('b2465c83be364eddb0ce8513672786e5',1,'aeb6f5bfa7f14430912b341ee39d006b','52ce1a532a004508b6c4c06a65c44ab1',1,2,'[4, 0, 2, 2, 2]',6,0,0,'[0, 0, 0, 0, 0]',0,2);
INSERT INTO "placings" VALUES('b2465c83be364eddb0ce8513672786e5',1,'e0a935acec4547ddb88d582174156a80','52ce1a532a004508b6c4c06a65c44ab1',1,3,'[4, 0, 2, 2, 2]',6,0,0,'[0, 0, 0, 0, 0]',0,2);
INSERT INTO "placings" VALUES('b2465c83be364eddb0ce8513672786e5',1,'33c3981ed2fd4422907d224bec81daea','52ce1a532a004508b6c4c06a65c44ab1',1,4,'[4, 0, 2, 2, 2]',6,0,0,'[0, 0, 0, 0, 0]',0,2);
INSERT INTO "placings" VALUES('b2465c83be364eddb0ce8513672786e5',2,'aeb6f5bfa7f14430912b341ee39d006b','7bc64b7b1e534a45b3c016cb91a1082e',1,0,'[]',0,0,0,'[]',0,0);
INSERT INTO "placings" VALUES('b2465c83be364eddb0ce8513672786e5',2,'933cdf0d0dd140bfabe2ddda0a5a3bd2','7bc64b7b1e534a45b3c016cb91a1082e',1,1,'[]',0,0,0,'[]',0,0);
INSERT INTO "placings" VALUES('b2465c83be364eddb0ce8513672786e5',2,'4fb615677b8e41df9d4551411dd12663','7bc64b7b1e534a45b3c016cb91a1082e',1,2,'[]',0,0,0,'[]',0,0);
INSERT INTO "placings" VALUES('b2465c83be364eddb0ce8513672786e5',2,'33c3981ed2fd4422907d224bec81daea','7bc64b7b1e534a45b3c016cb91a1082e',1,2,'[]',0,0,0,'[]',0,0);
INSERT INTO "placings" VALUES('b2465c83be364eddb0ce8513672786e5',2,'e0a935acec4547ddb88d582174156a80','7bc64b7b1e534a45b3c016cb91a1082e',1,3,'[]',0,0,0,'[]',0,0);
CREATE TABLE presences (
	worker_id VARCHAR NOT NULL, 
	tab VARCHAR NOT NULL, 
	venue_id VARCHAR NOT NULL, 
	who VARCHAR NOT NULL, 
	"view" VARCHAR NOT NULL, 
	CONSTRAINT pk_presences PRIMARY KEY (worker_id, tab), 
	CONSTRAINT fk_presences_worker_id FOREIGN KEY(worker_id) REFERENCES workers (id) ON DELETE CASCADE
);
INSERT INTO "presences" VALUES('ccb1d4a2b4a545a5ac20ed05ddabe567','b98ce61305307de145954673ba2e23137813d6dfea517a00298ce509652f4f88','9faf6cf4b97a42b7b64e72742be2b038','63a07be850f6460daf25ea8bc6094bad','own');
INSERT INTO "presences" VALUES('ccb1d4a2b4a545a5ac20ed05ddabe567','b797eb0afc50d38de32c6b0f2488cfc8dcbcecd004ccd76027ae9226f0c4b9da','9faf6cf4b97a42b7b64e72742be2b038','1c669fb32f77491bb0f0f789de12548f','own');
INSERT INTO "presences" VALUES('ccb1d4a2b4a545a5ac20ed05ddabe567','715737ddb00c9aa8fac66ef15ffe19fd0c899baec4bb21ed2d76d33086139e06','9faf6cf4b97a42b7b64e72742be2b038','78f98564a1244692ba909a8221e94903','own');
INSERT INTO "presences" VALUES('ccb1d4a2b4a545a5ac20ed05ddabe567','5c60265d4dbbd3b4d78455da0dc592e60f0e13926c820e9792d066582e6c6bcb','0995a6857fec4b90b5602fa7fcb891d6','18586e2751464551a9506228521b48ca','own');
INSERT INTO "presences" VALUES('ccb1d4a2b4a545a5ac20ed05ddabe567','d129f5b573c49841803bd03233bd4eb3b9f06195c42a437c130807ce527729c5','0995a6857fec4b90b5602fa7fcb891d6','7804c22f1fc544c6be48797494ad7914','own');
INSERT INTO "presences" VALUES('ccb1d4a2b4a545a5ac20ed05ddabe567','3a3eaa12a9a58c51b3e7c231c34b428f05b116925ed6518e832e7bdd7de01ad6','0995a6857fec4b90b5602fa7fcb891d6','df01c701b2f5413abc2068603af62ec8','own');
INSERT INTO "presences" VALUES('ccb1d4a2b4a545a5ac20ed05ddabe567','68cdee03204788f19b295f36930f06c372c8ca3ab7c9ce136965f84465accfb4','daa9178c5e204646ae5ea3cc8a7913a4','3e77943d1719464e955b279735b4842b','own');
INSERT INTO "presences" VALUES('ccb1d4a2b4a545a5ac20ed05ddabe567','e9e362f230777a6e43c62a9ac7b3c2c49fe9e5d6c5841d72d94ffcef968e17f4','daa9178c5e204646ae5ea3cc8a7913a4','4260390f9ca84aeba3c10df4ada6cf8f','own');
INSERT INTO "presences" VALUES('ccb1d4a2b4a545a5ac20ed05ddabe567','7699f202e5ed4dff4f66d0eb6fb491ca70c236a5573a659c32cb1aaaf1676a59','daa9178c5e204646ae5ea3cc8a7913a4','e45f1ff56b79407197829c7c604c5813','own');
INSERT INTO "presences" VALUES('ccb1d4a2b4a545a5ac20ed05ddabe567','93acad298fcd435ce718f280e514fbb3389a93de713b2741942aafb9967d82d7','fe1eee7f101c4b0eb8bceb1255bcf43b','1eb5da6145a19d65ffd1cb08bd3647ef765d9a909c4d076571b1a5c7edcaaf4f','console');
INSERT INTO "presences" VALUES('ccb1d4a2b4a545a5ac20ed05ddabe567','255a1a7356546687d24da14430e41d14b12930aebc81937a9d0766a2c1168928','fe1eee7f101c4b0eb8bceb1255bcf43b','cbcdba85d209ef96a7cea12a5784556fc3a94e6affb217c2cf58007c2726a672','own');
INSERT INTO "presences" VALUES('ccb1d4a2b4a545a5ac20ed05ddabe567','9f8a7e36000a87a0ebef0912e13fc1d045ea44b653d2236896f1cac47f503c9e','fe1eee7f101c4b0eb8bceb1255bcf43b','433eaf8f8649df25d7767bea30810ea60794a9ccc1b2ef70c7edbaeb1bbeeb07','own');
INSERT INTO "presences" VALUES('ccb1d4a2b4a545a5ac20ed05ddabe567','bec99fe5d96e1a35169a0e60fc90eddca99254ebbc1173495fec5a7468b7e157','fe1eee7f101c4b0eb8bceb1255bcf43b','21cd83bed5857c05956d04a08bb4f594fd2c0f804b2bead2d5df749e3c87b3e9','own');
INSERT INTO "presences" VALUES('ccb1d4a2b4a545a5ac20ed05ddabe567','7f1cda8182b52b71e874a673bd4ab347570d2020235465077d73cfdbf8a26fd9','fe1eee7f101c4b0eb8bceb1255bcf43b','0b3b827f7b6a04dc8419f3183dca5e44f06d5670572d7b56f0766745ad4b766d','own');
INSERT INTO "presences" VALUES('ccb1d4a2b4a545a5ac20ed05ddabe567','bf5cd348753afe1a89970e4327d208e3cc3d429e00b5c69ea7b5eb33f1cb8ea0','fe1eee7f101c4b0eb8bceb1255bcf43b','451f5cb2f0e21dd863187ede92b69770be78df1c5480c42420d0f7d64f458824','own');
INSERT INTO "presences" VALUES('ccb1d4a2b4a545a5ac20ed05ddabe567','787cc37c7304836c7807b007af41fbe19d73afa0aff018f1e3f3e4d22c0e480f','fe1eee7f101c4b0eb8bceb1255bcf43b','e416ca9b0bd25436a9d61a3051a1d256d87f2b9950b72a734d4a8c14cf81ca36','own');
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
INSERT INTO "rooms" VALUES('9faf6cf4b97a42b7b64e72742be2b038','WCRHN','63a07be850f6460daf25ea8bc6094bad',1,'fish',1,'{}',60,'{"beginner": true, "explorer": "fun", "hints": true, "harder": false}','c906051960ee458bb69174160b36a032',NULL,1000000.0,NULL,1000000.0,1000000.0,10,'world',0.0,NULL,NULL);
INSERT INTO "rooms" VALUES('0995a6857fec4b90b5602fa7fcb891d6','DVRBX','18586e2751464551a9506228521b48ca',1,'rummy',3,'{}',60,'{"beginner": true, "explorer": "fun", "hints": true, "harder": false}','d67ce704f7f64a64bb7f48ee91f00a37',NULL,1000037.0,NULL,1000037.0,1000092.0,12,'world',92.0,NULL,NULL);
INSERT INTO "rooms" VALUES('daa9178c5e204646ae5ea3cc8a7913a4','PTJVM','3e77943d1719464e955b279735b4842b',1,'connections',3,'{}',259200,'{"beginner": true, "explorer": "fun", "hints": true, "harder": false}','615ae5d42dc44a75981e33852cb9c906',NULL,1000092.0,NULL,1000092.0,1000153.0,12,'world',153.0,NULL,NULL);
INSERT INTO "rooms" VALUES('5e648d2d079641e397f7387084593744','CHPWX','4c804a837b8d458fb5bfe488cbf14aab',1,'connections',1,'{}',NULL,'{"beginner": true, "explorer": "fun", "hints": false, "harder": false}','5ca6cb19b2394bb7a588f3c02186020a',NULL,NULL,NULL,1000153.0,1000153.0,1,'world',153.0,NULL,'{"day": "1970-01-12", "par": 24}');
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
INSERT INTO "seats" VALUES('c906051960ee458bb69174160b36a032',0,'63a07be850f6460daf25ea8bc6094bad',NULL,'Cheery Hare',NULL,NULL,0,NULL,NULL,NULL,1000037.0,0,'{"asked":["barcelona","port-of-spain"],"city":"port-of-spain","answers":0,"answer":null,"last":null,"journey":{"new":["anchorage","guatemala-city","halifax","jakarta","los-angeles","osaka","phnom-penh","santo-domingo","seoul","toronto","yangon"],"bests":[],"placed":0,"stamped":false},"pinned":[]}',1,'[1,0]','[{"yangon":"passed","jakarta":"passed","seoul":"passed","osaka":"passed","phnom-penh":"passed","halifax":"passed","toronto":"passed","guatemala-city":"passed","santo-domingo":"passed","los-angeles":"passed","anchorage":"passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('c906051960ee458bb69174160b36a032',1,'1c669fb32f77491bb0f0f789de12548f',NULL,'Björn',NULL,NULL,0,NULL,NULL,NULL,1000037.0,0,'{"asked":["barcelona","port-of-spain"],"city":"","answers":0,"answer":null,"last":null,"journey":{"new":["bangkok","havana","kingston","manila","paris","perth","port-moresby","stockholm","wellington","zurich"],"bests":[],"placed":0,"stamped":false},"pinned":[]}',1,'[1,0]','[{"paris":"passed","stockholm":"passed","port-moresby":"passed","perth":"passed","bangkok":"passed","manila":"passed","zurich":"passed","wellington":"passed","kingston":"passed","havana":"passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('c906051960ee458bb69174160b36a032',2,NULL,'easy','Cosy Owl',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{"asked":[],"city":"","answers":0,"answer":null,"last":null,"journey":null,"pinned":[]}',1,'[]','[{"athens":"wrong","tunis":"wrong","algiers":"wrong","buenos-aires":"right","quito":"wrong","lagos":"right","nairobi":"right","addis-ababa":"right","vancouver":"wrong","san-francisco":"wrong","suva":"right","melbourne":"wrong"}]',NULL,0,0);
INSERT INTO "seats" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',0,'18586e2751464551a9506228521b48ca',NULL,'Eager Tiger',NULL,NULL,1,NULL,NULL,NULL,NULL,0,'{"asked":["dakar","washington","shanghai"],"city":"shanghai","answers":0,"answer":null,"last":null,"journey":{"new":["dubai","guatemala-city","havana","kingston","mumbai","riyadh","santo-domingo","tehran"],"bests":[],"placed":0,"stamped":false},"pinned":[]}',1,'[1,84]','[{"mumbai":"passed","tehran":"passed","riyadh":"passed","havana":"passed","guatemala-city":"passed","kingston":"passed","santo-domingo":"passed","dubai":"passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',1,'7804c22f1fc544c6be48797494ad7914',NULL,'Björn',NULL,NULL,1,NULL,NULL,NULL,NULL,0,'{"asked":["havana","melbourne","los-angeles","tokyo","sapporo","port-moresby"],"city":"port-moresby","answers":0,"answer":null,"last":null,"journey":{"new":["athens","auckland","beirut","cairo","perth","port-moresby","sydney","tunis"],"bests":[],"placed":0,"stamped":false},"pinned":[]}',1,'[1,84]','[{"sydney":"passed","perth":"passed","port-moresby":"passed","athens":"passed","cairo":"passed","beirut":"passed","tunis":"passed","auckland":"passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('d67ce704f7f64a64bb7f48ee91f00a37',2,NULL,'easy','Lucky Falcon',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{"asked":[],"city":"","answers":0,"answer":null,"last":null,"journey":null,"pinned":[]}',1,'[]','[{"atlanta":"wrong","montreal":"wrong","boston":"right","new-york":"right","hong-kong":"right","beijing":"wrong","osaka":"wrong","washington":"wrong"},{"johannesburg":"wrong","lagos":"wrong","dakar":"right"}]',NULL,0,0);
INSERT INTO "seats" VALUES('615ae5d42dc44a75981e33852cb9c906',0,'3e77943d1719464e955b279735b4842b',NULL,'Jolly Hare',NULL,NULL,1,NULL,NULL,NULL,NULL,0,'{"asked":["paris","shanghai","port-moresby","santiago"],"city":"santiago","answers":0,"answer":null,"last":null,"journey":{"new":["algiers","amsterdam","lagos","rome","stockholm","tunis"],"bests":[],"placed":0,"stamped":false},"pinned":[]}',1,'[2,0]','[{"tunis":"passed","stockholm":"passed","algiers":"passed","rome":"passed","amsterdam":"passed","lagos":"passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('615ae5d42dc44a75981e33852cb9c906',1,'4260390f9ca84aeba3c10df4ada6cf8f',NULL,'Björn',NULL,NULL,1,NULL,NULL,NULL,NULL,0,'{"asked":["buenos-aires","san-francisco","jakarta","addis-ababa"],"city":"addis-ababa","answers":0,"answer":null,"last":null,"journey":{"new":["beirut","dublin","gibraltar","london","paris"],"bests":[],"placed":0,"stamped":false},"pinned":[]}',1,'[2,0]','[{"london":"passed","paris":"passed","dublin":"passed","gibraltar":"passed","beirut":"passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('615ae5d42dc44a75981e33852cb9c906',2,NULL,'easy','Swift Owl',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{"asked":[],"city":"","answers":0,"answer":null,"last":null,"journey":null,"pinned":[]}',1,'[]','[{"montreal":"wrong","toronto":"wrong","boston":"wrong","chicago":"right","new-york":"wrong","auckland":"wrong","sydney":"right","perth":"wrong","washington":"right"}]',NULL,0,0);
INSERT INTO "seats" VALUES('5ca6cb19b2394bb7a588f3c02186020a',0,'4c804a837b8d458fb5bfe488cbf14aab',NULL,'Cosy Robin',1000153.0,NULL,0,NULL,NULL,NULL,NULL,0,'{"asked":[],"city":"","answers":0,"answer":null,"last":null,"journey":null,"pinned":[]}',1,'[]','[]',NULL,0,0);
INSERT INTO "seats" VALUES('5ca6cb19b2394bb7a588f3c02186020a',1,NULL,'medium','Snowy Wolf',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{"asked":[],"city":"","answers":0,"answer":null,"last":null,"journey":null,"pinned":[]}',1,'[]','[]',NULL,0,0);
INSERT INTO "seats" VALUES('5ca6cb19b2394bb7a588f3c02186020a',2,NULL,'medium','Calm Ibis',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{"asked":[],"city":"","answers":0,"answer":null,"last":null,"journey":null,"pinned":[]}',1,'[]','[]',NULL,0,0);
INSERT INTO "seats" VALUES('9d4f8bd03aa247e68efdedfddeadd93b',0,'aeb6f5bfa7f14430912b341ee39d006b',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000154.5,0,'{"asked":["beirut"],"city":"beirut","answers":0,"answer":null,"last":null,"journey":{"new":["guatemala-city","santo-domingo"],"bests":[],"placed":0,"stamped":false},"pinned":[]}',2,'[1,0]','[{"guatemala-city":"passed","santo-domingo":"passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('9d4f8bd03aa247e68efdedfddeadd93b',1,'933cdf0d0dd140bfabe2ddda0a5a3bd2',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000154.5,0,'{"asked":["seoul","karachi"],"city":"karachi","answers":0,"answer":null,"last":null,"journey":{"new":["seattle","tijuana"],"bests":[],"placed":0,"stamped":false},"pinned":[]}',1,'[1,0]','[{"seattle":"passed","tijuana":"passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('9d4f8bd03aa247e68efdedfddeadd93b',2,'4fb615677b8e41df9d4551411dd12663',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000154.5,0,'{"asked":["karachi","moscow"],"city":"moscow","answers":0,"answer":null,"last":null,"journey":{"new":["hong-kong","kinshasa","lagos","nairobi","shanghai"],"bests":[],"placed":1,"stamped":false},"pinned":[]}',1,'[1,0]','[{"shanghai":"passed","hong-kong":"passed","kinshasa":"passed","lagos":"passed","nairobi":"passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('9d4f8bd03aa247e68efdedfddeadd93b',3,'e0a935acec4547ddb88d582174156a80',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000154.5,0,'{"asked":["warsaw"],"city":"warsaw","answers":0,"answer":null,"last":null,"journey":{"new":["baghdad","tehran"],"bests":[],"placed":0,"stamped":false},"pinned":[]}',1,'[1,0]','[{"tehran":"passed","baghdad":"passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('9d4f8bd03aa247e68efdedfddeadd93b',4,'33c3981ed2fd4422907d224bec81daea',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000154.5,0,'{"asked":["mumbai"],"city":"mumbai","answers":0,"answer":null,"last":null,"journey":{"new":["algiers","athens","rome"],"bests":[],"placed":0,"stamped":false},"pinned":[]}',1,'[1,0]','[{"rome":"passed","algiers":"passed","athens":"passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('52ce1a532a004508b6c4c06a65c44ab1',0,'933cdf0d0dd140bfabe2ddda0a5a3bd2',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000155.5,0,'{"asked":["budapest","kuala-lumpur"],"city":"kuala-lumpur","answers":0,"answer":null,"last":null,"journey":{"new":["beijing","hanoi","manila","seoul"],"bests":["fish"],"placed":0,"stamped":false},"pinned":[]}',1,'[1,0]','[{"seoul":"passed","beijing":"passed","manila":"passed","hanoi":"passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('52ce1a532a004508b6c4c06a65c44ab1',1,'4fb615677b8e41df9d4551411dd12663',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000155.5,0,'{"asked":["osaka"],"city":"osaka","answers":0,"answer":null,"last":null,"journey":{"new":[],"bests":[],"placed":1,"stamped":false},"pinned":[]}',1,'[1,0]','[]',NULL,0,0);
INSERT INTO "seats" VALUES('52ce1a532a004508b6c4c06a65c44ab1',2,'aeb6f5bfa7f14430912b341ee39d006b',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000155.5,0,'{"asked":["auckland"],"city":"auckland","answers":0,"answer":null,"last":null,"journey":{"new":["port-of-spain","san-juan"],"bests":[],"placed":0,"stamped":false},"pinned":[]}',2,'[1,0]','[{"san-juan":"passed","port-of-spain":"passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('52ce1a532a004508b6c4c06a65c44ab1',3,'e0a935acec4547ddb88d582174156a80',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000155.5,0,'{"asked":["perth"],"city":"perth","answers":0,"answer":null,"last":null,"journey":{"new":["cape-town"],"bests":[],"placed":0,"stamped":false},"pinned":[]}',1,'[1,0]','[{"nairobi":"passed","cape-town":"passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('52ce1a532a004508b6c4c06a65c44ab1',4,'33c3981ed2fd4422907d224bec81daea',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000155.5,0,'{"asked":["osaka"],"city":"osaka","answers":0,"answer":null,"last":null,"journey":{"new":["auckland","sydney"],"bests":[],"placed":0,"stamped":false},"pinned":[]}',1,'[1,0]','[{"auckland":"passed","sydney":"passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('7bc64b7b1e534a45b3c016cb91a1082e',0,'aeb6f5bfa7f14430912b341ee39d006b',NULL,'',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{"asked":["gdansk"],"city":"gdansk","answers":0,"answer":null,"last":null,"journey":null,"pinned":[]}',2,'[1,0]','[]',NULL,0,0);
INSERT INTO "seats" VALUES('7bc64b7b1e534a45b3c016cb91a1082e',1,'933cdf0d0dd140bfabe2ddda0a5a3bd2',NULL,'',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{"asked":["valencia"],"city":"valencia","answers":0,"answer":null,"last":null,"journey":null,"pinned":[]}',1,'[1,0]','[]',NULL,0,0);
INSERT INTO "seats" VALUES('7bc64b7b1e534a45b3c016cb91a1082e',2,'4fb615677b8e41df9d4551411dd12663',NULL,'',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{"asked":["cologne"],"city":"cologne","answers":0,"answer":null,"last":null,"journey":null,"pinned":[]}',1,'[1,0]','[]','33c3981ed2fd4422907d224bec81daea',0,0);
INSERT INTO "seats" VALUES('7bc64b7b1e534a45b3c016cb91a1082e',3,'e0a935acec4547ddb88d582174156a80',NULL,'',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{"asked":["valencia"],"city":"valencia","answers":0,"answer":null,"last":null,"journey":null,"pinned":[]}',1,'[1,0]','[]',NULL,0,0);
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
	CONSTRAINT fk_sign_ins_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT fk_sign_ins_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT fk_sign_ins_membership_id FOREIGN KEY(membership_id) REFERENCES memberships (id) ON DELETE CASCADE, 
	CONSTRAINT fk_sign_ins_desk_id FOREIGN KEY(desk_id) REFERENCES desks (id) ON DELETE CASCADE
);
INSERT INTO "sign_ins" VALUES(1,'aef6b8c608cc41bd937125ef564fa0287d7843f143f556601c11dc682f88bc6d','63a07be850f6460daf25ea8bc6094bad',NULL,NULL,NULL,0.0,0.0,0.0,NULL,'');
INSERT INTO "sign_ins" VALUES(2,'a137699faba045c49178a37c96121b3e740f81c3ebd8ee13fb5602f40a947a50','1c669fb32f77491bb0f0f789de12548f',NULL,NULL,NULL,0.0,0.0,0.0,NULL,'');
INSERT INTO "sign_ins" VALUES(3,'47310a2e9914a06e6af4a509739064cd52a54830519e4f58ce0b161c86d17478','78f98564a1244692ba909a8221e94903',NULL,NULL,NULL,0.0,0.0,0.0,NULL,'');
INSERT INTO "sign_ins" VALUES(4,'93f2f99d4bf537b501131532ad31490a852b33fc6f34f011e614399c4a7b8cf6','18586e2751464551a9506228521b48ca',NULL,NULL,NULL,0.0,0.0,0.0,NULL,'');
INSERT INTO "sign_ins" VALUES(5,'a4e91ccde5dd4c40aefbbf061d9b7d3f87642f5ef825db1bf5f4159b536d7b61','7804c22f1fc544c6be48797494ad7914',NULL,NULL,NULL,0.0,0.0,0.0,NULL,'');
INSERT INTO "sign_ins" VALUES(6,'0c093973f5277545e4e2490a5a616f1baa68c5805403f8433d01f1c41bd482af','df01c701b2f5413abc2068603af62ec8',NULL,NULL,NULL,0.0,0.0,0.0,NULL,'');
INSERT INTO "sign_ins" VALUES(7,'2e6bcfe646a372aed7a13f1b83a820c98622c4a1866882c8e6ef87e531d52131','3e77943d1719464e955b279735b4842b',NULL,NULL,NULL,0.0,0.0,0.0,NULL,'');
INSERT INTO "sign_ins" VALUES(8,'3c974aa1a77191b57fb5f1a566ab9bec755501a2c997284e918646559d334c12','4260390f9ca84aeba3c10df4ada6cf8f',NULL,NULL,NULL,0.0,0.0,0.0,NULL,'');
INSERT INTO "sign_ins" VALUES(9,'e0807d6c8e5a88fc6984e4901da926b3742e660930cd74ae0eb1302574218a34','e45f1ff56b79407197829c7c604c5813',NULL,NULL,NULL,0.0,0.0,0.0,NULL,'');
INSERT INTO "sign_ins" VALUES(10,'859d3e37cab1330461ac00890c71f753d51352b3a9a35d762bda8b390b49a642','4c804a837b8d458fb5bfe488cbf14aab',NULL,NULL,NULL,0.0,0.0,0.0,NULL,'');
INSERT INTO "sign_ins" VALUES(11,'1eb5da6145a19d65ffd1cb08bd3647ef765d9a909c4d076571b1a5c7edcaaf4f',NULL,NULL,NULL,NULL,1000153.0,1000153.0,0.0,'0d28741023184226af9d5a5c6ed10513','');
INSERT INTO "sign_ins" VALUES(12,'cbcdba85d209ef96a7cea12a5784556fc3a94e6affb217c2cf58007c2726a672',NULL,'4fb615677b8e41df9d4551411dd12663','fe1eee7f101c4b0eb8bceb1255bcf43b',NULL,1000153.0,1000153.0,0.0,NULL,'');
INSERT INTO "sign_ins" VALUES(13,'433eaf8f8649df25d7767bea30810ea60794a9ccc1b2ef70c7edbaeb1bbeeb07',NULL,'33c3981ed2fd4422907d224bec81daea','fe1eee7f101c4b0eb8bceb1255bcf43b',NULL,1000153.0,1000153.0,0.0,NULL,'');
INSERT INTO "sign_ins" VALUES(14,'21cd83bed5857c05956d04a08bb4f594fd2c0f804b2bead2d5df749e3c87b3e9',NULL,'aeb6f5bfa7f14430912b341ee39d006b','fe1eee7f101c4b0eb8bceb1255bcf43b',NULL,1000153.0,1000153.0,0.0,NULL,'');
INSERT INTO "sign_ins" VALUES(15,'0b3b827f7b6a04dc8419f3183dca5e44f06d5670572d7b56f0766745ad4b766d',NULL,'e0a935acec4547ddb88d582174156a80','fe1eee7f101c4b0eb8bceb1255bcf43b',NULL,1000153.0,1000153.0,0.0,NULL,'');
INSERT INTO "sign_ins" VALUES(16,'451f5cb2f0e21dd863187ede92b69770be78df1c5480c42420d0f7d64f458824',NULL,'933cdf0d0dd140bfabe2ddda0a5a3bd2','fe1eee7f101c4b0eb8bceb1255bcf43b',NULL,1000153.0,1000153.0,0.0,NULL,'');
INSERT INTO "sign_ins" VALUES(17,'e416ca9b0bd25436a9d61a3051a1d256d87f2b9950b72a734d4a8c14cf81ca36',NULL,'e0a935acec4547ddb88d582174156a80','fe1eee7f101c4b0eb8bceb1255bcf43b',NULL,1000155.0,1000155.0,0.0,NULL,'');
INSERT INTO "sign_ins" VALUES(18,'cbcdba85d209ef96a7cea12a5784556fc3a94e6affb217c2cf58007c2726a672',NULL,'33c3981ed2fd4422907d224bec81daea','fe1eee7f101c4b0eb8bceb1255bcf43b','4fb615677b8e41df9d4551411dd12663',1000156.0,1000156.0,0.0,NULL,'');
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
INSERT INTO "tables" VALUES('c906051960ee458bb69174160b36a032','9faf6cf4b97a42b7b64e72742be2b038',NULL,'fish',1,'{}',60,NULL,1,61,1,'c9060519.1.over',1000037.0,1000037.0,1000037.3,'{}',NULL,NULL,1000000.0,84,'world','{"beginner":true,"explorer":"fun","hints":true,"harder":false}','1342b0b6e7f41cfd','');
INSERT INTO "tables" VALUES('d67ce704f7f64a64bb7f48ee91f00a37','0995a6857fec4b90b5602fa7fcb891d6',NULL,'rummy',3,'{"set_points":[3,6,10]}',60,NULL,2,86,0,'d67ce704.2.1',1000155.0,1000155.0,NULL,'{}',NULL,1000215.0,1000037.0,124,'world','{"beginner":true,"explorer":"fun","hints":true,"harder":false}','b5c6a1e0a258039a','');
INSERT INTO "tables" VALUES('615ae5d42dc44a75981e33852cb9c906','daa9178c5e204646ae5ea3cc8a7913a4',NULL,'connections',3,'{}',259200,NULL,2,97,0,'615ae5d4.2.last-arrange',1000153.0,1000153.0,NULL,'{}',NULL,1000273.0,1000092.0,134,'world','{"beginner":true,"explorer":"fun","hints":true,"harder":false}','8b3f25bb434488c7','');
INSERT INTO "tables" VALUES('5ca6cb19b2394bb7a588f3c02186020a','5e648d2d079641e397f7387084593744',NULL,'connections',1,'{}',NULL,NULL,1,0,0,'5ca6cb19.1.arrange',1000153.0,1000153.0,1000153.8,'{}',1000153.0,NULL,1000153.0,2,'world','{"beginner":true,"explorer":"fun","hints":false,"harder":false}','ea30cd46abea2c4c','8974bb93613ca6087cee183ebe8e7ea57b6eb29d47166c303800c8356a9e813');
INSERT INTO "tables" VALUES('9d4f8bd03aa247e68efdedfddeadd93b',NULL,'fe1eee7f101c4b0eb8bceb1255bcf43b','fish',1,'{}',30,20,1,35,1,'9d4f8bd0.1.over',1000154.5,1000154.5,NULL,'{}',NULL,NULL,1000154.0,38,'world','{"beginner":true,"explorer":"scored","hints":false,"harder":false}','b91a36b23eb8a2d1','');
INSERT INTO "tables" VALUES('52ce1a532a004508b6c4c06a65c44ab1',NULL,'fe1eee7f101c4b0eb8bceb1255bcf43b','fish',1,'{}',30,20,1,36,1,'52ce1a53.1.over',1000155.5,1000155.5,NULL,'{}',NULL,NULL,1000155.0,38,'world','{"beginner":true,"explorer":"scored","hints":false,"harder":false}','2b3951e3c78d035f','');
INSERT INTO "tables" VALUES('7bc64b7b1e534a45b3c016cb91a1082e',NULL,'fe1eee7f101c4b0eb8bceb1255bcf43b','fish',1,'{}',30,20,1,4,0,'7bc64b7b.1.0',1000156.5,1000156.5,NULL,'{}',NULL,1000186.5,1000156.0,6,'a16e59ee3038dbc8677a542d1e329964','{"beginner":true,"explorer":"scored","hints":false,"harder":false}','4378cd2216a2a139','');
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
INSERT INTO "tournaments" VALUES('d2f1047d2102440c8101619c80ddb817','fe1eee7f101c4b0eb8bceb1255bcf43b',1,'podium',1,1,'["fish"]','["9d4f8bd03aa247e68efdedfddeadd93b"]','{"made_for": [[0, 1, 2, 3, 4], [[0, 1]]], "rounds": [[[4, 0, 2, 3, 1]], [[0, 2, 4, 3, 1]], [[3, 1, 2, 4, 0]]], "crews": [0, 1, 0, 1, 0]}',360,1000514.5,1,NULL,1000154.0,1000155.0);
INSERT INTO "tournaments" VALUES('b2465c83be364eddb0ce8513672786e5','fe1eee7f101c4b0eb8bceb1255bcf43b',2,'playing',2,0,'["fish", "fish"]','["7bc64b7b1e534a45b3c016cb91a1082e"]','{"made_for": [[0, 2, 3, 4], []], "rounds": [[[2, 0, 1, 3]], [[0, 1, 3, 2]]], "crews": [0, 0, 1, 0]}',360,NULL,0,NULL,1000155.0,NULL);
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
INSERT INTO "units" VALUES('0b4f0cb6ac6a4a11b957977ec0f301fd','0d28741023184226af9d5a5c6ed10513','Week 3','a16e59ee3038dbc8677a542d1e329964','[{"id": "b462fae9143b43b89326827837506fb3", "name": "Before", "day": 1, "kind": "check"}, {"id": "83bafd28684d4290baa1fe0133bfdae3", "name": "Week 1", "day": 1, "kind": "homework", "places": ["gdansk", "cologne", "valencia"], "goal": "cities", "amount": 3, "days": 6}, {"id": "11f38bdb7e574a75a8b2be648d3c7191", "name": "Revision", "day": 8, "kind": "homework", "places": [], "goal": "minutes", "amount": 15, "days": 6}, {"id": "1f3ae100f83e451b91b7f57e8eedc70f", "name": "Final test", "day": 15, "kind": "test", "places": [], "ways": ["spot", "name"], "questions": 6, "minutes": 15, "at_home": false}, {"id": "ff1495032da64abcacf4755b74c2fa66", "name": "After", "day": 17, "kind": "check"}]',1000156.0);
CREATE TABLE uploads (
	person_id VARCHAR NOT NULL, 
	content BLOB NOT NULL, 
	made_at DOUBLE NOT NULL, 
	CONSTRAINT pk_uploads PRIMARY KEY (person_id), 
	CONSTRAINT fk_uploads_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "uploads" VALUES('4c804a837b8d458fb5bfe488cbf14aab',X'7B22666F726D6174223A2022636F736D6F706F6C69732D7265636F72642F31222C202267616D65223A202266697368222C2022706C6179657273223A205B224368656572792048617265222C2022426A5C7530306636726E222C2022436F7379204F776C225D2C20226F7074696F6E73223A207B22726F756E6473223A20317D2C202270696E73223A207B2273636F726564223A2066616C73652C2022726F756E6473223A205B5B7B2279616E676F6E223A2022706173736564222C20226A616B61727461223A2022706173736564222C202273656F756C223A2022706173736564222C20226F73616B61223A2022706173736564222C202270686E6F6D2D70656E68223A2022706173736564222C202268616C69666178223A2022706173736564222C2022746F726F6E746F223A2022706173736564222C202267756174656D616C612D63697479223A2022706173736564222C202273616E746F2D646F6D696E676F223A2022706173736564222C20226C6F732D616E67656C6573223A2022706173736564222C2022616E63686F72616765223A2022706173736564227D2C207B227061726973223A2022706173736564222C202273746F636B686F6C6D223A2022706173736564222C2022706F72742D6D6F7265736279223A2022706173736564222C20227065727468223A2022706173736564222C202262616E676B6F6B223A2022706173736564222C20226D616E696C61223A2022706173736564222C20227A7572696368223A2022706173736564222C202277656C6C696E67746F6E223A2022706173736564222C20226B696E6773746F6E223A2022706173736564222C2022686176616E61223A2022706173736564227D2C207B22617468656E73223A202277726F6E67222C202274756E6973223A202277726F6E67222C2022616C6769657273223A202277726F6E67222C20226275656E6F732D6169726573223A20227269676874222C2022717569746F223A202277726F6E67222C20226C61676F73223A20227269676874222C20226E6169726F6269223A20227269676874222C202261646469732D6162616261223A20227269676874222C202276616E636F75766572223A202277726F6E67222C202273616E2D6672616E636973636F223A202277726F6E67222C202273757661223A20227269676874222C20226D656C626F75726E65223A202277726F6E67227D5D5D7D2C2022726F756E6473223A205B7B226465636B223A205B5B227061726973222C20226D657869636F2D63697479225D2C205B226275656E6F732D6169726573222C2022776172736177225D2C205B2276616E636F75766572222C202264656C6869225D2C205B22706F72742D6D6F7265736279222C20226475626169225D2C205B226C61676F73222C20226D756D626169225D2C205B2279616E676F6E222C202272696761225D2C205B2262616E676B6F6B222C20226175636B6C616E64225D2C205B22617468656E73222C2022746F6B796F225D2C205B226A616B61727461222C20226A6F68616E6E657362757267225D2C205B2273656F756C222C2022707261677565225D2C205B2274756E6973222C20227368616E67686169225D2C205B2267756174656D616C612D63697479222C20226B75616C612D6C756D707572225D2C205B226B696E6773746F6E222C2022726F6D65225D2C205B2273616E2D6672616E636973636F222C202277617368696E67746F6E225D2C205B22616D7374657264616D222C20226D6F6E747265616C225D2C205B2268616C69666178222C202273656174746C65225D2C205B2273616F2D7061756C6F222C2022616C6769657273225D2C205B226F73616B61222C2022726979616468225D2C205B2273746F636B686F6C6D222C2022736170706F726F225D2C205B22717569746F222C20226D6F73636F77225D2C205B226265696A696E67222C20227065727468225D2C205B226E6169726F6269222C20226475626C696E225D2C205B2273757661222C2022636169726F225D2C205B226D616E696C61222C2022686F6E672D6B6F6E67225D2C205B226B617261636869222C202261646469732D6162616261225D2C205B22626569727574222C202270686E6F6D2D70656E68225D2C205B227A7572696368222C2022636170652D746F776E225D2C205B22706F72742D6F662D737061696E222C20226D656C626F75726E65225D2C205B2272696F2D64652D6A616E6569726F222C20226C6F732D616E67656C6573225D2C205B2261746C616E7461222C202277656C6C696E67746F6E225D2C205B22746F726F6E746F222C202273616E746961676F225D2C205B22626F676F7461222C20226B696E7368617361225D2C205B2262617263656C6F6E61222C2022686176616E61225D2C205B2268616E6F69222C20226275646170657374225D2C205B2273616E746F2D646F6D696E676F222C20227379646E6579225D2C205B2264616B6172222C202274696A75616E61225D2C205B22627563686172657374222C2022626F73746F6E225D2C205B22616E63686F72616765222C20226B796976225D2C205B2262616768646164222C202264656E766572225D2C205B2273616E2D6A75616E222C202274656872616E225D2C205B226265726C696E222C20226C696D61225D2C205B226C6F6E646F6E222C20226E65772D796F726B225D5D2C20226D6F766573223A205B7B2273656174223A20302C2022646F223A20227265616479227D2C207B2273656174223A20312C2022646F223A20227265616479227D2C207B2273656174223A20322C2022646F223A20227265616479222C20226279223A2022626F74227D2C207B2273656174223A20312C2022646F223A202261736B222C202277686F6D223A20322C2022726567696F6E223A2022706163696669632D61736961227D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A202268616C69666178227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B22617468656E73222C202274756E6973225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A2022616C6769657273222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B2279616E676F6E222C20226A616B61727461225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A20226F73616B61227D2C207B2273656174223A20312C2022646F223A202261736B222C202277686F6D223A20322C2022726567696F6E223A2022706163696669632D61736961227D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A202273746F636B686F6C6D227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B22616C6769657273225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A2022717569746F222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20312C2022726567696F6E223A2022706163696669632D61736961227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B227061726973222C202273746F636B686F6C6D225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A20227065727468227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B226275656E6F732D6169726573222C2022717569746F225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A20226E6169726F6269222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20322C2022726567696F6E223A20226361726962626561227D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A202273757661227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B22706F72742D6D6F7265736279222C20227065727468225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A20226D616E696C61227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B226C61676F73222C20226E6169726F6269225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A202261646469732D6162616261222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20312C2022726567696F6E223A20226175737472616C61736961227D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A202270686E6F6D2D70656E68227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B2262616E676B6F6B222C20226D616E696C61225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A20227A7572696368227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B2261646469732D6162616261225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A20226D656C626F75726E65222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B2270686E6F6D2D70656E68225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A20226C6F732D616E67656C6573227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B227A7572696368225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A202277656C6C696E67746F6E227D2C207B2273656174223A20322C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A2022706163696669632D6E6F7274682D616D6572696361222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20312C2022726567696F6E223A2022706163696669632D6E6F7274682D616D6572696361227D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A2022746F726F6E746F227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B2277656C6C696E67746F6E225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A2022626F676F7461227D2C207B2273656174223A20322C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A20226175737472616C61736961222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20312C2022726567696F6E223A202261746C616E7469632D6E6F7274682D616D6572696361227D2C207B2273656174223A20312C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A2022736F7574682D616D6572696361227D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A2022686176616E61227D2C207B2273656174223A20322C2022646F223A202264726177222C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A202268616E6F69222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20322C2022726567696F6E223A20227765737465726E2D6575726F7065227D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A202273616E746F2D646F6D696E676F227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B226B696E6773746F6E222C2022686176616E61225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A202264616B6172227D2C207B2273656174223A20322C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A2022736F7574682D656173742D61736961222C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A2022626F73746F6E222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B2267756174656D616C612D63697479222C202273616E746F2D646F6D696E676F225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A2022616E63686F72616765227D2C207B2273656174223A20312C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A2022616672696361227D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A202262616768646164227D2C207B2273656174223A20322C2022646F223A202261736B222C202277686F6D223A20312C2022726567696F6E223A2022736F7574682D656173742D61736961222C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A202274656872616E222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B226C6F732D616E67656C6573222C2022616E63686F72616765225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A20226265726C696E227D2C207B2273656174223A20312C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A2022616672696361227D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A20226C6F6E646F6E227D5D7D5D7D',1000153.0);
CREATE TABLE workers (
	id VARCHAR NOT NULL, 
	beat_at DOUBLE NOT NULL, uptime DOUBLE DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_workers PRIMARY KEY (id)
);
INSERT INTO "workers" VALUES('ccb1d4a2b4a545a5ac20ed05ddabe567',1000156.0,156.0);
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
CREATE INDEX ix_attempts_assignment_id ON attempts (assignment_id);
CREATE INDEX ix_attempts_person_id ON attempts (person_id);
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
