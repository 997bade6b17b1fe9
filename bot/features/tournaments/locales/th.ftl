## Commands

command-tournament = ทัวร์นาเมนต์และลีก
command-tournament-create = เปิดทัวร์นาเมนต์หรือลีกในช่องนี้
command-tournament-edit = แก้ไขทัวร์นาเมนต์ก่อนเริ่มแข่ง
command-tournament-join = สมัครแข่ง หรือเช็กอิน
command-tournament-leave = ถอนตัวจากทัวร์นาเมนต์
command-tournament-start = จับสลากและเริ่มแข่งทันที
command-tournament-standings = ดูอันดับและแมตช์ที่กำลังแข่ง
command-tournament-list = ดูรายการทัวร์นาเมนต์ของเซิร์ฟเวอร์นี้
command-tournament-export = ดาวน์โหลดผลและบันทึกการแข่ง
command-tournament-cancel = ยกเลิกทัวร์นาเมนต์และคืนค่าสมัคร
command-tournament-award = ตัดสินให้ผู้เล่นชนะแมตช์ที่ค้างอยู่
command-tournament-remove = ให้ผู้เล่นออกจากทัวร์นาเมนต์
command-tournament-extend = เลื่อนเวลาเริ่ม หรือขยายกำหนดเวลา
command-tournament-pause = พักแมตช์ใหม่และกำหนดเวลา หรือแข่งต่อ
command-tournament-correct = แก้ผลให้ผู้เล่นชนะแมตช์ที่แพ้ไปแล้ว
option-event = หมายเลขทัวร์นาเมนต์ (ค่าเริ่มต้น: ของช่องนี้)
option-format = รูปแบบการแข่ง (ค่าเริ่มต้น: แพ้คัดออก)
option-rounds = ระบบสวิส: จำนวนรอบ
option-losses = แพ้ครบคัดออก: แพ้ 2 หรือ 3 ครั้งจึงตกรอบ
option-fee = ค่าสมัครเป็นชิป นำไปเป็นรางวัล
option-start = เวลาหรือระยะเวลา: 2 ทุ่ม, ทุกวันศุกร์ 20:00, 22 ม.ค. 19:30, 30 นาที
option-repeat = จัดซ้ำในเวลาเดิม
option-deadline = เวลาของแต่ละรอบ เช่น 90m หรือ 7d
option-seeded = วางสายตามเรตติง แทนการสุ่ม
option-consolation = แพ้คัดออก: ผู้แพ้ได้แข่งต่อในสายปลอบใจ
option-final = แพ้คัดออก: คะแนนของรอบชิง
option-league = แบ่งดิวิชันและแข่งต่อเนื่องหลายครั้ง
option-division = ลีก: จำนวนผู้เล่นต่อดิวิชัน (ค่าเริ่มต้น: 6)
option-pr = พบกันหมดหรือระบบสวิส: ให้คะแนนแก่ฝ่ายที่ PR ต่ำกว่า เพิ่มจากคะแนนชนะ
option-tournament-create-name = ชื่อรายการ
option-tournament-create-length = คะแนนของแต่ละแมตช์ (ค่าเริ่มต้น: 5)
option-tournament-create-clock = fast, standard, relaxed, แบบ 2+12 หรือ daily
option-tournament-edit-name = { option-tournament-create-name }
option-tournament-edit-length = คะแนนของแต่ละแมตช์
option-tournament-edit-clock = { option-tournament-create-clock }
option-tournament-cancel-reason = เหตุผล ซึ่งจะประกาศให้ทุกคนทราบ
option-tournament-award-winner = ผู้ชนะ
option-tournament-award-reason = { option-tournament-cancel-reason }
option-tournament-remove-player = ผู้ที่จะให้ออก
option-tournament-remove-reason = { option-tournament-cancel-reason }
option-tournament-extend-by = นานเท่าไร เช่น 10m หรือ 2d
option-tournament-pause-paused = ใช่เพื่อพัก ไม่เพื่อแข่งต่อ
option-tournament-correct-winner = ผู้ที่ควรเป็นผู้ชนะ
option-tournament-correct-round = รอบของแมตช์นั้น (ค่าเริ่มต้น: แมตช์ที่แพ้ล่าสุด)
option-tournament-correct-confirm = แก้ผลทันทีโดยไม่แสดงสิ่งที่จะเปลี่ยนก่อน
option-tournament-correct-reason = { option-tournament-cancel-reason }
choice-knockout = แพ้คัดออก
choice-roundrobin = พบกันหมด
choice-swiss = ระบบสวิส
choice-losses = แพ้ครบคัดออก: สองหรือสามครั้ง
choice-once = ครั้งเดียว
choice-weekly = ทุกสัปดาห์
form-tournament-edit = แก้ไขทัวร์นาเมนต์
field-name = ชื่อ
field-start = เริ่ม: 2 ทุ่ม, วันศุกร์ 20:00 หรือ 30 นาที
field-repeat = จัดซ้ำ: once, weekly หรือ monthly
field-clock = นาฬิกา: standard, 2+12 หรือ daily
field-deadline = เวลาต่อรอบ: 90m หรือ 7d
field-format = knockout, roundrobin, swiss หรือ losses
field-length = คะแนนของแต่ละแมตช์
field-seeded = วางสายตามเรตติง: ใช่ หรือ ไม่
field-consolation = สายปลอบใจ: ใช่ หรือ ไม่
field-final = คะแนนของรอบชิง
button-tournaments = ทัวร์นาเมนต์
button-tournament-join = สมัคร
button-tournament-leave = ถอนตัว
button-tournament-retry = ลองอีกครั้ง
button-tournament-checkin = เช็กอิน
button-tournament-start = เริ่มแข่ง
button-tournament-times = เวลา…
button-tournament-draw = รูปแบบ…
button-tournament-standings = อันดับ
button-tournament-export = ส่งออก

