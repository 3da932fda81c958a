BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('7');
CREATE TABLE analyses (
	game VARCHAR(32) NOT NULL, 
	edition TEXT NOT NULL, 
	content TEXT NOT NULL, 
	PRIMARY KEY (game)
);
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
INSERT INTO "deals" VALUES('77777777777777777777',1,1,'170141183460469231731687303715884105728','{"format": 1, "name": "reconstructed", "house_rules": [], "limits": {"source": "recalled", "confirmed": ["white_dice", "coloured_dice", "display", "schnapps_kept", "signature_tiles"], "white_dice": 4, "coloured_dice": 3, "display": 4, "guests_per_turn": [1, 1, 1, 1, 1], "noble_prices": [9, 14, 18], "schnapps_kept": 4, "signature_tiles": 40}, "starting_deck": {"source": "designed", "confirmed": ["cards"], "regulars": {"regular1": 3, "regular2": 4}, "cards": ["server", "table", "brewer"]}, "patrons": {"regular1": {"source": "recalled", "confirmed": [], "die": 1, "vp": 0}, "regular2": {"source": "recalled", "confirmed": [], "die": 2, "vp": 0}, "noble": {"source": "recalled", "confirmed": ["vp"], "die": 2, "vp": 10}}, "tavern_cards": {"bard": {"source": "designed", "confirmed": ["cost", "count", "module"], "cost": 1, "vp": 0, "count": 18, "module": 3}, "barback": {"source": "designed", "confirmed": [], "cost": 2, "vp": 0, "count": 16, "module": 1}, "dishwasher": {"source": "designed", "confirmed": ["cost"], "cost": 3, "vp": 1, "count": 16, "module": 1}, "server": {"source": "designed", "confirmed": [], "cost": 4, "vp": 1, "count": 16, "module": 1}, "table": {"source": "designed", "confirmed": [], "cost": 5, "vp": 2, "count": 16, "module": 1}, "brewer": {"source": "designed", "confirmed": [], "cost": 6, "vp": 2, "count": 16, "module": 1}}, "areas": {"safe": {"source": "designed", "confirmed": [], "gives": [2, 5], "cost": 6, "discount": 0}, "storage": {"source": "designed", "confirmed": ["gives"], "gives": [2, 5], "cost": 7, "discount": 0}, "barrel": {"source": "designed", "confirmed": ["gives"], "gives": [1, 2], "cost": 8, "discount": 0}, "cashbox": {"source": "designed", "confirmed": ["gives"], "gives": [1, 3], "cost": 10, "discount": 0}, "monk": {"source": "designed", "confirmed": [], "gives": [1, 2], "cost": 11, "discount": 0}, "dishwasher": {"source": "recalled", "confirmed": ["cost", "discount"], "gives": [0, 1], "cost": 9, "discount": 3}, "server": {"source": "recalled", "confirmed": ["gives"], "gives": [0, 1], "cost": 12, "discount": 4}, "table": {"source": "recalled", "confirmed": ["gives"], "gives": [3, 4], "cost": 15, "discount": 5}, "brewer": {"source": "recalled", "confirmed": ["gives"], "gives": [1, 2], "cost": 18, "discount": 6}}, "guests": {"peasant": {"source": "designed", "confirmed": [], "cost": 3, "die": 3, "vp": 1, "count": 8, "module": 1, "pile": true, "bonus": "", "name": null, "picture": null}, "shepherd": {"source": "designed", "confirmed": [], "cost": 4, "die": 4, "vp": 1, "count": 2, "module": 1, "pile": false, "bonus": "", "name": null, "picture": null}, "pedlar": {"source": "designed", "confirmed": [], "cost": 4, "die": 3, "vp": 1, "count": 2, "module": 1, "pile": false, "bonus": "thalers 2", "name": null, "picture": null}, "drayman": {"source": "designed", "confirmed": [], "cost": 4, "die": 3, "vp": 1, "count": 1, "module": 1, "pile": false, "bonus": "card barback", "name": null, "picture": null}, "watchman": {"source": "designed", "confirmed": [], "cost": 4, "die": 3, "vp": 1, "count": 2, "module": 1, "pile": false, "bonus": "remove", "name": null, "picture": null}, "miller": {"source": "designed", "confirmed": [], "cost": 5, "die": 5, "vp": 2, "count": 2, "module": 1, "pile": false, "bonus": "", "name": null, "picture": null}, "cook": {"source": "designed", "confirmed": [], "cost": 5, "die": 4, "vp": 2, "count": 2, "module": 1, "pile": false, "bonus": "card dishwasher", "name": null, "picture": null}, "pilgrim": {"source": "designed", "confirmed": [], "cost": 5, "die": 4, "vp": 2, "count": 2, "module": 1, "pile": false, "bonus": "monastery 1", "name": null, "picture": null}, "hunter": {"source": "designed", "confirmed": [], "cost": 5, "die": 4, "vp": 2, "count": 1, "module": 1, "pile": false, "bonus": "remove", "name": null, "picture": null}, "weaver": {"source": "designed", "confirmed": [], "cost": 5, "die": 4, "vp": 2, "count": 1, "module": 1, "pile": false, "bonus": "thalers 3", "name": null, "picture": null}, "smith": {"source": "designed", "confirmed": [], "cost": 6, "die": 6, "vp": 3, "count": 2, "module": 1, "pile": false, "bonus": "", "name": null, "picture": null}, "matchmaker": {"source": "designed", "confirmed": [], "cost": 6, "die": 4, "vp": 3, "count": 2, "module": 1, "pile": false, "bonus": "card server", "name": null, "picture": null}, "nun": {"source": "designed", "confirmed": [], "cost": 6, "die": 5, "vp": 3, "count": 1, "module": 1, "pile": false, "bonus": "monastery 2", "name": null, "picture": null}, "tailor": {"source": "designed", "confirmed": [], "cost": 6, "die": 5, "vp": 3, "count": 1, "module": 1, "pile": false, "bonus": "thalers 3", "name": null, "picture": null}, "bailiff": {"source": "designed", "confirmed": [], "cost": 6, "die": 5, "vp": 3, "count": 1, "module": 1, "pile": false, "bonus": "remove", "name": null, "picture": null}, "carpenter": {"source": "designed", "confirmed": [], "cost": 7, "die": 5, "vp": 4, "count": 2, "module": 1, "pile": false, "bonus": "card table", "name": null, "picture": null}, "merchant": {"source": "designed", "confirmed": [], "cost": 7, "die": 6, "vp": 4, "count": 2, "module": 1, "pile": false, "bonus": "thalers 4", "name": null, "picture": null}, "abbess": {"source": "designed", "confirmed": [], "cost": 7, "die": 6, "vp": 4, "count": 1, "module": 1, "pile": false, "bonus": "monastery 2", "name": null, "picture": null}, "maltster": {"source": "designed", "confirmed": [], "cost": 8, "die": 6, "vp": 4, "count": 2, "module": 1, "pile": false, "bonus": "card brewer", "name": null, "picture": null}, "goldsmith": {"source": "designed", "confirmed": [], "cost": 8, "die": 6, "vp": 5, "count": 1, "module": 1, "pile": false, "bonus": "thalers 5", "name": null, "picture": null}, "gossip": {"source": "designed", "confirmed": [], "cost": 4, "die": 3, "vp": 1, "count": 2, "module": 3, "pile": false, "bonus": "reputation 1", "name": null, "picture": null}, "herbalist": {"source": "designed", "confirmed": [], "cost": 4, "die": 3, "vp": 1, "count": 1, "module": 3, "pile": false, "bonus": "schnapps 1", "name": null, "picture": null}, "crier": {"source": "designed", "confirmed": [], "cost": 5, "die": 4, "vp": 2, "count": 2, "module": 3, "pile": false, "bonus": "reputation 2", "name": null, "picture": null}, "distiller": {"source": "designed", "confirmed": [], "cost": 5, "die": 4, "vp": 2, "count": 1, "module": 3, "pile": false, "bonus": "schnapps 1", "name": null, "picture": null}, "apothecary": {"source": "designed", "confirmed": [], "cost": 6, "die": 5, "vp": 3, "count": 1, "module": 3, "pile": false, "bonus": "schnapps 1", "name": null, "picture": null}, "poet": {"source": "designed", "confirmed": [], "cost": 6, "die": 5, "vp": 3, "count": 1, "module": 3, "pile": false, "bonus": "reputation 2", "name": null, "picture": null}, "chronicler": {"source": "designed", "confirmed": [], "cost": 7, "die": 6, "vp": 4, "count": 1, "module": 3, "pile": false, "bonus": "reputation 3", "name": null, "picture": null}, "herald": {"source": "designed", "confirmed": [], "cost": 8, "die": 6, "vp": 5, "count": 1, "module": 3, "pile": false, "bonus": "reputation 3", "name": null, "picture": null}}, "summer": {"source": "designed", "confirmed": [], "rounds": [["counter_guest"], ["card peasant or card barback"], ["die or card dishwasher"], ["counter_guest"], ["card table or card brewer"], ["die or card server"], ["counter_guest"], ["upgrade"]], "schnapps_tiles": {}, "monastery_length": 22, "monastery": {"3": "card barback", "5": "thalers 2", "7": "card dishwasher", "9": "remove", "11": "card server", "13": "thalers 3", "15": "card table", "17": "remove", "19": "card brewer", "22": "card noble"}}, "winter": {"source": "designed", "confirmed": ["schnapps_tiles"], "rounds": [["counter_guest"], ["schnapps 1", "side tips or side toast"], ["side renovate or side scare"], ["counter_guest"], ["side encore or side juggle"], ["die or card server"], ["counter_guest"], ["schnapps 1", "upgrade"]], "schnapps_tiles": {"3": 2, "5": 1, "6": 2}, "monastery_length": 22, "monastery": {"3": "card barback", "5": "schnapps 1", "7": "card dishwasher", "9": "remove", "11": "card server", "13": "schnapps 1", "15": "card table", "17": "thalers 3", "19": "card brewer", "22": "card noble"}}, "sides": {"tips": {"source": "booklet", "confirmed": [], "cost": 1, "bonuses": ["thalers 2"]}, "toast": {"source": "booklet", "confirmed": [], "cost": 2, "bonuses": ["beer 3"]}, "renovate": {"source": "booklet", "confirmed": [], "cost": 5, "bonuses": ["upgrade", "card noble"]}, "scare": {"source": "booklet", "confirmed": [], "cost": 2, "bonuses": ["eject"]}, "encore": {"source": "booklet", "confirmed": [], "cost": 1, "bonuses": []}, "juggle": {"source": "booklet", "confirmed": [], "cost": 1, "bonuses": []}}, "reputation": {"source": "designed", "confirmed": [], "track": [1, 2, 3, 4, "schnapps 1", 5, 6, "signature", 7, "schnapps 1 or remove", 8, "card noble"]}, "start_cards": {"source": "booklet", "confirmed": [], "shown": 3, "cards": [["card server", "card table", "card brewer"], ["card bard", "card barback", "card brewer", "card server"], ["monastery 3", "dismiss", "dismiss"], ["schnapps 1", "upgrade table"], ["card bard", "card table", "upgrade storage", "beer 5"], ["card server", "upgrade server"], ["card dishwasher", "dismiss", "upgrade cashbox"]]}, "guest_book": {"source": "designed", "confirmed": ["row_bonus"], "row_bonus": "card noble", "columns": [{"costs": [3, 4], "cells": ["", "reputation 1", "card barback", "schnapps 1"]}, {"costs": [5], "cells": ["reputation 1", "card dishwasher", "schnapps 1", "card server"]}, {"costs": [6], "cells": ["card barback", "schnapps 1", "card server", "card table"]}, {"costs": [7, 8], "cells": ["reputation 1", "reputation 3", "card table", "card noble"]}]}}','12ca17b49af2289436f303e0166030a21e525d266e209267433801a8fd4071a0',1.79890296998629570009e+09,NULL,0);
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
	moves TEXT NOT NULL, gestures TEXT DEFAULT '[]' NOT NULL, proxies TEXT DEFAULT '' NOT NULL, private TEXT DEFAULT '' NOT NULL, clock TEXT DEFAULT '' NOT NULL, deadline DOUBLE DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('77777777777777777777',20,17,1.79890297009993815422e+09,0,0,'{"module": 1, "round": 1, "to_move": 0, "deciders": [0], "scores": [5, 5, 5], "winners": []}','{"chairs": [{"name": "Ada", "member": 0, "bot": null, "orders": {"draft": "ask", "faces": [], "answers": []}, "bot_played": false, "resigned": false, "asked": null, "uses_page": false}, {"name": "Bob", "member": 1, "bot": null, "orders": {"draft": "ask", "faces": [], "answers": []}, "bot_played": false, "resigned": false, "asked": null, "uses_page": false}, {"name": "Cy", "member": 2, "bot": "normal", "orders": {"draft": "ask", "faces": [], "answers": []}, "bot_played": false, "resigned": true, "asked": null, "uses_page": false}], "tokens": ["ffb304816a1090313e833215c08dae3d209cfad1ffd1f674f0909a2ae99e1394", "397cf0024ae2f90bf3d1b338aeb1b9985be0a5a926f5a0aa615ea3a3167460f2", "ddab6e08c3c728041d8bd75c6517f18687e37b57efa3b989cc89c78cceaaa5d8"], "invite": "81448e536d94e2b807ec54b9306a1214af884cdd250d687f66fe856aa320d7f9", "revoked": 0, "online": true, "hints": false, "pace": {"kind": "days", "days": 3}, "known_deal": false, "own_rules": false, "hinted": [], "occasion": null, "rematch": null, "before_house_rules": null, "deal": 0, "departed": [], "abandon_votes": [0], "abandoned": false}','[]','redraw
redraw
redraw
draft 5
draft 5
draft 6
draft 6
draft 2
draft 3
draft 3
draft 5
draft 1
draft 1
draft 3
draft 1
','[]','','{"early":{"1":{"decision":"1:turn","moves":["ready","end"],"complete":true,"effects":["a683096011db","a683096011db"],"guests":{"miller":false,"watchman":false,"shepherd":false,"pilgrim":false,"peasant":false},"taps":[],"if_changed":"leave_out","second_choice":"peasant","interruption":null}},"changes":{"1":1}}','{"used":{"0":0.0,"1":0.0,"2":0.0},"missed":{"0":0,"1":0,"2":0},"wait":{"seat":0,"decision":"1:turn","since":5.0,"deadline":259205.0,"is_over":false}}',259205.0);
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
CREATE TABLE subscriptions (
	game VARCHAR(32) NOT NULL, 
	device VARCHAR(64) NOT NULL, 
	member INTEGER NOT NULL, 
	subscription TEXT NOT NULL, 
	renewed DOUBLE NOT NULL, 
	PRIMARY KEY (game, device)
);
CREATE TABLE uptime (
	id INTEGER NOT NULL, 
	seconds DOUBLE NOT NULL, 
	seen DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "uptime" VALUES(1,0.0,0.0);
CREATE INDEX deals_by_client ON deals (client, created);
CREATE INDEX games_for_the_server ON games (server_to_move);
CREATE INDEX presence_by_process ON presence (process);
CREATE INDEX subscriptions_by_device ON subscriptions (device);
CREATE INDEX games_by_deadline ON games (deadline);
COMMIT;
