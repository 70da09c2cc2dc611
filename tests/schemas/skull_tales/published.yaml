# The rulebook's figures for each adventure, taken from its text and not from the shipped files.
# Rewards are Fame/Coins. In a moment, G2 gives Goal 2 and >1234 leads to that moment.
devils-cauldron-1:
  flag: 20
  lost: Bounty Hunter
  charts:
  - 6 | 1 Redcoat, 1 Officer
  - 5-4 | 2 Redcoat
  - 3-1 | 1 Redcoat
  goals: item:10/0 item:10/0 item:10/0 item:5/30
  narrative: reveal c1 2361, reveal c2 2334, reveal c3 2412, reveal c4 1913, reveal c5 1646, reveal
    c6 2040, 1219
  success: 10/10 5/5 advance repeat
  setup: i7 v1-v4; table 6 of c1-c6; table 15 of i1-i15
  moments: 1219, 1396 G4, 1502 G2 >1219, 1646 >2642, 1757, 1913 G4 >1396, 2040 >1757, 2085 G3 >1219,
    2334 G2 >1219 >1502, 2361 >2567, 2412 G3 >1219 >2085, 2567 G1 >1219, 2642
devils-cauldron-2:
  flag: 18
  lost: Skeleton
  charts:
  - 6-5 | 1 Longshade | 1 Bootbiter | 1 Darkclaw
  - 4-3 | 2 Skeleton | 1 Longshade | 1 Bootbiter, 1 Skeleton
  - 2-1 | 1 Skeleton | 2 Skeleton | 1 Longshade, 1 Skeleton
  goals: item:10/0 item:5/50 item:5/30 item:10/0 item:10/50
  narrative: explore i2 2418, explore i3 2246, explore i4 1705, explore i5 1881, explore i8 2492,
    2471
  success: 10/10 5/5 advance repeat
  setup: i6 i7; main 11 of i1-i5 i8 i9 g1-g4; harder 6 12
  moments: 1504 G1 >2471, 1637 G5, 1684, 1705 >2352, 1881 >1637, 1952 G2, 2245 G3, 2246 >1684 >2245,
    2352 G4, 2418 >1952, 2471, 2492 >1504
devils-cauldron-3:
  flag: 18
  lost: Cursed One
  charts:
  - 6 | 2 Cursed One | 2 Cursed One
  - 5-4 | 1 Cannibal, 1 Cursed One | 3 Cannibal
  - 3-1 | 2 Cannibal | 2 Cannibal
  goals: achievement:5/0 achievement:5/0 achievement:5/0 item:10/0
  narrative: reveal c1 1863, reveal c2 2561, reveal c3 2496, reveal c4 1404, reveal c5 1482, explore
    i2 1323, 2944, 2967, 1581, 2063
  success: 10/10 5/5 advance repeat
  setup: i7; main 5 of i1-i6 i8; second 5 of c1-c5
  moments: 1079 >2944, 1323 >1079, 1404, 1482, 1581 >1955, 1843 G4 >2063 >2944, 1863 G1, 1955 >1843,
    2063, 2496 G3, 2561 G2, 2944, 2967
devils-cauldron-4:
  flag: 18
  lost: Skeleton
  charts:
  - 6 | 2 Redcoat, 1 Officer | 2 Cursed One
  - 5-4 | 1 Officer, 1 Redcoat | 1 Skeleton, 1 Cursed One
  - 3-1 | 2 Redcoat | 2 Skeleton
  goals: item:5/0 achievement:5/0 achievement:10/0 item:5/30
  narrative: start 1595, 1959, 2644, reveal t1 2661, reveal t2 2722, reveal t3 1426, reveal t4 1935,
    explore s1 2917, explore s3 2879, explore s4 1556, 1988
  success: 10/10 5/5 advance repeat
  setup: v1 v4; main 8 of c2-c6 s1 s3 s4; table 4 of t1-t4
  moments: 1154 >2023, 1356 >1154, 1426, 1471, 1556 >1356, 1595, 1935, 1959, 1988, 2023, 2074 G4,
    2644, 2661 G1, 2722 G2 >2903, 2879 >2074, 2903, 2917 G3 >1471