## The card

tournament-number = ทัวร์นาเมนต์ { $number }
league-unnamed = ลีก
league-season = ครั้งที่ { $season }
league-division = ดิวิชัน { $division }
league-divisions = พบกันหมด ดิวิชันละ { $size } คน
format-knockout = { choice-knockout }
format-roundrobin = { choice-roundrobin }
format-swiss = { choice-swiss }
format-losses = แพ้ { $losses } ครั้งตกรอบ
tournament-consolation = มีสายปลอบใจ
tournament-seeded = วางสายตามเรตติง
tournament-pr-points = PR ต่ำกว่าได้ 1 คะแนน
tournament-final = รอบชิง { $length } คะแนน
tournament-clock = นาฬิกา { $clock }
tournament-fee = ค่าสมัคร { $fee } รางวัลรวม { $pool }
tournament-starts = เริ่ม { $date } ({ $when })
tournament-starts-on-command = เริ่มเมื่อผู้จัดการแข่งขันกดจัดการ แล้วกดเริ่มแข่ง
tournament-check-in-later = ต้องเช็กอินในช่วง 15 นาทีก่อนเริ่ม
tournament-takes = ถ้ามี { $players } คน: { $rounds } รอบ ประมาณ { $time }
tournament-entrants = { $players ->
        [0] ยังไม่มีผู้สมัคร
       *[other] ผู้สมัคร ({ $players }): { $people }
    }
