zone-of-server = เซิร์ฟเวอร์นี้ใช้เขตเวลาใด ถามครั้งเดียวเท่านั้น
zone-field = เมืองใหญ่ ประเทศ หรือ UTC+7
zone-by-typing = ใส่ชื่อเมืองใหญ่ต่อท้ายเวลา เช่น `20:00 กรุงเทพ` หรือตั้ง `/settings timezone:`
pick-a-zone = เขตเวลา
button-other-zone = ที่อื่น…
which-time = หมายถึงเวลาไหน
option-timezone = เขตเวลาของเซิร์ฟเวอร์: พิมพ์ชื่อเมืองใหญ่หรือประเทศ

refusal-zone-needed = เวลานี้เป็นของเขตเวลาใด
refusal-unknown-zone = ไม่รู้จักเขตเวลา { $word } ลองใช้ชื่อเมืองใหญ่ ประเทศ หรือ `UTC+7`
refusal-which-zone = ชื่อนี้เป็นได้หลายเขตเวลา โปรดระบุ เช่น { $zones }
refusal-unread-time = อ่าน { $word } เป็นวัน เวลา หรือเขตเวลาไม่ได้ ลอง `2 ทุ่ม` `วันศุกร์ 20:00` `22 ม.ค. 20:00` หรือ `30 นาที`
refusal-needs-time-of-day = { $word } ต้องมีเวลาด้วย เช่น `วันศุกร์ 20:00` หรือ `พรุ่งนี้ 2 ทุ่ม` หรือใช้ระยะเวลา เช่น `30 นาที`
refusal-unread-repeat = จัดซ้ำได้สัปดาห์ละครั้งหรือเดือนละครั้ง โดยระบุวันในสัปดาห์ เช่น `ทุกวันศุกร์ 2 ทุ่ม` หรือ `ศุกร์ที่ 2 ของเดือน 2 ทุ่ม`
refusal-wrong-weekday = วันที่นั้นไม่ตรงกับวันในสัปดาห์ที่ระบุ
refusal-time-out-of-range = เวลาต้องอยู่ในอนาคต และไม่เกินหนึ่งปี

input-from-now = อีก
input-seconds = วินาที
input-minutes = นาที
input-hours = ชม, ชั่วโมง
input-days = วัน
input-weeks = สัปดาห์

input-monday = จันทร์, วันจันทร์
input-tuesday = อังคาร, วันอังคาร
input-wednesday = พุธ, วันพุธ
input-thursday = พฤหัส, พฤหัสบดี, วันพฤหัส, วันพฤหัสบดี
input-friday = ศุกร์, วันศุกร์
input-saturday = เสาร์, วันเสาร์
input-sunday = อาทิตย์, วันอาทิตย์
input-next = หน้า
input-tonight = คืนนี้, เย็นนี้
input-night = คืนนี้
input-evening = เย็นนี้
input-time-filler = นี้