devils-cauldron-5:
  flag: 20
  lost: Mummy
  charts:
  - 6 | 2 Skeleton, 1 Cursed One | 2 Longshade | 1 Darkclaw
  - 5 | 2 Cursed One | 1 Bootbiter, 1 Longshade | 2 Bootbiter
  - 4-3 | 1 Cursed One, 1 Skeleton | 2 Skeleton, 1 Bootbiter | 2 Longshade
  - 2-1 | 2 Skeleton | 2 Skeleton, 1 Longshade | 1 Longshade, 1 Bootbiter
  goals: item:5/0 item:5/0 item:5/0 achievement:5/0 achievement:10/0
  narrative: start 1303, explore c3 2740, explore c4 1924, explore c5 1751, explore g1 1770, explore
    t3 2461, explore t6 1192, 1648
  success: 10/10 5/5 repeat
  setup: i7 c6; cave 5 of c1-c5; temple 5 of t2-t6
  moments: 1192 >2873, 1270 G3 >1299, 1278 >1648, 1299 harder, 1303, 1648, 1751 >1270, 1770, 1834
    G4, 1924 >2913, 2461 harder >1834, 2740 >2748, 2748 G1 >1299, 2873, 2913 G2 >1299
tlanchanas-anger-1:
  flag: 16
  lost: Mermaid
  charts:
  - 6 | 2 Mermaid | 1 Drowned One, 2 Mermaid | -
  - 5-3 | 2 Drowned One | 2 Drowned One, 1 Mermaid | -
  - 2-1 | 1 Mermaid | 2 Mermaid | flag, 1 Mermaid, 1 Drowned One
  goals: achievement:10/0 npc:10/0
  narrative: 1997, explore p5 2997, 1866, explore p2 1474, 1507
  success: 10/10 5/5 advance repeat
  setup: i7; swamp 5 of p1 p3-p6
  moments: 1110 G1 harder, 1474 >1852, 1507, 1644, 1852 G2 harder >1507, 1866, 1997 >1644, 2997 >1110
tlanchanas-anger-2:
  flag: 16
  lost: Drowned One
  charts:
  - 6 | 1 Bounty Hunter, 2 Redcoat | 1 Bounty Hunter, 3 Redcoat | -
  - 5-4 | 1 Bounty Hunter, 1 Redcoat | 1 Bounty Hunter, 2 Redcoat | -
  - 3-1 | 2 Redcoat | 1 Bounty Hunter, 1 Redcoat | flag, 2 Drowned One
  goals: item:10/30 item:10/0
  narrative: explore g6 1675, 1505, explore i4 2081, 2278, 1206
  success: 10/10 5/5 advance repeat
  setup: i7; main 6 of g1-g6
  moments: 1206, 1296 G1, 1505, 1675 >1296, 2081 G2 harder >1206, 2278 harder
tlanchanas-anger-3:
  flag: 18
  lost: Drowned One
  charts:
  - 6-5 | 1 Bounty Hunter, 3 Redcoat
  - 4-2 | 1 Bounty Hunter, 2 Redcoat
  - 1 | 2 Redcoat
  goals: item:5/0 item:5/0 item:5/0 npc:10/0
  narrative: 2179, start 1783, explore p1 1391, explore p3 1603, explore p5 2130, explore c4 1805,
    search c3 1292, 1810
  success: 10/10 5/5 advance repeat
  setup: i7 p2; swamp 3 of p1 p3 p5; cave 6 of c1-c6
  moments: 1035, 1292 G3, 1391 G1, 1479 >2168, 1603 >1479, 1783, 1805 G4 >1810, 1810 >1035 >2724,
    2130 G2, 2168 >2498, 2179, 2498, 2724