tournament-more = และอีก { $count }
tournament-round = รอบที่ { $round }
tournament-round-of = รอบที่ { $round } จาก { $rounds }
tournament-the-final = รอบชิงชนะเลิศ
consolation-round = สายปลอบใจ รอบที่ { $round }
tournament-awaits-prs = รอวิเคราะห์แมตช์ล่าสุด
tournament-points = { $points } คะแนน
tournament-withdrawn = ถอนตัวแล้ว
tournament-paused = ⏸️ พักการแข่ง แมตช์ที่เริ่มแล้วเล่นต่อได้
tournament-cancelled = ยกเลิกแล้ว
tournament-waiting = ⏳ Discord จำกัดความถี่ในการเปิดเธรด บางแมตช์จึงต้องรอ โดยไม่มีใครเสียเวลาแข่ง
tournament-retrying = กำลังลองอีกครั้ง · บอตจะแท็กผู้เล่นเมื่อแมตช์เปิด
tournament-stuck = ⚠️ แมตช์จะรอจนกว่าปัญหานี้ได้รับการแก้ไข และไม่มีใครถูกปรับแพ้: { $why }
draw-hash = แฮชของการจับสลาก: { $hash }
draw-seed = ซีดของการจับสลาก: { $seed } · nonce: { $nonce }
alt-bracket = สายการแข่ง แสดงคู่แข่งขันและคะแนนในแต่ละรอบ
alt-cross-table = ตารางพบกันหมด แสดงคะแนนของผู้เล่นแต่ละคู่
tournament-minutes = { $count } นาที
tournament-hours = { $count } ชั่วโมง
tournament-days = { $count } วัน

## Replies and lists

tournament-done = เรียบร้อย
tournament-repeats-in-utc = ครั้งต่อ ๆ ไปจะปรับตามเวลาฤดูร้อนเมื่อตั้ง `/settings timezone:` แล้ว
tournament-joined = คุณสมัคร { $name } แล้ว บอตจะแจ้งเมื่อถึงแมตช์ของคุณ
tournament-checked-in = คุณเช็กอิน { $name } แล้ว
tournament-left = คุณถอนตัวจาก { $name } แล้ว และได้ค่าสมัครคืน (ถ้ามี)
tournament-withdrew = คุณถอนตัวจาก { $name } แล้ว และถูกปรับแพ้ในแมตช์ที่เหลือ
tournament-exported = { $name }: อันดับ แมตช์ และคำตัดสินเป็น CSV พร้อมบันทึกการแข่ง
tournament-left-out = มีบันทึก { $count } รายการที่ใส่ไม่พอ รับได้จาก เกมที่จบแล้ว ใน /profile ของผู้เล่น
tournament-titles = 🏆 แชมป์ ({ $count }): { $latest }
tournaments-none = ที่นี่ยังไม่เคยมีทัวร์นาเมนต์ ผู้จัดการเปิดได้ด้วย `/tournament create`
phase-sign-up = เปิดรับสมัคร
phase-running = กำลังแข่ง
phase-finished = จบแล้ว
phase-cancelled = ยกเลิกแล้ว

## In a match's thread

fixture-players = { $first } พบ { $second }
fixture-no-show = หมดเวลาเริ่มแล้ว แมตช์นี้จึงถูกปรับแพ้
fixture-closed = โต๊ะนี้ปิดแล้ว
fixture-start-by = { $who } เวลาเริ่มแมตช์นี้จะหมด { $when }
fixture-finish-by = { $who } แมตช์นี้ครบกำหนด { $when } หากรายการรอต่อไม่ได้ ฝ่ายที่ได้เปรียบจะชนะ เว้นแต่ใช้เวลาเกินสองในสาม
fixture-to-play = 🏆 { $name }: พบ { $player }
fixture-due = ครบกำหนด { $when }

## Announcements

news-check-in = เปิดเช็กอินแล้ว จะจับสลาก { $when } เฉพาะผู้ที่เช็กอิน
news-called = โปรดเช็กอิน: { $people }
news-absent = ถูกคัดออกเพราะไม่เช็กอิน: { $people }
news-started = จับสลากแล้ว: ผู้เล่น { $players } คน
news-won = { $round }: { $player } ชนะ { $other } { $score }
news-walkover = { $round }: { $player } ชนะ เพราะ { $other } ถูกปรับแพ้
news-neither = { $round }: { $player } และ { $other } ถูกปรับแพ้ทั้งคู่
news-on-time = แมตช์ระหว่าง { $player } กับ { $other } ครบกำหนดเวลา ฝ่ายที่ได้เปรียบจึงชนะ และไม่นับเรตติง
news-stalled = { $player } ใช้เวลาเกินสองในสาม จึงแพ้เมื่อครบกำหนด
news-pr-point = คะแนน PR: { $people } ({ $low } ต่อ { $high })
news-pr-point-given-up = { $count ->
        [0] ไม่มีคะแนน PR เพราะทั้งสองฝ่ายยอมแพ้เกมที่ยังมีลุ้น
       *[other] คะแนน PR: { $people } เพราะคู่แข่งยอมแพ้เกมที่ยังมีลุ้น
    }
