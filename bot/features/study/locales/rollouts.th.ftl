## Leading on from a position

button-study = ศึกษาต่อ
study = **ศึกษาตำแหน่งนี้**

## Rollouts

button-rollout = โรลเอาต์
button-stop-rollout = หยุด
button-resume-rollout = ทำต่อ
button-see-rollout = ดูผล
button-longer = ทำต่อจนครบ { $trials } ครั้ง
rollout-stage =
    { $stage ->
       *[running] **กำลังโรลเอาต์** ให้ { $who }
        [done] **โรลเอาต์เสร็จแล้ว** { $who }
        [held] **โรลเอาต์เสร็จแล้ว** { $who } · มีเกมที่กำลังเล่นมาถึงตำแหน่งนี้พอดี จะเปิดดูได้เมื่อเกมนั้นเดินต่อ
        [stopped] หยุดโรลเอาต์ของ { $who } แล้ว
        [failed] โรลเอาต์ของ { $who } ไม่สำเร็จ · ผลที่ได้มาแล้วยังเก็บไว้
    }
rollout-verdict = **ผลโรลเอาต์:** { $verdict }
rollout-overrules = ให้ยึดผลนี้แทนการวิเคราะห์แบบเร็ว
rollout-overrules-below = ให้ยึดผลนี้แทนการวิเคราะห์แบบเร็วด้านล่าง
rollout-best = { $play } ดีที่สุด
rollout-leads = { $play } นำอยู่ แต่**สูสีเกินกว่าจะตัดสิน**
rollout-level = สูสี: { $gap }
rollout-behind = ตามหลัง { $gap }
rollout-wins = ชนะ { $win }%
rollout-method = อิควิตี ± ค่าคลาดเคลื่อน จากการจำลอง { $trials } ครั้ง
rollout-exact = ลูกเต๋าไม่มีผลต่ออิควิตีเหล่านี้ จึงไม่มีค่าคลาดเคลื่อนมาตรฐาน
refusal-nothing-to-roll-out = ตำแหน่งนี้ไม่มีทางเลือกให้โรลเอาต์
refusal-one-rollout = คุณมีโรลเอาต์ที่กำลังทำอยู่ · กดหยุด หรือรอให้เสร็จก่อนแล้วค่อยขอใหม่
refusal-enough-rollouts = คุณใช้โรลเอาต์ครบ { $most } ครั้งใน 24 ชั่วโมงแล้ว · ผลที่เก็บไว้ยังเปิดดูได้
refusal-not-your-rollout = ผู้ที่ขอโรลเอาต์นี้หรือผู้จัดการเซิร์ฟเวอร์เท่านั้นที่หยุดได้
refusal-private-rollout = ผู้ที่ขอโรลเอาต์นี้เท่านั้นที่เปิดดูได้
refusal-rollout-gone = บอตไม่ได้เก็บโรลเอาต์นี้ไว้แล้ว
