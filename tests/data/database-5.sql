BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('5');
CREATE TABLE analyses (
	game VARCHAR(32) NOT NULL, 
	edition TEXT NOT NULL, 
	content TEXT NOT NULL, 
	PRIMARY KEY (game)
);
INSERT INTO "analyses" VALUES('ffffffffffffffffffff','1:40000','{"seats":[0],"lost":[131.8],"puzzles":[{"seat":0,"at":238}],"chances":[{"moves":2,"round":1,"chances":[0.568,0.432]},{"moves":20,"round":1,"chances":[0.106,0.894]},{"moves":29,"round":1,"chances":[0.226,0.774]},{"moves":31,"round":2,"chances":[0.493,0.507]},{"moves":49,"round":2,"chances":[0.603,0.397]},{"moves":59,"round":2,"chances":[0.503,0.497]},{"moves":61,"round":3,"chances":[0.454,0.546]},{"moves":77,"round":3,"chances":[0.144,0.856]},{"moves":83,"round":3,"chances":[0.827,0.173]},{"moves":85,"round":4,"chances":[0.784,0.216]},{"moves":98,"round":4,"chances":[0.985,0.015]},{"moves":109,"round":4,"chances":[0.965,0.035]},{"moves":111,"round":5,"chances":[0.938,0.062]},{"moves":129,"round":5,"chances":[0.675,0.325]},{"moves":142,"round":5,"chances":[0.974,0.026]},{"moves":144,"round":6,"chances":[0.845,0.155]},{"moves":166,"round":6,"chances":[0.996,0.004]},{"moves":183,"round":6,"chances":[0.868,0.132]},{"moves":185,"round":7,"chances":[0.997,0.003]},{"moves":207,"round":7,"chances":[0.383,0.617]},{"moves":219,"round":7,"chances":[0.971,0.029]},{"moves":221,"round":8,"chances":[0.815,0.185]},{"moves":238,"round":8,"chances":[1.0,0.0]},{"moves":249,"round":8,"chances":[1.0,0.0]}],"mistakes":[{"at":10,"round":1,"seat":0,"played":[{"verb":"place","text":"place 5 monk","face":5,"space":"monk","raises":0},{"verb":"place","text":"place 3 barrel","face":3,"space":"barrel","raises":0},{"verb":"ready","text":"ready"},{"verb":"place","text":"place 6 cashbox","face":6,"space":"cashbox","raises":0},{"verb":"serve","text":"serve 3 barrel","face":3,"space":"barrel","raises":0},{"verb":"pray","text":"pray"},{"verb":"place","text":"place 6 brewer","face":6,"space":"brewer","raises":0},{"verb":"recruit","text":"recruit peasant","card":"peasant"},{"verb":"serve","text":"serve 5 monk","face":5,"space":"monk","raises":0},{"verb":"end","text":"end"}],"better":[{"verb":"place","text":"place 6 brewer","face":6,"space":"brewer","raises":0},{"verb":"place","text":"place 6 brewer","face":6,"space":"brewer","raises":0},{"verb":"place","text":"place 5 monk","face":5,"space":"monk","raises":0},{"verb":"place","text":"place 3 barrel","face":3,"space":"barrel","raises":0},{"verb":"place","text":"place 3 cashbox","face":3,"space":"cashbox","raises":0},{"verb":"ready","text":"ready"},{"verb":"serve","text":"serve 3 cashbox","face":3,"space":"cashbox","raises":0},{"verb":"serve","text":"serve 5 monk","face":5,"space":"monk","raises":0},{"verb":"serve","text":"serve 3 barrel","face":3,"space":"barrel","raises":0},{"verb":"serve","text":"serve 6 brewer","face":6,"space":"brewer","raises":0},{"verb":"serve","text":"serve 6 brewer","face":6,"space":"brewer","raises":0},{"verb":"recruit","text":"recruit cook","card":"cook"},{"verb":"end","text":"end"}],"only_played":[{"verb":"place","text":"place 6 cashbox","face":6,"space":"cashbox","raises":0},{"verb":"pray","text":"pray"},{"verb":"recruit","text":"recruit peasant","card":"peasant"}],"only_better":[{"verb":"place","text":"place 6 brewer","face":6,"space":"brewer","raises":0},{"verb":"place","text":"place 3 cashbox","face":3,"space":"cashbox","raises":0},{"verb":"recruit","text":"recruit cook","card":"cook"}],"margin":23.9,"reason":{"en":"Lost mostly through what was bought (24 points). For the better choice: 1 more counter guest for later; 2 more points at once; on average 1.0 more raises next evening.","pl":"Główne przyczyny straty: dobór zakupów (24 pkt). Zalety lepszego wyboru: o 1 gościa przy barze więcej na później; od razu o 2 punkty więcej; następnego wieczoru średnio o 1,0 podbicia więcej."}},{"at":166,"round":6,"seat":0,"played":[{"verb":"place","text":"place 4 cook","face":4,"space":"cook","raises":0},{"verb":"place","text":"place 6 brewer","face":6,"space":"brewer","raises":0},{"verb":"place","text":"place 3 monk","face":3,"space":"monk","raises":2},{"verb":"place","text":"place 2 regular2","face":2,"space":"regular2","raises":0},{"verb":"place","text":"place 5 barrel","face":5,"space":"barrel","raises":0},{"verb":"place","text":"place 5 cashbox","face":5,"space":"cashbox","raises":0},{"verb":"ready","text":"ready"},{"verb":"move","text":"move 5 cashbox monk","face":5,"origin":"cashbox","space":"monk","raises":0},{"verb":"move","text":"move 5 barrel cashbox","face":5,"origin":"barrel","space":"cashbox","raises":0},{"verb":"serve","text":"serve 6 brewer","face":6,"space":"brewer","raises":0},{"verb":"move","text":"move 4 cook monk","face":4,"origin":"cook","space":"monk","raises":1},{"verb":"recruit","text":"recruit peasant","card":"peasant"},{"verb":"upgrade","text":"upgrade dishwasher 3","area":"dishwasher","returned":3,"price":0},{"verb":"serve","text":"serve 2 regular2","face":2,"space":"regular2","raises":0},{"verb":"buy","text":"buy dishwasher","card":"dishwasher"},{"verb":"move","text":"move 3 monk cook","face":3,"origin":"monk","space":"cook","raises":1},{"verb":"end","text":"end"}],"better":[{"verb":"place","text":"place 6 brewer","face":6,"space":"brewer","raises":0},{"verb":"place","text":"place 5 brewer","face":5,"space":"brewer","raises":1},{"verb":"place","text":"place 5 brewer","face":5,"space":"brewer","raises":1},{"verb":"place","text":"place 4 cook","face":4,"space":"cook","raises":0},{"verb":"place","text":"place 2 regular2","face":2,"space":"regular2","raises":0},{"verb":"place","text":"place 3 cashbox","face":3,"space":"cashbox","raises":0},{"verb":"ready","text":"ready"},{"verb":"serve","text":"serve 4 cook","face":4,"space":"cook","raises":0},{"verb":"serve","text":"serve 2 regular2","face":2,"space":"regular2","raises":0},{"verb":"serve","text":"serve 3 cashbox","face":3,"space":"cashbox","raises":0},{"verb":"serve","text":"serve 5 brewer","face":5,"space":"brewer","raises":1},{"verb":"serve","text":"serve 5 brewer","face":5,"space":"brewer","raises":1},{"verb":"serve","text":"serve 6 brewer","face":6,"space":"brewer","raises":0},{"verb":"recruit","text":"recruit merchant","card":"merchant"},{"verb":"buy","text":"buy table","card":"table"},{"verb":"buy","text":"buy server","card":"server"},{"verb":"end","text":"end"}],"only_played":[{"verb":"place","text":"place 3 monk","face":3,"space":"monk","raises":2},{"verb":"place","text":"place 5 barrel","face":5,"space":"barrel","raises":0},{"verb":"place","text":"place 5 cashbox","face":5,"space":"cashbox","raises":0},{"verb":"move","text":"move 5 cashbox monk","face":5,"origin":"cashbox","space":"monk","raises":0},{"verb":"move","text":"move 5 barrel cashbox","face":5,"origin":"barrel","space":"cashbox","raises":0},{"verb":"move","text":"move 4 cook monk","face":4,"origin":"cook","space":"monk","raises":1},{"verb":"recruit","text":"recruit peasant","card":"peasant"},{"verb":"upgrade","text":"upgrade dishwasher 3","area":"dishwasher","returned":3,"price":0},{"verb":"buy","text":"buy dishwasher","card":"dishwasher"},{"verb":"move","text":"move 3 monk cook","face":3,"origin":"monk","space":"cook","raises":1}],"only_better":[{"verb":"place","text":"place 5 brewer","face":5,"space":"brewer","raises":1},{"verb":"place","text":"place 5 brewer","face":5,"space":"brewer","raises":1},{"verb":"place","text":"place 3 cashbox","face":3,"space":"cashbox","raises":0},{"verb":"recruit","text":"recruit merchant","card":"merchant"},{"verb":"buy","text":"buy table","card":"table"},{"verb":"buy","text":"buy server","card":"server"}],"margin":15.0,"reason":{"en":"Lost mostly through what was bought (11 points) and where the dice went (2 points). For the better choice: on average 1.4 more dice next evening; patrons who pay about 6 more thalers next evening; on average 3.1 more cards drawn next evening.","pl":"Główne przyczyny straty: dobór zakupów (11 pkt) i rozłożenie kości (2 pkt). Zalety lepszego wyboru: następnego wieczoru średnio o 1,4 kości więcej; następnego wieczoru klienci zapłacą o ok. 6 dukatów więcej; następnego wieczoru średnio o 3,1 karty więcej w karczmie."}},{"at":32,"round":2,"seat":0,"played":[{"verb":"draft","text":"draft 1","number":1}],"better":[{"verb":"draft","text":"draft 3","number":3}],"only_played":[{"verb":"draft","text":"draft 1","number":1}],"only_better":[{"verb":"draft","text":"draft 3","number":3}],"margin":14.9,"reason":{"en":"For the better choice: on average about 5 points fewer for a rival.","pl":"Zalety lepszego wyboru: dla rywala średnio o ok. 5 punktów mniej."}},{"at":69,"round":3,"seat":0,"played":[{"verb":"place","text":"place 2 cashbox","face":2,"space":"cashbox","raises":0},{"verb":"place","text":"place 4 monk","face":4,"space":"monk","raises":1},{"verb":"ready","text":"ready"},{"verb":"place","text":"place 4 monk","face":4,"space":"monk","raises":1},{"verb":"place","text":"place 5 barrel","face":5,"space":"barrel","raises":0},{"verb":"serve","text":"serve 4 monk","face":4,"space":"monk","raises":1},{"verb":"serve","text":"serve 2 cashbox","face":2,"space":"cashbox","raises":0},{"verb":"end","text":"end"}],"better":[{"verb":"place","text":"place 5 monk","face":5,"space":"monk","raises":0},{"verb":"place","text":"place 5 monk","face":5,"space":"monk","raises":0},{"verb":"place","text":"place 4 monk","face":4,"space":"monk","raises":1},{"verb":"place","text":"place 2 peasant","face":2,"space":"peasant","raises":1},{"verb":"place","text":"place 4 cashbox","face":4,"space":"cashbox","raises":0},{"verb":"ready","text":"ready"},{"verb":"serve","text":"serve 2 peasant","face":2,"space":"peasant","raises":1},{"verb":"serve","text":"serve 4 cashbox","face":4,"space":"cashbox","raises":0},{"verb":"serve","text":"serve 4 monk","face":4,"space":"monk","raises":1},{"verb":"serve","text":"serve 5 monk","face":5,"space":"monk","raises":0},{"verb":"serve","text":"serve 5 monk","face":5,"space":"monk","raises":0},{"verb":"buy","text":"buy table","card":"table"},{"verb":"buy","text":"buy barback","card":"barback"},{"verb":"end","text":"end"}],"only_played":[{"verb":"place","text":"place 2 cashbox","face":2,"space":"cashbox","raises":0},{"verb":"place","text":"place 4 monk","face":4,"space":"monk","raises":1},{"verb":"place","text":"place 5 barrel","face":5,"space":"barrel","raises":0}],"only_better":[{"verb":"place","text":"place 5 monk","face":5,"space":"monk","raises":0},{"verb":"place","text":"place 5 monk","face":5,"space":"monk","raises":0},{"verb":"place","text":"place 2 peasant","face":2,"space":"peasant","raises":1},{"verb":"place","text":"place 4 cashbox","face":4,"space":"cashbox","raises":0},{"verb":"buy","text":"buy table","card":"table"},{"verb":"buy","text":"buy barback","card":"barback"}],"margin":12.7,"reason":{"en":"Lost mostly through what was bought (4 points) and thalers or beer left unspent (4 points). For the better choice: on average 3.7 more cards drawn next evening; on average 1.1 more beer without a die next evening; 2 more points at once.","pl":"Główne przyczyny straty: dobór zakupów (4 pkt) i niewydane dukaty lub piwo (4 pkt). Zalety lepszego wyboru: następnego wieczoru średnio o 3,7 karty więcej w karczmie; następnego wieczoru średnio o 1,1 piwa więcej bez użycia kości; od razu o 2 punkty więcej."}},{"at":193,"round":7,"seat":0,"played":[{"verb":"place","text":"place 4 brewer","face":4,"space":"brewer","raises":2},{"verb":"place","text":"place 4 barrel","face":4,"space":"barrel","raises":0},{"verb":"place","text":"place 5 cashbox","face":5,"space":"cashbox","raises":0},{"verb":"place","text":"place 6 brewer","face":6,"space":"brewer","raises":0},{"verb":"ready","text":"ready"},{"verb":"serve","text":"serve 6 brewer","face":6,"space":"brewer","raises":0},{"verb":"serve","text":"serve 5 cashbox","face":5,"space":"cashbox","raises":0},{"verb":"buy","text":"buy barback","card":"barback"},{"verb":"move","text":"move 4 barrel monk","face":4,"origin":"barrel","space":"monk","raises":1},{"verb":"pray","text":"pray"},{"verb":"skip","text":"skip"},{"verb":"move","text":"move 4 brewer barrel","face":4,"origin":"brewer","space":"barrel","raises":0},{"verb":"recruit","text":"recruit peasant","card":"peasant"},{"verb":"end","text":"end"}],"better":[{"verb":"place","text":"place 6 brewer","face":6,"space":"brewer","raises":0},{"verb":"place","text":"place 5 monk","face":5,"space":"monk","raises":0},{"verb":"place","text":"place 4 monk","face":4,"space":"monk","raises":1},{"verb":"place","text":"place 4 monk","face":4,"space":"monk","raises":1},{"verb":"ready","text":"ready"},{"verb":"serve","text":"serve 4 monk","face":4,"space":"monk","raises":1},{"verb":"serve","text":"serve 4 monk","face":4,"space":"monk","raises":1},{"verb":"remove","text":"remove regular1","card":"regular1"},{"verb":"serve","text":"serve 5 monk","face":5,"space":"monk","raises":0},{"verb":"serve","text":"serve 6 brewer","face":6,"space":"brewer","raises":0},{"verb":"pray","text":"pray"},{"verb":"end","text":"end"}],"only_played":[{"verb":"place","text":"place 4 brewer","face":4,"space":"brewer","raises":2},{"verb":"place","text":"place 4 barrel","face":4,"space":"barrel","raises":0},{"verb":"place","text":"place 5 cashbox","face":5,"space":"cashbox","raises":0},{"verb":"buy","text":"buy barback","card":"barback"},{"verb":"move","text":"move 4 barrel monk","face":4,"origin":"barrel","space":"monk","raises":1},{"verb":"skip","text":"skip"},{"verb":"move","text":"move 4 brewer barrel","face":4,"origin":"brewer","space":"barrel","raises":0},{"verb":"recruit","text":"recruit peasant","card":"peasant"}],"only_better":[{"verb":"place","text":"place 5 monk","face":5,"space":"monk","raises":0},{"verb":"place","text":"place 4 monk","face":4,"space":"monk","raises":1},{"verb":"place","text":"place 4 monk","face":4,"space":"monk","raises":1},{"verb":"remove","text":"remove regular1","card":"regular1"}],"margin":11.7,"reason":{"en":"Lost mostly through what was bought (10 points) and where the dice went (2 points). For the better choice: 1 regular fewer to take up a table; on average 1.2 more dice next evening; 2 more steps in the monastery.","pl":"Główne przyczyny straty: dobór zakupów (10 pkt) i rozłożenie kości (2 pkt). Zalety lepszego wyboru: o 1 stałego gościa mniej w talii; następnego wieczoru średnio o 1,2 kości więcej; o 2 pola dalej w klasztorze."}}],"habits":[{"seat":0,"cause":"purchases","cost":58.5,"turns":[{"at":10,"round":1,"cost":23.9},{"at":49,"round":2,"cost":6.0},{"at":69,"round":3,"cost":4.3},{"at":98,"round":4,"cost":3.5},{"at":166,"round":6,"cost":10.9},{"at":193,"round":7,"cost":9.9}],"words":{"en":"Spending on things that did less for the tavern than others at the same price.","pl":"Wydawanie na rzeczy, które dawały karczmie mniej niż inne w tej cenie."}},{"seat":0,"cause":"drafting","cost":34.8,"turns":[{"at":2,"round":1,"cost":8.3},{"at":32,"round":2,"cost":19.4},{"at":222,"round":8,"cost":7.1}],"words":{"en":"Drafting dice that the tavern could do little with, or leaving rivals the ones that they needed.","pl":"Wybieranie kości mało przydatnych w karczmie albo zostawianie rywalom tych, których potrzebowali."}},{"seat":0,"cause":"placing","cost":17.4,"turns":[{"at":69,"round":3,"cost":4.1},{"at":119,"round":5,"cost":7.5},{"at":166,"round":6,"cost":2.2},{"at":193,"round":7,"cost":1.8},{"at":238,"round":8,"cost":1.8}],"words":{"en":"Placing dice so that the takings fell short of a good purchase.","pl":"Rozkładanie kości tak, że utarg nie wystarczał na dobry zakup."}}]}');
CREATE TABLE deals (
	id VARCHAR(32) NOT NULL, 
	rules INTEGER NOT NULL, 
	module INTEGER NOT NULL, 
	seed TEXT NOT NULL, 
	components TEXT NOT NULL, 
	client VARCHAR(64) NOT NULL, 
	created DOUBLE NOT NULL, position TEXT, resumed BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "deals" VALUES('ffffffffffffffffffff',1,1,'1','{"format": 1, "name": "reconstructed", "house_rules": [], "limits": {"source": "recalled", "confirmed": ["white_dice", "coloured_dice", "display", "schnapps_kept", "signature_tiles"], "white_dice": 4, "coloured_dice": 3, "display": 4, "guests_per_turn": [1, 1, 1, 1, 1], "noble_prices": [9, 14, 18], "schnapps_kept": 4, "signature_tiles": 40}, "starting_deck": {"source": "designed", "confirmed": ["cards"], "regulars": {"regular1": 3, "regular2": 4}, "cards": ["server", "table", "brewer"]}, "patrons": {"regular1": {"source": "recalled", "confirmed": [], "die": 1, "vp": 0}, "regular2": {"source": "recalled", "confirmed": [], "die": 2, "vp": 0}, "noble": {"source": "recalled", "confirmed": ["vp"], "die": 2, "vp": 10}}, "tavern_cards": {"bard": {"source": "designed", "confirmed": ["cost", "count", "module"], "cost": 1, "vp": 0, "count": 18, "module": 3}, "barback": {"source": "designed", "confirmed": [], "cost": 2, "vp": 0, "count": 16, "module": 1}, "dishwasher": {"source": "designed", "confirmed": ["cost"], "cost": 3, "vp": 1, "count": 16, "module": 1}, "server": {"source": "designed", "confirmed": [], "cost": 4, "vp": 1, "count": 16, "module": 1}, "table": {"source": "designed", "confirmed": [], "cost": 5, "vp": 2, "count": 16, "module": 1}, "brewer": {"source": "designed", "confirmed": [], "cost": 6, "vp": 2, "count": 16, "module": 1}}, "areas": {"safe": {"source": "designed", "confirmed": [], "gives": [2, 5], "cost": 6, "discount": 0}, "storage": {"source": "designed", "confirmed": ["gives"], "gives": [2, 5], "cost": 7, "discount": 0}, "barrel": {"source": "designed", "confirmed": ["gives"], "gives": [1, 2], "cost": 8, "discount": 0}, "cashbox": {"source": "designed", "confirmed": ["gives"], "gives": [1, 3], "cost": 10, "discount": 0}, "monk": {"source": "designed", "confirmed": [], "gives": [1, 2], "cost": 11, "discount": 0}, "dishwasher": {"source": "recalled", "confirmed": ["cost", "discount"], "gives": [0, 1], "cost": 9, "discount": 3}, "server": {"source": "recalled", "confirmed": ["gives"], "gives": [0, 1], "cost": 12, "discount": 4}, "table": {"source": "recalled", "confirmed": ["gives"], "gives": [3, 4], "cost": 15, "discount": 5}, "brewer": {"source": "recalled", "confirmed": ["gives"], "gives": [1, 2], "cost": 18, "discount": 6}}, "guests": {"peasant": {"source": "designed", "confirmed": [], "cost": 3, "die": 3, "vp": 1, "count": 8, "module": 1, "pile": true, "bonus": "", "name": null, "picture": null}, "shepherd": {"source": "designed", "confirmed": [], "cost": 4, "die": 4, "vp": 1, "count": 2, "module": 1, "pile": false, "bonus": "", "name": null, "picture": null}, "pedlar": {"source": "designed", "confirmed": [], "cost": 4, "die": 3, "vp": 1, "count": 2, "module": 1, "pile": false, "bonus": "thalers 2", "name": null, "picture": null}, "drayman": {"source": "designed", "confirmed": [], "cost": 4, "die": 3, "vp": 1, "count": 1, "module": 1, "pile": false, "bonus": "card barback", "name": null, "picture": null}, "watchman": {"source": "designed", "confirmed": [], "cost": 4, "die": 3, "vp": 1, "count": 2, "module": 1, "pile": false, "bonus": "remove", "name": null, "picture": null}, "miller": {"source": "designed", "confirmed": [], "cost": 5, "die": 5, "vp": 2, "count": 2, "module": 1, "pile": false, "bonus": "", "name": null, "picture": null}, "cook": {"source": "designed", "confirmed": [], "cost": 5, "die": 4, "vp": 2, "count": 2, "module": 1, "pile": false, "bonus": "card dishwasher", "name": null, "picture": null}, "pilgrim": {"source": "designed", "confirmed": [], "cost": 5, "die": 4, "vp": 2, "count": 2, "module": 1, "pile": false, "bonus": "monastery 1", "name": null, "picture": null}, "hunter": {"source": "designed", "confirmed": [], "cost": 5, "die": 4, "vp": 2, "count": 1, "module": 1, "pile": false, "bonus": "remove", "name": null, "picture": null}, "weaver": {"source": "designed", "confirmed": [], "cost": 5, "die": 4, "vp": 2, "count": 1, "module": 1, "pile": false, "bonus": "thalers 3", "name": null, "picture": null}, "smith": {"source": "designed", "confirmed": [], "cost": 6, "die": 6, "vp": 3, "count": 2, "module": 1, "pile": false, "bonus": "", "name": null, "picture": null}, "matchmaker": {"source": "designed", "confirmed": [], "cost": 6, "die": 4, "vp": 3, "count": 2, "module": 1, "pile": false, "bonus": "card server", "name": null, "picture": null}, "nun": {"source": "designed", "confirmed": [], "cost": 6, "die": 5, "vp": 3, "count": 1, "module": 1, "pile": false, "bonus": "monastery 2", "name": null, "picture": null}, "tailor": {"source": "designed", "confirmed": [], "cost": 6, "die": 5, "vp": 3, "count": 1, "module": 1, "pile": false, "bonus": "thalers 3", "name": null, "picture": null}, "bailiff": {"source": "designed", "confirmed": [], "cost": 6, "die": 5, "vp": 3, "count": 1, "module": 1, "pile": false, "bonus": "remove", "name": null, "picture": null}, "carpenter": {"source": "designed", "confirmed": [], "cost": 7, "die": 5, "vp": 4, "count": 2, "module": 1, "pile": false, "bonus": "card table", "name": null, "picture": null}, "merchant": {"source": "designed", "confirmed": [], "cost": 7, "die": 6, "vp": 4, "count": 2, "module": 1, "pile": false, "bonus": "thalers 4", "name": null, "picture": null}, "abbess": {"source": "designed", "confirmed": [], "cost": 7, "die": 6, "vp": 4, "count": 1, "module": 1, "pile": false, "bonus": "monastery 2", "name": null, "picture": null}, "maltster": {"source": "designed", "confirmed": [], "cost": 8, "die": 6, "vp": 4, "count": 2, "module": 1, "pile": false, "bonus": "card brewer", "name": null, "picture": null}, "goldsmith": {"source": "designed", "confirmed": [], "cost": 8, "die": 6, "vp": 5, "count": 1, "module": 1, "pile": false, "bonus": "thalers 5", "name": null, "picture": null}, "gossip": {"source": "designed", "confirmed": [], "cost": 4, "die": 3, "vp": 1, "count": 2, "module": 3, "pile": false, "bonus": "reputation 1", "name": null, "picture": null}, "herbalist": {"source": "designed", "confirmed": [], "cost": 4, "die": 3, "vp": 1, "count": 1, "module": 3, "pile": false, "bonus": "schnapps 1", "name": null, "picture": null}, "crier": {"source": "designed", "confirmed": [], "cost": 5, "die": 4, "vp": 2, "count": 2, "module": 3, "pile": false, "bonus": "reputation 2", "name": null, "picture": null}, "distiller": {"source": "designed", "confirmed": [], "cost": 5, "die": 4, "vp": 2, "count": 1, "module": 3, "pile": false, "bonus": "schnapps 1", "name": null, "picture": null}, "apothecary": {"source": "designed", "confirmed": [], "cost": 6, "die": 5, "vp": 3, "count": 1, "module": 3, "pile": false, "bonus": "schnapps 1", "name": null, "picture": null}, "poet": {"source": "designed", "confirmed": [], "cost": 6, "die": 5, "vp": 3, "count": 1, "module": 3, "pile": false, "bonus": "reputation 2", "name": null, "picture": null}, "chronicler": {"source": "designed", "confirmed": [], "cost": 7, "die": 6, "vp": 4, "count": 1, "module": 3, "pile": false, "bonus": "reputation 3", "name": null, "picture": null}, "herald": {"source": "designed", "confirmed": [], "cost": 8, "die": 6, "vp": 5, "count": 1, "module": 3, "pile": false, "bonus": "reputation 3", "name": null, "picture": null}}, "summer": {"source": "designed", "confirmed": [], "rounds": [["counter_guest"], ["card peasant or card barback"], ["die or card dishwasher"], ["counter_guest"], ["card table or card brewer"], ["die or card server"], ["counter_guest"], ["upgrade"]], "schnapps_tiles": {}, "monastery_length": 22, "monastery": {"3": "card barback", "5": "thalers 2", "7": "card dishwasher", "9": "remove", "11": "card server", "13": "thalers 3", "15": "card table", "17": "remove", "19": "card brewer", "22": "card noble"}}, "winter": {"source": "designed", "confirmed": ["schnapps_tiles"], "rounds": [["counter_guest"], ["schnapps 1", "side tips or side toast"], ["side renovate or side scare"], ["counter_guest"], ["side encore or side juggle"], ["die or card server"], ["counter_guest"], ["schnapps 1", "upgrade"]], "schnapps_tiles": {"3": 2, "5": 1, "6": 2}, "monastery_length": 22, "monastery": {"3": "card barback", "5": "schnapps 1", "7": "card dishwasher", "9": "remove", "11": "card server", "13": "schnapps 1", "15": "card table", "17": "thalers 3", "19": "card brewer", "22": "card noble"}}, "sides": {"tips": {"source": "booklet", "confirmed": [], "cost": 1, "bonuses": ["thalers 2"]}, "toast": {"source": "booklet", "confirmed": [], "cost": 2, "bonuses": ["beer 3"]}, "renovate": {"source": "booklet", "confirmed": [], "cost": 5, "bonuses": ["upgrade", "card noble"]}, "scare": {"source": "booklet", "confirmed": [], "cost": 2, "bonuses": ["eject"]}, "encore": {"source": "booklet", "confirmed": [], "cost": 1, "bonuses": []}, "juggle": {"source": "booklet", "confirmed": [], "cost": 1, "bonuses": []}}, "reputation": {"source": "designed", "confirmed": [], "track": [1, 2, 3, 4, "schnapps 1", 5, 6, "signature", 7, "schnapps 1 or remove", 8, "card noble"]}, "start_cards": {"source": "booklet", "confirmed": [], "shown": 3, "cards": [["card server", "card table", "card brewer"], ["card bard", "card barback", "card brewer", "card server"], ["monastery 3", "dismiss", "dismiss"], ["schnapps 1", "upgrade table"], ["card bard", "card table", "upgrade storage", "beer 5"], ["card server", "upgrade server"], ["card dishwasher", "dismiss", "upgrade cashbox"]]}, "guest_book": {"source": "designed", "confirmed": ["row_bonus"], "row_bonus": "card noble", "columns": [{"costs": [3, 4], "cells": ["", "reputation 1", "card barback", "schnapps 1"]}, {"costs": [5], "cells": ["reputation 1", "card dishwasher", "schnapps 1", "card server"]}, {"costs": [6], "cells": ["card barback", "schnapps 1", "card server", "card table"]}, {"costs": [7, 8], "cells": ["reputation 1", "reputation 3", "card table", "card noble"]}]}}','12ca17b49af2289436f303e0166030a21e525d266e209267433801a8fd4071a0',1.79858437008798599239e+09,NULL,1);
INSERT INTO "deals" VALUES('99999999999999999999',1,1,'170141183460469231731687303715884105728','{"format": 1, "name": "reconstructed", "house_rules": [], "limits": {"source": "recalled", "confirmed": ["white_dice", "coloured_dice", "display", "schnapps_kept", "signature_tiles"], "white_dice": 4, "coloured_dice": 3, "display": 4, "guests_per_turn": [1, 1, 1, 1, 1], "noble_prices": [9, 14, 18], "schnapps_kept": 4, "signature_tiles": 40}, "starting_deck": {"source": "designed", "confirmed": ["cards"], "regulars": {"regular1": 3, "regular2": 4}, "cards": ["server", "table", "brewer"]}, "patrons": {"regular1": {"source": "recalled", "confirmed": [], "die": 1, "vp": 0}, "regular2": {"source": "recalled", "confirmed": [], "die": 2, "vp": 0}, "noble": {"source": "recalled", "confirmed": ["vp"], "die": 2, "vp": 10}}, "tavern_cards": {"bard": {"source": "designed", "confirmed": ["cost", "count", "module"], "cost": 1, "vp": 0, "count": 18, "module": 3}, "barback": {"source": "designed", "confirmed": [], "cost": 2, "vp": 0, "count": 16, "module": 1}, "dishwasher": {"source": "designed", "confirmed": ["cost"], "cost": 3, "vp": 1, "count": 16, "module": 1}, "server": {"source": "designed", "confirmed": [], "cost": 4, "vp": 1, "count": 16, "module": 1}, "table": {"source": "designed", "confirmed": [], "cost": 5, "vp": 2, "count": 16, "module": 1}, "brewer": {"source": "designed", "confirmed": [], "cost": 6, "vp": 2, "count": 16, "module": 1}}, "areas": {"safe": {"source": "designed", "confirmed": [], "gives": [2, 5], "cost": 6, "discount": 0}, "storage": {"source": "designed", "confirmed": ["gives"], "gives": [2, 5], "cost": 7, "discount": 0}, "barrel": {"source": "designed", "confirmed": ["gives"], "gives": [1, 2], "cost": 8, "discount": 0}, "cashbox": {"source": "designed", "confirmed": ["gives"], "gives": [1, 3], "cost": 10, "discount": 0}, "monk": {"source": "designed", "confirmed": [], "gives": [1, 2], "cost": 11, "discount": 0}, "dishwasher": {"source": "recalled", "confirmed": ["cost", "discount"], "gives": [0, 1], "cost": 9, "discount": 3}, "server": {"source": "recalled", "confirmed": ["gives"], "gives": [0, 1], "cost": 12, "discount": 4}, "table": {"source": "recalled", "confirmed": ["gives"], "gives": [3, 4], "cost": 15, "discount": 5}, "brewer": {"source": "recalled", "confirmed": ["gives"], "gives": [1, 2], "cost": 18, "discount": 6}}, "guests": {"peasant": {"source": "designed", "confirmed": [], "cost": 3, "die": 3, "vp": 1, "count": 8, "module": 1, "pile": true, "bonus": "", "name": null, "picture": null}, "shepherd": {"source": "designed", "confirmed": [], "cost": 4, "die": 4, "vp": 1, "count": 2, "module": 1, "pile": false, "bonus": "", "name": null, "picture": null}, "pedlar": {"source": "designed", "confirmed": [], "cost": 4, "die": 3, "vp": 1, "count": 2, "module": 1, "pile": false, "bonus": "thalers 2", "name": null, "picture": null}, "drayman": {"source": "designed", "confirmed": [], "cost": 4, "die": 3, "vp": 1, "count": 1, "module": 1, "pile": false, "bonus": "card barback", "name": null, "picture": null}, "watchman": {"source": "designed", "confirmed": [], "cost": 4, "die": 3, "vp": 1, "count": 2, "module": 1, "pile": false, "bonus": "remove", "name": null, "picture": null}, "miller": {"source": "designed", "confirmed": [], "cost": 5, "die": 5, "vp": 2, "count": 2, "module": 1, "pile": false, "bonus": "", "name": null, "picture": null}, "cook": {"source": "designed", "confirmed": [], "cost": 5, "die": 4, "vp": 2, "count": 2, "module": 1, "pile": false, "bonus": "card dishwasher", "name": null, "picture": null}, "pilgrim": {"source": "designed", "confirmed": [], "cost": 5, "die": 4, "vp": 2, "count": 2, "module": 1, "pile": false, "bonus": "monastery 1", "name": null, "picture": null}, "hunter": {"source": "designed", "confirmed": [], "cost": 5, "die": 4, "vp": 2, "count": 1, "module": 1, "pile": false, "bonus": "remove", "name": null, "picture": null}, "weaver": {"source": "designed", "confirmed": [], "cost": 5, "die": 4, "vp": 2, "count": 1, "module": 1, "pile": false, "bonus": "thalers 3", "name": null, "picture": null}, "smith": {"source": "designed", "confirmed": [], "cost": 6, "die": 6, "vp": 3, "count": 2, "module": 1, "pile": false, "bonus": "", "name": null, "picture": null}, "matchmaker": {"source": "designed", "confirmed": [], "cost": 6, "die": 4, "vp": 3, "count": 2, "module": 1, "pile": false, "bonus": "card server", "name": null, "picture": null}, "nun": {"source": "designed", "confirmed": [], "cost": 6, "die": 5, "vp": 3, "count": 1, "module": 1, "pile": false, "bonus": "monastery 2", "name": null, "picture": null}, "tailor": {"source": "designed", "confirmed": [], "cost": 6, "die": 5, "vp": 3, "count": 1, "module": 1, "pile": false, "bonus": "thalers 3", "name": null, "picture": null}, "bailiff": {"source": "designed", "confirmed": [], "cost": 6, "die": 5, "vp": 3, "count": 1, "module": 1, "pile": false, "bonus": "remove", "name": null, "picture": null}, "carpenter": {"source": "designed", "confirmed": [], "cost": 7, "die": 5, "vp": 4, "count": 2, "module": 1, "pile": false, "bonus": "card table", "name": null, "picture": null}, "merchant": {"source": "designed", "confirmed": [], "cost": 7, "die": 6, "vp": 4, "count": 2, "module": 1, "pile": false, "bonus": "thalers 4", "name": null, "picture": null}, "abbess": {"source": "designed", "confirmed": [], "cost": 7, "die": 6, "vp": 4, "count": 1, "module": 1, "pile": false, "bonus": "monastery 2", "name": null, "picture": null}, "maltster": {"source": "designed", "confirmed": [], "cost": 8, "die": 6, "vp": 4, "count": 2, "module": 1, "pile": false, "bonus": "card brewer", "name": null, "picture": null}, "goldsmith": {"source": "designed", "confirmed": [], "cost": 8, "die": 6, "vp": 5, "count": 1, "module": 1, "pile": false, "bonus": "thalers 5", "name": null, "picture": null}, "gossip": {"source": "designed", "confirmed": [], "cost": 4, "die": 3, "vp": 1, "count": 2, "module": 3, "pile": false, "bonus": "reputation 1", "name": null, "picture": null}, "herbalist": {"source": "designed", "confirmed": [], "cost": 4, "die": 3, "vp": 1, "count": 1, "module": 3, "pile": false, "bonus": "schnapps 1", "name": null, "picture": null}, "crier": {"source": "designed", "confirmed": [], "cost": 5, "die": 4, "vp": 2, "count": 2, "module": 3, "pile": false, "bonus": "reputation 2", "name": null, "picture": null}, "distiller": {"source": "designed", "confirmed": [], "cost": 5, "die": 4, "vp": 2, "count": 1, "module": 3, "pile": false, "bonus": "schnapps 1", "name": null, "picture": null}, "apothecary": {"source": "designed", "confirmed": [], "cost": 6, "die": 5, "vp": 3, "count": 1, "module": 3, "pile": false, "bonus": "schnapps 1", "name": null, "picture": null}, "poet": {"source": "designed", "confirmed": [], "cost": 6, "die": 5, "vp": 3, "count": 1, "module": 3, "pile": false, "bonus": "reputation 2", "name": null, "picture": null}, "chronicler": {"source": "designed", "confirmed": [], "cost": 7, "die": 6, "vp": 4, "count": 1, "module": 3, "pile": false, "bonus": "reputation 3", "name": null, "picture": null}, "herald": {"source": "designed", "confirmed": [], "cost": 8, "die": 6, "vp": 5, "count": 1, "module": 3, "pile": false, "bonus": "reputation 3", "name": null, "picture": null}}, "summer": {"source": "designed", "confirmed": [], "rounds": [["counter_guest"], ["card peasant or card barback"], ["die or card dishwasher"], ["counter_guest"], ["card table or card brewer"], ["die or card server"], ["counter_guest"], ["upgrade"]], "schnapps_tiles": {}, "monastery_length": 22, "monastery": {"3": "card barback", "5": "thalers 2", "7": "card dishwasher", "9": "remove", "11": "card server", "13": "thalers 3", "15": "card table", "17": "remove", "19": "card brewer", "22": "card noble"}}, "winter": {"source": "designed", "confirmed": ["schnapps_tiles"], "rounds": [["counter_guest"], ["schnapps 1", "side tips or side toast"], ["side renovate or side scare"], ["counter_guest"], ["side encore or side juggle"], ["die or card server"], ["counter_guest"], ["schnapps 1", "upgrade"]], "schnapps_tiles": {"3": 2, "5": 1, "6": 2}, "monastery_length": 22, "monastery": {"3": "card barback", "5": "schnapps 1", "7": "card dishwasher", "9": "remove", "11": "card server", "13": "schnapps 1", "15": "card table", "17": "thalers 3", "19": "card brewer", "22": "card noble"}}, "sides": {"tips": {"source": "booklet", "confirmed": [], "cost": 1, "bonuses": ["thalers 2"]}, "toast": {"source": "booklet", "confirmed": [], "cost": 2, "bonuses": ["beer 3"]}, "renovate": {"source": "booklet", "confirmed": [], "cost": 5, "bonuses": ["upgrade", "card noble"]}, "scare": {"source": "booklet", "confirmed": [], "cost": 2, "bonuses": ["eject"]}, "encore": {"source": "booklet", "confirmed": [], "cost": 1, "bonuses": []}, "juggle": {"source": "booklet", "confirmed": [], "cost": 1, "bonuses": []}}, "reputation": {"source": "designed", "confirmed": [], "track": [1, 2, 3, 4, "schnapps 1", 5, 6, "signature", 7, "schnapps 1 or remove", 8, "card noble"]}, "start_cards": {"source": "booklet", "confirmed": [], "shown": 3, "cards": [["card server", "card table", "card brewer"], ["card bard", "card barback", "card brewer", "card server"], ["monastery 3", "dismiss", "dismiss"], ["schnapps 1", "upgrade table"], ["card bard", "card table", "upgrade storage", "beer 5"], ["card server", "upgrade server"], ["card dishwasher", "dismiss", "upgrade cashbox"]]}, "guest_book": {"source": "designed", "confirmed": ["row_bonus"], "row_bonus": "card noble", "columns": [{"costs": [3, 4], "cells": ["", "reputation 1", "card barback", "schnapps 1"]}, {"costs": [5], "cells": ["reputation 1", "card dishwasher", "schnapps 1", "card server"]}, {"costs": [6], "cells": ["card barback", "schnapps 1", "card server", "card table"]}, {"costs": [7, 8], "cells": ["reputation 1", "reputation 3", "card table", "card noble"]}]}}','12ca17b49af2289436f303e0166030a21e525d266e209267433801a8fd4071a0',1.79858437125901103018e+09,NULL,0);
CREATE TABLE games (
	id VARCHAR(32) NOT NULL, 
	revision INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	moved DOUBLE NOT NULL, 
	finished BOOLEAN NOT NULL, 
	server_to_move BOOLEAN NOT NULL, 
	summary TEXT NOT NULL, 
	seating TEXT NOT NULL, 
	chat TEXT NOT NULL, 
	moves TEXT NOT NULL, gestures TEXT DEFAULT '[]' NOT NULL, proxies TEXT DEFAULT '' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('ffffffffffffffffffff',0,0,1.79858437008226871491e+09,1,0,'{"module": 1, "round": 8, "to_move": null, "scores": [28, 16], "winners": [0]}','{"chairs":[{"name":"Ada","member":0,"bot":null,"orders":{"draft":"ask","faces":[],"answers":[],"plan":[],"plan_round":0},"bot_played":false},{"name":null,"member":null,"bot":"easy","orders":{"draft":"ask","faces":[],"answers":[],"plan":[],"plan_round":0},"bot_played":false}],"tokens":["ffb304816a1090313e833215c08dae3d209cfad1ffd1f674f0909a2ae99e1394"],"invite":"5363f7c3e4df9e6f86281c029695c4d8a6ff9cf127ba6bc7c548c2a955f14cb3","revoked":0,"online":false,"hints":false,"known_deal":true,"own_rules":false,"hinted":[],"occasion":null,"rematch":null}','[]','keep
keep
draft 3
draft 2
draft 5
draft 3
draft 6
draft 5
draft 3
draft 2
place 5 monk
place 3 barrel
ready
place 6 cashbox
serve 3 barrel
pray
place 6 brewer
recruit peasant
serve 5 monk
end
place 5 cashbox
place 2 barrel
place 2 regular2
ready
pray
serve 2 regular2
serve 2 barrel
move 5 cashbox monk
end
choose card peasant
choose card barback
draft 6
draft 1
draft 4
draft 1
draft 5
draft 3
draft 1
draft 1
place 6 barrel
place 1 regular1
place 5 cashbox
ready
serve 1 regular1
serve 6 barrel
buy barback
place 5 monk
serve 5 cashbox
end
place 3 peasant
place 1 cashbox
place 1 barrel
ready
place 1 brewer
serve 3 peasant
move 1 cashbox brewer
buy dishwasher
move 1 barrel brewer
end
choose card dishwasher
choose card dishwasher
draft 5
draft 6
draft 2
draft 5
draft 4
draft 6
draft 5
draft 4
place 2 cashbox
place 4 monk
ready
place 4 monk
place 5 barrel
serve 4 monk
serve 2 cashbox
end
ready
place 4 monk
place 6 barrel
place 6 cashbox
recruit peasant
end
redraw
redraw
draft 1
draft 6
draft 1
draft 5
draft 6
draft 3
draft 4
draft 4
place 1 barrel
ready
move 1 barrel regular1
place 1 regular1
end
place 6 barrel
place 5 monk
place 3 peasant
ready
place 4 cashbox
serve 5 monk
serve 6 barrel
buy server
serve 3 peasant
buy dishwasher
end
choose card table
choose card brewer
draft 3
draft 4
draft 1
draft 3
draft 2
draft 3
draft 3
draft 2
place 1 barrel
place 2 regular2
place 6 cashbox
ready
serve 1 barrel
move 6 cashbox brewer
move 2 regular2 cashbox
recruit cook
buy barback
end
place 2 barrel
place 3 cashbox
place 4 monk
place 3 peasant
ready
serve 2 barrel
serve 3 peasant
buy dishwasher
buy barback
serve 3 cashbox
recruit peasant
serve 4 monk
end
choose card server
choose die
draft 2
draft 5
draft 6
draft 5
draft 1
draft 6
draft 5
draft 4
place 4 cashbox
place 5 monk
place 5 monk
place 2 barrel
place 1 brewer
ready
serve 5 monk
move 4 cashbox monk
move 5 monk cashbox
recruit peasant
serve 1 brewer
buy barback
serve 2 barrel
end
place 4 cook
place 6 brewer
place 3 monk
place 2 regular2
place 5 barrel
place 5 cashbox
ready
move 5 cashbox monk
move 5 barrel cashbox
serve 6 brewer
move 4 cook monk
recruit peasant
upgrade dishwasher 3
serve 2 regular2
buy dishwasher
move 3 monk cook
end
keep
redraw
draft 4
draft 2
draft 4
draft 5
draft 5
draft 3
draft 6
draft 5
place 4 brewer
place 4 barrel
place 5 cashbox
place 6 brewer
ready
serve 6 brewer
serve 5 cashbox
buy barback
move 4 barrel monk
pray
skip
move 4 brewer barrel
recruit peasant
end
place 3 cashbox
place 1 barrel
place 5 monk
ready
move 1 barrel regular1
recruit peasant
place 2 regular2
buy barback
serve 3 cashbox
place 5 barrel
serve 5 monk
end
choose upgrade storage
choose upgrade cashbox
draft 6
draft 5
draft 4
draft 2
draft 5
draft 3
draft 4
draft 5
ready
place 5 monk
remove peasant
buy barback
recruit shepherd
place 6 brewer
place 4 barrel
place 4 cashbox
end
place 3 cashbox
place 5 barrel
place 2 peasant
ready
move 5 barrel monk
move 2 peasant regular2
move 3 cashbox barrel
buy dishwasher
place 3 peasant
place 5 monk
end
','[]','');
INSERT INTO "games" VALUES('99999999999999999999',2,2,1.79858437127668070796e+09,0,0,'{"module": 1, "round": 1, "to_move": null, "scores": [5, 5], "winners": []}','{"chairs":[{"name":null,"member":null,"bot":null,"orders":{"draft":"ask","faces":[],"answers":[],"plan":[],"plan_round":0},"bot_played":false},{"name":"Ada","member":0,"bot":null,"orders":{"draft":"ask","faces":[],"answers":[],"plan":[],"plan_round":0},"bot_played":false}],"tokens":["ffb304816a1090313e833215c08dae3d209cfad1ffd1f674f0909a2ae99e1394","9e639ceb58ee74cfa8d8b30edb462b4a91378b75ea4464fbc69bf38da8a536d6"],"invite":"4bd709b267c1d238b12e6652dc24e4ce365e968b9361046e85636fe8c2d802ad","revoked":1,"online":true,"hints":false,"known_deal":false,"own_rules":false,"hinted":[],"occasion":null,"rematch":null}','[]','','[]','');
CREATE TABLE presence (
	game VARCHAR(32) NOT NULL, 
	member INTEGER NOT NULL, 
	process VARCHAR(32) NOT NULL, 
	connected BOOLEAN NOT NULL, 
	seen DOUBLE NOT NULL, looking BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (game, member, process)
);
CREATE TABLE server_values (
	name VARCHAR(32) NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "server_values" VALUES('push_key','KEY OF THE TEST');
CREATE TABLE subscriptions (
	game VARCHAR(32) NOT NULL, 
	device VARCHAR(64) NOT NULL, 
	member INTEGER NOT NULL, 
	subscription TEXT NOT NULL, 
	renewed DOUBLE NOT NULL, 
	PRIMARY KEY (game, device)
);
INSERT INTO "subscriptions" VALUES('99999999999999999999','bb78369fea655ddced99ecb175cbb68ba094399f004935ca9c89f14bc75fa278',0,'{"endpoint":"https://push.example.org/frozen","p256dh":"BD0a0EpD_F-vqLB-s67U__56a9B9znhADwqzRHKTfaOft21lhEIyrcMe2Ymvz4oHkcNWdYEkdmeTMTQbMgEa1Xs","auth":"msz04jUTu5i_r9Q7hVo26g","language":"pl"}',1.79858437154036092755e+09);
CREATE INDEX deals_by_client ON deals (client, created);
CREATE INDEX games_for_the_server ON games (server_to_move);
CREATE INDEX presence_by_process ON presence (process);
CREATE INDEX subscriptions_by_device ON subscriptions (device);
COMMIT;
