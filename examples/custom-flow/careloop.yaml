# From this folder: careloop check, careloop test, careloop chat, careloop serve
name: { zh-CN: 考前加油站, en: Exam Season }
content: [content]