tlanchanas-anger-4:
  flag: 18
  lost: Cursed One
  charts:
  - 6 | 2 Cursed One
  - 5-3 | 3 Skeleton
  - 2-1 | 2 Skeleton
  goals: achievement:5/0 item:10/0 item:10/0 item:5/30 achievement:10/0
  narrative: start 2204, explore t2 1572, explore t5 2391, explore g1 1570, explore g5 1445, explore
    g6 1106, 2686, 1847
  success: 20/10 10/5 advance repeat
  setup: i7 t3; main 8 of t1 t2 t4-t6 g1 g5 g6
  moments: 1106 >2216, 1109, 1282 >1750, 1445 >1704, 1570 >2686, 1572 >2850, 1704 G3, 1750 G4, 1847,
    2204 >1109, 2212 >1750 >2623, 2216 G2, 2391 G1, 2623 G5 >1282, 2686 >2212, 2850 >2920, 2920 >1847
tlanchanas-anger-5:
  flag: 20
  lost: Mermaid
  charts:
  - 6 | 1 Longshade, 1 Bootbiter | 1 Mermaid, 1 Longshade, 1 Bootbiter | 1 Darkclaw, 2 Drowned One
  - 5-3 | 2 Mermaid | 1 Mermaid, 1 Longshade | 1 Mermaid, 2 Bootbiter
  - 2-1 | 2 Drowned One | 1 Mermaid, 2 Drowned One | 1 Mermaid, 2 Longshade
  goals: achievement:10/0 achievement:10/0 achievement:10/0 achievement:10/0 achievement:10/0
  narrative: 1693, 1280, 1182, explore i8 1694, explore i9 2153, explore p2 1065, explore p4 1815,
    explore p6 2093, 2532
  success: 20/10 10/5 repeat
  setup: i7 t3; main 10 of i6-i10 p1-p3 p5 p6; harder 10 14
  moments: 1065 >2053, 1182, 1280, 1693, 1694 >2475, 1815 >2532, 1833 G2, 2053 G4, 2093 >2720, 2153
    >1833, 2475 G1, 2532 G5, 2720 G3
vanes-curse-1:
  flag: 18
  lost: Buccaneer
  charts:
  - 6-5 | -
  - 4 | 1 Bounty Hunter, 1 Buccaneer
  - 3 | 1 Bounty Hunter, 1 Buccaneer
  - 2-1 | flag
  goals: achievement:5/0 item:5/0 achievement:5/0 npc:10/0 npc:10/0
  narrative: reveal v2 2001, reveal v4 1427, 2404, 2572, 2868, 1764
  success: 15/20 5/20 advance repeat
  setup: v2 v4 s1 s5 s7; board 10 11 12 13 14 15 16 17
  moments: 1028 G1, 1105, 1427 >1548, 1548 G3 >2743, 1764 >1105 >2908, 2001 >2984, 2404 >1028, 2572,
    2743, 2868 G4 G5 >1764, 2908, 2984 G2
vanes-curse-2:
  flag: 18
  lost: Ghost
  charts:
  - 6-5 | 2 Cursed One | 2 Ghost
  - 4-3 | 1 Cannibal, 1 Cursed One | 2 Cursed One
  - 2-1 | 2 Cannibal | 1 Ghost
  goals: item:5/0 item:5/0 item:5/0 item:5/10 item:10/30
  narrative: 2077, search c1 2464, search c2 1577, search c3 1094, search c4 1753, 2640, 1926, 1018
  success: 10/20 5/20 advance repeat
  setup: i7 i13; cave 6 of c1-c6; island 6 of i11-i16
  moments: 1018, 1094 G3 >2640, 1577 G2 >2640, 1753 G4 >2640, 1926 G5, 2077, 2464 G1 >2640, 2640 G5
    >1926
vanes-curse-3:
  flag: 20
  lost: Buccaneer
  charts:
  - 6 | 2 Buccaneer, 1 Ghost | 3 Skeleton
  - 5-4 | 1 Buccaneer, 1 Ghost | 2 Skeleton
  - 3-1 | 2 Buccaneer | 1 Skeleton
  goals: item:10/0 achievement:10/0 achievement:10/0 item:10/0
  narrative: 2649, search i1 2372, search i2 1516, search i4 1960, 1553, 2199, 1794
  success: 10/20 5/20 advance repeat
  setup: i7 i16; island 4 of i1-i4; temple 6 of t1-t6
  moments: 1516 >1729, 1553 >2559, 1729 >2550, 1794, 1960, 2029 >1794, 2199 >2635, 2372 >2448, 2448
    G2, 2550 G1, 2559 G3 >2029, 2635 G4 >2029, 2649
