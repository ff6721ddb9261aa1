declare module "*.csv?packed" {
  const packed: string;
  export default packed;
}
