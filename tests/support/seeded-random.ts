export { seededRandom } from "../../booking-service/src/demo/seeded-random.ts";