vanes-curse-4:
  flag: 18
  lost: Ghost
  charts:
  - 6 | 3 Skeleton | 2 Ghost | 1 Mummy
  - 5-4 | 2 Drowned One | 2 Skeleton, 1 Ghost | 2 Drowned One, 1 Ghost
  - 3-1 | 2 Skeleton | 2 Drowned One | 3 Skeleton
  goals: item:10/0 achievement:5/0 achievement:5/0 achievement:10/0
  narrative: start 2896, explore s6 1956, reveal v1 2860, reveal v2 1197, reveal v3 1983, reveal v4
    2514, explore g1 1389, search i11 2328, explore i13 1095
  success: 20/0 10/0 advance repeat
  setup: s5; main 8 of i11-i16 g1 g2 g4 g5; board 10 12 15; harder 12 15
  moments: 1095 G3, 1197, 1247 G4, 1389 >2590, 1562, 1905 G1, 1956, 1983, 2328 G2, 2514 >1905, 2590
    >1247 >1562, 2860, 2896
vanes-curse-5:
  flag: 20
  lost: Ghost
  charts:
  - 6 | 3 Skeleton | 2 Buccaneer, 1 Ghost | 1 Mummy
  - 5-4 | 2 Buccaneer | 2 Skeleton, 1 Ghost | 2 Buccaneer, 1 Ghost
  - 3-1 | 2 Skeleton | 2 Buccaneer | 2 Skeleton, 1 Ghost
  - 6 | 2 Buccaneer, 1 Bounty Hunter | 2 Buccaneer, 1 Ghost | 2 Ghost
  - 5-4 | 1 Buccaneer, 1 Bounty Hunter | 2 Buccaneer, 1 Bounty Hunter | 2 Buccaneer, 1 Ghost
  - 3-1 | 2 Buccaneer | 1 Buccaneer, 1 Bounty Hunter | 2 Buccaneer, 1 Bounty Hunter
  goals: achievement:10/0 item:10/0 achievement:10/0
  narrative: reveal v1 2043, reveal v2 2830, reveal v3 1898, explore s3 2369, 2684, 1899, explore
    s7 1544
  success: 20/20 10/20 repeat
  setup: s5; main 11 of i8 i10 c1 c6 t6 s3 s7 g3 g4 p1 p2; board 12 14 16
  moments: 1179 G1, 1349 G3 >1864, 1544 >1349, 1864, 1898 harder, 1899 >2339, 2043 G1 harder >1179,
    2163 G2, 2339 G2, 2369, 2684 >2163, 2830
story-weaver-1:
  flag: 20
  lost: Amazon
  charts:
  - 6-5 | 1 Amazon | 2 Amazon | 2 Amazon, 1 Cannibal
  - 4-3 | 1 Cannibal | 2 Cannibal | 1 Amazon, 2 Cannibal
  - 2-1 | 1 Cannibal | 2 Cannibal | 1 Cannibal, 1 Amazon
  goals: npc:10/0 npc:10/0 npc:10/0 npc:10/0 achievement:10/0
  narrative: start 1561, explore i3 2936, explore s6 1870, explore g7 2452, explore s7 2283, 1708
  success: 10/20 5/20 advance repeat
  setup: s5; main 6 of i4 i6 i8 i9 i13 i14; board 14 16 18; harder 14 16 18
  moments: 1139 G5, 1561, 1708, 1850 G1, 1870 G2 >2203, 2140 >1139, 2203, 2283 G3 G4 harder >2140,
    2452, 2936 G1 >1850
