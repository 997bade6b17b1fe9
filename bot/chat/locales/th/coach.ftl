## Hints and analysis

tap-for-private = แตะปุ่มเพื่อดูแบบส่วนตัว
advice-plays = **ตาเดินที่ดีที่สุด** สำหรับ { $dice } ภาพแสดงอันดับแรก
advice-blocked = แต้มนี้เดินไม่ได้เลย
advice-wins = ชนะ { $percent }%
advice-equity = ตัวเลขบวกลบคืออิควิตี: ค่าเฉลี่ยที่จะได้ต่อเดิมพันหนึ่งคะแนน
advice-chances = ชนะ { $win }% ของเกม ชนะแกมมอน { $gammon }% และแพ้แกมมอน { $lose_gammon }%
advice-cube =
    { $action ->
        [double] **ควรดับเบิล** คู่ต่อสู้{ $answer ->
               *[take] ควรรับ
                [drop] ไม่ควรรับ
            }
       *[roll] **ยังไม่ควรดับเบิล** ทอยเลย
    }
    ไม่ดับเบิล { $no_double } · ดับเบิลแล้วรับ { $double_take } · ดับเบิลแล้วไม่รับ { $double_drop }
advice-answer =
    { $answer ->
       *[take] **ควรรับ**
        [drop] **ไม่ควรรับ**
    }
    รับ { $double_take } · ไม่รับ { $double_drop }

## Reviews

review-of-game = **วิเคราะห์** เกม { $number }
review-of-file = **วิเคราะห์** { $games } เกม
review-failed = วิเคราะห์ไม่สำเร็จ ขออีกครั้งเพื่อลองใหม่
review-player = { $player }: **PR { $pr }** { $grade ->
        [world-class] ระดับโลก
        [expert] ระดับผู้เชี่ยวชาญ
        [good] ฝีมือดี
        [casual] ระดับทั่วไป
       *[beginner] กำลังหัด
    }
review-no-decisions = { $player } ไม่มีตาที่ต้องตัดสินใจ
review-checkers = การเดิน { $pr }
review-cube = การดับเบิล { $pr }
review-luck = ดวง { $luck }
review-key = PR วัดความผิดพลาด 0 คือสมบูรณ์แบบ ดวงคือคะแนนที่ได้หรือเสียจากลูกเต๋า กราฟแสดงโอกาสชนะของ ⚪ และตาที่พลาดที่สุด
review-problem = เกมที่ { $game }{ $move ->
        [0] {""}
       *[other] {" "}ตาที่ { $move }
    }: { $problem }
mistake = **ตาที่พลาด { $page } จาก { $pages }**
mistake-cost = เสีย { $loss } คะแนน
mistake-play = { $player } เดิน { $dice }: { $play }
mistake-cube = { $player } { $played ->
       *[roll] ไม่ดับเบิล
        [double] ดับเบิล
        [take] รับดับเบิล
        [drop] ไม่รับดับเบิล
        [beaver] บีเวอร์
    } แต่ที่ดีกว่าคือ{ $best ->
       *[roll] ไม่ดับเบิล
        [double] ดับเบิล
        [take] รับ
        [drop] ไม่รับ
        [beaver] บีเวอร์
    }
mistake-chances = จากตรงนี้มีโอกาสชนะ { $percent }%
mistake-shows-best = กระดานแสดงตาเดินที่ดีที่สุด
mistake-shows-played = กระดานแสดงตาที่เดินจริง
better-wins = ดีกว่า: { $play } ชนะบ่อยกว่า { $percent }%
better-gammons = ดีกว่า: { $play } ชนะแกมมอนบ่อยกว่า { $percent }%
better-safer = ดีกว่า: { $play } แพ้แกมมอนน้อยกว่า { $percent }%
better-overall = ดีกว่า: { $play } ให้ผลดีกว่าในระยะยาว

problem-illegal-play = ตาเดินนี้ผิดกติกา
problem-ambiguous-play = ตาเดินนี้เตะได้หลายทาง จึงใช้ทางแรก
problem-missing-play = แต้มนี้เดินได้ แต่ไม่มีบันทึกการเดิน
problem-lost-position = ไม่ทราบตำแหน่งหมากตั้งแต่ตรงนี้ จึงข้ามส่วนที่เหลือของเกม
problem-unreadable = ส่วนนี้ไม่ใช่ตาเดิน การดับเบิล หรือผลการแข่ง
problem-out-of-turn = ส่วนนี้ผิดลำดับตา
problem-illegal-double = การดับเบิลนี้ผิดกติกา
problem-after-the-end = ส่วนนี้อยู่หลังจบเกม จึงข้ามไป
problem-wrong-result = ผลนี้ไม่ตรงกับที่เล่นจริง
problem-unclear-winner = ไฟล์ไม่ระบุผู้ชนะ จึงให้ฝ่ายที่นำอยู่ชนะ
problem-wrong-score = คะแนนนี้ไม่ต่อเนื่องจากเกมก่อน
problem-no-length = ไม่ระบุความยาวแมตช์ จึงอ่านเป็นเกมเดิมพันรายเกม
problem-another-match = มีอีกแมตช์เริ่มตรงนี้ จึงข้ามไป

## Puzzles

puzzle = 🧩 **โจทย์:** ตาของ { $who } { $dice }
puzzle-from-play = มีคนในเซิร์ฟเวอร์นี้เดินพลาดตรงนี้ คุณทำได้ดีกว่าไหม?
puzzle-from-engine = ตาเดินที่ดูเป็นธรรมชาติกลับผิด หาตาที่ดีที่สุดได้ไหม?
puzzle-turn = 🧩 แตะตาเดินสำหรับ { $dice } แล้วกดยืนยัน
puzzle-solved = ✅ { $play } คือตาเดินที่ดีที่สุด!
puzzle-ranks = { $play } ได้อันดับ **{ $rank }** จาก { $plays } ภาพแสดงตาที่ดีที่สุด
