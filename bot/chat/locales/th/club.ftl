## Standings

leaderboard = **อันดับ** ตาม{ $by ->
       *[rating] เรตติง · ชนะ–แพ้
        [net] ชิปที่ได้
        [wins] จำนวนที่ชนะ
    }
leaderboard-empty = ยังไม่มีใครเล่นเกมที่นับอันดับจนจบ นับเฉพาะเกมระหว่างคนในเซิร์ฟเวอร์
your-place = คุณ: { $place }
no-place = คุณยังไม่มีอันดับ เล่นกับคนอื่นให้จบสักเกม
wins = ชนะ { $wins }
profile-chips = ชิป: **{ $chips }**{ $held ->
        [0] {""}
       *[other] {" "}(กันไว้สำหรับเกม { $held })
    }
profile-rating = เรตติง: **{ $rating }** { $rank ->
        [0] ยังไม่มีอันดับ
       *[other] อันดับ { $rank }
    }
profile-record = ชนะ { $wins } แพ้ { $losses } (สุทธิ { $net } ชิป)
profile-gammons = ชนะแกมมอน: { $gammons } · แบ็กแกมมอน: { $backgammons }
profile-computer = กับคอมพิวเตอร์: { $score }
profile-pr = PR **{ $pr }** จาก { $games } เกมที่วิเคราะห์แล้ว (ยิ่งต่ำยิ่งดี)
profile-rivals = สถิติที่พบกัน:
topped-up = ได้รับ { $added } ชิป ตอนนี้คุณมี { $chips }

## Lists of games

games = **เกมของคุณ**
games-empty = คุณไม่มีเกมที่กำลังเล่น ลอง /challenge หรือ /computer
games-your-turn = 🟢 ตาคุณ
games-their-turn = ⏳ ตาอีกฝ่าย
games-your-challenge = 🟢 ท้าคุณ
games-their-challenge = ⏳ รอคนรับคำท้า
history = เกมของ { $player }
history-empty = { $player } ยังไม่มีเกมที่เล่นจบที่นี่
history-won = ชนะ { $player }
history-lost = แพ้ { $player }
history-tip = ใช้หมายเลขกับ /review, /replay, /export หรือ /verify
exported = เกม { $number } ในรูปแบบ Jellyfish .mat
exported-jacoby = ใน GNU Backgammon ให้สั่ง `set jacoby off` ก่อนนำเข้า ไม่เช่นนั้นแกมมอนอาจถูกนับเป็นชนะธรรมดา
replay = ย้อนดูเกม { $number }{ $parts ->
        [1] {""}
       *[other] {" "}ตอนที่ { $part } จาก { $parts }
    }

## Dice

verify-nothing = ช่องนี้ยังไม่เคยมีเกม
verify-secret = ซีดของเกม { $number } จะเปิดเผยเมื่อเล่นจบ แฮชของซีดคือ { $hash }
verify-right = ✅ การทอยทั้ง { $rolls } ครั้งของเกม { $number } ตรงกับซีด
verify-wrong = ❌ การทอยครั้งที่ { $roll } ของเกม { $number } ไม่ตรงกับซีด
verify-nonce = ค่าที่เพิ่มตอนรับคำท้า: { $nonce }
verify-rolls = การทอยช่วงแรก: { $rolls }
verify-yourself = เทียบแฮชกับที่โพสต์ไว้ก่อนเริ่มเกม และตรวจทุกการทอยได้เองด้วย:

## Settings

yes = ใช่
no = ไม่
settings =
    {""}**การตั้งค่า**
    อักขระนำหน้า: { $prefix }
    ช่อง: { $channels }
    เปิดเธรดอัตโนมัติ: { $threads }
    เวลา: { $pace }
    กติกา: { $rules }
    เดิมพันสูงสุด: { $stake ->
        [0] ไม่มีเดิมพัน
       *[other] { $stake }
    }
    ลบกระดานเก่า: { $tidy }
    ธีม: { $theme }
    ภาษา: { $language }
settings-everywhere = ทุกช่อง
language-yours = บอตจะตอบคุณเป็นภาษาไทย ส่วนข้อความสาธารณะใช้ภาษาของเซิร์ฟเวอร์
language-server = เกมในเซิร์ฟเวอร์นี้ใช้ภาษาไทยแล้ว
your-board = กระดานของคุณ: { $theme } · { $home } จะแสดงเมื่อถึงตาคุณ

## Privacy

privacy =
    {""}**ข้อมูลที่บอตนี้เก็บ**
    - รหัส Discord ของคุณ และชื่อของคุณในแต่ละเซิร์ฟเวอร์ที่เล่น
    - เกม ชิป เรตติง และผลวิเคราะห์ของคุณ พร้อมรหัสช่องและข้อความของเกมเหล่านั้น
    - ภาษาและธีมกระดานของคุณ
    - ไฟล์แมตช์ที่ส่งมาให้วิเคราะห์ เก็บไว้ 30 วัน

    บอตไม่เก็บข้อความอื่น และไม่ส่งข้อมูลให้ใครนอกจาก Discord
erase-warning =
    ข้อมูลของคุณจะถูกลบ**ในทุกเซิร์ฟเวอร์** และกู้คืนไม่ได้: ชิป เรตติง การตั้งค่า ไฟล์ที่ส่งมา และเกมกับคอมพิวเตอร์ คู่ต่อสู้จะยังมีผลการแข่งกับ "อดีตผู้เล่น" ส่วนข้อความที่โพสต์ไปแล้วยังอยู่ใน Discord
    จะเหลือเพียงแฮชแบบมีกุญแจของรหัสคุณเซิร์ฟเวอร์ละหนึ่งค่า เพื่อไม่ให้กลับมารับ 1,000 ชิปซ้ำ ถ้ากลับมาคุณจะเริ่มโดยไม่มีชิป และเติมชิปกับเล่นเกมนับอันดับได้ในอีกหนึ่งวัน
erased = ลบข้อมูลของคุณแล้ว