story-weaver-2:
  flag: 20
  lost: Strangler
  charts:
  - 6 | - | - | flag
  - 5 | - | - | flag
  - 4 | - | 1 Bootbiter | 1 Bootbiter
  - 3 | 1 Strangler | 1 Longshade | 1 Longshade
  goals: achievement:5/0 achievement:5/0 achievement:5/0 item:10/0
  narrative: start 2380, explore m3 2562, search c5 2317, search c6 1472, explore t7 1657, 1741
  success: 10/0 5/0 advance repeat
  setup: i7; mountain 3 of m1-m3; cave 5 of c1 c2 c4-c6; board 12; harder 12
  moments: 1253 harder, 1472 G3, 1657 G4 >1939, 1741, 1939, 2317 G2, 2380, 2516 G1 >1253, 2562 >2516
story-weaver-3:
  flag: 20
  lost: roll
  charts:
  - 6-5 | - | - | -
  - 4 | 1 Amazon | 1 Bootbiter | 1 Ghost
  - 3 | 1 Buccaneer | 1 Longshade | 1 Cursed One
  - 2 | 1 Bounty Hunter | 1 Strangler | 1 Drowned One
  - 1 | 1 Redcoat | 1 Mermaid | 1 Skeleton
  goals: item:10/0
  narrative: start 1210, 1779, 1837, 2241, 1289
  success: 20/100 10/100 advance repeat
  setup: i7 i10 c4 t5 g4-g7 p5 m2; main 10 of i7 i10 c4 t5 g4-g7 p5 m2; table 10 of any
  moments: 1210, 1289, 1779 G1, 1837, 2241
story-weaver-4:
  flag: 20
  lost: Amazon
  charts:
  - 6-5 | 3 Amazon | 1 Amazon, 2 Cursed One | -
  - 4 | 2 Amazon | 1 Amazon, 1 Cursed One | -
  - 3 | 2 Amazon | 1 Amazon, 1 Cursed One | flag
  - 2-1 | 2 Amazon | 2 Cursed One | flag
  goals: achievement:5/0 achievement:5/0 item:10/0
  narrative: explore m2 2208, explore m1 2486, reveal g6 1944, search t4 2291, 2553, explore t7 1771,
    1181, 1777, 1256
  success: 20/0 10/0 advance repeat
  setup: i7; main 3 of m1-m3; second 4 of t4-t6 g6
  moments: 1181 G3 harder, 1256, 1443 G1, 1520, 1771 >1181, 1777 >1827, 1827, 1944, 2159 G2, 2208
    >1443 >2159, 2284 harder, 2291 >1520, 2486 >2652, 2553, 2652 >2284
story-weaver-5:
  flag: 20
  lost: Strangler
  charts:
  - 6-5 | 2 Longshade, 1 Bootbiter
  - 4-3 | 2 Drowned One, 1 Mermaid
  - 2-1 | 2 Skeleton, 1 Ghost
  goals: item:0/0 item:0/0 item:0/0 item:0/0 item:0/0
  narrative: start 2817, explore t1 2070, explore t2 1434, explore t3 1274, explore p4 2548, explore
    s2 1608, explore s4 2628, explore c5 2114, explore m2 2970, explore i4 1638, 1362
  success: 20/0 10/0 repeat
  setup: i6 i7; main 8 of c5 t1-t3 s2 s4 p4 m2
  moments: 1274 G5, 1362, 1434 G4, 1608, 1638 >1362, 2070 G3, 2114, 2548, 2628, 2817 G1 G2, 2970
annex-1:
  flag: 18
  lost: Cursed One
  charts:
  - 6-5 | 1 Champion
  - 4-3 | 1 Amazon
  - 2-1 | 1 Cannibal
  goals: achievement:5/0 achievement:5/0 achievement:5/0 achievement:5/0 achievement:5/0
  narrative: 2529, 2511
  success: 20/20 repeat
  setup: i1 i5 i11-i16 g5 p1 p2; main 11 of i1 i5 i11-i16 g5 p1 p2; cave 6 of c1-c6
  moments: 2511, 2529 G1 G2 G3 G4 G5
