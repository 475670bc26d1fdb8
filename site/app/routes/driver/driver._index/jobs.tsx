import type { DriverHome, ListedJob } from "@drivesaathi/shared/api/schemas/driver-page";
import { startOfNextDay } from "@drivesaathi/shared/domain/india-time";
import { dayPhrase, timePhrase } from "@drivesaathi/shared/i18n/dates";
import { pathIn } from "@drivesaathi/shared/i18n/languages";
import type { ReactNode } from "react";
import { Say, useDriverSay, type Word } from "~/components/driver-page/words.tsx";
import { useLanguage } from "~/shell/use-say.ts";

function stateOf({ news, declined, step }: ListedJob): Word {
  return `state_${declined ? "declined" : (news ?? step ?? "cancelled")}`;
}

function JobList({ title, jobs }: { title: Word; jobs: (ListedJob & { state?: Word })[] }): ReactNode {
  const say = useDriverSay();
  const language = useLanguage();
  return (
    <section>
      <h2>
        <Say word={title} />
      </h2>
      {jobs.map((job) => (
        <a key={job.token} className="card job" href={pathIn(language, `/job/${job.token}`)}>
          <div>
            <b>{say(timePhrase(job.startsAt))}</b>
            <p>{say(dayPhrase(job.startsAt))}</p>
            <p className="muted">{job.pickup}</p>
          </div>
          <span className={`notice state ${job.news === "cancelled" ? "danger" : job.news ? "warning" : ""}`}>
            <Say word={job.state ?? stateOf(job)} />
          </span>
        </a>
      ))}
      {jobs.length === 0 && (
        <p className="muted">
          <Say word="noJobs" />
        </p>
      )}
    </section>
  );
}

export function Jobs({ home: { jobs, series, now } }: { home: DriverHome }): ReactNode {
  const midnight = startOfNextDay(Date.parse(now));
  const later = jobs.filter(({ startsAt }) => Date.parse(startsAt) >= midnight);
  // One answer covers a series, so its days are asked about once, under it.
  const isAsked = (job: ListedJob): boolean =>
    job.news !== "cancelled" && series.some(({ seriesId, news }) => seriesId === job.seriesId && news === job.news);
  const toAnswer = later.filter((job) => job.news && !isAsked(job));
  return (
    <>
      <JobList title="today" jobs={jobs.filter((job) => !later.includes(job))} />
      {toAnswer.length > 0 && <JobList title="toAnswer" jobs={toAnswer} />}
      {series.length > 0 && <JobList title="duties" jobs={series} />}
      <JobList
        title="week"
        jobs={later
          .filter((job) => !toAnswer.includes(job))
          .map((job) => (job.news ? { ...job, state: "duties" } : job))}
      />
    </>
  );
}
