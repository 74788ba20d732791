/** Small exports in each wearable's format. */

export const appleRecord = (
  type: string,
  attributes: string,
  start: string,
  end = start,
  device = "Sample Watch",
) =>
  ` <Record type="${type}" sourceName="${device}" startDate="${start}:00 +0800" endDate="${end}:00 +0800" ${attributes}/>\n`;

export const applePulse = (at: string, value: number, device?: string) =>
  appleRecord("HKQuantityTypeIdentifierHeartRate", `unit="count/min" value="${value}"`, at, at, device);

export const appleSleep = (state: string, start: string, end: string, device?: string) =>
  appleRecord(
    "HKCategoryTypeIdentifierSleepAnalysis",
    `value="HKCategoryValueSleepAnalysis${state}"`,
    start,
    end,
    device,
  );

export const appleExport = (...records: string[]) =>
  `<?xml version="1.0" encoding="UTF-8"?>\n<HealthData locale="zh_CN">\n${records.join("")}</HealthData>\n`;

/** The night before the simulated clock's start: 6 h 30 min asleep, of 8 h in bed. */
export const LAST_NIGHT = [
  appleSleep("InBed", "2030-03-03 23:00", "2030-03-04 07:00", "Sample Phone"),
  appleSleep("AsleepCore", "2030-03-03 23:40", "2030-03-04 03:00"),
  appleSleep("Awake", "2030-03-04 03:00", "2030-03-04 03:30"),
  appleSleep("AsleepREM", "2030-03-04 03:30", "2030-03-04 06:40"),
];

/** "日期;心率" as a Chinese Windows saves it. */
export const GBK_HEADER = Uint8Array.of(0xc8, 0xd5, 0xc6, 0xda, 0x3b, 0xd0, 0xc4, 0xc2, 0xca);
