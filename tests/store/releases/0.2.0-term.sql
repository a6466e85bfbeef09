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
INSERT INTO "browsers" VALUES('3eb04907b605bea6a5b6ff97343f925fd2a62a24df09b50f009e80e1af6336a8','f2a5e98cea8049fba942d45d565fa126');
INSERT INTO "browsers" VALUES('21d56564f5044ae6e779466439735dcc005acaaf83118d9e6d38894114598c23','1bb57b44f40f47529a532602e26d1f0b');
CREATE TABLE checks (
	id VARCHAR NOT NULL, 
	class_id VARCHAR NOT NULL, 
	created_at DOUBLE NOT NULL, 
	clock_from DOUBLE NOT NULL, deck VARCHAR DEFAULT 'world' NOT NULL, name VARCHAR DEFAULT '' NOT NULL, asked JSON DEFAULT '[]' NOT NULL, seconds INTEGER, stage VARCHAR DEFAULT 'closed' NOT NULL, released BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_checks PRIMARY KEY (id), 
	CONSTRAINT fk_checks_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "checks" VALUES('95add9bf8a5d4fdf9867cef46f8bf0c7','4a919f4c659f4cd78e5afc7776eaf985',1000000.0,1000000.0,'europe','','[]',180,'open',0);
INSERT INTO "checks" VALUES('ce3e55443ed347ac881c12b553de720c','4a919f4c659f4cd78e5afc7776eaf985',1086401.0,1086401.0,'europe','','[]',180,'open',0);
INSERT INTO "checks" VALUES('7cc5df96a1f34f47b86101f0894a8130','4a919f4c659f4cd78e5afc7776eaf985',1432058.0,1432058.0,'europe','Final Grade (1)','[["spot", "monaco"], ["name", "london"], ["name", "paris"], ["spot", "lisbon"], ["name", "dublin"], ["spot", "andorra-la-vella"]]',600,'open',1);
INSERT INTO "checks" VALUES('87e393f049574bf78e9a6d4c4589758b','4a919f4c659f4cd78e5afc7776eaf985',1432060.0,1432060.0,'europe','Draft','[["name", "dublin"], ["spot", "madrid"], ["name", "london"], ["spot", "andorra-la-vella"], ["name", "paris"], ["spot", "monaco"]]',600,'draft',0);
INSERT INTO "checks" VALUES('361454bb0e0743e39f5bddc2e75f8779','4a919f4c659f4cd78e5afc7776eaf985',1432062.0,1432062.0,'europe','At home','[["spot", "paris"], ["name", "london"], ["spot", "madrid"], ["name", "monaco"], ["spot", "andorra-la-vella"], ["name", "dublin"]]',600,'open',0);
INSERT INTO "checks" VALUES('d1336b827ce745a4af00407b1d1fac6c','4a919f4c659f4cd78e5afc7776eaf985',1432086.0,1432086.0,'europe','In class','[["name", "lisbon"], ["spot", "monaco"], ["name", "madrid"], ["spot", "dublin"], ["name", "andorra-la-vella"], ["spot", "london"]]',600,'open',0);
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
	version INTEGER NOT NULL, deck VARCHAR DEFAULT 'world' NOT NULL, race JSON DEFAULT '{}' NOT NULL, waiting_for INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_classes PRIMARY KEY (id), 
	CONSTRAINT uq_classes_code UNIQUE (code), 
	CONSTRAINT uq_classes_key UNIQUE ("key"), 
	CONSTRAINT uq_classes_projector UNIQUE (projector)
);
INSERT INTO "classes" VALUES('4a919f4c659f4cd78e5afc7776eaf985','WTWCR','','HNDFCJCHTHDVKKFHPPMCVJCHFVRCHNNM',0,'TPCTJTTWCDHBCKDC','{"explorer": "scored"}',0,0,NULL,NULL,NULL,NULL,'d1336b827ce745a4af00407b1d1fac6c','[]',NULL,1432686.0,1000000.0,1432086.5,75,'europe','{}',0);
INSERT INTO "classes" VALUES('ce6828f582c04c7bafa978b7de626f57','VBWKX','','KCVTTXDXHCTKKPWMNFBTXPMMRMFXCFDX',0,'DFBVCHXRVFXFXDWC','{"explorer": "scored"}',0,0,NULL,NULL,NULL,NULL,NULL,'[]',NULL,NULL,1432078.0,1432078.0,4,'world','{"id": "55cd28d8036347c7a3d647dccd6a8f86", "region": "africa", "resumed_at": 1432078.0}',0);
CREATE TABLE colleagues (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	"key" VARCHAR NOT NULL, 
	class_id VARCHAR NOT NULL, 
	CONSTRAINT pk_colleagues PRIMARY KEY (id), 
	CONSTRAINT uq_colleagues_key UNIQUE ("key"), 
	CONSTRAINT fk_colleagues_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "colleagues" VALUES('e8226d685ba349f8ae9776dbfadaa2ff','Ms Cover','FMCFWHTRNPPTVNDFHTBMPPNTCFPMWMTF','4a919f4c659f4cd78e5afc7776eaf985');
CREATE TABLE deals (
	table_id VARCHAR NOT NULL, 
	round INTEGER NOT NULL, 
	deck JSON NOT NULL, 
	CONSTRAINT pk_deals PRIMARY KEY (table_id, round), 
	CONSTRAINT fk_deals_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "deals" VALUES('d1b8bea96d4048138b3918fd50d8f486',0,'[["addis-ababa", "karachi"], ["shanghai", "nairobi"], ["seoul", "tunis"], ["boston", "barcelona"], ["toronto", "kinshasa"], ["new-york", "buenos-aires"], ["melbourne", "beijing"], ["athens", "lima"], ["vancouver", "phnom-penh"], ["suva", "algiers"], ["berlin", "rome"], ["zurich", "san-juan"], ["warsaw", "hong-kong"], ["tehran", "johannesburg"], ["bangkok", "dakar"], ["hanoi", "halifax"], ["manila", "mexico-city"], ["dublin", "dubai"], ["wellington", "guatemala-city"], ["bucharest", "san-francisco"], ["cape-town", "perth"], ["washington", "port-of-spain"], ["london", "los-angeles"], ["havana", "kyiv"], ["prague", "stockholm"], ["kuala-lumpur", "moscow"], ["sapporo", "santiago"], ["jakarta", "auckland"], ["quito", "paris"], ["baghdad", "port-moresby"], ["riyadh", "atlanta"], ["yangon", "anchorage"], ["montreal", "amsterdam"], ["kingston", "lagos"], ["cairo", "osaka"], ["budapest", "santo-domingo"], ["seattle", "sao-paulo"], ["denver", "delhi"], ["beirut", "tijuana"], ["riga", "mumbai"], ["bogota", "tokyo"], ["rio-de-janeiro", "sydney"]]');
CREATE TABLE decks (
	"key" VARCHAR NOT NULL, 
	file VARCHAR NOT NULL, 
	CONSTRAINT pk_decks PRIMARY KEY ("key")
);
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
INSERT INTO "devices" VALUES('4a919f4c659f4cd78e5afc7776eaf985','bf4607049cb27ab170346dd8e5fb307abe504cabbaf4a286bc7fa168d1dc2961',1,NULL,NULL,NULL,NULL);
INSERT INTO "devices" VALUES('4a919f4c659f4cd78e5afc7776eaf985','e6005fc4235dcd774df166deae8d3bb05f4e4f8ad898806d41a3eb7046274c63',0,'b41ca9979e1b45cdb135d3c357a70f8d',1432041.0,NULL,NULL);
INSERT INTO "devices" VALUES('4a919f4c659f4cd78e5afc7776eaf985','3915b3e8974b68798b0bfd9b8c5ba06b72364e3d85c13d659bd910c3ab64bafe',0,'e4e6d0c3276044aa83fd99a467250d99',1432041.0,NULL,NULL);
INSERT INTO "devices" VALUES('4a919f4c659f4cd78e5afc7776eaf985','e17708cdc999221b6c9d97c28b021ea611818567dd31961fa63643f95234162d',0,'ff7f74f13a2e434a8beb52aeef8f7eac',1432041.0,NULL,NULL);
INSERT INTO "devices" VALUES('4a919f4c659f4cd78e5afc7776eaf985','e62752637001769e0252e98a2474c01560491e8e0ce7f6e23c08f75c995dd419',0,'1c1da38dba1f451da95daaccc8287f0e',1432041.0,NULL,NULL);
INSERT INTO "devices" VALUES('4a919f4c659f4cd78e5afc7776eaf985','f9760d1921e3362f1dfe7d3d3f488f7620327be7858627992205552ea78a5587',0,'aa6f06e1319f45f08ae69eb929ee58a3',1432041.0,NULL,NULL);
INSERT INTO "devices" VALUES('4a919f4c659f4cd78e5afc7776eaf985','af289d2abbc9905c6f75859c0d45c9af24d267f0bef25dacf452c64328fa9607',0,'b41ca9979e1b45cdb135d3c357a70f8d',1172802.0,NULL,NULL);
INSERT INTO "devices" VALUES('4a919f4c659f4cd78e5afc7776eaf985','d69a6f9af4d305de5b30f0dc84613c645257ab2321d0c4ebed0c2c516775c600',0,'e4e6d0c3276044aa83fd99a467250d99',1172817.0,NULL,NULL);
INSERT INTO "devices" VALUES('4a919f4c659f4cd78e5afc7776eaf985','5c5d0597596145088857efa7f08644656f1cc194b062a8e07c416c354316e0a1',0,'b41ca9979e1b45cdb135d3c357a70f8d',1172827.0,NULL,NULL);
INSERT INTO "devices" VALUES('4a919f4c659f4cd78e5afc7776eaf985','87fb8689370b3758e2471c226e0723e6a9a03453b6eead62a52eac24175f59b0',0,'ff7f74f13a2e434a8beb52aeef8f7eac',1432041.0,NULL,NULL);
INSERT INTO "devices" VALUES('4a919f4c659f4cd78e5afc7776eaf985','84afb305da2e925b1eb254c46fdf031229a82f0fc2156df3759991ba6cef059b',0,'aa6f06e1319f45f08ae69eb929ee58a3',1432062.0,NULL,NULL);
INSERT INTO "devices" VALUES('4a919f4c659f4cd78e5afc7776eaf985','3fa405a8301ace34d11cf44a816080b8f0e49a48fbd048b8aef1543a8c58bdb6',1,NULL,NULL,'e8226d685ba349f8ae9776dbfadaa2ff',NULL);
INSERT INTO "devices" VALUES('4a919f4c659f4cd78e5afc7776eaf985','105b5b682144007b0596484795f4ef320df3250fb52c54444d7af51e027f9423',0,'1c1da38dba1f451da95daaccc8287f0e',1432062.0,NULL,NULL);
INSERT INTO "devices" VALUES('4a919f4c659f4cd78e5afc7776eaf985','1c7ee60f500b26a0e7c413505e8da6f17ecf2675cd6a4c3f0a4f96ee046a27f1',0,'aa6f06e1319f45f08ae69eb929ee58a3',1432068.0,NULL,NULL);
INSERT INTO "devices" VALUES('4a919f4c659f4cd78e5afc7776eaf985','565aa9be2a510525a472a9b20b6a0764fa4855c2cb2ca8deebafb1477db288b6',0,'b41ca9979e1b45cdb135d3c357a70f8d',1432078.0,NULL,NULL);
INSERT INTO "devices" VALUES('4a919f4c659f4cd78e5afc7776eaf985','8f3fb9dbc5d60a4f0dc46faa6dcf7feb2a4d836e5a39e224f3951fc68a657a66',0,'e4e6d0c3276044aa83fd99a467250d99',1432078.0,NULL,NULL);
INSERT INTO "devices" VALUES('4a919f4c659f4cd78e5afc7776eaf985','261b8eac9e58dce5535de781fef8d7d07ed55be271ccb6497f57a2acdb5f76b4',0,'ff7f74f13a2e434a8beb52aeef8f7eac',1432078.0,NULL,NULL);
INSERT INTO "devices" VALUES('4a919f4c659f4cd78e5afc7776eaf985','91beade0934cd9405f7133acaff59faacf3f2db36589c5abd25a0a5d93cb7089',0,'1c1da38dba1f451da95daaccc8287f0e',1432078.0,NULL,NULL);
INSERT INTO "devices" VALUES('4a919f4c659f4cd78e5afc7776eaf985','866fd634e859d5d1dc2ccd0d8278a0c485005bd2b0debe2d79ed1f03784781bb',0,'aa6f06e1319f45f08ae69eb929ee58a3',1432078.0,NULL,NULL);
INSERT INTO "devices" VALUES('4a919f4c659f4cd78e5afc7776eaf985','3b3730b8ff57139282629d9089785d3884fa0b7deb0992c76491387f08171c61',0,'260b295b5a9a4d78bedc5d5b3880a54d',1432078.0,NULL,NULL);
INSERT INTO "devices" VALUES('ce6828f582c04c7bafa978b7de626f57','aac2a46797736cc948cf7b24b480a07bde7ff6b1f571bb58bb7a2ec4779415dd',1,NULL,NULL,NULL,NULL);
INSERT INTO "devices" VALUES('ce6828f582c04c7bafa978b7de626f57','db04372ebedd364805300148cfb402208028e6108b264a4af5b1a289a05a0723',0,'9a1eb1d7b6f74514abb7f7c1c3e2d1bf',1432078.0,NULL,NULL);
INSERT INTO "devices" VALUES('ce6828f582c04c7bafa978b7de626f57','457975333c7f5272504dae1cd4bd016539c9e3691ea4f8afa248c383dc19be14',0,'7514f58182a84a1895ef130dc6bd120b',1432078.0,NULL,NULL);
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
INSERT INTO "efforts" VALUES('bd9577776c064897b5b42a696bd8bbfc','b41ca9979e1b45cdb135d3c357a70f8d','{"andorra-la-vella": [1, 1, 1], "monaco": [1, 1, 1], "lisbon": [1, 1, 1]}',3.0,1172817.0);
INSERT INTO "efforts" VALUES('5e9d20a2e13c4f7ea32e14b7b7753bde','b41ca9979e1b45cdb135d3c357a70f8d','{"andorra-la-vella": [2, 2, 2], "monaco": [2, 2, 2], "lisbon": [2, 2, 2], "dublin": [1, 1, 1], "paris": [1, 1, 1], "madrid": [1, 1, 1], "london": [1, 1, 1]}',1.0,1172841.0);
INSERT INTO "efforts" VALUES('72d3eee768bf4bbbab72db0f1ce1e770','b41ca9979e1b45cdb135d3c357a70f8d','{"andorra-la-vella": [2, 2, 2], "monaco": [2, 2, 2], "lisbon": [2, 2, 2], "dublin": [1, 1, 1], "paris": [1, 1, 1], "madrid": [1, 1, 1], "london": [1, 1, 1]}',4.83333333333333281522e-01,NULL);
INSERT INTO "efforts" VALUES('bd9577776c064897b5b42a696bd8bbfc','e4e6d0c3276044aa83fd99a467250d99','{"lisbon": [1, 1, 1], "madrid": [0, 1, 0]}',1.0,NULL);
INSERT INTO "efforts" VALUES('5e9d20a2e13c4f7ea32e14b7b7753bde','e4e6d0c3276044aa83fd99a467250d99','{"lisbon": [1, 1, 1], "madrid": [0, 1, 0]}',0.0,NULL);
INSERT INTO "efforts" VALUES('72d3eee768bf4bbbab72db0f1ce1e770','e4e6d0c3276044aa83fd99a467250d99','{"lisbon": [1, 1, 1], "madrid": [0, 1, 0]}',1.66666666666666657414e-01,NULL);
INSERT INTO "efforts" VALUES('bd9577776c064897b5b42a696bd8bbfc','ff7f74f13a2e434a8beb52aeef8f7eac','{"madrid": [1, 1, 1], "andorra-la-vella": [1, 1, 1], "paris": [1, 1, 1]}',3.0,1432056.0);
INSERT INTO "efforts" VALUES('5e9d20a2e13c4f7ea32e14b7b7753bde','ff7f74f13a2e434a8beb52aeef8f7eac','{"madrid": [1, 1, 1], "andorra-la-vella": [1, 1, 1], "paris": [1, 1, 1]}',0.0,NULL);
INSERT INTO "efforts" VALUES('72d3eee768bf4bbbab72db0f1ce1e770','ff7f74f13a2e434a8beb52aeef8f7eac','{"madrid": [1, 1, 1], "andorra-la-vella": [1, 1, 1], "paris": [1, 1, 1]}',0.25,NULL);
INSERT INTO "efforts" VALUES('bd9577776c064897b5b42a696bd8bbfc','1c1da38dba1f451da95daaccc8287f0e','{"monaco": [1, 1, 1], "paris": [0, 1, 0], "lisbon": [1, 1, 1]}',2.0,NULL);
INSERT INTO "efforts" VALUES('5e9d20a2e13c4f7ea32e14b7b7753bde','1c1da38dba1f451da95daaccc8287f0e','{"monaco": [1, 1, 1], "paris": [0, 1, 0], "lisbon": [1, 1, 1]}',0.0,NULL);
INSERT INTO "efforts" VALUES('72d3eee768bf4bbbab72db0f1ce1e770','1c1da38dba1f451da95daaccc8287f0e','{"monaco": [1, 1, 1], "paris": [0, 1, 0], "lisbon": [1, 1, 1]}',0.1,NULL);
INSERT INTO "efforts" VALUES('bd9577776c064897b5b42a696bd8bbfc','aa6f06e1319f45f08ae69eb929ee58a3','{"paris": [1, 1, 0], "dublin": [0, 1, 0]}',0.0,NULL);
INSERT INTO "efforts" VALUES('5e9d20a2e13c4f7ea32e14b7b7753bde','aa6f06e1319f45f08ae69eb929ee58a3','{"paris": [1, 1, 0], "dublin": [0, 1, 0]}',0.0,NULL);
INSERT INTO "efforts" VALUES('72d3eee768bf4bbbab72db0f1ce1e770','aa6f06e1319f45f08ae69eb929ee58a3','{"paris": [1, 1, 0], "dublin": [0, 1, 0]}',1.66666666666666657414e-01,NULL);
CREATE TABLE final_places (
	tournament_id VARCHAR NOT NULL, 
	pupil_id VARCHAR NOT NULL, 
	place INTEGER, 
	CONSTRAINT pk_final_places PRIMARY KEY (tournament_id, pupil_id), 
	CONSTRAINT fk_final_places_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE, 
	CONSTRAINT fk_final_places_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE CASCADE
);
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
INSERT INTO "homework" VALUES('bd9577776c064897b5b42a696bd8bbfc','Name','europe','cities','1970-01-15','UTC','4a919f4c659f4cd78e5afc7776eaf985','["madrid", "lisbon", "andorra-la-vella", "paris", "monaco", "london", "dublin"]',3,1296000.0,1172802.0);
INSERT INTO "homework" VALUES('5e9d20a2e13c4f7ea32e14b7b7753bde','Race','europe','race','1970-01-23','UTC','4a919f4c659f4cd78e5afc7776eaf985','["madrid", "lisbon", "andorra-la-vella", "paris", "monaco", "london", "dublin"]',1,1987200.0,1172802.0);
INSERT INTO "homework" VALUES('72d3eee768bf4bbbab72db0f1ce1e770','Time','europe','minutes','1970-01-23','UTC','4a919f4c659f4cd78e5afc7776eaf985','["madrid", "lisbon", "andorra-la-vella", "paris", "monaco", "london", "dublin"]',1,1987200.0,1172802.0);
CREATE TABLE learners (
	id VARCHAR NOT NULL, 
	guide VARCHAR, 
	guide_steps JSON NOT NULL, 
	guided JSON NOT NULL, 
	met JSON NOT NULL, 
	streak INTEGER NOT NULL, 
	sitting JSON NOT NULL, 
	active_at DOUBLE NOT NULL, deck VARCHAR DEFAULT 'world' NOT NULL, race JSON DEFAULT '{}' NOT NULL, class_race JSON DEFAULT '{}' NOT NULL, bests JSON DEFAULT '{}' NOT NULL, 
	CONSTRAINT pk_learners PRIMARY KEY (id), 
	CONSTRAINT fk_learners_id FOREIGN KEY(id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "learners" VALUES('b41ca9979e1b45cdb135d3c357a70f8d',NULL,'{}','[]','["andorra-la-vella", "dublin", "lisbon", "london", "madrid", "monaco", "paris"]',0,'{}',1432078.0,'europe','{"id": "d3621a5250ed446089fb0ab8a5a8f1a2", "left": [], "placed": ["dublin", "andorra-la-vella", "paris", "monaco", "madrid", "lisbon", "london"], "missed": [], "seconds": 14.0, "since": 1172841.0, "last": "london", "marked": [true, "london", [], false], "is_best": false}','{}','{"race-9bc19388de2f": 14.0, "placed": 7}');
INSERT INTO "learners" VALUES('e4e6d0c3276044aa83fd99a467250d99',NULL,'{}','[]','["lisbon", "madrid"]',0,'{"ends_at": 1172937.0, "regions": [], "hard": false, "asked": ["lisbon", "madrid"], "right": 1, "question": null, "marked": null, "missed": ["madrid"], "cities": ["madrid", "lisbon", "andorra-la-vella", "paris", "monaco", "london", "dublin"], "homework": "bd9577776c064897b5b42a696bd8bbfc", "since": 1172827.0}',1432078.0,'europe','{}','{}','{}');
INSERT INTO "learners" VALUES('ff7f74f13a2e434a8beb52aeef8f7eac',NULL,'{}','[]','["andorra-la-vella", "madrid", "paris"]',0,'{"ends_at": 1432161.0, "regions": [], "hard": false, "asked": ["madrid", "andorra-la-vella", "paris"], "right": 3, "question": null, "marked": null, "missed": [], "cities": ["madrid", "lisbon", "andorra-la-vella", "paris", "monaco", "london", "dublin"], "homework": "bd9577776c064897b5b42a696bd8bbfc", "since": 1432056.0}',1432078.0,'europe','{}','{}','{}');
INSERT INTO "learners" VALUES('1c1da38dba1f451da95daaccc8287f0e',NULL,'{}','[]','["lisbon", "monaco", "paris"]',0,'{}',1432078.0,'europe','{"id": "9c48fa947eb0438a8a2890e5d2eb370d", "left": ["london", "andorra-la-vella", "paris", "madrid", "dublin"], "placed": ["monaco", "lisbon"], "missed": ["paris"], "seconds": 9.0, "since": 1432068.0, "last": "lisbon", "marked": [true, "lisbon", [], false], "is_best": false}','{}','{"placed": 2}');
INSERT INTO "learners" VALUES('aa6f06e1319f45f08ae69eb929ee58a3',NULL,'{}','[]','["dublin", "paris"]',0,'{"ends_at": 1432188.0, "regions": [], "hard": false, "asked": ["paris", "dublin", "monaco"], "right": 1, "question": ["name", "monaco", ["geneva", "strasbourg", "milan", "monaco"], false], "marked": null, "missed": ["dublin"], "cities": ["madrid", "lisbon", "andorra-la-vella", "paris", "monaco", "london", "dublin"], "homework": "72d3eee768bf4bbbab72db0f1ce1e770", "since": 1432078.0}',1432078.0,'europe','{}','{}','{}');
INSERT INTO "learners" VALUES('260b295b5a9a4d78bedc5d5b3880a54d',NULL,'{}','[]','[]',0,'{}',1432078.0,'world','{}','{}','{}');
INSERT INTO "learners" VALUES('9a1eb1d7b6f74514abb7f7c1c3e2d1bf',NULL,'{}','[]','["cape-town", "kinshasa", "lagos"]',0,'{}',1432084.0,'world','{}','{"id": "55cd28d8036347c7a3d647dccd6a8f86", "left": ["nairobi", "dakar", "lagos", "johannesburg", "addis-ababa"], "placed": ["cape-town", "kinshasa"], "missed": ["lagos"], "seconds": 9.0, "since": 1432084.0, "last": "kinshasa", "marked": [true, "kinshasa", [], false], "is_best": false}','{"placed": 2}');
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
	away_since DOUBLE, beside VARCHAR, "key" VARCHAR, reseated_at DOUBLE, 
	CONSTRAINT pk_members PRIMARY KEY (id), 
	CONSTRAINT fk_members_person_id FOREIGN KEY(person_id) REFERENCES people (id), 
	CONSTRAINT fk_members_room_id FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE, 
	CONSTRAINT uq_members_room_id_person_id UNIQUE (room_id, person_id)
);
INSERT INTO "members" VALUES('cd265acc71d448ad95c4ab8416cd8207','7a1475c1a60647eb96f0be5b7fb95fbf','f2a5e98cea8049fba942d45d565fa126',NULL,'Keen Badger',0,0,0,0,1432084.0,NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES('b4541cedfae34943acc484c4bd115612','7a1475c1a60647eb96f0be5b7fb95fbf','1bb57b44f40f47529a532602e26d1f0b',NULL,'Eager Lark',1,0,0,0,1432084.0,NULL,NULL,'XDPCXXFTNCDDXDWXXCRBDVTW',NULL);
INSERT INTO "members" VALUES('ce7db234efa0478dbc8052ee4021a259','7a1475c1a60647eb96f0be5b7fb95fbf','4e8c1dee5a2b43a2b8527ed985aeec07',NULL,'Sunny Crane',2,0,0,0,1432084.0,NULL,'f2a5e98cea8049fba942d45d565fa126',NULL,NULL);
CREATE TABLE memories (
	person_id VARCHAR NOT NULL, 
	city VARCHAR NOT NULL, 
	state JSON NOT NULL, 
	CONSTRAINT pk_memories PRIMARY KEY (person_id, city), 
	CONSTRAINT fk_memories_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "memories" VALUES('b41ca9979e1b45cdb135d3c357a70f8d','andorra-la-vella','{"card": {"card_id": 0, "state": 2, "step": null, "stability": 2.3065, "difficulty": 2.111214235785395, "due": "1970-01-16T13:47:11+00:00", "last_review": "1970-01-14T13:47:11+00:00"}, "due": 1345631.0, "last": 1172831.0, "run": 2, "run_since": 1172807.0}');
INSERT INTO "memories" VALUES('b41ca9979e1b45cdb135d3c357a70f8d','monaco','{"card": {"card_id": 0, "state": 2, "step": null, "stability": 2.3065, "difficulty": 2.111214235785395, "due": "1970-01-16T13:47:15+00:00", "last_review": "1970-01-14T13:47:15+00:00"}, "due": 1345635.0, "last": 1172835.0, "run": 2, "run_since": 1172812.0}');
INSERT INTO "memories" VALUES('b41ca9979e1b45cdb135d3c357a70f8d','lisbon','{"card": {"card_id": 0, "state": 2, "step": null, "stability": 2.3065, "difficulty": 2.111214235785395, "due": "1970-01-16T13:47:19+00:00", "last_review": "1970-01-14T13:47:19+00:00"}, "due": 1345639.0, "last": 1172839.0, "run": 2, "run_since": 1172817.0}');
INSERT INTO "memories" VALUES('e4e6d0c3276044aa83fd99a467250d99','lisbon','{"card": {"card_id": 0, "state": 1, "step": 1, "stability": 2.3065, "difficulty": 2.118103970459016, "due": "1970-01-14T13:57:02+00:00", "last_review": "1970-01-14T13:47:02+00:00"}, "due": 1173422.0, "last": 1172822.0, "run": 1, "run_since": 1172822.0}');
INSERT INTO "memories" VALUES('e4e6d0c3276044aa83fd99a467250d99','madrid','{"card": {"card_id": 0, "state": 1, "step": 0, "stability": 0.212, "difficulty": 6.4133, "due": "1970-01-14T13:47:27+00:00", "last_review": "1970-01-14T13:47:07+00:00"}, "due": 1172847.0, "last": 1172827.0, "run": 0, "run_since": 1172827.0}');
INSERT INTO "memories" VALUES('b41ca9979e1b45cdb135d3c357a70f8d','dublin','{"card": {"card_id": 0, "state": 1, "step": 1, "stability": 2.3065, "difficulty": 2.118103970459016, "due": "1970-01-14T13:57:09+00:00", "last_review": "1970-01-14T13:47:09+00:00"}, "due": 1173429.0, "last": 1172829.0, "run": 1, "run_since": 1172829.0}');
INSERT INTO "memories" VALUES('b41ca9979e1b45cdb135d3c357a70f8d','paris','{"card": {"card_id": 0, "state": 1, "step": 1, "stability": 2.3065, "difficulty": 2.118103970459016, "due": "1970-01-14T13:57:13+00:00", "last_review": "1970-01-14T13:47:13+00:00"}, "due": 1173433.0, "last": 1172833.0, "run": 1, "run_since": 1172833.0}');
INSERT INTO "memories" VALUES('b41ca9979e1b45cdb135d3c357a70f8d','madrid','{"card": {"card_id": 0, "state": 1, "step": 1, "stability": 2.3065, "difficulty": 2.118103970459016, "due": "1970-01-14T13:57:17+00:00", "last_review": "1970-01-14T13:47:17+00:00"}, "due": 1173437.0, "last": 1172837.0, "run": 1, "run_since": 1172837.0}');
INSERT INTO "memories" VALUES('b41ca9979e1b45cdb135d3c357a70f8d','london','{"card": {"card_id": 0, "state": 1, "step": 1, "stability": 2.3065, "difficulty": 2.118103970459016, "due": "1970-01-14T13:57:21+00:00", "last_review": "1970-01-14T13:47:21+00:00"}, "due": 1173441.0, "last": 1172841.0, "run": 1, "run_since": 1172841.0}');
INSERT INTO "memories" VALUES('ff7f74f13a2e434a8beb52aeef8f7eac','madrid','{"card": {"card_id": 0, "state": 1, "step": 1, "stability": 2.3065, "difficulty": 2.118103970459016, "due": "1970-01-17T13:57:26+00:00", "last_review": "1970-01-17T13:47:26+00:00"}, "due": 1432646.0, "last": 1432046.0, "run": 1, "run_since": 1432046.0}');
INSERT INTO "memories" VALUES('ff7f74f13a2e434a8beb52aeef8f7eac','andorra-la-vella','{"card": {"card_id": 0, "state": 1, "step": 1, "stability": 2.3065, "difficulty": 2.118103970459016, "due": "1970-01-17T13:57:31+00:00", "last_review": "1970-01-17T13:47:31+00:00"}, "due": 1432651.0, "last": 1432051.0, "run": 1, "run_since": 1432051.0}');
INSERT INTO "memories" VALUES('ff7f74f13a2e434a8beb52aeef8f7eac','paris','{"card": {"card_id": 0, "state": 1, "step": 1, "stability": 2.3065, "difficulty": 2.118103970459016, "due": "1970-01-17T13:57:36+00:00", "last_review": "1970-01-17T13:47:36+00:00"}, "due": 1432656.0, "last": 1432056.0, "run": 1, "run_since": 1432056.0}');
INSERT INTO "memories" VALUES('1c1da38dba1f451da95daaccc8287f0e','monaco','{"card": {"card_id": 0, "state": 1, "step": 1, "stability": 2.3065, "difficulty": 2.118103970459016, "due": "1970-01-17T13:57:44+00:00", "last_review": "1970-01-17T13:47:44+00:00"}, "due": 1432664.0, "last": 1432064.0, "run": 1, "run_since": 1432064.0}');
INSERT INTO "memories" VALUES('1c1da38dba1f451da95daaccc8287f0e','paris','{"card": {"card_id": 0, "state": 1, "step": 0, "stability": 0.212, "difficulty": 6.4133, "due": "1970-01-17T13:48:06+00:00", "last_review": "1970-01-17T13:47:46+00:00"}, "due": 1432086.0, "last": 1432066.0, "run": 0, "run_since": 1432066.0}');
INSERT INTO "memories" VALUES('1c1da38dba1f451da95daaccc8287f0e','lisbon','{"card": {"card_id": 0, "state": 1, "step": 1, "stability": 2.3065, "difficulty": 2.118103970459016, "due": "1970-01-17T13:57:48+00:00", "last_review": "1970-01-17T13:47:48+00:00"}, "due": 1432668.0, "last": 1432068.0, "run": 1, "run_since": 1432068.0}');
INSERT INTO "memories" VALUES('aa6f06e1319f45f08ae69eb929ee58a3','paris','{"card": {"card_id": 0, "state": 1, "step": 1, "stability": 2.3065, "difficulty": 2.118103970459016, "due": "1970-01-17T13:57:53+00:00", "last_review": "1970-01-17T13:47:53+00:00"}, "due": 1432673.0, "last": 1432073.0, "run": 1, "run_since": 1432073.0}');
INSERT INTO "memories" VALUES('aa6f06e1319f45f08ae69eb929ee58a3','dublin','{"card": {"card_id": 0, "state": 1, "step": 0, "stability": 0.212, "difficulty": 6.4133, "due": "1970-01-17T13:48:18+00:00", "last_review": "1970-01-17T13:47:58+00:00"}, "due": 1432098.0, "last": 1432078.0, "run": 0, "run_since": 1432078.0}');
INSERT INTO "memories" VALUES('9a1eb1d7b6f74514abb7f7c1c3e2d1bf','cape-town','{"card": {"card_id": 0, "state": 1, "step": 1, "stability": 2.3065, "difficulty": 2.118103970459016, "due": "1970-01-17T13:58:00+00:00", "last_review": "1970-01-17T13:48:00+00:00"}, "due": 1432680.0, "last": 1432080.0, "run": 1, "run_since": 1432080.0}');
INSERT INTO "memories" VALUES('9a1eb1d7b6f74514abb7f7c1c3e2d1bf','lagos','{"card": {"card_id": 0, "state": 1, "step": 0, "stability": 0.212, "difficulty": 6.4133, "due": "1970-01-17T13:48:22+00:00", "last_review": "1970-01-17T13:48:02+00:00"}, "due": 1432102.0, "last": 1432082.0, "run": 0, "run_since": 1432082.0}');
INSERT INTO "memories" VALUES('9a1eb1d7b6f74514abb7f7c1c3e2d1bf','kinshasa','{"card": {"card_id": 0, "state": 1, "step": 1, "stability": 2.3065, "difficulty": 2.118103970459016, "due": "1970-01-17T13:58:04+00:00", "last_review": "1970-01-17T13:48:04+00:00"}, "due": 1432684.0, "last": 1432084.0, "run": 1, "run_since": 1432084.0}');
CREATE TABLE moves (
	table_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	entry JSON NOT NULL, 
	made_at DOUBLE NOT NULL, 
	CONSTRAINT pk_moves PRIMARY KEY (table_id, number), 
	CONSTRAINT fk_moves_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
CREATE TABLE papers (
	check_id VARCHAR NOT NULL, 
	pupil_id VARCHAR NOT NULL, 
	questions JSON NOT NULL, 
	given JSON NOT NULL, clock_from DOUBLE, handed_in BOOLEAN DEFAULT 1 NOT NULL, 
	CONSTRAINT pk_papers PRIMARY KEY (check_id, pupil_id), 
	CONSTRAINT fk_papers_check_id FOREIGN KEY(check_id) REFERENCES checks (id) ON DELETE CASCADE, 
	CONSTRAINT fk_papers_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE CASCADE
);
INSERT INTO "papers" VALUES('95add9bf8a5d4fdf9867cef46f8bf0c7','1c1da38dba1f451da95daaccc8287f0e','[["country", "helsinki", ["helsinki", "LT", "EE", "BY"], false], ["capital", "paris", ["nantes", "cologne", "strasbourg", "paris"], false], ["spot", "nicosia", ["zagreb", "naples", "nicosia", "pristina"], false], ["capital", "vienna", ["krakow", "vienna", "ljubljana", "salzburg"], false], ["capital", "reykjavik", ["copenhagen", "gothenburg", "reykjavik", "bergen"], false], ["spot", "andorra-la-vella", ["andorra-la-vella", "bordeaux", "valencia", "madrid"], false], ["spot", "luxembourg", ["paris", "luxembourg", "amsterdam", "london"], false], ["spot", "vaduz", ["florence", "marseille", "vaduz", "geneva"], false], ["spot", "valletta", ["vaduz", "valletta", "naples", "florence"], false], ["country", "stockholm", ["NO", "stockholm", "LV", "DK"], false], ["spot", "belgrade", ["vienna", "krakow", "belgrade", "zagreb"], false], ["country", "moscow", ["LV", "UA", "moscow", "LT"], false]]','["helsinki", "paris", "nicosia", "vienna", "reykjavik", "andorra-la-vella", "amsterdam", "geneva", "naples", "LV", "zagreb", "LT"]',NULL,1);
INSERT INTO "papers" VALUES('95add9bf8a5d4fdf9867cef46f8bf0c7','aa6f06e1319f45f08ae69eb929ee58a3','[["spot", "andorra-la-vella", ["andorra-la-vella", "marseille", "valencia", "madrid"], false], ["country", "copenhagen", ["PL", "CZ", "DE", "copenhagen"], false], ["capital", "skopje", ["podgorica", "sofia", "thessaloniki", "skopje"], false], ["spot", "helsinki", ["copenhagen", "helsinki", "bergen", "oslo"], false], ["country", "bratislava", ["CZ", "HU", "bratislava", "RS"], false], ["capital", "london", ["manchester", "cardiff", "amsterdam", "london"], false], ["spot", "moscow", ["istanbul", "moscow", "chisinau", "sofia"], false], ["spot", "luxembourg", ["london", "rotterdam", "luxembourg", "paris"], false], ["spot", "monaco", ["florence", "cagliari", "rome", "monaco"], false], ["spot", "ljubljana", ["prague", "frankfurt", "krakow", "ljubljana"], false], ["capital", "rome", ["rome", "florence", "milan", "san-marino"], false], ["country", "bucharest", ["RS", "bucharest", "MD", "BG"], false]]','["andorra-la-vella", "copenhagen", "podgorica", "bergen", "RS", "manchester", "chisinau", "paris", "florence", "prague", "florence", "MD"]',NULL,1);
INSERT INTO "papers" VALUES('95add9bf8a5d4fdf9867cef46f8bf0c7','b41ca9979e1b45cdb135d3c357a70f8d','[["country", "dublin", ["FR", "LU", "CH", "dublin"], false], ["capital", "madrid", ["madrid", "valencia", "barcelona", "bordeaux"], false], ["capital", "stockholm", ["gothenburg", "stockholm", "bergen", "aarhus"], false], ["country", "kyiv", ["LT", "BY", "kyiv", "RO"], false], ["spot", "tirana", ["sarajevo", "palermo", "rome", "tirana"], false], ["country", "nicosia", ["TR", "JO", "nicosia", "EG"], false], ["spot", "san-marino", ["san-marino", "palermo", "milan", "rome"], false], ["spot", "tallinn", ["copenhagen", "gdansk", "berlin", "tallinn"], false], ["spot", "vaduz", ["monaco", "vaduz", "luxembourg", "lyon"], false], ["spot", "luxembourg", ["luxembourg", "paris", "amsterdam", "bern"], false], ["spot", "paris", ["paris", "nantes", "barcelona", "marseille"], false], ["capital", "vienna", ["salzburg", "zagreb", "vienna", "bratislava"], false]]','["dublin", "madrid", "stockholm", "RO", "sarajevo", "EG", "palermo", "copenhagen", "luxembourg", "paris", "nantes", "bratislava"]',NULL,1);
INSERT INTO "papers" VALUES('95add9bf8a5d4fdf9867cef46f8bf0c7','e4e6d0c3276044aa83fd99a467250d99','[["spot", "dublin", ["dublin", "london", "manchester", "brussels"], false], ["country", "skopje", ["RO", "RS", "skopje", "ME"], false], ["spot", "rome", ["rome", "barcelona", "geneva", "monaco"], false], ["spot", "monaco", ["cologne", "monaco", "munich", "bern"], false], ["spot", "vaduz", ["vaduz", "cologne", "salzburg", "prague"], false], ["capital", "moscow", ["moscow", "saint-petersburg", "kharkiv", "vilnius"], false], ["capital", "lisbon", ["madrid", "seville", "lisbon", "porto"], false], ["capital", "vilnius", ["vilnius", "krakow", "lviv", "prague"], false], ["country", "sofia", ["BA", "RO", "sofia", "RS"], false], ["country", "brussels", ["brussels", "NL", "LU", "FR"], false], ["spot", "prague", ["prague", "milan", "frankfurt", "geneva"], false], ["spot", "stockholm", ["oslo", "stockholm", "edinburgh", "trondheim"], false]]','["dublin", "skopje", "rome", "monaco", "cologne", "saint-petersburg", "porto", "krakow", "RS", "NL", "milan", "edinburgh"]',NULL,1);
INSERT INTO "papers" VALUES('95add9bf8a5d4fdf9867cef46f8bf0c7','ff7f74f13a2e434a8beb52aeef8f7eac','[["country", "bern", ["MC", "FR", "LU", "bern"], false], ["spot", "rome", ["florence", "monaco", "rome", "vaduz"], false], ["spot", "athens", ["pristina", "belgrade", "athens", "bucharest"], false], ["country", "vienna", ["HR", "vienna", "HU", "RS"], false], ["spot", "luxembourg", ["ljubljana", "bern", "luxembourg", "prague"], false], ["spot", "tallinn", ["oslo", "stockholm", "tallinn", "gothenburg"], false], ["capital", "kyiv", ["odesa", "kharkiv", "kyiv", "chisinau"], false], ["spot", "paris", ["paris", "cologne", "strasbourg", "munich"], false], ["capital", "reykjavik", ["reykjavik", "london", "cardiff", "rotterdam"], false], ["country", "stockholm", ["DK", "stockholm", "LV", "EE"], false], ["spot", "belgrade", ["belgrade", "sofia", "thessaloniki", "tirana"], false], ["capital", "madrid", ["porto", "madrid", "valencia", "barcelona"], false]]','["bern", "rome", "athens", "vienna", "luxembourg", "gothenburg", "chisinau", "cologne", "london", "LV", "sofia", "valencia"]',NULL,1);
INSERT INTO "papers" VALUES('ce3e55443ed347ac881c12b553de720c','1c1da38dba1f451da95daaccc8287f0e','[["country", "bucharest", ["MD", "bucharest", "AL", "ME"], false], ["capital", "minsk", ["vilnius", "gdansk", "warsaw", "minsk"], false], ["country", "brussels", ["GB", "LU", "brussels", "CH"], false], ["spot", "bern", ["luxembourg", "marseille", "lyon", "bern"], false], ["spot", "lisbon", ["lisbon", "geneva", "barcelona", "toulouse"], false], ["spot", "rome", ["cagliari", "valletta", "rome", "tirana"], false], ["capital", "london", ["strasbourg", "cardiff", "london", "manchester"], false], ["capital", "tallinn", ["helsinki", "minsk", "riga", "tallinn"], false], ["country", "skopje", ["RO", "ME", "skopje", "BG"], false], ["spot", "monaco", ["strasbourg", "lyon", "monaco", "munich"], false], ["spot", "copenhagen", ["frankfurt", "amsterdam", "paris", "copenhagen"], false], ["spot", "bratislava", ["lviv", "krakow", "bratislava", "prague"], false]]','["bucharest", "minsk", "brussels", "bern", "lisbon", "rome", "london", "tallinn", "skopje", "monaco", "copenhagen", "bratislava"]',NULL,1);
INSERT INTO "papers" VALUES('ce3e55443ed347ac881c12b553de720c','aa6f06e1319f45f08ae69eb929ee58a3','[["spot", "valletta", ["thessaloniki", "bucharest", "belgrade", "valletta"], false], ["capital", "vienna", ["salzburg", "budapest", "zagreb", "vienna"], false], ["spot", "paris", ["cologne", "paris", "strasbourg", "london"], false], ["capital", "brussels", ["london", "brussels", "frankfurt", "rotterdam"], false], ["capital", "nicosia", ["istanbul", "odesa", "skopje", "nicosia"], false], ["spot", "sarajevo", ["sofia", "tirana", "thessaloniki", "sarajevo"], false], ["country", "riga", ["FI", "EE", "SE", "riga"], false], ["spot", "stockholm", ["stockholm", "prague", "minsk", "krakow"], false], ["spot", "reykjavik", ["dublin", "nantes", "reykjavik", "london"], false], ["country", "madrid", ["AD", "DZ", "MA", "madrid"], false], ["spot", "bern", ["san-marino", "monaco", "bern", "ljubljana"], false], ["country", "minsk", ["minsk", "LV", "LT", "RU"], false]]','["valletta", "vienna", "paris", "brussels", "nicosia", "sarajevo", "FI", "prague", "london", "AD", "ljubljana", "LV"]',NULL,1);
INSERT INTO "papers" VALUES('ce3e55443ed347ac881c12b553de720c','b41ca9979e1b45cdb135d3c357a70f8d','[["capital", "ljubljana", ["ljubljana", "vienna", "prague", "salzburg"], false], ["spot", "skopje", ["istanbul", "heraklion", "skopje", "athens"], false], ["country", "prague", ["prague", "SI", "DE", "HU"], false], ["country", "copenhagen", ["DE", "CZ", "copenhagen", "PL"], false], ["spot", "london", ["luxembourg", "london", "vaduz", "rotterdam"], false], ["country", "minsk", ["minsk", "EE", "UA", "RU"], false], ["spot", "monaco", ["san-marino", "lyon", "milan", "monaco"], false], ["spot", "andorra-la-vella", ["andorra-la-vella", "lisbon", "valencia", "porto"], false], ["capital", "valletta", ["monaco", "valletta", "florence", "cagliari"], false], ["spot", "riga", ["helsinki", "stockholm", "saint-petersburg", "riga"], false], ["spot", "amsterdam", ["amsterdam", "gdansk", "oslo", "gothenburg"], false], ["capital", "bucharest", ["belgrade", "bucharest", "sofia", "tirana"], false]]','["ljubljana", "skopje", "prague", "copenhagen", "london", "minsk", "monaco", "lisbon", "florence", "helsinki", "gdansk", "sofia"]',NULL,1);
INSERT INTO "papers" VALUES('ce3e55443ed347ac881c12b553de720c','e4e6d0c3276044aa83fd99a467250d99','[["country", "bern", ["SM", "FR", "bern", "MC"], false], ["capital", "oslo", ["bergen", "trondheim", "aarhus", "oslo"], false], ["capital", "budapest", ["budapest", "skopje", "sofia", "pristina"], false], ["spot", "helsinki", ["gdansk", "riga", "helsinki", "stockholm"], false], ["spot", "san-marino", ["bern", "munich", "san-marino", "ljubljana"], false], ["spot", "luxembourg", ["lyon", "san-marino", "monaco", "luxembourg"], false], ["spot", "reykjavik", ["amsterdam", "strasbourg", "reykjavik", "manchester"], false], ["spot", "bucharest", ["sofia", "sarajevo", "thessaloniki", "bucharest"], false], ["capital", "minsk", ["lviv", "minsk", "berlin", "prague"], false], ["country", "madrid", ["madrid", "FR", "PT", "MA"], false], ["spot", "tirana", ["tirana", "thessaloniki", "belgrade", "sofia"], false], ["country", "paris", ["paris", "BE", "GB", "LU"], false]]','["bern", "oslo", "budapest", "helsinki", "san-marino", "luxembourg", "reykjavik", "bucharest", "minsk", "FR", "thessaloniki", "BE"]',NULL,1);
INSERT INTO "papers" VALUES('ce3e55443ed347ac881c12b553de720c','ff7f74f13a2e434a8beb52aeef8f7eac','[["country", "nicosia", ["nicosia", "TR", "LB", "JO"], false], ["spot", "dublin", ["london", "dublin", "rotterdam", "paris"], false], ["spot", "riga", ["aarhus", "stockholm", "riga", "berlin"], false], ["spot", "monaco", ["strasbourg", "toulouse", "monaco", "geneva"], false], ["capital", "ljubljana", ["budapest", "krakow", "ljubljana", "zagreb"], false], ["spot", "san-marino", ["vienna", "zagreb", "san-marino", "salzburg"], false], ["capital", "zagreb", ["salzburg", "zagreb", "bratislava", "vienna"], false], ["country", "amsterdam", ["BE", "amsterdam", "DE", "DK"], false], ["spot", "andorra-la-vella", ["monaco", "andorra-la-vella", "cagliari", "palermo"], false], ["spot", "oslo", ["gdansk", "oslo", "copenhagen", "prague"], false], ["capital", "prague", ["ljubljana", "munich", "salzburg", "prague"], false], ["country", "minsk", ["minsk", "UA", "RU", "LV"], false]]','["nicosia", "dublin", "riga", "monaco", "ljubljana", "san-marino", "zagreb", "amsterdam", "cagliari", "copenhagen", "ljubljana", "UA"]',NULL,1);
INSERT INTO "papers" VALUES('7cc5df96a1f34f47b86101f0894a8130','1c1da38dba1f451da95daaccc8287f0e','[["name", "london", ["strasbourg", "nantes", "london", "rotterdam"], false], ["name", "dublin", ["cardiff", "edinburgh", "amsterdam", "dublin"], false], ["spot", "andorra-la-vella", ["andorra-la-vella", "monaco", "geneva", "florence"], false], ["spot", "lisbon", ["san-marino", "monaco", "bern", "lisbon"], false], ["name", "paris", ["lyon", "paris", "cardiff", "bordeaux"], false], ["spot", "monaco", ["bordeaux", "monaco", "barcelona", "madrid"], false]]','["london", "cardiff", "monaco"]',NULL,1);
INSERT INTO "papers" VALUES('7cc5df96a1f34f47b86101f0894a8130','aa6f06e1319f45f08ae69eb929ee58a3','[["spot", "andorra-la-vella", ["bern", "lyon", "monaco", "andorra-la-vella"], false], ["name", "dublin", ["dublin", "edinburgh", "london", "nantes"], false], ["spot", "lisbon", ["marseille", "valencia", "barcelona", "lisbon"], false], ["name", "paris", ["london", "lyon", "andorra-la-vella", "paris"], false], ["spot", "monaco", ["geneva", "toulouse", "monaco", "strasbourg"], false], ["name", "london", ["london", "paris", "frankfurt", "amsterdam"], false]]','[]',NULL,1);
INSERT INTO "papers" VALUES('7cc5df96a1f34f47b86101f0894a8130','b41ca9979e1b45cdb135d3c357a70f8d','[["spot", "lisbon", ["valencia", "seville", "lisbon", "madrid"], false], ["spot", "andorra-la-vella", ["palermo", "naples", "andorra-la-vella", "marseille"], false], ["name", "dublin", ["london", "manchester", "rotterdam", "dublin"], false], ["spot", "monaco", ["monaco", "toulouse", "lyon", "milan"], false], ["name", "paris", ["brussels", "paris", "manchester", "cardiff"], false], ["name", "london", ["edinburgh", "dublin", "nantes", "london"], false]]','["lisbon", "andorra-la-vella", "dublin", "monaco", "paris", "london"]',NULL,1);
INSERT INTO "papers" VALUES('7cc5df96a1f34f47b86101f0894a8130','e4e6d0c3276044aa83fd99a467250d99','[["name", "london", ["london", "paris", "belfast", "edinburgh"], false], ["spot", "monaco", ["strasbourg", "lyon", "milan", "monaco"], false], ["spot", "andorra-la-vella", ["andorra-la-vella", "rotterdam", "strasbourg", "nantes"], false], ["spot", "lisbon", ["andorra-la-vella", "bordeaux", "valencia", "lisbon"], false], ["name", "dublin", ["dublin", "london", "amsterdam", "manchester"], false], ["name", "paris", ["luxembourg", "london", "rotterdam", "paris"], false]]','["london", "monaco", "andorra-la-vella", "andorra-la-vella", "london", "luxembourg"]',NULL,1);
INSERT INTO "papers" VALUES('7cc5df96a1f34f47b86101f0894a8130','ff7f74f13a2e434a8beb52aeef8f7eac','[["spot", "monaco", ["geneva", "monaco", "san-marino", "milan"], false], ["spot", "andorra-la-vella", ["strasbourg", "london", "andorra-la-vella", "lyon"], false], ["spot", "lisbon", ["cardiff", "lisbon", "nantes", "lyon"], false], ["name", "dublin", ["dublin", "edinburgh", "manchester", "london"], false], ["name", "london", ["london", "brussels", "paris", "frankfurt"], false], ["name", "paris", ["paris", "london", "brussels", "frankfurt"], false]]','["monaco", "andorra-la-vella"]',NULL,0);
INSERT INTO "papers" VALUES('361454bb0e0743e39f5bddc2e75f8779','260b295b5a9a4d78bedc5d5b3880a54d','[["name", "london", ["paris", "nantes", "brussels", "london"], false], ["spot", "madrid", ["vaduz", "lyon", "monaco", "madrid"], false], ["spot", "paris", ["london", "cologne", "strasbourg", "paris"], false], ["spot", "andorra-la-vella", ["florence", "monaco", "andorra-la-vella", "vaduz"], false], ["name", "dublin", ["dublin", "nantes", "paris", "london"], false], ["name", "monaco", ["lyon", "florence", "monaco", "bern"], false]]','["london"]',1432078.0,0);
INSERT INTO "papers" VALUES('d1336b827ce745a4af00407b1d1fac6c','b41ca9979e1b45cdb135d3c357a70f8d','[["name", "lisbon", ["porto", "valencia", "lisbon", "andorra-la-vella"], false], ["spot", "london", ["frankfurt", "brussels", "london", "vaduz"], false], ["spot", "monaco", ["milan", "lyon", "strasbourg", "monaco"], false], ["name", "andorra-la-vella", ["madrid", "andorra-la-vella", "valencia", "seville"], false], ["name", "madrid", ["madrid", "bordeaux", "porto", "barcelona"], false], ["spot", "dublin", ["dublin", "strasbourg", "rotterdam", "paris"], false]]','["lisbon", "london", "milan"]',1432086.0,0);
INSERT INTO "papers" VALUES('d1336b827ce745a4af00407b1d1fac6c','ff7f74f13a2e434a8beb52aeef8f7eac','[["spot", "monaco", ["florence", "rome", "monaco", "cagliari"], false], ["name", "madrid", ["lisbon", "seville", "barcelona", "madrid"], false], ["name", "lisbon", ["bordeaux", "lisbon", "andorra-la-vella", "nantes"], false], ["spot", "dublin", ["luxembourg", "dublin", "paris", "rotterdam"], false], ["spot", "london", ["paris", "luxembourg", "london", "amsterdam"], false], ["name", "andorra-la-vella", ["lyon", "milan", "marseille", "andorra-la-vella"], false]]','["monaco", "madrid", "lisbon", "dublin", "london", "andorra-la-vella"]',NULL,1);
CREATE TABLE people (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT pk_people PRIMARY KEY (id)
);
INSERT INTO "people" VALUES('b41ca9979e1b45cdb135d3c357a70f8d','Sunny Falcon',1000000.0);
INSERT INTO "people" VALUES('e4e6d0c3276044aa83fd99a467250d99','Merry Seal',1000000.0);
INSERT INTO "people" VALUES('ff7f74f13a2e434a8beb52aeef8f7eac','Bright Koala',1000000.0);
INSERT INTO "people" VALUES('1c1da38dba1f451da95daaccc8287f0e','Bold Lynx',1000000.0);
INSERT INTO "people" VALUES('aa6f06e1319f45f08ae69eb929ee58a3','Gentle Raven',1000000.0);
INSERT INTO "people" VALUES('260b295b5a9a4d78bedc5d5b3880a54d','Cosy Lion',1000000.0);
INSERT INTO "people" VALUES('9a1eb1d7b6f74514abb7f7c1c3e2d1bf','Plucky Penguin',1432078.0);
INSERT INTO "people" VALUES('7514f58182a84a1895ef130dc6bd120b','Nimble Robin',1432078.0);
INSERT INTO "people" VALUES('f2a5e98cea8049fba942d45d565fa126','Keen Badger',1432084.0);
INSERT INTO "people" VALUES('1bb57b44f40f47529a532602e26d1f0b','Eager Lark',1432084.0);
INSERT INTO "people" VALUES('4e8c1dee5a2b43a2b8527ed985aeec07','Sunny Crane',1432084.0);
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
CREATE TABLE presences (
	worker_id VARCHAR NOT NULL, 
	tab VARCHAR NOT NULL, 
	place_id VARCHAR NOT NULL, 
	who VARCHAR NOT NULL, 
	"view" VARCHAR NOT NULL, 
	CONSTRAINT pk_presences PRIMARY KEY (worker_id, tab), 
	CONSTRAINT fk_presences_worker_id FOREIGN KEY(worker_id) REFERENCES workers (id) ON DELETE CASCADE
);
INSERT INTO "presences" VALUES('7c2e4747809f4f5b94f26e4bb4d3b029','62e9adc6c885a4c613c9e3713411ab525115569146624714ab6a0c4d8dcc736b','4a919f4c659f4cd78e5afc7776eaf985','bf4607049cb27ab170346dd8e5fb307abe504cabbaf4a286bc7fa168d1dc2961','console');
INSERT INTO "presences" VALUES('7c2e4747809f4f5b94f26e4bb4d3b029','66baed8b902e1b0c471010d1f5c2e6cb71c2f860e72d8e392f9cf47f314c1a68','4a919f4c659f4cd78e5afc7776eaf985','e6005fc4235dcd774df166deae8d3bb05f4e4f8ad898806d41a3eb7046274c63','own');
INSERT INTO "presences" VALUES('7c2e4747809f4f5b94f26e4bb4d3b029','9635b1644e62186130aa078dbc5eed6e8fa108343d0d474cd97c0283d46e708c','4a919f4c659f4cd78e5afc7776eaf985','e17708cdc999221b6c9d97c28b021ea611818567dd31961fa63643f95234162d','own');
INSERT INTO "presences" VALUES('7c2e4747809f4f5b94f26e4bb4d3b029','890b24fc7d8ecc422a2912889543ed9af8cee212617d91f4d5c6d00d7b9ccd19','ce6828f582c04c7bafa978b7de626f57','aac2a46797736cc948cf7b24b480a07bde7ff6b1f571bb58bb7a2ec4779415dd','console');
INSERT INTO "presences" VALUES('7c2e4747809f4f5b94f26e4bb4d3b029','610922b65732ac7aeff61d56495bdefd762ed757549efb35ddbe5c4b9ba2a7d6','ce6828f582c04c7bafa978b7de626f57','db04372ebedd364805300148cfb402208028e6108b264a4af5b1a289a05a0723','own');
INSERT INTO "presences" VALUES('7c2e4747809f4f5b94f26e4bb4d3b029','d04346d5576e444a95f508d34f2a06ff78ea73d10334b6f0454cfb5453345376','ce6828f582c04c7bafa978b7de626f57','457975333c7f5272504dae1cd4bd016539c9e3691ea4f8afa248c383dc19be14','own');
INSERT INTO "presences" VALUES('7c2e4747809f4f5b94f26e4bb4d3b029','cf33b2a24c31ac37b75e4827d53f6fa41c01a80244cd0418cd9d63ffd34cd02c','7a1475c1a60647eb96f0be5b7fb95fbf','f2a5e98cea8049fba942d45d565fa126','own');
INSERT INTO "presences" VALUES('7c2e4747809f4f5b94f26e4bb4d3b029','2f8caea808c5c18f6603de9cf7c692dc7b9f27b2c7f9e2ef23bdcd15fed3c651','7a1475c1a60647eb96f0be5b7fb95fbf','1bb57b44f40f47529a532602e26d1f0b','own');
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
INSERT INTO "pupils" VALUES('b41ca9979e1b45cdb135d3c357a70f8d','4a919f4c659f4cd78e5afc7776eaf985',0,'BJXRWDHBTDPC','Sunny Falcon','Ana','Abel','1',0,'[]',0,NULL,'','[]',1,1);
INSERT INTO "pupils" VALUES('e4e6d0c3276044aa83fd99a467250d99','4a919f4c659f4cd78e5afc7776eaf985',1,'RPKJHMPDPWPP','Merry Seal','Bo','Berg','2',0,'[]',0,NULL,'','[]',1,1);
INSERT INTO "pupils" VALUES('ff7f74f13a2e434a8beb52aeef8f7eac','4a919f4c659f4cd78e5afc7776eaf985',2,'KWCTHBHNBJMD','Bright Koala','Cy','Cole','3',0,'[]',0,NULL,'','[]',1,1);
INSERT INTO "pupils" VALUES('1c1da38dba1f451da95daaccc8287f0e','4a919f4c659f4cd78e5afc7776eaf985',3,'NJTXMNJVXRPD','Bold Lynx','Di','Dunn','4',0,'[]',0,1432078.0,'','["bd9577776c064897b5b42a696bd8bbfc"]',1,0);
INSERT INTO "pupils" VALUES('aa6f06e1319f45f08ae69eb929ee58a3','4a919f4c659f4cd78e5afc7776eaf985',4,'VNRNXBRTFRHT','Gentle Raven','Ed','Eden','5',0,'[]',0,1432078.0,'','[]',1,0);
INSERT INTO "pupils" VALUES('260b295b5a9a4d78bedc5d5b3880a54d','4a919f4c659f4cd78e5afc7776eaf985',5,'JJPBTDBFFNRT','Cosy Lion','Fay','Fox','6',0,'[]',0,0.0,'','[]',1,0);
INSERT INTO "pupils" VALUES('9a1eb1d7b6f74514abb7f7c1c3e2d1bf','ce6828f582c04c7bafa978b7de626f57',0,'JPXBWCPWDMBJ','Plucky Penguin','','',NULL,0,'[]',0,NULL,'','[]',0,1);
INSERT INTO "pupils" VALUES('7514f58182a84a1895ef130dc6bd120b','ce6828f582c04c7bafa978b7de626f57',1,'XCFMHFNKXTTP','Nimble Robin','','',NULL,0,'[]',0,NULL,'','[]',0,1);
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
	version INTEGER NOT NULL, deck VARCHAR DEFAULT 'world' NOT NULL, 
	CONSTRAINT pk_rooms PRIMARY KEY (id), 
	CONSTRAINT fk_rooms_host_id FOREIGN KEY(host_id) REFERENCES people (id), 
	CONSTRAINT uq_rooms_code UNIQUE (code)
);
INSERT INTO "rooms" VALUES('7a1475c1a60647eb96f0be5b7fb95fbf','FMRWH','f2a5e98cea8049fba942d45d565fa126',0,'fish',NULL,'{}',NULL,'{"explorer": true}','d1b8bea96d4048138b3918fd50d8f486',NULL,1432084.0,NULL,1432084.0,1432084.0,5,'world');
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
	time_factor INTEGER NOT NULL, seen JSON DEFAULT '[]' NOT NULL, pins JSON DEFAULT '[]' NOT NULL, partner_id VARCHAR, 
	CONSTRAINT pk_seats PRIMARY KEY (table_id, number), 
	CONSTRAINT fk_seats_person_id FOREIGN KEY(person_id) REFERENCES people (id), 
	CONSTRAINT fk_seats_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('d1b8bea96d4048138b3918fd50d8f486',0,'f2a5e98cea8049fba942d45d565fa126',NULL,'Keen Badger',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{}',2,'[]','[]',NULL);
INSERT INTO "seats" VALUES('d1b8bea96d4048138b3918fd50d8f486',1,'1bb57b44f40f47529a532602e26d1f0b',NULL,'Eager Lark',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{}',1,'[]','[]',NULL);
INSERT INTO "seats" VALUES('d1b8bea96d4048138b3918fd50d8f486',2,'4e8c1dee5a2b43a2b8527ed985aeec07',NULL,'Sunny Crane',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{}',2,'[]','[]',NULL);
CREATE TABLE sign_ins (
	cookie_hash VARCHAR NOT NULL, 
	pupil_id VARCHAR NOT NULL, 
	made_at DOUBLE NOT NULL, 
	is_partner BOOLEAN NOT NULL, 
	CONSTRAINT pk_sign_ins PRIMARY KEY (cookie_hash, pupil_id), 
	CONSTRAINT fk_sign_ins_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE CASCADE
);
INSERT INTO "sign_ins" VALUES('e6005fc4235dcd774df166deae8d3bb05f4e4f8ad898806d41a3eb7046274c63','b41ca9979e1b45cdb135d3c357a70f8d',1432041.0,0);
INSERT INTO "sign_ins" VALUES('3915b3e8974b68798b0bfd9b8c5ba06b72364e3d85c13d659bd910c3ab64bafe','e4e6d0c3276044aa83fd99a467250d99',1432041.0,0);
INSERT INTO "sign_ins" VALUES('e17708cdc999221b6c9d97c28b021ea611818567dd31961fa63643f95234162d','ff7f74f13a2e434a8beb52aeef8f7eac',1432041.0,0);
INSERT INTO "sign_ins" VALUES('e62752637001769e0252e98a2474c01560491e8e0ce7f6e23c08f75c995dd419','1c1da38dba1f451da95daaccc8287f0e',1432041.0,0);
INSERT INTO "sign_ins" VALUES('f9760d1921e3362f1dfe7d3d3f488f7620327be7858627992205552ea78a5587','aa6f06e1319f45f08ae69eb929ee58a3',1432041.0,0);
INSERT INTO "sign_ins" VALUES('af289d2abbc9905c6f75859c0d45c9af24d267f0bef25dacf452c64328fa9607','b41ca9979e1b45cdb135d3c357a70f8d',1172802.0,0);
INSERT INTO "sign_ins" VALUES('d69a6f9af4d305de5b30f0dc84613c645257ab2321d0c4ebed0c2c516775c600','e4e6d0c3276044aa83fd99a467250d99',1172817.0,0);
INSERT INTO "sign_ins" VALUES('5c5d0597596145088857efa7f08644656f1cc194b062a8e07c416c354316e0a1','b41ca9979e1b45cdb135d3c357a70f8d',1172827.0,0);
INSERT INTO "sign_ins" VALUES('87fb8689370b3758e2471c226e0723e6a9a03453b6eead62a52eac24175f59b0','ff7f74f13a2e434a8beb52aeef8f7eac',1432041.0,0);
INSERT INTO "sign_ins" VALUES('105b5b682144007b0596484795f4ef320df3250fb52c54444d7af51e027f9423','1c1da38dba1f451da95daaccc8287f0e',1432062.0,0);
INSERT INTO "sign_ins" VALUES('1c7ee60f500b26a0e7c413505e8da6f17ecf2675cd6a4c3f0a4f96ee046a27f1','aa6f06e1319f45f08ae69eb929ee58a3',1432068.0,0);
INSERT INTO "sign_ins" VALUES('565aa9be2a510525a472a9b20b6a0764fa4855c2cb2ca8deebafb1477db288b6','b41ca9979e1b45cdb135d3c357a70f8d',1432078.0,0);
INSERT INTO "sign_ins" VALUES('8f3fb9dbc5d60a4f0dc46faa6dcf7feb2a4d836e5a39e224f3951fc68a657a66','e4e6d0c3276044aa83fd99a467250d99',1432078.0,0);
INSERT INTO "sign_ins" VALUES('261b8eac9e58dce5535de781fef8d7d07ed55be271ccb6497f57a2acdb5f76b4','ff7f74f13a2e434a8beb52aeef8f7eac',1432078.0,0);
INSERT INTO "sign_ins" VALUES('91beade0934cd9405f7133acaff59faacf3f2db36589c5abd25a0a5d93cb7089','1c1da38dba1f451da95daaccc8287f0e',1432078.0,0);
INSERT INTO "sign_ins" VALUES('866fd634e859d5d1dc2ccd0d8278a0c485005bd2b0debe2d79ed1f03784781bb','aa6f06e1319f45f08ae69eb929ee58a3',1432078.0,0);
INSERT INTO "sign_ins" VALUES('3b3730b8ff57139282629d9089785d3884fa0b7deb0992c76491387f08171c61','260b295b5a9a4d78bedc5d5b3880a54d',1432078.0,0);
INSERT INTO "sign_ins" VALUES('e6005fc4235dcd774df166deae8d3bb05f4e4f8ad898806d41a3eb7046274c63','e4e6d0c3276044aa83fd99a467250d99',1432078.0,1);
INSERT INTO "sign_ins" VALUES('db04372ebedd364805300148cfb402208028e6108b264a4af5b1a289a05a0723','9a1eb1d7b6f74514abb7f7c1c3e2d1bf',1432078.0,0);
INSERT INTO "sign_ins" VALUES('457975333c7f5272504dae1cd4bd016539c9e3691ea4f8afa248c383dc19be14','7514f58182a84a1895ef130dc6bd120b',1432078.0,0);
CREATE TABLE spare_codes (
	code VARCHAR NOT NULL, 
	pupil_id VARCHAR NOT NULL, 
	CONSTRAINT pk_spare_codes PRIMARY KEY (code), 
	CONSTRAINT fk_spare_codes_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE CASCADE
);
INSERT INTO "spare_codes" VALUES('PRHBNTWFDXXB','aa6f06e1319f45f08ae69eb929ee58a3');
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
INSERT INTO "tables" VALUES('d1b8bea96d4048138b3918fd50d8f486','7a1475c1a60647eb96f0be5b7fb95fbf',NULL,'fish',3,'{}',NULL,NULL,1,0,0,'d1b8bea9.1.arrange',1432084.0,1432084.0,NULL,'{}',NULL,NULL,1432084.0,4,'world','{"explorer": true}','a514b58d9c5819d5');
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
CREATE TABLE uploads (
	person_id VARCHAR NOT NULL, 
	content BLOB NOT NULL, 
	made_at DOUBLE NOT NULL, 
	CONSTRAINT pk_uploads PRIMARY KEY (person_id), 
	CONSTRAINT fk_uploads_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
CREATE TABLE workers (
	id VARCHAR NOT NULL, 
	beat_at DOUBLE NOT NULL, 
	CONSTRAINT pk_workers PRIMARY KEY (id)
);
INSERT INTO "workers" VALUES('7c2e4747809f4f5b94f26e4bb4d3b029',1432116.0);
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
COMMIT;
