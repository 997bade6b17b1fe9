## The page

touch-title = แบ็กแกมมอน
touch-link-ended = ลิงก์นี้ใช้ไม่ได้แล้ว กดปุ่ม กระดานสัมผัส ใน Discord เพื่อรับลิงก์ใหม่
touch-replaced = คุณเปิดกระดานไว้ที่อื่นแล้ว โหลดหน้านี้ใหม่เพื่อเล่นที่นี่
touch-offline = กำลังเชื่อมต่อใหม่… ไม่มีอะไรหาย
touch-unconfirmed = Discord ไม่ตอบกลับ กระดานจึงรออยู่ ระหว่างนี้ลองเล่นใน Discord ได้
touch-no-game = เริ่มเกมใน Discord แล้วเกมจะขึ้นที่นี่
touch-stake-in-discord = เกมนี้มีเดิมพัน กรุณารับคำท้าใน Discord
touch-played-in-channel = เกมนี้เล่นกันในช่อง
touch-too-late = เกมเดินต่อไปแล้ว คำสั่งนั้นจึงไม่มีผล
touch-waiting-for = รอ { $player }
touch-to-play = **ตาคุณ: { $dice }**
touch-first-turn = กดหรือลากหมากที่มีวงล้อม แล้วกดยืนยัน
touch-to-roll = **ทอยหรือดับเบิล?**
touch-doubled = **รับดับเบิลหรือไม่?**
touch-help = กดหมากเพื่อเดินตามเต๋าลูกแรก หรือลากไปวาง กดเต๋าเพื่อสลับลูก กดจุดที่ว่างเพื่อยึดจุดนั้น
touch-keys = แป้นพิมพ์: ลูกศรเลือกจุด Enter เดิน S สลับ U ย้อน C ยืนยัน R ทอย
touch-close = ปิด
touch-sound = เสียงเมื่อถึงตาฉัน: { $on }
touch-other-game = เกมถัดไปของฉัน
touch-pips = ระยะ

## Stepping through a finished game

touch-review = ดูทีละตา
touch-previous = ก่อนหน้า
touch-next = ถัดไป
touch-next-mistake = จุดพลาดถัดไป
touch-show-best = ตาที่ดีที่สุด
touch-decision = การตัดสินใจ
touch-played = { $player } เดิน { $dice }: { $play }
touch-no-play = { $player } { $dice }: เดินไม่ได้
touch-ended-first = เกมจบก่อนที่ { $player } จะเดิน { $dice }
touch-mistake = ? พลาด (−{ $loss }) ★ ดีที่สุด: { $best }
touch-blunder = **?? พลาดหนัก** (−{ $loss }) ★ ดีที่สุด: { $best }
touch-not-analysed = กด { button-review } ใน Discord เพื่อให้แสดงจุดพลาด
touch-marks-held-back = ยังไม่แสดงจุดพลาด เพราะอาจช่วยในเกมที่กำลังเล่นอยู่

## For a screen reader

touch-point = จุด { $point }
touch-checkers = { $name } มี { $count } ตัว
touch-empty = ว่าง
touch-can-move = เดินได้
touch-can-land = ลงตรงนี้ได้
touch-dice = เต๋า { $dice }
touch-swap = สลับ
touch-cube = ลูกเต๋าดับเบิลอยู่ที่ { $value }
touch-moved = { $start } ไป { $point }
touch-hit = เตะ
touch-undone = ย้อนแล้ว
touch-no-move = เดินตรงนี้ไม่ได้
touch-whole = กดยืนยันเพื่อจบตา
touch-score = คะแนน
touch-clock = เวลาที่เหลือ
