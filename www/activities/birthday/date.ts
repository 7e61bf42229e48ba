// A date as it is typed, and as an address has it.

export interface Day {
  year: number;
  month: number;
  day: number;
}

export type Typed = Record<keyof Day, string>;

/** The day; or the field that is at fault, with whether more typing may mend it. */
export function dayOf(typed: Typed): Day | { field: keyof Day; isUnfinished: boolean } {
  // A Chinese keyboard may type full-width digits.
  const digits = (field: keyof Day) => typed[field].normalize("NFKC").trim();
  const [year = 0, month = 0, day = 0] = (["year", "month", "day"] as const).map((field) =>
    /^\d+$/.test(digits(field)) ? Number(digits(field)) : 0,
  );
  // Day 0 of the next month is the last of this one. Until the year is known, February may have 29.
  const hasYear = year >= 1000 && year <= 9999;
  const days =
    month >= 1 && month <= 12 ? new Date(Date.UTC(hasYear ? year : 2000, month, 0)).getUTCDate() : 31;
  const faults = [
    { field: "month", isRight: month >= 1 && month <= 12, isUnfinished: /^0?$/.test(digits("month")) },
    { field: "day", isRight: day >= 1 && day <= days, isUnfinished: /^0?$/.test(digits("day")) },
    { field: "year", isRight: hasYear, isUnfinished: /^\d{0,3}$/.test(digits("year")) },
  ] as const;
  const open = faults.filter(({ isRight }) => !isRight);
  return open.find(({ isUnfinished }) => !isUnfinished) ?? open[0] ?? { year, month, day };
}

export function typedFrom(address: string): Typed {
  const [year = "", month = "", ...day] = address.slice(0, 20).split("-");
  return { year, month, day: day.join("-") };
}

export function addressOf({ year, month, day }: Day): string {
  return [year, month, day].map((part) => String(part).padStart(2, "0")).join("-");
}