news-pr-point-forfeited = คะแนน PR: { $player } เพราะคู่แข่งเล่นไม่จบแมตช์
news-no-pr-point = ไม่มีคะแนน PR เพราะหา PR ของผู้เล่นได้ไม่ครบทั้งสองฝ่าย
news-left = { $player } ถอนตัวแล้ว
news-again = แมตช์ระหว่าง { $player } กับ { $other } เป็นโมฆะ และจะแข่งใหม่
news-waiting = { tournament-waiting } · แมตช์ถัดไปจะเปิด { $when }
news-stuck = { tournament-stuck }
news-champion = 🏆 แชมป์คือ { $people }!
news-no-champion = จบการแข่งแล้ว ไม่มีแชมป์เพราะมีการปรับแพ้
news-prize = { $player } ได้รางวัล { chips }
news-short = รางวัลที่จ่ายไปก่อนหน้าถูกใช้ไปแล้ว รางวัลจึงขาดไปเท่านั้น
news-up = ⬆️ เลื่อนชั้น: { $people }
news-down = ⬇️ ตกชั้น: { $people }
news-too-few = งดแข่งเพราะผู้เล่นไม่พอ และคืนค่าสมัครแล้ว (ถ้ามี)
news-cancelled = ยกเลิกการแข่ง และคืนค่าสมัครแล้ว (ถ้ามี)
news-awarded = { $round }: ตัดสินให้ { $player } ชนะ
news-removed = { $player } ถูกให้ออกจากการแข่ง
news-extended = { $key ->
        [all] ขยายเวลาอีก { $time }
       *[other] ขยายเวลาของ { $player } กับ { $other } อีก { $time }
    }
news-paused = { tournament-paused }
news-resumed = กลับมาแข่งต่อแล้ว
news-corrected = { $round }: แก้ผลให้ { $player } ชนะ
news-changed = เงื่อนไขการแข่งเปลี่ยนไป โปรดดูที่ประกาศ
news-director = โดย { $director }

## Refusals

