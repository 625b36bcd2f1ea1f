-- The games of the first sample, as format 18 stores them. Never edit it.
PRAGMA application_id = 1114990402;
PRAGMA user_version = 18;
BEGIN TRANSACTION;
CREATE TABLE albums (
    user_id INTEGER NOT NULL,
    kind    TEXT NOT NULL,  -- beetle, computer, title or month
    item    TEXT NOT NULL,  -- the species, the level or the game
    times   INTEGER NOT NULL,
    PRIMARY KEY (user_id, kind, item)
) WITHOUT ROWID;
CREATE TABLE alerted (
    alert_id INTEGER NOT NULL REFERENCES alerts ON DELETE CASCADE,
    user_id  INTEGER NOT NULL,
    PRIMARY KEY (alert_id, user_id)
) WITHOUT ROWID;
CREATE TABLE alerts (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused: its nonce is made from it
    session_id   INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    kind         TEXT NOT NULL,
    due_at       REAL,                        -- when to look at it next. NULL once it is done with
    is_addressed INTEGER NOT NULL DEFAULT 0,  -- its people have been chosen
    attempted_at REAL                         -- when it first left, unless it is known not to have arrived
);
CREATE TABLE bars (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    until    REAL NOT NULL,  -- infinite for good
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
CREATE TABLE champion_roles (
    guild_id INTEGER PRIMARY KEY,
    role_id  INTEGER NOT NULL,
    trouble  TEXT  -- why it has been switched off
);
CREATE TABLE chats (
    guild_id INTEGER NOT NULL,
    home_id  INTEGER NOT NULL,  -- 0 for a server
    had_bot  INTEGER NOT NULL,
    used_at  REAL NOT NULL,
    PRIMARY KEY (guild_id, home_id)
) WITHOUT ROWID;
CREATE TABLE departures (
    guild_id INTEGER PRIMARY KEY,
    at       REAL NOT NULL
);
INSERT INTO "departures" VALUES(77,1767225600.0);
CREATE TABLE family (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused: buttons carry it
    user_id    INTEGER NOT NULL,
    guest_name TEXT NOT NULL,
    session_id INTEGER NOT NULL,  -- their latest game, to put them in order
    species    INTEGER,
    colour     INTEGER, explained TEXT NOT NULL DEFAULT '',
    UNIQUE (user_id, guest_name)
);
INSERT INTO "family" VALUES(1,1456074443980800015,'Tot',2,NULL,NULL,'');
CREATE TABLE family_tallies (
    guest_id   INTEGER NOT NULL REFERENCES family ON DELETE CASCADE,
    game       TEXT NOT NULL,
    played     INTEGER NOT NULL,
    guest_wins INTEGER NOT NULL,
    own_wins   INTEGER NOT NULL,  -- of the person whose guest it is
    PRIMARY KEY (guest_id, game)
) WITHOUT ROWID;
INSERT INTO "family_tallies" VALUES(1,'beetle',2,1,0);
CREATE TABLE firsts (
    person_id  INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    kind       TEXT NOT NULL,  -- as in albums
    item       TEXT NOT NULL,
    session_id INTEGER REFERENCES sessions ON DELETE CASCADE,
    round      INTEGER,
    seat       INTEGER,
    month      TEXT,           -- its first date, for a month's champion, who has no session
    PRIMARY KEY (person_id, kind, item)
) WITHOUT ROWID;
CREATE TABLE followers (
    guild_id  INTEGER NOT NULL,
    origin_id INTEGER NOT NULL,  -- the weekly contest's, or 0 for any game that wants players
    user_id   INTEGER NOT NULL,
    missed    INTEGER NOT NULL DEFAULT 0,  -- weeks in a row
    told_at   REAL,
    PRIMARY KEY (guild_id, origin_id, user_id)
) WITHOUT ROWID;
CREATE TABLE guests (
    session_id INTEGER NOT NULL,
    seat       INTEGER NOT NULL,
    guest_name TEXT NOT NULL,
    PRIMARY KEY (session_id, seat),
    FOREIGN KEY (session_id, seat) REFERENCES seats ON DELETE CASCADE
) WITHOUT ROWID;
INSERT INTO "guests" VALUES(2,1,'Tot');
CREATE TABLE heartbeats (
    shard_id INTEGER PRIMARY KEY,
    at       REAL NOT NULL
);
INSERT INTO "heartbeats" VALUES(0,1767225600.0);
CREATE TABLE introductions (
    place_id   INTEGER NOT NULL,  -- as channel_id in sessions
    channel_id INTEGER NOT NULL,
    at         REAL NOT NULL,
    PRIMARY KEY (place_id, channel_id)
) WITHOUT ROWID;
CREATE TABLE invitations (
    session_id INTEGER NOT NULL,
    seat       INTEGER NOT NULL,
    PRIMARY KEY (session_id, seat),
    FOREIGN KEY (session_id, seat) REFERENCES seats ON DELETE CASCADE
) WITHOUT ROWID;
CREATE TABLE kept_beetles (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused: buttons carry it
    user_id    INTEGER NOT NULL,
    design     TEXT NOT NULL,  -- JSON
    part_table TEXT NOT NULL,
    is_pinned  INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "kept_beetles" VALUES(1,1456074443980800015,'[6,9,0,2,5,6,6,1]','bille',1);
CREATE TABLE leftovers (
    message_id INTEGER PRIMARY KEY,
    session_id INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE
);
CREATE TABLE log (
    session_id INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    version    INTEGER NOT NULL,
    step       INTEGER NOT NULL,
    seat       INTEGER,
    action     TEXT NOT NULL,
    chance     TEXT NOT NULL,
    events     TEXT NOT NULL,
    PRIMARY KEY (session_id, version, step)
);
INSERT INTO "log" VALUES(1,2,0,1,'{"do":"accept","set_up":"quick"}','[2,54,1,2]','[{"type":"began","position":{"field":{"length":8,"goal":3,"wing":2},"phase":"draft","turn":"red","starter":"red","pool":[{"id":"zip","speed":4,"strength":2,"kick":2},{"id":"fizz","speed":4,"strength":4,"kick":1},{"id":"pip","speed":3,"strength":2,"kick":3},{"id":"moss","speed":3,"strength":4,"kick":2},{"id":"hop","speed":2,"strength":1,"kick":5},{"id":"tusk","speed":2,"strength":4,"kick":3},{"id":"ember","speed":2,"strength":3,"kick":4},{"id":"grom","speed":2,"strength":5,"kick":2},{"id":"bram","speed":3,"strength":5,"kick":1},{"id":"wump","speed":1,"strength":5,"kick":5}]}},{"type":"played","action":{"do":"pick","who":"wump"}},{"type":"picked","team":"red","who":"wump"},{"type":"played","action":{"do":"pick","who":"grom"}},{"type":"picked","team":"blue","who":"grom"},{"type":"played","action":{"do":"pick","who":"bram"}},{"type":"picked","team":"red","who":"bram"},{"type":"played","action":{"do":"pick","who":"hop"}},{"type":"picked","team":"blue","who":"hop"},{"type":"played","action":{"do":"pick","who":"ember"}},{"type":"picked","team":"red","who":"ember"},{"type":"played","action":{"do":"pick","who":"moss"}},{"type":"picked","team":"blue","who":"moss"},{"type":"played","action":{"do":"pick","who":"tusk"}},{"type":"picked","team":"red","who":"tusk"},{"type":"played","action":{"do":"pick","who":"pip"}},{"type":"picked","team":"blue","who":"pip"},{"type":"played","action":{"do":"pick","who":"zip"}},{"type":"picked","team":"red","who":"zip"},{"type":"played","action":{"do":"pick","who":"fizz"}},{"type":"picked","team":"blue","who":"fizz"},{"type":"played","action":{"do":"line_up","at":{"bram":[3.5,7.5],"wump":[3.5,6.5],"tusk":[2.6339745962155616,6.0],"ember":[4.366025403784438,6.0],"zip":[3.5,5.5]}}},{"type":"lined_up","team":"red","at":{"bram":[3.5,7.5],"wump":[3.5,6.5],"tusk":[2.6339745962155616,6.0],"ember":[4.366025403784438,6.0],"zip":[3.5,5.5]}},{"type":"played","action":{"do":"line_up","at":{"grom":[3.5,0.5],"moss":[3.5,1.5],"fizz":[2.6339745962155616,2.0],"pip":[4.366025403784438,2.0],"hop":[3.5,2.5]}}},{"type":"lined_up","team":"blue","at":{"grom":[3.5,0.5],"moss":[3.5,1.5],"fizz":[2.6339745962155616,2.0],"pip":[4.366025403784438,2.0],"hop":[3.5,2.5]}},{"type":"played","action":{"do":"place_ball","at":[6.5,5.0]}},{"type":"ball_placed","at":[6.5,5.0]}]');
INSERT INTO "log" VALUES(1,3,0,1,'{"do":"move","who":"ember","flips":[115.10821772367902,115.10821772367902]}','[]','[{"type":"played","action":{"do":"move","who":"ember","flips":[115.10821772367902,115.10821772367902]}},{"type":"moved","who":"ember","path":[[4.366025403784438,6.0],[5.271533352112901,5.575670699204053],[6.177041300441364,5.151341398408105]],"rest":[5.594492051671536,5.424329300795946],"hit_ball":true}]');
INSERT INTO "log" VALUES(1,4,0,1,'{"do":"kick","flips":[192.81664764899747,192.81664764899745,192.8166476489974,192.81664764899745]}','[344.17233788012976,341.21789534136576]','[{"type":"played","action":{"do":"kick","flips":[192.81664764899747,192.81664764899745,192.8166476489974,192.81664764899745]}},{"type":"kicked","who":"ember","path":[[6.5,5.0],[6.278168175960047,4.024915059165045],[6.056336351920095,3.04983011833009],[5.834504527880143,2.074745177495135],[5.6126727038401905,1.09966023666018]],"stop":"free"},{"type":"crawled","arrow":344.17233788012976,"path":[[5.6126727038401905,1.09966023666018],[5.339927934447346,2.0617466624914793]],"stop":"character"},{"type":"crawled","arrow":341.21789534136576,"path":[[5.339927934447346,2.0617466624914793],[5.017957924381634,3.008496530523308]],"stop":"free"}]');
INSERT INTO "log" VALUES(1,5,0,1,'{"do":"move","who":"zip","flips":[148.6479794365852,148.64797943658522]}','[]','[{"type":"played","action":{"do":"move","who":"zip","flips":[148.6479794365852,148.64797943658522]}},{"type":"moved","who":"zip","path":[[3.5,5.5],[4.020294686543419,4.646013209027982],[4.5405893730868385,3.7920264180559644]],"rest":[4.497663237838215,3.862483321495326],"hit_ball":true}]');
INSERT INTO "log" VALUES(1,6,0,1,'{"do":"kick","flips":[150.0,197.96037022305626]}','[84.97731230547643]','[{"type":"played","action":{"do":"kick","flips":[150.0,197.96037022305626]}},{"type":"kicked","who":"zip","path":[[5.017957924381634,3.008496530523308],[5.517957924381634,2.142471126738869],[5.2095988212180036,1.191201100144884]],"stop":"free"},{"type":"crawled","arrow":84.97731230547643,"path":[[5.2095988212180036,1.191201100144884],[6.205758929718349,1.2787513042142076]],"stop":"free"}]');
INSERT INTO "log" VALUES(1,8,0,1,'{"do":"move","who":"wump","flips":[152.6058762141215]}','[]','[{"type":"played","action":{"do":"move","who":"wump","flips":[152.6058762141215]}},{"type":"moved","who":"wump","path":[[3.5,6.5],[3.9601087286535277,5.612137421772472]],"rest":[3.9601087286535277,5.612137421772472]}]');
INSERT INTO "log" VALUES(1,10,0,1,'{"do":"move","who":"bram","flips":[90.0]}','[]','[{"type":"played","action":{"do":"move","who":"bram","flips":[90.0]}},{"type":"moved","who":"bram","path":[[3.5,7.5],[4.5,7.5]],"rest":[4.5,7.5]}]');
INSERT INTO "log" VALUES(1,11,0,1,'{"do":"move","who":"tusk","flips":[172.8912620282393,135.49944360809673]}','[]','[{"type":"played","action":{"do":"move","who":"tusk","flips":[172.8912620282393,135.49944360809673]}},{"type":"moved","who":"tusk","path":[[2.6339745962155616,6.0],[2.7577274084668915,5.007686923667793],[3.4586435990165425,4.294443280986441]],"rest":[3.4586435990165425,4.294443280986441]},{"type":"turn_passed","to":"blue"}]');
INSERT INTO "log" VALUES(1,12,0,0,'{"do":"move","who":"pip","flips":[59.87613721489897,102.89233502047345,168.01322968964388]}','[]','[{"type":"played","action":{"do":"move","who":"pip","flips":[59.87613721489897,102.89233502047345,168.01322968964388]}},{"type":"moved","who":"pip","path":[[4.366025403784438,2.0],[5.230967878043541,2.501871015523453],[6.205758929718349,2.2787513042142074],[6.413444759107248,1.3005557224050044]],"rest":[7.200292886355628,1.38316494841552],"hit_ball":true}]');
INSERT INTO "log" VALUES(1,13,0,0,'{"do":"kick","flips":[336.14543388415063,336.14543388415063,6.1454338841506395]}','[166.68264881340772]','[{"type":"played","action":{"do":"kick","flips":[336.14543388415063,336.14543388415063,6.1454338841506395]}},{"type":"kicked","who":"pip","path":[[6.205758929718349,1.2787513042142076],[5.801342446994231,2.1933262374487965],[5.396925964270113,3.1079011706833857],[5.503978483139171,4.102154537891056]],"stop":"free"},{"type":"crawled","arrow":166.68264881340772,"path":[[5.503978483139171,4.102154537891056],[5.734322922724039,3.1290453769269155]],"stop":"free"}]');
INSERT INTO "log" VALUES(1,14,0,0,'{"do":"move","who":"hop","flips":[74.27610570285465,74.27610570285465]}','[]','[{"type":"played","action":{"do":"move","who":"hop","flips":[74.27610570285465,74.27610570285465]}},{"type":"moved","who":"hop","path":[[3.5,2.5],[4.4625788130862425,2.771001897774686],[5.425157626172485,3.0420037955493724]],"rest":[4.7717441096377975,2.8580434791522284],"hit_ball":true}]');
INSERT INTO "log" VALUES(1,15,0,0,'{"do":"kick","flips":[2.3734373917908416]}','[162.8566392635347]','[{"type":"played","action":{"do":"kick","flips":[2.3734373917908416]}},{"type":"kicked","who":"hop","path":[[5.734322922724039,3.1290453769269155],[5.775735373658833,4.1281875134158]],"stop":"free"},{"type":"crawled","arrow":162.8566392635347,"path":[[5.775735373658833,4.1281875134158],[6.070498946938011,3.1726172983778413]],"stop":"free"}]');
INSERT INTO "log" VALUES(1,16,0,0,'{"do":"move","who":"moss","flips":[72.86525246887298,72.865252468873,31.321853184202624]}','[]','[{"type":"played","action":{"do":"move","who":"moss","flips":[72.86525246887298,72.865252468873,31.321853184202624]}},{"type":"moved","who":"moss","path":[[3.5,1.5],[4.455614515692433,1.794619920232688],[5.411229031384867,2.0892398404653756],[5.931074004624715,2.9435004586594147]],"rest":[5.596268239858359,2.292216687029386],"hit_ball":true}]');
INSERT INTO "log" VALUES(1,17,0,0,'{"do":"kick","flips":[328.6880283191742]}','[93.2430570175705]','[{"type":"played","action":{"do":"kick","flips":[328.6880283191742]}},{"type":"kicked","who":"moss","path":[[6.070498946938011,3.1726172983778413],[5.550801311288752,4.026967558810043]],"stop":"free"},{"type":"crawled","arrow":93.2430570175705,"path":[[5.550801311288752,4.026967558810043],[6.5,3.973183543185502]],"stop":"edge"}]');
INSERT INTO "log" VALUES(1,19,0,0,'{"do":"move","who":"grom","flips":[90.0]}','[]','[{"type":"played","action":{"do":"move","who":"grom","flips":[90.0]}},{"type":"moved","who":"grom","path":[[3.5,0.5],[4.5,0.5000000000000001]],"rest":[4.5,0.5000000000000001]}]');
INSERT INTO "log" VALUES(1,20,0,0,'{"do":"move","who":"fizz","flips":[45.01853370014398,45.01853370014398]}','[]','[{"type":"played","action":{"do":"move","who":"fizz","flips":[45.01853370014398,45.01853370014398]}},{"type":"moved","who":"fizz","path":[[2.6339745962155616,2.0],[3.34131007112653,2.706878013473665],[4.048645546037498,3.41375602694733]],"rest":[3.7903277629272467,3.155605308021661],"hit":["hop","zip"]}]');
INSERT INTO "log" VALUES(1,21,0,0,'{"do":"tackle","whom":"zip","flips":[56.83559461396475]}','[]','[{"type":"played","action":{"do":"tackle","whom":"zip","flips":[56.83559461396475]}},{"type":"pushed","who":"fizz","whom":"zip","path":[[4.497663237838215,3.862483321495326],[5.334767559738038,4.409526605209363]],"rest":[5.334767559738038,4.409526605209363]},{"type":"turn_passed","to":"red"}]');
INSERT INTO "log" VALUES(1,22,0,1,'{"do":"move","who":"ember","flips":[148.03603582133604]}','[]','[{"type":"played","action":{"do":"move","who":"ember","flips":[148.03603582133604]}},{"type":"moved","who":"ember","path":[[5.594492051671536,5.424329300795946],[6.123877836596128,4.5759480829936106]],"rest":[6.191942843218845,4.924551394311401],"hit":["zip"],"hit_ball":true}]');
INSERT INTO "log" VALUES(1,23,0,1,'{"do":"kick","flips":[182.92098303356772]}','[65.25535079995969]','[{"type":"played","action":{"do":"kick","flips":[182.92098303356772]}},{"type":"kicked","who":"ember","path":[[6.5,3.973183543185502],[6.449041309302277,2.9744827812741206]],"stop":"free"},{"type":"crawled","arrow":65.25535079995969,"path":[[6.449041309302277,2.9744827812741206],[6.5,2.997969289312064]],"stop":"edge"}]');
INSERT INTO "log" VALUES(1,24,0,1,'{"do":"move","who":"zip","flips":[140.46052305378316]}','[]','[{"type":"played","action":{"do":"move","who":"zip","flips":[140.46052305378316]}},{"type":"moved","who":"zip","path":[[5.334767559738038,4.409526605209363],[5.9713772804064345,3.6383404645464834]],"rest":[5.863390279331603,3.769155429974943],"hit_ball":true}]');
INSERT INTO "log" VALUES(1,25,0,1,'{"do":"kick","flips":[180.0]}','[326.03028342282744,247.05149652961293,275.9433322905519,325.6618456127785,93.53788109603168,228.8613130581561,325.78045007993234,313.96693466509583]','[{"type":"played","action":{"do":"kick","flips":[180.0]}},{"type":"kicked","who":"zip","path":[[6.5,2.997969289312064],[6.5,1.997969289312064]],"stop":"character"},{"type":"crawled","arrow":326.03028342282744,"path":[[6.5,1.997969289312064],[5.941245358643162,2.8273023049108588]],"stop":"character"},{"type":"crawled","arrow":247.05149652961293,"path":[[5.941245358643162,2.8273023049108588],[5.0203896941510475,2.4373986691586556]],"stop":"character"},{"type":"crawled","arrow":275.9433322905519,"path":[[5.0203896941510475,2.4373986691586556],[4.025764902584757,2.5409434614068083]],"stop":"character"},{"type":"crawled","arrow":325.6618456127785,"path":[[4.025764902584757,2.5409434614068083],[3.461688863522552,3.366666309677276]],"stop":"character"},{"type":"crawled","arrow":93.53788109603168,"path":[[3.461688863522552,3.366666309677276],[4.459783081562706,3.3049578668609647]],"stop":"character"},{"type":"crawled","arrow":228.8613130581561,"path":[[4.459783081562706,3.3049578668609647],[3.7066637303138767,2.6470739540203003]],"stop":"character"},{"type":"crawled","arrow":325.78045007993234,"path":[[3.7066637303138767,2.6470739540203003],[3.144298176632863,3.473962691416721]],"stop":"character"},{"type":"crawled","arrow":313.96693466509583,"path":[[3.144298176632863,3.473962691416721],[2.424557609477298,4.168205815970782]],"stop":"free"}]');
INSERT INTO "log" VALUES(1,26,0,1,'{"do":"move","who":"tusk","flips":[263.0399770599147]}','[]','[{"type":"played","action":{"do":"move","who":"tusk","flips":[263.0399770599147]}},{"type":"moved","who":"tusk","path":[[3.4586435990165425,4.294443280986441],[2.466012656924297,4.173266497727185]],"rest":[3.417188551569544,4.289382599230036],"hit_ball":true}]');
INSERT INTO "log" VALUES(1,27,0,1,'{"do":"kick","flips":[180.0,180.0,180.0]}','[344.95537673421825]','[{"type":"played","action":{"do":"kick","flips":[180.0,180.0,180.0]}},{"type":"kicked","who":"tusk","path":[[2.424557609477298,4.168205815970782],[2.424557609477298,3.168205815970782],[2.424557609477298,2.168205815970782],[2.424557609477298,1.168205815970782]],"stop":"free"},{"type":"crawled","arrow":344.95537673421825,"path":[[2.424557609477298,1.168205815970782],[2.1649863577824,2.1339297751296837]],"stop":"free"}]');
INSERT INTO "log" VALUES(1,29,0,1,'{"do":"move","who":"wump","flips":[147.29851108928156]}','[]','[{"type":"played","action":{"do":"move","who":"wump","flips":[147.29851108928156]}},{"type":"moved","who":"wump","path":[[3.9601087286535277,5.612137421772472],[4.500370916779762,4.770640679009285]],"rest":[4.500370916779762,4.770640679009285]}]');
INSERT INTO "log" VALUES(1,30,0,1,'{"do":"move","who":"bram","flips":[270.0,270.0]}','[]','[{"type":"played","action":{"do":"move","who":"bram","flips":[270.0,270.0]}},{"type":"moved","who":"bram","path":[[4.5,7.5],[3.5,7.5],[2.5,7.5]],"rest":[2.5,7.5]},{"type":"turn_passed","to":"blue"}]');
INSERT INTO "log" VALUES(1,31,0,0,'{"do":"move","who":"hop","flips":[227.71544321114456,268.4260027320938]}','[]','[{"type":"played","action":{"do":"move","who":"hop","flips":[227.71544321114456,268.4260027320938]}},{"type":"moved","who":"hop","path":[[4.7717441096377975,2.8580434791522284],[4.03193164118002,2.1852303464664797],[3.0323089573131234,2.1577623669495507]],"rest":[3.164609041649297,2.1613977546466128],"hit_ball":true}]');
INSERT INTO "log" VALUES(1,32,0,0,'{"do":"kick","flips":[14.235712082925925,344.2357120829259,22.215361408701217,22.215361408701195,22.215361408701195]}','[269.0248558403821,72.99094764452748,73.8571154749753]','[{"type":"played","action":{"do":"kick","flips":[14.235712082925925,344.2357120829259,22.215361408701217,22.215361408701195,22.215361408701195]}},{"type":"kicked","who":"hop","path":[[2.1649863577824,2.1339297751296837],[2.4108979448889123,3.1032220382406384],[2.1392174948526232,4.065609555339691],[2.5173065006208777,4.991378805054312],[2.8953955063891317,5.9171480547689335],[3.2734845121573857,6.842917304483555]],"stop":"free"},{"type":"crawled","arrow":269.0248558403821,"path":[[3.2734845121573857,6.842917304483555],[2.2736293399476026,6.825898649855608]],"stop":"character"},{"type":"crawled","arrow":72.99094764452748,"path":[[2.2736293399476026,6.825898649855608],[3.229887891173182,7.118421440776173]],"stop":"character"},{"type":"crawled","arrow":73.8571154749753,"path":[[3.229887891173182,7.118421440776173],[4.190459212821202,7.396455136625033]],"stop":"free"}]');
INSERT INTO "log" VALUES(1,34,0,0,'{"do":"move","who":"grom","flips":[351.09651991854594,188.90348008145403]}','[]','[{"type":"played","action":{"do":"move","who":"grom","flips":[351.09651991854594,188.90348008145403]}},{"type":"moved","who":"grom","path":[[4.5,0.5000000000000001],[4.3452296064106015,1.4879504670114705],[4.190459212821203,0.5]],"rest":[4.190459212821203,0.5]}]');
INSERT INTO "log" VALUES(1,36,0,0,'{"do":"move","who":"moss","flips":[303.5678635895743,5.903576930759975,50.7167323361567]}','[]','[{"type":"played","action":{"do":"move","who":"moss","flips":[303.5678635895743,5.903576930759975,50.7167323361567]}},{"type":"moved","who":"moss","path":[[5.596268239858359,2.292216687029386],[4.763036740512744,2.845140975244561],[4.865891375619526,3.8398373731655804],[5.639916521321465,4.472992230859251]],"rest":[5.298318630596924,5.373367355052385],"hit":["ember","zip"]}]');
INSERT INTO "log" VALUES(1,37,0,0,'{"do":"tackle","whom":"ember","flips":[90.0,90.0]}','[]','[{"type":"played","action":{"do":"tackle","whom":"ember","flips":[90.0,90.0]}},{"type":"pushed","who":"moss","whom":"ember","path":[[6.191942843218845,4.924551394311401],[7.191942843218845,4.924551394311401],[8.191942843218845,4.924551394311401]],"rest":null}]');
INSERT INTO "log" VALUES(1,38,0,0,'{"do":"tackle","whom":"zip","flips":[90.0,90.0]}','[]','[{"type":"played","action":{"do":"tackle","whom":"zip","flips":[90.0,90.0]}},{"type":"pushed","who":"moss","whom":"zip","path":[[5.863390279331603,3.769155429974943],[6.863390279331603,3.769155429974943],[7.863390279331603,3.769155429974943]],"rest":null}]');
INSERT INTO "log" VALUES(1,40,0,0,'{"do":"move","who":"pip","flips":[333.410648862519,333.410648862519,333.410648862519]}','[]','[{"type":"played","action":{"do":"move","who":"pip","flips":[333.410648862519,333.410648862519,333.410648862519]}},{"type":"moved","who":"pip","path":[[7.200292886355628,1.38316494841552],[6.752699991710517,2.2774023892908226],[6.305107097065406,3.1716398301661255],[5.857514202420295,4.065877271041428]],"rest":[5.857514202420295,4.065877271041428]}]');
INSERT INTO "log" VALUES(1,41,0,0,'{"do":"move","who":"fizz","flips":[23.732478971522443]}','[]','[{"type":"played","action":{"do":"move","who":"fizz","flips":[23.732478971522443]}},{"type":"moved","who":"fizz","path":[[3.7903277629272467,3.155605308021661],[4.192794532042765,4.071039904133102]],"rest":[4.285822057215993,3.7939274217736276],"hit":["wump","tusk"]}]');
INSERT INTO "log" VALUES(1,42,0,0,'{"do":"tackle","whom":"wump","flips":[323.2688063393788]}','[]','[{"type":"played","action":{"do":"tackle","whom":"wump","flips":[323.2688063393788]}},{"type":"pushed","who":"fizz","whom":"wump","path":[[4.500370916779762,4.770640679009285],[3.9023093460111626,5.572090838139467]],"rest":[3.9023093460111626,5.572090838139467]}]');
INSERT INTO "log" VALUES(1,43,0,0,'{"do":"tackle","whom":"tusk","flips":[223.97552629204623,223.97552629204623]}','[]','[{"type":"played","action":{"do":"tackle","whom":"tusk","flips":[223.97552629204623,223.97552629204623]}},{"type":"pushed","who":"fizz","whom":"tusk","path":[[3.417188551569544,4.289382599230036],[2.7228375081552247,3.5697461434348576],[2.0284864647409053,2.850109687639679]],"rest":[2.0284864647409053,2.850109687639679]},{"type":"turn_passed","to":"red"}]');
INSERT INTO "log" VALUES(1,44,0,1,'{"do":"return","who":"ember","side":"left"}','[]','[{"type":"played","action":{"do":"return","who":"ember","side":"left"}},{"type":"returned","who":"ember","at":[1.5,8.5]}]');
INSERT INTO "log" VALUES(1,45,0,1,'{"do":"return","who":"zip","side":"left"}','[]','[{"type":"played","action":{"do":"return","who":"zip","side":"left"}},{"type":"returned","who":"zip","at":[0.5,8.5]}]');
INSERT INTO "log" VALUES(1,46,0,1,'{"do":"move","who":"wump","flips":[31.452738037196372]}','[]','[{"type":"played","action":{"do":"move","who":"wump","flips":[31.452738037196372]}},{"type":"moved","who":"wump","path":[[3.9023093460111626,5.572090838139467],[4.42410440990408,6.425161709343604]],"rest":[4.424338288980239,6.42418944365063],"hit_ball":true}]');
INSERT INTO "log" VALUES(1,47,0,1,'{"do":"kick","flips":[98.37843919433573,136.66053964495774,144.31694348799752]}','[230.21053009931532,154.447554287486,260.74757543626407,23.843329041474274,251.23064821067751,134.9754257181666,218.89310270110306,61.23286465272061,124.04414264927736]','[{"type":"played","action":{"do":"kick","flips":[98.37843919433573,136.66053964495774,144.31694348799752]}},{"type":"kicked","who":"wump","path":[[4.190459212821202,7.396455136625033],[5.179786447812227,7.250744388548531],[5.866105864695538,6.523444135551908],[6.44940690148155,5.711188079566873]],"stop":"free"},{"type":"crawled","arrow":230.21053009931532,"path":[[6.44940690148155,5.711188079566873],[5.68100574836438,5.071219589804913]],"stop":"character"},{"type":"crawled","arrow":154.447554287486,"path":[[5.68100574836438,5.071219589804913],[6.112342846468646,4.169028752011162]],"stop":"character"},{"type":"crawled","arrow":260.74757543626407,"path":[[6.112342846468646,4.169028752011162],[5.125353282874203,4.008244420200969]],"stop":"character"},{"type":"crawled","arrow":23.843329041474274,"path":[[5.125353282874203,4.008244420200969],[5.529590387776667,4.922898651602144]],"stop":"character"},{"type":"crawled","arrow":251.23064821067751,"path":[[5.529590387776667,4.922898651602144],[4.582768879254497,4.601139376677856]],"stop":"character"},{"type":"crawled","arrow":134.9754257181666,"path":[[4.582768879254497,4.601139376677856],[5.290178874997211,3.8943359401247406]],"stop":"character"},{"type":"crawled","arrow":218.89310270110306,"path":[[5.290178874997211,3.8943359401247406],[4.662309507255605,3.116017202683738]],"stop":"character"},{"type":"crawled","arrow":61.23286465272061,"path":[[4.662309507255605,3.116017202683738],[5.538892375298198,3.5972681512066718]],"stop":"character"},{"type":"crawled","arrow":124.04414264927736,"path":[[5.538892375298198,3.5972681512066718],[6.367498880305813,3.037436694552917]],"stop":"free"}]');
INSERT INTO "log" VALUES(1,49,0,1,'{"do":"move","who":"bram","flips":[146.16397652825586,146.1639765282559,105.44186496285819]}','[]','[{"type":"played","action":{"do":"move","who":"bram","flips":[146.16397652825586,146.1639765282559,105.44186496285819]}},{"type":"moved","who":"bram","path":[[2.5,7.5],[3.056817968875529,6.669365453681746],[3.613635937751057,5.838730907363493],[4.5775370477122586,5.572470414207703]],"rest":[4.300035779562864,5.431945075486949],"hit":["wump","moss"]}]');
INSERT INTO "log" VALUES(1,50,0,1,'{"do":"tackle","whom":"moss","flips":[90.0,90.0,90.0]}','[]','[{"type":"played","action":{"do":"tackle","whom":"moss","flips":[90.0,90.0,90.0]}},{"type":"pushed","who":"bram","whom":"moss","path":[[5.298318630596924,5.373367355052385],[6.298318630596924,5.373367355052385],[7.298318630596924,5.373367355052385],[8.298318630596924,5.373367355052385]],"rest":null}]');
INSERT INTO "log" VALUES(1,52,0,1,'{"do":"move","who":"ember","flips":[168.29688647648862,132.85711158728415]}','[]','[{"type":"played","action":{"do":"move","who":"ember","flips":[168.29688647648862,132.85711158728415]}},{"type":"moved","who":"ember","path":[[1.5,8.5],[1.7028405072355215,7.520788210536436],[2.435892750277666,6.840615872837467]],"rest":[2.435892750277666,6.840615872837467]}]');
INSERT INTO "log" VALUES(1,54,0,1,'{"do":"move","who":"tusk","flips":[67.30963949171162,67.30963949171161]}','[]','[{"type":"played","action":{"do":"move","who":"tusk","flips":[67.30963949171162,67.30963949171161]}},{"type":"moved","who":"tusk","path":[[2.0284864647409053,2.850109687639679],[2.951089466308383,3.2358605158937226],[3.873692467875861,3.621611344147766]],"rest":[3.363219055648515,3.408176593519585],"hit":["fizz"]}]');
INSERT INTO "log" VALUES(1,55,0,1,'{"do":"tackle","whom":"fizz","flips":[319.9713724034834,319.9713724034834]}','[]','[{"type":"played","action":{"do":"tackle","whom":"fizz","flips":[319.9713724034834,319.9713724034834]}},{"type":"pushed","who":"tusk","whom":"fizz","path":[[4.285822057215993,3.7939274217736276],[3.642651776879049,4.559650603146176],[2.9994814965421046,5.325373784518725]],"rest":[2.9994814965421046,5.325373784518725]}]');
INSERT INTO "log" VALUES(1,56,0,1,'{"do":"move","who":"zip","flips":[151.91896654671098,151.91896654671098,143.96238527615182,121.80744602131354]}','[]','[{"type":"played","action":{"do":"move","who":"zip","flips":[151.91896654671098,151.91896654671098,143.96238527615182,121.80744602131354]}},{"type":"moved","who":"zip","path":[[0.5,8.5],[0.970719846119038,7.61771726387191],[1.441439692238076,6.73543452774382],[2.029755938113187,5.926803589157238],[2.8795801420191203,5.399737348106223]],"rest":[2.14965729263617,5.852440025569737],"hit":["fizz"]}]');
INSERT INTO "log" VALUES(1,57,0,1,'{"do":"tackle","whom":"fizz","flips":[214.18876685613083]}','[]','[{"type":"played","action":{"do":"tackle","whom":"fizz","flips":[214.18876685613083]}},{"type":"pushed","who":"zip","whom":"fizz","path":[[2.9994814965421046,5.325373784518725],[2.4375602830595806,4.498183026689355]],"rest":[2.4375602830595806,4.498183026689355]},{"type":"turn_passed","to":"blue"}]');
INSERT INTO "log" VALUES(1,58,0,0,'{"do":"return","who":"moss","side":"left"}','[]','[{"type":"played","action":{"do":"return","who":"moss","side":"left"}},{"type":"returned","who":"moss","at":[1.5,-0.5]}]');
INSERT INTO "log" VALUES(1,59,0,0,'{"do":"move","who":"pip","flips":[68.48485874411253,153.5325452128227,228.01322968964388]}','[]','[{"type":"played","action":{"do":"move","who":"pip","flips":[68.48485874411253,153.5325452128227,228.01322968964388]}},{"type":"moved","who":"pip","path":[[5.857514202420295,4.065877271041428],[6.78783488455349,4.432624361548259],[7.23352428409025,3.537436694552917],[6.490224975068231,2.868477699391488]],"rest":[6.955190727004496,2.228351845279436],"hit_ball":true}]');
INSERT INTO "log" VALUES(1,60,0,0,'{"do":"kick","flips":[348.7407640210118,348.7407640210118,348.7407640210118]}','[197.33681822987867]','[{"type":"played","action":{"do":"kick","flips":[348.7407640210118,348.7407640210118,348.7407640210118]}},{"type":"kicked","who":"pip","path":[[6.367498880305813,3.037436694552917],[6.172250459961116,4.01819051399636],[5.97700203961642,4.998944333439803],[5.781753619271724,5.979698152883246]],"stop":"free"},{"type":"crawled","arrow":197.33681822987867,"path":[[5.781753619271724,5.979698152883246],[5.483765277978312,5.02512864339051]],"stop":"free"}]');
INSERT INTO "log" VALUES(1,61,0,0,'{"do":"move","who":"fizz","flips":[59.245324806075196,135.9256456003551,97.58548520321516,18.013229689643893]}','[]','[{"type":"played","action":{"do":"move","who":"fizz","flips":[59.245324806075196,135.9256456003551,97.58548520321516,18.013229689643893]}},{"type":"moved","who":"fizz","path":[[2.4375602830595806,4.498183026689355],[3.296924971448572,5.009546236502196],[3.99251626489072,4.291108520003766],[4.983765277978312,4.159103239606072],[5.293001864626087,5.11008837801699]],"rest":[4.6384052069694315,4.490931722448559],"hit_ball":true}]');
INSERT INTO "log" VALUES(1,62,0,0,'{"do":"kick","flips":[0.0]}','[179.11316475309684]','[{"type":"played","action":{"do":"kick","flips":[0.0]}},{"type":"kicked","who":"fizz","path":[[5.483765277978312,5.02512864339051],[5.483765277978312,6.02512864339051]],"stop":"free"},{"type":"crawled","arrow":179.11316475309684,"path":[[5.483765277978312,6.02512864339051],[5.499242854936724,5.025248428258969]],"stop":"free"}]');
INSERT INTO "log" VALUES(1,64,0,0,'{"do":"move","who":"grom","flips":[8.903480081454035,171.09651991854597]}','[]','[{"type":"played","action":{"do":"move","who":"grom","flips":[8.903480081454035,171.09651991854597]}},{"type":"moved","who":"grom","path":[[4.190459212821203,0.5],[4.3452296064106015,1.4879504670114705],[4.5,0.5]],"rest":[4.5,0.5]}]');
INSERT INTO "log" VALUES(1,66,0,0,'{"do":"move","who":"hop","flips":[9.05108358373843]}','[]','[{"type":"played","action":{"do":"move","who":"hop","flips":[9.05108358373843]}},{"type":"moved","who":"hop","path":[[3.164609041649297,2.1613977546466128],[3.3219240443382,3.148946229370254]],"rest":[3.205904052959612,2.420628118795944],"hit":["tusk"]}]');
INSERT INTO "log" VALUES(1,67,0,0,'{"do":"tackle","whom":"tusk","flips":[262.87254236756485]}','[]','[{"type":"played","action":{"do":"tackle","whom":"tusk","flips":[262.87254236756485]}},{"type":"pushed","who":"hop","whom":"tusk","path":[[3.363219055648515,3.408176593519585],[2.3709464647615803,3.284099579634942]],"rest":[2.3709464647615803,3.284099579634942]}]');
INSERT INTO "log" VALUES(1,68,0,0,'{"do":"move","who":"moss","flips":[12.961443705570689,12.961443705570689,12.961443705570687]}','[]','[{"type":"played","action":{"do":"move","who":"moss","flips":[12.961443705570689,12.961443705570689,12.961443705570687]}},{"type":"moved","who":"moss","path":[[1.5,-0.5],[1.7242953164368466,0.4745212214336304],[1.9485906328736933,1.4490424428672608],[2.17288594931054,2.4235636643008913]],"rest":[2.1466511483247337,2.309578358201312],"hit":["tusk"]}]');
INSERT INTO "log" VALUES(1,69,0,0,'{"do":"tackle","whom":"tusk","flips":[270.90053955667094,270.90053955667094]}','[]','[{"type":"played","action":{"do":"tackle","whom":"tusk","flips":[270.90053955667094,270.90053955667094]}},{"type":"pushed","who":"moss","whom":"tusk","path":[[2.3709464647615803,3.284099579634942],[1.3710699802406965,3.299816312824718],[0.3711934957198125,3.315533046014494]],"rest":[0.3711934957198125,3.315533046014494]},{"type":"turn_passed","to":"red"}]');
INSERT INTO "log" VALUES(1,70,0,1,'{"do":"move","who":"wump","flips":[142.46239866946001]}','[]','[{"type":"played","action":{"do":"move","who":"wump","flips":[142.46239866946001]}},{"type":"moved","who":"wump","path":[[4.424338288980239,6.42418944365063],[5.033620238492232,5.631235784223508]],"rest":[5.14823574428127,5.96162122168545],"hit":["bram"],"hit_ball":true}]');
INSERT INTO "log" VALUES(1,71,0,1,'{"do":"kick","flips":[174.3232970045263,211.46547334270653,211.46547334270647,211.46547334270647,241.46547334270656]}','[15.323656889727676,212.28712214459537]','[{"type":"played","action":{"do":"kick","flips":[174.3232970045263,211.46547334270653,211.46547334270647,211.46547334270647,241.46547334270656]}},{"type":"kicked","who":"wump","path":[[5.499242854936724,5.025248428258969],[5.598157997498252,4.030152556208425],[5.076173331864281,3.1771976870371472],[4.554188666230311,2.3242428178658687],[4.032204000596341,1.4712879486945902],[3.153674585185757,0.9935996965276173]],"stop":"free"},{"type":"crawled","arrow":15.323656889727676,"path":[[3.153674585185757,0.9935996965276173],[3.417945869354637,1.9580480820639978]],"stop":"character"},{"type":"crawled","arrow":212.28712214459537,"path":[[3.417945869354637,1.9580480820639978],[2.8837835153360825,1.1126661686370802]],"stop":"free"}]');
INSERT INTO "log" VALUES(1,73,0,1,'{"do":"move","who":"bram","flips":[220.22243812117068,212.58443543475576,212.58443543475573]}','[]','[{"type":"played","action":{"do":"move","who":"bram","flips":[220.22243812117068,212.58443543475576,212.58443543475573]}},{"type":"moved","who":"bram","path":[[4.300035779562864,5.431945075486949],[3.654279024234529,4.668401878969672],[3.1157371137495407,3.825803154397187],[2.577195203264553,2.983204429824702]],"rest":[2.5880253080342035,3.2069015169021],"hit":["hop","moss"]}]');
INSERT INTO "log" VALUES(1,74,0,1,'{"do":"tackle","whom":"hop","flips":[73.83528702346098,73.83528702346098,73.83528702346098]}','[]','[{"type":"played","action":{"do":"tackle","whom":"hop","flips":[73.83528702346098,73.83528702346098,73.83528702346098]}},{"type":"pushed","who":"bram","whom":"hop","path":[[3.205904052959612,2.420628118795944],[4.166369380080812,2.699027751335154],[5.126834707202011,2.9774273838743643],[6.087300034323211,3.2558270164135745]],"rest":[6.087300034323211,3.2558270164135745]}]');
INSERT INTO "log" VALUES(1,75,0,1,'{"do":"tackle","whom":"moss","flips":[270.0,270.0,270.0]}','[]','[{"type":"played","action":{"do":"tackle","whom":"moss","flips":[270.0,270.0,270.0]}},{"type":"pushed","who":"bram","whom":"moss","path":[[2.1466511483247337,2.309578358201312],[1.1466511483247337,2.309578358201312],[0.1466511483247337,2.309578358201312],[-0.8533488516752663,2.309578358201312]],"rest":null}]');
INSERT INTO "log" VALUES(1,77,0,1,'{"do":"move","who":"ember","flips":[100.69849492464725,327.67460709418606]}','[]','[{"type":"played","action":{"do":"move","who":"ember","flips":[100.69849492464725,327.67460709418606]}},{"type":"moved","who":"ember","path":[[2.435892750277666,6.840615872837467],[3.4185104236695354,6.6549750693002325],[2.883783515336082,7.5]],"rest":[2.883783515336082,7.5]}]');
INSERT INTO "log" VALUES(1,79,0,1,'{"do":"move","who":"tusk","flips":[131.2420661548457,131.24206615484567]}','[]','[{"type":"played","action":{"do":"move","who":"tusk","flips":[131.2420661548457,131.24206615484567]}},{"type":"moved","who":"tusk","path":[[0.3711934957198125,3.315533046014494],[1.1231245967397334,2.6562913457868995],[1.8750556977596546,1.9970496455593054]],"rest":[1.8750556977596546,1.9970496455593054]}]');
INSERT INTO "log" VALUES(1,80,0,1,'{"do":"move","who":"zip","flips":[138.15205963145232,138.15205963145237,138.15205963145235,100.58609362399815]}','[]','[{"type":"played","action":{"do":"move","who":"zip","flips":[138.15205963145232,138.15205963145237,138.15205963145235,100.58609362399815]}},{"type":"moved","who":"zip","path":[[2.14965729263617,5.852440025569737],[2.816813282142175,5.107521986006818],[3.4839692716481796,4.3626039464438975],[4.151125261154185,3.6176859068809777],[5.13410522856045,3.433973131936015]],"rest":[5.104320066916946,3.439539791358537],"hit":["hop"]}]');
INSERT INTO "log" VALUES(1,81,0,1,'{"do":"tackle","whom":"hop","flips":[90.0,90.0]}','[]','[{"type":"played","action":{"do":"tackle","whom":"hop","flips":[90.0,90.0]}},{"type":"pushed","who":"zip","whom":"hop","path":[[6.087300034323211,3.2558270164135745],[7.087300034323211,3.2558270164135745],[8.08730003432321,3.2558270164135745]],"rest":null},{"type":"turn_passed","to":"blue"}]');
INSERT INTO "log" VALUES(1,82,0,0,'{"do":"return","who":"hop","side":"left"}','[]','[{"type":"played","action":{"do":"return","who":"hop","side":"left"}},{"type":"returned","who":"hop","at":[1.5,-0.5]}]');
INSERT INTO "log" VALUES(1,83,0,0,'{"do":"return","who":"moss","side":"left"}','[]','[{"type":"played","action":{"do":"return","who":"moss","side":"left"}},{"type":"returned","who":"moss","at":[0.5,-0.5]}]');
INSERT INTO "log" VALUES(1,84,0,0,'{"do":"move","who":"hop","flips":[17.114433163906284,58.91089882437626]}','[]','[{"type":"played","action":{"do":"move","who":"hop","flips":[17.114433163906284,58.91089882437626]}},{"type":"moved","who":"hop","path":[[1.5,-0.5],[1.794281086116926,0.45571891388307384],[2.650646410386083,0.9720893539640122]],"rest":[2.0274181910669253,0.5962957285561421],"hit_ball":true}]');
INSERT INTO "log" VALUES(1,85,0,0,'{"do":"kick","flips":[20.953919402066298,45.759954336014104,335.97797703939716,335.97797703939716,335.97797703939716]}','[267.00081682124636]','[{"type":"played","action":{"do":"kick","flips":[20.953919402066298,45.759954336014104,335.97797703939716,335.97797703939716,335.97797703939716]}},{"type":"kicked","who":"hop","path":[[2.8837835153360825,1.1126661686370802],[3.2414005093889773,2.0465345135147572],[3.957823673282804,2.744200515435704],[3.5507359178951003,3.6575895669430016],[3.1436481625073966,4.570978618450299],[2.736560407119693,5.484367669957597]],"stop":"free"},{"type":"crawled","arrow":267.00081682124636,"path":[[2.736560407119693,5.484367669957597],[1.7379301263536857,5.432045950402466]],"stop":"free"}]');
INSERT INTO "log" VALUES(1,86,0,0,'{"do":"move","who":"fizz","flips":[287.9766394164785,287.9766394164785,276.31864620399284]}','[]','[{"type":"played","action":{"do":"move","who":"fizz","flips":[287.9766394164785,287.9766394164785,276.31864620399284]}},{"type":"moved","who":"fizz","path":[[4.6384052069694315,4.490931722448559],[3.687222777597041,4.799560927244927],[2.736040348224651,5.108190132041294],[1.7421151570804958,5.21824790963586]],"rest":[1.7575010688939545,4.432237479640147],"hit_ball":true}]');
INSERT INTO "log" VALUES(1,87,0,0,'{"do":"kick","flips":[0.0]}','[327.5169256525939]','[{"type":"played","action":{"do":"kick","flips":[0.0]}},{"type":"kicked","who":"fizz","path":[[1.7379301263536857,5.432045950402466],[1.7379301263536857,6.432045950402466]],"stop":"free"},{"type":"crawled","arrow":327.5169256525939,"path":[[1.7379301263536857,6.432045950402466],[1.200879686336007,7.275596082212554]],"stop":"free"}]');
INSERT INTO "log" VALUES(1,89,0,0,'{"do":"move","who":"grom","flips":[270.0]}','[]','[{"type":"played","action":{"do":"move","who":"grom","flips":[270.0]}},{"type":"moved","who":"grom","path":[[4.5,0.5],[3.5,0.49999999999999983]],"rest":[3.5,0.49999999999999983]}]');
INSERT INTO "log" VALUES(1,91,0,0,'{"do":"move","who":"moss","flips":[28.840352626149425,28.840352626149418]}','[]','[{"type":"played","action":{"do":"move","who":"moss","flips":[28.840352626149425,28.840352626149418]}},{"type":"moved","who":"moss","path":[[0.5,-0.5],[0.9823707252625269,0.3759671702807724],[1.4647414505250538,1.251934340561545]],"rest":[1.245702282397117,1.2199304278253023],"hit":["hop","tusk"]}]');
INSERT INTO "log" VALUES(1,92,0,0,'{"do":"tackle","whom":"tusk","flips":[112.7215878109163]}','[]','[{"type":"played","action":{"do":"tackle","whom":"tusk","flips":[112.7215878109163]}},{"type":"pushed","who":"moss","whom":"tusk","path":[[1.8750556977596546,1.9970496455593054],[2.7974483206836993,1.6107960382294821]],"rest":[2.7974483206836993,1.6107960382294821]}]');
INSERT INTO "log" VALUES(1,93,0,0,'{"do":"move","who":"pip","flips":[303.2002627918047,303.2002627918047]}','[]','[{"type":"played","action":{"do":"move","who":"pip","flips":[303.2002627918047,303.2002627918047]}},{"type":"moved","who":"pip","path":[[6.955190727004496,2.228351845279436],[6.11842892499809,2.775918906654565],[5.281667122991685,3.323485968029694]],"rest":[5.94108186892335,2.8919727299834057],"hit":["zip"]}]');
INSERT INTO "log" VALUES(1,94,0,0,'{"do":"tackle","whom":"zip","flips":[194.50116570090339,194.50116570090339]}','[]','[{"type":"played","action":{"do":"tackle","whom":"zip","flips":[194.50116570090339,194.50116570090339]}},{"type":"pushed","who":"pip","whom":"zip","path":[[5.104320066916946,3.439539791358537],[4.853920365641882,2.4713972452418203],[4.603520664366817,1.5032546991251037]],"rest":[4.603520664366817,1.5032546991251037]},{"type":"turn_passed","to":"red"}]');
INSERT INTO "log" VALUES(1,95,0,1,'{"do":"move","who":"ember","flips":[262.40479664111774]}','[]','[{"type":"played","action":{"do":"move","who":"ember","flips":[262.40479664111774]}},{"type":"moved","who":"ember","path":[[2.883783515336082,7.5],[1.8925569064259524,7.367826591976582]],"rest":[2.1921062952461368,7.40776949023597],"hit_ball":true}]');
INSERT INTO "log" VALUES(1,96,0,1,'{"do":"kick","flips":[153.69423889747782,153.69423889747782,123.6942388974778,159.92355931018668]}','[287.6815328820217,117.32621186251309,86.57766542976245]','[{"type":"played","action":{"do":"kick","flips":[153.69423889747782,153.69423889747782,123.6942388974778,159.92355931018668]}},{"type":"kicked","who":"ember","path":[[1.200879686336007,7.275596082212554],[1.6440410168168809,6.379154207261132],[2.0872023472977546,5.482712332309709],[2.9192122549448136,4.927951560826061],[3.262485776641073,3.9887160795423484]],"stop":"free"},{"type":"crawled","arrow":287.6815328820217,"path":[[3.262485776641073,3.9887160795423484],[2.3097263513652138,4.292442070442063]],"stop":"character"},{"type":"crawled","arrow":117.32621186251309,"path":[[2.3097263513652138,4.292442070442063],[3.1981336665241673,3.8333860364200065]],"stop":"character"},{"type":"crawled","arrow":86.57766542976245,"path":[[3.1981336665241673,3.8333860364200065],[4.196350300282132,3.8930815311320552]],"stop":"free"}]');
INSERT INTO "log" VALUES(1,97,0,1,'{"do":"move","who":"tusk","flips":[31.505760190367553,24.91358607986509]}','[]','[{"type":"played","action":{"do":"move","who":"tusk","flips":[31.505760190367553,24.91358607986509]}},{"type":"moved","who":"tusk","path":[[2.7974483206836993,1.6107960382294821],[3.320032602330399,2.4633836692538846],[3.741283483792143,3.3703278212652994]],"rest":[3.582667966863875,3.1035284970359776],"hit_ball":true}]');
INSERT INTO "log" VALUES(1,98,0,1,'{"do":"kick","flips":[144.71449475751163]}','[52.321018259981045,125.82405190548539,58.65689968114911,88.52155492110968,249.25708158320714,55.807441054411406,126.33081622946861,72.19597428711278,350.78741327877174]','[{"type":"played","action":{"do":"kick","flips":[144.71449475751163]}},{"type":"kicked","who":"tusk","path":[[4.196350300282132,3.8930815311320552],[4.774001438674658,3.076797780029646]],"stop":"free"},{"type":"crawled","arrow":52.321018259981045,"path":[[4.774001438674658,3.076797780029646],[5.565449249657987,3.6880345283438296]],"stop":"character"},{"type":"crawled","arrow":125.82405190548539,"path":[[5.565449249657987,3.6880345283438296],[6.376267440768213,3.102736432528765]],"stop":"character"},{"type":"crawled","arrow":58.65689968114911,"path":[[6.376267440768213,3.102736432528765],[6.5,3.178094551234783]],"stop":"character"},{"type":"crawled","arrow":88.52155492110968,"path":[[6.5,3.178094551234783],[6.5,3.178094551234783]],"stop":"character"},{"type":"crawled","arrow":249.25708158320714,"path":[[6.5,3.178094551234783],[5.564821008167452,2.8239190957962976]],"stop":"character"},{"type":"crawled","arrow":55.807441054411406,"path":[[5.564821008167452,2.8239190957962976],[6.391974573740614,3.3858950552105807]],"stop":"character"},{"type":"crawled","arrow":126.33081622946861,"path":[[6.391974573740614,3.3858950552105807],[6.5,3.3064530033558337]],"stop":"character"},{"type":"crawled","arrow":72.19597428711278,"path":[[6.5,3.3064530033558337],[6.5,3.3064530033558337]],"stop":"character"},{"type":"crawled","arrow":350.78741327877174,"path":[[6.5,3.3064530033558337],[6.339901962342096,4.293554121954171]],"stop":"free"}]');
INSERT INTO "log" VALUES(1,99,0,1,'{"do":"move","who":"zip","flips":[14.783729730975553,355.3309313501534,34.2365281117977,78.01322968964392]}','[]','[{"type":"played","action":{"do":"move","who":"zip","flips":[14.783729730975553,355.3309313501534,34.2365281117977,78.01322968964392]}},{"type":"moved","who":"zip","path":[[4.603520664366817,1.5032546991251037],[4.858691863396743,2.470150587618601],[4.777291405263154,3.4668320640270083],[5.339901962342096,4.293554121954171],[6.318097544151299,4.501239951343069]],"rest":[6.235488318140782,5.28808807859145],"hit_ball":true}]');
INSERT INTO "log" VALUES(1,100,0,1,'{"do":"kick","flips":[252.82576810453713,208.07007484639198]}','[182.13854895728917]','[{"type":"played","action":{"do":"kick","flips":[252.82576810453713,208.07007484639198]}},{"type":"kicked","who":"zip","path":[[6.339901962342096,4.293554121954171],[5.384490705607968,3.998275727035554],[4.913939616821691,3.1159029753925487]],"stop":"free"},{"type":"crawled","arrow":182.13854895728917,"path":[[4.913939616821691,3.1159029753925487],[4.876623562092522,2.116599461909558]],"stop":"free"}]');
INSERT INTO "log" VALUES(1,101,0,1,'{"do":"move","who":"bram","flips":[162.67168427924142,97.79842486821777,78.0132296896439]}','[]','[{"type":"played","action":{"do":"move","who":"bram","flips":[162.67168427924142,97.79842486821777,78.0132296896439]}},{"type":"moved","who":"bram","path":[[2.5880253080342035,3.2069015169021],[2.8858719910066695,2.252287797410127],[3.876623562092522,2.116599461909558],[4.854819143901725,2.324285291298457]],"rest":[4.7722099178912085,3.111133418546837],"hit_ball":true}]');
INSERT INTO "log" VALUES(1,102,0,1,'{"do":"kick","flips":[180.0]}','[178.61622112814857]','[{"type":"played","action":{"do":"kick","flips":[180.0]}},{"type":"kicked","who":"bram","path":[[4.876623562092522,2.116599461909558],[4.876623562092522,1.116599461909558]],"stop":"free"},{"type":"crawled","arrow":178.61622112814857,"path":[[4.876623562092522,1.116599461909558],[4.89151825852665,0.5]],"stop":"goal"},{"type":"ended","outcome":{"ending":"goal","winner":"red"}}]');
INSERT INTO "log" VALUES(2,1,0,0,'{"do":"join","look":6}','[]','[]');
INSERT INTO "log" VALUES(2,2,0,0,'{"do":"add_guest"}','[]','[]');
INSERT INTO "log" VALUES(2,3,0,2,'{"do":"join","look":4}','[]','[]');
INSERT INTO "log" VALUES(2,4,0,0,'{"do":"start_round"}','[1]','[]');
INSERT INTO "log" VALUES(2,5,0,0,'{"do":"throw"}','[4,2,3]','[{"type":"rolled","roll":[0,4,"no_body"]},{"type":"rolled","roll":[1,2,"no_body"]},{"type":"rolled","roll":[2,3,"no_body"]}]');
INSERT INTO "log" VALUES(2,6,0,0,'{"do":"throw"}','[1,5,6]','[{"type":"rolled","roll":[0,1,"blank"]},{"type":"rolled","roll":[1,5,"no_body"]},{"type":"rolled","roll":[2,6,null]}]');
INSERT INTO "log" VALUES(2,7,0,0,'{"do":"throw"}','[2,6,1]','[{"type":"rolled","roll":[0,2,"no_body"]},{"type":"rolled","roll":[1,6,null]},{"type":"rolled","roll":[2,1,"blank"]}]');
INSERT INTO "log" VALUES(2,8,0,0,'{"do":"throw"}','[1,5,2]','[{"type":"rolled","roll":[0,1,"blank"]},{"type":"rolled","roll":[1,5,null]},{"type":"rolled","roll":[2,2,"no_head"]}]');
INSERT INTO "log" VALUES(2,9,0,0,'{"do":"throw"}','[4,5,5]','[{"type":"rolled","roll":[0,4,"no_body"]},{"type":"rolled","roll":[1,5,"complete"]},{"type":"rolled","roll":[2,5,null]}]');
INSERT INTO "log" VALUES(2,10,0,0,'{"do":"throw"}','[4,5,6]','[{"type":"rolled","roll":[0,4,"no_body"]},{"type":"rolled","roll":[1,5,"complete"]},{"type":"rolled","roll":[2,6,"complete"]}]');
INSERT INTO "log" VALUES(2,11,0,0,'{"do":"throw"}','[5,2,1]','[{"type":"rolled","roll":[0,5,"no_body"]},{"type":"rolled","roll":[1,2,null]},{"type":"rolled","roll":[2,1,"blank"]}]');
INSERT INTO "log" VALUES(2,12,0,0,'{"do":"throw"}','[5,5,6]','[{"type":"rolled","roll":[0,5,"no_body"]},{"type":"rolled","roll":[1,5,"complete"]},{"type":"rolled","roll":[2,6,"complete"]}]');
INSERT INTO "log" VALUES(2,13,0,0,'{"do":"throw"}','[3,3,6]','[{"type":"rolled","roll":[0,3,"no_body"]},{"type":"rolled","roll":[1,3,null]},{"type":"rolled","roll":[2,6,"complete"]}]');
INSERT INTO "log" VALUES(2,14,0,0,'{"do":"throw"}','[2,4,3]','[{"type":"rolled","roll":[0,2,"no_body"]},{"type":"rolled","roll":[1,4,null]},{"type":"rolled","roll":[2,3,null]}]');
INSERT INTO "log" VALUES(2,15,0,0,'{"do":"throw"}','[3,5,1]','[{"type":"rolled","roll":[0,3,"no_body"]},{"type":"rolled","roll":[1,5,"complete"]},{"type":"rolled","roll":[2,1,"blank"]}]');
INSERT INTO "log" VALUES(2,16,0,0,'{"do":"throw"}','[4,4,2]','[{"type":"rolled","roll":[0,4,"no_body"]},{"type":"rolled","roll":[1,4,null]},{"type":"rolled","roll":[2,2,null]}]');
INSERT INTO "log" VALUES(2,17,0,0,'{"do":"throw"}','[2,4,4]','[{"type":"rolled","roll":[0,2,"no_body"]},{"type":"rolled","roll":[1,4,null]},{"type":"rolled","roll":[2,4,null]}]');
INSERT INTO "log" VALUES(2,18,0,0,'{"do":"throw"}','[5,2,5]','[{"type":"rolled","roll":[0,5,"no_body"]},{"type":"rolled","roll":[1,2,null]},{"type":"rolled","roll":[2,5,"complete"]}]');
INSERT INTO "log" VALUES(2,19,0,0,'{"do":"throw"}','[2,6,5]','[{"type":"rolled","roll":[0,2,"no_body"]},{"type":"rolled","roll":[1,6,"complete"]},{"type":"rolled","roll":[2,5,"complete"]}]');
INSERT INTO "log" VALUES(2,20,0,0,'{"do":"throw"}','[6,4,6]','[{"type":"rolled","roll":[0,6,null]},{"type":"rolled","roll":[1,4,null]},{"type":"rolled","roll":[2,6,"complete"]}]');
INSERT INTO "log" VALUES(2,21,0,0,'{"do":"throw"}','[1,2,6]','[{"type":"rolled","roll":[0,1,"blank"]},{"type":"rolled","roll":[1,2,"complete"]},{"type":"rolled","roll":[2,6,"complete"]}]');
INSERT INTO "log" VALUES(2,22,0,0,'{"do":"throw"}','[5,3,5]','[{"type":"rolled","roll":[0,5,null]},{"type":"rolled","roll":[1,3,null]},{"type":"rolled","roll":[2,5,"complete"]}]');
INSERT INTO "log" VALUES(2,23,0,0,'{"do":"throw"}','[6,4,1]','[{"type":"rolled","roll":[0,6,"complete"]},{"type":"rolled","roll":[1,4,null]},{"type":"rolled","roll":[2,1,"blank"]}]');
INSERT INTO "log" VALUES(2,24,0,0,'{"do":"throw"}','[2,5,5]','[{"type":"rolled","roll":[0,2,null]},{"type":"rolled","roll":[1,5,"complete"]},{"type":"rolled","roll":[2,5,"complete"]}]');
INSERT INTO "log" VALUES(2,25,0,0,'{"do":"throw"}','[2,6,1]','[{"type":"rolled","roll":[0,2,null]},{"type":"rolled","roll":[1,6,"complete"]},{"type":"rolled","roll":[2,1,"blank"]}]');
INSERT INTO "log" VALUES(2,26,0,0,'{"do":"throw"}','[3,2,4]','[{"type":"rolled","roll":[0,3,null]},{"type":"rolled","roll":[1,2,"complete"]},{"type":"rolled","roll":[2,4,null]}]');
INSERT INTO "log" VALUES(2,27,0,0,'{"do":"throw"}','[4,5,2]','[{"type":"rolled","roll":[0,4,null]},{"type":"rolled","roll":[1,5,"complete"]},{"type":"rolled","roll":[2,2,null]}]');
INSERT INTO "log" VALUES(2,28,0,0,'{"do":"throw"}','[2,3,4]','[{"type":"rolled","roll":[0,2,"complete"]},{"type":"rolled","roll":[1,3,"complete"]},{"type":"rolled","roll":[2,4,null]}]');
INSERT INTO "log" VALUES(2,29,0,0,'{"do":"throw"}','[4,6,5]','[{"type":"rolled","roll":[0,4,null]},{"type":"rolled","roll":[1,6,"complete"]},{"type":"rolled","roll":[2,5,"complete"]}]');
INSERT INTO "log" VALUES(2,30,0,0,'{"do":"throw"}','[1,6,6]','[{"type":"rolled","roll":[0,1,"blank"]},{"type":"rolled","roll":[1,6,"complete"]},{"type":"rolled","roll":[2,6,"complete"]}]');
INSERT INTO "log" VALUES(2,31,0,0,'{"do":"throw"}','[2,5,1]','[{"type":"rolled","roll":[0,2,"complete"]},{"type":"rolled","roll":[1,5,"complete"]},{"type":"rolled","roll":[2,1,"blank"]}]');
INSERT INTO "log" VALUES(2,32,0,0,'{"do":"throw"}','[3,2,1]','[{"type":"rolled","roll":[0,3,null]},{"type":"rolled","roll":[1,2,"complete"]},{"type":"rolled","roll":[2,1,"blank"]}]');
INSERT INTO "log" VALUES(2,33,0,0,'{"do":"throw"}','[6,5,5]','[{"type":"rolled","roll":[0,6,"complete"]},{"type":"rolled","roll":[1,5,"complete"]},{"type":"rolled","roll":[2,5,"complete"]}]');
INSERT INTO "log" VALUES(2,34,0,0,'{"do":"throw"}','[2,2,2]','[{"type":"rolled","roll":[0,2,"complete"]},{"type":"rolled","roll":[1,2,"complete"]},{"type":"rolled","roll":[2,2,"complete"]}]');
INSERT INTO "log" VALUES(2,35,0,0,'{"do":"throw"}','[6,6,2]','[{"type":"rolled","roll":[0,6,"complete"]},{"type":"rolled","roll":[1,6,"complete"]},{"type":"rolled","roll":[2,2,"complete"]}]');
INSERT INTO "log" VALUES(2,36,0,0,'{"do":"throw"}','[3,2,6]','[{"type":"rolled","roll":[0,3,"complete"]},{"type":"rolled","roll":[1,2,"complete"]},{"type":"rolled","roll":[2,6,"complete"]}]');
INSERT INTO "log" VALUES(2,37,0,0,'{"do":"throw"}','[5,2,2]','[{"type":"rolled","roll":[0,5,"complete"]},{"type":"rolled","roll":[1,2,"complete"]},{"type":"rolled","roll":[2,2,"complete"]}]');
INSERT INTO "log" VALUES(2,38,0,0,'{"do":"throw"}','[1,2,5]','[{"type":"rolled","roll":[0,1,"blank"]},{"type":"rolled","roll":[1,2,"complete"]},{"type":"rolled","roll":[2,5,"complete"]}]');
INSERT INTO "log" VALUES(2,39,0,0,'{"do":"throw"}','[5,2,5]','[{"type":"rolled","roll":[0,5,"complete"]},{"type":"rolled","roll":[1,2,"complete"]},{"type":"rolled","roll":[2,5,"complete"]}]');
INSERT INTO "log" VALUES(2,40,0,0,'{"do":"throw"}','[1,3,1]','[{"type":"rolled","roll":[0,1,"blank"]},{"type":"rolled","roll":[1,3,"complete"]},{"type":"rolled","roll":[2,1,"blank"]}]');
INSERT INTO "log" VALUES(2,41,0,0,'{"do":"throw"}','[3,5,1]','[{"type":"rolled","roll":[0,3,"complete"]},{"type":"rolled","roll":[1,5,"complete"]},{"type":"rolled","roll":[2,1,"blank"]}]');
INSERT INTO "log" VALUES(2,42,0,0,'{"do":"throw"}','[2,2,5]','[{"type":"rolled","roll":[0,2,"complete"]},{"type":"rolled","roll":[1,2,"complete"]},{"type":"rolled","roll":[2,5,"complete"]}]');
INSERT INTO "log" VALUES(2,43,0,0,'{"do":"throw"}','[5,1,5]','[{"type":"rolled","roll":[0,5,"complete"]},{"type":"rolled","roll":[1,1,"blank"]},{"type":"rolled","roll":[2,5,"complete"]}]');
INSERT INTO "log" VALUES(2,44,0,0,'{"do":"throw"}','[1,5,5]','[{"type":"rolled","roll":[0,1,"blank"]},{"type":"rolled","roll":[1,5,"complete"]},{"type":"rolled","roll":[2,5,"complete"]}]');
INSERT INTO "log" VALUES(2,45,0,0,'{"do":"throw"}','[2,4]','[{"type":"rolled","roll":[0,2,"complete"]},{"type":"rolled","roll":[1,4,null]},{"type":"round_closed","match":{"seats":[{"number":0,"kind":"person","look":6},{"number":1,"kind":"guest","look":7,"guardian":0,"points":1},{"number":2,"kind":"person","look":4}],"stage":"over","variant":{"table":{"name":"bille","faces":[null,"antenna","eye","leg","head","body"],"whole":{"body":1,"head":1,"leg":6,"eye":2,"antenna":2}},"roll_again":false,"score_by_parts":false},"pace":"quick","target":1,"round":{"variant":{"table":{"name":"bille","faces":[null,"antenna","eye","leg","head","body"],"whole":{"body":1,"head":1,"leg":6,"eye":2,"antenna":2}},"roll_again":false,"score_by_parts":false},"sheets":[{"seat":0,"beetle":{"body":1,"head":1,"leg":2,"eye":2,"antenna":2},"rolls":41,"wait":16,"newest":"eye"},{"seat":1,"beetle":{"body":1,"head":1,"leg":6,"eye":2,"antenna":2},"rolls":41,"wait":3,"newest":"leg"},{"seat":2,"beetle":{"body":1,"head":1,"leg":3,"eye":1,"antenna":2},"rolls":40,"wait":2,"newest":"leg"}],"turn":null,"winner":1,"rolls":[[0,4,"no_body"],[1,2,"no_body"],[2,3,"no_body"],[0,1,"blank"],[1,5,"no_body"],[2,6,null],[0,2,"no_body"],[1,6,null],[2,1,"blank"],[0,1,"blank"],[1,5,null],[2,2,"no_head"],[0,4,"no_body"],[1,5,"complete"],[2,5,null],[0,4,"no_body"],[1,5,"complete"],[2,6,"complete"],[0,5,"no_body"],[1,2,null],[2,1,"blank"],[0,5,"no_body"],[1,5,"complete"],[2,6,"complete"],[0,3,"no_body"],[1,3,null],[2,6,"complete"],[0,2,"no_body"],[1,4,null],[2,3,null],[0,3,"no_body"],[1,5,"complete"],[2,1,"blank"],[0,4,"no_body"],[1,4,null],[2,2,null],[0,2,"no_body"],[1,4,null],[2,4,null],[0,5,"no_body"],[1,2,null],[2,5,"complete"],[0,2,"no_body"],[1,6,"complete"],[2,5,"complete"],[0,6,null],[1,4,null],[2,6,"complete"],[0,1,"blank"],[1,2,"complete"],[2,6,"complete"],[0,5,null],[1,3,null],[2,5,"complete"],[0,6,"complete"],[1,4,null],[2,1,"blank"],[0,2,null],[1,5,"complete"],[2,5,"complete"],[0,2,null],[1,6,"complete"],[2,1,"blank"],[0,3,null],[1,2,"complete"],[2,4,null],[0,4,null],[1,5,"complete"],[2,2,null],[0,2,"complete"],[1,3,"complete"],[2,4,null],[0,4,null],[1,6,"complete"],[2,5,"complete"],[0,1,"blank"],[1,6,"complete"],[2,6,"complete"],[0,2,"complete"],[1,5,"complete"],[2,1,"blank"],[0,3,null],[1,2,"complete"],[2,1,"blank"],[0,6,"complete"],[1,5,"complete"],[2,5,"complete"],[0,2,"complete"],[1,2,"complete"],[2,2,"complete"],[0,6,"complete"],[1,6,"complete"],[2,2,"complete"],[0,3,"complete"],[1,2,"complete"],[2,6,"complete"],[0,5,"complete"],[1,2,"complete"],[2,2,"complete"],[0,1,"blank"],[1,2,"complete"],[2,5,"complete"],[0,5,"complete"],[1,2,"complete"],[2,5,"complete"],[0,1,"blank"],[1,3,"complete"],[2,1,"blank"],[0,3,"complete"],[1,5,"complete"],[2,1,"blank"],[0,2,"complete"],[1,2,"complete"],[2,5,"complete"],[0,5,"complete"],[1,1,"blank"],[2,5,"complete"],[0,1,"blank"],[1,5,"complete"],[2,5,"complete"],[0,2,"complete"],[1,4,null]]},"round_number":1,"fresh":2,"ending":"finished"}}]');
INSERT INTO "log" VALUES(3,1,0,0,'{"do":"join","look":6}','[]','[]');
INSERT INTO "log" VALUES(3,2,0,1,'{"do":"join","look":4}','[]','[]');
INSERT INTO "log" VALUES(3,3,0,0,'{"do":"start_round"}','[2]','[]');
INSERT INTO "log" VALUES(3,4,0,0,'{"do":"throw"}','[4,2]','[{"type":"rolled","roll":[1,4,"no_body"]},{"type":"rolled","roll":[0,2,"no_body"]}]');
INSERT INTO "log" VALUES(4,2,0,1,'{"do":"accept","set_up":"quick"}','[2,46,4,2]','[{"type":"began","position":{"field":{"length":10,"goal":3,"wing":3},"phase":"draft","turn":"red","starter":"red","pool":[{"id":"zip","speed":4,"strength":2,"kick":2},{"id":"fizz","speed":4,"strength":4,"kick":1},{"id":"pip","speed":3,"strength":2,"kick":3},{"id":"moss","speed":3,"strength":4,"kick":2},{"id":"hop","speed":2,"strength":1,"kick":5},{"id":"tusk","speed":2,"strength":4,"kick":3},{"id":"ember","speed":2,"strength":3,"kick":4},{"id":"grom","speed":2,"strength":5,"kick":2},{"id":"bram","speed":3,"strength":5,"kick":1},{"id":"wump","speed":1,"strength":5,"kick":5}]}},{"type":"played","action":{"do":"pick","who":"wump"}},{"type":"picked","team":"red","who":"wump"},{"type":"played","action":{"do":"pick","who":"bram"}},{"type":"picked","team":"blue","who":"bram"},{"type":"played","action":{"do":"pick","who":"hop"}},{"type":"picked","team":"red","who":"hop"},{"type":"played","action":{"do":"pick","who":"grom"}},{"type":"picked","team":"blue","who":"grom"},{"type":"played","action":{"do":"pick","who":"moss"}},{"type":"picked","team":"red","who":"moss"},{"type":"played","action":{"do":"pick","who":"ember"}},{"type":"picked","team":"blue","who":"ember"},{"type":"played","action":{"do":"pick","who":"fizz"}},{"type":"picked","team":"red","who":"fizz"},{"type":"played","action":{"do":"pick","who":"tusk"}},{"type":"picked","team":"blue","who":"tusk"},{"type":"played","action":{"do":"pick","who":"zip"}},{"type":"picked","team":"red","who":"zip"},{"type":"played","action":{"do":"pick","who":"pip"}},{"type":"picked","team":"blue","who":"pip"},{"type":"played","action":{"do":"line_up","at":{"wump":[4.5,9.5],"moss":[3.6339745962155616,9.0],"fizz":[5.366025403784438,9.0],"zip":[2.767949192431123,8.5],"hop":[6.232050807568877,8.5]}}},{"type":"lined_up","team":"red","at":{"wump":[4.5,9.5],"moss":[3.6339745962155616,9.0],"fizz":[5.366025403784438,9.0],"zip":[2.767949192431123,8.5],"hop":[6.232050807568877,8.5]}},{"type":"played","action":{"do":"line_up","at":{"bram":[4.5,0.5],"grom":[3.6339745962155616,1.0],"tusk":[5.366025403784438,1.0],"ember":[2.767949192431123,1.5],"pip":[6.232050807568877,1.5]}}},{"type":"lined_up","team":"blue","at":{"bram":[4.5,0.5],"grom":[3.6339745962155616,1.0],"tusk":[5.366025403784438,1.0],"ember":[2.767949192431123,1.5],"pip":[6.232050807568877,1.5]}},{"type":"played","action":{"do":"place_ball","at":[8.0,6.5]}},{"type":"ball_placed","at":[8.0,6.5]}]');
CREATE TABLE outages (
    began REAL NOT NULL,
    ended REAL NOT NULL
);
CREATE TABLE people (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id  INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,  -- 0 in direct messages, here and everywhere
    name     TEXT NOT NULL,
    username TEXT NOT NULL, is_unlisted INTEGER NOT NULL DEFAULT 0, explained TEXT NOT NULL DEFAULT '',
    UNIQUE (user_id, guild_id)
);
INSERT INTO "people" VALUES(1,1456074443980800015,1456074443980800011,'Ada','ada',0,'up numbers up ');
INSERT INTO "people" VALUES(2,1456074443980800016,1456074443980800011,'Ben','ben',0,'');
CREATE TABLE placings (
    session_id INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    person_id  INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    game       TEXT NOT NULL,     -- as in titles
    guild_id   INTEGER NOT NULL,
    home_id    INTEGER NOT NULL,
    at         REAL NOT NULL,
    points     INTEGER NOT NULL,
    played     INTEGER NOT NULL,  -- what it adds to the games played on that leaderboard: a cup's are there already
    PRIMARY KEY (session_id, person_id)
) WITHOUT ROWID;
CREATE TABLE posts (
    channel_id   INTEGER NOT NULL,
    kind         TEXT NOT NULL,
    guild_id     INTEGER NOT NULL,
    language     TEXT NOT NULL,               -- of whoever asked
    asked_at     REAL NOT NULL,
    due_at       REAL,                        -- when to look at it next. NULL while it is off
    latest       TEXT NOT NULL DEFAULT '',    -- the latest date that has had its post, or an attempt at it
    attempted_at REAL,                        -- while it is unknown whether that post arrived
    was_refused  INTEGER NOT NULL DEFAULT 0,  -- off because Discord would not take it
    PRIMARY KEY (channel_id, kind)
) WITHOUT ROWID;
CREATE TABLE preferences (
    user_id           INTEGER PRIMARY KEY,
    wants_pings       INTEGER NOT NULL DEFAULT 1,
    takes_challenges  INTEGER NOT NULL DEFAULT 1,
    species           INTEGER,
    colour            INTEGER
);
INSERT INTO "preferences" VALUES(1456074443980800016,0,0,2,5);
CREATE TABLE puzzle_boards (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused: buttons carry it
    puzzler_id INTEGER NOT NULL REFERENCES puzzlers ON DELETE CASCADE,
    name       TEXT NOT NULL,
    version    INTEGER NOT NULL,
    changed_at REAL NOT NULL,
    state      TEXT NOT NULL,
    controls   TEXT,
    UNIQUE (puzzler_id, name)
);
CREATE TABLE puzzle_days (
    puzzler_id   INTEGER NOT NULL REFERENCES puzzlers ON DELETE CASCADE,
    day          TEXT NOT NULL,
    counts_until REAL NOT NULL,
    is_late      INTEGER NOT NULL,  -- begun after a later date, by going to a zone where it had not yet ended
    misses       INTEGER NOT NULL,
    is_hinted    INTEGER NOT NULL,
    ended_at     REAL,
    streak       INTEGER NOT NULL, utc_offset INTEGER NOT NULL DEFAULT 0, best_before INTEGER NOT NULL DEFAULT 0, best_after INTEGER NOT NULL DEFAULT 0,  -- up to and with this date; 0 unless it is solved
    PRIMARY KEY (puzzler_id, day)
) WITHOUT ROWID;
CREATE TABLE puzzle_visits (
    puzzler_id INTEGER NOT NULL,
    day        TEXT NOT NULL,
    channel_id INTEGER NOT NULL,
    guild_id   INTEGER NOT NULL,
    home_id    INTEGER NOT NULL,
    person_id  INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    is_shared  INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (puzzler_id, day, channel_id),
    FOREIGN KEY (puzzler_id, day) REFERENCES puzzle_days ON DELETE CASCADE
) WITHOUT ROWID;
CREATE TABLE puzzlers (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id      INTEGER NOT NULL UNIQUE,
    utc_offset   INTEGER,  -- in seconds: the lowest at which they have begun a day's puzzle
    best_streak  INTEGER NOT NULL DEFAULT 0,
    lessons_solved INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE ratings (
    person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    game      TEXT NOT NULL,
    mu        REAL NOT NULL,
    sigma     REAL NOT NULL,
    games     INTEGER NOT NULL,
    PRIMARY KEY (person_id, game)
) WITHOUT ROWID;
INSERT INTO "ratings" VALUES(1,'bugball',2.23646105068595026912e+01,8.06590141354368,1);
INSERT INTO "ratings" VALUES(2,'bugball',2.76353894931404973087e+01,8.06590141354368,1);
CREATE TABLE results (
    id            INTEGER PRIMARY KEY,
    session_id    INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    round         INTEGER NOT NULL,
    seat          INTEGER NOT NULL,
    person_id     INTEGER REFERENCES people ON DELETE SET NULL,
    game          TEXT NOT NULL,
    at            REAL NOT NULL,
    won           INTEGER NOT NULL,
    drawn         INTEGER NOT NULL,
    computer      TEXT,
    rating_before REAL,
    rating_after  REAL, guild_id INTEGER, home_id INTEGER, expected REAL, lowest INTEGER, highest INTEGER, side TEXT, goals INTEGER NOT NULL DEFAULT 0, passes INTEGER NOT NULL DEFAULT 0,
    UNIQUE (session_id, round, seat)
);
INSERT INTO "results" VALUES(1,1,1,0,1,'bugball',1767225600.0,0,0,NULL,1000.0,9.47292210137190068049e+02,1456074443980800011,1456074443980800014,0.5,NULL,NULL,NULL,0,0);
INSERT INTO "results" VALUES(2,1,1,1,2,'bugball',1767225600.0,1,0,NULL,1000.0,1052.70778986281,1456074443980800011,1456074443980800014,0.5,NULL,NULL,NULL,0,0);
INSERT INTO "results" VALUES(3,2,1,0,1,'beetle',1767225600.0,0,0,NULL,NULL,NULL,1456074443980800011,1456074443980800014,3.33333333333333314829e-01,NULL,16,NULL,0,0);
INSERT INTO "results" VALUES(4,2,1,2,2,'beetle',1767225600.0,0,0,NULL,NULL,NULL,1456074443980800011,1456074443980800014,3.33333333333333314829e-01,NULL,2,NULL,0,0);
CREATE TABLE role_holders (
    guild_id   INTEGER NOT NULL,
    role_id    INTEGER NOT NULL,
    user_id    INTEGER NOT NULL,
    is_settled INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, role_id, user_id)
) WITHOUT ROWID;
CREATE TABLE seasons (
    guild_id      INTEGER PRIMARY KEY,  -- as in people and tallies
    awarded_until REAL NOT NULL         -- the start of a month
);
CREATE TABLE seats (
    session_id INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    seat       INTEGER NOT NULL,
    person_id  INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    PRIMARY KEY (session_id, seat)
) WITHOUT ROWID;
INSERT INTO "seats" VALUES(1,0,1);
INSERT INTO "seats" VALUES(2,0,1);
INSERT INTO "seats" VALUES(2,1,1);
INSERT INTO "seats" VALUES(3,0,1);
INSERT INTO "seats" VALUES(4,0,1);
INSERT INTO "seats" VALUES(1,1,2);
INSERT INTO "seats" VALUES(2,2,2);
INSERT INTO "seats" VALUES(3,1,2);
INSERT INTO "seats" VALUES(4,1,2);
CREATE TABLE server_events (
    session_id INTEGER PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
    event_id   INTEGER,  -- NULL until Discord has confirmed it
    shown      TEXT,     -- a digest of what the event says
    starts_at  REAL,
    version    INTEGER,  -- of the session, when the event was last known to be right
    retry_at   REAL NOT NULL DEFAULT 0
);
CREATE TABLE sessions (
    id              INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused: buttons carry it
    game            TEXT NOT NULL,
    guild_id        INTEGER NOT NULL,
    channel_id      INTEGER NOT NULL,
    home_id         INTEGER NOT NULL,  -- the channel, or a thread's parent
    status          TEXT NOT NULL,
    language        TEXT NOT NULL,     -- of whoever started it
    clock           TEXT NOT NULL,
    version         INTEGER NOT NULL,  -- counts changes to state and controls
    changed_at      REAL NOT NULL,
    waiting_since   REAL,
    deadline        REAL,
    suspended_at       REAL,              -- since when the board has been out of the bot's reach
    revision        INTEGER NOT NULL,  -- counts reasons to draw the board again
    shown_revision  INTEGER NOT NULL DEFAULT 0,
    repost_revision INTEGER NOT NULL DEFAULT 0,
    message_id      INTEGER,
    show_failures   INTEGER NOT NULL DEFAULT 0,
    show_after      REAL NOT NULL DEFAULT 0,
    opening         TEXT NOT NULL,     -- the state that the log starts from, so that it can be replayed
    state           TEXT NOT NULL,
    controls        TEXT,              -- a half-chosen move
    archived        TEXT               -- an earlier state that is to stay in the chat
, notify_seats TEXT, notify_revision INTEGER NOT NULL DEFAULT 0, attempt TEXT, ping_id INTEGER, has_bot INTEGER NOT NULL DEFAULT 1, holds_place INTEGER NOT NULL DEFAULT 1, starts_at REAL, parent_id INTEGER REFERENCES sessions ON DELETE CASCADE, part TEXT, origin_id INTEGER);
INSERT INTO "sessions" VALUES(1,'bugball',1456074443980800011,1456074443980800014,1456074443980800014,'finished','en','live',102,1767225600.0,1767225600.0,NULL,NULL,102,102,94,1456074443980800216,0,1767225600.0,'{"field":{"length":8,"goal":3,"wing":2},"challenger":"blue"}','{"field":{"length":8,"goal":3,"wing":2},"challenger":"blue","set_up":"quick","position":{"field":{"length":8,"goal":3,"wing":2},"phase":"over","turn":"red","starter":"red","pieces":[{"id":"wump","speed":1,"strength":5,"kick":5,"team":"red","at":[5.14823574428127,5.96162122168545]},{"id":"grom","speed":2,"strength":5,"kick":2,"team":"blue","at":[3.5,0.49999999999999983]},{"id":"bram","speed":3,"strength":5,"kick":1,"team":"red","at":[4.7722099178912085,3.111133418546837],"moved":true},{"id":"hop","speed":2,"strength":1,"kick":5,"team":"blue","at":[2.0274181910669253,0.5962957285561421]},{"id":"ember","speed":2,"strength":3,"kick":4,"team":"red","at":[2.1921062952461368,7.40776949023597],"moved":true},{"id":"moss","speed":3,"strength":4,"kick":2,"team":"blue","at":[1.245702282397117,1.2199304278253023]},{"id":"tusk","speed":2,"strength":4,"kick":3,"team":"red","at":[3.582667966863875,3.1035284970359776],"moved":true},{"id":"pip","speed":3,"strength":2,"kick":3,"team":"blue","at":[5.94108186892335,2.8919727299834057]},{"id":"zip","speed":4,"strength":2,"kick":2,"team":"red","at":[6.235488318140782,5.28808807859145],"moved":true},{"id":"fizz","speed":4,"strength":4,"kick":1,"team":"blue","at":[1.7575010688939545,4.432237479640147]}],"ball":[4.89151825852665,0.5],"turn_number":9,"last_kick_turn":9,"outcome":{"ending":"goal","winner":"red"}},"last_turn":[{"type":"returned","who":"hop","at":[1.5,-0.5]},{"type":"returned","who":"moss","at":[0.5,-0.5]},{"type":"moved","who":"hop","path":[[1.5,-0.5],[1.794281086116926,0.45571891388307384],[2.650646410386083,0.9720893539640122]],"rest":[2.0274181910669253,0.5962957285561421],"hit_ball":true},{"type":"kicked","who":"hop","path":[[2.8837835153360825,1.1126661686370802],[3.2414005093889773,2.0465345135147572],[3.957823673282804,2.744200515435704],[3.5507359178951003,3.6575895669430016],[3.1436481625073966,4.570978618450299],[2.736560407119693,5.484367669957597]],"stop":"free"},{"type":"crawled","arrow":267.00081682124636,"path":[[2.736560407119693,5.484367669957597],[1.7379301263536857,5.432045950402466]],"stop":"free"},{"type":"moved","who":"fizz","path":[[4.6384052069694315,4.490931722448559],[3.687222777597041,4.799560927244927],[2.736040348224651,5.108190132041294],[1.7421151570804958,5.21824790963586]],"rest":[1.7575010688939545,4.432237479640147],"hit_ball":true},{"type":"kicked","who":"fizz","path":[[1.7379301263536857,5.432045950402466],[1.7379301263536857,6.432045950402466]],"stop":"free"},{"type":"crawled","arrow":327.5169256525939,"path":[[1.7379301263536857,6.432045950402466],[1.200879686336007,7.275596082212554]],"stop":"free"},{"type":"moved","who":"grom","path":[[4.5,0.5],[3.5,0.49999999999999983]],"rest":[3.5,0.49999999999999983]},{"type":"moved","who":"moss","path":[[0.5,-0.5],[0.9823707252625269,0.3759671702807724],[1.4647414505250538,1.251934340561545]],"rest":[1.245702282397117,1.2199304278253023],"hit":["hop","tusk"]},{"type":"pushed","who":"moss","whom":"tusk","path":[[1.8750556977596546,1.9970496455593054],[2.7974483206836993,1.6107960382294821]],"rest":[2.7974483206836993,1.6107960382294821]},{"type":"moved","who":"pip","path":[[6.955190727004496,2.228351845279436],[6.11842892499809,2.775918906654565],[5.281667122991685,3.323485968029694]],"rest":[5.94108186892335,2.8919727299834057],"hit":["zip"]},{"type":"pushed","who":"pip","whom":"zip","path":[[5.104320066916946,3.439539791358537],[4.853920365641882,2.4713972452418203],[4.603520664366817,1.5032546991251037]],"rest":[4.603520664366817,1.5032546991251037]},{"type":"turn_passed","to":"red"}],"this_turn":[{"type":"moved","who":"ember","path":[[2.883783515336082,7.5],[1.8925569064259524,7.367826591976582]],"rest":[2.1921062952461368,7.40776949023597],"hit_ball":true},{"type":"kicked","who":"ember","path":[[1.200879686336007,7.275596082212554],[1.6440410168168809,6.379154207261132],[2.0872023472977546,5.482712332309709],[2.9192122549448136,4.927951560826061],[3.262485776641073,3.9887160795423484]],"stop":"free"},{"type":"crawled","arrow":287.6815328820217,"path":[[3.262485776641073,3.9887160795423484],[2.3097263513652138,4.292442070442063]],"stop":"character"},{"type":"crawled","arrow":117.32621186251309,"path":[[2.3097263513652138,4.292442070442063],[3.1981336665241673,3.8333860364200065]],"stop":"character"},{"type":"crawled","arrow":86.57766542976245,"path":[[3.1981336665241673,3.8333860364200065],[4.196350300282132,3.8930815311320552]],"stop":"free"},{"type":"moved","who":"tusk","path":[[2.7974483206836993,1.6107960382294821],[3.320032602330399,2.4633836692538846],[3.741283483792143,3.3703278212652994]],"rest":[3.582667966863875,3.1035284970359776],"hit_ball":true},{"type":"kicked","who":"tusk","path":[[4.196350300282132,3.8930815311320552],[4.774001438674658,3.076797780029646]],"stop":"free"},{"type":"crawled","arrow":52.321018259981045,"path":[[4.774001438674658,3.076797780029646],[5.565449249657987,3.6880345283438296]],"stop":"character"},{"type":"crawled","arrow":125.82405190548539,"path":[[5.565449249657987,3.6880345283438296],[6.376267440768213,3.102736432528765]],"stop":"character"},{"type":"crawled","arrow":58.65689968114911,"path":[[6.376267440768213,3.102736432528765],[6.5,3.178094551234783]],"stop":"character"},{"type":"crawled","arrow":88.52155492110968,"path":[[6.5,3.178094551234783],[6.5,3.178094551234783]],"stop":"character"},{"type":"crawled","arrow":249.25708158320714,"path":[[6.5,3.178094551234783],[5.564821008167452,2.8239190957962976]],"stop":"character"},{"type":"crawled","arrow":55.807441054411406,"path":[[5.564821008167452,2.8239190957962976],[6.391974573740614,3.3858950552105807]],"stop":"character"},{"type":"crawled","arrow":126.33081622946861,"path":[[6.391974573740614,3.3858950552105807],[6.5,3.3064530033558337]],"stop":"character"},{"type":"crawled","arrow":72.19597428711278,"path":[[6.5,3.3064530033558337],[6.5,3.3064530033558337]],"stop":"character"},{"type":"crawled","arrow":350.78741327877174,"path":[[6.5,3.3064530033558337],[6.339901962342096,4.293554121954171]],"stop":"free"},{"type":"moved","who":"zip","path":[[4.603520664366817,1.5032546991251037],[4.858691863396743,2.470150587618601],[4.777291405263154,3.4668320640270083],[5.339901962342096,4.293554121954171],[6.318097544151299,4.501239951343069]],"rest":[6.235488318140782,5.28808807859145],"hit_ball":true},{"type":"kicked","who":"zip","path":[[6.339901962342096,4.293554121954171],[5.384490705607968,3.998275727035554],[4.913939616821691,3.1159029753925487]],"stop":"free"},{"type":"crawled","arrow":182.13854895728917,"path":[[4.913939616821691,3.1159029753925487],[4.876623562092522,2.116599461909558]],"stop":"free"},{"type":"moved","who":"bram","path":[[2.5880253080342035,3.2069015169021],[2.8858719910066695,2.252287797410127],[3.876623562092522,2.116599461909558],[4.854819143901725,2.324285291298457]],"rest":[4.7722099178912085,3.111133418546837],"hit_ball":true},{"type":"kicked","who":"bram","path":[[4.876623562092522,2.116599461909558],[4.876623562092522,1.116599461909558]],"stop":"free"},{"type":"crawled","arrow":178.61622112814857,"path":[[4.876623562092522,1.116599461909558],[4.89151825852665,0.5]],"stop":"goal"},{"type":"ended","outcome":{"ending":"goal","winner":"red"}}]}',NULL,NULL,NULL,0,NULL,NULL,1,1,NULL,NULL,NULL,NULL);
INSERT INTO "sessions" VALUES(2,'beetle',1456074443980800011,1456074443980800014,1456074443980800014,'finished','en','live',45,1767225600.0,1767225600.0,NULL,NULL,45,45,2,1456074443980800248,0,1767225600.0,'{"variant":{"table":{"name":"bille","faces":[null,"antenna","eye","leg","head","body"],"whole":{"body":1,"head":1,"leg":6,"eye":2,"antenna":2}},"roll_again":false,"score_by_parts":false},"pace":"quick","target":1}','{"seats":[{"number":0,"kind":"person","look":6},{"number":1,"kind":"guest","look":7,"guardian":0,"points":1},{"number":2,"kind":"person","look":4}],"stage":"over","variant":{"table":{"name":"bille","faces":[null,"antenna","eye","leg","head","body"],"whole":{"body":1,"head":1,"leg":6,"eye":2,"antenna":2}},"roll_again":false,"score_by_parts":false},"pace":"quick","target":1,"round":{"variant":{"table":{"name":"bille","faces":[null,"antenna","eye","leg","head","body"],"whole":{"body":1,"head":1,"leg":6,"eye":2,"antenna":2}},"roll_again":false,"score_by_parts":false},"sheets":[{"seat":0,"beetle":{"body":1,"head":1,"leg":2,"eye":2,"antenna":2},"rolls":41,"wait":16,"newest":"eye"},{"seat":1,"beetle":{"body":1,"head":1,"leg":6,"eye":2,"antenna":2},"rolls":41,"wait":3,"newest":"leg"},{"seat":2,"beetle":{"body":1,"head":1,"leg":3,"eye":1,"antenna":2},"rolls":40,"wait":2,"newest":"leg"}],"turn":null,"winner":1,"rolls":[[0,4,"no_body"],[1,2,"no_body"],[2,3,"no_body"],[0,1,"blank"],[1,5,"no_body"],[2,6,null],[0,2,"no_body"],[1,6,null],[2,1,"blank"],[0,1,"blank"],[1,5,null],[2,2,"no_head"],[0,4,"no_body"],[1,5,"complete"],[2,5,null],[0,4,"no_body"],[1,5,"complete"],[2,6,"complete"],[0,5,"no_body"],[1,2,null],[2,1,"blank"],[0,5,"no_body"],[1,5,"complete"],[2,6,"complete"],[0,3,"no_body"],[1,3,null],[2,6,"complete"],[0,2,"no_body"],[1,4,null],[2,3,null],[0,3,"no_body"],[1,5,"complete"],[2,1,"blank"],[0,4,"no_body"],[1,4,null],[2,2,null],[0,2,"no_body"],[1,4,null],[2,4,null],[0,5,"no_body"],[1,2,null],[2,5,"complete"],[0,2,"no_body"],[1,6,"complete"],[2,5,"complete"],[0,6,null],[1,4,null],[2,6,"complete"],[0,1,"blank"],[1,2,"complete"],[2,6,"complete"],[0,5,null],[1,3,null],[2,5,"complete"],[0,6,"complete"],[1,4,null],[2,1,"blank"],[0,2,null],[1,5,"complete"],[2,5,"complete"],[0,2,null],[1,6,"complete"],[2,1,"blank"],[0,3,null],[1,2,"complete"],[2,4,null],[0,4,null],[1,5,"complete"],[2,2,null],[0,2,"complete"],[1,3,"complete"],[2,4,null],[0,4,null],[1,6,"complete"],[2,5,"complete"],[0,1,"blank"],[1,6,"complete"],[2,6,"complete"],[0,2,"complete"],[1,5,"complete"],[2,1,"blank"],[0,3,null],[1,2,"complete"],[2,1,"blank"],[0,6,"complete"],[1,5,"complete"],[2,5,"complete"],[0,2,"complete"],[1,2,"complete"],[2,2,"complete"],[0,6,"complete"],[1,6,"complete"],[2,2,"complete"],[0,3,"complete"],[1,2,"complete"],[2,6,"complete"],[0,5,"complete"],[1,2,"complete"],[2,2,"complete"],[0,1,"blank"],[1,2,"complete"],[2,5,"complete"],[0,5,"complete"],[1,2,"complete"],[2,5,"complete"],[0,1,"blank"],[1,3,"complete"],[2,1,"blank"],[0,3,"complete"],[1,5,"complete"],[2,1,"blank"],[0,2,"complete"],[1,2,"complete"],[2,5,"complete"],[0,5,"complete"],[1,1,"blank"],[2,5,"complete"],[0,1,"blank"],[1,5,"complete"],[2,5,"complete"],[0,2,"complete"],[1,4,null]]},"round_number":1,"fresh":2,"ending":"finished"}',NULL,NULL,NULL,0,NULL,NULL,1,1,NULL,NULL,NULL,NULL);
INSERT INTO "sessions" VALUES(3,'beetle',1456074443980800011,1456074443980800014,1456074443980800014,'live','en','live',4,1767225600.0,1767225600.0,1767225645.0,NULL,4,4,1,1456074443980800351,0,1767225600.0,'{"variant":{"table":{"name":"bille","faces":[null,"antenna","eye","leg","head","body"],"whole":{"body":1,"head":1,"leg":6,"eye":2,"antenna":2}},"roll_again":false,"score_by_parts":false},"pace":"quick"}','{"seats":[{"number":0,"kind":"person","look":6},{"number":1,"kind":"person","look":4}],"stage":"rolling","variant":{"table":{"name":"bille","faces":[null,"antenna","eye","leg","head","body"],"whole":{"body":1,"head":1,"leg":6,"eye":2,"antenna":2}},"roll_again":false,"score_by_parts":false},"pace":"quick","round":{"variant":{"table":{"name":"bille","faces":[null,"antenna","eye","leg","head","body"],"whole":{"body":1,"head":1,"leg":6,"eye":2,"antenna":2}},"roll_again":false,"score_by_parts":false},"sheets":[{"seat":1,"rolls":1,"wait":1},{"seat":0,"rolls":1,"wait":1}],"turn":1,"rolls":[[1,4,"no_body"],[0,2,"no_body"]]},"round_number":1,"fresh":2}',NULL,NULL,NULL,0,NULL,NULL,1,1,NULL,NULL,NULL,NULL);
INSERT INTO "sessions" VALUES(4,'bugball',1456074443980800011,1456074443980800359,1456074443980800359,'live','en','live',3,1767225600.0,1767225600.0,1767225840.0,NULL,3,3,2,1456074443980800364,0,1767225600.0,'{"field":{"length":10,"goal":3,"wing":3},"challenger":"blue"}','{"field":{"length":10,"goal":3,"wing":3},"challenger":"blue","set_up":"quick","position":{"field":{"length":10,"goal":3,"wing":3},"phase":"play","turn":"red","starter":"red","pieces":[{"id":"wump","speed":1,"strength":5,"kick":5,"team":"red","at":[4.5,9.5]},{"id":"bram","speed":3,"strength":5,"kick":1,"team":"blue","at":[4.5,0.5]},{"id":"hop","speed":2,"strength":1,"kick":5,"team":"red","at":[6.232050807568877,8.5]},{"id":"grom","speed":2,"strength":5,"kick":2,"team":"blue","at":[3.6339745962155616,1.0]},{"id":"moss","speed":3,"strength":4,"kick":2,"team":"red","at":[3.6339745962155616,9.0]},{"id":"ember","speed":2,"strength":3,"kick":4,"team":"blue","at":[2.767949192431123,1.5]},{"id":"fizz","speed":4,"strength":4,"kick":1,"team":"red","at":[5.366025403784438,9.0]},{"id":"tusk","speed":2,"strength":4,"kick":3,"team":"blue","at":[5.366025403784438,1.0]},{"id":"zip","speed":4,"strength":2,"kick":2,"team":"red","at":[2.767949192431123,8.5]},{"id":"pip","speed":3,"strength":2,"kick":3,"team":"blue","at":[6.232050807568877,1.5]}],"ball":[8.0,6.5]}}','{"mode":{"type":"picking","who":"wump","choices":[{"aim":"spot","action":{"do":"move","who":"wump","flips":[180.0]},"at":[4.5,8.5],"path":[[4.5,9.5],[4.5,8.5]]}]}}',NULL,NULL,0,NULL,NULL,1,1,NULL,NULL,NULL,NULL);
CREATE TABLE settings (
    guild_id INTEGER NOT NULL,
    home_id  INTEGER NOT NULL,  -- 0 is the server's defaults
    name     TEXT NOT NULL,
    value    TEXT NOT NULL,
    PRIMARY KEY (guild_id, home_id, name)
) WITHOUT ROWID;
INSERT INTO "settings" VALUES(1456074443980800011,1456074443980800014,'pings','off');
CREATE TABLE tallies (
    guild_id    INTEGER NOT NULL,
    game        TEXT NOT NULL,
    home_id     INTEGER NOT NULL,  -- 0 is the whole server
    period      TEXT NOT NULL,     -- all, 2026-12 or 2026-W52
    person_id   INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    played      INTEGER NOT NULL,
    wins        INTEGER NOT NULL,
    draws       INTEGER NOT NULL,
    expected    REAL NOT NULL,
    streak      INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    lowest      INTEGER,  -- a game's own two records
    highest     INTEGER,
    PRIMARY KEY (guild_id, game, home_id, period, person_id)
) WITHOUT ROWID;
INSERT INTO "tallies" VALUES(1456074443980800011,'beetle',0,'all',1,1,0,0,3.33333333333333314829e-01,0,0,NULL,16);
INSERT INTO "tallies" VALUES(1456074443980800011,'beetle',0,'all',2,1,0,0,3.33333333333333314829e-01,0,0,NULL,2);
INSERT INTO "tallies" VALUES(1456074443980800011,'beetle',1456074443980800014,'all',1,1,0,0,3.33333333333333314829e-01,0,0,NULL,16);
INSERT INTO "tallies" VALUES(1456074443980800011,'beetle',1456074443980800014,'all',2,1,0,0,3.33333333333333314829e-01,0,0,NULL,2);
INSERT INTO "tallies" VALUES(1456074443980800011,'bugball',0,'all',1,1,0,0,0.5,0,0,NULL,NULL);
INSERT INTO "tallies" VALUES(1456074443980800011,'bugball',0,'all',2,1,1,0,0.5,1,1,NULL,NULL);
INSERT INTO "tallies" VALUES(1456074443980800011,'bugball',1456074443980800014,'all',1,1,0,0,0.5,0,0,NULL,NULL);
INSERT INTO "tallies" VALUES(1456074443980800011,'bugball',1456074443980800014,'all',2,1,1,0,0.5,1,1,NULL,NULL);
CREATE TABLE titles (
    session_id INTEGER PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
    person_id  INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    game       TEXT NOT NULL,     -- whose leaderboard it goes on
    guild_id   INTEGER NOT NULL,  -- as in people and tallies
    home_id    INTEGER NOT NULL,
    at         REAL NOT NULL,
    counts     INTEGER NOT NULL   -- 0 keeps it off the leaderboards
);
CREATE TABLE welcomes (digest TEXT PRIMARY KEY) WITHOUT ROWID;
INSERT INTO "welcomes" VALUES('0f3a');
CREATE TABLE wipes (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    due_at REAL NOT NULL  -- negative once the tables are rewritten, and only the WAL is left
);
INSERT INTO "wipes" VALUES(1,0.0);
CREATE INDEX sessions_by_deadline ON sessions (deadline) WHERE status = 'live' AND suspended_at IS NULL;
CREATE INDEX sessions_behind ON sessions (show_after) WHERE shown_revision < revision AND suspended_at IS NULL;
CREATE INDEX sessions_by_home ON sessions (guild_id, home_id, id);
CREATE INDEX seats_by_person ON seats (person_id);
CREATE INDEX results_by_person ON results (person_id, game, computer, id);
CREATE INDEX tallies_by_person ON tallies (person_id);
CREATE INDEX people_unlisted ON people (guild_id) WHERE is_unlisted;
CREATE UNIQUE INDEX one_holder_a_channel ON sessions (channel_id) WHERE status = 'live' AND holds_place;
CREATE INDEX sessions_live ON sessions (channel_id) WHERE status = 'live';
CREATE INDEX sessions_by_start ON sessions (starts_at) WHERE starts_at IS NOT NULL;
CREATE UNIQUE INDEX one_session_a_part ON sessions (parent_id, part) WHERE parent_id IS NOT NULL;
CREATE INDEX puzzle_visits_by_home ON puzzle_visits (guild_id, home_id, day);
CREATE INDEX puzzle_visits_by_person ON puzzle_visits (person_id);
CREATE INDEX titles_by_person ON titles (person_id);
CREATE INDEX titles_by_server ON titles (guild_id, game, at);
CREATE INDEX results_by_time ON results (guild_id, game, at, home_id, person_id, won) WHERE computer IS NULL;
CREATE INDEX posts_due ON posts (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX sessions_suspended ON sessions (suspended_at) WHERE status = 'live' AND suspended_at IS NOT NULL;
CREATE INDEX firsts_by_round ON firsts (session_id, round);
CREATE INDEX kept_beetles_by_user ON kept_beetles (user_id);
CREATE INDEX alerts_by_session ON alerts (session_id);
CREATE INDEX alerts_due ON alerts (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX placings_by_person ON placings (person_id);
CREATE INDEX placings_by_server ON placings (guild_id, at);
CREATE INDEX sessions_live_by_server ON sessions (guild_id) WHERE status = 'live';
CREATE INDEX titles_in_order ON titles (guild_id, at, session_id) WHERE counts;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('sessions',4);
INSERT INTO "sqlite_sequence" VALUES('people',9);
INSERT INTO "sqlite_sequence" VALUES('wipes',1);
INSERT INTO "sqlite_sequence" VALUES('family',1);
INSERT INTO "sqlite_sequence" VALUES('kept_beetles',1);
INSERT INTO "sqlite_sequence" VALUES('alerts',0);
COMMIT;
