BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0006');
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
INSERT INTO "answers" VALUES('576e3bee0d204267b8a30d48a66e484c',1,'region','athens','{"right": true, "given": "athens", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,1);
INSERT INTO "answers" VALUES('bcd25d2008bc47e4b09ac9e6e69511d9',1,'country','warsaw','{"right": false, "given": "DE", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,2);
INSERT INTO "answers" VALUES('bcd25d2008bc47e4b09ac9e6e69511d9',2,'spot','hanoi','{"right": false, "given": "yangon", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,3);
INSERT INTO "answers" VALUES('bcd25d2008bc47e4b09ac9e6e69511d9',3,'spot','dubai','{"right": false, "given": "cairo", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,4);
INSERT INTO "answers" VALUES('bcd25d2008bc47e4b09ac9e6e69511d9',4,'country','tijuana','{"right": false, "given": "HN", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,5);
INSERT INTO "answers" VALUES('bcd25d2008bc47e4b09ac9e6e69511d9',5,'spot','osaka','{"right": false, "given": "jakarta", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,6);
INSERT INTO "answers" VALUES('bcd25d2008bc47e4b09ac9e6e69511d9',6,'spot','buenos-aires','{"right": false, "given": "kingston", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,7);
INSERT INTO "answers" VALUES('bcd25d2008bc47e4b09ac9e6e69511d9',7,'spot','dakar','{"right": false, "given": "berlin", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,8);
INSERT INTO "answers" VALUES('bcd25d2008bc47e4b09ac9e6e69511d9',8,'spot','san-juan','{"right": false, "given": "port-of-spain", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,9);
INSERT INTO "answers" VALUES('bcd25d2008bc47e4b09ac9e6e69511d9',9,'country','stockholm','{"right": false, "given": "EE", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,10);
INSERT INTO "answers" VALUES('bcd25d2008bc47e4b09ac9e6e69511d9',10,'country','beirut','{"right": false, "given": "CY", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,11);
INSERT INTO "answers" VALUES('bcd25d2008bc47e4b09ac9e6e69511d9',11,'country','melbourne','{"right": false, "given": "PG", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,12);
INSERT INTO "answers" VALUES('bcd25d2008bc47e4b09ac9e6e69511d9',12,'country','atlanta','{"right": false, "given": "BZ", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,13);
INSERT INTO "answers" VALUES('105189a40f0c49aaa2e5f6efafd4a948',1,'spot','jakarta','{"right": true, "given": "jakarta", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,14);
INSERT INTO "answers" VALUES('105189a40f0c49aaa2e5f6efafd4a948',2,'spot','santiago','{"right": true, "given": "santiago", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,15);
INSERT INTO "answers" VALUES('105189a40f0c49aaa2e5f6efafd4a948',3,'country','kingston','{"right": true, "given": "kingston", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,16);
INSERT INTO "answers" VALUES('105189a40f0c49aaa2e5f6efafd4a948',4,'spot','karachi','{"right": false, "given": "delhi", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,17);
INSERT INTO "answers" VALUES('105189a40f0c49aaa2e5f6efafd4a948',5,'spot','lagos','{"right": false, "given": "kinshasa", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,18);
INSERT INTO "answers" VALUES('105189a40f0c49aaa2e5f6efafd4a948',6,'country','tokyo','{"right": false, "given": "CN", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,19);
INSERT INTO "answers" VALUES('105189a40f0c49aaa2e5f6efafd4a948',7,'spot','berlin','{"right": false, "given": "kyiv", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,20);
INSERT INTO "answers" VALUES('105189a40f0c49aaa2e5f6efafd4a948',8,'country','bucharest','{"right": false, "given": "ME", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,21);
INSERT INTO "answers" VALUES('105189a40f0c49aaa2e5f6efafd4a948',9,'spot','port-moresby','{"right": false, "given": "hong-kong", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,22);
INSERT INTO "answers" VALUES('105189a40f0c49aaa2e5f6efafd4a948',10,'country','boston','{"right": false, "given": "DO", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,23);
INSERT INTO "answers" VALUES('105189a40f0c49aaa2e5f6efafd4a948',11,'country','rome','{"right": false, "given": "MC", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,24);
INSERT INTO "answers" VALUES('105189a40f0c49aaa2e5f6efafd4a948',12,'country','denver','{"right": false, "given": "BS", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,25);
INSERT INTO "answers" VALUES('067fc21670d5423aafd8935f8d9e0a7b',1,'country','kyiv','{"right": true, "given": "kyiv", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,26);
INSERT INTO "answers" VALUES('067fc21670d5423aafd8935f8d9e0a7b',2,'spot','melbourne','{"right": true, "given": "melbourne", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,27);
INSERT INTO "answers" VALUES('067fc21670d5423aafd8935f8d9e0a7b',3,'country','barcelona','{"right": true, "given": "barcelona", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,28);
INSERT INTO "answers" VALUES('067fc21670d5423aafd8935f8d9e0a7b',4,'country','toronto','{"right": true, "given": "toronto", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,29);
INSERT INTO "answers" VALUES('067fc21670d5423aafd8935f8d9e0a7b',5,'country','mumbai','{"right": true, "given": "mumbai", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,30);
INSERT INTO "answers" VALUES('067fc21670d5423aafd8935f8d9e0a7b',6,'country','manila','{"right": true, "given": "manila", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,31);
INSERT INTO "answers" VALUES('067fc21670d5423aafd8935f8d9e0a7b',7,'spot','amsterdam','{"right": false, "given": "moscow", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,32);
INSERT INTO "answers" VALUES('067fc21670d5423aafd8935f8d9e0a7b',8,'spot','quito','{"right": false, "given": "mexico-city", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,33);
INSERT INTO "answers" VALUES('067fc21670d5423aafd8935f8d9e0a7b',9,'spot','tokyo','{"right": false, "given": "hanoi", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,34);
INSERT INTO "answers" VALUES('067fc21670d5423aafd8935f8d9e0a7b',10,'spot','johannesburg','{"right": false, "given": "mumbai", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,35);
INSERT INTO "answers" VALUES('067fc21670d5423aafd8935f8d9e0a7b',11,'spot','mexico-city','{"right": false, "given": "atlanta", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,36);
INSERT INTO "answers" VALUES('067fc21670d5423aafd8935f8d9e0a7b',12,'country','seattle','{"right": false, "given": "GT", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,37);
INSERT INTO "answers" VALUES('6b11ffa4968f4096940b603d4bb1c337',1,'country','mumbai','{"right": true, "given": "mumbai", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,38);
INSERT INTO "answers" VALUES('6b11ffa4968f4096940b603d4bb1c337',2,'spot','osaka','{"right": true, "given": "osaka", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,39);
INSERT INTO "answers" VALUES('6b11ffa4968f4096940b603d4bb1c337',3,'spot','mexico-city','{"right": true, "given": "mexico-city", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,40);
INSERT INTO "answers" VALUES('6b11ffa4968f4096940b603d4bb1c337',4,'spot','seattle','{"right": true, "given": "seattle", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,41);
INSERT INTO "answers" VALUES('6b11ffa4968f4096940b603d4bb1c337',5,'country','manila','{"right": true, "given": "manila", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,42);
INSERT INTO "answers" VALUES('6b11ffa4968f4096940b603d4bb1c337',6,'country','halifax','{"right": true, "given": "halifax", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,43);
INSERT INTO "answers" VALUES('6b11ffa4968f4096940b603d4bb1c337',7,'spot','lagos','{"right": true, "given": "lagos", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,44);
INSERT INTO "answers" VALUES('6b11ffa4968f4096940b603d4bb1c337',8,'country','rio-de-janeiro','{"right": true, "given": "rio-de-janeiro", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,45);
INSERT INTO "answers" VALUES('6b11ffa4968f4096940b603d4bb1c337',9,'country','suva','{"right": true, "given": "suva", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,46);
INSERT INTO "answers" VALUES('6b11ffa4968f4096940b603d4bb1c337',10,'spot','riga','{"right": false, "given": "rome", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,47);
INSERT INTO "answers" VALUES('6b11ffa4968f4096940b603d4bb1c337',11,'country','barcelona','{"right": false, "given": "FR", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,48);
INSERT INTO "answers" VALUES('6b11ffa4968f4096940b603d4bb1c337',12,'spot','dublin','{"right": false, "given": "stockholm", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,49);
INSERT INTO "answers" VALUES('81facc53815b4f2d8901e047098c30de',1,'country','athens','{"right": true, "given": "athens", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,50);
INSERT INTO "answers" VALUES('81facc53815b4f2d8901e047098c30de',2,'spot','shanghai','{"right": true, "given": "shanghai", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,51);
INSERT INTO "answers" VALUES('81facc53815b4f2d8901e047098c30de',3,'country','port-of-spain','{"right": true, "given": "port-of-spain", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,52);
INSERT INTO "answers" VALUES('81facc53815b4f2d8901e047098c30de',4,'country','lagos','{"right": true, "given": "lagos", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,53);
INSERT INTO "answers" VALUES('81facc53815b4f2d8901e047098c30de',5,'spot','perth','{"right": true, "given": "perth", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,54);
INSERT INTO "answers" VALUES('81facc53815b4f2d8901e047098c30de',6,'country','riyadh','{"right": true, "given": "riyadh", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,55);
INSERT INTO "answers" VALUES('81facc53815b4f2d8901e047098c30de',7,'spot','jakarta','{"right": true, "given": "jakarta", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,56);
INSERT INTO "answers" VALUES('81facc53815b4f2d8901e047098c30de',8,'spot','san-francisco','{"right": true, "given": "san-francisco", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,57);
INSERT INTO "answers" VALUES('81facc53815b4f2d8901e047098c30de',9,'country','atlanta','{"right": true, "given": "atlanta", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,58);
INSERT INTO "answers" VALUES('81facc53815b4f2d8901e047098c30de',10,'spot','kyiv','{"right": true, "given": "kyiv", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,59);
INSERT INTO "answers" VALUES('81facc53815b4f2d8901e047098c30de',11,'country','amsterdam','{"right": true, "given": "amsterdam", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,60);
INSERT INTO "answers" VALUES('81facc53815b4f2d8901e047098c30de',12,'spot','buenos-aires','{"right": true, "given": "buenos-aires", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,61);
INSERT INTO "answers" VALUES('5eed2dca35904e1385b10a5be2e978ee',1,'spot','kinshasa','{"right": true, "given": "kinshasa", "tapped": [], "slip": false, "typed": ""}',1,1000154.0,0.0,62);
INSERT INTO "answers" VALUES('9a2735b2566c4a04946bc09e705c119d',1,'spot','gdansk','{"right": true, "given": "gdansk", "tapped": [], "slip": false, "typed": ""}',1,1000156.0,0.0,63);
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
	released BOOLEAN, 
	CONSTRAINT pk_assignments PRIMARY KEY (id), 
	CONSTRAINT fk_assignments_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "assignments" VALUES('1393d8dbfe484e08ba5dca2d27bba868','71245a28d4084be2ab3b4c97f33ad9de','test','','Check 1',1,'world','[]',12,1000153.0,1000153.0,NULL,NULL,NULL,NULL,NULL,'[]',180,1000153.0,0);
INSERT INTO "assignments" VALUES('1393d8dbfe484e08ba5dca2d27bba868','769261a2a3864dba8c56c0ea130ee337','race','','',1,'world','["lagos", "nairobi", "cape-town", "kinshasa", "addis-ababa", "dakar", "johannesburg"]',7,1000154.0,1000154.0,NULL,NULL,NULL,NULL,NULL,'[]',NULL,0.0,0);
INSERT INTO "assignments" VALUES('1393d8dbfe484e08ba5dca2d27bba868','a9cb20790b0f41e291a52f075376e483','test','Test 1','Test 1',0,'51b01900a4c976507cd77aedf9054e44','[]',6,1000156.0,NULL,NULL,NULL,NULL,NULL,NULL,'[["name", "gdansk", false], ["spot", "cologne", false], ["spot", "valencia", false], ["name", "cologne", false], ["spot", "gdansk", false], ["name", "valencia", false]]',NULL,0.0,0);
INSERT INTO "assignments" VALUES('1393d8dbfe484e08ba5dca2d27bba868','a091e1f0fc4a4f018bb44c0a4d0603a1','homework','Week 3','Week 3',0,'51b01900a4c976507cd77aedf9054e44','["gdansk", "cologne", "valencia"]',2,1000156.0,NULL,'cities','1970-01-20','Europe/Berlin',1724400.0,62,'[]',NULL,0.0,0);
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
INSERT INTO "attempts" VALUES('af04a9a69900490f8d038ba58b54f1b0',NULL,'576e3bee0d204267b8a30d48a66e484c',1,'','world','{"name": "practice", "regions": [], "cities": [], "hard": false, "homework": "", "asked": ["athens"], "missed": [], "question": ["region", "athens", ["athens", "tehran", "zurich", "kyiv"], false], "marked": [true, "athens", [], false, ""]}',1000153.0,0.0,1,1,0,NULL,1000153.0,NULL,NULL);
INSERT INTO "attempts" VALUES('54103e8bf5e14309882b6585a5c8aaeb','71245a28d4084be2ab3b4c97f33ad9de','105189a40f0c49aaa2e5f6efafd4a948',1,'class','world','{"name": "exam", "questions": [["spot", "jakarta", ["kuala-lumpur", "jakarta", "bangkok", "mumbai"], false], ["spot", "santiago", ["quito", "guatemala-city", "santiago", "santo-domingo"], false], ["country", "kingston", ["CR", "PA", "kingston", "BS"], false], ["spot", "karachi", ["karachi", "delhi", "yangon", "hanoi"], false], ["spot", "lagos", ["kinshasa", "beirut", "addis-ababa", "lagos"], false], ["country", "tokyo", ["PH", "MN", "tokyo", "CN"], false], ["spot", "berlin", ["kyiv", "athens", "rome", "berlin"], false], ["country", "bucharest", ["RS", "bucharest", "ME", "MK"], false], ["spot", "port-moresby", ["hong-kong", "tokyo", "beijing", "port-moresby"], false], ["country", "boston", ["boston", "DO", "JM", "CU"], false], ["country", "rome", ["SM", "rome", "MC", "HR"], false], ["country", "denver", ["CU", "denver", "BS", "CA"], false]]}',1000153.0,0.0,12,3,0,'1393d8dbfe484e08ba5dca2d27bba868',NULL,1000153.0,NULL);
INSERT INTO "attempts" VALUES('6773ce73dd7f4906b6962b65f5cc671a','71245a28d4084be2ab3b4c97f33ad9de','81facc53815b4f2d8901e047098c30de',1,'class','world','{"name": "exam", "questions": [["country", "athens", ["athens", "AL", "ME", "RO"], false], ["spot", "shanghai", ["sapporo", "shanghai", "beijing", "tokyo"], false], ["country", "port-of-spain", ["port-of-spain", "GD", "BB", "VC"], false], ["country", "lagos", ["lagos", "GH", "ST", "BF"], false], ["spot", "perth", ["jakarta", "phnom-penh", "perth", "manila"], false], ["country", "riyadh", ["riyadh", "BH", "KW", "QA"], false], ["spot", "jakarta", ["jakarta", "auckland", "suva", "melbourne"], false], ["spot", "san-francisco", ["new-york", "halifax", "havana", "san-francisco"], false], ["country", "atlanta", ["CA", "BS", "HT", "atlanta"], false], ["spot", "kyiv", ["beirut", "athens", "kyiv", "rome"], false], ["country", "amsterdam", ["amsterdam", "GB", "DK", "FR"], false], ["spot", "buenos-aires", ["buenos-aires", "santo-domingo", "bogota", "atlanta"], false]]}',1000153.0,0.0,12,12,0,'1393d8dbfe484e08ba5dca2d27bba868',NULL,1000153.0,NULL);
INSERT INTO "attempts" VALUES('75f81d196f574126bab7ee3947c3836d','71245a28d4084be2ab3b4c97f33ad9de','067fc21670d5423aafd8935f8d9e0a7b',1,'class','world','{"name": "exam", "questions": [["country", "kyiv", ["PL", "MD", "RU", "kyiv"], false], ["spot", "melbourne", ["port-moresby", "auckland", "sydney", "melbourne"], false], ["country", "barcelona", ["barcelona", "FR", "DZ", "AD"], false], ["country", "toronto", ["US", "toronto", "DO", "BS"], false], ["country", "mumbai", ["OM", "mumbai", "PK", "MV"], false], ["country", "manila", ["VN", "LA", "manila", "KH"], false], ["spot", "amsterdam", ["budapest", "stockholm", "amsterdam", "moscow"], false], ["spot", "quito", ["quito", "mexico-city", "kingston", "atlanta"], false], ["spot", "tokyo", ["hanoi", "jakarta", "manila", "tokyo"], false], ["spot", "johannesburg", ["cairo", "johannesburg", "mumbai", "tehran"], false], ["spot", "mexico-city", ["mexico-city", "atlanta", "havana", "bogota"], false], ["country", "seattle", ["seattle", "GT", "CU", "BS"], false]]}',1000153.0,0.0,12,6,0,'1393d8dbfe484e08ba5dca2d27bba868',NULL,1000153.0,NULL);
INSERT INTO "attempts" VALUES('e8a0db3ff8f84e7981e7ce43247511c8','71245a28d4084be2ab3b4c97f33ad9de','6b11ffa4968f4096940b603d4bb1c337',1,'class','world','{"name": "exam", "questions": [["country", "mumbai", ["MV", "mumbai", "LK", "PK"], false], ["spot", "osaka", ["shanghai", "osaka", "manila", "sapporo"], false], ["spot", "mexico-city", ["havana", "atlanta", "mexico-city", "santo-domingo"], false], ["spot", "seattle", ["atlanta", "new-york", "havana", "seattle"], false], ["country", "manila", ["VN", "TH", "manila", "BN"], false], ["country", "halifax", ["CU", "halifax", "BS", "US"], false], ["spot", "lagos", ["tunis", "lagos", "prague", "dublin"], false], ["country", "rio-de-janeiro", ["BO", "UY", "PY", "rio-de-janeiro"], false], ["country", "suva", ["TV", "SB", "VU", "suva"], false], ["spot", "riga", ["riga", "rome", "berlin", "paris"], false], ["country", "barcelona", ["TN", "CH", "barcelona", "FR"], false], ["spot", "dublin", ["barcelona", "prague", "dublin", "stockholm"], false]]}',1000153.0,0.0,12,9,0,'1393d8dbfe484e08ba5dca2d27bba868',NULL,1000153.0,NULL);
INSERT INTO "attempts" VALUES('f42f3f87deb74db78dc3d8be6c4086ae','71245a28d4084be2ab3b4c97f33ad9de','bcd25d2008bc47e4b09ac9e6e69511d9',1,'class','world','{"name": "exam", "questions": [["country", "warsaw", ["warsaw", "DE", "LT", "BY"], false], ["spot", "hanoi", ["kuala-lumpur", "hanoi", "yangon", "jakarta"], false], ["spot", "dubai", ["cairo", "lagos", "kinshasa", "dubai"], false], ["country", "tijuana", ["HN", "GT", "US", "tijuana"], false], ["spot", "osaka", ["suva", "osaka", "jakarta", "melbourne"], false], ["spot", "buenos-aires", ["quito", "atlanta", "buenos-aires", "kingston"], false], ["spot", "dakar", ["barcelona", "dublin", "dakar", "berlin"], false], ["spot", "san-juan", ["san-juan", "port-of-spain", "quito", "havana"], false], ["country", "stockholm", ["LT", "stockholm", "EE", "NO"], false], ["country", "beirut", ["CY", "SY", "TR", "beirut"], false], ["country", "melbourne", ["NZ", "VU", "melbourne", "PG"], false], ["country", "atlanta", ["HT", "atlanta", "BZ", "BS"], false]]}',1000153.0,0.0,12,0,0,'1393d8dbfe484e08ba5dca2d27bba868',NULL,1000153.0,NULL);
INSERT INTO "attempts" VALUES('f42f3f87deb74db78dc3d8be6c4086ae','769261a2a3864dba8c56c0ea130ee337','5eed2dca35904e1385b10a5be2e978ee',1,'class','world','{"name": "race", "left": ["johannesburg", "nairobi", "dakar", "cape-town", "addis-ababa", "lagos"], "placed": ["kinshasa"], "missed": [], "is_homework": false, "twice": [], "last": "kinshasa", "marked": [true, "kinshasa", [], false, ""], "is_best": false}',1000154.0,0.0,1,1,0,'1393d8dbfe484e08ba5dca2d27bba868',NULL,1000154.0,1);
INSERT INTO "attempts" VALUES('f42f3f87deb74db78dc3d8be6c4086ae',NULL,'9a2735b2566c4a04946bc09e705c119d',1,'','51b01900a4c976507cd77aedf9054e44','{"name": "practice", "regions": [], "cities": ["gdansk", "cologne", "valencia"], "hard": false, "homework": "a091e1f0fc4a4f018bb44c0a4d0603a1", "asked": ["gdansk"], "missed": [], "question": ["spot", "gdansk", ["g3081368", "g3102014", "g3088825", "gdansk"], true], "marked": [true, "gdansk", [], false, ""]}',1000156.0,0.0,1,1,1,NULL,NULL,1000156.0,NULL);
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
INSERT INTO "class_decks" VALUES('40aaafb2f9f84b8591f75283f528993b','1393d8dbfe484e08ba5dca2d27bba868','Week 3','51b01900a4c976507cd77aedf9054e44','{"doubts": [[4, "Valencia", "Valencia", ["g3625549", "g5405288", "g3650301", "g1680116"], "valencia", false], [5, "Lisbonn", "Lisbonn", ["lisbon", "g2644411", "g3174679", "g1706609", "g3040067"], "", false], [6, "Oberkleinhausen", "Oberkleinhausen", [], "", false]], "skipped": [], "dropped": [], "arranged": false, "parts": 1}',1000156.0,1);
CREATE TABLE "classes" (
	id VARCHAR NOT NULL, 
	code VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	key_saved BOOLEAN NOT NULL, 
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
	slips_address VARCHAR DEFAULT ('') NOT NULL, activity VARCHAR, subject VARCHAR DEFAULT '' NOT NULL, revision INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_classes PRIMARY KEY (id), 
	CONSTRAINT uq_classes_projector UNIQUE (projector), 
	CONSTRAINT uq_classes_code UNIQUE (code)
);
INSERT INTO "classes" VALUES('1393d8dbfe484e08ba5dca2d27bba868','WXVDC','5b Geography',0,'DVHDWKXRWHPNKFCT','{"games": ["fish"], "rounds": 4, "minutes": null, "turn_seconds": 30, "arrange_seconds": 20, "auto_next": false, "last_by_standing": false, "typed_names": false, "show_all": false, "beginner": true, "explorer": "scored", "hints": false, "harder": false}',0,0,NULL,NULL,NULL,'[]','e2c1c94eb7a3469aa01cc21c64f5560f',1000156.5,1000153.0,1000156.0,40,'51b01900a4c976507cd77aedf9054e44',0,156.0,'',NULL,'',6);
CREATE TABLE credentials (
	secret VARCHAR NOT NULL, 
	membership_id VARCHAR NOT NULL, 
	is_spare BOOLEAN NOT NULL, 
	CONSTRAINT pk_credentials PRIMARY KEY (secret), 
	CONSTRAINT fk_credentials_membership_id FOREIGN KEY(membership_id) REFERENCES memberships (id) ON DELETE CASCADE
);
INSERT INTO "credentials" VALUES('MPTXKTCVJXWMKNKHPMDWCPXV','ffa429fcf40c4d0fa4182c6426512146',0);
INSERT INTO "credentials" VALUES('BTNJJFPWJXDDPTKBBXJTPXBH','5f798de5c9214e799ea6e04b98f61f75',0);
INSERT INTO "credentials" VALUES('PVDXMBJRRKMMCHFVKXDXPJHC','1441c327329246ccb0475237dd849cbc',0);
INSERT INTO "credentials" VALUES('XHTBTKKJRWFDJHMFPDCDXPKNHHRTVVXW','36d12ee13f264555805a448151aba16c',0);
INSERT INTO "credentials" VALUES('MMRBPMDJVMVJ','f42f3f87deb74db78dc3d8be6c4086ae',0);
INSERT INTO "credentials" VALUES('JNWXWCNHBRVJ','54103e8bf5e14309882b6585a5c8aaeb',0);
INSERT INTO "credentials" VALUES('XCFRHHRTJXMJ','75f81d196f574126bab7ee3947c3836d',0);
INSERT INTO "credentials" VALUES('JBWNDHHVBBBF','e8a0db3ff8f84e7981e7ce43247511c8',0);
INSERT INTO "credentials" VALUES('BVKMCBMJJDPV','6773ce73dd7f4906b6962b65f5cc671a',0);
INSERT INTO "credentials" VALUES('TBWXTPKPFBDF','e8a0db3ff8f84e7981e7ce43247511c8',1);
INSERT INTO "credentials" VALUES('MCFJCJMPKHXTFDNMWWHCKMDHFFNTXPRD','6ca84600a1974315a3336540e593f014',0);
CREATE TABLE deals (
	table_id VARCHAR NOT NULL, 
	round INTEGER NOT NULL, 
	deck JSON NOT NULL, 
	CONSTRAINT pk_deals PRIMARY KEY (table_id, round), 
	CONSTRAINT fk_deals_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "deals" VALUES('11dbdc0044134894a58c19c5685fa777',0,'[["paris","mexico-city"],["buenos-aires","warsaw"],["vancouver","delhi"],["port-moresby","dubai"],["lagos","mumbai"],["yangon","riga"],["bangkok","auckland"],["athens","tokyo"],["jakarta","johannesburg"],["seoul","prague"],["tunis","shanghai"],["guatemala-city","kuala-lumpur"],["kingston","rome"],["san-francisco","washington"],["amsterdam","montreal"],["halifax","seattle"],["sao-paulo","algiers"],["osaka","riyadh"],["stockholm","sapporo"],["quito","moscow"],["beijing","perth"],["nairobi","dublin"],["suva","cairo"],["manila","hong-kong"],["karachi","addis-ababa"],["beirut","phnom-penh"],["zurich","cape-town"],["port-of-spain","melbourne"],["rio-de-janeiro","los-angeles"],["atlanta","wellington"],["toronto","santiago"],["bogota","kinshasa"],["barcelona","havana"],["hanoi","budapest"],["santo-domingo","sydney"],["dakar","tijuana"],["bucharest","boston"],["anchorage","kyiv"],["baghdad","denver"],["san-juan","tehran"],["berlin","lima"],["london","new-york"]]');
INSERT INTO "deals" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',0,'[["karachi","kyiv"],["hong-kong","wellington"],["mumbai","santiago"],["shanghai","tijuana"],["atlanta","delhi"],["sapporo","halifax"],["athens","budapest"],["dakar","denver"],["havana","phnom-penh"],["london","toronto"],["yangon","montreal"],["anchorage","tehran"],["sydney","addis-ababa"],["dubai","mexico-city"],["tunis","berlin"],["los-angeles","quito"],["moscow","boston"],["stockholm","kuala-lumpur"],["perth","nairobi"],["port-of-spain","san-francisco"],["guatemala-city","johannesburg"],["buenos-aires","paris"],["seoul","new-york"],["riyadh","amsterdam"],["dublin","port-moresby"],["melbourne","sao-paulo"],["kingston","warsaw"],["cape-town","bangkok"],["kinshasa","algiers"],["washington","bogota"],["beijing","seattle"],["santo-domingo","rio-de-janeiro"],["baghdad","jakarta"],["zurich","bucharest"],["cairo","lagos"],["manila","barcelona"],["auckland","tokyo"],["lima","prague"],["osaka","riga"],["rome","san-juan"],["suva","beirut"],["vancouver","hanoi"]]');
INSERT INTO "deals" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',1,'[["johannesburg","anchorage"],["guatemala-city","melbourne"],["kuala-lumpur","los-angeles"],["zurich","atlanta"],["seoul","barcelona"],["nairobi","quito"],["shanghai","lagos"],["osaka","stockholm"],["sapporo","addis-ababa"],["algiers","riyadh"],["wellington","washington"],["cairo","yangon"],["san-juan","tunis"],["athens","dublin"],["montreal","beirut"],["beijing","amsterdam"],["kinshasa","prague"],["paris","lima"],["dakar","hanoi"],["boston","dubai"],["tokyo","kingston"],["moscow","mexico-city"],["seattle","sydney"],["baghdad","cape-town"],["buenos-aires","havana"],["kyiv","jakarta"],["port-moresby","delhi"],["santiago","auckland"],["tehran","tijuana"],["budapest","suva"],["halifax","rome"],["mumbai","santo-domingo"],["new-york","san-francisco"],["port-of-spain","riga"],["vancouver","bogota"],["phnom-penh","toronto"],["denver","perth"],["hong-kong","bucharest"],["manila","berlin"],["london","karachi"],["sao-paulo","bangkok"],["warsaw","rio-de-janeiro"]]');
INSERT INTO "deals" VALUES('4838b52d044145678573c622f0609fd9',0,'[["nairobi","london"],["montreal","anchorage"],["vienna","guangzhou"],["quito","wellington"],["cape-town","auckland"],["dhaka","miami"],["paris","moscow"],["athens","karachi"],["singapore","djibouti"],["baku","gibraltar"],["denver","toronto"],["lisbon","helsinki"],["port-of-spain","bucharest"],["boston","seattle"],["mexico-city","budapest"],["darwin","kunming"],["bogota","yangon"],["rio-de-janeiro","mumbai"],["beijing","kingston"],["kinshasa","new-york"],["amsterdam","port-moresby"],["san-francisco","phnom-penh"],["sapporo","sydney"],["osaka","kyiv"],["panama-city","istanbul"],["tokyo","hanoi"],["lagos","tijuana"],["los-angeles","suva"],["dubai","zurich"],["shanghai","jakarta"],["johannesburg","sao-paulo"],["berlin","riga"],["havana","dakar"],["beirut","seoul"],["praia","chicago"],["honolulu","papeete"],["hong-kong","dublin"],["addis-ababa","buenos-aires"],["rome","halifax"],["riyadh","santo-domingo"],["delhi","perth"],["tunis","san-juan"],["houston","khartoum"],["amman","recife"],["kuala-lumpur","stockholm"],["lima","manila"],["tehran","barcelona"],["algiers","atlanta"],["prague","melbourne"],["vladivostok","caracas"],["santiago","guatemala-city"],["vancouver","baghdad"],["warsaw","washington"],["guadalajara","reykjavik"],["bangkok","cairo"]]');
INSERT INTO "deals" VALUES('4838b52d044145678573c622f0609fd9',1,'[["santiago","osaka"],["karachi","amsterdam"],["prague","algiers"],["kinshasa","wellington"],["recife","amman"],["mumbai","beirut"],["athens","bucharest"],["lisbon","kunming"],["beijing","yangon"],["san-francisco","addis-ababa"],["tunis","hanoi"],["chicago","panama-city"],["boston","vancouver"],["baghdad","lima"],["baku","reykjavik"],["djibouti","vienna"],["gibraltar","houston"],["honolulu","guadalajara"],["guangzhou","praia"],["moscow","washington"],["hong-kong","rio-de-janeiro"],["tehran","phnom-penh"],["dhaka","khartoum"],["delhi","auckland"],["santo-domingo","kyiv"],["istanbul","caracas"],["mexico-city","johannesburg"],["denver","toronto"],["berlin","halifax"],["jakarta","perth"],["manila","seattle"],["london","los-angeles"],["helsinki","singapore"],["sapporo","suva"],["port-of-spain","atlanta"],["anchorage","quito"],["san-juan","dubai"],["port-moresby","rome"],["montreal","nairobi"],["seoul","buenos-aires"],["tijuana","paris"],["guatemala-city","zurich"],["kuala-lumpur","cairo"],["dakar","stockholm"],["papeete","vladivostok"],["kingston","sydney"],["riga","sao-paulo"],["darwin","miami"],["bangkok","shanghai"],["lagos","warsaw"],["barcelona","new-york"],["cape-town","melbourne"],["bogota","dublin"],["budapest","riyadh"],["havana","tokyo"]]');
INSERT INTO "deals" VALUES('8e6cbd8580fa4d568b254a8b1d824903',0,'[["kingston","bucharest"],["paris","guatemala-city"],["wellington","amsterdam"],["hanoi","washington"],["stockholm","san-juan"],["port-moresby","zurich"],["boston","nairobi"],["osaka","dakar"],["bangkok","dubai"],["warsaw","cairo"],["manila","london"],["dublin","beirut"],["sao-paulo","auckland"],["kyiv","yangon"],["delhi","kinshasa"],["denver","tunis"],["athens","cape-town"],["seoul","halifax"],["perth","seattle"],["mexico-city","algiers"],["shanghai","baghdad"],["johannesburg","suva"],["phnom-penh","atlanta"],["tehran","barcelona"],["vancouver","mumbai"],["berlin","havana"],["san-francisco","moscow"],["riyadh","lagos"],["toronto","port-of-spain"],["montreal","rome"],["tijuana","santiago"],["riga","kuala-lumpur"],["budapest","rio-de-janeiro"],["los-angeles","new-york"],["lima","sapporo"],["beijing","sydney"],["prague","anchorage"],["quito","tokyo"],["santo-domingo","melbourne"],["hong-kong","bogota"],["buenos-aires","jakarta"],["addis-ababa","karachi"]]');
INSERT INTO "deals" VALUES('605620c46db34e53a56e299fa4d7d972',0,'[["san-francisco","berlin"],["santiago","los-angeles"],["baghdad","amsterdam"],["melbourne","kuala-lumpur"],["shanghai","montreal"],["tunis","yangon"],["cairo","halifax"],["budapest","delhi"],["paris","denver"],["barcelona","dubai"],["bangkok","warsaw"],["auckland","prague"],["lagos","beirut"],["buenos-aires","beijing"],["dakar","riga"],["hanoi","tehran"],["johannesburg","athens"],["jakarta","addis-ababa"],["kingston","rio-de-janeiro"],["bogota","wellington"],["zurich","karachi"],["port-of-spain","algiers"],["kinshasa","suva"],["manila","hong-kong"],["havana","mumbai"],["mexico-city","toronto"],["seoul","rome"],["boston","london"],["bucharest","vancouver"],["stockholm","seattle"],["perth","tokyo"],["sydney","osaka"],["nairobi","guatemala-city"],["new-york","phnom-penh"],["lima","cape-town"],["riyadh","dublin"],["kyiv","quito"],["sao-paulo","santo-domingo"],["tijuana","san-juan"],["port-moresby","washington"],["moscow","sapporo"],["anchorage","atlanta"]]');
INSERT INTO "deals" VALUES('32ec94d47b0e4c53b23835d5255de4b9',0,'[["g760778","g3102014"],["brussels","g3114965"],["g776069","g3098722"],["g2805615","cologne"],["g3119841","g2892518"],["g769250","munich"],["g2522258","g3111108"],["g2514256","g765876"],["g2519752","g2844588"],["g763166","g2935517"],["g2820256","g2873891"],["g2861650","g2911298"],["g3088171","paris"],["g3104324","g2517117"],["berlin","g3118532"],["g3114472","g2832495"],["g2935022","g3081368"],["london","barcelona"],["g3117814","g2521886"],["g2519240","g3093133"],["g2516326","g2944388"],["g2849483","g3089033"],["g3086586","g2513416"],["g2949186","g2522013"],["g2512989","g757026"],["madrid","g3105976"],["g3085450","g759412"],["seville","gdansk"],["g2879139","g2518878"],["manchester","g3121456"],["warsaw","g3106672"],["rotterdam","g3127461"],["g2925177","g3108288"],["g3128026","krakow"],["g759734","g3118150"],["g3083829","valencia"],["g3100946","g3118514"],["g2825297","g3088825"],["g2874545","g2910831"],["g3121424","g2516548"],["g3113236","frankfurt"],["g2521978","g2510693"]]');
CREATE TABLE decks (
	"key" VARCHAR NOT NULL, 
	file VARCHAR NOT NULL, 
	CONSTRAINT pk_decks PRIMARY KEY ("key")
);
INSERT INTO "decks" VALUES('51b01900a4c976507cd77aedf9054e44','{"format":"cosmopolis-deck/1","id":"40aaafb2f9f84b8591f75283f528993b","name":"Week 3","regions":[{"id":"region-1","name":"Around Gda\u0144sk","unnamed":true,"cities":[{"id":"gdansk","name":"Gda\u0144sk","country":"PL","latitude":54.35,"longitude":18.65,"timezone":"Europe/Warsaw","population":487371,"capital":false,"focus":true},{"id":"g3088171","name":"Pozna\u0144","country":"PL","latitude":52.407,"longitude":16.93,"timezone":"Europe/Warsaw","population":536151,"capital":false,"focus":false},{"id":"g3102014","name":"Bydgoszcz","country":"PL","latitude":53.123,"longitude":18.008,"timezone":"Europe/Warsaw","population":330038,"capital":false,"focus":false},{"id":"g763166","name":"Olsztyn","country":"PL","latitude":53.784,"longitude":20.493,"timezone":"Europe/Warsaw","population":169793,"capital":false,"focus":false},{"id":"g3098722","name":"Gorz\u00f3w Wielkopolski","country":"PL","latitude":52.734,"longitude":15.225,"timezone":"Europe/Warsaw","population":114567,"capital":false,"focus":false},{"id":"g3085450","name":"S\u0142upsk","country":"PL","latitude":54.464,"longitude":17.029,"timezone":"Europe/Warsaw","population":98608,"capital":false,"focus":false},{"id":"g3089033","name":"Pi\u0142a","country":"PL","latitude":53.151,"longitude":16.738,"timezone":"Europe/Warsaw","population":75532,"capital":false,"focus":false}]},{"id":"region-2","name":"Around Berlin","unnamed":true,"cities":[{"id":"berlin","name":"Berlin","country":"DE","latitude":52.52,"longitude":13.41,"timezone":"Europe/Berlin","population":3426354,"capital":true,"focus":false},{"id":"g2911298","name":"Hamburg","country":"DE","latitude":53.551,"longitude":9.993,"timezone":"Europe/Berlin","population":1973896,"capital":false,"focus":false},{"id":"g2935022","name":"Dresden","country":"DE","latitude":51.051,"longitude":13.738,"timezone":"Europe/Berlin","population":564904,"capital":false,"focus":false},{"id":"g2879139","name":"Leipzig","country":"DE","latitude":51.34,"longitude":12.371,"timezone":"Europe/Berlin","population":504971,"capital":false,"focus":false},{"id":"g3083829","name":"Szczecin","country":"PL","latitude":53.429,"longitude":14.553,"timezone":"Europe/Warsaw","population":395513,"capital":false,"focus":false},{"id":"g2874545","name":"Magdeburg","country":"DE","latitude":52.131,"longitude":11.632,"timezone":"Europe/Berlin","population":244329,"capital":false,"focus":false},{"id":"g2844588","name":"Rostock","country":"DE","latitude":54.089,"longitude":12.14,"timezone":"Europe/Berlin","population":198293,"capital":false,"focus":false}]},{"id":"region-3","name":"Around Warsaw","unnamed":true,"cities":[{"id":"warsaw","name":"Warsaw","country":"PL","latitude":52.23,"longitude":21.01,"timezone":"Europe/Warsaw","population":1702139,"capital":true,"focus":false},{"id":"g3093133","name":"\u0141\u00f3d\u017a","country":"PL","latitude":51.771,"longitude":19.474,"timezone":"Europe/Warsaw","population":639890,"capital":false,"focus":false},{"id":"g765876","name":"Lublin","country":"PL","latitude":51.251,"longitude":22.57,"timezone":"Europe/Warsaw","population":336339,"capital":false,"focus":false},{"id":"g776069","name":"Bia\u0142ystok","country":"PL","latitude":53.133,"longitude":23.164,"timezone":"Europe/Warsaw","population":295683,"capital":false,"focus":false},{"id":"g760778","name":"Radom","country":"PL","latitude":51.403,"longitude":21.147,"timezone":"Europe/Warsaw","population":226794,"capital":false,"focus":false},{"id":"g3088825","name":"P\u0142ock","country":"PL","latitude":52.547,"longitude":19.706,"timezone":"Europe/Warsaw","population":127474,"capital":false,"focus":false},{"id":"g759412","name":"Siedlce","country":"PL","latitude":52.168,"longitude":22.29,"timezone":"Europe/Warsaw","population":77185,"capital":false,"focus":false}]},{"id":"region-4","name":"Around Frankfurt","unnamed":true,"cities":[{"id":"frankfurt","name":"Frankfurt","country":"DE","latitude":50.12,"longitude":8.68,"timezone":"Europe/Berlin","population":650000,"capital":false,"focus":false},{"id":"g2944388","name":"Bremen","country":"DE","latitude":53.076,"longitude":8.807,"timezone":"Europe/Berlin","population":546501,"capital":false,"focus":false},{"id":"g2910831","name":"Hannover","country":"DE","latitude":52.371,"longitude":9.733,"timezone":"Europe/Berlin","population":515140,"capital":false,"focus":false},{"id":"g2949186","name":"Bielefeld","country":"DE","latitude":52.033,"longitude":8.533,"timezone":"Europe/Berlin","population":331906,"capital":false,"focus":false},{"id":"g2873891","name":"Mannheim","country":"DE","latitude":49.489,"longitude":8.467,"timezone":"Europe/Berlin","population":307960,"capital":false,"focus":false},{"id":"g2892518","name":"Kassel","country":"DE","latitude":51.317,"longitude":9.5,"timezone":"Europe/Berlin","population":197230,"capital":false,"focus":false},{"id":"g2832495","name":"Siegen","country":"DE","latitude":50.875,"longitude":8.024,"timezone":"Europe/Berlin","population":107242,"capital":false,"focus":false}]},{"id":"region-5","name":"Around Cologne","unnamed":true,"cities":[{"id":"cologne","name":"Cologne","country":"DE","latitude":50.93,"longitude":6.95,"timezone":"Europe/Berlin","population":1024621,"capital":false,"focus":true},{"id":"london","name":"London","country":"GB","latitude":51.51,"longitude":-0.13,"timezone":"Europe/London","population":8961989,"capital":true,"focus":false},{"id":"paris","name":"Paris","country":"FR","latitude":48.85,"longitude":2.35,"timezone":"Europe/Paris","population":2138551,"capital":true,"focus":false},{"id":"brussels","name":"Brussels","country":"BE","latitude":50.85,"longitude":4.35,"timezone":"Europe/Brussels","population":1019022,"capital":true,"focus":false},{"id":"rotterdam","name":"Rotterdam","country":"NL","latitude":51.92,"longitude":4.48,"timezone":"Europe/Amsterdam","population":868135,"capital":false,"focus":false},{"id":"g2935517","name":"Dortmund","country":"DE","latitude":51.515,"longitude":7.466,"timezone":"Europe/Berlin","population":588462,"capital":false,"focus":false},{"id":"manchester","name":"Manchester","country":"GB","latitude":53.48,"longitude":-2.24,"timezone":"Europe/London","population":568996,"capital":false,"focus":false}]},{"id":"region-6","name":"Around Krak\u00f3w","unnamed":true,"cities":[{"id":"krakow","name":"Krak\u00f3w","country":"PL","latitude":50.06,"longitude":19.94,"timezone":"Europe/Warsaw","population":816614,"capital":false,"focus":false},{"id":"g3081368","name":"Wroc\u0142aw","country":"PL","latitude":51.103,"longitude":17.03,"timezone":"Europe/Warsaw","population":672545,"capital":false,"focus":false},{"id":"g3100946","name":"Cz\u0119stochowa","country":"PL","latitude":50.796,"longitude":19.124,"timezone":"Europe/Warsaw","population":248125,"capital":false,"focus":false},{"id":"g759734","name":"Rzesz\u00f3w","country":"PL","latitude":50.041,"longitude":21.999,"timezone":"Europe/Warsaw","population":198317,"capital":false,"focus":false},{"id":"g769250","name":"Kielce","country":"PL","latitude":50.87,"longitude":20.628,"timezone":"Europe/Warsaw","population":192468,"capital":false,"focus":false},{"id":"g3086586","name":"Rybnik","country":"PL","latitude":50.097,"longitude":18.542,"timezone":"Europe/Warsaw","population":142510,"capital":false,"focus":false},{"id":"g757026","name":"Tarn\u00f3w","country":"PL","latitude":50.014,"longitude":20.987,"timezone":"Europe/Warsaw","population":117799,"capital":false,"focus":false}]},{"id":"region-7","name":"Around Munich","unnamed":true,"cities":[{"id":"munich","name":"Munich","country":"DE","latitude":48.14,"longitude":11.58,"timezone":"Europe/Berlin","population":1505005,"capital":false,"focus":false},{"id":"g2825297","name":"Stuttgart","country":"DE","latitude":48.782,"longitude":9.177,"timezone":"Europe/Berlin","population":612663,"capital":false,"focus":false},{"id":"g2861650","name":"Nuremberg","country":"DE","latitude":49.454,"longitude":11.078,"timezone":"Europe/Berlin","population":515543,"capital":false,"focus":false},{"id":"g2925177","name":"Freiburg","country":"DE","latitude":47.996,"longitude":7.852,"timezone":"Europe/Berlin","population":237460,"capital":false,"focus":false},{"id":"g2849483","name":"Regensburg","country":"DE","latitude":49.015,"longitude":12.102,"timezone":"Europe/Berlin","population":151389,"capital":false,"focus":false},{"id":"g2805615","name":"W\u00fcrzburg","country":"DE","latitude":49.794,"longitude":9.951,"timezone":"Europe/Berlin","population":133731,"capital":false,"focus":false},{"id":"g2820256","name":"Ulm","country":"DE","latitude":48.398,"longitude":9.992,"timezone":"Europe/Berlin","population":120451,"capital":false,"focus":false}]},{"id":"region-8","name":"Around Vigo","unnamed":true,"cities":[{"id":"g3105976","name":"Vigo","country":"ES","latitude":42.233,"longitude":-8.723,"timezone":"Europe/Madrid","population":293642,"capital":false,"focus":false},{"id":"g3121424","name":"Gij\u00f3n","country":"ES","latitude":43.536,"longitude":-5.662,"timezone":"Europe/Madrid","population":271780,"capital":false,"focus":false},{"id":"g3119841","name":"A Coru\u00f1a","country":"ES","latitude":43.371,"longitude":-8.396,"timezone":"Europe/Madrid","population":250438,"capital":false,"focus":false},{"id":"g3118532","name":"Le\u00f3n","country":"ES","latitude":42.6,"longitude":-5.57,"timezone":"Europe/Madrid","population":124772,"capital":false,"focus":false},{"id":"g3114965","name":"Ourense","country":"ES","latitude":42.337,"longitude":-7.864,"timezone":"Europe/Madrid","population":105233,"capital":false,"focus":false},{"id":"g3117814","name":"Lugo","country":"ES","latitude":43.01,"longitude":-7.556,"timezone":"Europe/Madrid","population":98025,"capital":false,"focus":false},{"id":"g3113236","name":"Ponferrada","country":"ES","latitude":42.547,"longitude":-6.596,"timezone":"Europe/Madrid","population":68736,"capital":false,"focus":false}]},{"id":"region-9","name":"Around Madrid","unnamed":true,"cities":[{"id":"madrid","name":"Madrid","country":"ES","latitude":40.42,"longitude":-3.7,"timezone":"Europe/Madrid","population":3255944,"capital":true,"focus":false},{"id":"g3128026","name":"Bilbao","country":"ES","latitude":43.263,"longitude":-2.925,"timezone":"Europe/Madrid","population":347342,"capital":false,"focus":false},{"id":"g3106672","name":"Valladolid","country":"ES","latitude":41.655,"longitude":-4.724,"timezone":"Europe/Madrid","population":300618,"capital":false,"focus":false},{"id":"g3127461","name":"Burgos","country":"ES","latitude":42.341,"longitude":-3.702,"timezone":"Europe/Madrid","population":176418,"capital":false,"focus":false},{"id":"g3118150","name":"Logro\u00f1o","country":"ES","latitude":42.466,"longitude":-2.451,"timezone":"Europe/Madrid","population":151164,"capital":false,"focus":false},{"id":"g3111108","name":"Salamanca","country":"ES","latitude":40.969,"longitude":-5.664,"timezone":"Europe/Madrid","population":144825,"capital":false,"focus":false},{"id":"g2510693","name":"Talavera de la Reina","country":"ES","latitude":39.963,"longitude":-4.831,"timezone":"Europe/Madrid","population":88856,"capital":false,"focus":false}]},{"id":"region-10","name":"Around Barcelona","unnamed":true,"cities":[{"id":"barcelona","name":"Barcelona","country":"ES","latitude":41.39,"longitude":2.16,"timezone":"Europe/Madrid","population":1686208,"capital":false,"focus":false},{"id":"g3104324","name":"Zaragoza","country":"ES","latitude":41.656,"longitude":-0.877,"timezone":"Europe/Madrid","population":686986,"capital":false,"focus":false},{"id":"g2512989","name":"Palma","country":"ES","latitude":39.569,"longitude":2.65,"timezone":"Europe/Madrid","population":438234,"capital":false,"focus":false},{"id":"g3114472","name":"Pamplona","country":"ES","latitude":42.817,"longitude":-1.643,"timezone":"Europe/Madrid","population":208243,"capital":false,"focus":false},{"id":"g3108288","name":"Tarragona","country":"ES","latitude":41.119,"longitude":1.245,"timezone":"Europe/Madrid","population":141542,"capital":false,"focus":false},{"id":"g3118514","name":"Lleida","country":"ES","latitude":41.617,"longitude":0.622,"timezone":"Europe/Madrid","population":140797,"capital":false,"focus":false},{"id":"g3121456","name":"Girona","country":"ES","latitude":41.983,"longitude":2.825,"timezone":"Europe/Madrid","population":100266,"capital":false,"focus":false}]},{"id":"region-11","name":"Around Valencia","unnamed":true,"cities":[{"id":"valencia","name":"Valencia","country":"ES","latitude":39.47,"longitude":-0.38,"timezone":"Europe/Madrid","population":824340,"capital":false,"focus":true},{"id":"g2513416","name":"Murcia","country":"ES","latitude":37.987,"longitude":-1.13,"timezone":"Europe/Madrid","population":471982,"capital":false,"focus":false},{"id":"g2521978","name":"Alicante","country":"ES","latitude":38.345,"longitude":-0.481,"timezone":"Europe/Madrid","population":348901,"capital":false,"focus":false},{"id":"g2521886","name":"Almer\u00eda","country":"ES","latitude":36.838,"longitude":-2.46,"timezone":"Europe/Madrid","population":196851,"capital":false,"focus":false},{"id":"g2522258","name":"Albacete","country":"ES","latitude":38.994,"longitude":-1.856,"timezone":"Europe/Madrid","population":173050,"capital":false,"focus":false},{"id":"g2519752","name":"Castell\u00f3 de la Plana","country":"ES","latitude":39.986,"longitude":-0.049,"timezone":"Europe/Madrid","population":171857,"capital":false,"focus":false},{"id":"g2518878","name":"Denia","country":"ES","latitude":38.841,"longitude":0.106,"timezone":"Europe/Madrid","population":41733,"capital":false,"focus":false}]},{"id":"region-12","name":"Around Seville","unnamed":true,"cities":[{"id":"seville","name":"Seville","country":"ES","latitude":37.38,"longitude":-5.97,"timezone":"Europe/Madrid","population":686741,"capital":false,"focus":false},{"id":"g2514256","name":"M\u00e1laga","country":"ES","latitude":36.72,"longitude":-4.42,"timezone":"Europe/Madrid","population":592346,"capital":false,"focus":false},{"id":"g2519240","name":"C\u00f3rdoba","country":"ES","latitude":37.892,"longitude":-4.773,"timezone":"Europe/Madrid","population":325708,"capital":false,"focus":false},{"id":"g2517117","name":"Granada","country":"ES","latitude":37.188,"longitude":-3.607,"timezone":"Europe/Madrid","population":233532,"capital":false,"focus":false},{"id":"g2516326","name":"Jerez de la Frontera","country":"ES","latitude":36.686,"longitude":-6.136,"timezone":"Europe/Madrid","population":212879,"capital":false,"focus":false},{"id":"g2516548","name":"Huelva","country":"ES","latitude":37.266,"longitude":-6.94,"timezone":"Europe/Madrid","population":144258,"capital":false,"focus":false},{"id":"g2522013","name":"Algeciras","country":"ES","latitude":36.133,"longitude":-5.451,"timezone":"Europe/Madrid","population":121414,"capital":false,"focus":false}]}]}');
CREATE TABLE "final_places" (
	tournament_id VARCHAR NOT NULL, 
	pupil_id VARCHAR NOT NULL, 
	place INTEGER, 
	CONSTRAINT pk_final_places PRIMARY KEY (tournament_id, pupil_id), 
	CONSTRAINT fk_final_places_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE, 
	CONSTRAINT fk_final_places_pupil_id FOREIGN KEY(pupil_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "final_places" VALUES('020a24fd2b74460b8ce0eeeac3a714b6','f42f3f87deb74db78dc3d8be6c4086ae',1);
INSERT INTO "final_places" VALUES('020a24fd2b74460b8ce0eeeac3a714b6','54103e8bf5e14309882b6585a5c8aaeb',1);
INSERT INTO "final_places" VALUES('020a24fd2b74460b8ce0eeeac3a714b6','75f81d196f574126bab7ee3947c3836d',1);
INSERT INTO "final_places" VALUES('020a24fd2b74460b8ce0eeeac3a714b6','e8a0db3ff8f84e7981e7ce43247511c8',5);
INSERT INTO "final_places" VALUES('020a24fd2b74460b8ce0eeeac3a714b6','6773ce73dd7f4906b6962b65f5cc671a',1);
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
INSERT INTO "handouts" VALUES('71245a28d4084be2ab3b4c97f33ad9de','f42f3f87deb74db78dc3d8be6c4086ae',0,0,0,'{}',0.0,NULL,NULL);
INSERT INTO "handouts" VALUES('71245a28d4084be2ab3b4c97f33ad9de','54103e8bf5e14309882b6585a5c8aaeb',0,0,0,'{}',0.0,NULL,NULL);
INSERT INTO "handouts" VALUES('71245a28d4084be2ab3b4c97f33ad9de','75f81d196f574126bab7ee3947c3836d',0,0,0,'{}',0.0,NULL,NULL);
INSERT INTO "handouts" VALUES('71245a28d4084be2ab3b4c97f33ad9de','e8a0db3ff8f84e7981e7ce43247511c8',0,0,0,'{}',0.0,NULL,NULL);
INSERT INTO "handouts" VALUES('71245a28d4084be2ab3b4c97f33ad9de','6773ce73dd7f4906b6962b65f5cc671a',0,0,0,'{}',0.0,NULL,NULL);
INSERT INTO "handouts" VALUES('a091e1f0fc4a4f018bb44c0a4d0603a1','f42f3f87deb74db78dc3d8be6c4086ae',0,0,0,'{"gdansk": [1, 1, 0, true]}',1.0,NULL,1000156.0);
CREATE TABLE learners (
	id VARCHAR NOT NULL, 
	guide VARCHAR, 
	guide_steps JSON NOT NULL, 
	guided JSON NOT NULL, 
	met JSON NOT NULL, 
	streak INTEGER NOT NULL, 
	active_at DOUBLE NOT NULL, deck VARCHAR DEFAULT 'world' NOT NULL, bests JSON DEFAULT '{}' NOT NULL, used_at DOUBLE DEFAULT '0' NOT NULL, attempt_id VARCHAR, 
	CONSTRAINT pk_learners PRIMARY KEY (id), 
	CONSTRAINT fk_learners_id FOREIGN KEY(id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "learners" VALUES('02e84ada3424409d836fb50f35e9f9fd',NULL,'{}','[]','["addis-ababa", "algiers", "anchorage", "athens", "bangkok", "buenos-aires", "guatemala-city", "halifax", "havana", "jakarta", "kingston", "lagos", "los-angeles", "manila", "melbourne", "nairobi", "osaka", "paris", "perth", "phnom-penh", "port-moresby", "quito", "san-francisco", "santo-domingo", "seoul", "stockholm", "suva", "toronto", "tunis", "vancouver", "wellington", "yangon", "zurich"]',0,1000037.0,'world','{"pins": 0.0, "fish": 11.0}',37.0,NULL);
INSERT INTO "learners" VALUES('e8e36c3c43d84e8aa4cb99bc4261b7b4',NULL,'{}','[]','["addis-ababa", "algiers", "anchorage", "athens", "bangkok", "buenos-aires", "guatemala-city", "halifax", "havana", "jakarta", "kingston", "lagos", "los-angeles", "manila", "melbourne", "nairobi", "osaka", "paris", "perth", "phnom-penh", "port-moresby", "quito", "san-francisco", "santo-domingo", "seoul", "stockholm", "suva", "toronto", "tunis", "vancouver", "wellington", "yangon", "zurich"]',0,1000037.0,'world','{"pins": 0.0, "fish": 10.0}',37.0,NULL);
INSERT INTO "learners" VALUES('076e0a729ace481f9a8b8a3a06616ea6',NULL,'{}','[]','["athens", "atlanta", "auckland", "beijing", "beirut", "boston", "cairo", "dubai", "guatemala-city", "havana", "hong-kong", "kingston", "montreal", "mumbai", "new-york", "osaka", "perth", "port-moresby", "riyadh", "santo-domingo", "sydney", "tehran", "tunis", "washington"]',0,1000092.0,'world','{"pins": 0.0, "rummy": 12.0}',92.0,NULL);
INSERT INTO "learners" VALUES('1d95fe181a044e96af5763ef03e7c974',NULL,'{}','[]','["athens", "atlanta", "auckland", "beijing", "beirut", "boston", "cairo", "dubai", "guatemala-city", "havana", "hong-kong", "kingston", "montreal", "mumbai", "new-york", "osaka", "perth", "port-moresby", "riyadh", "santo-domingo", "sydney", "tehran", "tunis", "washington"]',0,1000092.0,'world','{"pins": 0.0, "rummy": 12.0}',92.0,NULL);
INSERT INTO "learners" VALUES('ed1cbac10e154ffeb1972496ad6cbf7a',NULL,'{}','[]','["algiers", "amsterdam", "auckland", "beirut", "boston", "chicago", "dublin", "gibraltar", "lagos", "london", "montreal", "new-york", "paris", "perth", "rome", "stockholm", "sydney", "toronto", "tunis", "washington"]',0,1000153.0,'world','{"pins": 0.0, "connections": 12.0}',153.0,NULL);
INSERT INTO "learners" VALUES('23d4d15d43d845e69edce11eb902bfc8',NULL,'{}','[]','["algiers", "amsterdam", "auckland", "beirut", "boston", "chicago", "dublin", "gibraltar", "lagos", "london", "montreal", "new-york", "paris", "perth", "rome", "stockholm", "sydney", "toronto", "tunis", "washington"]',0,1000153.0,'world','{"pins": 0.0, "connections": 10.0}',153.0,NULL);
INSERT INTO "learners" VALUES('af04a9a69900490f8d038ba58b54f1b0',NULL,'{}','[]','["athens"]',0,1000153.0,'world','{}',153.0,'576e3bee0d204267b8a30d48a66e484c');
INSERT INTO "learners" VALUES('f42f3f87deb74db78dc3d8be6c4086ae',NULL,'{}','[]','["baghdad", "bangkok", "barcelona", "bogota", "cairo", "dakar", "dublin", "gdansk", "hanoi", "karachi", "kingston", "kinshasa", "lagos", "mexico-city", "osaka", "paris", "santiago", "seoul"]',0,1000156.0,'world','{"pins": 0.0, "fish": 2.0, "placed": 1.0}',156.0,'9a2735b2566c4a04946bc09e705c119d');
INSERT INTO "learners" VALUES('54103e8bf5e14309882b6585a5c8aaeb',NULL,'{}','[]','["baghdad", "bangkok", "barcelona", "bogota", "cairo", "dakar", "dublin", "hanoi", "karachi", "kingston", "kinshasa", "lagos", "mexico-city", "osaka", "paris", "santiago", "seoul"]',0,1000155.5,'world','{"pins": 0.0, "fish": 3.0}',155.0,NULL);
INSERT INTO "learners" VALUES('75f81d196f574126bab7ee3947c3836d',NULL,'{}','[]','["baghdad", "bangkok", "barcelona", "bogota", "cairo", "dakar", "dublin", "hanoi", "karachi", "kingston", "kinshasa", "lagos", "mexico-city", "osaka", "paris", "santiago", "seoul"]',0,1000155.5,'world','{"pins": 0.0, "fish": 4.0}',155.0,NULL);
INSERT INTO "learners" VALUES('e8a0db3ff8f84e7981e7ce43247511c8',NULL,'{}','[]','["baghdad", "bangkok", "barcelona", "bogota", "cairo", "dakar", "dublin", "hanoi", "karachi", "kingston", "kinshasa", "lagos", "mexico-city", "osaka", "paris", "santiago", "seoul"]',0,1000155.5,'world','{"fish": 0.0}',155.0,NULL);
INSERT INTO "learners" VALUES('6773ce73dd7f4906b6962b65f5cc671a',NULL,'{}','[]','["baghdad", "bangkok", "barcelona", "bogota", "cairo", "dakar", "dublin", "hanoi", "karachi", "kingston", "kinshasa", "lagos", "mexico-city", "osaka", "paris", "santiago", "seoul"]',0,1000155.5,'world','{"pins": 0.0, "fish": 2.0}',155.0,NULL);
CREATE TABLE memberships (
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
	CONSTRAINT pk_memberships PRIMARY KEY (id), 
	CONSTRAINT uq_memberships_room_id_person_id UNIQUE (room_id, person_id), 
	CONSTRAINT fk_memberships_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT fk_memberships_room_id FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE, 
	CONSTRAINT fk_memberships_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "memberships" VALUES('ffa429fcf40c4d0fa4182c6426512146','member','Cheery Hare','02e84ada3424409d836fb50f35e9f9fd','57b7379198eb41fd942f1212994cb18e',NULL,0,1000000.0,NULL,NULL,'','',NULL,'',0,0,NULL,0,0,0,0,0,NULL,NULL,NULL,'[]');
INSERT INTO "memberships" VALUES('eb873a7dfcff45e2a803bccb96998435','member','Björn','e8e36c3c43d84e8aa4cb99bc4261b7b4','57b7379198eb41fd942f1212994cb18e',NULL,0,1000000.0,NULL,NULL,'','',NULL,'',1,0,NULL,0,0,0,0,0,NULL,NULL,NULL,'[]');
INSERT INTO "memberships" VALUES('af556d9834d2410eae15ee654462159d','member','Cosy Owl',NULL,'57b7379198eb41fd942f1212994cb18e',NULL,0,1000000.0,'easy',NULL,'','',NULL,'',2,0,NULL,0,0,0,0,0,NULL,NULL,NULL,'[]');
INSERT INTO "memberships" VALUES('92de53ee754c439c9882062a9d8748ab','member','Frosty Orca','03f43c645bb24fbf8407cb49562ec740','57b7379198eb41fd942f1212994cb18e',NULL,0,1000000.0,NULL,NULL,'','',NULL,'',NULL,0,NULL,1,0,0,0,0,NULL,NULL,NULL,'[]');
INSERT INTO "memberships" VALUES('5f798de5c9214e799ea6e04b98f61f75','member','Eager Tiger','076e0a729ace481f9a8b8a3a06616ea6','214b340df55e42fba0f92c404a3b48ce',NULL,0,1000037.0,NULL,NULL,'','',NULL,'',0,0,NULL,0,0,0,0,0,NULL,NULL,NULL,'[]');
INSERT INTO "memberships" VALUES('fde53f390551482cbb560359648b6b43','member','Björn','1d95fe181a044e96af5763ef03e7c974','214b340df55e42fba0f92c404a3b48ce',NULL,0,1000037.0,NULL,NULL,'','',NULL,'',1,0,NULL,0,0,0,0,0,NULL,NULL,NULL,'[]');
INSERT INTO "memberships" VALUES('545a1f4d8d1f4fd9bb68cbffd3ce3d55','member','Lucky Falcon',NULL,'214b340df55e42fba0f92c404a3b48ce',NULL,0,1000037.0,'easy',NULL,'','',NULL,'',2,0,NULL,0,0,0,0,0,NULL,NULL,NULL,'[]');
INSERT INTO "memberships" VALUES('b47f24cad08340209040530320cbfbcf','member','Daring Heron','0c6f08c7d80f46d0be34438bfbc545a2','214b340df55e42fba0f92c404a3b48ce',NULL,0,1000037.0,NULL,NULL,'','',NULL,'',NULL,0,NULL,1,0,0,0,0,NULL,NULL,NULL,'[]');
INSERT INTO "memberships" VALUES('1441c327329246ccb0475237dd849cbc','member','Jolly Hare','ed1cbac10e154ffeb1972496ad6cbf7a','261ada0af0274a0bb016726a449f27b4',NULL,0,1000092.0,NULL,NULL,'','',NULL,'',0,0,NULL,0,0,0,0,0,NULL,NULL,NULL,'[]');
INSERT INTO "memberships" VALUES('5e7ec240cd474a8593389abb88f960c0','member','Björn','23d4d15d43d845e69edce11eb902bfc8','261ada0af0274a0bb016726a449f27b4',NULL,0,1000092.0,NULL,NULL,'','',NULL,'',1,0,NULL,0,0,0,0,0,NULL,NULL,NULL,'[]');
INSERT INTO "memberships" VALUES('3b0592310b114414a2d673b901e67fc6','member','Swift Owl',NULL,'261ada0af0274a0bb016726a449f27b4',NULL,0,1000092.0,'easy',NULL,'','',NULL,'',2,0,NULL,0,0,0,0,0,NULL,NULL,NULL,'[]');
INSERT INTO "memberships" VALUES('da2e4373c2c744058b73e4ae7dabb647','member','Lively Tiger','679b1d5891b442ad9502e70410b52c94','261ada0af0274a0bb016726a449f27b4',NULL,0,1000092.0,NULL,NULL,'','',NULL,'',NULL,0,NULL,1,0,0,0,0,NULL,NULL,NULL,'[]');
INSERT INTO "memberships" VALUES('36d12ee13f264555805a448151aba16c','teacher','','a83d3d9a85024501b9e38baa3bd0814d',NULL,'1393d8dbfe484e08ba5dca2d27bba868',0,1000153.0,NULL,NULL,'','',NULL,'',NULL,0,NULL,0,0,0,0,0,1,NULL,NULL,'[]');
INSERT INTO "memberships" VALUES('f42f3f87deb74db78dc3d8be6c4086ae','pupil','Sunny Seal','f42f3f87deb74db78dc3d8be6c4086ae',NULL,'1393d8dbfe484e08ba5dca2d27bba868',0,1000153.0,NULL,NULL,'Zoë','Müller','0071','',NULL,0,0,0,0,1,0,1,NULL,NULL,NULL,'["54103e8bf5e14309882b6585a5c8aaeb"]');
INSERT INTO "memberships" VALUES('54103e8bf5e14309882b6585a5c8aaeb','pupil','Gentle Lark','54103e8bf5e14309882b6585a5c8aaeb',NULL,'1393d8dbfe484e08ba5dca2d27bba868',0,1000153.0,NULL,NULL,'Sam','Okafor','0072','',NULL,0,1,0,0,1,0,1,NULL,NULL,NULL,'["f42f3f87deb74db78dc3d8be6c4086ae"]');
INSERT INTO "memberships" VALUES('75f81d196f574126bab7ee3947c3836d','pupil','Brave Fox','75f81d196f574126bab7ee3947c3836d',NULL,'1393d8dbfe484e08ba5dca2d27bba868',0,1000153.0,NULL,NULL,'李','明','0073','',NULL,0,2,0,0,1,1,1,NULL,NULL,NULL,'[]');
INSERT INTO "memberships" VALUES('e8a0db3ff8f84e7981e7ce43247511c8','pupil','Nimble Hare','e8a0db3ff8f84e7981e7ce43247511c8',NULL,'1393d8dbfe484e08ba5dca2d27bba868',0,1000153.0,NULL,NULL,'Ida','Lindqvist','0074','',NULL,0,3,0,0,1,0,1,NULL,NULL,NULL,'[]');
INSERT INTO "memberships" VALUES('6773ce73dd7f4906b6962b65f5cc671a','pupil','Snowy Finch','6773ce73dd7f4906b6962b65f5cc671a',NULL,'1393d8dbfe484e08ba5dca2d27bba868',0,1000153.0,NULL,NULL,'Tomás','O''Neill','0075','',NULL,0,4,0,0,1,0,1,NULL,NULL,NULL,'[]');
INSERT INTO "memberships" VALUES('6ca84600a1974315a3336540e593f014','teacher','Ms Cover','27e8ef46568f4faea2607de69f929922',NULL,'1393d8dbfe484e08ba5dca2d27bba868',0,1000156.0,NULL,NULL,'','',NULL,'',NULL,0,NULL,0,0,0,0,0,0,NULL,NULL,'[]');
CREATE TABLE memories (
	person_id VARCHAR NOT NULL, 
	city VARCHAR NOT NULL, 
	state JSON NOT NULL, 
	CONSTRAINT pk_memories PRIMARY KEY (person_id, city), 
	CONSTRAINT fk_memories_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "memories" VALUES('af04a9a69900490f8d038ba58b54f1b0','athens','{"card": {"card_id": 0, "state": 1, "step": 1, "stability": 2.3065, "difficulty": 2.118103970459016, "due": "1970-01-12T13:59:13+00:00", "last_review": "1970-01-12T13:49:13+00:00"}, "due": 1000753.0, "last": 1000153.0, "run": 1, "run_since": 1000153.0, "lapsed": false}');
INSERT INTO "memories" VALUES('f42f3f87deb74db78dc3d8be6c4086ae','kinshasa','{"card": {"card_id": 0, "state": 1, "step": 1, "stability": 2.3065, "difficulty": 2.118103970459016, "due": "1970-01-12T13:59:14+00:00", "last_review": "1970-01-12T13:49:14+00:00"}, "due": 1000754.0, "last": 1000154.0, "run": 1, "run_since": 1000154.0, "lapsed": false}');
INSERT INTO "memories" VALUES('f42f3f87deb74db78dc3d8be6c4086ae','gdansk','{"card": {"card_id": 0, "state": 1, "step": 1, "stability": 2.3065, "difficulty": 2.118103970459016, "due": "1970-01-12T13:59:16+00:00", "last_review": "1970-01-12T13:49:16+00:00"}, "due": 1000756.0, "last": 1000156.0, "run": 1, "run_since": 1000156.0, "lapsed": false}');
CREATE TABLE moves (
	table_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	entry JSON NOT NULL, 
	made_at DOUBLE NOT NULL, 
	CONSTRAINT pk_moves PRIMARY KEY (table_id, number), 
	CONSTRAINT fk_moves_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "moves" VALUES('11dbdc0044134894a58c19c5685fa777',0,0,'{"seat":0,"do":"ready"}',1000000.0);
INSERT INTO "moves" VALUES('11dbdc0044134894a58c19c5685fa777',1,0,'{"seat":1,"do":"ready"}',1000000.0);
INSERT INTO "moves" VALUES('11dbdc0044134894a58c19c5685fa777',2,0,'{"seat":2,"do":"ready","by":"bot"}',1000001.0);
INSERT INTO "moves" VALUES('11dbdc0044134894a58c19c5685fa777',3,0,'{"seat":1,"do":"ask","whom":2,"region":"pacific-asia"}',1000001.0);
INSERT INTO "moves" VALUES('11dbdc0044134894a58c19c5685fa777',4,0,'{"seat":1,"do":"keep","city":"halifax"}',1000001.0);
INSERT INTO "moves" VALUES('11dbdc0044134894a58c19c5685fa777',5,0,'{"seat":2,"do":"play","cities":["athens","tunis"],"by":"bot"}',1000003.0);
INSERT INTO "moves" VALUES('11dbdc0044134894a58c19c5685fa777',6,0,'{"seat":2,"do":"keep","city":"algiers","by":"bot"}',1000004.5);
INSERT INTO "moves" VALUES('11dbdc0044134894a58c19c5685fa777',7,0,'{"seat":0,"do":"play","cities":["yangon","jakarta"]}',1000005.0);
INSERT INTO "moves" VALUES('11dbdc0044134894a58c19c5685fa777',8,0,'{"seat":0,"do":"keep","city":"osaka"}',1000005.0);
INSERT INTO "moves" VALUES('11dbdc0044134894a58c19c5685fa777',9,0,'{"seat":1,"do":"ask","whom":2,"region":"pacific-asia"}',1000005.0);
INSERT INTO "moves" VALUES('11dbdc0044134894a58c19c5685fa777',10,0,'{"seat":1,"do":"keep","city":"stockholm"}',1000005.0);
INSERT INTO "moves" VALUES('11dbdc0044134894a58c19c5685fa777',11,0,'{"seat":2,"do":"play","cities":["algiers"],"by":"bot"}',1000007.0);
INSERT INTO "moves" VALUES('11dbdc0044134894a58c19c5685fa777',12,0,'{"seat":2,"do":"keep","city":"quito","by":"bot"}',1000008.5);
INSERT INTO "moves" VALUES('11dbdc0044134894a58c19c5685fa777',13,0,'{"seat":0,"do":"ask","whom":1,"region":"pacific-asia"}',1000009.0);
INSERT INTO "moves" VALUES('11dbdc0044134894a58c19c5685fa777',14,0,'{"seat":1,"do":"play","cities":["paris","stockholm"]}',1000009.0);
INSERT INTO "moves" VALUES('11dbdc0044134894a58c19c5685fa777',15,0,'{"seat":1,"do":"keep","city":"perth"}',1000009.0);
INSERT INTO "moves" VALUES('11dbdc0044134894a58c19c5685fa777',16,0,'{"seat":2,"do":"play","cities":["buenos-aires","quito"],"by":"bot"}',1000011.0);
INSERT INTO "moves" VALUES('11dbdc0044134894a58c19c5685fa777',17,0,'{"seat":2,"do":"keep","city":"nairobi","by":"bot"}',1000012.5);
INSERT INTO "moves" VALUES('11dbdc0044134894a58c19c5685fa777',18,0,'{"seat":0,"do":"ask","whom":2,"region":"caribbea"}',1000013.0);
INSERT INTO "moves" VALUES('11dbdc0044134894a58c19c5685fa777',19,0,'{"seat":0,"do":"keep","city":"suva"}',1000013.0);
INSERT INTO "moves" VALUES('11dbdc0044134894a58c19c5685fa777',20,0,'{"seat":1,"do":"play","cities":["port-moresby","perth"]}',1000013.0);
INSERT INTO "moves" VALUES('11dbdc0044134894a58c19c5685fa777',21,0,'{"seat":1,"do":"keep","city":"manila"}',1000013.0);
INSERT INTO "moves" VALUES('11dbdc0044134894a58c19c5685fa777',22,0,'{"seat":2,"do":"play","cities":["lagos","nairobi"],"by":"bot"}',1000015.0);
INSERT INTO "moves" VALUES('11dbdc0044134894a58c19c5685fa777',23,0,'{"seat":2,"do":"keep","city":"addis-ababa","by":"bot"}',1000016.5);
INSERT INTO "moves" VALUES('11dbdc0044134894a58c19c5685fa777',24,0,'{"seat":0,"do":"ask","whom":1,"region":"australasia"}',1000017.0);
INSERT INTO "moves" VALUES('11dbdc0044134894a58c19c5685fa777',25,0,'{"seat":0,"do":"keep","city":"phnom-penh"}',1000017.0);
INSERT INTO "moves" VALUES('11dbdc0044134894a58c19c5685fa777',26,0,'{"seat":1,"do":"play","cities":["bangkok","manila"]}',1000017.0);
INSERT INTO "moves" VALUES('11dbdc0044134894a58c19c5685fa777',27,0,'{"seat":1,"do":"keep","city":"zurich"}',1000017.0);
INSERT INTO "moves" VALUES('11dbdc0044134894a58c19c5685fa777',28,0,'{"seat":2,"do":"play","cities":["addis-ababa"],"by":"bot"}',1000019.0);
INSERT INTO "moves" VALUES('11dbdc0044134894a58c19c5685fa777',29,0,'{"seat":2,"do":"keep","city":"melbourne","by":"bot"}',1000020.5);
INSERT INTO "moves" VALUES('11dbdc0044134894a58c19c5685fa777',30,0,'{"seat":0,"do":"play","cities":["phnom-penh"]}',1000021.0);
INSERT INTO "moves" VALUES('11dbdc0044134894a58c19c5685fa777',31,0,'{"seat":0,"do":"keep","city":"los-angeles"}',1000021.0);
INSERT INTO "moves" VALUES('11dbdc0044134894a58c19c5685fa777',32,0,'{"seat":1,"do":"play","cities":["zurich"]}',1000021.0);
INSERT INTO "moves" VALUES('11dbdc0044134894a58c19c5685fa777',33,0,'{"seat":1,"do":"keep","city":"wellington"}',1000021.0);
INSERT INTO "moves" VALUES('11dbdc0044134894a58c19c5685fa777',34,0,'{"seat":2,"do":"ask","whom":0,"region":"pacific-north-america","by":"bot"}',1000023.0);
INSERT INTO "moves" VALUES('11dbdc0044134894a58c19c5685fa777',35,0,'{"seat":0,"do":"ask","whom":1,"region":"pacific-north-america"}',1000023.0);
INSERT INTO "moves" VALUES('11dbdc0044134894a58c19c5685fa777',36,0,'{"seat":0,"do":"keep","city":"toronto"}',1000023.0);
INSERT INTO "moves" VALUES('11dbdc0044134894a58c19c5685fa777',37,0,'{"seat":1,"do":"play","cities":["wellington"]}',1000023.0);
INSERT INTO "moves" VALUES('11dbdc0044134894a58c19c5685fa777',38,0,'{"seat":1,"do":"keep","city":"bogota"}',1000023.0);
INSERT INTO "moves" VALUES('11dbdc0044134894a58c19c5685fa777',39,0,'{"seat":2,"do":"ask","whom":0,"region":"australasia","by":"bot"}',1000025.0);
INSERT INTO "moves" VALUES('11dbdc0044134894a58c19c5685fa777',40,0,'{"seat":0,"do":"ask","whom":1,"region":"atlantic-north-america"}',1000025.0);
INSERT INTO "moves" VALUES('11dbdc0044134894a58c19c5685fa777',41,0,'{"seat":1,"do":"ask","whom":0,"region":"south-america"}',1000025.0);
INSERT INTO "moves" VALUES('11dbdc0044134894a58c19c5685fa777',42,0,'{"seat":1,"do":"keep","city":"havana"}',1000025.0);
INSERT INTO "moves" VALUES('11dbdc0044134894a58c19c5685fa777',43,0,'{"seat":2,"do":"draw","by":"bot"}',1000027.0);
INSERT INTO "moves" VALUES('11dbdc0044134894a58c19c5685fa777',44,0,'{"seat":2,"do":"keep","city":"hanoi","by":"bot"}',1000028.5);
INSERT INTO "moves" VALUES('11dbdc0044134894a58c19c5685fa777',45,0,'{"seat":0,"do":"ask","whom":2,"region":"western-europe"}',1000029.0);
INSERT INTO "moves" VALUES('11dbdc0044134894a58c19c5685fa777',46,0,'{"seat":0,"do":"keep","city":"santo-domingo"}',1000029.0);
INSERT INTO "moves" VALUES('11dbdc0044134894a58c19c5685fa777',47,0,'{"seat":1,"do":"play","cities":["kingston","havana"]}',1000029.0);
INSERT INTO "moves" VALUES('11dbdc0044134894a58c19c5685fa777',48,0,'{"seat":1,"do":"keep","city":"dakar"}',1000029.0);
INSERT INTO "moves" VALUES('11dbdc0044134894a58c19c5685fa777',49,0,'{"seat":2,"do":"ask","whom":0,"region":"south-east-asia","by":"bot"}',1000031.0);
INSERT INTO "moves" VALUES('11dbdc0044134894a58c19c5685fa777',50,0,'{"seat":2,"do":"keep","city":"boston","by":"bot"}',1000032.5);
INSERT INTO "moves" VALUES('11dbdc0044134894a58c19c5685fa777',51,0,'{"seat":0,"do":"play","cities":["guatemala-city","santo-domingo"]}',1000033.0);
INSERT INTO "moves" VALUES('11dbdc0044134894a58c19c5685fa777',52,0,'{"seat":0,"do":"keep","city":"anchorage"}',1000033.0);
INSERT INTO "moves" VALUES('11dbdc0044134894a58c19c5685fa777',53,0,'{"seat":1,"do":"ask","whom":0,"region":"africa"}',1000033.0);
INSERT INTO "moves" VALUES('11dbdc0044134894a58c19c5685fa777',54,0,'{"seat":1,"do":"keep","city":"baghdad"}',1000033.0);
INSERT INTO "moves" VALUES('11dbdc0044134894a58c19c5685fa777',55,0,'{"seat":2,"do":"ask","whom":1,"region":"south-east-asia","by":"bot"}',1000035.0);
INSERT INTO "moves" VALUES('11dbdc0044134894a58c19c5685fa777',56,0,'{"seat":2,"do":"keep","city":"tehran","by":"bot"}',1000036.5);
INSERT INTO "moves" VALUES('11dbdc0044134894a58c19c5685fa777',57,0,'{"seat":0,"do":"play","cities":["los-angeles","anchorage"]}',1000037.0);
INSERT INTO "moves" VALUES('11dbdc0044134894a58c19c5685fa777',58,0,'{"seat":0,"do":"keep","city":"berlin"}',1000037.0);
INSERT INTO "moves" VALUES('11dbdc0044134894a58c19c5685fa777',59,0,'{"seat":1,"do":"ask","whom":0,"region":"africa"}',1000037.0);
INSERT INTO "moves" VALUES('11dbdc0044134894a58c19c5685fa777',60,0,'{"seat":1,"do":"keep","city":"london"}',1000037.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',0,0,'{"seat":0,"do":"ready"}',1000037.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',1,0,'{"seat":1,"do":"ready"}',1000037.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',2,0,'{"seat":2,"do":"ready","by":"bot"}',1000038.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',3,0,'{"seat":1,"do":"draw"}',1000038.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',4,0,'{"seat":1,"do":"discard","city":"buenos-aires"}',1000038.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',5,0,'{"seat":2,"do":"play","cities":["atlanta","montreal","boston","new-york"],"by":"bot"}',1000040.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',6,0,'{"seat":0,"do":"play","cities":["mumbai","tehran","riyadh"]}',1000040.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',7,0,'{"seat":1,"do":"play","cities":["sydney","perth","port-moresby"]}',1000040.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',8,0,'{"seat":2,"do":"draw","by":"bot"}',1000042.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',9,0,'{"seat":2,"do":"discard","city":"melbourne","by":"bot"}',1000043.5);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',10,0,'{"seat":0,"do":"draw"}',1000044.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',11,0,'{"seat":0,"do":"discard","city":"stockholm"}',1000044.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',12,0,'{"seat":1,"do":"draw"}',1000044.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',13,0,'{"seat":1,"do":"discard","city":"london"}',1000044.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',14,0,'{"seat":2,"do":"draw","by":"bot"}',1000046.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',15,0,'{"seat":2,"do":"discard","city":"dubai","by":"bot"}',1000047.5);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',16,0,'{"seat":0,"do":"play","cities":["havana","guatemala-city","kingston"]}',1000048.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',17,0,'{"seat":1,"do":"draw"}',1000048.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',18,0,'{"seat":1,"do":"discard","city":"los-angeles"}',1000048.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',19,0,'{"seat":2,"do":"draw","by":"bot"}',1000050.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',20,0,'{"seat":2,"do":"discard","city":"port-of-spain","by":"bot"}',1000051.5);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',21,0,'{"seat":0,"do":"draw"}',1000052.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',22,0,'{"seat":0,"do":"discard","city":"tunis"}',1000052.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',23,0,'{"seat":1,"do":"draw"}',1000052.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',24,0,'{"seat":1,"do":"discard","city":"cape-town"}',1000052.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',25,0,'{"seat":2,"do":"draw","by":"bot"}',1000054.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',26,0,'{"seat":2,"do":"discard","city":"zurich","by":"bot"}',1000055.5);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',27,0,'{"seat":0,"do":"play","cities":["santo-domingo"]}',1000056.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',28,0,'{"seat":1,"do":"draw"}',1000056.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',29,0,'{"seat":1,"do":"discard","city":"washington"}',1000056.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',30,0,'{"seat":2,"do":"draw","by":"bot"}',1000058.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',31,0,'{"seat":2,"do":"discard","city":"manila","by":"bot"}',1000059.5);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',32,0,'{"seat":0,"do":"draw"}',1000060.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',33,0,'{"seat":0,"do":"discard","city":"auckland"}',1000060.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',34,0,'{"seat":1,"do":"draw"}',1000060.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',35,0,'{"seat":1,"do":"discard","city":"lima"}',1000060.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',36,0,'{"seat":2,"do":"draw","by":"bot"}',1000062.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',37,0,'{"seat":2,"do":"discard","city":"kinshasa","by":"bot"}',1000063.5);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',38,0,'{"seat":0,"do":"draw"}',1000064.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',39,0,'{"seat":0,"do":"discard","city":"rome"}',1000064.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',40,0,'{"seat":1,"do":"draw"}',1000064.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',41,0,'{"seat":1,"do":"discard","city":"shanghai"}',1000064.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',42,0,'{"seat":2,"do":"play","cities":["hong-kong","beijing","osaka"],"by":"bot"}',1000066.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',43,0,'{"seat":0,"do":"draw"}',1000066.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',44,0,'{"seat":0,"do":"discard","city":"vancouver"}',1000066.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',45,0,'{"seat":1,"do":"play","cities":["athens","cairo","beirut"]}',1000066.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',46,0,'{"seat":2,"do":"draw","by":"bot"}',1000068.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',47,0,'{"seat":2,"do":"discard","city":"buenos-aires","by":"bot"}',1000069.5);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',48,0,'{"seat":0,"do":"draw"}',1000070.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',49,0,'{"seat":0,"do":"discard","city":"melbourne"}',1000070.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',50,0,'{"seat":1,"do":"draw"}',1000070.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',51,0,'{"seat":1,"do":"discard","city":"stockholm"}',1000070.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',52,0,'{"seat":2,"do":"draw","by":"bot"}',1000072.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',53,0,'{"seat":2,"do":"discard","city":"london","by":"bot"}',1000073.5);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',54,0,'{"seat":0,"do":"draw"}',1000074.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',55,0,'{"seat":0,"do":"discard","city":"sapporo"}',1000074.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',56,0,'{"seat":1,"do":"draw"}',1000074.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',57,0,'{"seat":1,"do":"discard","city":"los-angeles"}',1000074.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',58,0,'{"seat":2,"do":"draw","by":"bot"}',1000076.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',59,0,'{"seat":2,"do":"discard","city":"dakar","by":"bot"}',1000077.5);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',60,0,'{"seat":0,"do":"play","cities":["dubai"]}',1000078.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',61,0,'{"seat":1,"do":"draw"}',1000078.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',62,0,'{"seat":1,"do":"discard","city":"baghdad"}',1000078.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',63,0,'{"seat":2,"do":"draw","by":"bot"}',1000080.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',64,0,'{"seat":2,"do":"discard","city":"cape-town","by":"bot"}',1000081.5);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',65,0,'{"seat":0,"do":"draw"}',1000082.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',66,0,'{"seat":0,"do":"discard","city":"zurich"}',1000082.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',67,0,'{"seat":1,"do":"play","cities":["tunis"]}',1000082.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',68,0,'{"seat":2,"do":"draw","by":"bot"}',1000084.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',69,0,'{"seat":2,"do":"discard","city":"port-of-spain","by":"bot"}',1000085.5);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',70,0,'{"seat":0,"do":"draw"}',1000086.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',71,0,'{"seat":0,"do":"discard","city":"manila"}',1000086.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',72,0,'{"seat":1,"do":"draw"}',1000086.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',73,0,'{"seat":1,"do":"discard","city":"karachi"}',1000086.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',74,0,'{"seat":2,"do":"play","cities":["washington"],"by":"bot"}',1000088.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',75,0,'{"seat":0,"do":"draw"}',1000088.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',76,0,'{"seat":0,"do":"discard","city":"lima"}',1000088.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',77,0,'{"seat":1,"do":"play","cities":["auckland"]}',1000088.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',78,0,'{"seat":2,"do":"draw","by":"bot"}',1000090.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',79,0,'{"seat":2,"do":"discard","city":"kinshasa","by":"bot"}',1000091.5);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',80,0,'{"seat":0,"do":"draw"}',1000092.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',81,0,'{"seat":0,"do":"discard","city":"rome"}',1000092.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',82,1,'{"seat":0,"do":"ready"}',1000092.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',0,0,'{"seat":0,"do":"ready"}',1000092.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',1,0,'{"seat":1,"do":"ready"}',1000092.0);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',83,1,'{"seat":2,"do":"ready","by":"bot"}',1000092.5);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',2,0,'{"seat":2,"do":"ready","by":"bot"}',1000093.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',3,0,'{"seat":1,"do":"draw"}',1000093.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',4,0,'{"seat":1,"do":"discard","city":"beijing"}',1000093.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',5,0,'{"seat":2,"do":"play","cities":["montreal","toronto","boston"],"by":"bot"}',1000095.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',6,0,'{"seat":2,"do":"take","pile":"draw","by":"bot"}',1000096.5);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',7,0,'{"seat":0,"do":"draw"}',1000097.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',8,0,'{"seat":0,"do":"discard","city":"amsterdam"}',1000097.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',9,0,'{"seat":1,"do":"draw"}',1000097.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',10,0,'{"seat":1,"do":"discard","city":"san-francisco"}',1000097.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',11,0,'{"seat":2,"do":"draw","by":"bot"}',1000099.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',12,0,'{"seat":2,"do":"discard","city":"dubai","by":"bot"}',1000100.5);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',13,0,'{"seat":0,"do":"draw"}',1000101.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',14,0,'{"seat":0,"do":"discard","city":"osaka"}',1000101.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',15,0,'{"seat":1,"do":"draw"}',1000101.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',16,0,'{"seat":1,"do":"discard","city":"panama-city"}',1000101.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',17,0,'{"seat":2,"do":"draw","by":"bot"}',1000103.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',18,0,'{"seat":2,"do":"discard","city":"athens","by":"bot"}',1000104.5);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',19,0,'{"seat":0,"do":"draw"}',1000105.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',20,0,'{"seat":0,"do":"discard","city":"lagos"}',1000105.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',21,0,'{"seat":1,"do":"draw"}',1000105.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',22,0,'{"seat":1,"do":"discard","city":"los-angeles"}',1000105.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',23,0,'{"seat":2,"do":"draw","by":"bot"}',1000107.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',24,0,'{"seat":2,"do":"discard","city":"bogota","by":"bot"}',1000108.5);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',25,0,'{"seat":0,"do":"draw"}',1000109.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',26,0,'{"seat":0,"do":"discard","city":"shanghai"}',1000109.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',27,0,'{"seat":1,"do":"draw"}',1000109.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',28,0,'{"seat":1,"do":"discard","city":"johannesburg"}',1000109.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',29,0,'{"seat":2,"do":"add","city":"chicago","network":0,"by":"bot"}',1000111.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',30,0,'{"seat":2,"do":"invite","whom":0,"network":0,"by":"bot"}',1000112.5);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',31,0,'{"seat":2,"do":"take","pile":"draw","by":"bot"}',1000112.5);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',32,0,'{"seat":0,"do":"draw"}',1000113.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',33,0,'{"seat":0,"do":"discard","city":"havana"}',1000113.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',34,0,'{"seat":1,"do":"play","cities":["london","paris","dublin"]}',1000113.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',35,0,'{"seat":1,"do":"take","pile":"draw"}',1000113.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',36,0,'{"seat":2,"do":"add","city":"new-york","network":0,"by":"bot"}',1000115.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',37,0,'{"seat":2,"do":"take","pile":"draw","by":"bot"}',1000116.5);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',38,0,'{"seat":0,"do":"draw"}',1000117.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',39,0,'{"seat":0,"do":"discard","city":"honolulu"}',1000117.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',40,0,'{"seat":1,"do":"add","city":"gibraltar","network":1}',1000117.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',41,0,'{"seat":1,"do":"invite","whom":0,"network":1}',1000117.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',42,0,'{"seat":1,"do":"take","pile":"draw"}',1000117.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',43,0,'{"seat":2,"do":"play","cities":["auckland","sydney","perth"],"by":"bot"}',1000119.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',44,0,'{"seat":2,"do":"take","pile":"draw","by":"bot"}',1000120.5);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',45,0,'{"seat":0,"do":"add","city":"tunis","network":1}',1000121.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',46,0,'{"seat":0,"do":"take","pile":"draw"}',1000121.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',47,0,'{"seat":1,"do":"add","city":"beirut","network":1}',1000121.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',48,0,'{"seat":1,"do":"take","pile":"draw"}',1000121.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',49,0,'{"seat":2,"do":"draw","by":"bot"}',1000123.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',50,0,'{"seat":2,"do":"discard","city":"addis-ababa","by":"bot"}',1000124.5);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',51,0,'{"seat":0,"do":"add","city":"stockholm","network":1}',1000125.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',52,0,'{"seat":0,"do":"take","pile":"draw"}',1000125.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',53,0,'{"seat":1,"do":"draw"}',1000125.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',54,0,'{"seat":1,"do":"discard","city":"prague"}',1000125.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',55,0,'{"seat":2,"do":"draw","by":"bot"}',1000127.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',56,0,'{"seat":2,"do":"discard","city":"berlin","by":"bot"}',1000128.5);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',57,0,'{"seat":0,"do":"add","city":"algiers","network":1}',1000129.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',58,0,'{"seat":0,"do":"take","pile":"draw"}',1000129.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',59,0,'{"seat":1,"do":"draw"}',1000129.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',60,0,'{"seat":1,"do":"discard","city":"vancouver"}',1000129.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',61,0,'{"seat":2,"do":"draw","by":"bot"}',1000131.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',62,0,'{"seat":2,"do":"discard","city":"vladivostok","by":"bot"}',1000132.5);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',63,0,'{"seat":0,"do":"add","city":"rome","network":1}',1000133.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',64,0,'{"seat":0,"do":"take","pile":"draw"}',1000133.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',65,0,'{"seat":1,"do":"draw"}',1000133.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',66,0,'{"seat":1,"do":"discard","city":"bangkok"}',1000133.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',67,0,'{"seat":2,"do":"add","city":"washington","network":0,"by":"bot"}',1000135.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',68,0,'{"seat":2,"do":"take","pile":"draw","by":"bot"}',1000136.5);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',69,0,'{"seat":0,"do":"draw"}',1000137.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',70,0,'{"seat":0,"do":"discard","city":"santiago"}',1000137.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',71,0,'{"seat":1,"do":"draw"}',1000137.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',72,0,'{"seat":1,"do":"discard","city":"san-francisco"}',1000137.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',73,0,'{"seat":2,"do":"draw","by":"bot"}',1000139.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',74,0,'{"seat":2,"do":"discard","city":"amman","by":"bot"}',1000140.5);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',75,0,'{"seat":0,"do":"add","city":"amsterdam","network":1}',1000141.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',76,0,'{"seat":0,"do":"take","pile":"draw"}',1000141.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',77,0,'{"seat":1,"do":"draw"}',1000141.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',78,0,'{"seat":1,"do":"discard","city":"panama-city"}',1000141.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',79,0,'{"seat":2,"do":"draw","by":"bot"}',1000143.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',80,0,'{"seat":2,"do":"discard","city":"dubai","by":"bot"}',1000144.5);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',81,0,'{"seat":0,"do":"draw"}',1000145.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',82,0,'{"seat":0,"do":"discard","city":"guadalajara"}',1000145.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',83,0,'{"seat":1,"do":"draw"}',1000145.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',84,0,'{"seat":1,"do":"discard","city":"los-angeles"}',1000145.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',85,0,'{"seat":2,"do":"draw","by":"bot"}',1000147.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',86,0,'{"seat":2,"do":"discard","city":"athens","by":"bot"}',1000148.5);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',87,0,'{"seat":0,"do":"add","city":"lagos","network":1}',1000149.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',88,0,'{"seat":0,"do":"take","pile":"draw"}',1000149.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',89,0,'{"seat":1,"do":"draw"}',1000149.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',90,0,'{"seat":1,"do":"discard","city":"johannesburg"}',1000149.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',91,0,'{"seat":2,"do":"draw","by":"bot"}',1000151.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',92,0,'{"seat":2,"do":"discard","city":"tehran","by":"bot"}',1000152.5);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',84,1,'{"seat":1,"do":"ready","by":"stand-in"}',1000153.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',93,0,'{"seat":0,"do":"draw"}',1000153.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',94,0,'{"seat":0,"do":"discard","city":"osaka"}',1000153.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',95,1,'{"seat":0,"do":"ready"}',1000153.0);
INSERT INTO "moves" VALUES('4838b52d044145678573c622f0609fd9',96,1,'{"seat":2,"do":"ready","by":"bot"}',1000153.5);
INSERT INTO "moves" VALUES('8e6cbd8580fa4d568b254a8b1d824903',0,0,'{"seat":2,"do":"ready"}',1000154.0);
INSERT INTO "moves" VALUES('8e6cbd8580fa4d568b254a8b1d824903',1,0,'{"seat":0,"do":"ready"}',1000154.0);
INSERT INTO "moves" VALUES('8e6cbd8580fa4d568b254a8b1d824903',2,0,'{"seat":4,"do":"ready"}',1000154.0);
INSERT INTO "moves" VALUES('8e6cbd8580fa4d568b254a8b1d824903',3,0,'{"seat":1,"do":"ready"}',1000154.0);
INSERT INTO "moves" VALUES('8e6cbd8580fa4d568b254a8b1d824903',4,0,'{"seat":3,"do":"ready"}',1000154.0);
INSERT INTO "moves" VALUES('8e6cbd8580fa4d568b254a8b1d824903',5,0,'{"seat":1,"do":"ask","whom":4,"region":"australasia"}',1000154.5);
INSERT INTO "moves" VALUES('8e6cbd8580fa4d568b254a8b1d824903',6,0,'{"seat":1,"do":"keep","city":"denver"}',1000154.5);
INSERT INTO "moves" VALUES('8e6cbd8580fa4d568b254a8b1d824903',7,0,'{"seat":2,"do":"play","cities":["paris","dublin"]}',1000154.5);
INSERT INTO "moves" VALUES('8e6cbd8580fa4d568b254a8b1d824903',8,0,'{"seat":2,"do":"keep","city":"athens"}',1000154.5);
INSERT INTO "moves" VALUES('8e6cbd8580fa4d568b254a8b1d824903',9,0,'{"seat":3,"do":"ask","whom":1,"region":"pacific-asia"}',1000154.5);
INSERT INTO "moves" VALUES('8e6cbd8580fa4d568b254a8b1d824903',10,0,'{"seat":3,"do":"keep","city":"seoul"}',1000154.5);
INSERT INTO "moves" VALUES('8e6cbd8580fa4d568b254a8b1d824903',11,0,'{"seat":4,"do":"play","cities":["hanoi","bangkok"]}',1000154.5);
INSERT INTO "moves" VALUES('8e6cbd8580fa4d568b254a8b1d824903',12,0,'{"seat":4,"do":"keep","city":"perth"}',1000154.5);
INSERT INTO "moves" VALUES('8e6cbd8580fa4d568b254a8b1d824903',13,0,'{"seat":0,"do":"ask","whom":3,"region":"eastern-europe"}',1000154.5);
INSERT INTO "moves" VALUES('8e6cbd8580fa4d568b254a8b1d824903',14,0,'{"seat":0,"do":"keep","city":"mexico-city"}',1000154.5);
INSERT INTO "moves" VALUES('8e6cbd8580fa4d568b254a8b1d824903',15,0,'{"seat":1,"do":"ask","whom":2,"region":"pacific-north-america"}',1000154.5);
INSERT INTO "moves" VALUES('8e6cbd8580fa4d568b254a8b1d824903',16,0,'{"seat":1,"do":"keep","city":"shanghai"}',1000154.5);
INSERT INTO "moves" VALUES('8e6cbd8580fa4d568b254a8b1d824903',17,0,'{"seat":2,"do":"ask","whom":0,"region":"mediterranea"}',1000154.5);
INSERT INTO "moves" VALUES('8e6cbd8580fa4d568b254a8b1d824903',18,0,'{"seat":2,"do":"keep","city":"johannesburg"}',1000154.5);
INSERT INTO "moves" VALUES('8e6cbd8580fa4d568b254a8b1d824903',19,0,'{"seat":3,"do":"play","cities":["osaka","seoul"]}',1000154.5);
INSERT INTO "moves" VALUES('8e6cbd8580fa4d568b254a8b1d824903',20,0,'{"seat":3,"do":"keep","city":"phnom-penh"}',1000154.5);
INSERT INTO "moves" VALUES('8e6cbd8580fa4d568b254a8b1d824903',21,0,'{"seat":4,"do":"ask","whom":2,"region":"australasia"}',1000154.5);
INSERT INTO "moves" VALUES('8e6cbd8580fa4d568b254a8b1d824903',22,0,'{"seat":4,"do":"keep","city":"tehran"}',1000154.5);
INSERT INTO "moves" VALUES('8e6cbd8580fa4d568b254a8b1d824903',23,0,'{"seat":0,"do":"ask","whom":1,"region":"caribbea"}',1000154.5);
INSERT INTO "moves" VALUES('8e6cbd8580fa4d568b254a8b1d824903',24,0,'{"do":"bell"}',1000154.5);
INSERT INTO "moves" VALUES('8e6cbd8580fa4d568b254a8b1d824903',25,0,'{"seat":1,"do":"ask","whom":2,"region":"pacific-asia"}',1000154.5);
INSERT INTO "moves" VALUES('8e6cbd8580fa4d568b254a8b1d824903',26,0,'{"seat":1,"do":"keep","city":"vancouver"}',1000154.5);
INSERT INTO "moves" VALUES('8e6cbd8580fa4d568b254a8b1d824903',27,0,'{"seat":2,"do":"ask","whom":0,"region":"mediterranea"}',1000154.5);
INSERT INTO "moves" VALUES('8e6cbd8580fa4d568b254a8b1d824903',28,0,'{"seat":2,"do":"keep","city":"berlin"}',1000154.5);
INSERT INTO "moves" VALUES('8e6cbd8580fa4d568b254a8b1d824903',29,0,'{"seat":3,"do":"ask","whom":1,"region":"south-america"}',1000154.5);
INSERT INTO "moves" VALUES('8e6cbd8580fa4d568b254a8b1d824903',30,0,'{"seat":3,"do":"keep","city":"san-francisco"}',1000154.5);
INSERT INTO "moves" VALUES('8e6cbd8580fa4d568b254a8b1d824903',31,0,'{"seat":4,"do":"ask","whom":2,"region":"australasia"}',1000154.5);
INSERT INTO "moves" VALUES('8e6cbd8580fa4d568b254a8b1d824903',32,0,'{"seat":4,"do":"keep","city":"riyadh"}',1000154.5);
INSERT INTO "moves" VALUES('8e6cbd8580fa4d568b254a8b1d824903',33,0,'{"seat":0,"do":"ask","whom":3,"region":"eastern-europe"}',1000154.5);
INSERT INTO "moves" VALUES('8e6cbd8580fa4d568b254a8b1d824903',34,0,'{"seat":0,"do":"keep","city":"port-of-spain"}',1000154.5);
INSERT INTO "moves" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',85,1,'{"seat":2,"do":"play","cities":["johannesburg","lagos","dakar"],"by":"bot"}',1000155.0);
INSERT INTO "moves" VALUES('605620c46db34e53a56e299fa4d7d972',0,0,'{"seat":3,"do":"ready"}',1000155.0);
INSERT INTO "moves" VALUES('605620c46db34e53a56e299fa4d7d972',1,0,'{"seat":0,"do":"ready"}',1000155.0);
INSERT INTO "moves" VALUES('605620c46db34e53a56e299fa4d7d972',2,0,'{"seat":2,"do":"ready"}',1000155.0);
INSERT INTO "moves" VALUES('605620c46db34e53a56e299fa4d7d972',3,0,'{"seat":4,"do":"ready"}',1000155.0);
INSERT INTO "moves" VALUES('605620c46db34e53a56e299fa4d7d972',4,0,'{"seat":1,"do":"ready"}',1000155.0);
INSERT INTO "moves" VALUES('605620c46db34e53a56e299fa4d7d972',5,0,'{"seat":1,"do":"ask","whom":4,"region":"mediterranea"}',1000155.5);
INSERT INTO "moves" VALUES('605620c46db34e53a56e299fa4d7d972',6,0,'{"seat":1,"do":"keep","city":"hanoi"}',1000155.5);
INSERT INTO "moves" VALUES('605620c46db34e53a56e299fa4d7d972',7,0,'{"seat":2,"do":"ask","whom":0,"region":"mediterranea"}',1000155.5);
INSERT INTO "moves" VALUES('605620c46db34e53a56e299fa4d7d972',8,0,'{"seat":3,"do":"ask","whom":1,"region":"eastern-europe"}',1000155.5);
INSERT INTO "moves" VALUES('605620c46db34e53a56e299fa4d7d972',9,0,'{"seat":3,"do":"keep","city":"johannesburg"}',1000155.5);
INSERT INTO "moves" VALUES('605620c46db34e53a56e299fa4d7d972',10,0,'{"seat":4,"do":"ask","whom":2,"region":"western-europe"}',1000155.5);
INSERT INTO "moves" VALUES('605620c46db34e53a56e299fa4d7d972',11,0,'{"seat":4,"do":"keep","city":"jakarta"}',1000155.5);
INSERT INTO "moves" VALUES('605620c46db34e53a56e299fa4d7d972',12,0,'{"seat":0,"do":"ask","whom":3,"region":"africa"}',1000155.5);
INSERT INTO "moves" VALUES('605620c46db34e53a56e299fa4d7d972',13,0,'{"seat":1,"do":"play","cities":["bangkok","hanoi"]}',1000155.5);
INSERT INTO "moves" VALUES('605620c46db34e53a56e299fa4d7d972',14,0,'{"seat":1,"do":"keep","city":"kingston"}',1000155.5);
INSERT INTO "moves" VALUES('605620c46db34e53a56e299fa4d7d972',15,0,'{"seat":2,"do":"ask","whom":0,"region":"australasia"}',1000155.5);
INSERT INTO "moves" VALUES('605620c46db34e53a56e299fa4d7d972',16,0,'{"seat":2,"do":"keep","city":"bogota"}',1000155.5);
INSERT INTO "moves" VALUES('605620c46db34e53a56e299fa4d7d972',17,0,'{"seat":3,"do":"ask","whom":1,"region":"eastern-europe"}',1000155.5);
INSERT INTO "moves" VALUES('605620c46db34e53a56e299fa4d7d972',18,0,'{"seat":3,"do":"keep","city":"karachi"}',1000155.5);
INSERT INTO "moves" VALUES('605620c46db34e53a56e299fa4d7d972',19,0,'{"seat":4,"do":"ask","whom":0,"region":"south-east-asia"}',1000155.5);
INSERT INTO "moves" VALUES('605620c46db34e53a56e299fa4d7d972',20,0,'{"seat":4,"do":"keep","city":"port-of-spain"}',1000155.5);
INSERT INTO "moves" VALUES('605620c46db34e53a56e299fa4d7d972',21,0,'{"seat":0,"do":"ask","whom":4,"region":"pacific-asia"}',1000155.5);
INSERT INTO "moves" VALUES('605620c46db34e53a56e299fa4d7d972',22,0,'{"seat":0,"do":"keep","city":"kinshasa"}',1000155.5);
INSERT INTO "moves" VALUES('605620c46db34e53a56e299fa4d7d972',23,0,'{"do":"bell"}',1000155.5);
INSERT INTO "moves" VALUES('605620c46db34e53a56e299fa4d7d972',24,0,'{"seat":1,"do":"ask","whom":4,"region":"mediterranea"}',1000155.5);
INSERT INTO "moves" VALUES('605620c46db34e53a56e299fa4d7d972',25,0,'{"seat":1,"do":"keep","city":"manila"}',1000155.5);
INSERT INTO "moves" VALUES('605620c46db34e53a56e299fa4d7d972',26,0,'{"seat":2,"do":"play","cities":["santiago","bogota"]}',1000155.5);
INSERT INTO "moves" VALUES('605620c46db34e53a56e299fa4d7d972',27,0,'{"seat":2,"do":"keep","city":"havana"}',1000155.5);
INSERT INTO "moves" VALUES('605620c46db34e53a56e299fa4d7d972',28,0,'{"seat":3,"do":"play","cities":["baghdad","karachi"]}',1000155.5);
INSERT INTO "moves" VALUES('605620c46db34e53a56e299fa4d7d972',29,0,'{"seat":3,"do":"keep","city":"mexico-city"}',1000155.5);
INSERT INTO "moves" VALUES('605620c46db34e53a56e299fa4d7d972',30,0,'{"seat":4,"do":"ask","whom":0,"region":"south-east-asia"}',1000155.5);
INSERT INTO "moves" VALUES('605620c46db34e53a56e299fa4d7d972',31,0,'{"seat":4,"do":"keep","city":"seoul"}',1000155.5);
INSERT INTO "moves" VALUES('605620c46db34e53a56e299fa4d7d972',32,0,'{"seat":0,"do":"play","cities":["kinshasa"]}',1000155.5);
INSERT INTO "moves" VALUES('605620c46db34e53a56e299fa4d7d972',33,0,'{"seat":0,"do":"keep","city":"boston"}',1000155.5);
INSERT INTO "moves" VALUES('32ec94d47b0e4c53b23835d5255de4b9',0,0,'{"seat":3,"do":"ready"}',1000156.5);
INSERT INTO "moves" VALUES('32ec94d47b0e4c53b23835d5255de4b9',1,0,'{"seat":2,"do":"ready"}',1000156.5);
INSERT INTO "moves" VALUES('32ec94d47b0e4c53b23835d5255de4b9',2,0,'{"seat":1,"do":"ready"}',1000156.5);
INSERT INTO "moves" VALUES('32ec94d47b0e4c53b23835d5255de4b9',3,0,'{"seat":0,"do":"ready"}',1000156.5);
CREATE TABLE people (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT pk_people PRIMARY KEY (id)
);
INSERT INTO "people" VALUES('02e84ada3424409d836fb50f35e9f9fd','Cheery Hare',1000000.0);
INSERT INTO "people" VALUES('e8e36c3c43d84e8aa4cb99bc4261b7b4','Björn',1000000.0);
INSERT INTO "people" VALUES('03f43c645bb24fbf8407cb49562ec740','Frosty Orca',1000000.0);
INSERT INTO "people" VALUES('076e0a729ace481f9a8b8a3a06616ea6','Eager Tiger',1000037.0);
INSERT INTO "people" VALUES('1d95fe181a044e96af5763ef03e7c974','Björn',1000037.0);
INSERT INTO "people" VALUES('0c6f08c7d80f46d0be34438bfbc545a2','Daring Heron',1000037.0);
INSERT INTO "people" VALUES('ed1cbac10e154ffeb1972496ad6cbf7a','Jolly Hare',1000092.0);
INSERT INTO "people" VALUES('23d4d15d43d845e69edce11eb902bfc8','Björn',1000092.0);
INSERT INTO "people" VALUES('679b1d5891b442ad9502e70410b52c94','Lively Tiger',1000092.0);
INSERT INTO "people" VALUES('af04a9a69900490f8d038ba58b54f1b0','Merry Badger',1000153.0);
INSERT INTO "people" VALUES('a83d3d9a85024501b9e38baa3bd0814d','Eager Moose',1000153.0);
INSERT INTO "people" VALUES('f42f3f87deb74db78dc3d8be6c4086ae','Sunny Seal',1000153.0);
INSERT INTO "people" VALUES('54103e8bf5e14309882b6585a5c8aaeb','Gentle Lark',1000153.0);
INSERT INTO "people" VALUES('75f81d196f574126bab7ee3947c3836d','Brave Fox',1000153.0);
INSERT INTO "people" VALUES('e8a0db3ff8f84e7981e7ce43247511c8','Nimble Hare',1000153.0);
INSERT INTO "people" VALUES('6773ce73dd7f4906b6962b65f5cc671a','Snowy Finch',1000153.0);
INSERT INTO "people" VALUES('27e8ef46568f4faea2607de69f929922','',1000156.0);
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
	pins JSON DEFAULT '[]' NOT NULL, 
	CONSTRAINT pk_placings PRIMARY KEY (tournament_id, round, pupil_id), 
	CONSTRAINT fk_placings_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE, 
	CONSTRAINT fk_placings_pupil_id FOREIGN KEY(pupil_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "placings" VALUES('020a24fd2b74460b8ce0eeeac3a714b6',1,'54103e8bf5e14309882b6585a5c8aaeb','8e6cbd8580fa4d568b254a8b1d824903',1,0,'[2, 0, 2, 2, 2]',5,0,0,'[0, 0, 0, 0, 0]');
INSERT INTO "placings" VALUES('020a24fd2b74460b8ce0eeeac3a714b6',1,'e8a0db3ff8f84e7981e7ce43247511c8','8e6cbd8580fa4d568b254a8b1d824903',1,1,'[2, 0, 2, 2, 2]',6,0,0,'[0, 0, 0, 0, 0]');
INSERT INTO "placings" VALUES('020a24fd2b74460b8ce0eeeac3a714b6',1,'f42f3f87deb74db78dc3d8be6c4086ae','8e6cbd8580fa4d568b254a8b1d824903',1,2,'[2, 0, 2, 2, 2]',6,0,0,'[0, 0, 0, 0, 0]');
INSERT INTO "placings" VALUES('020a24fd2b74460b8ce0eeeac3a714b6',1,'6773ce73dd7f4906b6962b65f5cc671a','8e6cbd8580fa4d568b254a8b1d824903',1,3,'[2, 0, 2, 2, 2]',6,0,0,'[0, 0, 0, 0, 0]');
INSERT INTO "placings" VALUES('020a24fd2b74460b8ce0eeeac3a714b6',1,'75f81d196f574126bab7ee3947c3836d','8e6cbd8580fa4d568b254a8b1d824903',1,4,'[2, 0, 2, 2, 2]',6,0,0,'[0, 0, 0, 0, 0]');
INSERT INTO "placings" VALUES('e2c1c94eb7a3469aa01cc21c64f5560f',1,'54103e8bf5e14309882b6585a5c8aaeb','605620c46db34e53a56e299fa4d7d972',1,0,'[3, 2, 4, 2, 0]',5,0,0,'[0, 0, 0, 0, 0]');
INSERT INTO "placings" VALUES('e2c1c94eb7a3469aa01cc21c64f5560f',1,'6773ce73dd7f4906b6962b65f5cc671a','605620c46db34e53a56e299fa4d7d972',1,1,'[3, 2, 4, 2, 0]',6,0,0,'[0, 0, 0, 0, 0]');
INSERT INTO "placings" VALUES('e2c1c94eb7a3469aa01cc21c64f5560f',1,'75f81d196f574126bab7ee3947c3836d','605620c46db34e53a56e299fa4d7d972',1,2,'[3, 2, 4, 2, 0]',5,0,0,'[0, 0, 0, 0, 0]');
INSERT INTO "placings" VALUES('e2c1c94eb7a3469aa01cc21c64f5560f',1,'f42f3f87deb74db78dc3d8be6c4086ae','605620c46db34e53a56e299fa4d7d972',1,3,'[3, 2, 4, 2, 0]',6,0,0,'[0, 0, 0, 0, 0]');
INSERT INTO "placings" VALUES('e2c1c94eb7a3469aa01cc21c64f5560f',1,'e8a0db3ff8f84e7981e7ce43247511c8','605620c46db34e53a56e299fa4d7d972',1,4,'[3, 2, 4, 2, 0]',6,0,0,'[0, 0, 0, 0, 0]');
INSERT INTO "placings" VALUES('e2c1c94eb7a3469aa01cc21c64f5560f',2,'6773ce73dd7f4906b6962b65f5cc671a','32ec94d47b0e4c53b23835d5255de4b9',1,0,'[]',0,0,0,'[]');
INSERT INTO "placings" VALUES('e2c1c94eb7a3469aa01cc21c64f5560f',2,'e8a0db3ff8f84e7981e7ce43247511c8','32ec94d47b0e4c53b23835d5255de4b9',1,1,'[]',0,0,0,'[]');
INSERT INTO "placings" VALUES('e2c1c94eb7a3469aa01cc21c64f5560f',2,'75f81d196f574126bab7ee3947c3836d','32ec94d47b0e4c53b23835d5255de4b9',1,2,'[]',0,0,0,'[]');
INSERT INTO "placings" VALUES('e2c1c94eb7a3469aa01cc21c64f5560f',2,'f42f3f87deb74db78dc3d8be6c4086ae','32ec94d47b0e4c53b23835d5255de4b9',1,3,'[]',0,0,0,'[]');
INSERT INTO "placings" VALUES('e2c1c94eb7a3469aa01cc21c64f5560f',2,'54103e8bf5e14309882b6585a5c8aaeb','32ec94d47b0e4c53b23835d5255de4b9',1,3,'[]',0,0,0,'[]');
CREATE TABLE presences (
	worker_id VARCHAR NOT NULL, 
	tab VARCHAR NOT NULL, 
	venue_id VARCHAR NOT NULL, 
	who VARCHAR NOT NULL, 
	"view" VARCHAR NOT NULL, 
	CONSTRAINT pk_presences PRIMARY KEY (worker_id, tab), 
	CONSTRAINT fk_presences_worker_id FOREIGN KEY(worker_id) REFERENCES workers (id) ON DELETE CASCADE
);
INSERT INTO "presences" VALUES('6d1a82fa800647bda0affdfbafab2484','9c4b2a24df4a0f1d81bc9f2851405c45ac794ce229fd8dc7edcbdacfdcf46b1e','57b7379198eb41fd942f1212994cb18e','02e84ada3424409d836fb50f35e9f9fd','own');
INSERT INTO "presences" VALUES('6d1a82fa800647bda0affdfbafab2484','b7bc1f313b50f8c1c58138084f0e4b11079cd3a273e6b78208de35093afafd56','57b7379198eb41fd942f1212994cb18e','e8e36c3c43d84e8aa4cb99bc4261b7b4','own');
INSERT INTO "presences" VALUES('6d1a82fa800647bda0affdfbafab2484','661d3485ed138f8304ff969c5a972cfee30b82c7258ee47b3849dbc285bc0643','57b7379198eb41fd942f1212994cb18e','03f43c645bb24fbf8407cb49562ec740','own');
INSERT INTO "presences" VALUES('6d1a82fa800647bda0affdfbafab2484','a40850a1d306864f3cdc14d35d487c8317f56b77f02f2077b3fd13b409aa08c1','214b340df55e42fba0f92c404a3b48ce','076e0a729ace481f9a8b8a3a06616ea6','own');
INSERT INTO "presences" VALUES('6d1a82fa800647bda0affdfbafab2484','43d46ef64dbb3ed0f39cae1929295e41808d3dc469be6c6b06832070f59c4956','214b340df55e42fba0f92c404a3b48ce','1d95fe181a044e96af5763ef03e7c974','own');
INSERT INTO "presences" VALUES('6d1a82fa800647bda0affdfbafab2484','acdcb8274ae4f0f01ea9a51de9dff9fc3d457b0432dfd6f4ef31ce07db36c28c','214b340df55e42fba0f92c404a3b48ce','0c6f08c7d80f46d0be34438bfbc545a2','own');
INSERT INTO "presences" VALUES('6d1a82fa800647bda0affdfbafab2484','afc90fa46187ac828a0d565d51a1c90012451c8ac34c7d6e6beb677c53297550','261ada0af0274a0bb016726a449f27b4','ed1cbac10e154ffeb1972496ad6cbf7a','own');
INSERT INTO "presences" VALUES('6d1a82fa800647bda0affdfbafab2484','40c3ddf59a53b110d46e71c883be678ad20e778fcdabf7c4617ab5df21b0ed02','261ada0af0274a0bb016726a449f27b4','23d4d15d43d845e69edce11eb902bfc8','own');
INSERT INTO "presences" VALUES('6d1a82fa800647bda0affdfbafab2484','abbd4a2e096267139b63253f7d3ecfae361ba5cd9b728593abaf69b2affd7bc8','261ada0af0274a0bb016726a449f27b4','679b1d5891b442ad9502e70410b52c94','own');
INSERT INTO "presences" VALUES('6d1a82fa800647bda0affdfbafab2484','11c1c5e32fd4a7de55053dc9e8df0138fcdb78c84909649717efe0b0c4d484fa','1393d8dbfe484e08ba5dca2d27bba868','448d7806fb667570abe36561cdf64959825ed498da5eb6cdc9ede4a3888c246e','console');
INSERT INTO "presences" VALUES('6d1a82fa800647bda0affdfbafab2484','3799017ee7a3e0510f3dcddcc42ec01347fc247843f670ea907503e6acf7a656','1393d8dbfe484e08ba5dca2d27bba868','cd9d6749045a6d212bab38731505dbbaa39a7c31f6827da805c1dc3960fd7842','own');
INSERT INTO "presences" VALUES('6d1a82fa800647bda0affdfbafab2484','ec8999e30f633051ddbf5e4087e1850d8011cdb60963b731cb8c58f36b6a9c2a','1393d8dbfe484e08ba5dca2d27bba868','38c84494beec862ca19fc01550bfbccd99d06b6aa4d2da5f91b8678df9119b7a','own');
INSERT INTO "presences" VALUES('6d1a82fa800647bda0affdfbafab2484','45e0f7d6fbcaa4184c08d509bf9d57ec7d105f54d81cc8aba0d6d950ba80a28d','1393d8dbfe484e08ba5dca2d27bba868','7ea78f62545874a2da850c9c98315f4e585c330842fb02723fa64a0f68c34cf2','own');
INSERT INTO "presences" VALUES('6d1a82fa800647bda0affdfbafab2484','4e053da7f88246a2d7c3a803d9bf17d23df9d8aee6a3d7891cdb50f4f1248eaf','1393d8dbfe484e08ba5dca2d27bba868','cb89980a805e1287b4b067ff8d3ec4816d46c5e5179f4415918d2ddb5d1a08b0','own');
INSERT INTO "presences" VALUES('6d1a82fa800647bda0affdfbafab2484','78521ac122db869f3c77320330e5bde8ce4b086e2b2dd24702a3c63d754f8ea5','1393d8dbfe484e08ba5dca2d27bba868','9c932cafbd81d5323b10abd8940ffacc2caf1e5623e99b4ce605e503fa0a3534','own');
INSERT INTO "presences" VALUES('6d1a82fa800647bda0affdfbafab2484','9ff02f527651b3b7c24cc849ee6833218508fbceefc17c0da4fd44ac390e5dd4','1393d8dbfe484e08ba5dca2d27bba868','bc47b9cc3ad5c6bde1687ee12b13bc0defec159ef7796ff1170b2821e82f2f10','own');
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
INSERT INTO "rooms" VALUES('57b7379198eb41fd942f1212994cb18e','WCRHN','02e84ada3424409d836fb50f35e9f9fd',1,'fish',1,'{}',60,'{"beginner": true, "explorer": "fun", "hints": true, "harder": false}','11dbdc0044134894a58c19c5685fa777',NULL,1000000.0,NULL,1000000.0,1000000.0,10,'world',0.0);
INSERT INTO "rooms" VALUES('214b340df55e42fba0f92c404a3b48ce','DVRBX','076e0a729ace481f9a8b8a3a06616ea6',1,'rummy',3,'{}',60,'{"beginner": true, "explorer": "fun", "hints": true, "harder": false}','9e99275dc4c84a7b93dc8c6e5e973d07',NULL,1000037.0,NULL,1000037.0,1000092.0,12,'world',92.0);
INSERT INTO "rooms" VALUES('261ada0af0274a0bb016726a449f27b4','PTJVM','ed1cbac10e154ffeb1972496ad6cbf7a',1,'connections',3,'{}',259200,'{"beginner": true, "explorer": "fun", "hints": true, "harder": false}','4838b52d044145678573c622f0609fd9',NULL,1000092.0,NULL,1000092.0,1000153.0,12,'world',153.0);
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
INSERT INTO "seats" VALUES('11dbdc0044134894a58c19c5685fa777',0,'02e84ada3424409d836fb50f35e9f9fd',NULL,'Cheery Hare',NULL,NULL,0,NULL,NULL,NULL,1000037.0,0,'{"asked":["barcelona","port-of-spain"],"city":"port-of-spain","answers":0,"answer":null,"last":null,"journey":{"new":["anchorage","guatemala-city","halifax","jakarta","los-angeles","osaka","phnom-penh","santo-domingo","seoul","toronto","yangon"],"bests":[],"placed":0,"stamped":false}}',1,'[1,0]','[{"yangon":"passed","jakarta":"passed","seoul":"passed","osaka":"passed","phnom-penh":"passed","halifax":"passed","toronto":"passed","guatemala-city":"passed","santo-domingo":"passed","los-angeles":"passed","anchorage":"passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('11dbdc0044134894a58c19c5685fa777',1,'e8e36c3c43d84e8aa4cb99bc4261b7b4',NULL,'Björn',NULL,NULL,0,NULL,NULL,NULL,1000037.0,0,'{"asked":["barcelona","port-of-spain"],"city":"","answers":0,"answer":null,"last":null,"journey":{"new":["bangkok","havana","kingston","manila","paris","perth","port-moresby","stockholm","wellington","zurich"],"bests":[],"placed":0,"stamped":false}}',1,'[1,0]','[{"paris":"passed","stockholm":"passed","port-moresby":"passed","perth":"passed","bangkok":"passed","manila":"passed","zurich":"passed","wellington":"passed","kingston":"passed","havana":"passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('11dbdc0044134894a58c19c5685fa777',2,NULL,'easy','Cosy Owl',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{"asked":[],"city":"","answers":0,"answer":null,"last":null,"journey":null}',1,'[]','[{"athens":"wrong","tunis":"wrong","algiers":"wrong","buenos-aires":"right","quito":"wrong","lagos":"right","nairobi":"right","addis-ababa":"right","vancouver":"wrong","san-francisco":"wrong","suva":"right","melbourne":"wrong"}]',NULL,0,0);
INSERT INTO "seats" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',0,'076e0a729ace481f9a8b8a3a06616ea6',NULL,'Eager Tiger',NULL,NULL,1,NULL,NULL,NULL,NULL,0,'{"asked":["dakar","washington","shanghai"],"city":"shanghai","answers":0,"answer":null,"last":null,"journey":{"new":["dubai","guatemala-city","havana","kingston","mumbai","riyadh","santo-domingo","tehran"],"bests":[],"placed":0,"stamped":false}}',1,'[1,84]','[{"mumbai":"passed","tehran":"passed","riyadh":"passed","havana":"passed","guatemala-city":"passed","kingston":"passed","santo-domingo":"passed","dubai":"passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',1,'1d95fe181a044e96af5763ef03e7c974',NULL,'Björn',NULL,NULL,1,NULL,NULL,NULL,NULL,0,'{"asked":["havana","melbourne","los-angeles","tokyo","sapporo","port-moresby"],"city":"port-moresby","answers":0,"answer":null,"last":null,"journey":{"new":["athens","auckland","beirut","cairo","perth","port-moresby","sydney","tunis"],"bests":[],"placed":0,"stamped":false}}',1,'[1,84]','[{"sydney":"passed","perth":"passed","port-moresby":"passed","athens":"passed","cairo":"passed","beirut":"passed","tunis":"passed","auckland":"passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07',2,NULL,'easy','Lucky Falcon',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{"asked":[],"city":"","answers":0,"answer":null,"last":null,"journey":null}',1,'[]','[{"atlanta":"wrong","montreal":"wrong","boston":"right","new-york":"right","hong-kong":"right","beijing":"wrong","osaka":"wrong","washington":"wrong"},{"johannesburg":"right","lagos":"wrong","dakar":"wrong"}]',NULL,0,0);
INSERT INTO "seats" VALUES('4838b52d044145678573c622f0609fd9',0,'ed1cbac10e154ffeb1972496ad6cbf7a',NULL,'Jolly Hare',NULL,NULL,1,NULL,NULL,NULL,NULL,0,'{"asked":["paris","shanghai","port-moresby","santiago"],"city":"santiago","answers":0,"answer":null,"last":null,"journey":{"new":["algiers","amsterdam","lagos","rome","stockholm","tunis"],"bests":[],"placed":0,"stamped":false}}',1,'[2,0]','[{"tunis":"passed","stockholm":"passed","algiers":"passed","rome":"passed","amsterdam":"passed","lagos":"passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('4838b52d044145678573c622f0609fd9',1,'23d4d15d43d845e69edce11eb902bfc8',NULL,'Björn',NULL,NULL,1,NULL,NULL,NULL,NULL,0,'{"asked":["buenos-aires","san-francisco","jakarta","addis-ababa"],"city":"addis-ababa","answers":0,"answer":null,"last":null,"journey":{"new":["beirut","dublin","gibraltar","london","paris"],"bests":[],"placed":0,"stamped":false}}',1,'[2,0]','[{"london":"passed","paris":"passed","dublin":"passed","gibraltar":"passed","beirut":"passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('4838b52d044145678573c622f0609fd9',2,NULL,'easy','Swift Owl',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{"asked":[],"city":"","answers":0,"answer":null,"last":null,"journey":null}',1,'[]','[{"montreal":"wrong","toronto":"wrong","boston":"wrong","chicago":"right","new-york":"wrong","auckland":"wrong","sydney":"right","perth":"wrong","washington":"right"}]',NULL,0,0);
INSERT INTO "seats" VALUES('8e6cbd8580fa4d568b254a8b1d824903',0,'54103e8bf5e14309882b6585a5c8aaeb',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000154.5,0,'{"asked":["barcelona","algiers","tokyo"],"city":"tokyo","answers":0,"answer":null,"last":null,"journey":{"new":["kingston","mexico-city"],"bests":[],"placed":0,"stamped":false}}',1,'[1,0]','[{"kingston":"passed","mexico-city":"passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('8e6cbd8580fa4d568b254a8b1d824903',1,'e8a0db3ff8f84e7981e7ce43247511c8',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000154.5,0,'{"asked":["sydney"],"city":"sydney","answers":0,"answer":null,"last":null,"journey":{"new":[],"bests":[],"placed":0,"stamped":false}}',1,'[1,0]','[]',NULL,0,0);
INSERT INTO "seats" VALUES('8e6cbd8580fa4d568b254a8b1d824903',2,'f42f3f87deb74db78dc3d8be6c4086ae',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000154.5,0,'{"asked":["kyiv"],"city":"kyiv","answers":0,"answer":null,"last":null,"journey":{"new":["dublin","paris"],"bests":[],"placed":1,"stamped":false}}',1,'[1,0]','[{"paris":"passed","dublin":"passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('8e6cbd8580fa4d568b254a8b1d824903',3,'6773ce73dd7f4906b6962b65f5cc671a',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000154.5,0,'{"asked":["tokyo"],"city":"tokyo","answers":0,"answer":null,"last":null,"journey":{"new":["osaka","seoul"],"bests":[],"placed":0,"stamped":false}}',1,'[1,0]','[{"osaka":"passed","seoul":"passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('8e6cbd8580fa4d568b254a8b1d824903',4,'75f81d196f574126bab7ee3947c3836d',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000154.5,0,'{"asked":["paris","jakarta"],"city":"jakarta","answers":0,"answer":null,"last":null,"journey":{"new":["bangkok","hanoi"],"bests":[],"placed":0,"stamped":false}}',2,'[1,0]','[{"hanoi":"passed","bangkok":"passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('605620c46db34e53a56e299fa4d7d972',0,'54103e8bf5e14309882b6585a5c8aaeb',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000155.5,0,'{"asked":["boston","nairobi"],"city":"nairobi","answers":0,"answer":null,"last":null,"journey":{"new":["dakar","kinshasa","lagos"],"bests":["fish"],"placed":0,"stamped":false}}',1,'[1,0]','[{"lagos":"passed","dakar":"passed","kinshasa":"passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('605620c46db34e53a56e299fa4d7d972',1,'6773ce73dd7f4906b6962b65f5cc671a',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000155.5,0,'{"asked":["paris"],"city":"paris","answers":0,"answer":null,"last":null,"journey":{"new":[],"bests":[],"placed":0,"stamped":false}}',1,'[1,0]','[{"bangkok":"passed","hanoi":"passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('605620c46db34e53a56e299fa4d7d972',2,'75f81d196f574126bab7ee3947c3836d',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000155.5,0,'{"asked":["atlanta"],"city":"atlanta","answers":0,"answer":null,"last":null,"journey":{"new":["barcelona","bogota","cairo","santiago"],"bests":["fish"],"placed":0,"stamped":false}}',2,'[1,0]','[{"barcelona":"passed","cairo":"passed","santiago":"passed","bogota":"passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('605620c46db34e53a56e299fa4d7d972',3,'f42f3f87deb74db78dc3d8be6c4086ae',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000155.5,0,'{"asked":["port-moresby"],"city":"port-moresby","answers":0,"answer":null,"last":null,"journey":{"new":["baghdad","karachi"],"bests":[],"placed":1,"stamped":false}}',1,'[1,0]','[{"baghdad":"passed","karachi":"passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('605620c46db34e53a56e299fa4d7d972',4,'e8a0db3ff8f84e7981e7ce43247511c8',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000155.5,0,'{"asked":["phnom-penh"],"city":"phnom-penh","answers":0,"answer":null,"last":null,"journey":{"new":[],"bests":[],"placed":0,"stamped":false}}',1,'[1,0]','[]',NULL,0,0);
INSERT INTO "seats" VALUES('32ec94d47b0e4c53b23835d5255de4b9',0,'6773ce73dd7f4906b6962b65f5cc671a',NULL,'',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{"asked":["valencia"],"city":"valencia","answers":0,"answer":null,"last":null,"journey":null}',1,'[1,0]','[]',NULL,0,0);
INSERT INTO "seats" VALUES('32ec94d47b0e4c53b23835d5255de4b9',1,'e8a0db3ff8f84e7981e7ce43247511c8',NULL,'',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{"asked":["valencia"],"city":"valencia","answers":0,"answer":null,"last":null,"journey":null}',1,'[1,0]','[]',NULL,0,0);
INSERT INTO "seats" VALUES('32ec94d47b0e4c53b23835d5255de4b9',2,'75f81d196f574126bab7ee3947c3836d',NULL,'',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{"asked":["gdansk"],"city":"gdansk","answers":0,"answer":null,"last":null,"journey":null}',2,'[1,0]','[]',NULL,0,0);
INSERT INTO "seats" VALUES('32ec94d47b0e4c53b23835d5255de4b9',3,'f42f3f87deb74db78dc3d8be6c4086ae',NULL,'',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{"asked":["valencia"],"city":"valencia","answers":0,"answer":null,"last":null,"journey":null}',1,'[1,0]','[]','54103e8bf5e14309882b6585a5c8aaeb',0,0);
CREATE TABLE sign_ins (
	id INTEGER NOT NULL, 
	browser VARCHAR NOT NULL, 
	person_id VARCHAR, 
	membership_id VARCHAR, 
	class_id VARCHAR, 
	beside VARCHAR, 
	confirmed_at DOUBLE NOT NULL, 
	proved_at DOUBLE NOT NULL, 
	disowned_at DOUBLE NOT NULL, 
	CONSTRAINT pk_sign_ins PRIMARY KEY (id), 
	CONSTRAINT fk_sign_ins_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT fk_sign_ins_membership_id FOREIGN KEY(membership_id) REFERENCES memberships (id) ON DELETE CASCADE, 
	CONSTRAINT fk_sign_ins_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "sign_ins" VALUES(1,'3d73347c4bf32acb9232d71071f46a90b092ab7355f1c6476258020e574949c5','02e84ada3424409d836fb50f35e9f9fd',NULL,NULL,NULL,0.0,0.0,0.0);
INSERT INTO "sign_ins" VALUES(2,'1f04351d409313510dee9dfcdc7c2ddf7fc9f195bc9d2f57d26d6baa1d5b2dfb','e8e36c3c43d84e8aa4cb99bc4261b7b4',NULL,NULL,NULL,0.0,0.0,0.0);
INSERT INTO "sign_ins" VALUES(3,'78dd27b371713769bdedce9d27c9008f9eb1bbbd4c5948d82e4d1bae5b73b05c','03f43c645bb24fbf8407cb49562ec740',NULL,NULL,NULL,0.0,0.0,0.0);
INSERT INTO "sign_ins" VALUES(4,'60fbec6b35cfc182b5a76196198012d46056b9419d6e3474d22bf581572ef53d','076e0a729ace481f9a8b8a3a06616ea6',NULL,NULL,NULL,0.0,0.0,0.0);
INSERT INTO "sign_ins" VALUES(5,'4c64849a61f42de1f53940cbb405643f7f13a954225961fb16b6b488ec5251f2','1d95fe181a044e96af5763ef03e7c974',NULL,NULL,NULL,0.0,0.0,0.0);
INSERT INTO "sign_ins" VALUES(6,'75c4670204a4a7472b9e2add96c53790837288b58ecc260f94a63857562c38ca','0c6f08c7d80f46d0be34438bfbc545a2',NULL,NULL,NULL,0.0,0.0,0.0);
INSERT INTO "sign_ins" VALUES(7,'a46fb6e3b7951d76f00471ffbedea9b56e1effd451d51f88c1acbae5b4e370db','ed1cbac10e154ffeb1972496ad6cbf7a',NULL,NULL,NULL,0.0,0.0,0.0);
INSERT INTO "sign_ins" VALUES(8,'c77312143c602df241d9adec9bf40676b67cbe33359c929dcf4dee91587464bc','23d4d15d43d845e69edce11eb902bfc8',NULL,NULL,NULL,0.0,0.0,0.0);
INSERT INTO "sign_ins" VALUES(9,'51177b7a6284c810f1713b5865b23d98956a541decaa193b622bd692557b937b','679b1d5891b442ad9502e70410b52c94',NULL,NULL,NULL,0.0,0.0,0.0);
INSERT INTO "sign_ins" VALUES(10,'d470049c73e3350f2da923a2a1cbd4ec8c07b76bed69e2dc639ac3ad0fb96801','af04a9a69900490f8d038ba58b54f1b0',NULL,NULL,NULL,0.0,0.0,0.0);
INSERT INTO "sign_ins" VALUES(11,'448d7806fb667570abe36561cdf64959825ed498da5eb6cdc9ede4a3888c246e','a83d3d9a85024501b9e38baa3bd0814d',NULL,NULL,NULL,0.0,0.0,0.0);
INSERT INTO "sign_ins" VALUES(12,'448d7806fb667570abe36561cdf64959825ed498da5eb6cdc9ede4a3888c246e',NULL,'36d12ee13f264555805a448151aba16c','1393d8dbfe484e08ba5dca2d27bba868',NULL,1000153.0,1000153.0,0.0);
INSERT INTO "sign_ins" VALUES(13,'cd9d6749045a6d212bab38731505dbbaa39a7c31f6827da805c1dc3960fd7842',NULL,'f42f3f87deb74db78dc3d8be6c4086ae','1393d8dbfe484e08ba5dca2d27bba868',NULL,1000153.0,1000153.0,0.0);
INSERT INTO "sign_ins" VALUES(14,'38c84494beec862ca19fc01550bfbccd99d06b6aa4d2da5f91b8678df9119b7a',NULL,'54103e8bf5e14309882b6585a5c8aaeb','1393d8dbfe484e08ba5dca2d27bba868',NULL,1000153.0,1000153.0,0.0);
INSERT INTO "sign_ins" VALUES(15,'7ea78f62545874a2da850c9c98315f4e585c330842fb02723fa64a0f68c34cf2',NULL,'75f81d196f574126bab7ee3947c3836d','1393d8dbfe484e08ba5dca2d27bba868',NULL,1000153.0,1000153.0,0.0);
INSERT INTO "sign_ins" VALUES(16,'cb89980a805e1287b4b067ff8d3ec4816d46c5e5179f4415918d2ddb5d1a08b0',NULL,'e8a0db3ff8f84e7981e7ce43247511c8','1393d8dbfe484e08ba5dca2d27bba868',NULL,1000153.0,1000153.0,0.0);
INSERT INTO "sign_ins" VALUES(17,'9c932cafbd81d5323b10abd8940ffacc2caf1e5623e99b4ce605e503fa0a3534',NULL,'6773ce73dd7f4906b6962b65f5cc671a','1393d8dbfe484e08ba5dca2d27bba868',NULL,1000153.0,1000153.0,0.0);
INSERT INTO "sign_ins" VALUES(18,'bc47b9cc3ad5c6bde1687ee12b13bc0defec159ef7796ff1170b2821e82f2f10',NULL,'e8a0db3ff8f84e7981e7ce43247511c8','1393d8dbfe484e08ba5dca2d27bba868',NULL,1000155.0,1000155.0,0.0);
INSERT INTO "sign_ins" VALUES(19,'cd9d6749045a6d212bab38731505dbbaa39a7c31f6827da805c1dc3960fd7842',NULL,'54103e8bf5e14309882b6585a5c8aaeb','1393d8dbfe484e08ba5dca2d27bba868','f42f3f87deb74db78dc3d8be6c4086ae',1000156.0,1000156.0,0.0);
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
INSERT INTO "tables" VALUES('11dbdc0044134894a58c19c5685fa777','57b7379198eb41fd942f1212994cb18e',NULL,'fish',1,'{}',60,NULL,1,61,1,'11dbdc00.1.over',1000037.0,1000037.0,1000037.3,'{}',NULL,NULL,1000000.0,84,'world','{"beginner":true,"explorer":"fun","hints":true,"harder":false}','4742852877ba14ee');
INSERT INTO "tables" VALUES('9e99275dc4c84a7b93dc8c6e5e973d07','214b340df55e42fba0f92c404a3b48ce',NULL,'rummy',3,'{"set_points":[3,6,10]}',60,NULL,2,86,0,'9e99275d.2.1',1000155.0,1000155.0,NULL,'{}',NULL,1000215.0,1000037.0,124,'world','{"beginner":true,"explorer":"fun","hints":true,"harder":false}','df548481d6305ac9');
INSERT INTO "tables" VALUES('4838b52d044145678573c622f0609fd9','261ada0af0274a0bb016726a449f27b4',NULL,'connections',3,'{}',259200,NULL,2,97,0,'4838b52d.2.last-arrange',1000153.0,1000153.0,NULL,'{}',NULL,1000273.0,1000092.0,134,'world','{"beginner":true,"explorer":"fun","hints":true,"harder":false}','9d0198d2d3b179c9');
INSERT INTO "tables" VALUES('8e6cbd8580fa4d568b254a8b1d824903',NULL,'1393d8dbfe484e08ba5dca2d27bba868','fish',1,'{}',30,20,1,35,1,'8e6cbd85.1.over',1000154.5,1000154.5,NULL,'{}',NULL,NULL,1000154.0,38,'world','{"beginner":true,"explorer":"scored","hints":false,"harder":false}','a6bc3d1b1ac5088c');
INSERT INTO "tables" VALUES('605620c46db34e53a56e299fa4d7d972',NULL,'1393d8dbfe484e08ba5dca2d27bba868','fish',1,'{}',30,20,1,34,1,'605620c4.1.over',1000155.5,1000155.5,NULL,'{}',NULL,NULL,1000155.0,36,'world','{"beginner":true,"explorer":"scored","hints":false,"harder":false}','24b540014547ab6c');
INSERT INTO "tables" VALUES('32ec94d47b0e4c53b23835d5255de4b9',NULL,'1393d8dbfe484e08ba5dca2d27bba868','fish',1,'{}',30,20,1,4,0,'32ec94d4.1.0',1000156.5,1000156.5,NULL,'{}',NULL,1000186.5,1000156.0,6,'51b01900a4c976507cd77aedf9054e44','{"beginner":true,"explorer":"scored","hints":false,"harder":false}','0b4fad17db045760');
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
INSERT INTO "tournaments" VALUES('020a24fd2b74460b8ce0eeeac3a714b6','1393d8dbfe484e08ba5dca2d27bba868',1,'podium',1,1,'["fish"]','["8e6cbd8580fa4d568b254a8b1d824903"]','{"made_for": [[0, 1, 2, 3, 4], [[0, 1]]], "rounds": [[[3, 0, 1, 4, 2]], [[0, 2, 3, 4, 1]], [[2, 4, 0, 3, 1]]]}',360,1000514.5,1,NULL,1000154.0);
INSERT INTO "tournaments" VALUES('e2c1c94eb7a3469aa01cc21c64f5560f','1393d8dbfe484e08ba5dca2d27bba868',2,'playing',2,0,'["fish", "fish"]','["32ec94d47b0e4c53b23835d5255de4b9"]','{"made_for": [[0, 2, 3, 4], []], "rounds": [[[1, 0, 3, 2]], [[2, 1, 0, 3]]]}',360,NULL,0,NULL,1000155.0);
CREATE TABLE uploads (
	person_id VARCHAR NOT NULL, 
	content BLOB NOT NULL, 
	made_at DOUBLE NOT NULL, 
	CONSTRAINT pk_uploads PRIMARY KEY (person_id), 
	CONSTRAINT fk_uploads_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "uploads" VALUES('af04a9a69900490f8d038ba58b54f1b0',X'7B22666F726D6174223A2022636F736D6F706F6C69732D7265636F72642F31222C202267616D65223A202266697368222C2022706C6179657273223A205B224368656572792048617265222C2022426A5C7530306636726E222C2022436F7379204F776C225D2C20226F7074696F6E73223A207B22726F756E6473223A20317D2C202270696E73223A207B2273636F726564223A2066616C73652C2022726F756E6473223A205B5B7B2279616E676F6E223A2022706173736564222C20226A616B61727461223A2022706173736564222C202273656F756C223A2022706173736564222C20226F73616B61223A2022706173736564222C202270686E6F6D2D70656E68223A2022706173736564222C202268616C69666178223A2022706173736564222C2022746F726F6E746F223A2022706173736564222C202267756174656D616C612D63697479223A2022706173736564222C202273616E746F2D646F6D696E676F223A2022706173736564222C20226C6F732D616E67656C6573223A2022706173736564222C2022616E63686F72616765223A2022706173736564227D2C207B227061726973223A2022706173736564222C202273746F636B686F6C6D223A2022706173736564222C2022706F72742D6D6F7265736279223A2022706173736564222C20227065727468223A2022706173736564222C202262616E676B6F6B223A2022706173736564222C20226D616E696C61223A2022706173736564222C20227A7572696368223A2022706173736564222C202277656C6C696E67746F6E223A2022706173736564222C20226B696E6773746F6E223A2022706173736564222C2022686176616E61223A2022706173736564227D2C207B22617468656E73223A202277726F6E67222C202274756E6973223A202277726F6E67222C2022616C6769657273223A202277726F6E67222C20226275656E6F732D6169726573223A20227269676874222C2022717569746F223A202277726F6E67222C20226C61676F73223A20227269676874222C20226E6169726F6269223A20227269676874222C202261646469732D6162616261223A20227269676874222C202276616E636F75766572223A202277726F6E67222C202273616E2D6672616E636973636F223A202277726F6E67222C202273757661223A20227269676874222C20226D656C626F75726E65223A202277726F6E67227D5D5D7D2C2022726F756E6473223A205B7B226465636B223A205B5B227061726973222C20226D657869636F2D63697479225D2C205B226275656E6F732D6169726573222C2022776172736177225D2C205B2276616E636F75766572222C202264656C6869225D2C205B22706F72742D6D6F7265736279222C20226475626169225D2C205B226C61676F73222C20226D756D626169225D2C205B2279616E676F6E222C202272696761225D2C205B2262616E676B6F6B222C20226175636B6C616E64225D2C205B22617468656E73222C2022746F6B796F225D2C205B226A616B61727461222C20226A6F68616E6E657362757267225D2C205B2273656F756C222C2022707261677565225D2C205B2274756E6973222C20227368616E67686169225D2C205B2267756174656D616C612D63697479222C20226B75616C612D6C756D707572225D2C205B226B696E6773746F6E222C2022726F6D65225D2C205B2273616E2D6672616E636973636F222C202277617368696E67746F6E225D2C205B22616D7374657264616D222C20226D6F6E747265616C225D2C205B2268616C69666178222C202273656174746C65225D2C205B2273616F2D7061756C6F222C2022616C6769657273225D2C205B226F73616B61222C2022726979616468225D2C205B2273746F636B686F6C6D222C2022736170706F726F225D2C205B22717569746F222C20226D6F73636F77225D2C205B226265696A696E67222C20227065727468225D2C205B226E6169726F6269222C20226475626C696E225D2C205B2273757661222C2022636169726F225D2C205B226D616E696C61222C2022686F6E672D6B6F6E67225D2C205B226B617261636869222C202261646469732D6162616261225D2C205B22626569727574222C202270686E6F6D2D70656E68225D2C205B227A7572696368222C2022636170652D746F776E225D2C205B22706F72742D6F662D737061696E222C20226D656C626F75726E65225D2C205B2272696F2D64652D6A616E6569726F222C20226C6F732D616E67656C6573225D2C205B2261746C616E7461222C202277656C6C696E67746F6E225D2C205B22746F726F6E746F222C202273616E746961676F225D2C205B22626F676F7461222C20226B696E7368617361225D2C205B2262617263656C6F6E61222C2022686176616E61225D2C205B2268616E6F69222C20226275646170657374225D2C205B2273616E746F2D646F6D696E676F222C20227379646E6579225D2C205B2264616B6172222C202274696A75616E61225D2C205B22627563686172657374222C2022626F73746F6E225D2C205B22616E63686F72616765222C20226B796976225D2C205B2262616768646164222C202264656E766572225D2C205B2273616E2D6A75616E222C202274656872616E225D2C205B226265726C696E222C20226C696D61225D2C205B226C6F6E646F6E222C20226E65772D796F726B225D5D2C20226D6F766573223A205B7B2273656174223A20302C2022646F223A20227265616479227D2C207B2273656174223A20312C2022646F223A20227265616479227D2C207B2273656174223A20322C2022646F223A20227265616479222C20226279223A2022626F74227D2C207B2273656174223A20312C2022646F223A202261736B222C202277686F6D223A20322C2022726567696F6E223A2022706163696669632D61736961227D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A202268616C69666178227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B22617468656E73222C202274756E6973225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A2022616C6769657273222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B2279616E676F6E222C20226A616B61727461225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A20226F73616B61227D2C207B2273656174223A20312C2022646F223A202261736B222C202277686F6D223A20322C2022726567696F6E223A2022706163696669632D61736961227D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A202273746F636B686F6C6D227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B22616C6769657273225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A2022717569746F222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20312C2022726567696F6E223A2022706163696669632D61736961227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B227061726973222C202273746F636B686F6C6D225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A20227065727468227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B226275656E6F732D6169726573222C2022717569746F225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A20226E6169726F6269222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20322C2022726567696F6E223A20226361726962626561227D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A202273757661227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B22706F72742D6D6F7265736279222C20227065727468225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A20226D616E696C61227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B226C61676F73222C20226E6169726F6269225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A202261646469732D6162616261222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20312C2022726567696F6E223A20226175737472616C61736961227D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A202270686E6F6D2D70656E68227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B2262616E676B6F6B222C20226D616E696C61225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A20227A7572696368227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B2261646469732D6162616261225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A20226D656C626F75726E65222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B2270686E6F6D2D70656E68225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A20226C6F732D616E67656C6573227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B227A7572696368225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A202277656C6C696E67746F6E227D2C207B2273656174223A20322C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A2022706163696669632D6E6F7274682D616D6572696361222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20312C2022726567696F6E223A2022706163696669632D6E6F7274682D616D6572696361227D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A2022746F726F6E746F227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B2277656C6C696E67746F6E225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A2022626F676F7461227D2C207B2273656174223A20322C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A20226175737472616C61736961222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20312C2022726567696F6E223A202261746C616E7469632D6E6F7274682D616D6572696361227D2C207B2273656174223A20312C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A2022736F7574682D616D6572696361227D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A2022686176616E61227D2C207B2273656174223A20322C2022646F223A202264726177222C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A202268616E6F69222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20322C2022726567696F6E223A20227765737465726E2D6575726F7065227D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A202273616E746F2D646F6D696E676F227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B226B696E6773746F6E222C2022686176616E61225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A202264616B6172227D2C207B2273656174223A20322C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A2022736F7574682D656173742D61736961222C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A2022626F73746F6E222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B2267756174656D616C612D63697479222C202273616E746F2D646F6D696E676F225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A2022616E63686F72616765227D2C207B2273656174223A20312C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A2022616672696361227D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A202262616768646164227D2C207B2273656174223A20322C2022646F223A202261736B222C202277686F6D223A20312C2022726567696F6E223A2022736F7574682D656173742D61736961222C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A202274656872616E222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B226C6F732D616E67656C6573222C2022616E63686F72616765225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A20226265726C696E227D2C207B2273656174223A20312C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A2022616672696361227D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A20226C6F6E646F6E227D5D7D5D7D',1000153.0);
CREATE TABLE workers (
	id VARCHAR NOT NULL, 
	beat_at DOUBLE NOT NULL, uptime DOUBLE DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_workers PRIMARY KEY (id)
);
INSERT INTO "workers" VALUES('6d1a82fa800647bda0affdfbafab2484',1000156.0,156.0);
CREATE INDEX ix_rooms_due_at ON rooms (due_at);
CREATE INDEX ix_rooms_host_id ON rooms (host_id);
CREATE INDEX ix_tournaments_class_id ON tournaments (class_id);
CREATE INDEX ix_tables_class_id ON tables (class_id);
CREATE INDEX ix_tables_due_at ON tables (due_at);
CREATE INDEX ix_tables_room_id ON tables (room_id);
CREATE INDEX ix_seats_person_id ON seats (person_id);
CREATE INDEX ix_class_decks_class_id ON class_decks (class_id);
CREATE INDEX ix_placings_pupil_id ON placings (pupil_id);
CREATE INDEX ix_final_places_pupil_id ON final_places (pupil_id);
CREATE INDEX ix_classes_due_at ON classes (due_at);
CREATE INDEX ix_presences_venue_id ON presences (venue_id);
CREATE INDEX ix_memberships_person_id ON memberships (person_id);
CREATE INDEX ix_memberships_class_id ON memberships (class_id);
CREATE INDEX ix_credentials_membership_id ON credentials (membership_id);
CREATE INDEX ix_sign_ins_class_id ON sign_ins (class_id);
CREATE INDEX ix_sign_ins_browser ON sign_ins (browser);
CREATE INDEX ix_sign_ins_person_id ON sign_ins (person_id);
CREATE INDEX ix_sign_ins_beside ON sign_ins (beside);
CREATE INDEX ix_sign_ins_membership_id ON sign_ins (membership_id);
CREATE INDEX ix_assignments_class_id ON assignments (class_id);
CREATE INDEX ix_handouts_pupil_id ON handouts (pupil_id);
CREATE INDEX ix_attempts_person_id ON attempts (person_id);
CREATE INDEX ix_attempts_assignment_id ON attempts (assignment_id);
CREATE INDEX ix_attempts_class_id ON attempts (class_id, since);
COMMIT;