refusal-no-tournament = ช่องนี้ไม่มีทัวร์นาเมนต์ ดูรายการของเซิร์ฟเวอร์ได้ที่ ทัวร์นาเมนต์ ใน /play
refusal-no-such-tournament = เซิร์ฟเวอร์นี้ไม่มีทัวร์นาเมนต์หมายเลขนั้น
refusal-tournament-here = ช่องนี้มีทัวร์นาเมนต์อยู่แล้ว ให้ยกเลิกก่อน หรือใช้ช่องอื่น
refusal-tournament-long-name = ชื่อยาวได้ไม่เกิน { $most } ตัวอักษร
refusal-tournament-long-reason = เหตุผลยาวได้ไม่เกิน { $most } ตัวอักษร
refusal-tournament-out-of-range = `{ $option }` ต้องอยู่ระหว่าง { $least } ถึง { $most }
refusal-tournament-wrong-format = `{ $option }` ใช้ได้กับรูปแบบ `{ $format }` เท่านั้น
refusal-tournament-pr-format = `pr` ใช้ได้กับรูปแบบ `roundrobin` หรือ `swiss` เท่านั้น
refusal-tournament-pr-needs-coach = `pr` ต้องใช้โปรแกรมวิเคราะห์ ซึ่งบอตนี้ใช้งานไม่ได้
refusal-tournament-bad-duration = ระบุระยะเวลา เช่น `90m`, `2h` หรือ `7d` ตั้งแต่ { $minutes } นาทีถึงหนึ่งปี
refusal-tournament-two-repeats = `start` กับ `repeat` ระบุความถี่ไม่ตรงกัน · ไม่ต้องใส่ `repeat` ก็ได้
refusal-tournament-repeat-needs-start = ต้องระบุ `start` จึงจะจัดซ้ำได้
refusal-league-repeats = ลีกเปิดครั้งถัดไปเอง จึงไม่ต้องใช้ `repeat`
refusal-tournament-fee = ค่าสมัครคือ { $fee } ชิป แต่คุณมีชิปว่าง { $chips }
refusal-tournament-not-in = คุณไม่ได้อยู่ในทัวร์นาเมนต์นี้
refusal-tournament-removed = ผู้จัดการแข่งขันให้คุณออกจากทัวร์นาเมนต์นี้แล้ว
refusal-tournament-erased = คุณถอนตัวจากการแข่งขันนี้แล้วเมื่อลบข้อมูล · สมัครรายการถัดไปได้
refusal-tournament-no-such-entrant = { $player } ไม่ได้อยู่ในทัวร์นาเมนต์นี้
refusal-tournament-no-open-match = { $player } ไม่มีแมตช์ที่ค้างอยู่ที่นี่
refusal-tournament-no-lost-match = { $player } ไม่ได้แพ้แมตช์ที่ตรงกับที่ระบุ
refusal-tournament-no-deadline = ที่นี่ไม่มีเวลาเริ่มหรือกำหนดเวลาให้เลื่อน
refusal-tournament-not-started = ทัวร์นาเมนต์ยังไม่เริ่ม
refusal-tournament-own-match = เรื่องนี้เกี่ยวกับแมตช์ของคุณเอง จึงต้องให้ผู้จัดการแข่งขันคนอื่นตัดสิน
refusal-tournament-own-fee = คุณแพ้ไปแล้วหนึ่งแมตช์ และการยกเลิกจะคืนค่าสมัครให้คุณ จึงต้องให้ผู้จัดการแข่งขันคนอื่นยกเลิก
refusal-tournament-cannot-start = ยังเริ่มไม่ได้: { $why }
refusal-needs-tournament-award = โปรดระบุผู้ชนะ
refusal-needs-tournament-correct = โปรดระบุผู้ที่ควรเป็นผู้ชนะ
refusal-needs-tournament-remove = โปรดระบุผู้เล่น
refusal-event-already-entered = คุณสมัครไว้แล้ว
refusal-event-not-entered = ผู้เล่นคนนั้นไม่ได้อยู่ในทัวร์นาเมนต์นี้
refusal-event-not-withdrawn = ผู้เล่นคนนั้นไม่ได้ถอนตัว
refusal-event-full = ทัวร์นาเมนต์เต็มแล้ว
refusal-event-too-few = ต้องมีผู้เล่นอย่างน้อยสองคน
refusal-event-already-drawn = ทัวร์นาเมนต์เริ่มไปแล้ว
refusal-event-over = ทัวร์นาเมนต์นั้นจบแล้ว
refusal-event-too-late = สายเกินกว่าจะเข้าร่วมรายการนี้แล้ว
refusal-event-no-bye = จับสลากแล้ว และไม่มีที่ว่างเหลือ
refusal-event-no-rejoining = รูปแบบนี้ถอนตัวแล้วกลับเข้ามาอีกไม่ได้
refusal-event-no-match = ไม่มีแมตช์นั้น
refusal-event-not-in-match = ผู้เล่นคนนั้นไม่ได้อยู่ในแมตช์นั้น
refusal-event-bad-result = ผลแบบนั้นเป็นไปไม่ได้
refusal-event-decided = แมตช์นั้นมีผลแล้ว
refusal-event-undecided = แมตช์นั้นยังไม่มีผล
refusal-event-unconfirmed = การแก้ผลนี้จะทำให้แมตช์ถัดไปที่เริ่มแล้วเป็นโมฆะ