annex-2:
  flag: 16
  lost: Redcoat
  charts:
  - 6-5 | 2 Redcoat
  - 4-1 | 1 Redcoat
  goals: item:5/0 item:5/0 item:5/0 item:0/40
  narrative: search i12 1173, explore i14 1713, search i11 2988, search i16 2274, explore i7 1621,
    1265
  success: 10/0 repeat
  setup: i1; main 6 of i11-i16; board 9
  moments: 1173 G4, 1265, 1621, 1713 >2773, 2274 G3, 2773 G1, 2988 G2
annex-3:
  flag: 12
  lost: Buccaneer
  charts:
  - 6 | 1 Bounty Hunter | 2 Buccaneer | 1 Bounty Hunter, 1 Buccaneer
  - 5 | 1 Bounty Hunter | 2 Buccaneer | 1 Bounty Hunter, 1 Buccaneer
  - 4 | 1 Bounty Hunter | 1 Bounty Hunter | 1 Bounty Hunter, 1 Buccaneer
  - 3 | 1 Buccaneer | 1 Bounty Hunter | 2 Buccaneer
  - 2 | 1 Buccaneer | 1 Buccaneer | 2 Buccaneer
  - 1 | 1 Buccaneer | 1 Buccaneer | 2 Buccaneer
  goals: achievement:5/0 achievement:5/0 achievement:5/0 item:10/0
  narrative: start 1486, 1089, search c2 1395, explore c1 1627, search c3 1021, explore s5 1149
  success: 10/0 5/0 repeat
  setup: c4; cave 3 of c1-c3; island 4 of i11 i12 i14 i15; board 6; harder 6
  moments: 1021 G1, 1046 harder, 1089 G3, 1149 >1744, 1395 G2, 1486 >1089, 1627 >1046, 1744
annex-4:
  flag: 20
  lost: Drowned One
  charts:
  - 6 | 1 Longshade | 1 Bootbiter | 1 Longshade | 1 Bootbiter
  - 5-4 | 1 Mermaid | 1 Longshade | 1 Mermaid | 1 Strangler
  - 3-1 | 1 Drowned One | 1 Strangler | 1 Drowned One | 1 Mermaid
  goals: item:5/0 achievement:10/0 item:5/0 item:5/0
  narrative: 2709, 1918, 1488, 1720, 2589, 2602, 2795
  success: 10/0 repeat
  setup: i5 i6 t2-t4 g7 p1 p2 p5 m1 m2; main 11 of i5 i6 t2-t4 g7 p1 p2 p5 m1 m2
  moments: 1488 G3, 1720 G4, 1918 G2, 1920 >2795, 2589 >1920, 2602, 2709 G1, 2795
annex-5:
  flag: 18
  lost: Cursed One
  charts:
  - 6-5 | 1 Longshade | 2 Cursed One
  - 4-3 | 1 Drowned One | 1 Cursed One
  - 2-1 | 1 Drowned One | 1 Cursed One
  goals: achievement:5/0 achievement:5/0 achievement:5/0 achievement:10/0 achievement:10/0
  narrative: start 1606, search p1 2630, search p3 2955, explore c3 1361, search c1 1130, explore
    s3 1722, explore s5 2526, 1211
  success: 10/0 repeat
  setup: p4; swamp 3 of p1-p3; cave 3 of c1 c3 c5
  moments: 1130 G5 >2593, 1211, 1330, 1361 G4, 1606 G2 >1330, 1722, 1968 G3, 2526 >1211, 2593 >2526
    >2856, 2630 G1, 2856 >1722, 2955 >1968
annex-6:
  flag: 16
  lost: Giant Scorpion
  charts:
  - 6-5 | - | flag
  - 4-1 | 1 Skeleton | 1 Giant Scorpion
  goals: achievement:5/0 achievement:5/0 item:10/0
  narrative: search g4 2839, search g5 2073, explore i10 1405, 2304, 2854, 2277, 1754
  success: 10/0 5/0 repeat
  setup: i7; outdoors 4 of i10 c2 g4 g5; temple 3 of t3-t5
  moments: 1226, 1405 >1462, 1462, 1754, 2073 G2, 2135 >1226, 2277 >2135, 2304 G3 >2854, 2839 G1,
    2854 >2277
