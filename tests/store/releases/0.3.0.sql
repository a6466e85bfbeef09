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
INSERT INTO "answers" VALUES('bc95d8e1c8214fae848e6310d58a6dfd',1,'region','athens','{"right": true, "given": "athens", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,1);
INSERT INTO "answers" VALUES('c3f8a57a21cb4834b3e3d73f80fd5e3c',1,'spot','jakarta','{"right": false, "given": "bangkok", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,2);
INSERT INTO "answers" VALUES('c3f8a57a21cb4834b3e3d73f80fd5e3c',2,'spot','santiago','{"right": false, "given": "santo-domingo", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,3);
INSERT INTO "answers" VALUES('c3f8a57a21cb4834b3e3d73f80fd5e3c',3,'country','kingston','{"right": false, "given": "BS", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,4);
INSERT INTO "answers" VALUES('c3f8a57a21cb4834b3e3d73f80fd5e3c',4,'spot','karachi','{"right": false, "given": "delhi", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,5);
INSERT INTO "answers" VALUES('c3f8a57a21cb4834b3e3d73f80fd5e3c',5,'spot','lagos','{"right": false, "given": "kinshasa", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,6);
INSERT INTO "answers" VALUES('c3f8a57a21cb4834b3e3d73f80fd5e3c',6,'country','tokyo','{"right": false, "given": "CN", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,7);
INSERT INTO "answers" VALUES('c3f8a57a21cb4834b3e3d73f80fd5e3c',7,'spot','berlin','{"right": false, "given": "kyiv", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,8);
INSERT INTO "answers" VALUES('c3f8a57a21cb4834b3e3d73f80fd5e3c',8,'country','bucharest','{"right": false, "given": "ME", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,9);
INSERT INTO "answers" VALUES('c3f8a57a21cb4834b3e3d73f80fd5e3c',9,'spot','port-moresby','{"right": false, "given": "hong-kong", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,10);
INSERT INTO "answers" VALUES('c3f8a57a21cb4834b3e3d73f80fd5e3c',10,'country','boston','{"right": false, "given": "DO", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,11);
INSERT INTO "answers" VALUES('c3f8a57a21cb4834b3e3d73f80fd5e3c',11,'country','rome','{"right": false, "given": "MC", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,12);
INSERT INTO "answers" VALUES('c3f8a57a21cb4834b3e3d73f80fd5e3c',12,'country','denver','{"right": false, "given": "BS", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,13);
INSERT INTO "answers" VALUES('4b6d8120b070479c9948e0031e9cd971',1,'country','warsaw','{"right": true, "given": "warsaw", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,14);
INSERT INTO "answers" VALUES('4b6d8120b070479c9948e0031e9cd971',2,'spot','hanoi','{"right": true, "given": "hanoi", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,15);
INSERT INTO "answers" VALUES('4b6d8120b070479c9948e0031e9cd971',3,'spot','dubai','{"right": true, "given": "dubai", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,16);
INSERT INTO "answers" VALUES('4b6d8120b070479c9948e0031e9cd971',4,'country','tijuana','{"right": false, "given": "HN", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,17);
INSERT INTO "answers" VALUES('4b6d8120b070479c9948e0031e9cd971',5,'spot','osaka','{"right": false, "given": "jakarta", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,18);
INSERT INTO "answers" VALUES('4b6d8120b070479c9948e0031e9cd971',6,'spot','buenos-aires','{"right": false, "given": "kingston", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,19);
INSERT INTO "answers" VALUES('4b6d8120b070479c9948e0031e9cd971',7,'spot','dakar','{"right": false, "given": "berlin", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,20);
INSERT INTO "answers" VALUES('4b6d8120b070479c9948e0031e9cd971',8,'spot','san-juan','{"right": false, "given": "port-of-spain", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,21);
INSERT INTO "answers" VALUES('4b6d8120b070479c9948e0031e9cd971',9,'country','stockholm','{"right": false, "given": "EE", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,22);
INSERT INTO "answers" VALUES('4b6d8120b070479c9948e0031e9cd971',10,'country','beirut','{"right": false, "given": "CY", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,23);
INSERT INTO "answers" VALUES('4b6d8120b070479c9948e0031e9cd971',11,'country','melbourne','{"right": false, "given": "PG", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,24);
INSERT INTO "answers" VALUES('4b6d8120b070479c9948e0031e9cd971',12,'country','atlanta','{"right": false, "given": "BZ", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,25);
INSERT INTO "answers" VALUES('8ac8a714d94547aea30a38e733bffb82',1,'country','mumbai','{"right": true, "given": "mumbai", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,26);
INSERT INTO "answers" VALUES('8ac8a714d94547aea30a38e733bffb82',2,'spot','osaka','{"right": true, "given": "osaka", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,27);
INSERT INTO "answers" VALUES('8ac8a714d94547aea30a38e733bffb82',3,'spot','mexico-city','{"right": true, "given": "mexico-city", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,28);
INSERT INTO "answers" VALUES('8ac8a714d94547aea30a38e733bffb82',4,'spot','seattle','{"right": true, "given": "seattle", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,29);
INSERT INTO "answers" VALUES('8ac8a714d94547aea30a38e733bffb82',5,'country','manila','{"right": true, "given": "manila", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,30);
INSERT INTO "answers" VALUES('8ac8a714d94547aea30a38e733bffb82',6,'country','halifax','{"right": true, "given": "halifax", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,31);
INSERT INTO "answers" VALUES('8ac8a714d94547aea30a38e733bffb82',7,'spot','lagos','{"right": false, "given": "prague", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,32);
INSERT INTO "answers" VALUES('8ac8a714d94547aea30a38e733bffb82',8,'country','rio-de-janeiro','{"right": false, "given": "BO", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,33);
INSERT INTO "answers" VALUES('8ac8a714d94547aea30a38e733bffb82',9,'country','suva','{"right": false, "given": "TV", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,34);
INSERT INTO "answers" VALUES('8ac8a714d94547aea30a38e733bffb82',10,'spot','riga','{"right": false, "given": "rome", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,35);
INSERT INTO "answers" VALUES('8ac8a714d94547aea30a38e733bffb82',11,'country','barcelona','{"right": false, "given": "FR", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,36);
INSERT INTO "answers" VALUES('8ac8a714d94547aea30a38e733bffb82',12,'spot','dublin','{"right": false, "given": "stockholm", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,37);
INSERT INTO "answers" VALUES('94af52abac61463cbb1278f632bb5eaf',1,'country','athens','{"right": true, "given": "athens", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,38);
INSERT INTO "answers" VALUES('94af52abac61463cbb1278f632bb5eaf',2,'spot','shanghai','{"right": true, "given": "shanghai", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,39);
INSERT INTO "answers" VALUES('94af52abac61463cbb1278f632bb5eaf',3,'country','port-of-spain','{"right": true, "given": "port-of-spain", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,40);
INSERT INTO "answers" VALUES('94af52abac61463cbb1278f632bb5eaf',4,'country','lagos','{"right": true, "given": "lagos", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,41);
INSERT INTO "answers" VALUES('94af52abac61463cbb1278f632bb5eaf',5,'spot','perth','{"right": true, "given": "perth", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,42);
INSERT INTO "answers" VALUES('94af52abac61463cbb1278f632bb5eaf',6,'country','riyadh','{"right": true, "given": "riyadh", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,43);
INSERT INTO "answers" VALUES('94af52abac61463cbb1278f632bb5eaf',7,'spot','jakarta','{"right": true, "given": "jakarta", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,44);
INSERT INTO "answers" VALUES('94af52abac61463cbb1278f632bb5eaf',8,'spot','san-francisco','{"right": true, "given": "san-francisco", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,45);
INSERT INTO "answers" VALUES('94af52abac61463cbb1278f632bb5eaf',9,'country','atlanta','{"right": true, "given": "atlanta", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,46);
INSERT INTO "answers" VALUES('94af52abac61463cbb1278f632bb5eaf',10,'spot','kyiv','{"right": false, "given": "rome", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,47);
INSERT INTO "answers" VALUES('94af52abac61463cbb1278f632bb5eaf',11,'country','amsterdam','{"right": false, "given": "GB", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,48);
INSERT INTO "answers" VALUES('94af52abac61463cbb1278f632bb5eaf',12,'spot','buenos-aires','{"right": false, "given": "santo-domingo", "tapped": [], "slip": false, "typed": ""}',0,1000153.0,0.0,49);
INSERT INTO "answers" VALUES('fc08440ac23242db8223fd2baf81c6b0',1,'country','kyiv','{"right": true, "given": "kyiv", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,50);
INSERT INTO "answers" VALUES('fc08440ac23242db8223fd2baf81c6b0',2,'spot','melbourne','{"right": true, "given": "melbourne", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,51);
INSERT INTO "answers" VALUES('fc08440ac23242db8223fd2baf81c6b0',3,'country','barcelona','{"right": true, "given": "barcelona", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,52);
INSERT INTO "answers" VALUES('fc08440ac23242db8223fd2baf81c6b0',4,'country','toronto','{"right": true, "given": "toronto", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,53);
INSERT INTO "answers" VALUES('fc08440ac23242db8223fd2baf81c6b0',5,'country','mumbai','{"right": true, "given": "mumbai", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,54);
INSERT INTO "answers" VALUES('fc08440ac23242db8223fd2baf81c6b0',6,'country','manila','{"right": true, "given": "manila", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,55);
INSERT INTO "answers" VALUES('fc08440ac23242db8223fd2baf81c6b0',7,'spot','amsterdam','{"right": true, "given": "amsterdam", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,56);
INSERT INTO "answers" VALUES('fc08440ac23242db8223fd2baf81c6b0',8,'spot','quito','{"right": true, "given": "quito", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,57);
INSERT INTO "answers" VALUES('fc08440ac23242db8223fd2baf81c6b0',9,'spot','tokyo','{"right": true, "given": "tokyo", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,58);
INSERT INTO "answers" VALUES('fc08440ac23242db8223fd2baf81c6b0',10,'spot','johannesburg','{"right": true, "given": "johannesburg", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,59);
INSERT INTO "answers" VALUES('fc08440ac23242db8223fd2baf81c6b0',11,'spot','mexico-city','{"right": true, "given": "mexico-city", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,60);
INSERT INTO "answers" VALUES('fc08440ac23242db8223fd2baf81c6b0',12,'country','seattle','{"right": true, "given": "seattle", "tapped": [], "slip": false, "typed": ""}',1,1000153.0,0.0,61);
INSERT INTO "answers" VALUES('7555518edcb54ab9b52ed1ecc7047165',1,'spot','kinshasa','{"right": true, "given": "kinshasa", "tapped": [], "slip": false, "typed": ""}',1,1000154.0,0.0,62);
INSERT INTO "answers" VALUES('3614b345adf7415bb4d045d297e6da77',1,'spot','gdansk','{"right": true, "given": "gdansk", "tapped": [], "slip": false, "typed": ""}',1,1000156.0,0.0,63);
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
INSERT INTO "assignments" VALUES('23a852ef5d1b4dbeb9334bb904973b9b','c77778660e744c97a8ff4c733129c6fe','test','','Check 1',1,'world','[]',12,1000153.0,1000153.0,NULL,NULL,NULL,NULL,NULL,'[]',180,1000153.0,0);
INSERT INTO "assignments" VALUES('23a852ef5d1b4dbeb9334bb904973b9b','248f78f804854373a24f09b73e713dab','race','','',1,'world','["lagos", "nairobi", "cape-town", "kinshasa", "addis-ababa", "dakar", "johannesburg"]',7,1000154.0,1000154.0,NULL,NULL,NULL,NULL,NULL,'[]',NULL,0.0,0);
INSERT INTO "assignments" VALUES('23a852ef5d1b4dbeb9334bb904973b9b','61fa56bcdce3414e9a84611b4c9849f1','test','Test 1','Test 1',0,'0676ca4b928f33c63369b33c4f033b89','[]',6,1000156.0,NULL,NULL,NULL,NULL,NULL,NULL,'[["name", "gdansk", false], ["spot", "cologne", false], ["spot", "valencia", false], ["name", "cologne", false], ["spot", "gdansk", false], ["name", "valencia", false]]',NULL,0.0,0);
INSERT INTO "assignments" VALUES('23a852ef5d1b4dbeb9334bb904973b9b','7eea436a6bbc4aa4accece5031367c99','homework','Week 3','Week 3',0,'0676ca4b928f33c63369b33c4f033b89','["gdansk", "cologne", "valencia"]',2,1000156.0,NULL,'cities','1970-01-20','Europe/Berlin',1724400.0,62,'[]',NULL,0.0,0);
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
INSERT INTO "attempts" VALUES('7648095902164ccd837ec5865e83f256',NULL,'bc95d8e1c8214fae848e6310d58a6dfd',1,'','world','{"name": "practice", "regions": [], "cities": [], "hard": false, "homework": "", "asked": ["athens"], "missed": [], "question": ["region", "athens", ["athens", "tehran", "zurich", "kyiv"], false], "marked": [true, "athens", [], false, ""]}',1000153.0,0.0,1,1,0,NULL,1000153.0,NULL,NULL);
INSERT INTO "attempts" VALUES('25c1e484fbc946dca2f4ace8c2b2af4f','c77778660e744c97a8ff4c733129c6fe','c3f8a57a21cb4834b3e3d73f80fd5e3c',1,'class','world','{"name": "exam", "questions": [["spot", "jakarta", ["kuala-lumpur", "jakarta", "bangkok", "mumbai"], false], ["spot", "santiago", ["quito", "guatemala-city", "santiago", "santo-domingo"], false], ["country", "kingston", ["CR", "PA", "kingston", "BS"], false], ["spot", "karachi", ["karachi", "delhi", "yangon", "hanoi"], false], ["spot", "lagos", ["kinshasa", "beirut", "addis-ababa", "lagos"], false], ["country", "tokyo", ["PH", "MN", "tokyo", "CN"], false], ["spot", "berlin", ["kyiv", "athens", "rome", "berlin"], false], ["country", "bucharest", ["RS", "bucharest", "ME", "MK"], false], ["spot", "port-moresby", ["hong-kong", "tokyo", "beijing", "port-moresby"], false], ["country", "boston", ["boston", "DO", "JM", "CU"], false], ["country", "rome", ["SM", "rome", "MC", "HR"], false], ["country", "denver", ["CU", "denver", "BS", "CA"], false]]}',1000153.0,0.0,12,0,0,'23a852ef5d1b4dbeb9334bb904973b9b',NULL,1000153.0,NULL);
INSERT INTO "attempts" VALUES('2b8b2ec5dd4b4baa914ef12727f7b716','c77778660e744c97a8ff4c733129c6fe','94af52abac61463cbb1278f632bb5eaf',1,'class','world','{"name": "exam", "questions": [["country", "athens", ["athens", "AL", "ME", "RO"], false], ["spot", "shanghai", ["sapporo", "shanghai", "beijing", "tokyo"], false], ["country", "port-of-spain", ["port-of-spain", "GD", "BB", "VC"], false], ["country", "lagos", ["lagos", "GH", "ST", "BF"], false], ["spot", "perth", ["jakarta", "phnom-penh", "perth", "manila"], false], ["country", "riyadh", ["riyadh", "BH", "KW", "QA"], false], ["spot", "jakarta", ["jakarta", "auckland", "suva", "melbourne"], false], ["spot", "san-francisco", ["new-york", "halifax", "havana", "san-francisco"], false], ["country", "atlanta", ["CA", "BS", "HT", "atlanta"], false], ["spot", "kyiv", ["beirut", "athens", "kyiv", "rome"], false], ["country", "amsterdam", ["amsterdam", "GB", "DK", "FR"], false], ["spot", "buenos-aires", ["buenos-aires", "santo-domingo", "bogota", "atlanta"], false]]}',1000153.0,0.0,12,9,0,'23a852ef5d1b4dbeb9334bb904973b9b',NULL,1000153.0,NULL);
INSERT INTO "attempts" VALUES('3d621f5763d440739f818eef78e431c7','c77778660e744c97a8ff4c733129c6fe','fc08440ac23242db8223fd2baf81c6b0',1,'class','world','{"name": "exam", "questions": [["country", "kyiv", ["PL", "MD", "RU", "kyiv"], false], ["spot", "melbourne", ["port-moresby", "auckland", "sydney", "melbourne"], false], ["country", "barcelona", ["barcelona", "FR", "DZ", "AD"], false], ["country", "toronto", ["US", "toronto", "DO", "BS"], false], ["country", "mumbai", ["OM", "mumbai", "PK", "MV"], false], ["country", "manila", ["VN", "LA", "manila", "KH"], false], ["spot", "amsterdam", ["budapest", "stockholm", "amsterdam", "moscow"], false], ["spot", "quito", ["quito", "mexico-city", "kingston", "atlanta"], false], ["spot", "tokyo", ["hanoi", "jakarta", "manila", "tokyo"], false], ["spot", "johannesburg", ["cairo", "johannesburg", "mumbai", "tehran"], false], ["spot", "mexico-city", ["mexico-city", "atlanta", "havana", "bogota"], false], ["country", "seattle", ["seattle", "GT", "CU", "BS"], false]]}',1000153.0,0.0,12,12,0,'23a852ef5d1b4dbeb9334bb904973b9b',NULL,1000153.0,NULL);
INSERT INTO "attempts" VALUES('b8e57499aee7470098bcda3d7caf788e','c77778660e744c97a8ff4c733129c6fe','8ac8a714d94547aea30a38e733bffb82',1,'class','world','{"name": "exam", "questions": [["country", "mumbai", ["MV", "mumbai", "LK", "PK"], false], ["spot", "osaka", ["shanghai", "osaka", "manila", "sapporo"], false], ["spot", "mexico-city", ["havana", "atlanta", "mexico-city", "santo-domingo"], false], ["spot", "seattle", ["atlanta", "new-york", "havana", "seattle"], false], ["country", "manila", ["VN", "TH", "manila", "BN"], false], ["country", "halifax", ["CU", "halifax", "BS", "US"], false], ["spot", "lagos", ["tunis", "lagos", "prague", "dublin"], false], ["country", "rio-de-janeiro", ["BO", "UY", "PY", "rio-de-janeiro"], false], ["country", "suva", ["TV", "SB", "VU", "suva"], false], ["spot", "riga", ["riga", "rome", "berlin", "paris"], false], ["country", "barcelona", ["TN", "CH", "barcelona", "FR"], false], ["spot", "dublin", ["barcelona", "prague", "dublin", "stockholm"], false]]}',1000153.0,0.0,12,6,0,'23a852ef5d1b4dbeb9334bb904973b9b',NULL,1000153.0,NULL);
INSERT INTO "attempts" VALUES('f2a51e9c623f4d9b88ae8b7e47a1eb25','c77778660e744c97a8ff4c733129c6fe','4b6d8120b070479c9948e0031e9cd971',1,'class','world','{"name": "exam", "questions": [["country", "warsaw", ["warsaw", "DE", "LT", "BY"], false], ["spot", "hanoi", ["kuala-lumpur", "hanoi", "yangon", "jakarta"], false], ["spot", "dubai", ["cairo", "lagos", "kinshasa", "dubai"], false], ["country", "tijuana", ["HN", "GT", "US", "tijuana"], false], ["spot", "osaka", ["suva", "osaka", "jakarta", "melbourne"], false], ["spot", "buenos-aires", ["quito", "atlanta", "buenos-aires", "kingston"], false], ["spot", "dakar", ["barcelona", "dublin", "dakar", "berlin"], false], ["spot", "san-juan", ["san-juan", "port-of-spain", "quito", "havana"], false], ["country", "stockholm", ["LT", "stockholm", "EE", "NO"], false], ["country", "beirut", ["CY", "SY", "TR", "beirut"], false], ["country", "melbourne", ["NZ", "VU", "melbourne", "PG"], false], ["country", "atlanta", ["HT", "atlanta", "BZ", "BS"], false]]}',1000153.0,0.0,12,3,0,'23a852ef5d1b4dbeb9334bb904973b9b',NULL,1000153.0,NULL);
INSERT INTO "attempts" VALUES('25c1e484fbc946dca2f4ace8c2b2af4f','248f78f804854373a24f09b73e713dab','7555518edcb54ab9b52ed1ecc7047165',1,'class','world','{"name": "race", "left": ["johannesburg", "nairobi", "dakar", "cape-town", "addis-ababa", "lagos"], "placed": ["kinshasa"], "missed": [], "is_homework": false, "twice": [], "last": "kinshasa", "marked": [true, "kinshasa", [], false, ""], "is_best": false}',1000154.0,0.0,1,1,0,'23a852ef5d1b4dbeb9334bb904973b9b',NULL,1000154.0,1);
INSERT INTO "attempts" VALUES('25c1e484fbc946dca2f4ace8c2b2af4f',NULL,'3614b345adf7415bb4d045d297e6da77',1,'','0676ca4b928f33c63369b33c4f033b89','{"name": "practice", "regions": [], "cities": ["gdansk", "cologne", "valencia"], "hard": false, "homework": "7eea436a6bbc4aa4accece5031367c99", "asked": ["gdansk"], "missed": [], "question": ["spot", "gdansk", ["g3081368", "g3102014", "g3088825", "gdansk"], true], "marked": [true, "gdansk", [], false, ""]}',1000156.0,0.0,1,1,1,NULL,NULL,1000156.0,NULL);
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
INSERT INTO "class_decks" VALUES('ed633df8944c48f8b3854cfc86bbde74','23a852ef5d1b4dbeb9334bb904973b9b','Week 3','0676ca4b928f33c63369b33c4f033b89','{"doubts": [[4, "Valencia", "Valencia", ["g3625549", "g5405288", "g3650301", "g1680116"], "valencia", false], [5, "Lisbonn", "Lisbonn", ["lisbon", "g2644411", "g3174679", "g1706609", "g3040067"], "", false], [6, "Oberkleinhausen", "Oberkleinhausen", [], "", false]], "skipped": [], "dropped": [], "arranged": false, "parts": 1}',1000156.0,1);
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
	CONSTRAINT uq_classes_code UNIQUE (code), 
	CONSTRAINT uq_classes_projector UNIQUE (projector)
);
INSERT INTO "classes" VALUES('23a852ef5d1b4dbeb9334bb904973b9b','WXVDC','5b Geography',0,'DVHDWKXRWHPNKFCT','{"games": ["fish"], "rounds": 4, "minutes": null, "turn_seconds": 30, "arrange_seconds": 20, "auto_next": false, "last_by_standing": false, "typed_names": false, "show_all": false, "beginner": true, "explorer": "scored", "hints": false, "harder": false}',0,0,NULL,NULL,NULL,'[]','084bea00addc4a8fa2930a96bbc90587',1000156.5,1000153.0,1000156.0,40,'0676ca4b928f33c63369b33c4f033b89',0,156.0,'',NULL,'',6);
CREATE TABLE credentials (
	secret VARCHAR NOT NULL, 
	membership_id VARCHAR NOT NULL, 
	is_spare BOOLEAN NOT NULL, 
	CONSTRAINT pk_credentials PRIMARY KEY (secret), 
	CONSTRAINT fk_credentials_membership_id FOREIGN KEY(membership_id) REFERENCES memberships (id) ON DELETE CASCADE
);
INSERT INTO "credentials" VALUES('MPTXKTCVJXWMKNKHPMDWCPXV','bdb00533e3e845d1b349a4c6d5a40993',0);
INSERT INTO "credentials" VALUES('BTNJJFPWJXDDPTKBBXJTPXBH','4efe37c6b6d04e8a9358c7e70e46839c',0);
INSERT INTO "credentials" VALUES('PVDXMBJRRKMMCHFVKXDXPJHC','a70020c04293477cafb6403e0c7154ae',0);
INSERT INTO "credentials" VALUES('XHTBTKKJRWFDJHMFPDCDXPKNHHRTVVXW','4c13a31f64e54113a8a45c6b1da05994',0);
INSERT INTO "credentials" VALUES('MMRBPMDJVMVJ','25c1e484fbc946dca2f4ace8c2b2af4f',0);
INSERT INTO "credentials" VALUES('JNWXWCNHBRVJ','f2a51e9c623f4d9b88ae8b7e47a1eb25',0);
INSERT INTO "credentials" VALUES('XCFRHHRTJXMJ','b8e57499aee7470098bcda3d7caf788e',0);
INSERT INTO "credentials" VALUES('JBWNDHHVBBBF','2b8b2ec5dd4b4baa914ef12727f7b716',0);
INSERT INTO "credentials" VALUES('BVKMCBMJJDPV','3d621f5763d440739f818eef78e431c7',0);
INSERT INTO "credentials" VALUES('TBWXTPKPFBDF','2b8b2ec5dd4b4baa914ef12727f7b716',1);
INSERT INTO "credentials" VALUES('MCFJCJMPKHXTFDNMWWHCKMDHFFNTXPRD','977cee0fb62c43d986c9800e8b6953f3',0);
CREATE TABLE deals (
	table_id VARCHAR NOT NULL, 
	round INTEGER NOT NULL, 
	deck JSON NOT NULL, 
	CONSTRAINT pk_deals PRIMARY KEY (table_id, round), 
	CONSTRAINT fk_deals_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "deals" VALUES('3de4d986022c4c698fed1b9d8c2188c8',0,'[["paris","mexico-city"],["buenos-aires","warsaw"],["vancouver","delhi"],["port-moresby","dubai"],["lagos","mumbai"],["yangon","riga"],["bangkok","auckland"],["athens","tokyo"],["jakarta","johannesburg"],["seoul","prague"],["tunis","shanghai"],["guatemala-city","kuala-lumpur"],["kingston","rome"],["san-francisco","washington"],["amsterdam","montreal"],["halifax","seattle"],["sao-paulo","algiers"],["osaka","riyadh"],["stockholm","sapporo"],["quito","moscow"],["beijing","perth"],["nairobi","dublin"],["suva","cairo"],["manila","hong-kong"],["karachi","addis-ababa"],["beirut","phnom-penh"],["zurich","cape-town"],["port-of-spain","melbourne"],["rio-de-janeiro","los-angeles"],["atlanta","wellington"],["toronto","santiago"],["bogota","kinshasa"],["barcelona","havana"],["hanoi","budapest"],["santo-domingo","sydney"],["dakar","tijuana"],["bucharest","boston"],["anchorage","kyiv"],["baghdad","denver"],["san-juan","tehran"],["berlin","lima"],["london","new-york"]]');
INSERT INTO "deals" VALUES('bc85023d597642488e9a68104a75913b',0,'[["karachi","kyiv"],["hong-kong","wellington"],["mumbai","santiago"],["shanghai","tijuana"],["atlanta","delhi"],["sapporo","halifax"],["athens","budapest"],["dakar","denver"],["havana","phnom-penh"],["london","toronto"],["yangon","montreal"],["anchorage","tehran"],["sydney","addis-ababa"],["dubai","mexico-city"],["tunis","berlin"],["los-angeles","quito"],["moscow","boston"],["stockholm","kuala-lumpur"],["perth","nairobi"],["port-of-spain","san-francisco"],["guatemala-city","johannesburg"],["buenos-aires","paris"],["seoul","new-york"],["riyadh","amsterdam"],["dublin","port-moresby"],["melbourne","sao-paulo"],["kingston","warsaw"],["cape-town","bangkok"],["kinshasa","algiers"],["washington","bogota"],["beijing","seattle"],["santo-domingo","rio-de-janeiro"],["baghdad","jakarta"],["zurich","bucharest"],["cairo","lagos"],["manila","barcelona"],["auckland","tokyo"],["lima","prague"],["osaka","riga"],["rome","san-juan"],["suva","beirut"],["vancouver","hanoi"]]');
INSERT INTO "deals" VALUES('bc85023d597642488e9a68104a75913b',1,'[["johannesburg","anchorage"],["guatemala-city","melbourne"],["kuala-lumpur","los-angeles"],["zurich","atlanta"],["seoul","barcelona"],["nairobi","quito"],["shanghai","lagos"],["osaka","stockholm"],["sapporo","addis-ababa"],["algiers","riyadh"],["wellington","washington"],["cairo","yangon"],["san-juan","tunis"],["athens","dublin"],["montreal","beirut"],["beijing","amsterdam"],["kinshasa","prague"],["paris","lima"],["dakar","hanoi"],["boston","dubai"],["tokyo","kingston"],["moscow","mexico-city"],["seattle","sydney"],["baghdad","cape-town"],["buenos-aires","havana"],["kyiv","jakarta"],["port-moresby","delhi"],["santiago","auckland"],["tehran","tijuana"],["budapest","suva"],["halifax","rome"],["mumbai","santo-domingo"],["new-york","san-francisco"],["port-of-spain","riga"],["vancouver","bogota"],["phnom-penh","toronto"],["denver","perth"],["hong-kong","bucharest"],["manila","berlin"],["london","karachi"],["sao-paulo","bangkok"],["warsaw","rio-de-janeiro"]]');
INSERT INTO "deals" VALUES('3bba32a456654bd48f712c7bf5deff0f',0,'[["nairobi","london"],["montreal","anchorage"],["vienna","guangzhou"],["quito","wellington"],["cape-town","auckland"],["dhaka","miami"],["paris","moscow"],["athens","karachi"],["singapore","djibouti"],["baku","gibraltar"],["denver","toronto"],["lisbon","helsinki"],["port-of-spain","bucharest"],["boston","seattle"],["mexico-city","budapest"],["darwin","kunming"],["bogota","yangon"],["rio-de-janeiro","mumbai"],["beijing","kingston"],["kinshasa","new-york"],["amsterdam","port-moresby"],["san-francisco","phnom-penh"],["sapporo","sydney"],["osaka","kyiv"],["panama-city","istanbul"],["tokyo","hanoi"],["lagos","tijuana"],["los-angeles","suva"],["dubai","zurich"],["shanghai","jakarta"],["johannesburg","sao-paulo"],["berlin","riga"],["havana","dakar"],["beirut","seoul"],["praia","chicago"],["honolulu","papeete"],["hong-kong","dublin"],["addis-ababa","buenos-aires"],["rome","halifax"],["riyadh","santo-domingo"],["delhi","perth"],["tunis","san-juan"],["houston","khartoum"],["amman","recife"],["kuala-lumpur","stockholm"],["lima","manila"],["tehran","barcelona"],["algiers","atlanta"],["prague","melbourne"],["vladivostok","caracas"],["santiago","guatemala-city"],["vancouver","baghdad"],["warsaw","washington"],["guadalajara","reykjavik"],["bangkok","cairo"]]');
INSERT INTO "deals" VALUES('3bba32a456654bd48f712c7bf5deff0f',1,'[["santiago","osaka"],["karachi","amsterdam"],["prague","algiers"],["kinshasa","wellington"],["recife","amman"],["mumbai","beirut"],["athens","bucharest"],["lisbon","kunming"],["beijing","yangon"],["san-francisco","addis-ababa"],["tunis","hanoi"],["chicago","panama-city"],["boston","vancouver"],["baghdad","lima"],["baku","reykjavik"],["djibouti","vienna"],["gibraltar","houston"],["honolulu","guadalajara"],["guangzhou","praia"],["moscow","washington"],["hong-kong","rio-de-janeiro"],["tehran","phnom-penh"],["dhaka","khartoum"],["delhi","auckland"],["santo-domingo","kyiv"],["istanbul","caracas"],["mexico-city","johannesburg"],["denver","toronto"],["berlin","halifax"],["jakarta","perth"],["manila","seattle"],["london","los-angeles"],["helsinki","singapore"],["sapporo","suva"],["port-of-spain","atlanta"],["anchorage","quito"],["san-juan","dubai"],["port-moresby","rome"],["montreal","nairobi"],["seoul","buenos-aires"],["tijuana","paris"],["guatemala-city","zurich"],["kuala-lumpur","cairo"],["dakar","stockholm"],["papeete","vladivostok"],["kingston","sydney"],["riga","sao-paulo"],["darwin","miami"],["bangkok","shanghai"],["lagos","warsaw"],["barcelona","new-york"],["cape-town","melbourne"],["bogota","dublin"],["budapest","riyadh"],["havana","tokyo"]]');
INSERT INTO "deals" VALUES('955ac5eab7b14462b333752df8b4f16b',0,'[["kingston","bucharest"],["paris","guatemala-city"],["wellington","amsterdam"],["hanoi","washington"],["stockholm","san-juan"],["port-moresby","zurich"],["boston","nairobi"],["osaka","dakar"],["bangkok","dubai"],["warsaw","cairo"],["manila","london"],["dublin","beirut"],["sao-paulo","auckland"],["kyiv","yangon"],["delhi","kinshasa"],["denver","tunis"],["athens","cape-town"],["seoul","halifax"],["perth","seattle"],["mexico-city","algiers"],["shanghai","baghdad"],["johannesburg","suva"],["phnom-penh","atlanta"],["tehran","barcelona"],["vancouver","mumbai"],["berlin","havana"],["san-francisco","moscow"],["riyadh","lagos"],["toronto","port-of-spain"],["montreal","rome"],["tijuana","santiago"],["riga","kuala-lumpur"],["budapest","rio-de-janeiro"],["los-angeles","new-york"],["lima","sapporo"],["beijing","sydney"],["prague","anchorage"],["quito","tokyo"],["santo-domingo","melbourne"],["hong-kong","bogota"],["buenos-aires","jakarta"],["addis-ababa","karachi"]]');
INSERT INTO "deals" VALUES('38be8a0219d04e3aa7ae0131ee3ce112',0,'[["san-francisco","berlin"],["santiago","los-angeles"],["baghdad","amsterdam"],["melbourne","kuala-lumpur"],["shanghai","montreal"],["tunis","yangon"],["cairo","halifax"],["budapest","delhi"],["paris","denver"],["barcelona","dubai"],["bangkok","warsaw"],["auckland","prague"],["lagos","beirut"],["buenos-aires","beijing"],["dakar","riga"],["hanoi","tehran"],["johannesburg","athens"],["jakarta","addis-ababa"],["kingston","rio-de-janeiro"],["bogota","wellington"],["zurich","karachi"],["port-of-spain","algiers"],["kinshasa","suva"],["manila","hong-kong"],["havana","mumbai"],["mexico-city","toronto"],["seoul","rome"],["boston","london"],["bucharest","vancouver"],["stockholm","seattle"],["perth","tokyo"],["sydney","osaka"],["nairobi","guatemala-city"],["new-york","phnom-penh"],["lima","cape-town"],["riyadh","dublin"],["kyiv","quito"],["sao-paulo","santo-domingo"],["tijuana","san-juan"],["port-moresby","washington"],["moscow","sapporo"],["anchorage","atlanta"]]');
INSERT INTO "deals" VALUES('54f4adec763b49b080c943e94c44d630',0,'[["g760778","g3102014"],["brussels","g3114965"],["g776069","g3098722"],["g2805615","cologne"],["g3119841","g2892518"],["g769250","munich"],["g2522258","g3111108"],["g2514256","g765876"],["g2519752","g2844588"],["g763166","g2935517"],["g2820256","g2873891"],["g2861650","g2911298"],["g3088171","paris"],["g3104324","g2517117"],["berlin","g3118532"],["g3114472","g2832495"],["g2935022","g3081368"],["london","barcelona"],["g3117814","g2521886"],["g2519240","g3093133"],["g2516326","g2944388"],["g2849483","g3089033"],["g3086586","g2513416"],["g2949186","g2522013"],["g2512989","g757026"],["madrid","g3105976"],["g3085450","g759412"],["seville","gdansk"],["g2879139","g2518878"],["manchester","g3121456"],["warsaw","g3106672"],["rotterdam","g3127461"],["g2925177","g3108288"],["g3128026","krakow"],["g759734","g3118150"],["g3083829","valencia"],["g3100946","g3118514"],["g2825297","g3088825"],["g2874545","g2910831"],["g3121424","g2516548"],["g3113236","frankfurt"],["g2521978","g2510693"]]');
CREATE TABLE decks (
	"key" VARCHAR NOT NULL, 
	file VARCHAR NOT NULL, 
	CONSTRAINT pk_decks PRIMARY KEY ("key")
);
INSERT INTO "decks" VALUES('0676ca4b928f33c63369b33c4f033b89','{"format":"cosmopolis-deck/1","id":"ed633df8944c48f8b3854cfc86bbde74","name":"Week 3","regions":[{"id":"region-1","name":"Around Gda\u0144sk","unnamed":true,"cities":[{"id":"gdansk","name":"Gda\u0144sk","country":"PL","latitude":54.35,"longitude":18.65,"timezone":"Europe/Warsaw","population":487371,"capital":false,"focus":true},{"id":"g3088171","name":"Pozna\u0144","country":"PL","latitude":52.407,"longitude":16.93,"timezone":"Europe/Warsaw","population":536151,"capital":false,"focus":false},{"id":"g3102014","name":"Bydgoszcz","country":"PL","latitude":53.123,"longitude":18.008,"timezone":"Europe/Warsaw","population":330038,"capital":false,"focus":false},{"id":"g763166","name":"Olsztyn","country":"PL","latitude":53.784,"longitude":20.493,"timezone":"Europe/Warsaw","population":169793,"capital":false,"focus":false},{"id":"g3098722","name":"Gorz\u00f3w Wielkopolski","country":"PL","latitude":52.734,"longitude":15.225,"timezone":"Europe/Warsaw","population":114567,"capital":false,"focus":false},{"id":"g3085450","name":"S\u0142upsk","country":"PL","latitude":54.464,"longitude":17.029,"timezone":"Europe/Warsaw","population":98608,"capital":false,"focus":false},{"id":"g3089033","name":"Pi\u0142a","country":"PL","latitude":53.151,"longitude":16.738,"timezone":"Europe/Warsaw","population":75532,"capital":false,"focus":false}]},{"id":"region-2","name":"Around Berlin","unnamed":true,"cities":[{"id":"berlin","name":"Berlin","country":"DE","latitude":52.52,"longitude":13.41,"timezone":"Europe/Berlin","population":3426354,"capital":true,"focus":false},{"id":"g2911298","name":"Hamburg","country":"DE","latitude":53.551,"longitude":9.993,"timezone":"Europe/Berlin","population":1973896,"capital":false,"focus":false},{"id":"g2935022","name":"Dresden","country":"DE","latitude":51.051,"longitude":13.738,"timezone":"Europe/Berlin","population":564904,"capital":false,"focus":false},{"id":"g2879139","name":"Leipzig","country":"DE","latitude":51.34,"longitude":12.371,"timezone":"Europe/Berlin","population":504971,"capital":false,"focus":false},{"id":"g3083829","name":"Szczecin","country":"PL","latitude":53.429,"longitude":14.553,"timezone":"Europe/Warsaw","population":395513,"capital":false,"focus":false},{"id":"g2874545","name":"Magdeburg","country":"DE","latitude":52.131,"longitude":11.632,"timezone":"Europe/Berlin","population":244329,"capital":false,"focus":false},{"id":"g2844588","name":"Rostock","country":"DE","latitude":54.089,"longitude":12.14,"timezone":"Europe/Berlin","population":198293,"capital":false,"focus":false}]},{"id":"region-3","name":"Around Warsaw","unnamed":true,"cities":[{"id":"warsaw","name":"Warsaw","country":"PL","latitude":52.23,"longitude":21.01,"timezone":"Europe/Warsaw","population":1702139,"capital":true,"focus":false},{"id":"g3093133","name":"\u0141\u00f3d\u017a","country":"PL","latitude":51.771,"longitude":19.474,"timezone":"Europe/Warsaw","population":639890,"capital":false,"focus":false},{"id":"g765876","name":"Lublin","country":"PL","latitude":51.251,"longitude":22.57,"timezone":"Europe/Warsaw","population":336339,"capital":false,"focus":false},{"id":"g776069","name":"Bia\u0142ystok","country":"PL","latitude":53.133,"longitude":23.164,"timezone":"Europe/Warsaw","population":295683,"capital":false,"focus":false},{"id":"g760778","name":"Radom","country":"PL","latitude":51.403,"longitude":21.147,"timezone":"Europe/Warsaw","population":226794,"capital":false,"focus":false},{"id":"g3088825","name":"P\u0142ock","country":"PL","latitude":52.547,"longitude":19.706,"timezone":"Europe/Warsaw","population":127474,"capital":false,"focus":false},{"id":"g759412","name":"Siedlce","country":"PL","latitude":52.168,"longitude":22.29,"timezone":"Europe/Warsaw","population":77185,"capital":false,"focus":false}]},{"id":"region-4","name":"Around Frankfurt","unnamed":true,"cities":[{"id":"frankfurt","name":"Frankfurt","country":"DE","latitude":50.12,"longitude":8.68,"timezone":"Europe/Berlin","population":650000,"capital":false,"focus":false},{"id":"g2944388","name":"Bremen","country":"DE","latitude":53.076,"longitude":8.807,"timezone":"Europe/Berlin","population":546501,"capital":false,"focus":false},{"id":"g2910831","name":"Hannover","country":"DE","latitude":52.371,"longitude":9.733,"timezone":"Europe/Berlin","population":515140,"capital":false,"focus":false},{"id":"g2949186","name":"Bielefeld","country":"DE","latitude":52.033,"longitude":8.533,"timezone":"Europe/Berlin","population":331906,"capital":false,"focus":false},{"id":"g2873891","name":"Mannheim","country":"DE","latitude":49.489,"longitude":8.467,"timezone":"Europe/Berlin","population":307960,"capital":false,"focus":false},{"id":"g2892518","name":"Kassel","country":"DE","latitude":51.317,"longitude":9.5,"timezone":"Europe/Berlin","population":197230,"capital":false,"focus":false},{"id":"g2832495","name":"Siegen","country":"DE","latitude":50.875,"longitude":8.024,"timezone":"Europe/Berlin","population":107242,"capital":false,"focus":false}]},{"id":"region-5","name":"Around Cologne","unnamed":true,"cities":[{"id":"cologne","name":"Cologne","country":"DE","latitude":50.93,"longitude":6.95,"timezone":"Europe/Berlin","population":1024621,"capital":false,"focus":true},{"id":"london","name":"London","country":"GB","latitude":51.51,"longitude":-0.13,"timezone":"Europe/London","population":8961989,"capital":true,"focus":false},{"id":"paris","name":"Paris","country":"FR","latitude":48.85,"longitude":2.35,"timezone":"Europe/Paris","population":2138551,"capital":true,"focus":false},{"id":"brussels","name":"Brussels","country":"BE","latitude":50.85,"longitude":4.35,"timezone":"Europe/Brussels","population":1019022,"capital":true,"focus":false},{"id":"rotterdam","name":"Rotterdam","country":"NL","latitude":51.92,"longitude":4.48,"timezone":"Europe/Amsterdam","population":868135,"capital":false,"focus":false},{"id":"g2935517","name":"Dortmund","country":"DE","latitude":51.515,"longitude":7.466,"timezone":"Europe/Berlin","population":588462,"capital":false,"focus":false},{"id":"manchester","name":"Manchester","country":"GB","latitude":53.48,"longitude":-2.24,"timezone":"Europe/London","population":568996,"capital":false,"focus":false}]},{"id":"region-6","name":"Around Krak\u00f3w","unnamed":true,"cities":[{"id":"krakow","name":"Krak\u00f3w","country":"PL","latitude":50.06,"longitude":19.94,"timezone":"Europe/Warsaw","population":816614,"capital":false,"focus":false},{"id":"g3081368","name":"Wroc\u0142aw","country":"PL","latitude":51.103,"longitude":17.03,"timezone":"Europe/Warsaw","population":672545,"capital":false,"focus":false},{"id":"g3100946","name":"Cz\u0119stochowa","country":"PL","latitude":50.796,"longitude":19.124,"timezone":"Europe/Warsaw","population":248125,"capital":false,"focus":false},{"id":"g759734","name":"Rzesz\u00f3w","country":"PL","latitude":50.041,"longitude":21.999,"timezone":"Europe/Warsaw","population":198317,"capital":false,"focus":false},{"id":"g769250","name":"Kielce","country":"PL","latitude":50.87,"longitude":20.628,"timezone":"Europe/Warsaw","population":192468,"capital":false,"focus":false},{"id":"g3086586","name":"Rybnik","country":"PL","latitude":50.097,"longitude":18.542,"timezone":"Europe/Warsaw","population":142510,"capital":false,"focus":false},{"id":"g757026","name":"Tarn\u00f3w","country":"PL","latitude":50.014,"longitude":20.987,"timezone":"Europe/Warsaw","population":117799,"capital":false,"focus":false}]},{"id":"region-7","name":"Around Munich","unnamed":true,"cities":[{"id":"munich","name":"Munich","country":"DE","latitude":48.14,"longitude":11.58,"timezone":"Europe/Berlin","population":1505005,"capital":false,"focus":false},{"id":"g2825297","name":"Stuttgart","country":"DE","latitude":48.782,"longitude":9.177,"timezone":"Europe/Berlin","population":612663,"capital":false,"focus":false},{"id":"g2861650","name":"Nuremberg","country":"DE","latitude":49.454,"longitude":11.078,"timezone":"Europe/Berlin","population":515543,"capital":false,"focus":false},{"id":"g2925177","name":"Freiburg","country":"DE","latitude":47.996,"longitude":7.852,"timezone":"Europe/Berlin","population":237460,"capital":false,"focus":false},{"id":"g2849483","name":"Regensburg","country":"DE","latitude":49.015,"longitude":12.102,"timezone":"Europe/Berlin","population":151389,"capital":false,"focus":false},{"id":"g2805615","name":"W\u00fcrzburg","country":"DE","latitude":49.794,"longitude":9.951,"timezone":"Europe/Berlin","population":133731,"capital":false,"focus":false},{"id":"g2820256","name":"Ulm","country":"DE","latitude":48.398,"longitude":9.992,"timezone":"Europe/Berlin","population":120451,"capital":false,"focus":false}]},{"id":"region-8","name":"Around Vigo","unnamed":true,"cities":[{"id":"g3105976","name":"Vigo","country":"ES","latitude":42.233,"longitude":-8.723,"timezone":"Europe/Madrid","population":293642,"capital":false,"focus":false},{"id":"g3121424","name":"Gij\u00f3n","country":"ES","latitude":43.536,"longitude":-5.662,"timezone":"Europe/Madrid","population":271780,"capital":false,"focus":false},{"id":"g3119841","name":"A Coru\u00f1a","country":"ES","latitude":43.371,"longitude":-8.396,"timezone":"Europe/Madrid","population":250438,"capital":false,"focus":false},{"id":"g3118532","name":"Le\u00f3n","country":"ES","latitude":42.6,"longitude":-5.57,"timezone":"Europe/Madrid","population":124772,"capital":false,"focus":false},{"id":"g3114965","name":"Ourense","country":"ES","latitude":42.337,"longitude":-7.864,"timezone":"Europe/Madrid","population":105233,"capital":false,"focus":false},{"id":"g3117814","name":"Lugo","country":"ES","latitude":43.01,"longitude":-7.556,"timezone":"Europe/Madrid","population":98025,"capital":false,"focus":false},{"id":"g3113236","name":"Ponferrada","country":"ES","latitude":42.547,"longitude":-6.596,"timezone":"Europe/Madrid","population":68736,"capital":false,"focus":false}]},{"id":"region-9","name":"Around Madrid","unnamed":true,"cities":[{"id":"madrid","name":"Madrid","country":"ES","latitude":40.42,"longitude":-3.7,"timezone":"Europe/Madrid","population":3255944,"capital":true,"focus":false},{"id":"g3128026","name":"Bilbao","country":"ES","latitude":43.263,"longitude":-2.925,"timezone":"Europe/Madrid","population":347342,"capital":false,"focus":false},{"id":"g3106672","name":"Valladolid","country":"ES","latitude":41.655,"longitude":-4.724,"timezone":"Europe/Madrid","population":300618,"capital":false,"focus":false},{"id":"g3127461","name":"Burgos","country":"ES","latitude":42.341,"longitude":-3.702,"timezone":"Europe/Madrid","population":176418,"capital":false,"focus":false},{"id":"g3118150","name":"Logro\u00f1o","country":"ES","latitude":42.466,"longitude":-2.451,"timezone":"Europe/Madrid","population":151164,"capital":false,"focus":false},{"id":"g3111108","name":"Salamanca","country":"ES","latitude":40.969,"longitude":-5.664,"timezone":"Europe/Madrid","population":144825,"capital":false,"focus":false},{"id":"g2510693","name":"Talavera de la Reina","country":"ES","latitude":39.963,"longitude":-4.831,"timezone":"Europe/Madrid","population":88856,"capital":false,"focus":false}]},{"id":"region-10","name":"Around Barcelona","unnamed":true,"cities":[{"id":"barcelona","name":"Barcelona","country":"ES","latitude":41.39,"longitude":2.16,"timezone":"Europe/Madrid","population":1686208,"capital":false,"focus":false},{"id":"g3104324","name":"Zaragoza","country":"ES","latitude":41.656,"longitude":-0.877,"timezone":"Europe/Madrid","population":686986,"capital":false,"focus":false},{"id":"g2512989","name":"Palma","country":"ES","latitude":39.569,"longitude":2.65,"timezone":"Europe/Madrid","population":438234,"capital":false,"focus":false},{"id":"g3114472","name":"Pamplona","country":"ES","latitude":42.817,"longitude":-1.643,"timezone":"Europe/Madrid","population":208243,"capital":false,"focus":false},{"id":"g3108288","name":"Tarragona","country":"ES","latitude":41.119,"longitude":1.245,"timezone":"Europe/Madrid","population":141542,"capital":false,"focus":false},{"id":"g3118514","name":"Lleida","country":"ES","latitude":41.617,"longitude":0.622,"timezone":"Europe/Madrid","population":140797,"capital":false,"focus":false},{"id":"g3121456","name":"Girona","country":"ES","latitude":41.983,"longitude":2.825,"timezone":"Europe/Madrid","population":100266,"capital":false,"focus":false}]},{"id":"region-11","name":"Around Valencia","unnamed":true,"cities":[{"id":"valencia","name":"Valencia","country":"ES","latitude":39.47,"longitude":-0.38,"timezone":"Europe/Madrid","population":824340,"capital":false,"focus":true},{"id":"g2513416","name":"Murcia","country":"ES","latitude":37.987,"longitude":-1.13,"timezone":"Europe/Madrid","population":471982,"capital":false,"focus":false},{"id":"g2521978","name":"Alicante","country":"ES","latitude":38.345,"longitude":-0.481,"timezone":"Europe/Madrid","population":348901,"capital":false,"focus":false},{"id":"g2521886","name":"Almer\u00eda","country":"ES","latitude":36.838,"longitude":-2.46,"timezone":"Europe/Madrid","population":196851,"capital":false,"focus":false},{"id":"g2522258","name":"Albacete","country":"ES","latitude":38.994,"longitude":-1.856,"timezone":"Europe/Madrid","population":173050,"capital":false,"focus":false},{"id":"g2519752","name":"Castell\u00f3 de la Plana","country":"ES","latitude":39.986,"longitude":-0.049,"timezone":"Europe/Madrid","population":171857,"capital":false,"focus":false},{"id":"g2518878","name":"Denia","country":"ES","latitude":38.841,"longitude":0.106,"timezone":"Europe/Madrid","population":41733,"capital":false,"focus":false}]},{"id":"region-12","name":"Around Seville","unnamed":true,"cities":[{"id":"seville","name":"Seville","country":"ES","latitude":37.38,"longitude":-5.97,"timezone":"Europe/Madrid","population":686741,"capital":false,"focus":false},{"id":"g2514256","name":"M\u00e1laga","country":"ES","latitude":36.72,"longitude":-4.42,"timezone":"Europe/Madrid","population":592346,"capital":false,"focus":false},{"id":"g2519240","name":"C\u00f3rdoba","country":"ES","latitude":37.892,"longitude":-4.773,"timezone":"Europe/Madrid","population":325708,"capital":false,"focus":false},{"id":"g2517117","name":"Granada","country":"ES","latitude":37.188,"longitude":-3.607,"timezone":"Europe/Madrid","population":233532,"capital":false,"focus":false},{"id":"g2516326","name":"Jerez de la Frontera","country":"ES","latitude":36.686,"longitude":-6.136,"timezone":"Europe/Madrid","population":212879,"capital":false,"focus":false},{"id":"g2516548","name":"Huelva","country":"ES","latitude":37.266,"longitude":-6.94,"timezone":"Europe/Madrid","population":144258,"capital":false,"focus":false},{"id":"g2522013","name":"Algeciras","country":"ES","latitude":36.133,"longitude":-5.451,"timezone":"Europe/Madrid","population":121414,"capital":false,"focus":false}]}]}');
CREATE TABLE "final_places" (
	tournament_id VARCHAR NOT NULL, 
	pupil_id VARCHAR NOT NULL, 
	place INTEGER, 
	CONSTRAINT pk_final_places PRIMARY KEY (tournament_id, pupil_id), 
	CONSTRAINT fk_final_places_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE, 
	CONSTRAINT fk_final_places_pupil_id FOREIGN KEY(pupil_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "final_places" VALUES('3b9a065c721c471c893d927d34f96acc','25c1e484fbc946dca2f4ace8c2b2af4f',1);
INSERT INTO "final_places" VALUES('3b9a065c721c471c893d927d34f96acc','f2a51e9c623f4d9b88ae8b7e47a1eb25',1);
INSERT INTO "final_places" VALUES('3b9a065c721c471c893d927d34f96acc','b8e57499aee7470098bcda3d7caf788e',1);
INSERT INTO "final_places" VALUES('3b9a065c721c471c893d927d34f96acc','2b8b2ec5dd4b4baa914ef12727f7b716',5);
INSERT INTO "final_places" VALUES('3b9a065c721c471c893d927d34f96acc','3d621f5763d440739f818eef78e431c7',1);
CREATE TABLE handouts (
	assignment_id VARCHAR NOT NULL, 
	pupil_id VARCHAR NOT NULL, 
	excused BOOLEAN NOT NULL, 
	opened BOOLEAN NOT NULL, 
	absent BOOLEAN NOT NULL, 
	tallies JSON NOT NULL, 
	progress DOUBLE NOT NULL, 
	typed DOUBLE, 
	gained_at DOUBLE, 
	CONSTRAINT pk_handouts PRIMARY KEY (assignment_id, pupil_id), 
	CONSTRAINT fk_handouts_assignment_id FOREIGN KEY(assignment_id) REFERENCES assignments (id) ON DELETE CASCADE, 
	CONSTRAINT fk_handouts_pupil_id FOREIGN KEY(pupil_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "handouts" VALUES('c77778660e744c97a8ff4c733129c6fe','25c1e484fbc946dca2f4ace8c2b2af4f',0,0,0,'{}',0.0,NULL,NULL);
INSERT INTO "handouts" VALUES('c77778660e744c97a8ff4c733129c6fe','f2a51e9c623f4d9b88ae8b7e47a1eb25',0,0,0,'{}',0.0,NULL,NULL);
INSERT INTO "handouts" VALUES('c77778660e744c97a8ff4c733129c6fe','b8e57499aee7470098bcda3d7caf788e',0,0,0,'{}',0.0,NULL,NULL);
INSERT INTO "handouts" VALUES('c77778660e744c97a8ff4c733129c6fe','2b8b2ec5dd4b4baa914ef12727f7b716',0,0,0,'{}',0.0,NULL,NULL);
INSERT INTO "handouts" VALUES('c77778660e744c97a8ff4c733129c6fe','3d621f5763d440739f818eef78e431c7',0,0,0,'{}',0.0,NULL,NULL);
INSERT INTO "handouts" VALUES('7eea436a6bbc4aa4accece5031367c99','25c1e484fbc946dca2f4ace8c2b2af4f',0,0,0,'{"gdansk": [1, 1, 0, true]}',1.0,NULL,1000156.0);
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
INSERT INTO "learners" VALUES('f6882d7bff4e46afab466b200a1feef9',NULL,'{}','[]','["addis-ababa", "algiers", "anchorage", "athens", "bangkok", "buenos-aires", "guatemala-city", "halifax", "havana", "jakarta", "kingston", "lagos", "los-angeles", "manila", "melbourne", "nairobi", "osaka", "paris", "perth", "phnom-penh", "port-moresby", "quito", "san-francisco", "santo-domingo", "seoul", "stockholm", "suva", "toronto", "tunis", "vancouver", "wellington", "yangon", "zurich"]',0,1000037.0,'world','{"pins": 0.0, "fish": 11.0}',37.0,NULL);
INSERT INTO "learners" VALUES('0e2059e598de4fea80bc47ba47ca5b2b',NULL,'{}','[]','["addis-ababa", "algiers", "anchorage", "athens", "bangkok", "buenos-aires", "guatemala-city", "halifax", "havana", "jakarta", "kingston", "lagos", "los-angeles", "manila", "melbourne", "nairobi", "osaka", "paris", "perth", "phnom-penh", "port-moresby", "quito", "san-francisco", "santo-domingo", "seoul", "stockholm", "suva", "toronto", "tunis", "vancouver", "wellington", "yangon", "zurich"]',0,1000037.0,'world','{"pins": 0.0, "fish": 10.0}',37.0,NULL);
INSERT INTO "learners" VALUES('f03c37c7146a4850bd321f2b5da0db39',NULL,'{}','[]','["athens", "atlanta", "auckland", "beijing", "beirut", "boston", "cairo", "dubai", "guatemala-city", "havana", "hong-kong", "kingston", "montreal", "mumbai", "new-york", "osaka", "perth", "port-moresby", "riyadh", "santo-domingo", "sydney", "tehran", "tunis", "washington"]',0,1000092.0,'world','{"pins": 0.0, "rummy": 12.0}',92.0,NULL);
INSERT INTO "learners" VALUES('33e26a10cb164d3d98b4b62a97bff6a4',NULL,'{}','[]','["athens", "atlanta", "auckland", "beijing", "beirut", "boston", "cairo", "dubai", "guatemala-city", "havana", "hong-kong", "kingston", "montreal", "mumbai", "new-york", "osaka", "perth", "port-moresby", "riyadh", "santo-domingo", "sydney", "tehran", "tunis", "washington"]',0,1000092.0,'world','{"pins": 0.0, "rummy": 12.0}',92.0,NULL);
INSERT INTO "learners" VALUES('21de5b420c3a4f5e81bd01e3baecc216',NULL,'{}','[]','["algiers", "amsterdam", "auckland", "beirut", "boston", "chicago", "dublin", "gibraltar", "lagos", "london", "montreal", "new-york", "paris", "perth", "rome", "stockholm", "sydney", "toronto", "tunis", "washington"]',0,1000153.0,'world','{"pins": 0.0, "connections": 12.0}',153.0,NULL);
INSERT INTO "learners" VALUES('848199effd2845c2a3fb775600393e93',NULL,'{}','[]','["algiers", "amsterdam", "auckland", "beirut", "boston", "chicago", "dublin", "gibraltar", "lagos", "london", "montreal", "new-york", "paris", "perth", "rome", "stockholm", "sydney", "toronto", "tunis", "washington"]',0,1000153.0,'world','{"pins": 0.0, "connections": 10.0}',153.0,NULL);
INSERT INTO "learners" VALUES('7648095902164ccd837ec5865e83f256',NULL,'{}','[]','["athens"]',0,1000153.0,'world','{}',153.0,'bc95d8e1c8214fae848e6310d58a6dfd');
INSERT INTO "learners" VALUES('25c1e484fbc946dca2f4ace8c2b2af4f',NULL,'{}','[]','["baghdad", "bangkok", "barcelona", "bogota", "cairo", "dakar", "dublin", "gdansk", "hanoi", "karachi", "kingston", "kinshasa", "lagos", "mexico-city", "osaka", "paris", "santiago", "seoul"]',0,1000156.0,'world','{"pins": 0.0, "fish": 2.0, "placed": 1.0}',156.0,'3614b345adf7415bb4d045d297e6da77');
INSERT INTO "learners" VALUES('f2a51e9c623f4d9b88ae8b7e47a1eb25',NULL,'{}','[]','["baghdad", "bangkok", "barcelona", "bogota", "cairo", "dakar", "dublin", "hanoi", "karachi", "kingston", "kinshasa", "lagos", "mexico-city", "osaka", "paris", "santiago", "seoul"]',0,1000155.5,'world','{"pins": 0.0, "fish": 3.0}',155.0,NULL);
INSERT INTO "learners" VALUES('b8e57499aee7470098bcda3d7caf788e',NULL,'{}','[]','["baghdad", "bangkok", "barcelona", "bogota", "cairo", "dakar", "dublin", "hanoi", "karachi", "kingston", "kinshasa", "lagos", "mexico-city", "osaka", "paris", "santiago", "seoul"]',0,1000155.5,'world','{"pins": 0.0, "fish": 4.0}',155.0,NULL);
INSERT INTO "learners" VALUES('2b8b2ec5dd4b4baa914ef12727f7b716',NULL,'{}','[]','["baghdad", "bangkok", "barcelona", "bogota", "cairo", "dakar", "dublin", "hanoi", "karachi", "kingston", "kinshasa", "lagos", "mexico-city", "osaka", "paris", "santiago", "seoul"]',0,1000155.5,'world','{"fish": 0.0}',155.0,NULL);
INSERT INTO "learners" VALUES('3d621f5763d440739f818eef78e431c7',NULL,'{}','[]','["baghdad", "bangkok", "barcelona", "bogota", "cairo", "dakar", "dublin", "hanoi", "karachi", "kingston", "kinshasa", "lagos", "mexico-city", "osaka", "paris", "santiago", "seoul"]',0,1000155.5,'world','{"pins": 0.0, "fish": 2.0}',155.0,NULL);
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
INSERT INTO "memberships" VALUES('bdb00533e3e845d1b349a4c6d5a40993','member','Cheery Hare','f6882d7bff4e46afab466b200a1feef9','1fcd8d0b97f54be6b6daf6074dd9e170',NULL,0,1000000.0,NULL,NULL,'','',NULL,'',0,0,NULL,0,0,0,0,0,NULL,NULL,NULL,'[]');
INSERT INTO "memberships" VALUES('00930872aa3e41eab51765cee9f62365','member','Björn','0e2059e598de4fea80bc47ba47ca5b2b','1fcd8d0b97f54be6b6daf6074dd9e170',NULL,0,1000000.0,NULL,NULL,'','',NULL,'',1,0,NULL,0,0,0,0,0,NULL,NULL,NULL,'[]');
INSERT INTO "memberships" VALUES('37ec1e4e5744402eb4e1d78d46452638','member','Cosy Owl',NULL,'1fcd8d0b97f54be6b6daf6074dd9e170',NULL,0,1000000.0,'easy',NULL,'','',NULL,'',2,0,NULL,0,0,0,0,0,NULL,NULL,NULL,'[]');
INSERT INTO "memberships" VALUES('b802d45d80144ea5bd7cbfaa5b4910cf','member','Frosty Orca','1c5c8575ad474262b397d90c2de3547c','1fcd8d0b97f54be6b6daf6074dd9e170',NULL,0,1000000.0,NULL,NULL,'','',NULL,'',NULL,0,NULL,1,0,0,0,0,NULL,NULL,NULL,'[]');
INSERT INTO "memberships" VALUES('4efe37c6b6d04e8a9358c7e70e46839c','member','Eager Tiger','f03c37c7146a4850bd321f2b5da0db39','2446d998bec6420a9fcf0568488fe93f',NULL,0,1000037.0,NULL,NULL,'','',NULL,'',0,0,NULL,0,0,0,0,0,NULL,NULL,NULL,'[]');
INSERT INTO "memberships" VALUES('1780de84d4424a019fcc70ad82fb103b','member','Björn','33e26a10cb164d3d98b4b62a97bff6a4','2446d998bec6420a9fcf0568488fe93f',NULL,0,1000037.0,NULL,NULL,'','',NULL,'',1,0,NULL,0,0,0,0,0,NULL,NULL,NULL,'[]');
INSERT INTO "memberships" VALUES('edc57a94c9ca4aa6bf163df2a827693a','member','Lucky Falcon',NULL,'2446d998bec6420a9fcf0568488fe93f',NULL,0,1000037.0,'easy',NULL,'','',NULL,'',2,0,NULL,0,0,0,0,0,NULL,NULL,NULL,'[]');
INSERT INTO "memberships" VALUES('4c1bf32b7e504fc1b7236a96c37bd4ad','member','Daring Heron','86f7cdf8485a48b194aa8581f1ba263c','2446d998bec6420a9fcf0568488fe93f',NULL,0,1000037.0,NULL,NULL,'','',NULL,'',NULL,0,NULL,1,0,0,0,0,NULL,NULL,NULL,'[]');
INSERT INTO "memberships" VALUES('a70020c04293477cafb6403e0c7154ae','member','Jolly Hare','21de5b420c3a4f5e81bd01e3baecc216','839ede1b39d64c34a0c2f20e0fde6098',NULL,0,1000092.0,NULL,NULL,'','',NULL,'',0,0,NULL,0,0,0,0,0,NULL,NULL,NULL,'[]');
INSERT INTO "memberships" VALUES('801906f6d0cb427399491cee905c6904','member','Björn','848199effd2845c2a3fb775600393e93','839ede1b39d64c34a0c2f20e0fde6098',NULL,0,1000092.0,NULL,NULL,'','',NULL,'',1,0,NULL,0,0,0,0,0,NULL,NULL,NULL,'[]');
INSERT INTO "memberships" VALUES('c5ed9a973d87473cbc96bd0a74e5790f','member','Swift Owl',NULL,'839ede1b39d64c34a0c2f20e0fde6098',NULL,0,1000092.0,'easy',NULL,'','',NULL,'',2,0,NULL,0,0,0,0,0,NULL,NULL,NULL,'[]');
INSERT INTO "memberships" VALUES('f232eee38bcf46aebc624a1dec9da6c8','member','Lively Tiger','28be662c098a48a6ad64d70b397cd98d','839ede1b39d64c34a0c2f20e0fde6098',NULL,0,1000092.0,NULL,NULL,'','',NULL,'',NULL,0,NULL,1,0,0,0,0,NULL,NULL,NULL,'[]');
INSERT INTO "memberships" VALUES('4c13a31f64e54113a8a45c6b1da05994','teacher','','61bbdafd51f246249c71150433a09641',NULL,'23a852ef5d1b4dbeb9334bb904973b9b',0,1000153.0,NULL,NULL,'','',NULL,'',NULL,0,NULL,0,0,0,0,0,1,NULL,NULL,'[]');
INSERT INTO "memberships" VALUES('25c1e484fbc946dca2f4ace8c2b2af4f','pupil','Sunny Seal','25c1e484fbc946dca2f4ace8c2b2af4f',NULL,'23a852ef5d1b4dbeb9334bb904973b9b',0,1000153.0,NULL,NULL,'Zoë','Müller','0071','',NULL,0,0,0,0,1,0,1,NULL,NULL,NULL,'["f2a51e9c623f4d9b88ae8b7e47a1eb25"]');
INSERT INTO "memberships" VALUES('f2a51e9c623f4d9b88ae8b7e47a1eb25','pupil','Gentle Lark','f2a51e9c623f4d9b88ae8b7e47a1eb25',NULL,'23a852ef5d1b4dbeb9334bb904973b9b',0,1000153.0,NULL,NULL,'Sam','Okafor','0072','',NULL,0,1,0,0,1,0,1,NULL,NULL,NULL,'["25c1e484fbc946dca2f4ace8c2b2af4f"]');
INSERT INTO "memberships" VALUES('b8e57499aee7470098bcda3d7caf788e','pupil','Brave Fox','b8e57499aee7470098bcda3d7caf788e',NULL,'23a852ef5d1b4dbeb9334bb904973b9b',0,1000153.0,NULL,NULL,'李','明','0073','',NULL,0,2,0,0,1,1,1,NULL,NULL,NULL,'[]');
INSERT INTO "memberships" VALUES('2b8b2ec5dd4b4baa914ef12727f7b716','pupil','Nimble Hare','2b8b2ec5dd4b4baa914ef12727f7b716',NULL,'23a852ef5d1b4dbeb9334bb904973b9b',0,1000153.0,NULL,NULL,'Ida','Lindqvist','0074','',NULL,0,3,0,0,1,0,1,NULL,NULL,NULL,'[]');
INSERT INTO "memberships" VALUES('3d621f5763d440739f818eef78e431c7','pupil','Snowy Finch','3d621f5763d440739f818eef78e431c7',NULL,'23a852ef5d1b4dbeb9334bb904973b9b',0,1000153.0,NULL,NULL,'Tomás','O''Neill','0075','',NULL,0,4,0,0,1,0,1,NULL,NULL,NULL,'[]');
INSERT INTO "memberships" VALUES('977cee0fb62c43d986c9800e8b6953f3','teacher','Ms Cover','ff7c68db2abb4e32ab7b1b99b482030f',NULL,'23a852ef5d1b4dbeb9334bb904973b9b',0,1000156.0,NULL,NULL,'','',NULL,'',NULL,0,NULL,0,0,0,0,0,0,NULL,NULL,'[]');
CREATE TABLE memories (
	person_id VARCHAR NOT NULL, 
	city VARCHAR NOT NULL, 
	state JSON NOT NULL, 
	CONSTRAINT pk_memories PRIMARY KEY (person_id, city), 
	CONSTRAINT fk_memories_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "memories" VALUES('7648095902164ccd837ec5865e83f256','athens','{"card": {"card_id": 0, "state": 1, "step": 1, "stability": 2.3065, "difficulty": 2.118103970459016, "due": "1970-01-12T13:59:13+00:00", "last_review": "1970-01-12T13:49:13+00:00"}, "due": 1000753.0, "last": 1000153.0, "run": 1, "run_since": 1000153.0, "lapsed": false}');
INSERT INTO "memories" VALUES('25c1e484fbc946dca2f4ace8c2b2af4f','kinshasa','{"card": {"card_id": 0, "state": 1, "step": 1, "stability": 2.3065, "difficulty": 2.118103970459016, "due": "1970-01-12T13:59:14+00:00", "last_review": "1970-01-12T13:49:14+00:00"}, "due": 1000754.0, "last": 1000154.0, "run": 1, "run_since": 1000154.0, "lapsed": false}');
INSERT INTO "memories" VALUES('25c1e484fbc946dca2f4ace8c2b2af4f','gdansk','{"card": {"card_id": 0, "state": 1, "step": 1, "stability": 2.3065, "difficulty": 2.118103970459016, "due": "1970-01-12T13:59:16+00:00", "last_review": "1970-01-12T13:49:16+00:00"}, "due": 1000756.0, "last": 1000156.0, "run": 1, "run_since": 1000156.0, "lapsed": false}');
CREATE TABLE moves (
	table_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	entry JSON NOT NULL, 
	made_at DOUBLE NOT NULL, 
	CONSTRAINT pk_moves PRIMARY KEY (table_id, number), 
	CONSTRAINT fk_moves_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "moves" VALUES('3de4d986022c4c698fed1b9d8c2188c8',0,0,'{"seat":0,"do":"ready"}',1000000.0);
INSERT INTO "moves" VALUES('3de4d986022c4c698fed1b9d8c2188c8',1,0,'{"seat":1,"do":"ready"}',1000000.0);
INSERT INTO "moves" VALUES('3de4d986022c4c698fed1b9d8c2188c8',2,0,'{"seat":2,"do":"ready","by":"bot"}',1000001.0);
INSERT INTO "moves" VALUES('3de4d986022c4c698fed1b9d8c2188c8',3,0,'{"seat":1,"do":"ask","whom":2,"region":"pacific-asia"}',1000001.0);
INSERT INTO "moves" VALUES('3de4d986022c4c698fed1b9d8c2188c8',4,0,'{"seat":1,"do":"keep","city":"halifax"}',1000001.0);
INSERT INTO "moves" VALUES('3de4d986022c4c698fed1b9d8c2188c8',5,0,'{"seat":2,"do":"play","cities":["athens","tunis"],"by":"bot"}',1000003.0);
INSERT INTO "moves" VALUES('3de4d986022c4c698fed1b9d8c2188c8',6,0,'{"seat":2,"do":"keep","city":"algiers","by":"bot"}',1000004.5);
INSERT INTO "moves" VALUES('3de4d986022c4c698fed1b9d8c2188c8',7,0,'{"seat":0,"do":"play","cities":["yangon","jakarta"]}',1000005.0);
INSERT INTO "moves" VALUES('3de4d986022c4c698fed1b9d8c2188c8',8,0,'{"seat":0,"do":"keep","city":"osaka"}',1000005.0);
INSERT INTO "moves" VALUES('3de4d986022c4c698fed1b9d8c2188c8',9,0,'{"seat":1,"do":"ask","whom":2,"region":"pacific-asia"}',1000005.0);
INSERT INTO "moves" VALUES('3de4d986022c4c698fed1b9d8c2188c8',10,0,'{"seat":1,"do":"keep","city":"stockholm"}',1000005.0);
INSERT INTO "moves" VALUES('3de4d986022c4c698fed1b9d8c2188c8',11,0,'{"seat":2,"do":"play","cities":["algiers"],"by":"bot"}',1000007.0);
INSERT INTO "moves" VALUES('3de4d986022c4c698fed1b9d8c2188c8',12,0,'{"seat":2,"do":"keep","city":"quito","by":"bot"}',1000008.5);
INSERT INTO "moves" VALUES('3de4d986022c4c698fed1b9d8c2188c8',13,0,'{"seat":0,"do":"ask","whom":1,"region":"pacific-asia"}',1000009.0);
INSERT INTO "moves" VALUES('3de4d986022c4c698fed1b9d8c2188c8',14,0,'{"seat":1,"do":"play","cities":["paris","stockholm"]}',1000009.0);
INSERT INTO "moves" VALUES('3de4d986022c4c698fed1b9d8c2188c8',15,0,'{"seat":1,"do":"keep","city":"perth"}',1000009.0);
INSERT INTO "moves" VALUES('3de4d986022c4c698fed1b9d8c2188c8',16,0,'{"seat":2,"do":"play","cities":["buenos-aires","quito"],"by":"bot"}',1000011.0);
INSERT INTO "moves" VALUES('3de4d986022c4c698fed1b9d8c2188c8',17,0,'{"seat":2,"do":"keep","city":"nairobi","by":"bot"}',1000012.5);
INSERT INTO "moves" VALUES('3de4d986022c4c698fed1b9d8c2188c8',18,0,'{"seat":0,"do":"ask","whom":2,"region":"caribbea"}',1000013.0);
INSERT INTO "moves" VALUES('3de4d986022c4c698fed1b9d8c2188c8',19,0,'{"seat":0,"do":"keep","city":"suva"}',1000013.0);
INSERT INTO "moves" VALUES('3de4d986022c4c698fed1b9d8c2188c8',20,0,'{"seat":1,"do":"play","cities":["port-moresby","perth"]}',1000013.0);
INSERT INTO "moves" VALUES('3de4d986022c4c698fed1b9d8c2188c8',21,0,'{"seat":1,"do":"keep","city":"manila"}',1000013.0);
INSERT INTO "moves" VALUES('3de4d986022c4c698fed1b9d8c2188c8',22,0,'{"seat":2,"do":"play","cities":["lagos","nairobi"],"by":"bot"}',1000015.0);
INSERT INTO "moves" VALUES('3de4d986022c4c698fed1b9d8c2188c8',23,0,'{"seat":2,"do":"keep","city":"addis-ababa","by":"bot"}',1000016.5);
INSERT INTO "moves" VALUES('3de4d986022c4c698fed1b9d8c2188c8',24,0,'{"seat":0,"do":"ask","whom":1,"region":"australasia"}',1000017.0);
INSERT INTO "moves" VALUES('3de4d986022c4c698fed1b9d8c2188c8',25,0,'{"seat":0,"do":"keep","city":"phnom-penh"}',1000017.0);
INSERT INTO "moves" VALUES('3de4d986022c4c698fed1b9d8c2188c8',26,0,'{"seat":1,"do":"play","cities":["bangkok","manila"]}',1000017.0);
INSERT INTO "moves" VALUES('3de4d986022c4c698fed1b9d8c2188c8',27,0,'{"seat":1,"do":"keep","city":"zurich"}',1000017.0);
INSERT INTO "moves" VALUES('3de4d986022c4c698fed1b9d8c2188c8',28,0,'{"seat":2,"do":"play","cities":["addis-ababa"],"by":"bot"}',1000019.0);
INSERT INTO "moves" VALUES('3de4d986022c4c698fed1b9d8c2188c8',29,0,'{"seat":2,"do":"keep","city":"melbourne","by":"bot"}',1000020.5);
INSERT INTO "moves" VALUES('3de4d986022c4c698fed1b9d8c2188c8',30,0,'{"seat":0,"do":"play","cities":["phnom-penh"]}',1000021.0);
INSERT INTO "moves" VALUES('3de4d986022c4c698fed1b9d8c2188c8',31,0,'{"seat":0,"do":"keep","city":"los-angeles"}',1000021.0);
INSERT INTO "moves" VALUES('3de4d986022c4c698fed1b9d8c2188c8',32,0,'{"seat":1,"do":"play","cities":["zurich"]}',1000021.0);
INSERT INTO "moves" VALUES('3de4d986022c4c698fed1b9d8c2188c8',33,0,'{"seat":1,"do":"keep","city":"wellington"}',1000021.0);
INSERT INTO "moves" VALUES('3de4d986022c4c698fed1b9d8c2188c8',34,0,'{"seat":2,"do":"ask","whom":0,"region":"pacific-north-america","by":"bot"}',1000023.0);
INSERT INTO "moves" VALUES('3de4d986022c4c698fed1b9d8c2188c8',35,0,'{"seat":0,"do":"ask","whom":1,"region":"pacific-north-america"}',1000023.0);
INSERT INTO "moves" VALUES('3de4d986022c4c698fed1b9d8c2188c8',36,0,'{"seat":0,"do":"keep","city":"toronto"}',1000023.0);
INSERT INTO "moves" VALUES('3de4d986022c4c698fed1b9d8c2188c8',37,0,'{"seat":1,"do":"play","cities":["wellington"]}',1000023.0);
INSERT INTO "moves" VALUES('3de4d986022c4c698fed1b9d8c2188c8',38,0,'{"seat":1,"do":"keep","city":"bogota"}',1000023.0);
INSERT INTO "moves" VALUES('3de4d986022c4c698fed1b9d8c2188c8',39,0,'{"seat":2,"do":"ask","whom":0,"region":"australasia","by":"bot"}',1000025.0);
INSERT INTO "moves" VALUES('3de4d986022c4c698fed1b9d8c2188c8',40,0,'{"seat":0,"do":"ask","whom":1,"region":"atlantic-north-america"}',1000025.0);
INSERT INTO "moves" VALUES('3de4d986022c4c698fed1b9d8c2188c8',41,0,'{"seat":1,"do":"ask","whom":0,"region":"south-america"}',1000025.0);
INSERT INTO "moves" VALUES('3de4d986022c4c698fed1b9d8c2188c8',42,0,'{"seat":1,"do":"keep","city":"havana"}',1000025.0);
INSERT INTO "moves" VALUES('3de4d986022c4c698fed1b9d8c2188c8',43,0,'{"seat":2,"do":"draw","by":"bot"}',1000027.0);
INSERT INTO "moves" VALUES('3de4d986022c4c698fed1b9d8c2188c8',44,0,'{"seat":2,"do":"keep","city":"hanoi","by":"bot"}',1000028.5);
INSERT INTO "moves" VALUES('3de4d986022c4c698fed1b9d8c2188c8',45,0,'{"seat":0,"do":"ask","whom":2,"region":"western-europe"}',1000029.0);
INSERT INTO "moves" VALUES('3de4d986022c4c698fed1b9d8c2188c8',46,0,'{"seat":0,"do":"keep","city":"santo-domingo"}',1000029.0);
INSERT INTO "moves" VALUES('3de4d986022c4c698fed1b9d8c2188c8',47,0,'{"seat":1,"do":"play","cities":["kingston","havana"]}',1000029.0);
INSERT INTO "moves" VALUES('3de4d986022c4c698fed1b9d8c2188c8',48,0,'{"seat":1,"do":"keep","city":"dakar"}',1000029.0);
INSERT INTO "moves" VALUES('3de4d986022c4c698fed1b9d8c2188c8',49,0,'{"seat":2,"do":"ask","whom":0,"region":"south-east-asia","by":"bot"}',1000031.0);
INSERT INTO "moves" VALUES('3de4d986022c4c698fed1b9d8c2188c8',50,0,'{"seat":2,"do":"keep","city":"boston","by":"bot"}',1000032.5);
INSERT INTO "moves" VALUES('3de4d986022c4c698fed1b9d8c2188c8',51,0,'{"seat":0,"do":"play","cities":["guatemala-city","santo-domingo"]}',1000033.0);
INSERT INTO "moves" VALUES('3de4d986022c4c698fed1b9d8c2188c8',52,0,'{"seat":0,"do":"keep","city":"anchorage"}',1000033.0);
INSERT INTO "moves" VALUES('3de4d986022c4c698fed1b9d8c2188c8',53,0,'{"seat":1,"do":"ask","whom":0,"region":"africa"}',1000033.0);
INSERT INTO "moves" VALUES('3de4d986022c4c698fed1b9d8c2188c8',54,0,'{"seat":1,"do":"keep","city":"baghdad"}',1000033.0);
INSERT INTO "moves" VALUES('3de4d986022c4c698fed1b9d8c2188c8',55,0,'{"seat":2,"do":"ask","whom":1,"region":"south-east-asia","by":"bot"}',1000035.0);
INSERT INTO "moves" VALUES('3de4d986022c4c698fed1b9d8c2188c8',56,0,'{"seat":2,"do":"keep","city":"tehran","by":"bot"}',1000036.5);
INSERT INTO "moves" VALUES('3de4d986022c4c698fed1b9d8c2188c8',57,0,'{"seat":0,"do":"play","cities":["los-angeles","anchorage"]}',1000037.0);
INSERT INTO "moves" VALUES('3de4d986022c4c698fed1b9d8c2188c8',58,0,'{"seat":0,"do":"keep","city":"berlin"}',1000037.0);
INSERT INTO "moves" VALUES('3de4d986022c4c698fed1b9d8c2188c8',59,0,'{"seat":1,"do":"ask","whom":0,"region":"africa"}',1000037.0);
INSERT INTO "moves" VALUES('3de4d986022c4c698fed1b9d8c2188c8',60,0,'{"seat":1,"do":"keep","city":"london"}',1000037.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',0,0,'{"seat":0,"do":"ready"}',1000037.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',1,0,'{"seat":1,"do":"ready"}',1000037.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',2,0,'{"seat":2,"do":"ready","by":"bot"}',1000038.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',3,0,'{"seat":1,"do":"draw"}',1000038.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',4,0,'{"seat":1,"do":"discard","city":"buenos-aires"}',1000038.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',5,0,'{"seat":2,"do":"play","cities":["atlanta","montreal","boston","new-york"],"by":"bot"}',1000040.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',6,0,'{"seat":0,"do":"play","cities":["mumbai","tehran","riyadh"]}',1000040.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',7,0,'{"seat":1,"do":"play","cities":["sydney","perth","port-moresby"]}',1000040.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',8,0,'{"seat":2,"do":"draw","by":"bot"}',1000042.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',9,0,'{"seat":2,"do":"discard","city":"melbourne","by":"bot"}',1000043.5);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',10,0,'{"seat":0,"do":"draw"}',1000044.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',11,0,'{"seat":0,"do":"discard","city":"stockholm"}',1000044.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',12,0,'{"seat":1,"do":"draw"}',1000044.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',13,0,'{"seat":1,"do":"discard","city":"london"}',1000044.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',14,0,'{"seat":2,"do":"draw","by":"bot"}',1000046.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',15,0,'{"seat":2,"do":"discard","city":"dubai","by":"bot"}',1000047.5);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',16,0,'{"seat":0,"do":"play","cities":["havana","guatemala-city","kingston"]}',1000048.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',17,0,'{"seat":1,"do":"draw"}',1000048.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',18,0,'{"seat":1,"do":"discard","city":"los-angeles"}',1000048.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',19,0,'{"seat":2,"do":"draw","by":"bot"}',1000050.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',20,0,'{"seat":2,"do":"discard","city":"port-of-spain","by":"bot"}',1000051.5);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',21,0,'{"seat":0,"do":"draw"}',1000052.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',22,0,'{"seat":0,"do":"discard","city":"tunis"}',1000052.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',23,0,'{"seat":1,"do":"draw"}',1000052.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',24,0,'{"seat":1,"do":"discard","city":"cape-town"}',1000052.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',25,0,'{"seat":2,"do":"draw","by":"bot"}',1000054.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',26,0,'{"seat":2,"do":"discard","city":"zurich","by":"bot"}',1000055.5);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',27,0,'{"seat":0,"do":"play","cities":["santo-domingo"]}',1000056.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',28,0,'{"seat":1,"do":"draw"}',1000056.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',29,0,'{"seat":1,"do":"discard","city":"washington"}',1000056.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',30,0,'{"seat":2,"do":"draw","by":"bot"}',1000058.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',31,0,'{"seat":2,"do":"discard","city":"manila","by":"bot"}',1000059.5);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',32,0,'{"seat":0,"do":"draw"}',1000060.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',33,0,'{"seat":0,"do":"discard","city":"auckland"}',1000060.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',34,0,'{"seat":1,"do":"draw"}',1000060.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',35,0,'{"seat":1,"do":"discard","city":"lima"}',1000060.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',36,0,'{"seat":2,"do":"draw","by":"bot"}',1000062.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',37,0,'{"seat":2,"do":"discard","city":"kinshasa","by":"bot"}',1000063.5);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',38,0,'{"seat":0,"do":"draw"}',1000064.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',39,0,'{"seat":0,"do":"discard","city":"rome"}',1000064.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',40,0,'{"seat":1,"do":"draw"}',1000064.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',41,0,'{"seat":1,"do":"discard","city":"shanghai"}',1000064.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',42,0,'{"seat":2,"do":"play","cities":["hong-kong","beijing","osaka"],"by":"bot"}',1000066.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',43,0,'{"seat":0,"do":"draw"}',1000066.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',44,0,'{"seat":0,"do":"discard","city":"vancouver"}',1000066.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',45,0,'{"seat":1,"do":"play","cities":["athens","cairo","beirut"]}',1000066.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',46,0,'{"seat":2,"do":"draw","by":"bot"}',1000068.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',47,0,'{"seat":2,"do":"discard","city":"buenos-aires","by":"bot"}',1000069.5);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',48,0,'{"seat":0,"do":"draw"}',1000070.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',49,0,'{"seat":0,"do":"discard","city":"melbourne"}',1000070.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',50,0,'{"seat":1,"do":"draw"}',1000070.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',51,0,'{"seat":1,"do":"discard","city":"stockholm"}',1000070.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',52,0,'{"seat":2,"do":"draw","by":"bot"}',1000072.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',53,0,'{"seat":2,"do":"discard","city":"london","by":"bot"}',1000073.5);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',54,0,'{"seat":0,"do":"draw"}',1000074.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',55,0,'{"seat":0,"do":"discard","city":"sapporo"}',1000074.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',56,0,'{"seat":1,"do":"draw"}',1000074.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',57,0,'{"seat":1,"do":"discard","city":"los-angeles"}',1000074.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',58,0,'{"seat":2,"do":"draw","by":"bot"}',1000076.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',59,0,'{"seat":2,"do":"discard","city":"dakar","by":"bot"}',1000077.5);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',60,0,'{"seat":0,"do":"play","cities":["dubai"]}',1000078.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',61,0,'{"seat":1,"do":"draw"}',1000078.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',62,0,'{"seat":1,"do":"discard","city":"baghdad"}',1000078.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',63,0,'{"seat":2,"do":"draw","by":"bot"}',1000080.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',64,0,'{"seat":2,"do":"discard","city":"cape-town","by":"bot"}',1000081.5);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',65,0,'{"seat":0,"do":"draw"}',1000082.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',66,0,'{"seat":0,"do":"discard","city":"zurich"}',1000082.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',67,0,'{"seat":1,"do":"play","cities":["tunis"]}',1000082.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',68,0,'{"seat":2,"do":"draw","by":"bot"}',1000084.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',69,0,'{"seat":2,"do":"discard","city":"port-of-spain","by":"bot"}',1000085.5);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',70,0,'{"seat":0,"do":"draw"}',1000086.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',71,0,'{"seat":0,"do":"discard","city":"manila"}',1000086.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',72,0,'{"seat":1,"do":"draw"}',1000086.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',73,0,'{"seat":1,"do":"discard","city":"karachi"}',1000086.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',74,0,'{"seat":2,"do":"play","cities":["washington"],"by":"bot"}',1000088.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',75,0,'{"seat":0,"do":"draw"}',1000088.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',76,0,'{"seat":0,"do":"discard","city":"lima"}',1000088.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',77,0,'{"seat":1,"do":"play","cities":["auckland"]}',1000088.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',78,0,'{"seat":2,"do":"draw","by":"bot"}',1000090.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',79,0,'{"seat":2,"do":"discard","city":"kinshasa","by":"bot"}',1000091.5);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',80,0,'{"seat":0,"do":"draw"}',1000092.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',81,0,'{"seat":0,"do":"discard","city":"rome"}',1000092.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',82,1,'{"seat":0,"do":"ready"}',1000092.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',0,0,'{"seat":0,"do":"ready"}',1000092.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',1,0,'{"seat":1,"do":"ready"}',1000092.0);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',83,1,'{"seat":2,"do":"ready","by":"bot"}',1000092.5);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',2,0,'{"seat":2,"do":"ready","by":"bot"}',1000093.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',3,0,'{"seat":1,"do":"draw"}',1000093.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',4,0,'{"seat":1,"do":"discard","city":"beijing"}',1000093.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',5,0,'{"seat":2,"do":"play","cities":["montreal","toronto","boston"],"by":"bot"}',1000095.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',6,0,'{"seat":2,"do":"take","pile":"draw","by":"bot"}',1000096.5);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',7,0,'{"seat":0,"do":"draw"}',1000097.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',8,0,'{"seat":0,"do":"discard","city":"amsterdam"}',1000097.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',9,0,'{"seat":1,"do":"draw"}',1000097.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',10,0,'{"seat":1,"do":"discard","city":"san-francisco"}',1000097.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',11,0,'{"seat":2,"do":"draw","by":"bot"}',1000099.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',12,0,'{"seat":2,"do":"discard","city":"dubai","by":"bot"}',1000100.5);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',13,0,'{"seat":0,"do":"draw"}',1000101.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',14,0,'{"seat":0,"do":"discard","city":"osaka"}',1000101.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',15,0,'{"seat":1,"do":"draw"}',1000101.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',16,0,'{"seat":1,"do":"discard","city":"panama-city"}',1000101.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',17,0,'{"seat":2,"do":"draw","by":"bot"}',1000103.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',18,0,'{"seat":2,"do":"discard","city":"athens","by":"bot"}',1000104.5);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',19,0,'{"seat":0,"do":"draw"}',1000105.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',20,0,'{"seat":0,"do":"discard","city":"lagos"}',1000105.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',21,0,'{"seat":1,"do":"draw"}',1000105.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',22,0,'{"seat":1,"do":"discard","city":"los-angeles"}',1000105.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',23,0,'{"seat":2,"do":"draw","by":"bot"}',1000107.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',24,0,'{"seat":2,"do":"discard","city":"bogota","by":"bot"}',1000108.5);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',25,0,'{"seat":0,"do":"draw"}',1000109.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',26,0,'{"seat":0,"do":"discard","city":"shanghai"}',1000109.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',27,0,'{"seat":1,"do":"draw"}',1000109.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',28,0,'{"seat":1,"do":"discard","city":"johannesburg"}',1000109.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',29,0,'{"seat":2,"do":"add","city":"chicago","network":0,"by":"bot"}',1000111.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',30,0,'{"seat":2,"do":"invite","whom":0,"network":0,"by":"bot"}',1000112.5);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',31,0,'{"seat":2,"do":"take","pile":"draw","by":"bot"}',1000112.5);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',32,0,'{"seat":0,"do":"draw"}',1000113.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',33,0,'{"seat":0,"do":"discard","city":"havana"}',1000113.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',34,0,'{"seat":1,"do":"play","cities":["london","paris","dublin"]}',1000113.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',35,0,'{"seat":1,"do":"take","pile":"draw"}',1000113.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',36,0,'{"seat":2,"do":"add","city":"new-york","network":0,"by":"bot"}',1000115.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',37,0,'{"seat":2,"do":"take","pile":"draw","by":"bot"}',1000116.5);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',38,0,'{"seat":0,"do":"draw"}',1000117.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',39,0,'{"seat":0,"do":"discard","city":"honolulu"}',1000117.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',40,0,'{"seat":1,"do":"add","city":"gibraltar","network":1}',1000117.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',41,0,'{"seat":1,"do":"invite","whom":0,"network":1}',1000117.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',42,0,'{"seat":1,"do":"take","pile":"draw"}',1000117.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',43,0,'{"seat":2,"do":"play","cities":["auckland","sydney","perth"],"by":"bot"}',1000119.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',44,0,'{"seat":2,"do":"take","pile":"draw","by":"bot"}',1000120.5);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',45,0,'{"seat":0,"do":"add","city":"tunis","network":1}',1000121.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',46,0,'{"seat":0,"do":"take","pile":"draw"}',1000121.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',47,0,'{"seat":1,"do":"add","city":"beirut","network":1}',1000121.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',48,0,'{"seat":1,"do":"take","pile":"draw"}',1000121.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',49,0,'{"seat":2,"do":"draw","by":"bot"}',1000123.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',50,0,'{"seat":2,"do":"discard","city":"addis-ababa","by":"bot"}',1000124.5);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',51,0,'{"seat":0,"do":"add","city":"stockholm","network":1}',1000125.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',52,0,'{"seat":0,"do":"take","pile":"draw"}',1000125.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',53,0,'{"seat":1,"do":"draw"}',1000125.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',54,0,'{"seat":1,"do":"discard","city":"prague"}',1000125.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',55,0,'{"seat":2,"do":"draw","by":"bot"}',1000127.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',56,0,'{"seat":2,"do":"discard","city":"berlin","by":"bot"}',1000128.5);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',57,0,'{"seat":0,"do":"add","city":"algiers","network":1}',1000129.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',58,0,'{"seat":0,"do":"take","pile":"draw"}',1000129.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',59,0,'{"seat":1,"do":"draw"}',1000129.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',60,0,'{"seat":1,"do":"discard","city":"vancouver"}',1000129.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',61,0,'{"seat":2,"do":"draw","by":"bot"}',1000131.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',62,0,'{"seat":2,"do":"discard","city":"vladivostok","by":"bot"}',1000132.5);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',63,0,'{"seat":0,"do":"add","city":"rome","network":1}',1000133.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',64,0,'{"seat":0,"do":"take","pile":"draw"}',1000133.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',65,0,'{"seat":1,"do":"draw"}',1000133.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',66,0,'{"seat":1,"do":"discard","city":"bangkok"}',1000133.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',67,0,'{"seat":2,"do":"add","city":"washington","network":0,"by":"bot"}',1000135.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',68,0,'{"seat":2,"do":"take","pile":"draw","by":"bot"}',1000136.5);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',69,0,'{"seat":0,"do":"draw"}',1000137.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',70,0,'{"seat":0,"do":"discard","city":"santiago"}',1000137.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',71,0,'{"seat":1,"do":"draw"}',1000137.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',72,0,'{"seat":1,"do":"discard","city":"san-francisco"}',1000137.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',73,0,'{"seat":2,"do":"draw","by":"bot"}',1000139.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',74,0,'{"seat":2,"do":"discard","city":"amman","by":"bot"}',1000140.5);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',75,0,'{"seat":0,"do":"add","city":"amsterdam","network":1}',1000141.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',76,0,'{"seat":0,"do":"take","pile":"draw"}',1000141.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',77,0,'{"seat":1,"do":"draw"}',1000141.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',78,0,'{"seat":1,"do":"discard","city":"panama-city"}',1000141.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',79,0,'{"seat":2,"do":"draw","by":"bot"}',1000143.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',80,0,'{"seat":2,"do":"discard","city":"dubai","by":"bot"}',1000144.5);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',81,0,'{"seat":0,"do":"draw"}',1000145.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',82,0,'{"seat":0,"do":"discard","city":"guadalajara"}',1000145.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',83,0,'{"seat":1,"do":"draw"}',1000145.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',84,0,'{"seat":1,"do":"discard","city":"los-angeles"}',1000145.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',85,0,'{"seat":2,"do":"draw","by":"bot"}',1000147.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',86,0,'{"seat":2,"do":"discard","city":"athens","by":"bot"}',1000148.5);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',87,0,'{"seat":0,"do":"add","city":"lagos","network":1}',1000149.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',88,0,'{"seat":0,"do":"take","pile":"draw"}',1000149.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',89,0,'{"seat":1,"do":"draw"}',1000149.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',90,0,'{"seat":1,"do":"discard","city":"johannesburg"}',1000149.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',91,0,'{"seat":2,"do":"draw","by":"bot"}',1000151.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',92,0,'{"seat":2,"do":"discard","city":"tehran","by":"bot"}',1000152.5);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',84,1,'{"seat":1,"do":"ready","by":"stand-in"}',1000153.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',93,0,'{"seat":0,"do":"draw"}',1000153.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',94,0,'{"seat":0,"do":"discard","city":"osaka"}',1000153.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',95,1,'{"seat":0,"do":"ready"}',1000153.0);
INSERT INTO "moves" VALUES('3bba32a456654bd48f712c7bf5deff0f',96,1,'{"seat":2,"do":"ready","by":"bot"}',1000153.5);
INSERT INTO "moves" VALUES('955ac5eab7b14462b333752df8b4f16b',0,0,'{"seat":2,"do":"ready"}',1000154.0);
INSERT INTO "moves" VALUES('955ac5eab7b14462b333752df8b4f16b',1,0,'{"seat":0,"do":"ready"}',1000154.0);
INSERT INTO "moves" VALUES('955ac5eab7b14462b333752df8b4f16b',2,0,'{"seat":4,"do":"ready"}',1000154.0);
INSERT INTO "moves" VALUES('955ac5eab7b14462b333752df8b4f16b',3,0,'{"seat":1,"do":"ready"}',1000154.0);
INSERT INTO "moves" VALUES('955ac5eab7b14462b333752df8b4f16b',4,0,'{"seat":3,"do":"ready"}',1000154.0);
INSERT INTO "moves" VALUES('955ac5eab7b14462b333752df8b4f16b',5,0,'{"seat":1,"do":"ask","whom":4,"region":"australasia"}',1000154.5);
INSERT INTO "moves" VALUES('955ac5eab7b14462b333752df8b4f16b',6,0,'{"seat":1,"do":"keep","city":"denver"}',1000154.5);
INSERT INTO "moves" VALUES('955ac5eab7b14462b333752df8b4f16b',7,0,'{"seat":2,"do":"play","cities":["paris","dublin"]}',1000154.5);
INSERT INTO "moves" VALUES('955ac5eab7b14462b333752df8b4f16b',8,0,'{"seat":2,"do":"keep","city":"athens"}',1000154.5);
INSERT INTO "moves" VALUES('955ac5eab7b14462b333752df8b4f16b',9,0,'{"seat":3,"do":"ask","whom":1,"region":"pacific-asia"}',1000154.5);
INSERT INTO "moves" VALUES('955ac5eab7b14462b333752df8b4f16b',10,0,'{"seat":3,"do":"keep","city":"seoul"}',1000154.5);
INSERT INTO "moves" VALUES('955ac5eab7b14462b333752df8b4f16b',11,0,'{"seat":4,"do":"play","cities":["hanoi","bangkok"]}',1000154.5);
INSERT INTO "moves" VALUES('955ac5eab7b14462b333752df8b4f16b',12,0,'{"seat":4,"do":"keep","city":"perth"}',1000154.5);
INSERT INTO "moves" VALUES('955ac5eab7b14462b333752df8b4f16b',13,0,'{"seat":0,"do":"ask","whom":3,"region":"eastern-europe"}',1000154.5);
INSERT INTO "moves" VALUES('955ac5eab7b14462b333752df8b4f16b',14,0,'{"seat":0,"do":"keep","city":"mexico-city"}',1000154.5);
INSERT INTO "moves" VALUES('955ac5eab7b14462b333752df8b4f16b',15,0,'{"seat":1,"do":"ask","whom":2,"region":"pacific-north-america"}',1000154.5);
INSERT INTO "moves" VALUES('955ac5eab7b14462b333752df8b4f16b',16,0,'{"seat":1,"do":"keep","city":"shanghai"}',1000154.5);
INSERT INTO "moves" VALUES('955ac5eab7b14462b333752df8b4f16b',17,0,'{"seat":2,"do":"ask","whom":0,"region":"mediterranea"}',1000154.5);
INSERT INTO "moves" VALUES('955ac5eab7b14462b333752df8b4f16b',18,0,'{"seat":2,"do":"keep","city":"johannesburg"}',1000154.5);
INSERT INTO "moves" VALUES('955ac5eab7b14462b333752df8b4f16b',19,0,'{"seat":3,"do":"play","cities":["osaka","seoul"]}',1000154.5);
INSERT INTO "moves" VALUES('955ac5eab7b14462b333752df8b4f16b',20,0,'{"seat":3,"do":"keep","city":"phnom-penh"}',1000154.5);
INSERT INTO "moves" VALUES('955ac5eab7b14462b333752df8b4f16b',21,0,'{"seat":4,"do":"ask","whom":2,"region":"australasia"}',1000154.5);
INSERT INTO "moves" VALUES('955ac5eab7b14462b333752df8b4f16b',22,0,'{"seat":4,"do":"keep","city":"tehran"}',1000154.5);
INSERT INTO "moves" VALUES('955ac5eab7b14462b333752df8b4f16b',23,0,'{"seat":0,"do":"ask","whom":1,"region":"caribbea"}',1000154.5);
INSERT INTO "moves" VALUES('955ac5eab7b14462b333752df8b4f16b',24,0,'{"do":"bell"}',1000154.5);
INSERT INTO "moves" VALUES('955ac5eab7b14462b333752df8b4f16b',25,0,'{"seat":1,"do":"ask","whom":2,"region":"pacific-asia"}',1000154.5);
INSERT INTO "moves" VALUES('955ac5eab7b14462b333752df8b4f16b',26,0,'{"seat":1,"do":"keep","city":"vancouver"}',1000154.5);
INSERT INTO "moves" VALUES('955ac5eab7b14462b333752df8b4f16b',27,0,'{"seat":2,"do":"ask","whom":0,"region":"mediterranea"}',1000154.5);
INSERT INTO "moves" VALUES('955ac5eab7b14462b333752df8b4f16b',28,0,'{"seat":2,"do":"keep","city":"berlin"}',1000154.5);
INSERT INTO "moves" VALUES('955ac5eab7b14462b333752df8b4f16b',29,0,'{"seat":3,"do":"ask","whom":1,"region":"south-america"}',1000154.5);
INSERT INTO "moves" VALUES('955ac5eab7b14462b333752df8b4f16b',30,0,'{"seat":3,"do":"keep","city":"san-francisco"}',1000154.5);
INSERT INTO "moves" VALUES('955ac5eab7b14462b333752df8b4f16b',31,0,'{"seat":4,"do":"ask","whom":2,"region":"australasia"}',1000154.5);
INSERT INTO "moves" VALUES('955ac5eab7b14462b333752df8b4f16b',32,0,'{"seat":4,"do":"keep","city":"riyadh"}',1000154.5);
INSERT INTO "moves" VALUES('955ac5eab7b14462b333752df8b4f16b',33,0,'{"seat":0,"do":"ask","whom":3,"region":"eastern-europe"}',1000154.5);
INSERT INTO "moves" VALUES('955ac5eab7b14462b333752df8b4f16b',34,0,'{"seat":0,"do":"keep","city":"port-of-spain"}',1000154.5);
INSERT INTO "moves" VALUES('bc85023d597642488e9a68104a75913b',85,1,'{"seat":2,"do":"play","cities":["johannesburg","lagos","dakar"],"by":"bot"}',1000155.0);
INSERT INTO "moves" VALUES('38be8a0219d04e3aa7ae0131ee3ce112',0,0,'{"seat":3,"do":"ready"}',1000155.0);
INSERT INTO "moves" VALUES('38be8a0219d04e3aa7ae0131ee3ce112',1,0,'{"seat":0,"do":"ready"}',1000155.0);
INSERT INTO "moves" VALUES('38be8a0219d04e3aa7ae0131ee3ce112',2,0,'{"seat":2,"do":"ready"}',1000155.0);
INSERT INTO "moves" VALUES('38be8a0219d04e3aa7ae0131ee3ce112',3,0,'{"seat":4,"do":"ready"}',1000155.0);
INSERT INTO "moves" VALUES('38be8a0219d04e3aa7ae0131ee3ce112',4,0,'{"seat":1,"do":"ready"}',1000155.0);
INSERT INTO "moves" VALUES('38be8a0219d04e3aa7ae0131ee3ce112',5,0,'{"seat":1,"do":"ask","whom":4,"region":"mediterranea"}',1000155.5);
INSERT INTO "moves" VALUES('38be8a0219d04e3aa7ae0131ee3ce112',6,0,'{"seat":1,"do":"keep","city":"hanoi"}',1000155.5);
INSERT INTO "moves" VALUES('38be8a0219d04e3aa7ae0131ee3ce112',7,0,'{"seat":2,"do":"ask","whom":0,"region":"mediterranea"}',1000155.5);
INSERT INTO "moves" VALUES('38be8a0219d04e3aa7ae0131ee3ce112',8,0,'{"seat":3,"do":"ask","whom":1,"region":"eastern-europe"}',1000155.5);
INSERT INTO "moves" VALUES('38be8a0219d04e3aa7ae0131ee3ce112',9,0,'{"seat":3,"do":"keep","city":"johannesburg"}',1000155.5);
INSERT INTO "moves" VALUES('38be8a0219d04e3aa7ae0131ee3ce112',10,0,'{"seat":4,"do":"ask","whom":2,"region":"western-europe"}',1000155.5);
INSERT INTO "moves" VALUES('38be8a0219d04e3aa7ae0131ee3ce112',11,0,'{"seat":4,"do":"keep","city":"jakarta"}',1000155.5);
INSERT INTO "moves" VALUES('38be8a0219d04e3aa7ae0131ee3ce112',12,0,'{"seat":0,"do":"ask","whom":3,"region":"africa"}',1000155.5);
INSERT INTO "moves" VALUES('38be8a0219d04e3aa7ae0131ee3ce112',13,0,'{"seat":1,"do":"play","cities":["bangkok","hanoi"]}',1000155.5);
INSERT INTO "moves" VALUES('38be8a0219d04e3aa7ae0131ee3ce112',14,0,'{"seat":1,"do":"keep","city":"kingston"}',1000155.5);
INSERT INTO "moves" VALUES('38be8a0219d04e3aa7ae0131ee3ce112',15,0,'{"seat":2,"do":"ask","whom":0,"region":"australasia"}',1000155.5);
INSERT INTO "moves" VALUES('38be8a0219d04e3aa7ae0131ee3ce112',16,0,'{"seat":2,"do":"keep","city":"bogota"}',1000155.5);
INSERT INTO "moves" VALUES('38be8a0219d04e3aa7ae0131ee3ce112',17,0,'{"seat":3,"do":"ask","whom":1,"region":"eastern-europe"}',1000155.5);
INSERT INTO "moves" VALUES('38be8a0219d04e3aa7ae0131ee3ce112',18,0,'{"seat":3,"do":"keep","city":"karachi"}',1000155.5);
INSERT INTO "moves" VALUES('38be8a0219d04e3aa7ae0131ee3ce112',19,0,'{"seat":4,"do":"ask","whom":0,"region":"south-east-asia"}',1000155.5);
INSERT INTO "moves" VALUES('38be8a0219d04e3aa7ae0131ee3ce112',20,0,'{"seat":4,"do":"keep","city":"port-of-spain"}',1000155.5);
INSERT INTO "moves" VALUES('38be8a0219d04e3aa7ae0131ee3ce112',21,0,'{"seat":0,"do":"ask","whom":4,"region":"pacific-asia"}',1000155.5);
INSERT INTO "moves" VALUES('38be8a0219d04e3aa7ae0131ee3ce112',22,0,'{"seat":0,"do":"keep","city":"kinshasa"}',1000155.5);
INSERT INTO "moves" VALUES('38be8a0219d04e3aa7ae0131ee3ce112',23,0,'{"do":"bell"}',1000155.5);
INSERT INTO "moves" VALUES('38be8a0219d04e3aa7ae0131ee3ce112',24,0,'{"seat":1,"do":"ask","whom":4,"region":"mediterranea"}',1000155.5);
INSERT INTO "moves" VALUES('38be8a0219d04e3aa7ae0131ee3ce112',25,0,'{"seat":1,"do":"keep","city":"manila"}',1000155.5);
INSERT INTO "moves" VALUES('38be8a0219d04e3aa7ae0131ee3ce112',26,0,'{"seat":2,"do":"play","cities":["santiago","bogota"]}',1000155.5);
INSERT INTO "moves" VALUES('38be8a0219d04e3aa7ae0131ee3ce112',27,0,'{"seat":2,"do":"keep","city":"havana"}',1000155.5);
INSERT INTO "moves" VALUES('38be8a0219d04e3aa7ae0131ee3ce112',28,0,'{"seat":3,"do":"play","cities":["baghdad","karachi"]}',1000155.5);
INSERT INTO "moves" VALUES('38be8a0219d04e3aa7ae0131ee3ce112',29,0,'{"seat":3,"do":"keep","city":"mexico-city"}',1000155.5);
INSERT INTO "moves" VALUES('38be8a0219d04e3aa7ae0131ee3ce112',30,0,'{"seat":4,"do":"ask","whom":0,"region":"south-east-asia"}',1000155.5);
INSERT INTO "moves" VALUES('38be8a0219d04e3aa7ae0131ee3ce112',31,0,'{"seat":4,"do":"keep","city":"seoul"}',1000155.5);
INSERT INTO "moves" VALUES('38be8a0219d04e3aa7ae0131ee3ce112',32,0,'{"seat":0,"do":"play","cities":["kinshasa"]}',1000155.5);
INSERT INTO "moves" VALUES('38be8a0219d04e3aa7ae0131ee3ce112',33,0,'{"seat":0,"do":"keep","city":"boston"}',1000155.5);
INSERT INTO "moves" VALUES('54f4adec763b49b080c943e94c44d630',0,0,'{"seat":3,"do":"ready"}',1000156.5);
INSERT INTO "moves" VALUES('54f4adec763b49b080c943e94c44d630',1,0,'{"seat":2,"do":"ready"}',1000156.5);
INSERT INTO "moves" VALUES('54f4adec763b49b080c943e94c44d630',2,0,'{"seat":1,"do":"ready"}',1000156.5);
INSERT INTO "moves" VALUES('54f4adec763b49b080c943e94c44d630',3,0,'{"seat":0,"do":"ready"}',1000156.5);
CREATE TABLE people (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT pk_people PRIMARY KEY (id)
);
INSERT INTO "people" VALUES('f6882d7bff4e46afab466b200a1feef9','Cheery Hare',1000000.0);
INSERT INTO "people" VALUES('0e2059e598de4fea80bc47ba47ca5b2b','Björn',1000000.0);
INSERT INTO "people" VALUES('1c5c8575ad474262b397d90c2de3547c','Frosty Orca',1000000.0);
INSERT INTO "people" VALUES('f03c37c7146a4850bd321f2b5da0db39','Eager Tiger',1000037.0);
INSERT INTO "people" VALUES('33e26a10cb164d3d98b4b62a97bff6a4','Björn',1000037.0);
INSERT INTO "people" VALUES('86f7cdf8485a48b194aa8581f1ba263c','Daring Heron',1000037.0);
INSERT INTO "people" VALUES('21de5b420c3a4f5e81bd01e3baecc216','Jolly Hare',1000092.0);
INSERT INTO "people" VALUES('848199effd2845c2a3fb775600393e93','Björn',1000092.0);
INSERT INTO "people" VALUES('28be662c098a48a6ad64d70b397cd98d','Lively Tiger',1000092.0);
INSERT INTO "people" VALUES('7648095902164ccd837ec5865e83f256','Merry Badger',1000153.0);
INSERT INTO "people" VALUES('61bbdafd51f246249c71150433a09641','Eager Moose',1000153.0);
INSERT INTO "people" VALUES('25c1e484fbc946dca2f4ace8c2b2af4f','Sunny Seal',1000153.0);
INSERT INTO "people" VALUES('f2a51e9c623f4d9b88ae8b7e47a1eb25','Gentle Lark',1000153.0);
INSERT INTO "people" VALUES('b8e57499aee7470098bcda3d7caf788e','Brave Fox',1000153.0);
INSERT INTO "people" VALUES('2b8b2ec5dd4b4baa914ef12727f7b716','Nimble Hare',1000153.0);
INSERT INTO "people" VALUES('3d621f5763d440739f818eef78e431c7','Snowy Finch',1000153.0);
INSERT INTO "people" VALUES('ff7c68db2abb4e32ab7b1b99b482030f','',1000156.0);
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
INSERT INTO "placings" VALUES('3b9a065c721c471c893d927d34f96acc',1,'f2a51e9c623f4d9b88ae8b7e47a1eb25','955ac5eab7b14462b333752df8b4f16b',1,0,'[2, 0, 2, 2, 2]',5,0,0,'[0, 0, 0, 0, 0]');
INSERT INTO "placings" VALUES('3b9a065c721c471c893d927d34f96acc',1,'2b8b2ec5dd4b4baa914ef12727f7b716','955ac5eab7b14462b333752df8b4f16b',1,1,'[2, 0, 2, 2, 2]',6,0,0,'[0, 0, 0, 0, 0]');
INSERT INTO "placings" VALUES('3b9a065c721c471c893d927d34f96acc',1,'25c1e484fbc946dca2f4ace8c2b2af4f','955ac5eab7b14462b333752df8b4f16b',1,2,'[2, 0, 2, 2, 2]',6,0,0,'[0, 0, 0, 0, 0]');
INSERT INTO "placings" VALUES('3b9a065c721c471c893d927d34f96acc',1,'3d621f5763d440739f818eef78e431c7','955ac5eab7b14462b333752df8b4f16b',1,3,'[2, 0, 2, 2, 2]',6,0,0,'[0, 0, 0, 0, 0]');
INSERT INTO "placings" VALUES('3b9a065c721c471c893d927d34f96acc',1,'b8e57499aee7470098bcda3d7caf788e','955ac5eab7b14462b333752df8b4f16b',1,4,'[2, 0, 2, 2, 2]',6,0,0,'[0, 0, 0, 0, 0]');
INSERT INTO "placings" VALUES('084bea00addc4a8fa2930a96bbc90587',1,'f2a51e9c623f4d9b88ae8b7e47a1eb25','38be8a0219d04e3aa7ae0131ee3ce112',1,0,'[3, 2, 4, 2, 0]',5,0,0,'[0, 0, 0, 0, 0]');
INSERT INTO "placings" VALUES('084bea00addc4a8fa2930a96bbc90587',1,'3d621f5763d440739f818eef78e431c7','38be8a0219d04e3aa7ae0131ee3ce112',1,1,'[3, 2, 4, 2, 0]',6,0,0,'[0, 0, 0, 0, 0]');
INSERT INTO "placings" VALUES('084bea00addc4a8fa2930a96bbc90587',1,'b8e57499aee7470098bcda3d7caf788e','38be8a0219d04e3aa7ae0131ee3ce112',1,2,'[3, 2, 4, 2, 0]',5,0,0,'[0, 0, 0, 0, 0]');
INSERT INTO "placings" VALUES('084bea00addc4a8fa2930a96bbc90587',1,'25c1e484fbc946dca2f4ace8c2b2af4f','38be8a0219d04e3aa7ae0131ee3ce112',1,3,'[3, 2, 4, 2, 0]',6,0,0,'[0, 0, 0, 0, 0]');
INSERT INTO "placings" VALUES('084bea00addc4a8fa2930a96bbc90587',1,'2b8b2ec5dd4b4baa914ef12727f7b716','38be8a0219d04e3aa7ae0131ee3ce112',1,4,'[3, 2, 4, 2, 0]',6,0,0,'[0, 0, 0, 0, 0]');
INSERT INTO "placings" VALUES('084bea00addc4a8fa2930a96bbc90587',2,'3d621f5763d440739f818eef78e431c7','54f4adec763b49b080c943e94c44d630',1,0,'[]',0,0,0,'[]');
INSERT INTO "placings" VALUES('084bea00addc4a8fa2930a96bbc90587',2,'2b8b2ec5dd4b4baa914ef12727f7b716','54f4adec763b49b080c943e94c44d630',1,1,'[]',0,0,0,'[]');
INSERT INTO "placings" VALUES('084bea00addc4a8fa2930a96bbc90587',2,'b8e57499aee7470098bcda3d7caf788e','54f4adec763b49b080c943e94c44d630',1,2,'[]',0,0,0,'[]');
INSERT INTO "placings" VALUES('084bea00addc4a8fa2930a96bbc90587',2,'25c1e484fbc946dca2f4ace8c2b2af4f','54f4adec763b49b080c943e94c44d630',1,3,'[]',0,0,0,'[]');
INSERT INTO "placings" VALUES('084bea00addc4a8fa2930a96bbc90587',2,'f2a51e9c623f4d9b88ae8b7e47a1eb25','54f4adec763b49b080c943e94c44d630',1,3,'[]',0,0,0,'[]');
CREATE TABLE presences (
	worker_id VARCHAR NOT NULL, 
	tab VARCHAR NOT NULL, 
	venue_id VARCHAR NOT NULL, 
	who VARCHAR NOT NULL, 
	"view" VARCHAR NOT NULL, 
	CONSTRAINT pk_presences PRIMARY KEY (worker_id, tab), 
	CONSTRAINT fk_presences_worker_id FOREIGN KEY(worker_id) REFERENCES workers (id) ON DELETE CASCADE
);
INSERT INTO "presences" VALUES('79eafb926559440c8b566e854807439b','ab89469a2032a56e4bfb07b65c373200d09949431668fb1a07459392cb4e9979','1fcd8d0b97f54be6b6daf6074dd9e170','f6882d7bff4e46afab466b200a1feef9','own');
INSERT INTO "presences" VALUES('79eafb926559440c8b566e854807439b','4079c6e8f9f94eb0746ecaa6de94a2e9692c7f1bc63fd74b531e9e1754b9742f','1fcd8d0b97f54be6b6daf6074dd9e170','0e2059e598de4fea80bc47ba47ca5b2b','own');
INSERT INTO "presences" VALUES('79eafb926559440c8b566e854807439b','66ae9318569918f8ff0a27082646d83f3445ab9547983bf1542d844c3d4751f2','1fcd8d0b97f54be6b6daf6074dd9e170','1c5c8575ad474262b397d90c2de3547c','own');
INSERT INTO "presences" VALUES('79eafb926559440c8b566e854807439b','48c6bc4ab3774fe0fb35ec978175f3e490bbadc0c1b427876448e03950b3ff45','2446d998bec6420a9fcf0568488fe93f','f03c37c7146a4850bd321f2b5da0db39','own');
INSERT INTO "presences" VALUES('79eafb926559440c8b566e854807439b','fbe4b3d2935949232184bd0296e866751a69f45daf3d94a84e488c115ac573a4','2446d998bec6420a9fcf0568488fe93f','33e26a10cb164d3d98b4b62a97bff6a4','own');
INSERT INTO "presences" VALUES('79eafb926559440c8b566e854807439b','76670de542c6d23d48c81eaf315e3ccb9921ddf4e1727b69c760c5b142a45101','2446d998bec6420a9fcf0568488fe93f','86f7cdf8485a48b194aa8581f1ba263c','own');
INSERT INTO "presences" VALUES('79eafb926559440c8b566e854807439b','3a12180d62c3de0345f331c65001f99298479046ee9af8358752206f9e079462','839ede1b39d64c34a0c2f20e0fde6098','21de5b420c3a4f5e81bd01e3baecc216','own');
INSERT INTO "presences" VALUES('79eafb926559440c8b566e854807439b','4640ced193ecce0f26f679c55960afc22190c2bde369698eb6a9469edda85128','839ede1b39d64c34a0c2f20e0fde6098','848199effd2845c2a3fb775600393e93','own');
INSERT INTO "presences" VALUES('79eafb926559440c8b566e854807439b','b105ea6d4e18d5199602b0334c467a89ae0bc5212273a62d47099f2e9072a1ba','839ede1b39d64c34a0c2f20e0fde6098','28be662c098a48a6ad64d70b397cd98d','own');
INSERT INTO "presences" VALUES('79eafb926559440c8b566e854807439b','dab001489bb275770eadca67b1a585611d689f16b27d0a3cd6327e450b5d51f6','23a852ef5d1b4dbeb9334bb904973b9b','95cab1f8c01b68372afb52392e7e78d550c723fec2d45413290a46af66f2d989','console');
INSERT INTO "presences" VALUES('79eafb926559440c8b566e854807439b','c863ab244a79a9fee49dcbcbbaf515742d8b52d7565b7a9a663e6b3e801abec1','23a852ef5d1b4dbeb9334bb904973b9b','e8e21b7da4880e2e1c833d9c68e36d2ee5b652138bc649bb845c6377ea0b29f6','own');
INSERT INTO "presences" VALUES('79eafb926559440c8b566e854807439b','5c7e09894a3a975365c84abeed998ac0d3bc5440ace2dd37715c3a843cdf4912','23a852ef5d1b4dbeb9334bb904973b9b','2927cc072d0379d13dab2b5780ddb778937304dc1bf638abaff33dd41848cb0b','own');
INSERT INTO "presences" VALUES('79eafb926559440c8b566e854807439b','f71dde7c4402c386f2eb9726b77f09d64871de6a158e2baf09ed7f0a0727edef','23a852ef5d1b4dbeb9334bb904973b9b','e8d2d1beacf7fbaa38b1c11fdb2a071c612dbab3215721a3c1f79f24a6d93ad4','own');
INSERT INTO "presences" VALUES('79eafb926559440c8b566e854807439b','f68002ba6f34d8763bd2f2f04231017f1bcfaf767912064d774a7d8416b603e9','23a852ef5d1b4dbeb9334bb904973b9b','ad39672f7c66e64d5820c7a04c49e8189574846766688224dec5cd0a0fa27fbf','own');
INSERT INTO "presences" VALUES('79eafb926559440c8b566e854807439b','f56c1ecc9782e1cb3208fa5f5aa61a0efb16e96ee32e45061965522b3b94075c','23a852ef5d1b4dbeb9334bb904973b9b','99d6566bc7eb535409c31228edaaebc7fa6a3782103bc311602cbafc0bdabeb7','own');
INSERT INTO "presences" VALUES('79eafb926559440c8b566e854807439b','df62cc9892a8912cf581cb9e2aacc9014136aee2037b316525406c0020d42bd0','23a852ef5d1b4dbeb9334bb904973b9b','723a840be8f5536a6464d51fa92d82f39d630bc7bdb4e617d1604d4051b89642','own');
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
INSERT INTO "rooms" VALUES('1fcd8d0b97f54be6b6daf6074dd9e170','WCRHN','f6882d7bff4e46afab466b200a1feef9',1,'fish',1,'{}',60,'{"beginner": true, "explorer": "fun", "hints": true, "harder": false}','3de4d986022c4c698fed1b9d8c2188c8',NULL,1000000.0,NULL,1000000.0,1000000.0,10,'world',0.0);
INSERT INTO "rooms" VALUES('2446d998bec6420a9fcf0568488fe93f','DVRBX','f03c37c7146a4850bd321f2b5da0db39',1,'rummy',3,'{}',60,'{"beginner": true, "explorer": "fun", "hints": true, "harder": false}','bc85023d597642488e9a68104a75913b',NULL,1000037.0,NULL,1000037.0,1000092.0,12,'world',92.0);
INSERT INTO "rooms" VALUES('839ede1b39d64c34a0c2f20e0fde6098','PTJVM','21de5b420c3a4f5e81bd01e3baecc216',1,'connections',3,'{}',259200,'{"beginner": true, "explorer": "fun", "hints": true, "harder": false}','3bba32a456654bd48f712c7bf5deff0f',NULL,1000092.0,NULL,1000092.0,1000153.0,12,'world',153.0);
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
INSERT INTO "seats" VALUES('3de4d986022c4c698fed1b9d8c2188c8',0,'f6882d7bff4e46afab466b200a1feef9',NULL,'Cheery Hare',NULL,NULL,0,NULL,NULL,NULL,1000037.0,0,'{"asked":["barcelona","port-of-spain"],"city":"port-of-spain","answers":0,"answer":null,"last":null,"journey":{"new":["anchorage","guatemala-city","halifax","jakarta","los-angeles","osaka","phnom-penh","santo-domingo","seoul","toronto","yangon"],"bests":[],"placed":0,"stamped":false}}',1,'[1,0]','[{"yangon":"passed","jakarta":"passed","seoul":"passed","osaka":"passed","phnom-penh":"passed","halifax":"passed","toronto":"passed","guatemala-city":"passed","santo-domingo":"passed","los-angeles":"passed","anchorage":"passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('3de4d986022c4c698fed1b9d8c2188c8',1,'0e2059e598de4fea80bc47ba47ca5b2b',NULL,'Björn',NULL,NULL,0,NULL,NULL,NULL,1000037.0,0,'{"asked":["barcelona","port-of-spain"],"city":"","answers":0,"answer":null,"last":null,"journey":{"new":["bangkok","havana","kingston","manila","paris","perth","port-moresby","stockholm","wellington","zurich"],"bests":[],"placed":0,"stamped":false}}',1,'[1,0]','[{"paris":"passed","stockholm":"passed","port-moresby":"passed","perth":"passed","bangkok":"passed","manila":"passed","zurich":"passed","wellington":"passed","kingston":"passed","havana":"passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('3de4d986022c4c698fed1b9d8c2188c8',2,NULL,'easy','Cosy Owl',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{"asked":[],"city":"","answers":0,"answer":null,"last":null,"journey":null}',1,'[]','[{"athens":"wrong","tunis":"wrong","algiers":"wrong","buenos-aires":"right","quito":"wrong","lagos":"right","nairobi":"right","addis-ababa":"right","vancouver":"wrong","san-francisco":"wrong","suva":"right","melbourne":"wrong"}]',NULL,0,0);
INSERT INTO "seats" VALUES('bc85023d597642488e9a68104a75913b',0,'f03c37c7146a4850bd321f2b5da0db39',NULL,'Eager Tiger',NULL,NULL,1,NULL,NULL,NULL,NULL,0,'{"asked":["dakar","washington","shanghai"],"city":"shanghai","answers":0,"answer":null,"last":null,"journey":{"new":["dubai","guatemala-city","havana","kingston","mumbai","riyadh","santo-domingo","tehran"],"bests":[],"placed":0,"stamped":false}}',1,'[1,84]','[{"mumbai":"passed","tehran":"passed","riyadh":"passed","havana":"passed","guatemala-city":"passed","kingston":"passed","santo-domingo":"passed","dubai":"passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('bc85023d597642488e9a68104a75913b',1,'33e26a10cb164d3d98b4b62a97bff6a4',NULL,'Björn',NULL,NULL,1,NULL,NULL,NULL,NULL,0,'{"asked":["havana","melbourne","los-angeles","tokyo","sapporo","port-moresby"],"city":"port-moresby","answers":0,"answer":null,"last":null,"journey":{"new":["athens","auckland","beirut","cairo","perth","port-moresby","sydney","tunis"],"bests":[],"placed":0,"stamped":false}}',1,'[1,84]','[{"sydney":"passed","perth":"passed","port-moresby":"passed","athens":"passed","cairo":"passed","beirut":"passed","tunis":"passed","auckland":"passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('bc85023d597642488e9a68104a75913b',2,NULL,'easy','Lucky Falcon',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{"asked":[],"city":"","answers":0,"answer":null,"last":null,"journey":null}',1,'[]','[{"atlanta":"wrong","montreal":"wrong","boston":"right","new-york":"right","hong-kong":"right","beijing":"wrong","osaka":"wrong","washington":"wrong"},{"johannesburg":"right","lagos":"wrong","dakar":"wrong"}]',NULL,0,0);
INSERT INTO "seats" VALUES('3bba32a456654bd48f712c7bf5deff0f',0,'21de5b420c3a4f5e81bd01e3baecc216',NULL,'Jolly Hare',NULL,NULL,1,NULL,NULL,NULL,NULL,0,'{"asked":["paris","shanghai","port-moresby","santiago"],"city":"santiago","answers":0,"answer":null,"last":null,"journey":{"new":["algiers","amsterdam","lagos","rome","stockholm","tunis"],"bests":[],"placed":0,"stamped":false}}',1,'[2,0]','[{"tunis":"passed","stockholm":"passed","algiers":"passed","rome":"passed","amsterdam":"passed","lagos":"passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('3bba32a456654bd48f712c7bf5deff0f',1,'848199effd2845c2a3fb775600393e93',NULL,'Björn',NULL,NULL,1,NULL,NULL,NULL,NULL,0,'{"asked":["buenos-aires","san-francisco","jakarta","addis-ababa"],"city":"addis-ababa","answers":0,"answer":null,"last":null,"journey":{"new":["beirut","dublin","gibraltar","london","paris"],"bests":[],"placed":0,"stamped":false}}',1,'[2,0]','[{"london":"passed","paris":"passed","dublin":"passed","gibraltar":"passed","beirut":"passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('3bba32a456654bd48f712c7bf5deff0f',2,NULL,'easy','Swift Owl',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{"asked":[],"city":"","answers":0,"answer":null,"last":null,"journey":null}',1,'[]','[{"montreal":"wrong","toronto":"wrong","boston":"wrong","chicago":"right","new-york":"wrong","auckland":"wrong","sydney":"right","perth":"wrong","washington":"right"}]',NULL,0,0);
INSERT INTO "seats" VALUES('955ac5eab7b14462b333752df8b4f16b',0,'f2a51e9c623f4d9b88ae8b7e47a1eb25',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000154.5,0,'{"asked":["barcelona","algiers","tokyo"],"city":"tokyo","answers":0,"answer":null,"last":null,"journey":{"new":["kingston","mexico-city"],"bests":[],"placed":0,"stamped":false}}',1,'[1,0]','[{"kingston":"passed","mexico-city":"passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('955ac5eab7b14462b333752df8b4f16b',1,'2b8b2ec5dd4b4baa914ef12727f7b716',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000154.5,0,'{"asked":["sydney"],"city":"sydney","answers":0,"answer":null,"last":null,"journey":{"new":[],"bests":[],"placed":0,"stamped":false}}',1,'[1,0]','[]',NULL,0,0);
INSERT INTO "seats" VALUES('955ac5eab7b14462b333752df8b4f16b',2,'25c1e484fbc946dca2f4ace8c2b2af4f',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000154.5,0,'{"asked":["kyiv"],"city":"kyiv","answers":0,"answer":null,"last":null,"journey":{"new":["dublin","paris"],"bests":[],"placed":1,"stamped":false}}',1,'[1,0]','[{"paris":"passed","dublin":"passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('955ac5eab7b14462b333752df8b4f16b',3,'3d621f5763d440739f818eef78e431c7',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000154.5,0,'{"asked":["tokyo"],"city":"tokyo","answers":0,"answer":null,"last":null,"journey":{"new":["osaka","seoul"],"bests":[],"placed":0,"stamped":false}}',1,'[1,0]','[{"osaka":"passed","seoul":"passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('955ac5eab7b14462b333752df8b4f16b',4,'b8e57499aee7470098bcda3d7caf788e',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000154.5,0,'{"asked":["paris","jakarta"],"city":"jakarta","answers":0,"answer":null,"last":null,"journey":{"new":["bangkok","hanoi"],"bests":[],"placed":0,"stamped":false}}',2,'[1,0]','[{"hanoi":"passed","bangkok":"passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('38be8a0219d04e3aa7ae0131ee3ce112',0,'f2a51e9c623f4d9b88ae8b7e47a1eb25',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000155.5,0,'{"asked":["boston","nairobi"],"city":"nairobi","answers":0,"answer":null,"last":null,"journey":{"new":["dakar","kinshasa","lagos"],"bests":["fish"],"placed":0,"stamped":false}}',1,'[1,0]','[{"lagos":"passed","dakar":"passed","kinshasa":"passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('38be8a0219d04e3aa7ae0131ee3ce112',1,'3d621f5763d440739f818eef78e431c7',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000155.5,0,'{"asked":["paris"],"city":"paris","answers":0,"answer":null,"last":null,"journey":{"new":[],"bests":[],"placed":0,"stamped":false}}',1,'[1,0]','[{"bangkok":"passed","hanoi":"passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('38be8a0219d04e3aa7ae0131ee3ce112',2,'b8e57499aee7470098bcda3d7caf788e',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000155.5,0,'{"asked":["atlanta"],"city":"atlanta","answers":0,"answer":null,"last":null,"journey":{"new":["barcelona","bogota","cairo","santiago"],"bests":["fish"],"placed":0,"stamped":false}}',2,'[1,0]','[{"barcelona":"passed","cairo":"passed","santiago":"passed","bogota":"passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('38be8a0219d04e3aa7ae0131ee3ce112',3,'25c1e484fbc946dca2f4ace8c2b2af4f',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000155.5,0,'{"asked":["port-moresby"],"city":"port-moresby","answers":0,"answer":null,"last":null,"journey":{"new":["baghdad","karachi"],"bests":[],"placed":1,"stamped":false}}',1,'[1,0]','[{"baghdad":"passed","karachi":"passed"}]',NULL,0,0);
INSERT INTO "seats" VALUES('38be8a0219d04e3aa7ae0131ee3ce112',4,'2b8b2ec5dd4b4baa914ef12727f7b716',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000155.5,0,'{"asked":["phnom-penh"],"city":"phnom-penh","answers":0,"answer":null,"last":null,"journey":{"new":[],"bests":[],"placed":0,"stamped":false}}',1,'[1,0]','[]',NULL,0,0);
INSERT INTO "seats" VALUES('54f4adec763b49b080c943e94c44d630',0,'3d621f5763d440739f818eef78e431c7',NULL,'',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{"asked":["valencia"],"city":"valencia","answers":0,"answer":null,"last":null,"journey":null}',1,'[1,0]','[]',NULL,0,0);
INSERT INTO "seats" VALUES('54f4adec763b49b080c943e94c44d630',1,'2b8b2ec5dd4b4baa914ef12727f7b716',NULL,'',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{"asked":["valencia"],"city":"valencia","answers":0,"answer":null,"last":null,"journey":null}',1,'[1,0]','[]',NULL,0,0);
INSERT INTO "seats" VALUES('54f4adec763b49b080c943e94c44d630',2,'b8e57499aee7470098bcda3d7caf788e',NULL,'',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{"asked":["gdansk"],"city":"gdansk","answers":0,"answer":null,"last":null,"journey":null}',2,'[1,0]','[]',NULL,0,0);
INSERT INTO "seats" VALUES('54f4adec763b49b080c943e94c44d630',3,'25c1e484fbc946dca2f4ace8c2b2af4f',NULL,'',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{"asked":["valencia"],"city":"valencia","answers":0,"answer":null,"last":null,"journey":null}',1,'[1,0]','[]','f2a51e9c623f4d9b88ae8b7e47a1eb25',0,0);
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
INSERT INTO "sign_ins" VALUES(1,'b9867688a18a83d9ce0b8f470a2a544b99954922effb68b9f301e00c35fbefdc','f6882d7bff4e46afab466b200a1feef9',NULL,NULL,NULL,0.0,0.0,0.0);
INSERT INTO "sign_ins" VALUES(2,'b7d8d9d05fcc61dbe3b02f50c2941eeddc250b1e967cfcdfdbf895cfbd9511e6','0e2059e598de4fea80bc47ba47ca5b2b',NULL,NULL,NULL,0.0,0.0,0.0);
INSERT INTO "sign_ins" VALUES(3,'d691b696b42f48e2dfb88f12124ae94ae428682dcb6fa9869d080dd945f70e00','1c5c8575ad474262b397d90c2de3547c',NULL,NULL,NULL,0.0,0.0,0.0);
INSERT INTO "sign_ins" VALUES(4,'6f5ddc626afb693bc8f37db8ad36ee9fad5993b819e9e6c9ff4f72215a758392','f03c37c7146a4850bd321f2b5da0db39',NULL,NULL,NULL,0.0,0.0,0.0);
INSERT INTO "sign_ins" VALUES(5,'b83fc58eb90451e987dfa956eda311d6f54f10a2408d587dcdecbc1d72e04450','33e26a10cb164d3d98b4b62a97bff6a4',NULL,NULL,NULL,0.0,0.0,0.0);
INSERT INTO "sign_ins" VALUES(6,'90e9c8c5b0300034928c69fb1f7a1e47353310ab7b044d1e049d2174cab2891c','86f7cdf8485a48b194aa8581f1ba263c',NULL,NULL,NULL,0.0,0.0,0.0);
INSERT INTO "sign_ins" VALUES(7,'ed5d6774c37d7ab446ab1bf1f0ad6781044ac9fc7b1669338423e15df544c024','21de5b420c3a4f5e81bd01e3baecc216',NULL,NULL,NULL,0.0,0.0,0.0);
INSERT INTO "sign_ins" VALUES(8,'c595bc17f920c984daa5d96cfd05a4aa384a1bc12e86912c05c0ec48a6ee683e','848199effd2845c2a3fb775600393e93',NULL,NULL,NULL,0.0,0.0,0.0);
INSERT INTO "sign_ins" VALUES(9,'4210ce4ee57a9f069b486793ccaf43253ed21ae345838d6e572360ed98bb8535','28be662c098a48a6ad64d70b397cd98d',NULL,NULL,NULL,0.0,0.0,0.0);
INSERT INTO "sign_ins" VALUES(10,'62075461e20569c2223c3d1d5b3c1639db26e0097104d662c5fe9bfcbc1a3d67','7648095902164ccd837ec5865e83f256',NULL,NULL,NULL,0.0,0.0,0.0);
INSERT INTO "sign_ins" VALUES(11,'95cab1f8c01b68372afb52392e7e78d550c723fec2d45413290a46af66f2d989','61bbdafd51f246249c71150433a09641',NULL,NULL,NULL,0.0,0.0,0.0);
INSERT INTO "sign_ins" VALUES(12,'95cab1f8c01b68372afb52392e7e78d550c723fec2d45413290a46af66f2d989',NULL,'4c13a31f64e54113a8a45c6b1da05994','23a852ef5d1b4dbeb9334bb904973b9b',NULL,1000153.0,1000153.0,0.0);
INSERT INTO "sign_ins" VALUES(13,'e8e21b7da4880e2e1c833d9c68e36d2ee5b652138bc649bb845c6377ea0b29f6',NULL,'25c1e484fbc946dca2f4ace8c2b2af4f','23a852ef5d1b4dbeb9334bb904973b9b',NULL,1000153.0,1000153.0,0.0);
INSERT INTO "sign_ins" VALUES(14,'2927cc072d0379d13dab2b5780ddb778937304dc1bf638abaff33dd41848cb0b',NULL,'f2a51e9c623f4d9b88ae8b7e47a1eb25','23a852ef5d1b4dbeb9334bb904973b9b',NULL,1000153.0,1000153.0,0.0);
INSERT INTO "sign_ins" VALUES(15,'e8d2d1beacf7fbaa38b1c11fdb2a071c612dbab3215721a3c1f79f24a6d93ad4',NULL,'b8e57499aee7470098bcda3d7caf788e','23a852ef5d1b4dbeb9334bb904973b9b',NULL,1000153.0,1000153.0,0.0);
INSERT INTO "sign_ins" VALUES(16,'ad39672f7c66e64d5820c7a04c49e8189574846766688224dec5cd0a0fa27fbf',NULL,'2b8b2ec5dd4b4baa914ef12727f7b716','23a852ef5d1b4dbeb9334bb904973b9b',NULL,1000153.0,1000153.0,0.0);
INSERT INTO "sign_ins" VALUES(17,'99d6566bc7eb535409c31228edaaebc7fa6a3782103bc311602cbafc0bdabeb7',NULL,'3d621f5763d440739f818eef78e431c7','23a852ef5d1b4dbeb9334bb904973b9b',NULL,1000153.0,1000153.0,0.0);
INSERT INTO "sign_ins" VALUES(18,'723a840be8f5536a6464d51fa92d82f39d630bc7bdb4e617d1604d4051b89642',NULL,'2b8b2ec5dd4b4baa914ef12727f7b716','23a852ef5d1b4dbeb9334bb904973b9b',NULL,1000155.0,1000155.0,0.0);
INSERT INTO "sign_ins" VALUES(19,'e8e21b7da4880e2e1c833d9c68e36d2ee5b652138bc649bb845c6377ea0b29f6',NULL,'f2a51e9c623f4d9b88ae8b7e47a1eb25','23a852ef5d1b4dbeb9334bb904973b9b','25c1e484fbc946dca2f4ace8c2b2af4f',1000156.0,1000156.0,0.0);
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
INSERT INTO "tables" VALUES('3de4d986022c4c698fed1b9d8c2188c8','1fcd8d0b97f54be6b6daf6074dd9e170',NULL,'fish',1,'{}',60,NULL,1,61,1,'3de4d986.1.over',1000037.0,1000037.0,1000037.3,'{}',NULL,NULL,1000000.0,84,'world','{"beginner":true,"explorer":"fun","hints":true,"harder":false}','e56f8bb0d9278dfc');
INSERT INTO "tables" VALUES('bc85023d597642488e9a68104a75913b','2446d998bec6420a9fcf0568488fe93f',NULL,'rummy',3,'{"set_points":[3,6,10]}',60,NULL,2,86,0,'bc85023d.2.1',1000155.0,1000155.0,NULL,'{}',NULL,1000215.0,1000037.0,124,'world','{"beginner":true,"explorer":"fun","hints":true,"harder":false}','b0297b8d78898a3b');
INSERT INTO "tables" VALUES('3bba32a456654bd48f712c7bf5deff0f','839ede1b39d64c34a0c2f20e0fde6098',NULL,'connections',3,'{}',259200,NULL,2,97,0,'3bba32a4.2.last-arrange',1000153.0,1000153.0,NULL,'{}',NULL,1000273.0,1000092.0,134,'world','{"beginner":true,"explorer":"fun","hints":true,"harder":false}','01cab2ea64c62936');
INSERT INTO "tables" VALUES('955ac5eab7b14462b333752df8b4f16b',NULL,'23a852ef5d1b4dbeb9334bb904973b9b','fish',1,'{}',30,20,1,35,1,'955ac5ea.1.over',1000154.5,1000154.5,NULL,'{}',NULL,NULL,1000154.0,38,'world','{"beginner":true,"explorer":"scored","hints":false,"harder":false}','a72effcdd99c78d9');
INSERT INTO "tables" VALUES('38be8a0219d04e3aa7ae0131ee3ce112',NULL,'23a852ef5d1b4dbeb9334bb904973b9b','fish',1,'{}',30,20,1,34,1,'38be8a02.1.over',1000155.5,1000155.5,NULL,'{}',NULL,NULL,1000155.0,36,'world','{"beginner":true,"explorer":"scored","hints":false,"harder":false}','8d0b89b4c72ddd2a');
INSERT INTO "tables" VALUES('54f4adec763b49b080c943e94c44d630',NULL,'23a852ef5d1b4dbeb9334bb904973b9b','fish',1,'{}',30,20,1,4,0,'54f4adec.1.0',1000156.5,1000156.5,NULL,'{}',NULL,1000186.5,1000156.0,6,'0676ca4b928f33c63369b33c4f033b89','{"beginner":true,"explorer":"scored","hints":false,"harder":false}','be8b10317e1632e5');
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
INSERT INTO "tournaments" VALUES('3b9a065c721c471c893d927d34f96acc','23a852ef5d1b4dbeb9334bb904973b9b',1,'podium',1,1,'["fish"]','["955ac5eab7b14462b333752df8b4f16b"]','{"made_for": [[0, 1, 2, 3, 4], [[0, 1]]], "rounds": [[[3, 0, 1, 4, 2]], [[0, 2, 3, 4, 1]], [[2, 4, 0, 3, 1]]]}',360,1000514.5,1,NULL,1000154.0);
INSERT INTO "tournaments" VALUES('084bea00addc4a8fa2930a96bbc90587','23a852ef5d1b4dbeb9334bb904973b9b',2,'playing',2,0,'["fish", "fish"]','["54f4adec763b49b080c943e94c44d630"]','{"made_for": [[0, 2, 3, 4], []], "rounds": [[[2, 0, 3, 1]], [[0, 1, 2, 3]]]}',360,NULL,0,NULL,1000155.0);
CREATE TABLE uploads (
	person_id VARCHAR NOT NULL, 
	content BLOB NOT NULL, 
	made_at DOUBLE NOT NULL, 
	CONSTRAINT pk_uploads PRIMARY KEY (person_id), 
	CONSTRAINT fk_uploads_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "uploads" VALUES('7648095902164ccd837ec5865e83f256',X'7B22666F726D6174223A2022636F736D6F706F6C69732D7265636F72642F31222C202267616D65223A202266697368222C2022706C6179657273223A205B224368656572792048617265222C2022426A5C7530306636726E222C2022436F7379204F776C225D2C20226F7074696F6E73223A207B22726F756E6473223A20317D2C202270696E73223A207B2273636F726564223A2066616C73652C2022726F756E6473223A205B5B7B2279616E676F6E223A2022706173736564222C20226A616B61727461223A2022706173736564222C202273656F756C223A2022706173736564222C20226F73616B61223A2022706173736564222C202270686E6F6D2D70656E68223A2022706173736564222C202268616C69666178223A2022706173736564222C2022746F726F6E746F223A2022706173736564222C202267756174656D616C612D63697479223A2022706173736564222C202273616E746F2D646F6D696E676F223A2022706173736564222C20226C6F732D616E67656C6573223A2022706173736564222C2022616E63686F72616765223A2022706173736564227D2C207B227061726973223A2022706173736564222C202273746F636B686F6C6D223A2022706173736564222C2022706F72742D6D6F7265736279223A2022706173736564222C20227065727468223A2022706173736564222C202262616E676B6F6B223A2022706173736564222C20226D616E696C61223A2022706173736564222C20227A7572696368223A2022706173736564222C202277656C6C696E67746F6E223A2022706173736564222C20226B696E6773746F6E223A2022706173736564222C2022686176616E61223A2022706173736564227D2C207B22617468656E73223A202277726F6E67222C202274756E6973223A202277726F6E67222C2022616C6769657273223A202277726F6E67222C20226275656E6F732D6169726573223A20227269676874222C2022717569746F223A202277726F6E67222C20226C61676F73223A20227269676874222C20226E6169726F6269223A20227269676874222C202261646469732D6162616261223A20227269676874222C202276616E636F75766572223A202277726F6E67222C202273616E2D6672616E636973636F223A202277726F6E67222C202273757661223A20227269676874222C20226D656C626F75726E65223A202277726F6E67227D5D5D7D2C2022726F756E6473223A205B7B226465636B223A205B5B227061726973222C20226D657869636F2D63697479225D2C205B226275656E6F732D6169726573222C2022776172736177225D2C205B2276616E636F75766572222C202264656C6869225D2C205B22706F72742D6D6F7265736279222C20226475626169225D2C205B226C61676F73222C20226D756D626169225D2C205B2279616E676F6E222C202272696761225D2C205B2262616E676B6F6B222C20226175636B6C616E64225D2C205B22617468656E73222C2022746F6B796F225D2C205B226A616B61727461222C20226A6F68616E6E657362757267225D2C205B2273656F756C222C2022707261677565225D2C205B2274756E6973222C20227368616E67686169225D2C205B2267756174656D616C612D63697479222C20226B75616C612D6C756D707572225D2C205B226B696E6773746F6E222C2022726F6D65225D2C205B2273616E2D6672616E636973636F222C202277617368696E67746F6E225D2C205B22616D7374657264616D222C20226D6F6E747265616C225D2C205B2268616C69666178222C202273656174746C65225D2C205B2273616F2D7061756C6F222C2022616C6769657273225D2C205B226F73616B61222C2022726979616468225D2C205B2273746F636B686F6C6D222C2022736170706F726F225D2C205B22717569746F222C20226D6F73636F77225D2C205B226265696A696E67222C20227065727468225D2C205B226E6169726F6269222C20226475626C696E225D2C205B2273757661222C2022636169726F225D2C205B226D616E696C61222C2022686F6E672D6B6F6E67225D2C205B226B617261636869222C202261646469732D6162616261225D2C205B22626569727574222C202270686E6F6D2D70656E68225D2C205B227A7572696368222C2022636170652D746F776E225D2C205B22706F72742D6F662D737061696E222C20226D656C626F75726E65225D2C205B2272696F2D64652D6A616E6569726F222C20226C6F732D616E67656C6573225D2C205B2261746C616E7461222C202277656C6C696E67746F6E225D2C205B22746F726F6E746F222C202273616E746961676F225D2C205B22626F676F7461222C20226B696E7368617361225D2C205B2262617263656C6F6E61222C2022686176616E61225D2C205B2268616E6F69222C20226275646170657374225D2C205B2273616E746F2D646F6D696E676F222C20227379646E6579225D2C205B2264616B6172222C202274696A75616E61225D2C205B22627563686172657374222C2022626F73746F6E225D2C205B22616E63686F72616765222C20226B796976225D2C205B2262616768646164222C202264656E766572225D2C205B2273616E2D6A75616E222C202274656872616E225D2C205B226265726C696E222C20226C696D61225D2C205B226C6F6E646F6E222C20226E65772D796F726B225D5D2C20226D6F766573223A205B7B2273656174223A20302C2022646F223A20227265616479227D2C207B2273656174223A20312C2022646F223A20227265616479227D2C207B2273656174223A20322C2022646F223A20227265616479222C20226279223A2022626F74227D2C207B2273656174223A20312C2022646F223A202261736B222C202277686F6D223A20322C2022726567696F6E223A2022706163696669632D61736961227D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A202268616C69666178227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B22617468656E73222C202274756E6973225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A2022616C6769657273222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B2279616E676F6E222C20226A616B61727461225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A20226F73616B61227D2C207B2273656174223A20312C2022646F223A202261736B222C202277686F6D223A20322C2022726567696F6E223A2022706163696669632D61736961227D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A202273746F636B686F6C6D227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B22616C6769657273225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A2022717569746F222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20312C2022726567696F6E223A2022706163696669632D61736961227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B227061726973222C202273746F636B686F6C6D225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A20227065727468227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B226275656E6F732D6169726573222C2022717569746F225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A20226E6169726F6269222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20322C2022726567696F6E223A20226361726962626561227D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A202273757661227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B22706F72742D6D6F7265736279222C20227065727468225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A20226D616E696C61227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B226C61676F73222C20226E6169726F6269225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A202261646469732D6162616261222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20312C2022726567696F6E223A20226175737472616C61736961227D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A202270686E6F6D2D70656E68227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B2262616E676B6F6B222C20226D616E696C61225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A20227A7572696368227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B2261646469732D6162616261225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A20226D656C626F75726E65222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B2270686E6F6D2D70656E68225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A20226C6F732D616E67656C6573227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B227A7572696368225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A202277656C6C696E67746F6E227D2C207B2273656174223A20322C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A2022706163696669632D6E6F7274682D616D6572696361222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20312C2022726567696F6E223A2022706163696669632D6E6F7274682D616D6572696361227D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A2022746F726F6E746F227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B2277656C6C696E67746F6E225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A2022626F676F7461227D2C207B2273656174223A20322C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A20226175737472616C61736961222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20312C2022726567696F6E223A202261746C616E7469632D6E6F7274682D616D6572696361227D2C207B2273656174223A20312C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A2022736F7574682D616D6572696361227D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A2022686176616E61227D2C207B2273656174223A20322C2022646F223A202264726177222C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A202268616E6F69222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20322C2022726567696F6E223A20227765737465726E2D6575726F7065227D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A202273616E746F2D646F6D696E676F227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B226B696E6773746F6E222C2022686176616E61225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A202264616B6172227D2C207B2273656174223A20322C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A2022736F7574682D656173742D61736961222C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A2022626F73746F6E222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B2267756174656D616C612D63697479222C202273616E746F2D646F6D696E676F225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A2022616E63686F72616765227D2C207B2273656174223A20312C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A2022616672696361227D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A202262616768646164227D2C207B2273656174223A20322C2022646F223A202261736B222C202277686F6D223A20312C2022726567696F6E223A2022736F7574682D656173742D61736961222C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A202274656872616E222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B226C6F732D616E67656C6573222C2022616E63686F72616765225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A20226265726C696E227D2C207B2273656174223A20312C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A2022616672696361227D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A20226C6F6E646F6E227D5D7D5D7D',1000153.0);
CREATE TABLE workers (
	id VARCHAR NOT NULL, 
	beat_at DOUBLE NOT NULL, uptime DOUBLE DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_workers PRIMARY KEY (id)
);
INSERT INTO "workers" VALUES('79eafb926559440c8b566e854807439b',1000156.0,156.0);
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
CREATE INDEX ix_sign_ins_person_id ON sign_ins (person_id);
CREATE INDEX ix_sign_ins_membership_id ON sign_ins (membership_id);
CREATE INDEX ix_sign_ins_browser ON sign_ins (browser);
CREATE INDEX ix_sign_ins_beside ON sign_ins (beside);
CREATE INDEX ix_assignments_class_id ON assignments (class_id);
CREATE INDEX ix_handouts_pupil_id ON handouts (pupil_id);
CREATE INDEX ix_attempts_person_id ON attempts (person_id);
CREATE INDEX ix_attempts_assignment_id ON attempts (assignment_id);
CREATE INDEX ix_attempts_class_id ON attempts (class_id, since);
COMMIT;
