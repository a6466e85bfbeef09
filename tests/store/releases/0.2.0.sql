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
INSERT INTO "browsers" VALUES('ec3650ff3b626ba379b90a3653cdf0ee2f200bf1058be6db6e7b11c9c78e1501','24a7e630296145c6819042c409aad8ab');
INSERT INTO "browsers" VALUES('53d56fffb2d0a8facf58fb537e578519c18cca0e8613a709add4d96f5f833fe9','65d0983904d4456db812246fe1ec20a5');
INSERT INTO "browsers" VALUES('9cc76aebe88fda8d6b6ee614b61e5f1aa64cc1a5dbdef4de20ce6aff725cc0a2','805665e7ed0a4910bf3317c2c31d42e2');
INSERT INTO "browsers" VALUES('84e15b9fe0ec7926e33c3af643655e6b94870312e9de945d672ac6a2cca1acfa','78cf99518b5946c5884e43482bcf3060');
INSERT INTO "browsers" VALUES('a46319d187fee9f2f79ffe2cc67df8ed6776502b722f16da29ab4efe43d1b334','0b629207286843b793cb24e9ccf24b4a');
INSERT INTO "browsers" VALUES('4e4b128510e8660516974bf0e76d7530c9c83fdd8209b9b9478f50aa7c6314ec','db119de09aa249faa9e3b5b5411cac8a');
INSERT INTO "browsers" VALUES('a361e17091fd4a6c88fdac5c11e6283e4a1b48536c8b4692e0622308c3fd1ce5','f7ff402b28634718b72d47daa8b0455c');
CREATE TABLE checks (
	id VARCHAR NOT NULL, 
	class_id VARCHAR NOT NULL, 
	created_at DOUBLE NOT NULL, 
	clock_from DOUBLE NOT NULL, deck VARCHAR DEFAULT 'world' NOT NULL, 
	CONSTRAINT pk_checks PRIMARY KEY (id), 
	CONSTRAINT fk_checks_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "checks" VALUES('50159811a0134f15bfe6af76fb347ec2','8270089f0d574e57a4b98fc7a7cd0337',1000096.0,1000096.0,'world');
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
INSERT INTO "class_decks" VALUES('7e36ac69a5304522abc18512bb8285a1','8270089f0d574e57a4b98fc7a7cd0337','Week 3','cbf8a0b36ad5bb3d4ecbf18fcea72bf1','{"doubts": [[4, "Valencia", "Valencia", ["g3625549", "g5405288", "g3650301", "g1680116"], "valencia"], [5, "Lisbonn", "Lisbonn", ["lisbon", "g2644411", "g3174679", "g1706609", "g3040067", "g2206854"], ""], [6, "Oberkleinhausen", "Oberkleinhausen", [], ""]], "skipped": [], "dropped": [], "arranged": false, "parts": 1}',1000099.0,1);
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
	version INTEGER NOT NULL, deck VARCHAR DEFAULT 'world' NOT NULL, waiting_for INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_classes PRIMARY KEY (id), 
	CONSTRAINT uq_classes_code UNIQUE (code), 
	CONSTRAINT uq_classes_key UNIQUE ("key"), 
	CONSTRAINT uq_classes_projector UNIQUE (projector)
);
INSERT INTO "classes" VALUES('8270089f0d574e57a4b98fc7a7cd0337','VPJXK','5b Geography','XHKRVFVKDFMKVWHNDCFPDCRNRCHCHPTM',0,'RNHTDMJNBVTKFCJT','{}',0,0,NULL,NULL,NULL,NULL,NULL,'[]','c7c7c9151eee4c4f963c9653fb4458df',1000459.5,1000096.0,1000099.5,35,'cbf8a0b36ad5bb3d4ecbf18fcea72bf1',0);
CREATE TABLE deals (
	table_id VARCHAR NOT NULL, 
	round INTEGER NOT NULL, 
	deck JSON NOT NULL, 
	CONSTRAINT pk_deals PRIMARY KEY (table_id, round), 
	CONSTRAINT fk_deals_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "deals" VALUES('3e7e7e3715764fba807c83852ed528b8',0,'[["paris", "mexico-city"], ["buenos-aires", "warsaw"], ["vancouver", "delhi"], ["port-moresby", "dubai"], ["lagos", "mumbai"], ["yangon", "riga"], ["bangkok", "auckland"], ["athens", "tokyo"], ["jakarta", "johannesburg"], ["seoul", "prague"], ["tunis", "shanghai"], ["guatemala-city", "kuala-lumpur"], ["kingston", "rome"], ["san-francisco", "washington"], ["amsterdam", "montreal"], ["halifax", "seattle"], ["sao-paulo", "algiers"], ["osaka", "riyadh"], ["stockholm", "sapporo"], ["quito", "moscow"], ["beijing", "perth"], ["nairobi", "dublin"], ["suva", "cairo"], ["manila", "hong-kong"], ["karachi", "addis-ababa"], ["beirut", "phnom-penh"], ["zurich", "cape-town"], ["port-of-spain", "melbourne"], ["rio-de-janeiro", "los-angeles"], ["atlanta", "wellington"], ["toronto", "santiago"], ["bogota", "kinshasa"], ["barcelona", "havana"], ["hanoi", "budapest"], ["santo-domingo", "sydney"], ["dakar", "tijuana"], ["bucharest", "boston"], ["anchorage", "kyiv"], ["baghdad", "denver"], ["san-juan", "tehran"], ["berlin", "lima"], ["london", "new-york"]]');
INSERT INTO "deals" VALUES('6d9f36940686497d8608db30cd33f952',0,'[["beirut", "warsaw"], ["shanghai", "tijuana"], ["addis-ababa", "athens"], ["sao-paulo", "delhi"], ["dubai", "hanoi"], ["amsterdam", "mumbai"], ["havana", "tokyo"], ["tehran", "kyiv"], ["lagos", "washington"], ["paris", "riyadh"], ["vancouver", "algiers"], ["new-york", "tunis"], ["seoul", "yangon"], ["halifax", "los-angeles"], ["wellington", "guatemala-city"], ["jakarta", "rome"], ["london", "budapest"], ["seattle", "dublin"], ["melbourne", "baghdad"], ["toronto", "nairobi"], ["montreal", "cape-town"], ["boston", "phnom-penh"], ["manila", "sydney"], ["cairo", "kingston"], ["santo-domingo", "barcelona"], ["anchorage", "mexico-city"], ["san-juan", "karachi"], ["prague", "buenos-aires"], ["auckland", "rio-de-janeiro"], ["port-of-spain", "kinshasa"], ["quito", "atlanta"], ["stockholm", "denver"], ["hong-kong", "kuala-lumpur"], ["port-moresby", "moscow"], ["beijing", "santiago"], ["perth", "lima"], ["sapporo", "bangkok"], ["san-francisco", "suva"], ["bucharest", "bogota"], ["johannesburg", "berlin"], ["zurich", "riga"], ["dakar", "osaka"]]');
INSERT INTO "deals" VALUES('6d9f36940686497d8608db30cd33f952',1,'[["halifax", "stockholm"], ["bucharest", "san-francisco"], ["zurich", "tehran"], ["cairo", "budapest"], ["moscow", "sao-paulo"], ["bangkok", "quito"], ["warsaw", "boston"], ["wellington", "rome"], ["algiers", "mexico-city"], ["athens", "dubai"], ["lagos", "washington"], ["rio-de-janeiro", "vancouver"], ["suva", "kingston"], ["denver", "montreal"], ["barcelona", "johannesburg"], ["kuala-lumpur", "karachi"], ["new-york", "melbourne"], ["nairobi", "santo-domingo"], ["kinshasa", "port-moresby"], ["guatemala-city", "hong-kong"], ["buenos-aires", "manila"], ["seattle", "kyiv"], ["addis-ababa", "havana"], ["dublin", "atlanta"], ["jakarta", "tijuana"], ["seoul", "yangon"], ["sydney", "hanoi"], ["tunis", "riga"], ["toronto", "london"], ["riyadh", "beijing"], ["tokyo", "port-of-spain"], ["phnom-penh", "santiago"], ["auckland", "dakar"], ["mumbai", "perth"], ["delhi", "san-juan"], ["prague", "anchorage"], ["amsterdam", "beirut"], ["shanghai", "bogota"], ["los-angeles", "osaka"], ["sapporo", "baghdad"], ["berlin", "lima"], ["paris", "cape-town"]]');
INSERT INTO "deals" VALUES('23f3832464d14f25a3159046373c809c',0,'[["karachi", "riga"], ["quito", "sapporo"], ["santiago", "dublin"], ["jakarta", "mexico-city"], ["tokyo", "auckland"], ["sao-paulo", "new-york"], ["rio-de-janeiro", "barcelona"], ["lagos", "rome"], ["moscow", "tehran"], ["seoul", "manila"], ["tijuana", "algiers"], ["atlanta", "port-of-spain"], ["bucharest", "nairobi"], ["washington", "san-francisco"], ["beijing", "halifax"], ["bogota", "berlin"], ["perth", "delhi"], ["budapest", "yangon"], ["prague", "guatemala-city"], ["dubai", "kingston"], ["montreal", "melbourne"], ["riyadh", "wellington"], ["stockholm", "toronto"], ["london", "havana"], ["port-moresby", "dakar"], ["kyiv", "sydney"], ["hanoi", "addis-ababa"], ["warsaw", "mumbai"], ["los-angeles", "suva"], ["cairo", "seattle"], ["kuala-lumpur", "lima"], ["denver", "paris"], ["hong-kong", "santo-domingo"], ["osaka", "zurich"], ["boston", "bangkok"], ["tunis", "baghdad"], ["beirut", "johannesburg"], ["buenos-aires", "vancouver"], ["amsterdam", "athens"], ["shanghai", "cape-town"], ["phnom-penh", "kinshasa"], ["san-juan", "anchorage"]]');
INSERT INTO "deals" VALUES('8311a08a33cf4bf3be65903130fe3548',0,'[["kingston", "seattle"], ["santo-domingo", "tijuana"], ["washington", "dublin"], ["havana", "perth"], ["anchorage", "santiago"], ["budapest", "port-moresby"], ["athens", "tehran"], ["cairo", "stockholm"], ["bucharest", "rio-de-janeiro"], ["kyiv", "manila"], ["beirut", "riga"], ["nairobi", "lima"], ["barcelona", "los-angeles"], ["seoul", "kinshasa"], ["auckland", "tokyo"], ["suva", "port-of-spain"], ["phnom-penh", "sydney"], ["san-juan", "beijing"], ["jakarta", "moscow"], ["guatemala-city", "buenos-aires"], ["denver", "halifax"], ["vancouver", "tunis"], ["melbourne", "london"], ["addis-ababa", "yangon"], ["cape-town", "toronto"], ["hong-kong", "new-york"], ["paris", "bangkok"], ["atlanta", "warsaw"], ["baghdad", "amsterdam"], ["dubai", "wellington"], ["rome", "kuala-lumpur"], ["lagos", "mexico-city"], ["hanoi", "sao-paulo"], ["san-francisco", "dakar"], ["osaka", "johannesburg"], ["mumbai", "prague"], ["zurich", "algiers"], ["bogota", "boston"], ["karachi", "shanghai"], ["delhi", "quito"], ["montreal", "riyadh"], ["sapporo", "berlin"]]');
INSERT INTO "deals" VALUES('e22b92b268a9469eb13ab80db1f0c892',0,'[["g2844588", "turku"], ["berlin", "kharkiv"], ["cologne", "cardiff"], ["g2879139", "g763166"], ["g3085450", "g519336"], ["krakow", "rotterdam"], ["g2664454", "kyiv"], ["madrid", "g480562"], ["gdansk", "g2517117"], ["g509820", "prague"], ["munich", "budapest"], ["g480060", "g3102014"], ["g2892518", "g3093133"], ["gothenburg", "g2513416"], ["valencia", "frankfurt"], ["vienna", "copenhagen"], ["tallinn", "g468902"], ["moscow", "g504341"], ["g2929670", "g3100946"], ["milan", "rabat"], ["lviv", "g2514256"], ["g2910831", "algiers"], ["g2874545", "g2867543"], ["saint-petersburg", "minsk"], ["g2655603", "g3081368"], ["riga", "brussels"], ["g2944388", "vilnius"], ["dublin", "g2512989"], ["seville", "g3083829"], ["g2849483", "stockholm"], ["g2519240", "g769250"], ["g2694762", "g3088171"], ["helsinki", "g759734"], ["casablanca", "g2911298"], ["warsaw", "g2935022"], ["g2825297", "manchester"], ["g625665", "g765876"], ["oslo", "g2861650"], ["barcelona", "london"], ["g776069", "g2516548"], ["g500096", "g3104324"], ["g757718", "paris"]]');
CREATE TABLE decks (
	"key" VARCHAR NOT NULL, 
	file VARCHAR NOT NULL, 
	CONSTRAINT pk_decks PRIMARY KEY ("key")
);
INSERT INTO "decks" VALUES('cbf8a0b36ad5bb3d4ecbf18fcea72bf1','{"format":"cosmopolis-deck/1","id":"7e36ac69a5304522abc18512bb8285a1","name":"Week 3","regions":[{"id":"region-1","name":"Around Saint Petersburg","unnamed":true,"cities":[{"id":"saint-petersburg","name":"Saint Petersburg","country":"RU","latitude":59.94,"longitude":30.31,"timezone":"Europe/Moscow","population":5351935,"capital":false,"focus":false},{"id":"riga","name":"Riga","country":"LV","latitude":56.95,"longitude":24.11,"timezone":"Europe/Riga","population":742572,"capital":true,"focus":false},{"id":"helsinki","name":"Helsinki","country":"FI","latitude":60.17,"longitude":24.94,"timezone":"Europe/Helsinki","population":658864,"capital":true,"focus":false},{"id":"tallinn","name":"Tallinn","country":"EE","latitude":59.44,"longitude":24.75,"timezone":"Europe/Tallinn","population":394024,"capital":true,"focus":false},{"id":"g509820","name":"Petrozavodsk","country":"RU","latitude":61.785,"longitude":34.347,"timezone":"Europe/Moscow","population":279190,"capital":false,"focus":false},{"id":"g519336","name":"Velikiy Novgorod","country":"RU","latitude":58.521,"longitude":31.271,"timezone":"Europe/Moscow","population":222868,"capital":false,"focus":false},{"id":"g504341","name":"Pskov","country":"RU","latitude":57.819,"longitude":28.332,"timezone":"Europe/Moscow","population":210501,"capital":false,"focus":false}]},{"id":"region-2","name":"Around Stockholm","unnamed":true,"cities":[{"id":"stockholm","name":"Stockholm","country":"SE","latitude":59.33,"longitude":18.07,"timezone":"Europe/Stockholm","population":1515017,"capital":true,"focus":false},{"id":"copenhagen","name":"Copenhagen","country":"DK","latitude":55.68,"longitude":12.57,"timezone":"Europe/Copenhagen","population":1153615,"capital":true,"focus":false},{"id":"oslo","name":"Oslo","country":"NO","latitude":59.91,"longitude":10.75,"timezone":"Europe/Oslo","population":1082575,"capital":true,"focus":false},{"id":"gothenburg","name":"Gothenburg","country":"SE","latitude":57.71,"longitude":11.97,"timezone":"Europe/Stockholm","population":608462,"capital":false,"focus":false},{"id":"turku","name":"Turku","country":"FI","latitude":60.45,"longitude":22.27,"timezone":"Europe/Helsinki","population":206655,"capital":false,"focus":false},{"id":"g2694762","name":"Link\u00f6ping","country":"SE","latitude":58.411,"longitude":15.622,"timezone":"Europe/Stockholm","population":166673,"capital":false,"focus":false},{"id":"g2664454","name":"V\u00e4ster\u00e5s","country":"SE","latitude":59.616,"longitude":16.553,"timezone":"Europe/Stockholm","population":127799,"capital":false,"focus":false}]},{"id":"region-3","name":"Around Moscow","unnamed":true,"cities":[{"id":"moscow","name":"Moscow","country":"RU","latitude":55.75,"longitude":37.62,"timezone":"Europe/Moscow","population":10381222,"capital":true,"focus":false},{"id":"kharkiv","name":"Kharkiv","country":"UA","latitude":49.98,"longitude":36.25,"timezone":"Europe/Kyiv","population":1421125,"capital":false,"focus":false},{"id":"g468902","name":"Yaroslavl","country":"RU","latitude":57.63,"longitude":39.874,"timezone":"Europe/Moscow","population":608722,"capital":false,"focus":false},{"id":"g500096","name":"Ryazan\u2019","country":"RU","latitude":54.627,"longitude":39.704,"timezone":"Europe/Moscow","population":538962,"capital":false,"focus":false},{"id":"g480562","name":"Tula","country":"RU","latitude":54.196,"longitude":37.618,"timezone":"Europe/Moscow","population":482873,"capital":false,"focus":false},{"id":"g480060","name":"Tver","country":"RU","latitude":56.858,"longitude":35.901,"timezone":"Europe/Moscow","population":420065,"capital":false,"focus":false},{"id":"g625665","name":"Mahilyow","country":"BY","latitude":53.909,"longitude":30.34,"timezone":"Europe/Minsk","population":352896,"capital":false,"focus":false}]},{"id":"region-4","name":"Around Warsaw","unnamed":true,"cities":[{"id":"gdansk","name":"Gda\u0144sk","country":"PL","latitude":54.35,"longitude":18.65,"timezone":"Europe/Warsaw","population":487371,"capital":false,"focus":true},{"id":"warsaw","name":"Warsaw","country":"PL","latitude":52.23,"longitude":21.01,"timezone":"Europe/Warsaw","population":1702139,"capital":true,"focus":false},{"id":"g3088171","name":"Pozna\u0144","country":"PL","latitude":52.407,"longitude":16.93,"timezone":"Europe/Warsaw","population":536151,"capital":false,"focus":false},{"id":"g3083829","name":"Szczecin","country":"PL","latitude":53.429,"longitude":14.553,"timezone":"Europe/Warsaw","population":395513,"capital":false,"focus":false},{"id":"g3102014","name":"Bydgoszcz","country":"PL","latitude":53.123,"longitude":18.008,"timezone":"Europe/Warsaw","population":330038,"capital":false,"focus":false},{"id":"g763166","name":"Olsztyn","country":"PL","latitude":53.784,"longitude":20.493,"timezone":"Europe/Warsaw","population":169793,"capital":false,"focus":false},{"id":"g3085450","name":"S\u0142upsk","country":"PL","latitude":54.464,"longitude":17.029,"timezone":"Europe/Warsaw","population":98608,"capital":false,"focus":false}]},{"id":"region-5","name":"Around Lublin","unnamed":true,"cities":[{"id":"kyiv","name":"Kyiv","country":"UA","latitude":50.45,"longitude":30.52,"timezone":"Europe/Kyiv","population":2952301,"capital":true,"focus":false},{"id":"minsk","name":"Minsk","country":"BY","latitude":53.9,"longitude":27.57,"timezone":"Europe/Minsk","population":1742124,"capital":true,"focus":false},{"id":"lviv","name":"Lviv","country":"UA","latitude":49.84,"longitude":24.02,"timezone":"Europe/Kyiv","population":717273,"capital":false,"focus":false},{"id":"vilnius","name":"Vilnius","country":"LT","latitude":54.69,"longitude":25.28,"timezone":"Europe/Vilnius","population":542366,"capital":true,"focus":false},{"id":"g765876","name":"Lublin","country":"PL","latitude":51.251,"longitude":22.57,"timezone":"Europe/Warsaw","population":336339,"capital":false,"focus":false},{"id":"g776069","name":"Bia\u0142ystok","country":"PL","latitude":53.133,"longitude":23.164,"timezone":"Europe/Warsaw","population":295683,"capital":false,"focus":false},{"id":"g757718","name":"Suwa\u0142ki","country":"PL","latitude":54.112,"longitude":22.931,"timezone":"Europe/Warsaw","population":69222,"capital":false,"focus":false}]},{"id":"region-6","name":"Around Berlin","unnamed":true,"cities":[{"id":"berlin","name":"Berlin","country":"DE","latitude":52.52,"longitude":13.41,"timezone":"Europe/Berlin","population":3426354,"capital":true,"focus":false},{"id":"g2911298","name":"Hamburg","country":"DE","latitude":53.551,"longitude":9.993,"timezone":"Europe/Berlin","population":1973896,"capital":false,"focus":false},{"id":"g2935022","name":"Dresden","country":"DE","latitude":51.051,"longitude":13.738,"timezone":"Europe/Berlin","population":564904,"capital":false,"focus":false},{"id":"g2879139","name":"Leipzig","country":"DE","latitude":51.34,"longitude":12.371,"timezone":"Europe/Berlin","population":504971,"capital":false,"focus":false},{"id":"g2874545","name":"Magdeburg","country":"DE","latitude":52.131,"longitude":11.632,"timezone":"Europe/Berlin","population":244329,"capital":false,"focus":false},{"id":"g2929670","name":"Erfurt","country":"DE","latitude":50.977,"longitude":11.035,"timezone":"Europe/Berlin","population":218793,"capital":false,"focus":false},{"id":"g2844588","name":"Rostock","country":"DE","latitude":54.089,"longitude":12.14,"timezone":"Europe/Berlin","population":198293,"capital":false,"focus":false}]},{"id":"region-7","name":"Around London","unnamed":true,"cities":[{"id":"london","name":"London","country":"GB","latitude":51.51,"longitude":-0.13,"timezone":"Europe/London","population":8961989,"capital":true,"focus":false},{"id":"paris","name":"Paris","country":"FR","latitude":48.85,"longitude":2.35,"timezone":"Europe/Paris","population":2138551,"capital":true,"focus":false},{"id":"g2655603","name":"Birmingham","country":"GB","latitude":52.481,"longitude":-1.9,"timezone":"Europe/London","population":1157603,"capital":false,"focus":false},{"id":"dublin","name":"Dublin","country":"IE","latitude":53.33,"longitude":-6.25,"timezone":"Europe/Dublin","population":1024027,"capital":true,"focus":false},{"id":"rotterdam","name":"Rotterdam","country":"NL","latitude":51.92,"longitude":4.48,"timezone":"Europe/Amsterdam","population":868135,"capital":false,"focus":false},{"id":"manchester","name":"Manchester","country":"GB","latitude":53.48,"longitude":-2.24,"timezone":"Europe/London","population":568996,"capital":false,"focus":false},{"id":"cardiff","name":"Cardiff","country":"GB","latitude":51.48,"longitude":-3.18,"timezone":"Europe/London","population":372089,"capital":false,"focus":false}]},{"id":"region-8","name":"Around Cologne","unnamed":true,"cities":[{"id":"cologne","name":"Cologne","country":"DE","latitude":50.93,"longitude":6.95,"timezone":"Europe/Berlin","population":1024621,"capital":false,"focus":true},{"id":"brussels","name":"Brussels","country":"BE","latitude":50.85,"longitude":4.35,"timezone":"Europe/Brussels","population":1019022,"capital":true,"focus":false},{"id":"frankfurt","name":"Frankfurt","country":"DE","latitude":50.12,"longitude":8.68,"timezone":"Europe/Berlin","population":650000,"capital":false,"focus":false},{"id":"g2944388","name":"Bremen","country":"DE","latitude":53.076,"longitude":8.807,"timezone":"Europe/Berlin","population":546501,"capital":false,"focus":false},{"id":"g2910831","name":"Hannover","country":"DE","latitude":52.371,"longitude":9.733,"timezone":"Europe/Berlin","population":515140,"capital":false,"focus":false},{"id":"g2867543","name":"M\u00fcnster","country":"DE","latitude":51.962,"longitude":7.626,"timezone":"Europe/Berlin","population":308258,"capital":false,"focus":false},{"id":"g2892518","name":"Kassel","country":"DE","latitude":51.317,"longitude":9.5,"timezone":"Europe/Berlin","population":197230,"capital":false,"focus":false}]},{"id":"region-9","name":"Around Krak\u00f3w","unnamed":true,"cities":[{"id":"budapest","name":"Budapest","country":"HU","latitude":47.5,"longitude":19.04,"timezone":"Europe/Budapest","population":1741041,"capital":true,"focus":false},{"id":"krakow","name":"Krak\u00f3w","country":"PL","latitude":50.06,"longitude":19.94,"timezone":"Europe/Warsaw","population":816614,"capital":false,"focus":false},{"id":"g3081368","name":"Wroc\u0142aw","country":"PL","latitude":51.103,"longitude":17.03,"timezone":"Europe/Warsaw","population":672545,"capital":false,"focus":false},{"id":"g3093133","name":"\u0141\u00f3d\u017a","country":"PL","latitude":51.771,"longitude":19.474,"timezone":"Europe/Warsaw","population":639890,"capital":false,"focus":false},{"id":"g3100946","name":"Cz\u0119stochowa","country":"PL","latitude":50.796,"longitude":19.124,"timezone":"Europe/Warsaw","population":248125,"capital":false,"focus":false},{"id":"g759734","name":"Rzesz\u00f3w","country":"PL","latitude":50.041,"longitude":21.999,"timezone":"Europe/Warsaw","population":198317,"capital":false,"focus":false},{"id":"g769250","name":"Kielce","country":"PL","latitude":50.87,"longitude":20.628,"timezone":"Europe/Warsaw","population":192468,"capital":false,"focus":false}]},{"id":"region-10","name":"Around Munich","unnamed":true,"cities":[{"id":"vienna","name":"Vienna","country":"AT","latitude":48.21,"longitude":16.37,"timezone":"Europe/Vienna","population":1691468,"capital":true,"focus":false},{"id":"munich","name":"Munich","country":"DE","latitude":48.14,"longitude":11.58,"timezone":"Europe/Berlin","population":1505005,"capital":false,"focus":false},{"id":"milan","name":"Milan","country":"IT","latitude":45.46,"longitude":9.19,"timezone":"Europe/Rome","population":1371498,"capital":false,"focus":false},{"id":"prague","name":"Prague","country":"CZ","latitude":50.09,"longitude":14.42,"timezone":"Europe/Prague","population":1165581,"capital":true,"focus":false},{"id":"g2825297","name":"Stuttgart","country":"DE","latitude":48.782,"longitude":9.177,"timezone":"Europe/Berlin","population":612663,"capital":false,"focus":false},{"id":"g2861650","name":"Nuremberg","country":"DE","latitude":49.454,"longitude":11.078,"timezone":"Europe/Berlin","population":515543,"capital":false,"focus":false},{"id":"g2849483","name":"Regensburg","country":"DE","latitude":49.015,"longitude":12.102,"timezone":"Europe/Berlin","population":151389,"capital":false,"focus":false}]},{"id":"region-11","name":"Spain and Algeria","unnamed":true,"cities":[{"id":"valencia","name":"Valencia","country":"ES","latitude":39.47,"longitude":-0.38,"timezone":"Europe/Madrid","population":824340,"capital":false,"focus":true},{"id":"madrid","name":"Madrid","country":"ES","latitude":40.42,"longitude":-3.7,"timezone":"Europe/Madrid","population":3255944,"capital":true,"focus":false},{"id":"algiers","name":"Algiers","country":"DZ","latitude":36.73,"longitude":3.09,"timezone":"Africa/Algiers","population":2364230,"capital":true,"focus":false},{"id":"barcelona","name":"Barcelona","country":"ES","latitude":41.39,"longitude":2.16,"timezone":"Europe/Madrid","population":1686208,"capital":false,"focus":false},{"id":"g3104324","name":"Zaragoza","country":"ES","latitude":41.656,"longitude":-0.877,"timezone":"Europe/Madrid","population":686986,"capital":false,"focus":false},{"id":"g2513416","name":"Murcia","country":"ES","latitude":37.987,"longitude":-1.13,"timezone":"Europe/Madrid","population":471982,"capital":false,"focus":false},{"id":"g2512989","name":"Palma","country":"ES","latitude":39.569,"longitude":2.65,"timezone":"Europe/Madrid","population":438234,"capital":false,"focus":false}]},{"id":"region-12","name":"Around Seville","unnamed":true,"cities":[{"id":"casablanca","name":"Casablanca","country":"MA","latitude":33.59,"longitude":-7.61,"timezone":"Africa/Casablanca","population":3665954,"capital":false,"focus":false},{"id":"rabat","name":"Rabat","country":"MA","latitude":34.01,"longitude":-6.83,"timezone":"Africa/Casablanca","population":1655753,"capital":true,"focus":false},{"id":"seville","name":"Seville","country":"ES","latitude":37.38,"longitude":-5.97,"timezone":"Europe/Madrid","population":686741,"capital":false,"focus":false},{"id":"g2514256","name":"M\u00e1laga","country":"ES","latitude":36.72,"longitude":-4.42,"timezone":"Europe/Madrid","population":592346,"capital":false,"focus":false},{"id":"g2519240","name":"C\u00f3rdoba","country":"ES","latitude":37.892,"longitude":-4.773,"timezone":"Europe/Madrid","population":325708,"capital":false,"focus":false},{"id":"g2517117","name":"Granada","country":"ES","latitude":37.188,"longitude":-3.607,"timezone":"Europe/Madrid","population":233532,"capital":false,"focus":false},{"id":"g2516548","name":"Huelva","country":"ES","latitude":37.266,"longitude":-6.94,"timezone":"Europe/Madrid","population":144258,"capital":false,"focus":false}]}]}');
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
INSERT INTO "devices" VALUES('8270089f0d574e57a4b98fc7a7cd0337','5efb0fb70b1fb5b828a186c6b8381149d5b0b4dc6a906e047625ee1d4a0a2e32',1,NULL,NULL,NULL);
INSERT INTO "devices" VALUES('8270089f0d574e57a4b98fc7a7cd0337','04dd8c405f13f38dc7c3e992af86f35ffafa33a311126134b958a8061c9ecef8',0,'d50f408a0e8543f5a67fa9158269b3d8',1000096.0,NULL);
INSERT INTO "devices" VALUES('8270089f0d574e57a4b98fc7a7cd0337','f35884601c73d6fb47e6e0df0abe560478c89c62fe2c7d01f117c08440c164e8',0,'cf8fea6571154800bcd8e02881d3c1ff',1000096.0,NULL);
INSERT INTO "devices" VALUES('8270089f0d574e57a4b98fc7a7cd0337','0b71edd9a96569cf359143938d77f3e7ab5bc7f3e374bbbf82dab55a57cb4634',0,'a9cffa803fa14718922f3e83c482a440',1000096.0,NULL);
INSERT INTO "devices" VALUES('8270089f0d574e57a4b98fc7a7cd0337','c9fda98181823d76cf2048e4424b9e4457134b8a6e1fb4047b6f00b447b2781c',0,'513b455a76564bf193545e565d2bbbff',1000096.0,NULL);
INSERT INTO "devices" VALUES('8270089f0d574e57a4b98fc7a7cd0337','41084ab68c56d5e1b5b47c5204ef661fa921b54239908b8959a65c9e1dbef42f',0,'55d4ee922f7c41c998634ba83edbcca7',1000096.0,NULL);
INSERT INTO "devices" VALUES('8270089f0d574e57a4b98fc7a7cd0337','fc83001daa76a36b98024829ef38748f81623a2dcc324363ab4535ed227e66c5',0,'513b455a76564bf193545e565d2bbbff',1000098.0,NULL);
CREATE TABLE final_places (
	tournament_id VARCHAR NOT NULL, 
	pupil_id VARCHAR NOT NULL, 
	place INTEGER, 
	CONSTRAINT pk_final_places PRIMARY KEY (tournament_id, pupil_id), 
	CONSTRAINT fk_final_places_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE, 
	CONSTRAINT fk_final_places_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE CASCADE
);
INSERT INTO "final_places" VALUES('3541d01a5ec3405390db96796a3b5912','d50f408a0e8543f5a67fa9158269b3d8',3);
INSERT INTO "final_places" VALUES('3541d01a5ec3405390db96796a3b5912','cf8fea6571154800bcd8e02881d3c1ff',4);
INSERT INTO "final_places" VALUES('3541d01a5ec3405390db96796a3b5912','a9cffa803fa14718922f3e83c482a440',1);
INSERT INTO "final_places" VALUES('3541d01a5ec3405390db96796a3b5912','513b455a76564bf193545e565d2bbbff',1);
INSERT INTO "final_places" VALUES('3541d01a5ec3405390db96796a3b5912','55d4ee922f7c41c998634ba83edbcca7',4);
CREATE TABLE learners (
	id VARCHAR NOT NULL, 
	guide VARCHAR, 
	guide_steps JSON NOT NULL, 
	guided JSON NOT NULL, 
	met JSON NOT NULL, 
	streak INTEGER NOT NULL, 
	sitting JSON NOT NULL, 
	active_at DOUBLE NOT NULL, deck VARCHAR DEFAULT 'world' NOT NULL, 
	CONSTRAINT pk_learners PRIMARY KEY (id), 
	CONSTRAINT fk_learners_id FOREIGN KEY(id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "learners" VALUES('24a7e630296145c6819042c409aad8ab',NULL,'{}','[]','["addis-ababa", "algiers", "anchorage", "athens", "bangkok", "barcelona", "boston", "buenos-aires", "denver", "guatemala-city", "halifax", "hanoi", "jakarta", "lagos", "los-angeles", "manila", "nairobi", "osaka", "paris", "perth", "phnom-penh", "port-moresby", "port-of-spain", "quito", "san-francisco", "santo-domingo", "seoul", "stockholm", "tijuana", "toronto", "tunis", "vancouver", "wellington", "yangon", "zurich"]',0,'{}',1000039.0,'world');
INSERT INTO "learners" VALUES('65d0983904d4456db812246fe1ec20a5',NULL,'{}','[]','["addis-ababa", "algiers", "anchorage", "athens", "bangkok", "barcelona", "boston", "buenos-aires", "denver", "guatemala-city", "halifax", "hanoi", "jakarta", "lagos", "los-angeles", "manila", "nairobi", "osaka", "paris", "perth", "phnom-penh", "port-moresby", "port-of-spain", "quito", "san-francisco", "santo-domingo", "seoul", "stockholm", "tijuana", "toronto", "tunis", "vancouver", "wellington", "yangon", "zurich"]',0,'{}',1000039.0,'world');
INSERT INTO "learners" VALUES('78cf99518b5946c5884e43482bcf3060',NULL,'{}','[]','["addis-ababa", "baghdad", "cape-town", "delhi", "jakarta", "johannesburg", "karachi", "kingston", "lagos", "los-angeles", "manila", "phnom-penh", "port-of-spain", "riyadh", "santo-domingo", "tijuana", "vancouver", "yangon"]',0,'{}',1000096.0,'world');
INSERT INTO "learners" VALUES('0b629207286843b793cb24e9ccf24b4a',NULL,'{}','[]','["addis-ababa", "baghdad", "cape-town", "delhi", "jakarta", "johannesburg", "karachi", "kingston", "lagos", "los-angeles", "manila", "phnom-penh", "port-of-spain", "riyadh", "santo-domingo", "tijuana", "vancouver", "yangon"]',0,'{}',1000096.0,'world');
INSERT INTO "learners" VALUES('f7ff402b28634718b72d47daa8b0455c',NULL,'{}','[]','[]',0,'{"ends_at": 1000216.0, "regions": [], "hard": false, "asked": ["quito"], "right": 1, "question": ["region", "quito", ["quito", "kingston", "denver", "atlanta"], false], "marked": [true, "quito", [], false], "missed": []}',1000096.0,'world');
INSERT INTO "learners" VALUES('d50f408a0e8543f5a67fa9158269b3d8',NULL,'{}','[]','["addis-ababa", "atlanta", "barcelona", "beijing", "bogota", "bucharest", "budapest", "cairo", "guatemala-city", "havana", "kingston", "kyiv", "moscow", "nairobi", "perth", "port-of-spain", "prague", "quito", "rio-de-janeiro", "san-juan", "santo-domingo", "sao-paulo", "seoul", "tokyo", "tunis", "washington", "wellington"]',0,'{}',1000098.5,'world');
INSERT INTO "learners" VALUES('cf8fea6571154800bcd8e02881d3c1ff',NULL,'{}','[]','["addis-ababa", "atlanta", "barcelona", "beijing", "bogota", "bucharest", "budapest", "cairo", "guatemala-city", "havana", "kingston", "kyiv", "moscow", "nairobi", "perth", "port-of-spain", "prague", "quito", "rio-de-janeiro", "san-juan", "santo-domingo", "sao-paulo", "seoul", "tokyo", "tunis", "washington", "wellington"]',0,'{}',1000098.5,'world');
INSERT INTO "learners" VALUES('513b455a76564bf193545e565d2bbbff',NULL,'{}','[]','["addis-ababa", "atlanta", "barcelona", "beijing", "bogota", "bucharest", "budapest", "cairo", "guatemala-city", "havana", "kingston", "kyiv", "moscow", "nairobi", "perth", "port-of-spain", "prague", "quito", "rio-de-janeiro", "san-juan", "santo-domingo", "sao-paulo", "seoul", "tokyo", "tunis", "washington", "wellington"]',0,'{}',1000098.5,'world');
INSERT INTO "learners" VALUES('55d4ee922f7c41c998634ba83edbcca7',NULL,'{}','[]','["addis-ababa", "atlanta", "barcelona", "beijing", "bogota", "bucharest", "budapest", "cairo", "guatemala-city", "havana", "kingston", "kyiv", "moscow", "nairobi", "perth", "port-of-spain", "prague", "quito", "rio-de-janeiro", "san-juan", "santo-domingo", "sao-paulo", "seoul", "tokyo", "tunis", "washington", "wellington"]',0,'{}',1000098.5,'world');
INSERT INTO "learners" VALUES('a9cffa803fa14718922f3e83c482a440',NULL,'{}','[]','["addis-ababa", "atlanta", "barcelona", "beijing", "bogota", "bucharest", "budapest", "cairo", "guatemala-city", "havana", "kingston", "kyiv", "moscow", "nairobi", "perth", "port-of-spain", "prague", "quito", "rio-de-janeiro", "san-juan", "santo-domingo", "sao-paulo", "seoul", "tokyo", "tunis", "washington", "wellington"]',0,'{}',1000098.5,'world');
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
INSERT INTO "members" VALUES('0a95572bbfe1405a836fa6dffd8a9975','cca9681f97bd4e299f4abeaa55a0ea81','24a7e630296145c6819042c409aad8ab',NULL,'Cheery Hare',0,0,0,0,1000000.0,NULL);
INSERT INTO "members" VALUES('ac8105548288412f940f5a73c34bdfb3','cca9681f97bd4e299f4abeaa55a0ea81','65d0983904d4456db812246fe1ec20a5',NULL,'Björn',1,0,0,0,1000000.0,NULL);
INSERT INTO "members" VALUES('6caa6f16b8524c04b426bce5aaa359d8','cca9681f97bd4e299f4abeaa55a0ea81',NULL,'easy','Cosy Owl',2,0,0,0,1000000.0,NULL);
INSERT INTO "members" VALUES('c7340563bcf345fbab46cf33271027e4','cca9681f97bd4e299f4abeaa55a0ea81','805665e7ed0a4910bf3317c2c31d42e2',NULL,'Frosty Orca',NULL,1,0,0,1000000.0,NULL);
INSERT INTO "members" VALUES('eee797e440c647ebbdabb55d6b7f310a','7e669a391cd941c8a7f2049fdfdf3c99','78cf99518b5946c5884e43482bcf3060',NULL,'Daring Wolf',0,0,0,0,1000039.0,NULL);
INSERT INTO "members" VALUES('885a944dcb2a4d8eacb058bc3b87d733','7e669a391cd941c8a7f2049fdfdf3c99','0b629207286843b793cb24e9ccf24b4a',NULL,'Björn',1,0,0,0,1000039.0,NULL);
INSERT INTO "members" VALUES('6c9948e5044c468ab317a087ae49e534','7e669a391cd941c8a7f2049fdfdf3c99',NULL,'easy','Happy Hare',2,0,0,0,1000039.0,NULL);
INSERT INTO "members" VALUES('68fe8549e7f34f4a80983fa5f0efa705','7e669a391cd941c8a7f2049fdfdf3c99','db119de09aa249faa9e3b5b5411cac8a',NULL,'Sunny Dolphin',NULL,1,0,0,1000039.0,NULL);
CREATE TABLE memories (
	person_id VARCHAR NOT NULL, 
	city VARCHAR NOT NULL, 
	state JSON NOT NULL, 
	CONSTRAINT pk_memories PRIMARY KEY (person_id, city), 
	CONSTRAINT fk_memories_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "memories" VALUES('f7ff402b28634718b72d47daa8b0455c','quito','{"card": {"card_id": 0, "state": 1, "step": 1, "stability": 2.3065, "difficulty": 2.118103970459016, "due": "1970-01-12T13:58:16+00:00", "last_review": "1970-01-12T13:48:16+00:00"}, "due": 1000696.0, "last": 1000096.0, "run": 1, "run_since": 1000096.0}');
CREATE TABLE moves (
	table_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	entry JSON NOT NULL, 
	made_at DOUBLE NOT NULL, 
	CONSTRAINT pk_moves PRIMARY KEY (table_id, number), 
	CONSTRAINT fk_moves_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "moves" VALUES('3e7e7e3715764fba807c83852ed528b8',0,0,'{"seat": 0, "do": "ready"}',1000000.0);
INSERT INTO "moves" VALUES('3e7e7e3715764fba807c83852ed528b8',1,0,'{"seat": 1, "do": "ready"}',1000000.0);
INSERT INTO "moves" VALUES('3e7e7e3715764fba807c83852ed528b8',2,0,'{"seat": 2, "do": "ready", "by": "bot"}',1000001.0);
INSERT INTO "moves" VALUES('3e7e7e3715764fba807c83852ed528b8',3,0,'{"seat": 1, "do": "ask", "whom": 2, "region": "pacific-asia"}',1000001.0);
INSERT INTO "moves" VALUES('3e7e7e3715764fba807c83852ed528b8',4,0,'{"seat": 1, "do": "keep", "city": "halifax"}',1000001.0);
INSERT INTO "moves" VALUES('3e7e7e3715764fba807c83852ed528b8',5,0,'{"seat": 2, "do": "play", "cities": ["athens", "tunis"], "by": "bot"}',1000003.0);
INSERT INTO "moves" VALUES('3e7e7e3715764fba807c83852ed528b8',6,0,'{"seat": 2, "do": "keep", "city": "algiers", "by": "bot"}',1000004.5);
INSERT INTO "moves" VALUES('3e7e7e3715764fba807c83852ed528b8',7,0,'{"seat": 0, "do": "play", "cities": ["yangon", "jakarta"]}',1000005.0);
INSERT INTO "moves" VALUES('3e7e7e3715764fba807c83852ed528b8',8,0,'{"seat": 0, "do": "keep", "city": "osaka"}',1000005.0);
INSERT INTO "moves" VALUES('3e7e7e3715764fba807c83852ed528b8',9,0,'{"seat": 1, "do": "ask", "whom": 2, "region": "pacific-asia"}',1000005.0);
INSERT INTO "moves" VALUES('3e7e7e3715764fba807c83852ed528b8',10,0,'{"seat": 1, "do": "keep", "city": "stockholm"}',1000005.0);
INSERT INTO "moves" VALUES('3e7e7e3715764fba807c83852ed528b8',11,0,'{"seat": 2, "do": "play", "cities": ["algiers"], "by": "bot"}',1000007.0);
INSERT INTO "moves" VALUES('3e7e7e3715764fba807c83852ed528b8',12,0,'{"seat": 2, "do": "keep", "city": "quito", "by": "bot"}',1000008.5);
INSERT INTO "moves" VALUES('3e7e7e3715764fba807c83852ed528b8',13,0,'{"seat": 0, "do": "ask", "whom": 1, "region": "pacific-asia"}',1000009.0);
INSERT INTO "moves" VALUES('3e7e7e3715764fba807c83852ed528b8',14,0,'{"seat": 1, "do": "play", "cities": ["paris", "stockholm"]}',1000009.0);
INSERT INTO "moves" VALUES('3e7e7e3715764fba807c83852ed528b8',15,0,'{"seat": 1, "do": "keep", "city": "perth"}',1000009.0);
INSERT INTO "moves" VALUES('3e7e7e3715764fba807c83852ed528b8',16,0,'{"seat": 2, "do": "play", "cities": ["buenos-aires", "quito"], "by": "bot"}',1000011.0);
INSERT INTO "moves" VALUES('3e7e7e3715764fba807c83852ed528b8',17,0,'{"seat": 2, "do": "keep", "city": "nairobi", "by": "bot"}',1000012.5);
INSERT INTO "moves" VALUES('3e7e7e3715764fba807c83852ed528b8',18,0,'{"seat": 0, "do": "ask", "whom": 2, "region": "caribbea"}',1000013.0);
INSERT INTO "moves" VALUES('3e7e7e3715764fba807c83852ed528b8',19,0,'{"seat": 0, "do": "keep", "city": "suva"}',1000013.0);
INSERT INTO "moves" VALUES('3e7e7e3715764fba807c83852ed528b8',20,0,'{"seat": 1, "do": "play", "cities": ["port-moresby", "perth"]}',1000013.0);
INSERT INTO "moves" VALUES('3e7e7e3715764fba807c83852ed528b8',21,0,'{"seat": 1, "do": "keep", "city": "manila"}',1000013.0);
INSERT INTO "moves" VALUES('3e7e7e3715764fba807c83852ed528b8',22,0,'{"seat": 2, "do": "play", "cities": ["lagos", "nairobi"], "by": "bot"}',1000015.0);
INSERT INTO "moves" VALUES('3e7e7e3715764fba807c83852ed528b8',23,0,'{"seat": 2, "do": "keep", "city": "addis-ababa", "by": "bot"}',1000016.5);
INSERT INTO "moves" VALUES('3e7e7e3715764fba807c83852ed528b8',24,0,'{"seat": 0, "do": "ask", "whom": 1, "region": "australasia"}',1000017.0);
INSERT INTO "moves" VALUES('3e7e7e3715764fba807c83852ed528b8',25,0,'{"seat": 0, "do": "keep", "city": "phnom-penh"}',1000017.0);
INSERT INTO "moves" VALUES('3e7e7e3715764fba807c83852ed528b8',26,0,'{"seat": 1, "do": "play", "cities": ["bangkok", "manila"]}',1000017.0);
INSERT INTO "moves" VALUES('3e7e7e3715764fba807c83852ed528b8',27,0,'{"seat": 1, "do": "keep", "city": "zurich"}',1000017.0);
INSERT INTO "moves" VALUES('3e7e7e3715764fba807c83852ed528b8',28,0,'{"seat": 2, "do": "play", "cities": ["addis-ababa"], "by": "bot"}',1000019.0);
INSERT INTO "moves" VALUES('3e7e7e3715764fba807c83852ed528b8',29,0,'{"seat": 2, "do": "keep", "city": "port-of-spain", "by": "bot"}',1000020.5);
INSERT INTO "moves" VALUES('3e7e7e3715764fba807c83852ed528b8',30,0,'{"seat": 0, "do": "play", "cities": ["phnom-penh"]}',1000021.0);
INSERT INTO "moves" VALUES('3e7e7e3715764fba807c83852ed528b8',31,0,'{"seat": 0, "do": "keep", "city": "los-angeles"}',1000021.0);
INSERT INTO "moves" VALUES('3e7e7e3715764fba807c83852ed528b8',32,0,'{"seat": 1, "do": "play", "cities": ["zurich"]}',1000021.0);
INSERT INTO "moves" VALUES('3e7e7e3715764fba807c83852ed528b8',33,0,'{"seat": 1, "do": "keep", "city": "wellington"}',1000021.0);
INSERT INTO "moves" VALUES('3e7e7e3715764fba807c83852ed528b8',34,0,'{"seat": 2, "do": "ask", "whom": 0, "region": "caribbea", "by": "bot"}',1000023.0);
INSERT INTO "moves" VALUES('3e7e7e3715764fba807c83852ed528b8',35,0,'{"seat": 0, "do": "play", "cities": ["vancouver", "los-angeles"]}',1000023.0);
INSERT INTO "moves" VALUES('3e7e7e3715764fba807c83852ed528b8',36,0,'{"seat": 0, "do": "keep", "city": "toronto"}',1000023.0);
INSERT INTO "moves" VALUES('3e7e7e3715764fba807c83852ed528b8',37,0,'{"seat": 1, "do": "play", "cities": ["wellington"]}',1000023.0);
INSERT INTO "moves" VALUES('3e7e7e3715764fba807c83852ed528b8',38,0,'{"seat": 1, "do": "keep", "city": "bogota"}',1000023.0);
INSERT INTO "moves" VALUES('3e7e7e3715764fba807c83852ed528b8',39,0,'{"seat": 2, "do": "ask", "whom": 0, "region": "pacific-north-america", "by": "bot"}',1000025.0);
INSERT INTO "moves" VALUES('3e7e7e3715764fba807c83852ed528b8',40,0,'{"seat": 2, "do": "keep", "city": "barcelona", "by": "bot"}',1000026.5);
INSERT INTO "moves" VALUES('3e7e7e3715764fba807c83852ed528b8',41,0,'{"seat": 0, "do": "ask", "whom": 2, "region": "australasia"}',1000027.0);
INSERT INTO "moves" VALUES('3e7e7e3715764fba807c83852ed528b8',42,0,'{"seat": 0, "do": "keep", "city": "hanoi"}',1000027.0);
INSERT INTO "moves" VALUES('3e7e7e3715764fba807c83852ed528b8',43,0,'{"seat": 1, "do": "ask", "whom": 0, "region": "atlantic-north-america"}',1000027.0);
INSERT INTO "moves" VALUES('3e7e7e3715764fba807c83852ed528b8',44,0,'{"seat": 2, "do": "play", "cities": ["barcelona"], "by": "bot"}',1000029.0);
INSERT INTO "moves" VALUES('3e7e7e3715764fba807c83852ed528b8',45,0,'{"seat": 2, "do": "keep", "city": "santo-domingo", "by": "bot"}',1000030.5);
INSERT INTO "moves" VALUES('3e7e7e3715764fba807c83852ed528b8',46,0,'{"seat": 0, "do": "play", "cities": ["hanoi"]}',1000031.0);
INSERT INTO "moves" VALUES('3e7e7e3715764fba807c83852ed528b8',47,0,'{"seat": 0, "do": "keep", "city": "tijuana"}',1000031.0);
INSERT INTO "moves" VALUES('3e7e7e3715764fba807c83852ed528b8',48,0,'{"seat": 1, "do": "ask", "whom": 0, "region": "south-america"}',1000031.0);
INSERT INTO "moves" VALUES('3e7e7e3715764fba807c83852ed528b8',49,0,'{"seat": 1, "do": "keep", "city": "boston"}',1000031.0);
INSERT INTO "moves" VALUES('3e7e7e3715764fba807c83852ed528b8',50,0,'{"seat": 2, "do": "play", "cities": ["santo-domingo"], "by": "bot"}',1000033.0);
INSERT INTO "moves" VALUES('3e7e7e3715764fba807c83852ed528b8',51,0,'{"seat": 2, "do": "keep", "city": "anchorage", "by": "bot"}',1000034.5);
INSERT INTO "moves" VALUES('3e7e7e3715764fba807c83852ed528b8',52,0,'{"seat": 0, "do": "play", "cities": ["tijuana"]}',1000035.0);
INSERT INTO "moves" VALUES('3e7e7e3715764fba807c83852ed528b8',53,0,'{"seat": 0, "do": "keep", "city": "denver"}',1000035.0);
INSERT INTO "moves" VALUES('3e7e7e3715764fba807c83852ed528b8',54,0,'{"seat": 1, "do": "play", "cities": ["boston"]}',1000035.0);
INSERT INTO "moves" VALUES('3e7e7e3715764fba807c83852ed528b8',55,0,'{"seat": 1, "do": "keep", "city": "san-juan"}',1000035.0);
INSERT INTO "moves" VALUES('3e7e7e3715764fba807c83852ed528b8',56,0,'{"seat": 2, "do": "play", "cities": ["san-francisco", "anchorage"], "by": "bot"}',1000037.0);
INSERT INTO "moves" VALUES('3e7e7e3715764fba807c83852ed528b8',57,0,'{"seat": 2, "do": "keep", "city": "lima", "by": "bot"}',1000038.5);
INSERT INTO "moves" VALUES('3e7e7e3715764fba807c83852ed528b8',58,0,'{"seat": 0, "do": "play", "cities": ["denver"]}',1000039.0);
INSERT INTO "moves" VALUES('3e7e7e3715764fba807c83852ed528b8',59,0,'{"seat": 0, "do": "keep", "city": "london"}',1000039.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',0,0,'{"seat": 0, "do": "ready"}',1000039.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',1,0,'{"seat": 1, "do": "ready"}',1000039.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',2,0,'{"seat": 2, "do": "ready", "by": "bot"}',1000040.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',3,0,'{"seat": 1, "do": "play", "cities": ["delhi", "riyadh", "baghdad"]}',1000040.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',4,0,'{"seat": 2, "do": "play", "cities": ["tijuana", "vancouver", "los-angeles"], "by": "bot"}',1000042.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',5,0,'{"seat": 0, "do": "play", "cities": ["addis-ababa", "lagos", "cape-town"]}',1000042.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',6,0,'{"seat": 1, "do": "play", "cities": ["yangon", "jakarta", "phnom-penh"]}',1000042.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',7,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000044.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',8,0,'{"seat": 2, "do": "discard", "city": "london", "by": "bot"}',1000045.5);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',9,0,'{"seat": 0, "do": "draw"}',1000046.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',10,0,'{"seat": 0, "do": "discard", "city": "wellington"}',1000046.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',11,0,'{"seat": 1, "do": "draw"}',1000046.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',12,0,'{"seat": 1, "do": "discard", "city": "beirut"}',1000046.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',13,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000048.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',14,0,'{"seat": 2, "do": "discard", "city": "manila", "by": "bot"}',1000049.5);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',15,0,'{"seat": 0, "do": "draw"}',1000050.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',16,0,'{"seat": 0, "do": "discard", "city": "cairo"}',1000050.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',17,0,'{"seat": 1, "do": "play", "cities": ["karachi"]}',1000050.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',18,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000052.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',19,0,'{"seat": 2, "do": "discard", "city": "prague", "by": "bot"}',1000053.5);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',20,0,'{"seat": 0, "do": "draw"}',1000054.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',21,0,'{"seat": 0, "do": "discard", "city": "quito"}',1000054.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',22,0,'{"seat": 1, "do": "draw"}',1000054.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',23,0,'{"seat": 1, "do": "discard", "city": "stockholm"}',1000054.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',24,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000056.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',25,0,'{"seat": 2, "do": "discard", "city": "toronto", "by": "bot"}',1000057.5);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',26,0,'{"seat": 0, "do": "draw"}',1000058.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',27,0,'{"seat": 0, "do": "discard", "city": "new-york"}',1000058.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',28,0,'{"seat": 1, "do": "draw"}',1000058.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',29,0,'{"seat": 1, "do": "discard", "city": "beijing"}',1000058.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',30,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000060.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',31,0,'{"seat": 2, "do": "discard", "city": "perth", "by": "bot"}',1000061.5);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',32,0,'{"seat": 0, "do": "draw"}',1000062.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',33,0,'{"seat": 0, "do": "discard", "city": "sapporo"}',1000062.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',34,0,'{"seat": 1, "do": "draw"}',1000062.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',35,0,'{"seat": 1, "do": "discard", "city": "san-francisco"}',1000062.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',36,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000064.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',37,0,'{"seat": 2, "do": "discard", "city": "hong-kong", "by": "bot"}',1000065.5);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',38,0,'{"seat": 0, "do": "draw"}',1000066.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',39,0,'{"seat": 0, "do": "discard", "city": "amsterdam"}',1000066.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',40,0,'{"seat": 1, "do": "draw"}',1000066.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',41,0,'{"seat": 1, "do": "discard", "city": "zurich"}',1000066.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',42,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000068.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',43,0,'{"seat": 2, "do": "discard", "city": "bucharest", "by": "bot"}',1000069.5);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',44,0,'{"seat": 0, "do": "play", "cities": ["johannesburg"]}',1000070.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',45,0,'{"seat": 1, "do": "draw"}',1000070.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',46,0,'{"seat": 1, "do": "discard", "city": "london"}',1000070.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',47,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000072.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',48,0,'{"seat": 2, "do": "discard", "city": "wellington", "by": "bot"}',1000073.5);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',49,0,'{"seat": 0, "do": "draw"}',1000074.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',50,0,'{"seat": 0, "do": "discard", "city": "beirut"}',1000074.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',51,0,'{"seat": 1, "do": "draw"}',1000074.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',52,0,'{"seat": 1, "do": "discard", "city": "havana"}',1000074.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',53,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000076.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',54,0,'{"seat": 2, "do": "discard", "city": "dakar", "by": "bot"}',1000077.5);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',55,0,'{"seat": 0, "do": "draw"}',1000078.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',56,0,'{"seat": 0, "do": "discard", "city": "prague"}',1000078.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',57,0,'{"seat": 1, "do": "play", "cities": ["manila"]}',1000078.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',58,0,'{"seat": 2, "do": "play", "cities": ["santo-domingo", "port-of-spain", "kingston"], "by": "bot"}',1000080.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',59,0,'{"seat": 0, "do": "draw"}',1000080.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',60,0,'{"seat": 0, "do": "discard", "city": "quito"}',1000080.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',61,0,'{"seat": 1, "do": "draw"}',1000080.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',62,0,'{"seat": 1, "do": "discard", "city": "stockholm"}',1000080.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',63,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000082.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',64,0,'{"seat": 2, "do": "discard", "city": "toronto", "by": "bot"}',1000083.5);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',65,0,'{"seat": 0, "do": "draw"}',1000084.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',66,0,'{"seat": 0, "do": "discard", "city": "new-york"}',1000084.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',67,0,'{"seat": 1, "do": "draw"}',1000084.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',68,0,'{"seat": 1, "do": "discard", "city": "beijing"}',1000084.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',69,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000086.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',70,0,'{"seat": 2, "do": "discard", "city": "perth", "by": "bot"}',1000087.5);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',71,0,'{"seat": 0, "do": "draw"}',1000088.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',72,0,'{"seat": 0, "do": "discard", "city": "sapporo"}',1000088.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',73,0,'{"seat": 1, "do": "draw"}',1000088.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',74,0,'{"seat": 1, "do": "discard", "city": "san-francisco"}',1000088.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',75,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000090.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',76,0,'{"seat": 2, "do": "discard", "city": "hong-kong", "by": "bot"}',1000091.5);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',77,0,'{"seat": 0, "do": "draw"}',1000092.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',78,0,'{"seat": 0, "do": "discard", "city": "amsterdam"}',1000092.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',79,0,'{"seat": 1, "do": "draw"}',1000092.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',80,0,'{"seat": 1, "do": "discard", "city": "zurich"}',1000092.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',81,0,'{"seat": 2, "do": "draw", "by": "bot"}',1000094.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',82,0,'{"seat": 2, "do": "discard", "city": "bucharest", "by": "bot"}',1000095.5);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',83,0,'{"seat": 0, "do": "draw"}',1000096.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',84,0,'{"seat": 0, "do": "discard", "city": "london"}',1000096.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',85,1,'{"seat": 0, "do": "ready"}',1000096.0);
INSERT INTO "moves" VALUES('6d9f36940686497d8608db30cd33f952',86,1,'{"seat": 2, "do": "ready", "by": "bot"}',1000096.5);
INSERT INTO "moves" VALUES('23f3832464d14f25a3159046373c809c',0,0,'{"seat": 0, "do": "ready"}',1000097.0);
INSERT INTO "moves" VALUES('23f3832464d14f25a3159046373c809c',1,0,'{"seat": 1, "do": "ready"}',1000097.0);
INSERT INTO "moves" VALUES('23f3832464d14f25a3159046373c809c',2,0,'{"seat": 4, "do": "ready"}',1000097.0);
INSERT INTO "moves" VALUES('23f3832464d14f25a3159046373c809c',3,0,'{"seat": 2, "do": "ready"}',1000097.0);
INSERT INTO "moves" VALUES('23f3832464d14f25a3159046373c809c',4,0,'{"seat": 3, "do": "ready"}',1000097.0);
INSERT INTO "moves" VALUES('23f3832464d14f25a3159046373c809c',5,0,'{"seat": 1, "do": "ask", "whom": 4, "region": "south-america"}',1000097.5);
INSERT INTO "moves" VALUES('23f3832464d14f25a3159046373c809c',6,0,'{"seat": 1, "do": "keep", "city": "bogota"}',1000097.5);
INSERT INTO "moves" VALUES('23f3832464d14f25a3159046373c809c',7,0,'{"seat": 2, "do": "play", "cities": ["quito", "rio-de-janeiro"]}',1000097.5);
INSERT INTO "moves" VALUES('23f3832464d14f25a3159046373c809c',8,0,'{"seat": 2, "do": "keep", "city": "perth"}',1000097.5);
INSERT INTO "moves" VALUES('23f3832464d14f25a3159046373c809c',9,0,'{"seat": 3, "do": "ask", "whom": 1, "region": "africa"}',1000097.5);
INSERT INTO "moves" VALUES('23f3832464d14f25a3159046373c809c',10,0,'{"seat": 3, "do": "keep", "city": "budapest"}',1000097.5);
INSERT INTO "moves" VALUES('23f3832464d14f25a3159046373c809c',11,0,'{"seat": 4, "do": "ask", "whom": 2, "region": "eastern-europe"}',1000097.5);
INSERT INTO "moves" VALUES('23f3832464d14f25a3159046373c809c',12,0,'{"seat": 4, "do": "keep", "city": "prague"}',1000097.5);
INSERT INTO "moves" VALUES('23f3832464d14f25a3159046373c809c',13,0,'{"seat": 0, "do": "play", "cities": ["tokyo", "seoul", "beijing"]}',1000097.5);
INSERT INTO "moves" VALUES('23f3832464d14f25a3159046373c809c',14,0,'{"seat": 0, "do": "keep", "city": "dubai"}',1000097.5);
INSERT INTO "moves" VALUES('23f3832464d14f25a3159046373c809c',15,0,'{"seat": 1, "do": "play", "cities": ["sao-paulo", "bogota"]}',1000097.5);
INSERT INTO "moves" VALUES('23f3832464d14f25a3159046373c809c',16,0,'{"seat": 1, "do": "keep", "city": "montreal"}',1000097.5);
INSERT INTO "moves" VALUES('23f3832464d14f25a3159046373c809c',17,0,'{"seat": 2, "do": "ask", "whom": 0, "region": "australasia"}',1000097.5);
INSERT INTO "moves" VALUES('23f3832464d14f25a3159046373c809c',18,0,'{"seat": 2, "do": "keep", "city": "wellington"}',1000097.5);
INSERT INTO "moves" VALUES('23f3832464d14f25a3159046373c809c',19,0,'{"seat": 3, "do": "play", "cities": ["bucharest", "budapest"]}',1000097.5);
INSERT INTO "moves" VALUES('23f3832464d14f25a3159046373c809c',20,0,'{"seat": 3, "do": "keep", "city": "stockholm"}',1000097.5);
INSERT INTO "moves" VALUES('23f3832464d14f25a3159046373c809c',21,0,'{"seat": 4, "do": "play", "cities": ["moscow", "prague"]}',1000097.5);
INSERT INTO "moves" VALUES('23f3832464d14f25a3159046373c809c',22,0,'{"seat": 4, "do": "keep", "city": "london"}',1000097.5);
INSERT INTO "moves" VALUES('23f3832464d14f25a3159046373c809c',23,0,'{"seat": 0, "do": "ask", "whom": 4, "region": "western-asia"}',1000097.5);
INSERT INTO "moves" VALUES('23f3832464d14f25a3159046373c809c',24,0,'{"seat": 0, "do": "keep", "city": "port-moresby"}',1000097.5);
INSERT INTO "moves" VALUES('23f3832464d14f25a3159046373c809c',25,0,'{"do": "bell"}',1000097.5);
INSERT INTO "moves" VALUES('23f3832464d14f25a3159046373c809c',26,0,'{"seat": 1, "do": "ask", "whom": 4, "region": "pacific-north-america"}',1000097.5);
INSERT INTO "moves" VALUES('23f3832464d14f25a3159046373c809c',27,0,'{"seat": 1, "do": "keep", "city": "kyiv"}',1000097.5);
INSERT INTO "moves" VALUES('23f3832464d14f25a3159046373c809c',28,0,'{"seat": 2, "do": "play", "cities": ["perth", "wellington"]}',1000097.5);
INSERT INTO "moves" VALUES('23f3832464d14f25a3159046373c809c',29,0,'{"seat": 2, "do": "keep", "city": "hanoi"}',1000097.5);
INSERT INTO "moves" VALUES('23f3832464d14f25a3159046373c809c',30,0,'{"seat": 3, "do": "ask", "whom": 1, "region": "africa"}',1000097.5);
INSERT INTO "moves" VALUES('23f3832464d14f25a3159046373c809c',31,0,'{"seat": 3, "do": "keep", "city": "warsaw"}',1000097.5);
INSERT INTO "moves" VALUES('23f3832464d14f25a3159046373c809c',32,0,'{"seat": 4, "do": "ask", "whom": 2, "region": "atlantic-north-america"}',1000097.5);
INSERT INTO "moves" VALUES('23f3832464d14f25a3159046373c809c',33,0,'{"seat": 0, "do": "ask", "whom": 3, "region": "australasia"}',1000097.5);
INSERT INTO "moves" VALUES('23f3832464d14f25a3159046373c809c',34,0,'{"seat": 0, "do": "keep", "city": "suva"}',1000097.5);
INSERT INTO "moves" VALUES('8311a08a33cf4bf3be65903130fe3548',0,0,'{"seat": 2, "do": "ready"}',1000098.0);
INSERT INTO "moves" VALUES('8311a08a33cf4bf3be65903130fe3548',1,0,'{"seat": 1, "do": "ready"}',1000098.0);
INSERT INTO "moves" VALUES('8311a08a33cf4bf3be65903130fe3548',2,0,'{"seat": 0, "do": "ready"}',1000098.0);
INSERT INTO "moves" VALUES('8311a08a33cf4bf3be65903130fe3548',3,0,'{"seat": 4, "do": "ready"}',1000098.0);
INSERT INTO "moves" VALUES('8311a08a33cf4bf3be65903130fe3548',4,0,'{"seat": 3, "do": "ready"}',1000098.0);
INSERT INTO "moves" VALUES('8311a08a33cf4bf3be65903130fe3548',5,0,'{"seat": 1, "do": "ask", "whom": 4, "region": "eastern-europe"}',1000098.5);
INSERT INTO "moves" VALUES('8311a08a33cf4bf3be65903130fe3548',6,0,'{"seat": 2, "do": "ask", "whom": 0, "region": "mediterranea"}',1000098.5);
INSERT INTO "moves" VALUES('8311a08a33cf4bf3be65903130fe3548',7,0,'{"seat": 2, "do": "keep", "city": "port-of-spain"}',1000098.5);
INSERT INTO "moves" VALUES('8311a08a33cf4bf3be65903130fe3548',8,0,'{"seat": 3, "do": "play", "cities": ["cairo", "barcelona"]}',1000098.5);
INSERT INTO "moves" VALUES('8311a08a33cf4bf3be65903130fe3548',9,0,'{"seat": 3, "do": "keep", "city": "phnom-penh"}',1000098.5);
INSERT INTO "moves" VALUES('8311a08a33cf4bf3be65903130fe3548',10,0,'{"seat": 4, "do": "ask", "whom": 2, "region": "pacific-asia"}',1000098.5);
INSERT INTO "moves" VALUES('8311a08a33cf4bf3be65903130fe3548',11,0,'{"seat": 4, "do": "keep", "city": "san-juan"}',1000098.5);
INSERT INTO "moves" VALUES('8311a08a33cf4bf3be65903130fe3548',12,0,'{"seat": 0, "do": "ask", "whom": 3, "region": "eastern-europe"}',1000098.5);
INSERT INTO "moves" VALUES('8311a08a33cf4bf3be65903130fe3548',13,0,'{"seat": 0, "do": "keep", "city": "moscow"}',1000098.5);
INSERT INTO "moves" VALUES('8311a08a33cf4bf3be65903130fe3548',14,0,'{"seat": 1, "do": "ask", "whom": 4, "region": "mediterranea"}',1000098.5);
INSERT INTO "moves" VALUES('8311a08a33cf4bf3be65903130fe3548',15,0,'{"seat": 1, "do": "keep", "city": "guatemala-city"}',1000098.5);
INSERT INTO "moves" VALUES('8311a08a33cf4bf3be65903130fe3548',16,0,'{"seat": 2, "do": "play", "cities": ["santo-domingo", "port-of-spain"]}',1000098.5);
INSERT INTO "moves" VALUES('8311a08a33cf4bf3be65903130fe3548',17,0,'{"seat": 2, "do": "keep", "city": "denver"}',1000098.5);
INSERT INTO "moves" VALUES('8311a08a33cf4bf3be65903130fe3548',18,0,'{"seat": 3, "do": "ask", "whom": 1, "region": "south-east-asia"}',1000098.5);
INSERT INTO "moves" VALUES('8311a08a33cf4bf3be65903130fe3548',19,0,'{"seat": 3, "do": "keep", "city": "tunis"}',1000098.5);
INSERT INTO "moves" VALUES('8311a08a33cf4bf3be65903130fe3548',20,0,'{"seat": 4, "do": "play", "cities": ["havana", "san-juan"]}',1000098.5);
INSERT INTO "moves" VALUES('8311a08a33cf4bf3be65903130fe3548',21,0,'{"seat": 4, "do": "keep", "city": "melbourne"}',1000098.5);
INSERT INTO "moves" VALUES('8311a08a33cf4bf3be65903130fe3548',22,0,'{"seat": 0, "do": "play", "cities": ["kyiv", "moscow"]}',1000098.5);
INSERT INTO "moves" VALUES('8311a08a33cf4bf3be65903130fe3548',23,0,'{"seat": 0, "do": "keep", "city": "addis-ababa"}',1000098.5);
INSERT INTO "moves" VALUES('8311a08a33cf4bf3be65903130fe3548',24,0,'{"do": "bell"}',1000098.5);
INSERT INTO "moves" VALUES('8311a08a33cf4bf3be65903130fe3548',25,0,'{"seat": 1, "do": "play", "cities": ["kingston", "guatemala-city"]}',1000098.5);
INSERT INTO "moves" VALUES('8311a08a33cf4bf3be65903130fe3548',26,0,'{"seat": 1, "do": "keep", "city": "cape-town"}',1000098.5);
INSERT INTO "moves" VALUES('8311a08a33cf4bf3be65903130fe3548',27,0,'{"seat": 2, "do": "ask", "whom": 0, "region": "africa"}',1000098.5);
INSERT INTO "moves" VALUES('8311a08a33cf4bf3be65903130fe3548',28,0,'{"seat": 3, "do": "play", "cities": ["tunis"]}',1000098.5);
INSERT INTO "moves" VALUES('8311a08a33cf4bf3be65903130fe3548',29,0,'{"seat": 3, "do": "keep", "city": "new-york"}',1000098.5);
INSERT INTO "moves" VALUES('8311a08a33cf4bf3be65903130fe3548',30,0,'{"seat": 4, "do": "ask", "whom": 2, "region": "australasia"}',1000098.5);
INSERT INTO "moves" VALUES('8311a08a33cf4bf3be65903130fe3548',31,0,'{"seat": 4, "do": "keep", "city": "paris"}',1000098.5);
INSERT INTO "moves" VALUES('8311a08a33cf4bf3be65903130fe3548',32,0,'{"seat": 0, "do": "ask", "whom": 3, "region": "australasia"}',1000098.5);
INSERT INTO "moves" VALUES('8311a08a33cf4bf3be65903130fe3548',33,0,'{"seat": 0, "do": "keep", "city": "warsaw"}',1000098.5);
INSERT INTO "moves" VALUES('e22b92b268a9469eb13ab80db1f0c892',0,0,'{"seat": 3, "do": "ready"}',1000099.0);
INSERT INTO "moves" VALUES('e22b92b268a9469eb13ab80db1f0c892',1,0,'{"seat": 2, "do": "ready"}',1000099.0);
INSERT INTO "moves" VALUES('e22b92b268a9469eb13ab80db1f0c892',2,0,'{"seat": 1, "do": "ready"}',1000099.0);
INSERT INTO "moves" VALUES('e22b92b268a9469eb13ab80db1f0c892',3,0,'{"seat": 0, "do": "ready"}',1000099.0);
INSERT INTO "moves" VALUES('e22b92b268a9469eb13ab80db1f0c892',4,0,'{"seat": 4, "do": "ready"}',1000099.0);
CREATE TABLE papers (
	check_id VARCHAR NOT NULL, 
	pupil_id VARCHAR NOT NULL, 
	questions JSON NOT NULL, 
	given JSON NOT NULL, 
	CONSTRAINT pk_papers PRIMARY KEY (check_id, pupil_id), 
	CONSTRAINT fk_papers_check_id FOREIGN KEY(check_id) REFERENCES checks (id) ON DELETE CASCADE, 
	CONSTRAINT fk_papers_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE CASCADE
);
INSERT INTO "papers" VALUES('50159811a0134f15bfe6af76fb347ec2','513b455a76564bf193545e565d2bbbff','[["spot", "hanoi", ["manila", "kuala-lumpur", "phnom-penh", "hanoi"], false], ["country", "denver", ["denver", "MX", "GT", "CU"], false], ["country", "melbourne", ["PG", "melbourne", "TL", "NZ"], false], ["spot", "london", ["rome", "athens", "london", "barcelona"], false], ["country", "kyiv", ["BY", "RO", "kyiv", "LT"], false], ["country", "new-york", ["JM", "CA", "BS", "new-york"], false], ["spot", "dakar", ["rome", "athens", "dakar", "algiers"], false], ["spot", "santiago", ["rio-de-janeiro", "port-of-spain", "quito", "santiago"], false], ["country", "athens", ["ME", "MK", "BA", "athens"], false], ["spot", "hong-kong", ["bangkok", "hong-kong", "kuala-lumpur", "jakarta"], false], ["country", "baghdad", ["LB", "SY", "KW", "baghdad"], false], ["spot", "mexico-city", ["mexico-city", "vancouver", "atlanta", "tijuana"], false]]','["hanoi", "denver", "melbourne", "london", "kyiv", "new-york", "dakar", "santiago", "athens", "kuala-lumpur", "LB", "vancouver"]');
INSERT INTO "papers" VALUES('50159811a0134f15bfe6af76fb347ec2','55d4ee922f7c41c998634ba83edbcca7','[["country", "tokyo", ["PW", "tokyo", "CN", "KP"], false], ["spot", "vancouver", ["atlanta", "san-juan", "halifax", "vancouver"], false], ["country", "melbourne", ["PG", "SB", "melbourne", "VU"], false], ["country", "zurich", ["MC", "zurich", "LU", "LI"], false], ["spot", "toronto", ["halifax", "atlanta", "havana", "toronto"], false], ["spot", "tunis", ["athens", "paris", "prague", "tunis"], false], ["spot", "sao-paulo", ["kinshasa", "lagos", "sao-paulo", "johannesburg"], false], ["spot", "mexico-city", ["anchorage", "tijuana", "mexico-city", "vancouver"], false], ["spot", "jakarta", ["jakarta", "wellington", "suva", "melbourne"], false], ["country", "bucharest", ["ME", "MD", "AL", "bucharest"], false], ["country", "mumbai", ["PK", "LK", "mumbai", "MV"], false], ["country", "kinshasa", ["GA", "CG", "ST", "kinshasa"], false]]','["tokyo", "vancouver", "melbourne", "zurich", "toronto", "tunis", "sao-paulo", "mexico-city", "jakarta", "bucharest", "mumbai", "kinshasa"]');
INSERT INTO "papers" VALUES('50159811a0134f15bfe6af76fb347ec2','a9cffa803fa14718922f3e83c482a440','[["country", "havana", ["HT", "SV", "BZ", "havana"], false], ["spot", "algiers", ["berlin", "london", "rome", "algiers"], false], ["spot", "melbourne", ["jakarta", "melbourne", "hanoi", "perth"], false], ["spot", "prague", ["rome", "prague", "paris", "algiers"], false], ["country", "dakar", ["GN", "dakar", "GM", "MR"], false], ["country", "washington", ["washington", "CA", "BS", "CU"], false], ["country", "phnom-penh", ["phnom-penh", "MM", "MY", "TH"], false], ["spot", "stockholm", ["kyiv", "stockholm", "amsterdam", "budapest"], false], ["country", "seattle", ["GT", "CA", "seattle", "BZ"], false], ["spot", "seoul", ["bangkok", "manila", "seoul", "hanoi"], false], ["country", "buenos-aires", ["buenos-aires", "PY", "PE", "BR"], false], ["spot", "baghdad", ["riga", "prague", "baghdad", "bucharest"], false]]','["havana", "algiers", "melbourne", "prague", "dakar", "washington", "MM", "amsterdam", "BZ", "hanoi", "PY", "bucharest"]');
INSERT INTO "papers" VALUES('50159811a0134f15bfe6af76fb347ec2','cf8fea6571154800bcd8e02881d3c1ff','[["country", "san-francisco", ["CA", "MX", "san-francisco", "SV"], false], ["country", "beijing", ["JP", "VN", "beijing", "KP"], false], ["country", "wellington", ["TO", "TV", "AU", "wellington"], false], ["spot", "atlanta", ["washington", "mexico-city", "atlanta", "kingston"], false], ["spot", "paris", ["paris", "budapest", "stockholm", "kyiv"], false], ["spot", "riga", ["berlin", "paris", "rome", "riga"], false], ["country", "nairobi", ["nairobi", "SO", "UG", "RW"], false], ["country", "bogota", ["bogota", "VE", "PA", "CR"], false], ["spot", "jakarta", ["jakarta", "bangkok", "mumbai", "tehran"], false], ["country", "rome", ["SM", "SI", "BA", "rome"], false], ["spot", "havana", ["port-of-spain", "bogota", "guatemala-city", "havana"], false], ["spot", "tehran", ["tehran", "mumbai", "riyadh", "karachi"], false]]','["san-francisco", "beijing", "wellington", "kingston", "budapest", "berlin", "SO", "VE", "bangkok", "SM", "port-of-spain", "mumbai"]');
INSERT INTO "papers" VALUES('50159811a0134f15bfe6af76fb347ec2','d50f408a0e8543f5a67fa9158269b3d8','[["spot", "guatemala-city", ["santo-domingo", "guatemala-city", "lima", "bogota"], false], ["spot", "hong-kong", ["beijing", "tokyo", "seoul", "hong-kong"], false], ["spot", "washington", ["atlanta", "denver", "montreal", "washington"], false], ["country", "buenos-aires", ["buenos-aires", "BO", "PY", "BR"], false], ["country", "addis-ababa", ["addis-ababa", "YE", "DJ", "SO"], false], ["country", "denver", ["denver", "CA", "BZ", "GT"], false], ["country", "warsaw", ["SK", "DE", "HU", "warsaw"], false], ["spot", "hanoi", ["hanoi", "manila", "jakarta", "perth"], false], ["spot", "beirut", ["rome", "athens", "berlin", "beirut"], false], ["spot", "dublin", ["berlin", "rome", "dublin", "kyiv"], false], ["country", "melbourne", ["TL", "melbourne", "PG", "SB"], false], ["country", "tehran", ["TM", "AZ", "tehran", "KW"], false]]','["lima", "beijing", "atlanta", "BO", "YE", "CA", "SK", "manila", "rome", "kyiv", "PG", "KW"]');
CREATE TABLE people (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT pk_people PRIMARY KEY (id)
);
INSERT INTO "people" VALUES('24a7e630296145c6819042c409aad8ab','Cheery Hare',1000000.0);
INSERT INTO "people" VALUES('65d0983904d4456db812246fe1ec20a5','Björn',1000000.0);
INSERT INTO "people" VALUES('805665e7ed0a4910bf3317c2c31d42e2','Frosty Orca',1000000.0);
INSERT INTO "people" VALUES('78cf99518b5946c5884e43482bcf3060','Daring Wolf',1000039.0);
INSERT INTO "people" VALUES('0b629207286843b793cb24e9ccf24b4a','Björn',1000039.0);
INSERT INTO "people" VALUES('db119de09aa249faa9e3b5b5411cac8a','Sunny Dolphin',1000039.0);
INSERT INTO "people" VALUES('f7ff402b28634718b72d47daa8b0455c','Happy Jaguar',1000096.0);
INSERT INTO "people" VALUES('d50f408a0e8543f5a67fa9158269b3d8','Lively Crane',1000096.0);
INSERT INTO "people" VALUES('cf8fea6571154800bcd8e02881d3c1ff','Brave Wolf',1000096.0);
INSERT INTO "people" VALUES('a9cffa803fa14718922f3e83c482a440','Noble Robin',1000096.0);
INSERT INTO "people" VALUES('513b455a76564bf193545e565d2bbbff','Daring Eagle',1000096.0);
INSERT INTO "people" VALUES('55d4ee922f7c41c998634ba83edbcca7','Bright Finch',1000096.0);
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
INSERT INTO "placings" VALUES('3541d01a5ec3405390db96796a3b5912',1,'d50f408a0e8543f5a67fa9158269b3d8','23f3832464d14f25a3159046373c809c',1,0,'[3, 2, 4, 2, 4]',6,0,0);
INSERT INTO "placings" VALUES('3541d01a5ec3405390db96796a3b5912',1,'cf8fea6571154800bcd8e02881d3c1ff','23f3832464d14f25a3159046373c809c',1,1,'[3, 2, 4, 2, 4]',6,0,0);
INSERT INTO "placings" VALUES('3541d01a5ec3405390db96796a3b5912',1,'513b455a76564bf193545e565d2bbbff','23f3832464d14f25a3159046373c809c',1,2,'[3, 2, 4, 2, 4]',6,0,0);
INSERT INTO "placings" VALUES('3541d01a5ec3405390db96796a3b5912',1,'55d4ee922f7c41c998634ba83edbcca7','23f3832464d14f25a3159046373c809c',1,3,'[3, 2, 4, 2, 4]',6,0,0);
INSERT INTO "placings" VALUES('3541d01a5ec3405390db96796a3b5912',1,'a9cffa803fa14718922f3e83c482a440','23f3832464d14f25a3159046373c809c',1,4,'[3, 2, 4, 2, 4]',5,0,0);
INSERT INTO "placings" VALUES('c7c7c9151eee4c4f963c9653fb4458df',1,'a9cffa803fa14718922f3e83c482a440','8311a08a33cf4bf3be65903130fe3548',1,0,'[2, 4, 4, 3, 2]',6,0,0);
INSERT INTO "placings" VALUES('c7c7c9151eee4c4f963c9653fb4458df',1,'cf8fea6571154800bcd8e02881d3c1ff','8311a08a33cf4bf3be65903130fe3548',1,1,'[2, 4, 4, 3, 2]',5,0,0);
INSERT INTO "placings" VALUES('c7c7c9151eee4c4f963c9653fb4458df',1,'d50f408a0e8543f5a67fa9158269b3d8','8311a08a33cf4bf3be65903130fe3548',1,2,'[2, 4, 4, 3, 2]',5,0,0);
INSERT INTO "placings" VALUES('c7c7c9151eee4c4f963c9653fb4458df',1,'55d4ee922f7c41c998634ba83edbcca7','8311a08a33cf4bf3be65903130fe3548',1,3,'[2, 4, 4, 3, 2]',6,0,0);
INSERT INTO "placings" VALUES('c7c7c9151eee4c4f963c9653fb4458df',1,'513b455a76564bf193545e565d2bbbff','8311a08a33cf4bf3be65903130fe3548',1,4,'[2, 4, 4, 3, 2]',6,0,0);
INSERT INTO "placings" VALUES('c7c7c9151eee4c4f963c9653fb4458df',2,'513b455a76564bf193545e565d2bbbff','e22b92b268a9469eb13ab80db1f0c892',1,0,'[]',0,0,0);
INSERT INTO "placings" VALUES('c7c7c9151eee4c4f963c9653fb4458df',2,'a9cffa803fa14718922f3e83c482a440','e22b92b268a9469eb13ab80db1f0c892',1,1,'[]',0,0,0);
INSERT INTO "placings" VALUES('c7c7c9151eee4c4f963c9653fb4458df',2,'cf8fea6571154800bcd8e02881d3c1ff','e22b92b268a9469eb13ab80db1f0c892',1,2,'[]',0,0,0);
INSERT INTO "placings" VALUES('c7c7c9151eee4c4f963c9653fb4458df',2,'d50f408a0e8543f5a67fa9158269b3d8','e22b92b268a9469eb13ab80db1f0c892',1,3,'[]',0,0,0);
INSERT INTO "placings" VALUES('c7c7c9151eee4c4f963c9653fb4458df',2,'55d4ee922f7c41c998634ba83edbcca7','e22b92b268a9469eb13ab80db1f0c892',1,4,'[]',0,0,0);
CREATE TABLE presences (
	worker_id VARCHAR NOT NULL, 
	tab VARCHAR NOT NULL, 
	place_id VARCHAR NOT NULL, 
	who VARCHAR NOT NULL, 
	"view" VARCHAR NOT NULL, 
	CONSTRAINT pk_presences PRIMARY KEY (worker_id, tab), 
	CONSTRAINT fk_presences_worker_id FOREIGN KEY(worker_id) REFERENCES workers (id) ON DELETE CASCADE
);
INSERT INTO "presences" VALUES('22df5cc9dce140c5b0f41055cd1cef43','5826b99b910a8bcac53fed0ce949a722c4f02c4bd82bcfff7adcebe743f4ab81','cca9681f97bd4e299f4abeaa55a0ea81','24a7e630296145c6819042c409aad8ab','own');
INSERT INTO "presences" VALUES('22df5cc9dce140c5b0f41055cd1cef43','8a41e825678ca76b9eeada7ca2a121cd30e3edf2fb40b607e8c8a2bcf4555b07','cca9681f97bd4e299f4abeaa55a0ea81','65d0983904d4456db812246fe1ec20a5','own');
INSERT INTO "presences" VALUES('22df5cc9dce140c5b0f41055cd1cef43','c21e62cfcde9cc189a00a764c9c5c5031b7295402dd365d3f20257e61d84e557','cca9681f97bd4e299f4abeaa55a0ea81','805665e7ed0a4910bf3317c2c31d42e2','own');
INSERT INTO "presences" VALUES('22df5cc9dce140c5b0f41055cd1cef43','b2b5251471e205097c7719b20dcb7d47de890e249960603eddc28849f518ed0e','7e669a391cd941c8a7f2049fdfdf3c99','78cf99518b5946c5884e43482bcf3060','own');
INSERT INTO "presences" VALUES('22df5cc9dce140c5b0f41055cd1cef43','98f010a7f5637808480d3e5240a9917e8a93471348c267e18b0f4663f1cb6fbf','7e669a391cd941c8a7f2049fdfdf3c99','0b629207286843b793cb24e9ccf24b4a','own');
INSERT INTO "presences" VALUES('22df5cc9dce140c5b0f41055cd1cef43','52c43c7de6fa2c4ce7b0a3296c198222b218288cb400c26d43624e21f804773f','7e669a391cd941c8a7f2049fdfdf3c99','db119de09aa249faa9e3b5b5411cac8a','own');
INSERT INTO "presences" VALUES('22df5cc9dce140c5b0f41055cd1cef43','0d8eab55d2b1174902984cda1b3c973975ccef7c4fae34339cce34ee2e68d5a5','8270089f0d574e57a4b98fc7a7cd0337','5efb0fb70b1fb5b828a186c6b8381149d5b0b4dc6a906e047625ee1d4a0a2e32','console');
INSERT INTO "presences" VALUES('22df5cc9dce140c5b0f41055cd1cef43','d3ceb13e3ab70bcd146af8c74f812c73d11ea0da7decb8bec53732e597aabc8a','8270089f0d574e57a4b98fc7a7cd0337','04dd8c405f13f38dc7c3e992af86f35ffafa33a311126134b958a8061c9ecef8','own');
INSERT INTO "presences" VALUES('22df5cc9dce140c5b0f41055cd1cef43','d8854956049a15f11002bc2fb27eaeb3a9ad302f884dd505f10c0af33b1055b9','8270089f0d574e57a4b98fc7a7cd0337','f35884601c73d6fb47e6e0df0abe560478c89c62fe2c7d01f117c08440c164e8','own');
INSERT INTO "presences" VALUES('22df5cc9dce140c5b0f41055cd1cef43','05056b8817c7af241ae033188df66f99dc8d4852e856d7c778a0ef87f72cf1ac','8270089f0d574e57a4b98fc7a7cd0337','0b71edd9a96569cf359143938d77f3e7ab5bc7f3e374bbbf82dab55a57cb4634','own');
INSERT INTO "presences" VALUES('22df5cc9dce140c5b0f41055cd1cef43','31a5daac0127d1d407762be5366c0784a410e2c422769e2ebafe93905f3b7bd0','8270089f0d574e57a4b98fc7a7cd0337','c9fda98181823d76cf2048e4424b9e4457134b8a6e1fb4047b6f00b447b2781c','own');
INSERT INTO "presences" VALUES('22df5cc9dce140c5b0f41055cd1cef43','b0903e2d52c419b83f077c5a0dbafac1491dc89ca02f0dd7ce6ce9b132b5bff5','8270089f0d574e57a4b98fc7a7cd0337','41084ab68c56d5e1b5b47c5204ef661fa921b54239908b8959a65c9e1dbef42f','own');
INSERT INTO "presences" VALUES('22df5cc9dce140c5b0f41055cd1cef43','797c5f38ca664d85b4bd15bfea1cfc9cdd41b8069be0ba4e2cd95823ce496118','8270089f0d574e57a4b98fc7a7cd0337','fc83001daa76a36b98024829ef38748f81623a2dcc324363ab4535ed227e66c5','own');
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
INSERT INTO "pupils" VALUES('d50f408a0e8543f5a67fa9158269b3d8','8270089f0d574e57a4b98fc7a7cd0337',0,'HTDTBHXXMMBK','Lively Crane','Zoë','Müller','0071',0,'["cf8fea6571154800bcd8e02881d3c1ff"]',0,NULL,1,1);
INSERT INTO "pupils" VALUES('cf8fea6571154800bcd8e02881d3c1ff','8270089f0d574e57a4b98fc7a7cd0337',1,'NHKFJRHXFNWT','Brave Wolf','Sam','Okafor','0072',0,'["d50f408a0e8543f5a67fa9158269b3d8"]',0,NULL,1,1);
INSERT INTO "pupils" VALUES('a9cffa803fa14718922f3e83c482a440','8270089f0d574e57a4b98fc7a7cd0337',2,'WHTVCKJBPBMN','Noble Robin','李','明','0073',1,'[]',0,NULL,1,1);
INSERT INTO "pupils" VALUES('513b455a76564bf193545e565d2bbbff','8270089f0d574e57a4b98fc7a7cd0337',3,'XCTNKFRVFBMX','Daring Eagle','Ida','Lindqvist','0074',0,'[]',0,NULL,1,1);
INSERT INTO "pupils" VALUES('55d4ee922f7c41c998634ba83edbcca7','8270089f0d574e57a4b98fc7a7cd0337',4,'KWVTBCKHCWMM','Bright Finch','Tomás','O''Neill','0075',0,'[]',0,NULL,1,1);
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
INSERT INTO "rooms" VALUES('cca9681f97bd4e299f4abeaa55a0ea81','WCRHN','24a7e630296145c6819042c409aad8ab',1,'fish',1,'{}',60,'{}','3e7e7e3715764fba807c83852ed528b8',NULL,1000000.0,NULL,1000000.0,1000000.0,10,'world');
INSERT INTO "rooms" VALUES('7e669a391cd941c8a7f2049fdfdf3c99','VXWMV','78cf99518b5946c5884e43482bcf3060',1,'rummy',3,'{}',60,'{}','6d9f36940686497d8608db30cd33f952',NULL,1000039.0,NULL,1000039.0,1000039.0,10,'world');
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
INSERT INTO "seats" VALUES('3e7e7e3715764fba807c83852ed528b8',0,'24a7e630296145c6819042c409aad8ab',NULL,'Cheery Hare',NULL,NULL,0,NULL,NULL,NULL,1000039.0,0,'{}',1);
INSERT INTO "seats" VALUES('3e7e7e3715764fba807c83852ed528b8',1,'65d0983904d4456db812246fe1ec20a5',NULL,'Björn',NULL,NULL,0,NULL,NULL,NULL,1000035.0,0,'{}',1);
INSERT INTO "seats" VALUES('3e7e7e3715764fba807c83852ed528b8',2,NULL,'easy','Cosy Owl',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{}',1);
INSERT INTO "seats" VALUES('6d9f36940686497d8608db30cd33f952',0,'78cf99518b5946c5884e43482bcf3060',NULL,'Daring Wolf',NULL,NULL,1,NULL,NULL,NULL,NULL,0,'{}',1);
INSERT INTO "seats" VALUES('6d9f36940686497d8608db30cd33f952',1,'0b629207286843b793cb24e9ccf24b4a',NULL,'Björn',NULL,NULL,1,NULL,NULL,NULL,NULL,0,'{}',1);
INSERT INTO "seats" VALUES('6d9f36940686497d8608db30cd33f952',2,NULL,'easy','Happy Hare',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{}',1);
INSERT INTO "seats" VALUES('23f3832464d14f25a3159046373c809c',0,'d50f408a0e8543f5a67fa9158269b3d8',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000097.5,0,'{"asked": ["wellington"], "streak": 0}',1);
INSERT INTO "seats" VALUES('23f3832464d14f25a3159046373c809c',1,'cf8fea6571154800bcd8e02881d3c1ff',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000097.5,0,'{"asked": ["berlin"], "question": ["spot", "berlin", ["barcelona", "berlin", "london", "rome"], true], "marked": null, "streak": 0}',1);
INSERT INTO "seats" VALUES('23f3832464d14f25a3159046373c809c',2,'513b455a76564bf193545e565d2bbbff',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000097.5,0,'{"asked": ["berlin"], "question": ["spot", "berlin", ["bucharest", "moscow", "berlin", "riga"], true], "marked": null, "streak": 0}',1);
INSERT INTO "seats" VALUES('23f3832464d14f25a3159046373c809c',3,'55d4ee922f7c41c998634ba83edbcca7',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000097.5,0,'{"asked": ["wellington", "yangon"], "question": ["spot", "yangon", ["dubai", "yangon", "mumbai", "delhi"], true], "marked": null, "streak": 0}',1);
INSERT INTO "seats" VALUES('23f3832464d14f25a3159046373c809c',4,'a9cffa803fa14718922f3e83c482a440',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000097.5,0,'{"asked": ["yangon"], "question": ["spot", "yangon", ["beijing", "hanoi", "seoul", "yangon"], true], "marked": null, "streak": 0}',2);
INSERT INTO "seats" VALUES('8311a08a33cf4bf3be65903130fe3548',0,'a9cffa803fa14718922f3e83c482a440',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000098.5,0,'{"asked": ["port-of-spain", "suva"], "streak": 0}',2);
INSERT INTO "seats" VALUES('8311a08a33cf4bf3be65903130fe3548',1,'cf8fea6571154800bcd8e02881d3c1ff',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000098.5,0,'{"asked": ["moscow", "tunis"], "question": ["spot", "tunis", ["bucharest", "riga", "tunis", "berlin"], true], "marked": null, "streak": 0}',1);
INSERT INTO "seats" VALUES('8311a08a33cf4bf3be65903130fe3548',2,'d50f408a0e8543f5a67fa9158269b3d8',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000098.5,0,'{"asked": ["moscow", "suva"], "question": ["spot", "suva", ["jakarta", "suva", "perth", "wellington"], true], "marked": null, "streak": 0}',1);
INSERT INTO "seats" VALUES('8311a08a33cf4bf3be65903130fe3548',3,'55d4ee922f7c41c998634ba83edbcca7',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000098.5,0,'{"asked": ["port-of-spain", "suva"], "question": ["spot", "suva", ["jakarta", "shanghai", "phnom-penh", "suva"], true], "marked": null, "streak": 0}',1);
INSERT INTO "seats" VALUES('8311a08a33cf4bf3be65903130fe3548',4,'513b455a76564bf193545e565d2bbbff',NULL,'',NULL,NULL,0,NULL,NULL,NULL,1000098.5,0,'{"asked": ["port-of-spain", "tunis", "vancouver"], "question": ["spot", "vancouver", ["vancouver", "halifax", "atlanta", "new-york"], true], "marked": null, "streak": 0}',1);
INSERT INTO "seats" VALUES('e22b92b268a9469eb13ab80db1f0c892',0,'513b455a76564bf193545e565d2bbbff',NULL,'',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{}',1);
INSERT INTO "seats" VALUES('e22b92b268a9469eb13ab80db1f0c892',1,'a9cffa803fa14718922f3e83c482a440',NULL,'',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{}',2);
INSERT INTO "seats" VALUES('e22b92b268a9469eb13ab80db1f0c892',2,'cf8fea6571154800bcd8e02881d3c1ff',NULL,'',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{}',1);
INSERT INTO "seats" VALUES('e22b92b268a9469eb13ab80db1f0c892',3,'d50f408a0e8543f5a67fa9158269b3d8',NULL,'',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{}',1);
INSERT INTO "seats" VALUES('e22b92b268a9469eb13ab80db1f0c892',4,'55d4ee922f7c41c998634ba83edbcca7',NULL,'',NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{}',1);
CREATE TABLE spare_codes (
	code VARCHAR NOT NULL, 
	pupil_id VARCHAR NOT NULL, 
	CONSTRAINT pk_spare_codes PRIMARY KEY (code), 
	CONSTRAINT fk_spare_codes_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE CASCADE
);
INSERT INTO "spare_codes" VALUES('TTMRBWJPHCHF','513b455a76564bf193545e565d2bbbff');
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
INSERT INTO "tables" VALUES('3e7e7e3715764fba807c83852ed528b8','cca9681f97bd4e299f4abeaa55a0ea81',NULL,'fish',1,'{}',60,NULL,1,60,1,'3e7e7e37.1.over',1000039.0,1000039.0,1000039.3,'{}',NULL,NULL,1000000.0,84,'world','{}','c70d355492f71251');
INSERT INTO "tables" VALUES('6d9f36940686497d8608db30cd33f952','7e669a391cd941c8a7f2049fdfdf3c99',NULL,'rummy',3,'{"set_points": [3, 6, 10]}',60,NULL,2,87,0,'6d9f3694.2.arrange',1000096.0,1000096.0,NULL,'{}',NULL,1000156.0,1000039.0,123,'world','{}','e258a11ef94532a5');
INSERT INTO "tables" VALUES('23f3832464d14f25a3159046373c809c',NULL,'8270089f0d574e57a4b98fc7a7cd0337','fish',1,'{}',30,20,1,35,1,'23f38324.1.over',1000097.5,1000097.5,NULL,'{}',NULL,NULL,1000097.0,38,'world','{"beginner": true, "explorer": true, "hints": false}','be4a4ffe60d6759c');
INSERT INTO "tables" VALUES('8311a08a33cf4bf3be65903130fe3548',NULL,'8270089f0d574e57a4b98fc7a7cd0337','fish',1,'{}',30,20,1,34,1,'8311a08a.1.over',1000098.5,1000098.5,NULL,'{}',NULL,NULL,1000098.0,36,'world','{"beginner": true, "explorer": true, "hints": false}','7ef8eb606e233ba5');
INSERT INTO "tables" VALUES('e22b92b268a9469eb13ab80db1f0c892',NULL,'8270089f0d574e57a4b98fc7a7cd0337','fish',1,'{}',30,20,1,5,0,'e22b92b2.1.0',1000099.0,1000099.0,NULL,'{}',NULL,1000159.0,1000099.0,7,'cbf8a0b36ad5bb3d4ecbf18fcea72bf1','{"beginner": true, "explorer": true, "hints": false}','6fdb0570982eeefc');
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
INSERT INTO "tournaments" VALUES('3541d01a5ec3405390db96796a3b5912','8270089f0d574e57a4b98fc7a7cd0337',1,'podium',1,1,'["fish"]','["23f3832464d14f25a3159046373c809c"]','{"for": [[0, 1, 2, 3, 4], [[0, 1]]], "rounds": [[[3, 0, 1, 4, 2]], [[1, 4, 0, 3, 2]], [[4, 2, 1, 3, 0]]]}',360,1000457.5,1,NULL,1000097.0);
INSERT INTO "tournaments" VALUES('c7c7c9151eee4c4f963c9653fb4458df','8270089f0d574e57a4b98fc7a7cd0337',2,'playing',2,0,'["fish", "fish"]','["e22b92b268a9469eb13ab80db1f0c892"]','{"for": [[0, 1, 2, 3, 4], [[0, 1]]], "rounds": [[[0, 3, 1, 4, 2]], [[1, 4, 3, 2, 0]]]}',360,1000459.5,0,NULL,1000098.0);
CREATE TABLE uploads (
	person_id VARCHAR NOT NULL, 
	content BLOB NOT NULL, 
	made_at DOUBLE NOT NULL, 
	CONSTRAINT pk_uploads PRIMARY KEY (person_id), 
	CONSTRAINT fk_uploads_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "uploads" VALUES('f7ff402b28634718b72d47daa8b0455c',X'7B22666F726D6174223A2022636F736D6F706F6C69732D7265636F72642F31222C202267616D65223A202266697368222C2022706C6179657273223A205B224368656572792048617265222C2022426A5C7530306636726E222C2022436F7379204F776C225D2C20226F7074696F6E73223A207B22726F756E6473223A20317D2C2022726F756E6473223A205B7B226465636B223A205B5B227061726973222C20226D657869636F2D63697479225D2C205B226275656E6F732D6169726573222C2022776172736177225D2C205B2276616E636F75766572222C202264656C6869225D2C205B22706F72742D6D6F7265736279222C20226475626169225D2C205B226C61676F73222C20226D756D626169225D2C205B2279616E676F6E222C202272696761225D2C205B2262616E676B6F6B222C20226175636B6C616E64225D2C205B22617468656E73222C2022746F6B796F225D2C205B226A616B61727461222C20226A6F68616E6E657362757267225D2C205B2273656F756C222C2022707261677565225D2C205B2274756E6973222C20227368616E67686169225D2C205B2267756174656D616C612D63697479222C20226B75616C612D6C756D707572225D2C205B226B696E6773746F6E222C2022726F6D65225D2C205B2273616E2D6672616E636973636F222C202277617368696E67746F6E225D2C205B22616D7374657264616D222C20226D6F6E747265616C225D2C205B2268616C69666178222C202273656174746C65225D2C205B2273616F2D7061756C6F222C2022616C6769657273225D2C205B226F73616B61222C2022726979616468225D2C205B2273746F636B686F6C6D222C2022736170706F726F225D2C205B22717569746F222C20226D6F73636F77225D2C205B226265696A696E67222C20227065727468225D2C205B226E6169726F6269222C20226475626C696E225D2C205B2273757661222C2022636169726F225D2C205B226D616E696C61222C2022686F6E672D6B6F6E67225D2C205B226B617261636869222C202261646469732D6162616261225D2C205B22626569727574222C202270686E6F6D2D70656E68225D2C205B227A7572696368222C2022636170652D746F776E225D2C205B22706F72742D6F662D737061696E222C20226D656C626F75726E65225D2C205B2272696F2D64652D6A616E6569726F222C20226C6F732D616E67656C6573225D2C205B2261746C616E7461222C202277656C6C696E67746F6E225D2C205B22746F726F6E746F222C202273616E746961676F225D2C205B22626F676F7461222C20226B696E7368617361225D2C205B2262617263656C6F6E61222C2022686176616E61225D2C205B2268616E6F69222C20226275646170657374225D2C205B2273616E746F2D646F6D696E676F222C20227379646E6579225D2C205B2264616B6172222C202274696A75616E61225D2C205B22627563686172657374222C2022626F73746F6E225D2C205B22616E63686F72616765222C20226B796976225D2C205B2262616768646164222C202264656E766572225D2C205B2273616E2D6A75616E222C202274656872616E225D2C205B226265726C696E222C20226C696D61225D2C205B226C6F6E646F6E222C20226E65772D796F726B225D5D2C20226D6F766573223A205B7B2273656174223A20302C2022646F223A20227265616479227D2C207B2273656174223A20312C2022646F223A20227265616479227D2C207B2273656174223A20322C2022646F223A20227265616479222C20226279223A2022626F74227D2C207B2273656174223A20312C2022646F223A202261736B222C202277686F6D223A20322C2022726567696F6E223A2022706163696669632D61736961227D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A202268616C69666178227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B22617468656E73222C202274756E6973225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A2022616C6769657273222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B2279616E676F6E222C20226A616B61727461225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A20226F73616B61227D2C207B2273656174223A20312C2022646F223A202261736B222C202277686F6D223A20322C2022726567696F6E223A2022706163696669632D61736961227D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A202273746F636B686F6C6D227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B22616C6769657273225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A2022717569746F222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20312C2022726567696F6E223A2022706163696669632D61736961227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B227061726973222C202273746F636B686F6C6D225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A20227065727468227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B226275656E6F732D6169726573222C2022717569746F225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A20226E6169726F6269222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20322C2022726567696F6E223A20226361726962626561227D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A202273757661227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B22706F72742D6D6F7265736279222C20227065727468225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A20226D616E696C61227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B226C61676F73222C20226E6169726F6269225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A202261646469732D6162616261222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20312C2022726567696F6E223A20226175737472616C61736961227D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A202270686E6F6D2D70656E68227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B2262616E676B6F6B222C20226D616E696C61225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A20227A7572696368227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B2261646469732D6162616261225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A2022706F72742D6F662D737061696E222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B2270686E6F6D2D70656E68225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A20226C6F732D616E67656C6573227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B227A7572696368225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A202277656C6C696E67746F6E227D2C207B2273656174223A20322C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A20226361726962626561222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B2276616E636F75766572222C20226C6F732D616E67656C6573225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A2022746F726F6E746F227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B2277656C6C696E67746F6E225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A2022626F676F7461227D2C207B2273656174223A20322C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A2022706163696669632D6E6F7274682D616D6572696361222C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A202262617263656C6F6E61222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A202261736B222C202277686F6D223A20322C2022726567696F6E223A20226175737472616C61736961227D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A202268616E6F69227D2C207B2273656174223A20312C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A202261746C616E7469632D6E6F7274682D616D6572696361227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B2262617263656C6F6E61225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A202273616E746F2D646F6D696E676F222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B2268616E6F69225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A202274696A75616E61227D2C207B2273656174223A20312C2022646F223A202261736B222C202277686F6D223A20302C2022726567696F6E223A2022736F7574682D616D6572696361227D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A2022626F73746F6E227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B2273616E746F2D646F6D696E676F225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A2022616E63686F72616765222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B2274696A75616E61225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A202264656E766572227D2C207B2273656174223A20312C2022646F223A2022706C6179222C2022636974696573223A205B22626F73746F6E225D7D2C207B2273656174223A20312C2022646F223A20226B656570222C202263697479223A202273616E2D6A75616E227D2C207B2273656174223A20322C2022646F223A2022706C6179222C2022636974696573223A205B2273616E2D6672616E636973636F222C2022616E63686F72616765225D2C20226279223A2022626F74227D2C207B2273656174223A20322C2022646F223A20226B656570222C202263697479223A20226C696D61222C20226279223A2022626F74227D2C207B2273656174223A20302C2022646F223A2022706C6179222C2022636974696573223A205B2264656E766572225D7D2C207B2273656174223A20302C2022646F223A20226B656570222C202263697479223A20226C6F6E646F6E227D5D7D5D7D',1000096.0);
CREATE TABLE workers (
	id VARCHAR NOT NULL, 
	beat_at DOUBLE NOT NULL, 
	CONSTRAINT pk_workers PRIMARY KEY (id)
);
INSERT INTO "workers" VALUES('22df5cc9dce140c5b0f41055cd1cef43',1000099.0);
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
CREATE INDEX ix_class_decks_class_id ON class_decks (class_id);
CREATE INDEX ix_spare_codes_pupil_id ON spare_codes (pupil_id);
CREATE INDEX ix_final_places_pupil_id ON final_places (pupil_id);
COMMIT;
